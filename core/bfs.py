"""Plain breadth-first search over any hashable states.

layer    all the states that take the same number of moves to reach; that number is its depth
parent   the state from which another was first reached
budget   the most states that the search may hold
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from .search import Outcome, Progress, Watch

S = TypeVar("S", bound=Hashable)

REPORT_EVERY = 512


@dataclass(frozen=True)
class Search(Generic[S]):
    outcome: Outcome
    path: list[S]
    layers: list[int]
    parents: dict[S, S]
    """Every state seen, in the order of discovery. The start is its own parent."""


def search(
    start: S,
    neighbours: Callable[[S], Iterable[S]],
    is_goal: Callable[[S], bool],
    watch: Watch,
    budget: int,
) -> Search[S]:
    parents = {start: start}
    layer, sizes, expanded = [start], [], 0
    while layer:
        sizes.append(len(layer))
        for goal in filter(is_goal, layer):
            return Search(Outcome.SOLVED, _path_to(goal, parents), sizes, parents)
        following = []
        for state in layer:
            for neighbour in neighbours(state):
                if neighbour not in parents:
                    parents[neighbour] = state
                    following.append(neighbour)
            if len(parents) > budget:
                return Search(Outcome.STOPPED, [], sizes, parents)
            if expanded % REPORT_EVERY == 0:
                watch(Progress(len(parents), depth=len(sizes) - 1))
            expanded += 1
        layer = following
    return Search(Outcome.IMPOSSIBLE, [], sizes, parents)


def _path_to(state: S, parents: dict[S, S]) -> list[S]:
    path = [state]
    while parents[state] != state:
        state = parents[state]
        path.append(state)
    return path[::-1]
