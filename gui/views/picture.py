"""What the Search panel draws."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ...core.text import Text


class Picture(ABC):
    """A search's own record, laid out for one size."""

    steps: int
    """How many layers were grown."""
    caption: list[Text]
    draws_path = False
    """Whether the trail belongs in a still picture, or only points at the present move."""

    @abstractmethod
    def paint_layers(self, painter: QPainter, grown: int) -> None:
        """The search as it stood after growing so many layers. The trail must show through."""

    @abstractmethod
    def paint_trail(self, painter: QPainter, states: Sequence[Any], position: float) -> None:
        """The moves played so far."""

    @abstractmethod
    def tip(self, point: QPointF, grown: int) -> Text | None:
        """What the thing under the mouse is."""
