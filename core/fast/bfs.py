"""Plain breadth-first search over any hashable states.

layer    all the states that take the same number of moves to reach; that number is its depth
parent   the state from which another was first reached, known by its place in the list of states
budget   the most states that the search may hold
"""

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from ..problem import Problem, State
from ..progress import REPORT_EVERY, Progress, Watch
from ..result import Outcome, Result
from ..text import Text
from .paths import path_along

Key = TypeVar("Key", bound=Hashable)
"""A state, or a packed form of one."""

_SHARDS = 61
_WIDEST_THIN_LAYER = 100
"""In a layer of fewer states, calls to NumPy would cost about as much as they saved."""


class Search(NamedTuple, Generic[Key]):
    outcome: Outcome
    path: list[Key]
    layers: list[int]
    states: list[Key]
    """Every state seen, in the order of discovery."""

    def result(self, problem: Problem[State], states: Sequence[State]) -> Result[State]:
        """Return what this search found. `states` are those of its path, unpacked."""
        depth = len(self.layers) - 1
        return Result(
            problem=problem,
            path=path_along(problem, states),
            exhausted=self.outcome is Outcome.IMPOSSIBLE,
            # A layer is tested whole before any of it is expanded.
            ruled_out=depth - 1 if states else depth,
            expanded=sum(self.layers[:-1]),
            seen=sum(self.layers),
            layers=tuple(self.layers),
            how_found=Text("Solve ran breadth-first search."),
        )


def search(
    start: Key,
    neighbours: Callable[[Key], Iterable[Key]],
    is_goal: Callable[[Key], bool],
    watch: Watch,
    budget: int,
    gives_up: Callable[[int], bool] = lambda _seen: False,
) -> Search[Key]:
    """Search from the start. At each wide layer, `gives_up` is told how many states are seen."""
    states, parents, sizes, layer = [start], array("i", [0]), [], range(1)
    with _sharded_set(start) as seen:
        while layer:
            sizes.append(len(layer))
            for at in layer:
                if is_goal(states[at]):
                    return Search(Outcome.SOLVED, _path_to(at, states, parents), sizes, states)
            if len(layer) > _WIDEST_THIN_LAYER and gives_up(len(states)):
                return Search(Outcome.STOPPED, [], sizes, states)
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


def _path_to(at: int, states: list[Key], parents: Sequence[int]) -> list[Key]:
    path = [states[at]]
    while at:
        at = parents[at]
        path.append(states[at])
    return path[::-1]


@contextmanager
def _sharded_set(first: Key) -> Iterator[list[set[Key]]]:
    """One set of millions would freeze every thread for 0.2 s each time it grew or was freed."""
    shards: list[set[Key]] = [set() for _ in range(_SHARDS)]
    shards[hash(first) % _SHARDS].add(first)
    try:
        yield shards
    finally:
        while shards:
            shards.pop()
