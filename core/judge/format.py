"""What a puzzle supplies if it is also a problem on an online judge."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from ..progress import Watch, unwatched
from ..puzzle import AnyPuzzle
from ..text import Text

STOPPED = "?"
"""Stands for the answer to a case whose search ran past the budget."""


class JudgeFormat(ABC):
    """A case is `width` small numbers, so that millions of cases fit in one array."""

    kind: ClassVar[str]
    name: ClassVar[Text]
    """For the middle of a sentence."""
    width: ClassVar[int]
    typecode: ClassVar[str]
    """Of that array."""
    line_lengths: ClassVar[tuple[int, ...]]
    """How many numbers a line of input may have, the usual count first."""
    last_line: ClassVar[str | None] = None
    """What ends the judge's input, if not the end of the file."""
    input_styles: ClassVar[tuple[str, ...]] = ("hdu",)

    @abstractmethod
    def read_line(self, numbers: list[int]) -> list[int]:
        """The part of a case that one line holds, or InputError."""

    def check_header(self, line: str) -> None:  # noqa: B027
        """Raises InputError if this title names the columns in an order that changes answers."""

    @abstractmethod
    def lines(self, case: Sequence[int]) -> list[str]:
        """A case as the judge writes it."""

    @abstractmethod
    def puzzle(self, case: Sequence[int]) -> AnyPuzzle:
        """Raises InputError for a case that can be answered but is too large to play."""

    @abstractmethod
    def case_of(self, puzzle: Any) -> list[int]:
        """The reverse of `puzzle`."""

    @abstractmethod
    def answers(self, values: memoryview, watch: Watch) -> Iterator[str]:
        """What an accepted solution prints for these cases, a line for each."""

    @abstractmethod
    def generate(self, moves: int, random: Random, watch: Watch = unwatched) -> AnyPuzzle:
        """A case within the judge's rules whose shortest solution has this length."""


class Case(NamedTuple):
    """One of the cases on which a user's program is checked."""

    family: Text
    lines: tuple[str, ...]
    expected: str
    complexity: int
    """Lower is easier to follow by hand: the bottle's size, or the true number of moves."""
    moves: int | None = None
    """The true number of moves, where the answer does not give it."""
