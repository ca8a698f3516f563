"""Breadth-first search for pouring puzzles, a layer at a time.

The plain search in `bfs.py` spends nearly all its time in the interpreter, on one move after
another. This one finds the same layers, but each of its lines works on thousands of states.

1. A state is one integer, its *key*. The amounts are the digits of a mixed-radix number, like
   hours, minutes and seconds. With a tap and jugs of 3 and 5, the place values are 1 and 4, so
   the state (2, 5) has the key 2 * 1 + 5 * 4 = 22.
2. A move is then an addition. Pouring x from one vessel into another adds x times the target's
   place value, and takes away x times the source's.
3. The keys seen so far are in a hash table, which looks up a whole array at once.
4. No parents are stored. The path is found afterwards, from the goal back through the layers.

A layer is a list of *chunks*, which are arrays of a bounded length. They fit the processor's
cache, and the watcher can cancel the search between any two.
"""

from collections.abc import Callable, Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress, Watch
from ..result import Outcome
from .bfs import Search
from .packed import Numbers

Integers = NDArray[np.int64]
Layer = list[Integers]
GoalTest = Callable[[Integers], NDArray[np.bool_]]
"""Given a row of amounts for each vessel, says which of the columns are goals."""

_CHUNK = 4096
_FREE = -1
_SLOTS_CLEARED_AT_ONCE = 1 << 18
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
"""2**64 divided by the golden ratio. Multiplying by it scatters keys that are close together."""


class Vessels:
    """The rules of pouring, for arrays of keys. Every key must fit in 63 bits."""

    def __init__(self, capacities: Numbers, start: Numbers, tap: bool) -> None:
        self._capacities = np.array(capacities, np.int64)[:, None]
        self._tap = tap
        self._total = sum(start)
        # Without a tap the first vessel holds whatever the others do not, so it needs no digit.
        self._digits = range(0 if tap else 1, len(capacities))
        self._places = np.zeros(len(capacities), np.int64)
        place = 1
        for vessel in self._digits:
            self._places[vessel] = place
            place *= capacities[vessel] + 1
        self.start: Integers = np.array([self._places @ start])

    def amounts(self, keys: Integers) -> Integers:
        """Unpack the keys into a table with a row for each vessel and a column for each key."""
        amounts = np.zeros((len(self._places), len(keys)), np.int64)
        for vessel in reversed(self._digits):
            amounts[vessel] = keys // self._places[vessel]
            keys = keys - amounts[vessel] * self._places[vessel]
        if not self._tap:
            amounts[0] = self._total - amounts.sum(axis=0)
        return amounts

    def states(self, keys: Integers) -> list[Numbers]:
        return [tuple(column) for column in self.amounts(keys).T.tolist()]

    def after_moves(self, keys: Integers) -> Integers:
        """Return a row of keys for each move. A move that is not legal leaves its key as it was."""
        held = self.amounts(keys)
        room = self._capacities - held
        places = self._places[:, None]
        changes = []
        for source, place in enumerate(self._places):
            poured = np.minimum(held[source], room)
            changes.append(poured * (places - place))
        if self._tap:
            changes.append(room * places)
            changes.append(-held * places)
        after: Integers = np.concatenate(changes)
        after += keys
        return after


class _KeySet:
    """A hash table with linear probing: a key whose slot is taken tries the next slot."""

    def __init__(self, most_keys: int, report: Callable[[], None]) -> None:
        bits = (2 * most_keys).bit_length()
        self._shift = np.uint64(64 - bits)
        self._slots = np.empty(1 << bits, np.int64)
        self.most_keys = len(self._slots) // 2
        for low in range(0, len(self._slots), _SLOTS_CLEARED_AT_ONCE):
            self._slots[low : low + _SLOTS_CLEARED_AT_ONCE] = _FREE
            report()

    def add(self, keys: Integers) -> Integers:
        """Add keys that all differ, and return those that were new."""
        at = (keys.view(np.uint64) * _GOLDEN >> self._shift).view(np.int64)
        new = [keys[:0]]
        while len(keys):
            found = self._slots.take(at)
            free = np.flatnonzero(found == _FREE)
            # Several keys may want one free slot. All write to it, and reading shows which won.
            wanted = at[free]
            claims = keys[free]
            self._slots[wanted] = claims
            winners = self._slots.take(wanted)
            new.append(claims[winners == claims])
            found[free] = winners
            unplaced = np.flatnonzero(found != keys)
            keys = keys[unplaced]
            at = (at[unplaced] + 1) & (len(self._slots) - 1)
        return np.concatenate(new)


class LayeredSearch:
    def __init__(self, vessels: Vessels, watch: Watch, budget: int) -> None:
        self._vessels = vessels
        self._watch = watch
        self._budget = budget
        self._layers: list[Layer] = [[vessels.start]]
        self._count = 1
        self._seen = _KeySet(_CHUNK, self._report)
        self._seen.add(vessels.start)

    def run(self, is_goal: GoalTest) -> Search[Numbers]:
        """Search until a layer has a goal. The result lists no states: see `sample`."""
        sizes = []
        while layer := self._layers[-1]:
            sizes.append(sum(map(len, layer)))
            for keys in layer:
                goals = keys[is_goal(self._vessels.amounts(keys))]
                if len(goals):
                    return Search(Outcome.SOLVED, self._path_to(goals[:1]), sizes, [])
                self._report()
            if not self._grow():
                return Search(Outcome.STOPPED, [], sizes, [])
        return Search(Outcome.IMPOSSIBLE, [], sizes, [])

    def sample(self, stride: int) -> Iterator[tuple[Numbers, int]]:
        """Yield one in every `stride` states of the finished layers, each with its depth."""
        passed = 0
        for depth, layer in enumerate(self._layers):
            for keys in layer:
                if len(chosen := keys[-passed % stride :: stride]):
                    yield from ((state, depth) for state in self._vessels.states(chosen))
                    self._report()
                passed += len(keys)

    def _grow(self) -> bool:
        """Add the next layer, or return False if it would take more than the budget."""
        following: Layer = []
        for keys in self._layers[-1]:
            after = self._vessels.after_moves(keys)
            reached = _distinct(after[after != keys])
            if self._count + len(reached) > self._seen.most_keys:
                self._enlarge_table(self._count + len(reached), following)
            new = self._seen.add(reached)
            self._count += len(new)
            if self._count > self._budget:
                return False
            _extend(following, new)
            self._report()
        self._layers.append(following)
        return True

    def _enlarge_table(self, most_keys: int, unfinished: Layer) -> None:
        """Move to a larger table. One that is over half full would need many probes."""
        # Growing fourfold saves copying, but there is no use in room far past the budget.
        most_keys = max(most_keys, min(2 * most_keys, self._budget))
        self._seen = _KeySet(most_keys, self._report)
        for keys in chain(*self._layers, unfinished):
            self._seen.add(keys)
            self._report()

    def _path_to(self, goal: Integers) -> list[Numbers]:
        path = [goal]
        for layer in reversed(self._layers[:-1]):
            path.append(self._parent(path[-1], layer))
        return self._vessels.states(np.concatenate(path[::-1]))

    def _parent(self, child: Integers, layer: Layer) -> Integers:
        """Find a key in the layer from which one move leads to the child, an array of one key."""
        amounts = self._vessels.amounts(child)
        for keys in layer:
            # A move changes at most two vessels, which rules out nearly every state cheaply.
            near = keys[(self._vessels.amounts(keys) != amounts).sum(axis=0) <= 2]
            parents: Integers = near[(self._vessels.after_moves(near) == child).any(axis=0)]
            self._report()
            if len(parents):
                return parents[:1]
        raise AssertionError("Every state was reached from the layer before its own.")

    def _report(self) -> None:
        self._watch(Progress(self._count, depth=len(self._layers) - 1))


def _distinct(keys: Integers) -> Integers:
    """Sort the keys and drop the repeats, many times as fast as `np.unique` does."""
    keys.sort()
    is_first = np.ones(len(keys), np.bool_)
    is_first[1:] = keys[1:] != keys[:-1]
    return keys[is_first]


def _extend(layer: Layer, keys: Integers) -> None:
    """Append the keys, so that every chunk of the layer but the last is full."""
    if layer:
        keys = np.concatenate([layer.pop(), keys])
    layer.extend(keys[low : low + _CHUNK].copy() for low in range(0, len(keys), _CHUNK))
