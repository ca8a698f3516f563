"""The puzzles, in the order of their tabs."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ..core import checkers, cola
from ..core.text import Text

if TYPE_CHECKING:
    from .views.editor import Editor


class Kind(NamedTuple):
    title: Text
    load: Callable[[], "type[Editor]"]
    """Imports the puzzle's editor, so that a tab costs nothing until it is shown."""

    @property
    def editor(self) -> "type[Editor]":
        return self.load()


def _cola() -> "type[Editor]":
    from .cola.editor import ColaEditor

    return ColaEditor


def _checkers() -> "type[Editor]":
    from .checkers.editor import CheckersEditor

    return CheckersEditor


KINDS = {"cola": Kind(Text("Cola"), _cola), "checkers": Kind(Text("Checkers"), _checkers)}
PUZZLE_TYPES = cola.Puzzle, checkers.Puzzle
