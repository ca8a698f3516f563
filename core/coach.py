"""Exact advice for someone playing by hand."""

from collections.abc import Sequence
from itertools import islice, zip_longest
from typing import Generic, NamedTuple

from .progress import OverBudget, Watch, unwatched
from .puzzle import DistanceToGoal, Puzzle, State

_KEPT_OF_A_PATH = 200


class Advice(NamedTuple, Generic[State]):
    remaining: int | None
    """The fewest moves to the goal, or None if it can no longer be reached."""
    hint: State | None
    """The state after one best move."""


class Coach(Generic[State]):
    """A hint costs one search, which also gives the hints along its way.

    Labels ask about many states, so they begin a table of distances. That serves every later
    question, unless it outgrows its budget. Both methods raise OverBudget if even a search does.
    """

    def __init__(self, puzzle: Puzzle[State]) -> None:
        self._puzzle = puzzle
        self._advice: dict[State, Advice[State]] = {}
        self._table: DistanceToGoal[State] | None = None
        self._has_tried_table = False

    def advise(self, state: State, watch: Watch = unwatched) -> Advice[State]:
        if state not in self._advice and self._table:
            left = self.label(state, watch)
            moves = self._puzzle.moves(state)
            nearer = (after for after in moves if left and self.label(after, watch) == left - 1)
            self._advice[state] = Advice(left, next(nearer, None) if left else None)
        elif state not in self._advice:
            self._search_from(state, watch)
        return self._advice[state]

    def label(self, state: State, watch: Watch = unwatched) -> int | None:
        """The fewest moves from a state, or None if there is no way."""
        if state not in self._advice:
            try:
                if not self._has_tried_table:
                    self._table = self._puzzle.distance_table(watch)
                    self._has_tried_table = True
                if self._table:
                    return self._table(state, watch)
            except OverBudget:
                self._table, self._has_tried_table = None, True
            self._search_from(state, watch)
        return self._advice[state].remaining

    def _search_from(self, state: State, watch: Watch) -> None:
        if path := self._puzzle.shortest_path(state, watch):
            self.learn(path)
        else:
            self._advice[state] = Advice(None, None)

    def learn(self, path: Sequence[State]) -> None:
        """From a shortest way to the goal. It only adds true entries, so any thread may call it."""
        steps = zip_longest(path, islice(path, 1, None))
        for made, (before, after) in enumerate(islice(steps, _KEPT_OF_A_PATH)):
            self._advice[before] = Advice(len(path) - 1 - made, after)
