"""The puzzles, in the order of their tabs."""

from typing import NamedTuple

from ..core.text import Text
from .checkers.editor import CheckersEditor
from .cola.editor import ColaEditor
from .editor import Editor


class Kind(NamedTuple):
    title: Text
    editor: type[Editor]


KINDS = {
    "cola": Kind(Text("Cola"), ColaEditor),
    "checkers": Kind(Text("Checkers"), CheckersEditor),
}
