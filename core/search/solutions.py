"""Every shortest solution, counted and numbered without being listed."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from . import Progress, Watch
from .bfs import REPORT_EVERY

State = Any


class Solutions:
    """A state has as many ways to a goal as its successors in the next layer have together."""

    def __init__(
        self,
        layers: Iterable[Iterable[State]],
        moves: Callable[[State], Iterable[State]],
        is_goal: Callable[[State], bool],
        watch: Watch,
    ) -> None:
        """`layers` run from the nearest goals back to the start. They may hold other states too."""
        self._moves = moves
        self._ways: dict[State, tuple[int, int]] = {}
        """For each state on a shortest solution: the moves left, and the ways to make them."""
        self.count = done = 0
        for left, layer in enumerate(layers):
            for state in layer:
                ways = sum(n for _, n in self._onward(state, left)) if left else int(is_goal(state))
                if ways:
                    self._ways[state] = left, ways
                    self._start, self.count = state, ways
                if (done := done + 1) % REPORT_EVERY == 0:
                    watch(Progress(done))

    def _onward(self, state: State, left: int) -> list[tuple[State, int]]:
        known = ((after, self._ways.get(after)) for after in self._moves(state))
        return [(after, entry[1]) for after, entry in known if entry and entry[0] == left - 1]

    def path(self, number: int) -> list[State]:
        """Numbers run from 0 to `count` - 1."""
        path = [self._start]
        for left in range(self._ways[self._start][0], 0, -1):
            for after, ways in self._onward(path[-1], left):
                if number < ways:
                    path.append(after)
                    break
                number -= ways
        return path

    def number_of(self, path: Sequence[State]) -> int:
        number = 0
        for made in range(1, len(path)):
            for after, ways in self._onward(path[made - 1], len(path) - made):
                if after == path[made]:
                    break
                number += ways
        return number
