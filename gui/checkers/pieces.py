"""Painting a piece and a goal ring, at any size."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from ..services.theme import WHITE, Colours
from ..views.drawing import NO_PEN, draw_disc, faded, pen


def paint_piece(
    painter: QPainter, at: QPointF, unit: float, colour: QColor, height: float = 0
) -> None:
    """`unit` is the side of a square, and `height` how far it is in the air, up to 1."""
    radius = unit * (0.34 + 0.11 * height)
    if unit < 14:
        draw_disc(painter, at, unit * 0.42, colour)
        return
    draw_disc(
        painter, at + QPointF(0.25, 1) * unit * (0.045 + 0.24 * height), radius, QColor(0, 0, 0, 60)
    )
    shading = QRadialGradient(at - QPointF(0.3, 0.4) * radius, 1.5 * radius)
    shading.setColorAt(0, colour.lighter(135))
    shading.setColorAt(1, colour.darker(135))
    painter.setPen(NO_PEN)
    painter.setBrush(shading)
    painter.drawEllipse(at, radius, radius)
    draw_disc(painter, at, radius * 0.66, None, pen(faded(WHITE, 0.35), unit * 0.022))


def paint_ring(painter: QPainter, at: QPointF, unit: float, colours: Colours) -> None:
    draw_disc(painter, at, unit * 0.42, None, pen(colours.ring, max(1.7, unit * 0.06)))
