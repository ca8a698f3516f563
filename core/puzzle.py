"""A puzzle is a problem that has a tab: it can be solved fast, saved, and played by hand."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from itertools import accumulate, pairwise
from typing import Any, ClassVar, NamedTuple, Protocol, Self, cast

from .fast import bfs
from .fast.solutions import Solutions
from .limits import POURING_BUDGET
from .problem import Action, Path, Problem, State
from .progress import OverBudget, Watch, unwatched
from .result import Outcome, Result
from .text import Text

Ends = tuple[int, int]
"""Where a move starts and where it ends: two vessels, or two squares."""
DistanceToGoal = Callable[[State, Watch], int | None]
"""Returns the fewest moves from a state to the goal, or None if there is no way."""


class Move(Action, Protocol):
    """The action of a puzzle. No two moves from a state have the same source and target."""

    @property
    def source(self) -> int: ...

    @property
    def target(self) -> int: ...


def ends_of(action: Action) -> Ends:
    """Return the source and the target of an action that came from a puzzle."""
    move = cast(Move, action)
    return move.source, move.target


class SavedField(NamedTuple):
    """One key of a saved puzzle."""

    allowed: Text
    """Completes the sentence: it must be …"""
    accepts: Callable[[object], bool]
    required: bool = False
    since: int = 1
    """The first version of the file format that has this key."""


def is_integer(value: object) -> bool:
    return type(value) is int


def is_integer_list(value: object) -> bool:
    return isinstance(value, list) and all(map(is_integer, value))


class Puzzle(Problem[State]):
    """A puzzle is a frozen dataclass whose constructor raises InputError if it is not valid.

    The action of each of its steps is a `Move`.
    """

    kind: ClassVar[str]
    """Its name in saved files and settings."""
    saved_fields: ClassVar[Mapping[str, SavedField]]
    """The keys that it adds to a saved file."""

    @classmethod
    @abstractmethod
    def from_saved(cls, fields: Mapping[str, Any]) -> Self:
        """Make the puzzle from JSON values that `saved_fields` has accepted."""

    @abstractmethod
    def to_saved(self) -> dict[str, object]:
        """Return a JSON value for each of `saved_fields` that the file needs."""

    @abstractmethod
    def starting_at(self, state: State) -> Self:
        """Return the same puzzle with another start."""

    @abstractmethod
    def why_illegal(self, state: State, source: int | None, target: int) -> Text:
        """Say why no move has these ends or, with no source, why none starts at `target`."""

    @property
    def note(self) -> Text | None:
        """Anything that a user should know before solving."""
        return None

    # The rest works for any puzzle, and is overridden only for speed.

    def next_states(self, state: State) -> list[State]:
        """Return the successors' states alone, which is all that the fast searches need."""
        return [step.state for step in self.successors(state)]

    def solve(self, watch: Watch = unwatched, budget: int = POURING_BUDGET) -> Result[State]:
        """Find a shortest solution, holding at most `budget` states and calling `watch` often."""
        found = bfs.search(self.start, self.next_states, self.is_goal, watch, budget)
        return found.result(self, found.path)

    def solve_quickest(self, watch: Watch = unwatched) -> Result[State]:
        """Find a shortest solution by a search whose layers need not be whole."""
        return self.solve(watch)

    def shortest_path(self, state: State, watch: Watch = unwatched) -> Path[State] | None:
        """Find a path from a reachable state to a goal, if there is one. Raises OverBudget."""
        result = self.starting_at(state).solve_quickest(watch)
        if result.outcome is Outcome.STOPPED:
            raise OverBudget
        return result.path

    def shortest_path_knowing(
        self, state: State, at_least: int, watch: Watch = unwatched
    ) -> Path[State] | None:
        """Do as `shortest_path` does, given that every path takes `at_least` so many moves."""
        return self.shortest_path(state, watch)

    def shortest_solutions(self, watch: Watch = unwatched) -> Solutions[State]:
        """Count the shortest solutions. Raises OverBudget."""
        found = bfs.search(self.start, self.next_states, self.is_goal, watch, POURING_BUDGET)
        if found.outcome is Outcome.STOPPED:
            raise OverBudget
        bounds = list(accumulate(found.layers if found.path else (), initial=0))
        layers = (found.states[low:high] for high, low in pairwise(reversed(bounds)))
        return Solutions(self, layers, self.next_states, watch)

    def distance_table(self, watch: Watch) -> DistanceToGoal[State] | None:
        """Return a table for the coach, if that is quicker than a search from each state.

        The table is used on one thread, and may grow as it is asked. Raises OverBudget.
        """
        return None


AnyPuzzle = Puzzle[Any]
"""A puzzle whose kind is known only when the program runs, such as one read from a file."""
