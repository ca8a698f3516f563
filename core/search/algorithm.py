"""What the table of algorithms says about each search."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import NamedTuple

from ..problem import Feature, Problem, State, Step
from ..result import Guarantee
from ..text import Text
from .textbook import Observer


class Act(Enum):
    """One kind of thing that a search does."""

    BEGIN = auto()
    TAKE = auto()
    ADD = auto()
    SKIP = auto()
    CUT_OFF = auto()
    """A depth limit keeps a state from being expanded."""
    BACKTRACK = auto()
    """A recursive call has tried all its moves, and returns."""
    FIND_GOAL = auto()
    TRACE_BACK = auto()
    """The path is followed back by one parent."""
    RUN_DRY = auto()
    END_RECORDING = auto()
    """The search would go on, but no more of it is recorded."""


class Line(NamedTuple):
    """A line of pseudocode, and the act during which it is lit."""

    indent: int
    text: Text
    lit_by: Act | None = None


class FrontierWords(NamedTuple):
    """How to speak of a frontier. The sentences may use {state}, {depth}, {g}, {h} and {f}."""

    title: Text
    name: Text
    """The form for the middle of a sentence."""
    order: Text
    """Says which end is shown first."""
    take: Text
    add: Text
    why_later: Text
    """Says why a waiting state is not the next to be taken."""


class Algorithm(NamedTuple):
    id: str
    """Its name for `--search`."""
    family: Text
    """The menu lists families, and offers their variants beside it."""
    run: Callable[[Problem[Hashable], Observer], list[Step[Hashable]] | None]
    pseudocode: tuple[Line, ...]
    frontier: FrontierWords
    repeat_rule: Text
    """Says which states are not added."""
    skip: Text
    """Says why a repeat is not added. Its gaps are filled from the earlier visit."""
    conclusion: Text
    """Says what is known about the path that it finds."""
    guarantee: Guarantee = Guarantee.NOTHING
    needs: Feature = Feature.NONE
    scores: str = ""
    """Which of g, h and f it orders its frontier by, as letters."""
    is_layered: bool = False
    """Whether it takes every state of one depth before any deeper one."""
    is_recursive: bool = False
    """Whether its frontier is the stack of calls, so that a state is taken as soon as added."""
    deepens: bool = False
    """Whether it begins again and again, with a depth limit that grows by 1."""
    tie_rule: Text | None = None
    variant: Text | None = None
    goal_test: Text = Text("A state is tested for the goal when it is taken.")

    @property
    def name(self) -> Text:
        if self.variant is None:
            return self.family
        return Text("{family} ({variant})", family=self.family, variant=self.variant)

    def can_run_on(self, problem: Problem[State]) -> bool:
        return self.needs in problem.features

    def guarantee_on(self, problem: Problem[State]) -> Guarantee:
        """Where every step costs 1, the least cost is the fewest moves."""
        if self.guarantee is Guarantee.NOTHING or Feature.COSTS in problem.features:
            return self.guarantee
        return Guarantee.FEWEST_MOVES
