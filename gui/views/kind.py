"""All that the window needs to know about one kind of puzzle."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QAction, QPainter

from ...core.puzzle import AnyPuzzle
from ...core.result import Result
from ...core.text import Text
from .draft import Draft
from .drawing import PaintStyle
from .picture import Picture
from .scene import SceneMaker


class Rule(NamedTuple):
    text: Text
    paint: Callable[[QPainter, QRectF, PaintStyle], None]


class Kind(NamedTuple):
    title: Text
    """On its tab."""
    example: AnyPuzzle
    """What a new user sees."""
    draft: type[Draft]
    """How it is typed."""
    editor: Callable[[Any, QAction], Any]
    """Makes its Editor."""
    scene: SceneMaker[Any]
    """Its picture, for the Search view and for exports."""
    thumbnail: Callable[[QPainter, QRectF, Any, Any, PaintStyle], None]
    """Paints a state of a puzzle, a line or two of text high."""
    search_picture: Callable[[Any, Result[Any], QSizeF, PaintStyle], Picture]
    """Draws the layers of a puzzle's result."""
    rules: tuple[Text, ...]
    """Paragraphs for Help."""
    rule_cards: Callable[[Any], list[Rule]]
    """The rules of one puzzle in three or four lines, each with a small picture."""
    question: Text
    """Stands in the verdict's place until there is one."""
    prompt: Text
    """Under the question: what to do next."""
    how_to_play: Text
    """Shown while trying."""
    seconds_per_move: float
    """At normal speed."""
    export_size: QSize
    """Of one step in a GIF."""
    has_short_states: bool = False
    """Whether the move list has room to show each state."""

    @property
    def name(self) -> str:
        return self.example.kind
