"""All that the window needs to know about one kind of puzzle."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF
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


class Boards(NamedTuple):
    """How the search tree shows a state as a small board, in place of its label."""

    part_in_use: Callable[[Any, Iterable[Any]], QRect]
    """Returns the columns and rows that it takes to show some states of a puzzle."""
    paint: Callable[[QPainter, QRectF, Any, Any, QRect, PaintStyle], None]
    """Paints that part of a state, with the action that led to it."""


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
    boards: Boards | None = None

    @property
    def name(self) -> str:
        return self.example.kind
