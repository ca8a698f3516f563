"""All that the window needs to know about one kind of puzzle."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QSize, QSizeF

from ...core.puzzle import Puzzle, Result
from ...core.search import Watch
from ...core.text import Text
from .draft import Draft
from .drawing import PaintStyle
from .picture import Picture
from .scene import Scene


@dataclass(frozen=True)
class Kind:
    title: Text
    """On its tab."""
    example: Puzzle[Any]
    """What a new user sees."""
    draft: type[Draft]
    """How it is typed."""
    editor: Callable[[], Any]
    """Makes its Editor."""
    scene: Callable[[Any, QSizeF, PaintStyle], Scene]
    """Lays a puzzle out, for exports."""
    search_picture: Callable[[Any, Any, QSizeF, PaintStyle], Picture]
    """Draws a result's layers, beside those of `one_way_search` once that has run."""
    rules: tuple[Text, ...]
    """Paragraphs for Help."""
    prompt: Text
    """Stands in the verdict's place until there is one."""
    how_to_play: Text
    """Shown while trying."""
    seconds_per_move: float
    """At normal speed."""
    export_size: QSize
    """Of one step in a GIF."""
    state_heading: Text | None = None
    """The move list shows each state under this heading, if states are short enough."""
    explains_in_place: bool = False
    """Whether the editor shows a draft's problem itself."""
    one_way_search: Callable[[Any, Watch], Result[Any]] | None = None
    """For comparison, where the real search is two-way."""

    @property
    def name(self) -> str:
        return self.example.kind
