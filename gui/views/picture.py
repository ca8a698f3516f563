"""What the Search view draws."""

from abc import ABC, abstractmethod

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ...core.text import Text


class Picture(ABC):
    """A search's own record, laid out for one size."""

    steps: int
    """How many layers were grown."""
    caption: list[Text]
    """Sentences that say what it is, and what it shows."""
    follows_path = False
    """Whether layer n holds the solution's state n, as in a search from one end."""

    @abstractmethod
    def paint_layers(self, painter: QPainter, grown: int) -> None:
        """The search as it stood after growing so many layers."""

    def paint_path(self, painter: QPainter, position: float) -> None:  # noqa: B027
        """The solution up to this many moves, over the layers, if the picture can show it."""

    @abstractmethod
    def tip(self, point: QPointF, grown: int) -> Text | None:
        """What the thing under the mouse is."""
