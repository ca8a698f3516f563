"""The outline that shows when the tree or the table has the keyboard focus."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ..services.theme import current_colours
from ..views.drawing import draw_rounded, pen

_THICKNESS = 2
_CORNER_RADIUS = 6


def paint_focus_ring(painter: QPainter, width: int, height: int) -> None:
    """Paint the outline just inside an area of this size at the widget's top left corner."""
    inset = _THICKNESS / 2
    box = QRectF(0, 0, width, height).adjusted(inset, inset, -inset, -inset)
    draw_rounded(painter, box, _CORNER_RADIUS, None, pen(current_colours().accent, _THICKNESS))
