"""What the window and the commands need from a puzzle, whichever it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from .search import Outcome, Progress, Watch, unwatched
from .text import Text

State = TypeVar("State")

DistanceToGoal = Callable[[State, Watch], int | None]
"""The fewest moves from a state to the goal, None if there is no way, or else OverBudget."""


class Puzzle(ABC, Generic[State]):
    """Frozen, and valid once constructed."""

    kind: ClassVar[str]
    start: State

    @property
    @abstractmethod
    def statement(self) -> Text:
        """The puzzle in one line."""

    @abstractmethod
    def moves(self, state: State) -> list[State]:
        """The state after each legal move."""

    @abstractmethod
    def is_goal(self, state: State) -> bool: ...

    @abstractmethod
    def solve(self, watch: Watch = unwatched, budget: int = ...) -> "Result[State]": ...

    @abstractmethod
    def distance_to_goal(self, budget: int = ...) -> DistanceToGoal[State]: ...

    @abstractmethod
    def starting_at(self, state: State) -> Self: ...

    @abstractmethod
    def ends(self, before: State, after: State) -> tuple[int, int]:
        """Where a move starts and where it ends: two vessels, or two squares."""

    @abstractmethod
    def describe(self, before: State, after: State) -> Text:
        """One move, as a sentence."""

    @abstractmethod
    def abbreviate(self, before: State, after: State) -> Text:
        """One move, short enough for a list."""

    @abstractmethod
    def format_state(self, state: State) -> str:
        """A state as the numbers that a judge would write."""


@dataclass(frozen=True)
class Result(ABC, Generic[State]):
    puzzle: Puzzle[State]
    outcome: Outcome
    states: Sequence[State]
    """From start to goal; empty unless solved."""
    layers: tuple[int, ...]
    """The size of each finished layer from the start."""

    @property
    def length(self) -> int | None:
        return len(self.states) - 1 if self.outcome is Outcome.SOLVED else None

    @property
    @abstractmethod
    def answer(self) -> bool | None:
        """Yes, no, or None when the search stopped too soon to tell."""

    @property
    @abstractmethod
    def verdict(self) -> Text: ...

    @abstractmethod
    def as_json(self) -> dict[str, Any]: ...

    def transcript(self, watch: Watch = unwatched) -> Iterator[Text]:
        """The verdict, then one move a line."""
        yield self.verdict
        puzzle, states = self.puzzle, self.states
        for number in range(1, len(states)):
            if number % 1000 == 0:
                watch(Progress(number, len(states) - 1))
            before, after = states[number - 1], states[number]
            yield Text(
                "{number}. {move}: {state}",
                number=number,
                move=puzzle.describe(before, after),
                state=puzzle.format_state(after),
            )


def stopped_verdict(ruled_out: int) -> Text:
    if ruled_out == 1:
        return Text("Stopped at the search budget: needs more than 1 move")
    return Text("Stopped at the search budget: needs more than {n} moves", n=ruled_out)
