"""Breadth-first search from both ends, a whole layer at a time, for reversible moves.

key      a state, as an unsigned 64-bit number
layer    a sorted array of the keys that lie the same number of moves from one end
side     the layers that have grown from one end
budget   the most keys that may be in memory at once, working copies included

Because moves are reversible, a layer's neighbours lie in the layer before it, in itself or in the
next: two layers are all that a new one is checked against. Work is cut into short steps so that
a watcher can cancel at any time.
"""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ..progress import OverBudget, Progress, Watch
from ..result import Outcome

Keys = NDArray[np.uint64]
Neighbours = Callable[[Keys], Keys]
Moves = NDArray[np.uint8]
Bound = Callable[[Keys], Moves]
"""For each key, no more than the moves left to one end. A move changes it by at most 1."""
Tick = Callable[[], None]

_KEYS_AT_ONCE = 1 << 15
_MERGE_AT_ONCE = 1 << 19


def distinct(keys: Keys) -> Keys:
    """Sorts in place and drops repeats, forty times faster than `np.unique`."""
    keys.sort()
    first = np.ones(len(keys), dtype=bool)
    np.not_equal(keys[1:], keys[:-1], out=first[1:])
    return keys[first]


def _among(keys: Keys, layer: Keys) -> NDArray[np.bool_]:
    found: NDArray[np.bool_] = layer.take(layer.searchsorted(keys), mode="clip") == keys
    return found


def in_pieces(keys: Keys, tick: Tick) -> Iterator[Keys]:
    for at in range(0, len(keys), _KEYS_AT_ONCE):
        tick()
        yield keys[at : at + _KEYS_AT_ONCE]


def _single(key: int) -> Keys:
    return np.array([key], dtype=np.uint64)


class Side:
    def __init__(self, end: int, neighbours: Neighbours) -> None:
        self.end, self.neighbours = end, neighbours
        self.layers = [_single(end)]

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.layers))

    @property
    def visited(self) -> int:
        return sum(self.sizes)

    def grow(self, tick: Tick, room: int) -> None:
        """Adds the next layer, which is empty when nothing is left to reach."""
        runs = []
        for keys in in_pieces(self.layers[-1], tick):
            runs.append(self._new_among(distinct(self.neighbours(keys))))
            room -= 2 * len(runs[-1])  # merging needs a second copy
            if room < 0:
                raise OverBudget
        self.layers.append(_merged(runs, tick))

    def _new_among(self, keys: Keys) -> Keys:
        for known in self.layers[-2:]:
            keys = keys[~_among(keys, known)]
        return keys

    def depth_of(self, key: int) -> int | None:
        wanted = _single(key)
        return next((d for d, layer in enumerate(self.layers) if _among(wanted, layer)[0]), None)

    def way_back(self, key: int) -> list[int]:
        """From a key of the newest layer to this side's end."""
        path = [key]
        for layer in reversed(self.layers[:-1]):
            around = self.neighbours(_single(path[-1]))
            path.append(int(around[_among(around, layer)][0]))
        return path

    def leading_to(self, keys: Keys, tick: Tick) -> list[Keys]:
        """From keys of the newest layer back to this side's end: all that lie on the way."""
        found = [keys]
        for layer in reversed(self.layers[:-1]):
            runs = []
            for piece in in_pieces(found[-1], tick):
                around = distinct(self.neighbours(piece))
                runs.append(around[_among(around, layer)])
            found.append(_merged(runs, tick))
        return found


def _merged(runs: list[Keys], tick: Tick) -> Keys:
    """Merges sorted runs one range of values at a time: one large sort could not be cancelled."""
    if len(runs) == 1:
        return runs[0]
    stride = 512
    sample = np.sort(np.concatenate([run[::stride] for run in runs]))
    bounds = sample[_MERGE_AT_ONCE // stride :: _MERGE_AT_ONCE // stride]
    merged = np.empty(sum(map(len, runs)), dtype=np.uint64)
    filled = 0
    for pieces in zip(*(np.split(run, run.searchsorted(bounds)) for run in runs), strict=True):
        tick()
        keys = distinct(np.concatenate(pieces))
        merged[filled : filled + len(keys)] = keys
        filled += len(keys)
    merged.resize(filled, refcheck=False)
    return merged


def _shared_keys(one: Keys, other: Keys, tick: Tick) -> Iterator[Keys]:
    few, many = sorted((one, other), key=len)
    return (keys[_among(keys, many)] for keys in in_pieces(few, tick))


def meeting(near: Side, far: Side, tick: Tick) -> int | None:
    """A key that is in the newest layer of both."""
    shared = _shared_keys(near.layers[-1], far.layers[-1], tick)
    return next((int(keys[0]) for keys in shared if len(keys)), None)


def path_through(key: int, near: Side, far: Side) -> list[int]:
    return near.way_back(key)[::-1] + far.way_back(key)[1:]


class Search:
    """Always grows the side whose newest layer is the smaller."""

    def __init__(self, near: Side, far: Side, watch: Watch, budget: int) -> None:
        self.near, self.far, self._watch, self._budget = near, far, watch, budget
        self.path: list[int] = []
        self.from_start: list[bool] = []
        """For each layer grown, in order, whether it grew on the start's side."""

    def run(self) -> Outcome:
        try:
            while len(self.near.layers[-1]) and len(self.far.layers[-1]):
                if (key := meeting(self.near, self.far, self.tick)) is not None:
                    self.path = path_through(key, self.near, self.far)
                    break
                if not self._advance():
                    break
        except OverBudget:
            self.path = []
            return Outcome.STOPPED
        return Outcome.SOLVED if self.path else Outcome.IMPOSSIBLE

    def tick(self) -> None:
        near, far = self.near, self.far
        self._watch(Progress(near.visited + far.visited, depth=near.depth + far.depth))

    def _next_side(self) -> Side:
        return min(self.near, self.far, key=lambda side: len(side.layers[-1]))

    def _advance(self) -> bool:
        """Gives whether the search goes on."""
        side = self._next_side()
        side.grow(self.tick, self._budget - self.near.visited - self.far.visited)
        self.from_start.append(side is self.near)
        return True

    def shared(self) -> Keys:
        """The keys that lie on both sides. Only the two newest layers can have any."""
        found = _shared_keys(self.near.layers[-1], self.far.layers[-1], self.tick)
        return np.concatenate([np.empty(0, dtype=np.uint64), *found])

    def shortest_layers(self) -> list[Keys]:
        """Once solved: the keys on any shortest way, by their distance from the goal."""
        shared = self.shared()
        to_goal, to_start = (side.leading_to(shared, self.tick) for side in (self.far, self.near))
        return to_goal[::-1] + to_start[1:]


class _SearchToSharedGoal(Search):
    _CHEAP = 700_000
    """The goal's side alone grows up to this size, after which most answers are look-ups."""
    _SHARED_BY = 16
    """About how many questions one move asks, all of which gain from a layer at the goal."""

    def _next_side(self) -> Side:
        near, far = self.near, self.far
        worth_it = len(far.layers[-1]) <= self._SHARED_BY * len(near.layers[-1])
        return far if far.visited < self._CHEAP or worth_it else near


class Distances:
    """Distances from many states to one goal. The goal's layers are kept between questions."""

    def __init__(self, goal: int, neighbours: Neighbours, budget: int) -> None:
        self._far, self._budget = Side(goal, neighbours), budget

    def __call__(self, key: int, watch: Watch) -> int | None:
        depth = self._far.depth_of(key)
        if depth is not None:
            return depth
        near = Side(key, self._far.neighbours)
        search = _SearchToSharedGoal(near, self._far, watch, self._budget)
        if search.run() is Outcome.STOPPED:
            raise OverBudget
        return len(search.path) - 1 if search.path else None
