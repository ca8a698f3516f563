"""Text, badges and arrows for the painted views, on any paint device."""

import math
from functools import cache

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPainterPath, QPen

from ..services.theme import Colours

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine

_SMOOTH = QEasingCurve(QEasingCurve.Type.InOutSine)


def eased(progress: float, start: float = 0, end: float = 1) -> float:
    """From 0 to 1 smoothly, while `progress` runs from `start` to `end`."""
    return _SMOOTH.valueForProgress((progress - start) / (end - start))


def pen(colour: QColor, width: float = 1, style: Qt.PenStyle = SOLID) -> QPen:
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def disc(
    painter: QPainter, centre: QPointF, radius: float, fill: QColor | None, edge: QPen | None = None
) -> None:
    painter.setPen(NO_PEN if edge is None else edge)
    painter.setBrush(NO_BRUSH if fill is None else fill)
    painter.drawEllipse(centre, radius, radius)


def curve(start: QPointF, via: QPointF, end: QPointF) -> QPainterPath:
    path = QPainterPath(start)
    path.quadTo(via, end)
    return path


def arrow(painter: QPainter, path: QPainterPath, colour: QColor, width: float) -> None:
    tip, angle = path.currentPosition(), math.radians(-path.angleAtPercent(1))
    barbs = [
        tip - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * width * 3.2
        for turn in (-0.5, 0.5)
    ]
    painter.strokePath(path, pen(colour, width))
    painter.setPen(pen(colour, width))
    painter.setBrush(colour)
    painter.drawPolygon([tip, *barbs])


class PaintStyle:
    """The colours and type of one picture. `em` is the height of ordinary text, in pixels."""

    def __init__(self, colours: Colours, font: QFont, em: float | None = None) -> None:
        self.colours = colours
        self.em = em or QFontInfo(font).pixelSize()

        @cache
        def sized(pixels: int, bold: bool) -> tuple[QFont, QFontMetricsF]:
            made = QFont(font)
            made.setPixelSize(max(1, pixels))
            made.setBold(bold)
            return made, QFontMetricsF(made)

        self._sized = sized

    def width_of(self, text: str, pixels: float, bold: bool = False) -> float:
        return self._sized(round(pixels), bold)[1].horizontalAdvance(text)

    def draw_text(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        colour: QColor,
        pixels: float | None = None,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        """One line, made smaller if that is what it takes to fit the box."""
        size = round(pixels or self.em)
        while size > 5 and self.width_of(text, size, bold) > box.width():
            size -= 1
        painter.setFont(self._sized(size, bold)[0])
        painter.setPen(colour)
        painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)

    def badge(
        self,
        painter: QPainter,
        centre: QPointF,
        text: str,
        colour: QColor,
        pixels: float,
        solid: bool,
    ) -> None:
        height = pixels * 1.45
        box = around(centre, max(height, self.width_of(text, pixels, True) + pixels * 0.6), height)
        painter.setPen(pen(colour, 1.2))
        painter.setBrush(colour if solid else self.colours.paper)
        painter.drawRoundedRect(box, height / 2, height / 2)
        self.draw_text(painter, box, text, self.colours.paper if solid else colour, pixels, True)
