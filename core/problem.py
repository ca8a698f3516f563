"""A search problem: a start, the successors of a state, and a goal test.

That is all that the searches, the Search view and the quiz need.
"""

import sys
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from enum import Flag, auto
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from .progress import Watch
from .text import InputError, Text, Translate

State = TypeVar("State", bound=Hashable)


class Action(Protocol):
    """What a move does. It is a value that can put itself into words."""

    @property
    def name(self) -> Text:
        """The shortest form, for an edge of the search tree."""

    @property
    def summary(self) -> Text:
        """The form for a list of moves."""

    @property
    def sentence(self) -> Text:
        """The whole move, as a sentence with no full stop."""


class NamedAction(NamedTuple):
    """An action that is nothing more than its name."""

    name: Text

    @property
    def summary(self) -> Text:
        return self.name

    @property
    def sentence(self) -> Text:
        return self.name


class Step(NamedTuple, Generic[State]):
    """One move: its action, the state that it leads to, and what it costs."""

    action: Action
    state: State
    cost: float = 1


@dataclass(frozen=True)
class Path(Generic[State]):
    """`actions[n]` leads from `states[n]` to `states[n + 1]`."""

    states: Sequence[State]
    actions: Sequence[Action] = ()

    @classmethod
    def of_steps(cls, start: State, steps: Sequence[Step[State]]) -> "Path[State]":
        return cls([start, *(step.state for step in steps)], [step.action for step in steps])

    @property
    def length(self) -> int:
        return len(self.actions)


class Feature(Flag):
    """What a problem offers beyond the three essentials. Some searches need one of these."""

    NONE = 0
    COSTS = auto()
    """Its steps need not all cost 1."""
    HEURISTIC = auto()
    """It overrides `heuristic`."""
    REVERSIBLE = auto()
    """Every move can be undone, and it overrides `only_goal`."""


class Problem(ABC, Generic[State]):
    start: State

    @abstractmethod
    def successors(self, state: State) -> Iterable[Step[State]]:
        """Return each legal move from this state, in the order in which a search tries them."""

    @abstractmethod
    def is_goal(self, state: State) -> bool:
        """Return whether this state solves the problem."""

    # Everything below is optional. The first part lets more searches run.

    @property
    def features(self) -> Feature:
        return Feature.NONE

    def heuristic(self, state: State) -> float:
        """Estimate the cost from this state to a goal. A* needs it never to be too high."""
        return 0

    @property
    def only_goal(self) -> State:
        """The state at which a search from the goal begins."""
        raise NotImplementedError

    @property
    def ordered_moves(self) -> list[Text]:
        """The names of its moves in the order in which they are tried, if that can be changed."""
        return []

    def in_order(self, order: str) -> Self:
        """Return the same problem with its moves in the order of these names, or InputError."""
        raise InputError(Text("The order of the moves can be set only in pouring puzzles."))

    def size_of(self, state: State) -> int:
        """Estimate the bytes that it takes to keep this state, for a search's budget."""
        return sys.getsizeof(state)

    def guard(self, watch: Watch) -> AbstractContextManager[Watch]:
        """Return what a search runs inside. A user's own code needs a guard, and ours does not."""
        return nullcontext(watch)

    limit: int | None = None
    """The most moves that count as a success, if the problem has such a rule."""

    # The second part only changes how things are written.

    @property
    def statement(self) -> Text:
        """The problem in one line."""
        return Text("From {start} to a goal.", start=self.label(self.start))

    @property
    def goal_text(self) -> Text | None:
        """The goal in words, unless a picture of the problem shows it whole."""
        return None

    @property
    def order_text(self) -> Text:
        """The order in which the moves are tried, in words."""
        return (
            Text.joined(self.ordered_moves, ", ")
            if self.ordered_moves
            else Text("as successors gives them")
        )

    @property
    def why_impossible(self) -> Text | None:
        """A reason why no goal can be reached, if one is known without searching."""
        return None

    def solved_in(self, moves: int) -> Text:
        """Return the verdict for a shortest solution of this length."""
        return Text("Solved in 1 move") if moves == 1 else Text("Solved in {n} moves", n=moves)

    def label(self, state: State) -> str:
        """Write a state briefly, as for a node of the search tree."""
        return str(state)

    def format_state(self, state: State) -> str:
        """Write a state for a line of a solution."""
        return self.label(state)

    def state_as_json(self, state: State) -> object:
        return self.label(state)

    def move_lines(self, path: Path[State], translate: Translate) -> Iterator[str]:
        """Write a solution with one move on each line."""
        for number, action in enumerate(path.actions, 1):
            state = self.format_state(path.states[number])
            yield move_line(number, action.sentence, state).render(translate)


def move_line(number: object, move: Text, state: str) -> Text:
    return Text("{number}. {move}: {state}", number=number, move=move, state=state)
