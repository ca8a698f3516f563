"""A puzzle as a picture, on the screen or in an export.

place   a vessel or a square, by number
ends    the two places of a move: from and to
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ..services.player import Frame

Ends = tuple[int, int]


class Option(NamedTuple):
    """A legal move."""

    after: Any
    left: float | None = None
    """The moves that would remain, if labels are on: infinite where there is no way."""
    best: bool = False

    @property
    def label(self) -> str:
        if self.left is None:
            return ""
        return "∞" if self.left == math.inf else str(self.left)


class Marks(NamedTuple):
    options: Mapping[Ends, Option] = {}
    hint: Ends | None = None
    selected: int | None = None
    cursor: int | None = None
    dragged_to: QPointF | None = None


class Scene(ABC):
    """Paints from its arguments alone, so that the screen and the exports share it."""

    @abstractmethod
    def paint_backdrop(self, painter: QPainter) -> None:
        """What is the same in every frame. The stage keeps it as a pixmap."""

    @abstractmethod
    def paint(self, painter: QPainter, frame: Frame, marks: Marks) -> None:
        """One moment of a move, with what hand play adds to it."""

    @abstractmethod
    def place_at(self, point: QPointF) -> int | None:
        """The place under the mouse, if any."""

    @abstractmethod
    def centre_of(self, place: int) -> QPointF:
        """A point that lies in this place."""
