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
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import Outcome, OverBudget, Progress, Watch

Keys = NDArray[np.uint64]
Neighbours = Callable[[Keys], Keys]

_EXPAND_AT_ONCE = 1 << 15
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


def _single(key: int) -> Keys:
    return np.array([key], dtype=np.uint64)


class Side:
    def __init__(self, end: int, neighbours: Neighbours) -> None:
        self.layers = [_single(end)]
        self._neighbours = neighbours

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.layers))

    @property
    def visited(self) -> int:
        return sum(self.sizes)

    def grow(self, tick: Callable[[], None], room: int) -> None:
        """Adds the next layer, which is empty when nothing is left to reach."""
        runs = []
        frontier = self.layers[-1]
        for at in range(0, len(frontier), _EXPAND_AT_ONCE):
            tick()
            run = distinct(self._neighbours(frontier[at : at + _EXPAND_AT_ONCE]))
            for known in self.layers[-2:]:
                run = run[~_among(run, known)]
            runs.append(run)
            room -= 2 * len(run)  # merging needs a second copy
            if room < 0:
                raise OverBudget
        self.layers.append(_merged(runs, tick))

    def depth_of(self, key: int) -> int | None:
        wanted = _single(key)
        return next((d for d, layer in enumerate(self.layers) if _among(wanted, layer)[0]), None)

    def way_back(self, key: int) -> list[int]:
        """From a key of the newest layer to this side's end."""
        path = [key]
        for layer in reversed(self.layers[:-1]):
            around = self._neighbours(_single(path[-1]))
            path.append(int(around[_among(around, layer)][0]))
        return path

    def leading_to(self, keys: Keys, tick: Callable[[], None]) -> list[Keys]:
        """From keys of the newest layer back to this side's end: all that lie on the way."""
        found = [keys]
        for layer in reversed(self.layers[:-1]):
            runs = []
            for at in range(0, len(found[-1]), _EXPAND_AT_ONCE):
                tick()
                around = distinct(self._neighbours(found[-1][at : at + _EXPAND_AT_ONCE]))
                runs.append(around[_among(around, layer)])
            found.append(_merged(runs, tick))
        return found


def _merged(runs: list[Keys], tick: Callable[[], None]) -> Keys:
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


def _shared_keys(one: Keys, other: Keys, tick: Callable[[], None]) -> Iterator[Keys]:
    few, many = sorted((one, other), key=len)
    for at in range(0, len(few), _MERGE_AT_ONCE):
        tick()
        keys = few[at : at + _MERGE_AT_ONCE]
        yield keys[_among(keys, many)]


def _meet(
    near: Side, far: Side, choose: Callable[[], Side], watch: Watch, budget: int
) -> int | None:
    """Grows the chosen side until the two touch, and gives the key where they do."""

    def tick() -> None:
        watch(Progress(near.visited + far.visited, depth=near.depth + far.depth))

    while len(near.layers[-1]) and len(far.layers[-1]):
        for keys in _shared_keys(near.layers[-1], far.layers[-1], tick):
            if len(keys):
                return int(keys[0])
        choose().grow(tick, budget - near.visited - far.visited)
    return None


@dataclass(frozen=True)
class Search:
    outcome: Outcome
    path: list[int]
    start_layers: tuple[int, ...]
    goal_layers: tuple[int, ...]
    from_start: tuple[bool, ...]
    """For each layer grown, in order, whether it grew on the start's side."""
    shared: int
    """How many keys lie on both sides. Only the two newest layers can have any."""


def search(start: int, goal: int, neighbours: Neighbours, watch: Watch, budget: int) -> Search:
    near, far = Side(start, neighbours), Side(goal, neighbours)
    turns = []

    def smaller() -> Side:
        turns.append(len(near.layers[-1]) <= len(far.layers[-1]))
        return near if turns[-1] else far

    path: list[int] = []
    shared = 0
    try:
        key = _meet(near, far, smaller, watch, budget)
        outcome = Outcome.IMPOSSIBLE if key is None else Outcome.SOLVED
        if key is not None:
            path = near.way_back(key)[::-1] + far.way_back(key)[1:]
            shared = sum(map(len, _shared_keys(near.layers[-1], far.layers[-1], lambda: None)))
    except OverBudget:
        outcome = Outcome.STOPPED
        turns.pop()
    return Search(outcome, path, near.sizes, far.sizes, tuple(turns), shared)


def shortest_layers(
    start: int, goal: int, neighbours: Neighbours, watch: Watch, budget: int
) -> list[Keys]:
    """The keys on any shortest way, by their distance from the goal. Raises OverBudget."""
    near, far = Side(start, neighbours), Side(goal, neighbours)

    def tick() -> None:
        watch(Progress(near.visited + far.visited))

    if (
        _meet(
            near, far, lambda: min(near, far, key=lambda side: len(side.layers[-1])), watch, budget
        )
        is None
    ):
        return []
    shared = np.concatenate(list(_shared_keys(near.layers[-1], far.layers[-1], tick)))
    return far.leading_to(shared, tick)[::-1] + near.leading_to(shared, tick)[1:]


class Distances:
    """Distances from many states to one goal. The goal's layers are kept between questions."""

    _CHEAP = 700_000
    """The goal's side alone grows up to this size, after which most answers are look-ups."""
    _SHARED_BY = 16
    """About how many questions one move asks, all of which gain from a layer at the goal."""

    def __init__(self, goal: int, neighbours: Neighbours, budget: int) -> None:
        self._far = Side(goal, neighbours)
        self._neighbours = neighbours
        self._budget = budget

    def __call__(self, key: int, watch: Watch) -> int | None:
        near, far = Side(key, self._neighbours), self._far
        depth = far.depth_of(key)
        if depth is not None:
            return depth

        def cheaper() -> Side:
            worth_it = len(far.layers[-1]) <= self._SHARED_BY * len(near.layers[-1])
            return far if far.visited < self._CHEAP or worth_it else near

        met = _meet(near, far, cheaper, watch, self._budget)
        return None if met is None else near.depth + far.depth
