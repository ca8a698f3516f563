"""Exact advice for someone playing by hand."""

from typing import Generic, NamedTuple

from .problem import Action, Feature, Path, State
from .progress import OverBudget, Watch, unwatched
from .puzzle import DistanceToGoal, Puzzle

_KEPT_OF_A_PATH = 200


class Advice(NamedTuple):
    remaining: int | None
    """The fewest moves to the goal, or None if it can no longer be reached."""
    hint: Action | None = None
    """One best move."""


class Coach(Generic[State]):
    """A hint costs one search, which also gives the hints along its way.

    Labels ask about many states, so they begin a table of distances. That serves every later
    question, unless it outgrows its budget. Both methods raise OverBudget if even a search does.
    """

    def __init__(self, puzzle: Puzzle[State]) -> None:
        self._puzzle = puzzle
        self._advice: dict[State, Advice] = {}
        self._table: DistanceToGoal[State] | None = None
        self._has_tried_table = False

    def advise(self, state: State, watch: Watch = unwatched) -> Advice:
        if state not in self._advice and self._table:
            self._advice[state] = self._advice_from_labels(state, watch)
        elif state not in self._advice:
            self._search_from(state, watch)
        return self._advice[state]

    def label(self, state: State, watch: Watch = unwatched) -> int | None:
        """Return the fewest moves from a state, or None if there is no way."""
        if state not in self._advice:
            try:
                if not self._has_tried_table:
                    self._table = self._puzzle.distance_table(watch)
                    self._has_tried_table = True
                if self._table:
                    return self._table(state, watch)
            except OverBudget:
                self._table = None
                self._has_tried_table = True
            self._search_from(state, watch)
        return self._advice[state].remaining

    def learn(self, path: Path[State]) -> None:
        """Note the advice along a shortest path to the goal. Any thread may call this."""
        for made in range(min(path.length, _KEPT_OF_A_PATH)):
            self._advice[path.states[made]] = Advice(path.length - made, path.actions[made])
        self._advice[path.states[-1]] = Advice(0)

    def _advice_from_labels(self, state: State, watch: Watch) -> Advice:
        remaining = self.label(state, watch)
        if remaining:
            for step in self._puzzle.successors(state):
                if self.label(step.state, watch) == remaining - 1:
                    return Advice(remaining, step.action)
        return Advice(remaining)

    def _search_from(self, state: State, watch: Watch) -> None:
        if path := self._puzzle.shortest_path_knowing(state, self._at_least(state), watch):
            self.learn(path)
        else:
            self._advice[state] = Advice(None)

    def _at_least(self, state: State) -> int:
        """Where moves can be undone, a state is at most one move nearer than any neighbour."""
        if Feature.REVERSIBLE not in self._puzzle.features:
            return 0
        known = (self._advice.get(neighbour) for neighbour in self._puzzle.next_states(state))
        return max((each.remaining - 1 for each in known if each and each.remaining), default=0)
