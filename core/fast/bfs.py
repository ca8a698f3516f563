"""Plain breadth-first search over any hashable states.

layer    all the states that take the same number of moves to reach; that number is its depth
parent   the state from which another was first reached, known by its place in the list of states
budget   the most states that the search may hold
"""

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from ..progress import Outcome, Progress, Watch

S = TypeVar("S", bound=Hashable)

REPORT_EVERY = 512
_SHARDS = 61


class Search(NamedTuple, Generic[S]):
    outcome: Outcome
    path: list[S]
    layers: list[int]
    states: list[S]
    """Every state seen, in the order of discovery."""


def search(
    start: S,
    neighbours: Callable[[S], Iterable[S]],
    is_goal: Callable[[S], bool],
    watch: Watch,
    budget: int,
) -> Search[S]:
    states, parents, sizes, layer = [start], array("i", [0]), [], range(1)
    with _sharded_set(start) as seen:
        while layer:
            sizes.append(len(layer))
            for at in layer:
                if is_goal(states[at]):
                    return Search(Outcome.SOLVED, _path_to(at, states, parents), sizes, states)
            for at in layer:
                for state in neighbours(states[at]):
                    if state not in (shard := seen[hash(state) % _SHARDS]):
                        shard.add(state)
                        states.append(state)
                        parents.append(at)
                if len(states) > budget:
                    return Search(Outcome.STOPPED, [], sizes, states)
                if at % REPORT_EVERY == 0:
                    watch(Progress(len(states), depth=len(sizes) - 1))
            layer = range(layer.stop, len(states))
    return Search(Outcome.IMPOSSIBLE, [], sizes, states)


def _path_to(at: int, states: list[S], parents: Sequence[int]) -> list[S]:
    path = [states[at]]
    while at:
        at = parents[at]
        path.append(states[at])
    return path[::-1]


@contextmanager
def _sharded_set(first: S) -> Iterator[list[set[S]]]:
    """One set of millions would freeze every thread for 0.2 s each time it grew or was freed."""
    shards: list[set[S]] = [set() for _ in range(_SHARDS)]
    shards[hash(first) % _SHARDS].add(first)
    try:
        yield shards
    finally:
        while shards:
            shards.pop()
