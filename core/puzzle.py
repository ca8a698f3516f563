"""What the window and the commands need from a puzzle, whichever it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate, islice, pairwise
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from .fast import bfs
from .fast.solutions import Solutions
from .limits import POURING_BUDGET
from .progress import Outcome, OverBudget, Progress, Watch, unwatched
from .search.textbook import Method
from .text import Text, Translate

State = TypeVar("State")

_LINES_AT_ONCE = 1000

DistanceToGoal = Callable[[State, Watch], int | None]
"""The fewest moves from a state to the goal, None if there is no way, or else OverBudget."""


class SavedField(NamedTuple):
    """One key of a saved puzzle."""

    allowed: Text
    """Completes the sentence: it must be …"""
    accepts: Callable[[Any], bool]
    required: bool = False


def is_integer(value: object) -> bool:
    return type(value) is int


def is_integer_list(value: object) -> bool:
    return isinstance(value, list) and all(map(is_integer, value))


class Puzzle(ABC, Generic[State]):
    """A puzzle is a frozen dataclass whose constructor raises InputError if it is not valid."""

    kind: ClassVar[str]
    """Its name in saved files and settings."""
    saved_fields: ClassVar[Mapping[str, SavedField]]
    """The keys that it adds to a saved file."""
    usual_method: ClassVar[Method] = Method.BREADTH_FIRST
    """The textbook search that `solve` is a quick form of."""
    start: State
    limit: int | None = None
    """The most moves that count as a success, if the puzzle has such a rule."""

    @classmethod
    @abstractmethod
    def from_saved(cls, fields: Mapping[str, Any]) -> Self:
        """From JSON values that `saved_fields` has accepted. Optional keys may be absent."""

    @abstractmethod
    def to_saved(self) -> dict[str, object]:
        """A JSON value for each of `saved_fields`."""

    @property
    @abstractmethod
    def statement(self) -> Text:
        """The puzzle in one line."""

    @property
    def goal_text(self) -> Text | None:
        """The goal in words, unless a picture of the puzzle shows it whole."""
        return None

    @property
    def note(self) -> Text | None:
        """Anything that a user should know before solving."""
        return None

    @abstractmethod
    def moves(self, state: State) -> list[State]:
        """The state after each legal move."""

    @abstractmethod
    def is_goal(self, state: State) -> bool:
        """Whether this state solves the puzzle."""

    @abstractmethod
    def solve(self, watch: Watch = unwatched, budget: int = ...) -> "Result[State]":
        """Finds a shortest solution, holding at most `budget` states and calling `watch` often."""

    def solve_quickest(self, watch: Watch = unwatched) -> "Result[State]":
        """As short a solution as `solve` finds, by a search whose layers need not be whole."""
        return self.solve(watch)

    def shortest_path(self, state: State, watch: Watch = unwatched) -> Sequence[State]:
        """From a reachable state to a goal, or empty if there is no way. Raises OverBudget."""
        result = self.starting_at(state).solve_quickest(watch)
        if result.outcome is Outcome.STOPPED:
            raise OverBudget
        return result.states

    @abstractmethod
    def result_of(
        self, outcome: Outcome, states: Sequence[State], layers: tuple[int, ...], ruled_out: int
    ) -> "Result[State]":
        """The result of some other search from the start."""

    def why_not_searched(self, method: Method) -> Text | None:
        """Offering the two-way search needs `only_goal`, and offering A* needs `estimator`."""
        if method is Method.TWO_WAY:
            return Text(
                "Its moves cannot always be undone, so no search can work back from the goal."
            )
        if method is Method.A_STAR:
            return Text("It has no estimate of the moves left, which A* needs.")
        return None

    @property
    def only_goal(self) -> State:
        """Where a search from the goal begins."""
        raise NotImplementedError

    def estimator(self) -> Callable[[State], int]:
        """A*'s h: never more than the moves left, and changed by at most 1 in a move."""
        raise NotImplementedError

    def shortest_solutions(
        self, watch: Watch = unwatched, budget: int = POURING_BUDGET
    ) -> Solutions[State]:
        """Raises OverBudget."""
        found = bfs.search(self.start, self.moves, self.is_goal, watch, budget)
        if found.outcome is Outcome.STOPPED:
            raise OverBudget
        bounds = list(accumulate(found.layers if found.path else (), initial=0))
        layers = (found.states[low:high] for high, low in pairwise(reversed(bounds)))
        return Solutions(layers, self.moves, self.is_goal, watch)

    def distance_table(self, watch: Watch) -> DistanceToGoal[State] | None:
        """For the coach, if it is quicker than `shortest_path` from each state. Raises OverBudget.

        It is used on one thread, and may grow as it is asked.
        """
        return None

    @abstractmethod
    def starting_at(self, state: State) -> Self:
        """The same puzzle from another start."""

    @abstractmethod
    def ends(self, before: State, after: State) -> tuple[int, int]:
        """Where a move starts and where it ends: two vessels, or two squares.

        No two moves from a state share their ends, and attempts are stored by them.
        """

    @abstractmethod
    def why_illegal(self, state: State, source: int | None, target: int) -> Text:
        """Why no move has these ends or, with no source, why none starts at `target`."""

    @abstractmethod
    def describe(self, before: State, after: State) -> Text:
        """One move, as a sentence."""

    @abstractmethod
    def abbreviate(self, before: State, after: State) -> Text:
        """One move, short enough for a list."""

    @abstractmethod
    def format_state(self, state: State) -> str:
        """A state as the numbers that a judge would write."""

    def name_state(self, state: State) -> str:
        """A state, short enough for a node of the search tree."""
        return self.format_state(state)

    def name_move(self, before: State, after: State) -> Text:
        """A move, short enough for an edge of the search tree."""
        return self.abbreviate(before, after)

    def state_as_json(self, state: State) -> object:
        return list(state) if isinstance(state, tuple) else state


@dataclass(frozen=True)
class Result(ABC, Generic[State]):
    puzzle: Puzzle[State]
    outcome: Outcome
    states: Sequence[State]
    """From start to goal; empty unless solved."""
    layers: tuple[int, ...]
    """The size of each finished layer from the start."""
    _: KW_ONLY
    ruled_out: int
    """The search has shown that no solution has this many moves or fewer."""
    is_shortest: bool = True
    """False for a solution from depth-first search."""
    seen: int | None = None
    """How many states a search with no layers saw."""

    @property
    def length(self) -> int | None:
        return len(self.states) - 1 if self.outcome is Outcome.SOLVED else None

    @property
    def expanded(self) -> int:
        """How many states had their moves listed."""
        return sum(self.layers[:-1])

    @property
    def has_whole_layers(self) -> bool:
        return True

    @property
    def how_found(self) -> Text:
        """Which of the searches behind Solve ran."""
        return Text("Solve ran breadth-first search.")

    @property
    def layers_grown(self) -> int:
        return len(self.layers) - 1

    @property
    def answer(self) -> bool | None:
        """Yes, no, or None when the search stopped too soon to tell."""
        return None if self.outcome is Outcome.STOPPED else self.outcome is Outcome.SOLVED

    @property
    @abstractmethod
    def verdict(self) -> Text:
        """The answer in one line, with no full stop."""

    @property
    def _unproven_verdict(self) -> Text:
        return Text(
            "Found a solution of length {n:,}, and there may be a shorter one", n=self.length
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "outcome": self.outcome.value,
            "length": self.length,
            "states": [self.puzzle.state_as_json(state) for state in self.states],
            "layers": {"start": list(self.layers)},
        }

    def transcript(self, translate: Translate = str, watch: Watch = unwatched) -> Iterator[str]:
        """The verdict, then one move a line."""
        yield self.verdict.render(translate)
        lines, total = self._move_lines(translate), len(self.states) - 1
        for done in range(0, total, _LINES_AT_ONCE):
            watch(Progress(done, total))
            yield from islice(lines, _LINES_AT_ONCE)

    def _move_lines(self, translate: Translate) -> Iterator[str]:
        puzzle = self.puzzle
        for number, (before, after) in enumerate(pairwise(self.states), 1):
            move, state = puzzle.describe(before, after), puzzle.format_state(after)
            yield move_line(number, move, state).render(translate)


def move_line(number: object, move: Text, state: str) -> Text:
    return Text("{number}. {move}: {state}", number=number, move=move, state=state)


def stopped_verdict(ruled_out: int) -> Text:
    if ruled_out < 1:
        return Text("Stopped at the search budget")
    if ruled_out == 1:
        return Text("Stopped at the search budget: needs more than 1 move")
    return Text("Stopped at the search budget: needs more than {n} moves", n=ruled_out)
