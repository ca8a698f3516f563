"""Every shortest solution, counted without being listed."""

from collections.abc import Callable, Iterable
from typing import Generic

from ..problem import Path, Problem, State
from ..progress import REPORT_EVERY, Progress, Watch
from .paths import path_along


class Solutions(Generic[State]):
    """A state has as many paths to a goal as its successors in the next layer have together."""

    def __init__(
        self,
        problem: Problem[State],
        layers: Iterable[Iterable[State]],
        moves: Callable[[State], Iterable[State]],
        watch: Watch,
    ) -> None:
        """`layers` run from the nearest goals back to the start. They may hold other states too."""
        self._problem = problem
        self._moves = moves
        self._moves_left: dict[State, int] = {}
        """This holds only the states that lie on a shortest solution."""
        # A count can have thousands of digits, so only one layer's counts are kept.
        counts: dict[State, int] = {}
        done = 0
        for moves_left, layer in enumerate(layers):
            nearer, counts = counts, {}
            for state in layer:
                if moves_left == 0:
                    count = int(problem.is_goal(state))
                else:
                    count = sum(nearer.get(after, 0) for after in moves(state))
                if count:
                    counts[state] = count
                    self._moves_left[state] = moves_left
                done += 1
                if done % REPORT_EVERY == 0:
                    watch(Progress(done))
        self.count = sum(counts.values())

    def after(self, path: Path[State]) -> Path[State] | None:
        """Return the next shortest solution in move order. The first follows the last."""
        following = list(path.states)
        while len(following) > 1:
            last = following.pop()
            choices = self._choices(following[-1])
            if last != choices[-1]:
                following.append(choices[choices.index(last) + 1])
                break
        while len(following) < len(path.states):
            following.append(self._choices(following[-1])[0])
        return path_along(self._problem, following)

    def _choices(self, state: State) -> list[State]:
        """Return the successors that are one move nearer a goal."""
        nearer = self._moves_left[state] - 1
        return [after for after in self._moves(state) if self._moves_left.get(after) == nearer]
