"""Exact advice for someone playing by hand."""

from dataclasses import dataclass
from typing import Generic

from .puzzle import DistanceToGoal, Puzzle, State
from .search import OverBudget, Watch, unwatched


@dataclass(frozen=True)
class Advice(Generic[State]):
    state: State
    remaining: int | None
    """The fewest moves to the goal, or None if it can no longer be reached."""
    labels: dict[State, int | None]
    """The same for the state after each legal move."""

    @property
    def hint(self) -> State | None:
        """The state after one best move."""
        if not self.remaining:
            return None
        return next(after for after, left in self.labels.items() if left == self.remaining - 1)


class Coach(Generic[State]):
    """Keeps what it learns about one puzzle, so that later advice comes at once."""

    def __init__(self, puzzle: Puzzle[State]) -> None:
        self._puzzle = puzzle
        self._distance_to_goal: DistanceToGoal[State] | None = None
        self._known: dict[State, int | None] = {}

    def advise(self, state: State, watch: Watch = unwatched) -> Advice[State] | None:
        """None means that the puzzle is too large."""
        try:
            remaining = self._distance(state, watch)
            labels = {after: self._distance(after, watch) for after in self._puzzle.moves(state)}
        except OverBudget:
            return None
        return Advice(state, remaining, labels)

    def _distance(self, state: State, watch: Watch) -> int | None:
        if self._distance_to_goal is None:
            self._distance_to_goal = self._puzzle.distance_to_goal()
        if state not in self._known:
            self._known[state] = self._distance_to_goal(state, watch)
        return self._known[state]
