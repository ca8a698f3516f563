"""Text, badges and arrows for the painted views, on any paint device."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from ..services.theme import Colours

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
SOLID, DASHED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine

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


@contextmanager
def placed_at(painter: QPainter, box: QRectF) -> Iterator[None]:
    """What is painted meanwhile has its origin at the box's corner."""
    painter.save()
    painter.translate(box.topLeft())
    yield
    painter.restore()


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def draw_disc(
    painter: QPainter, centre: QPointF, radius: float, fill: QColor | None, edge: QPen | None = None
) -> None:
    painter.setPen(NO_PEN if edge is None else edge)
    painter.setBrush(NO_BRUSH if fill is None else fill)
    painter.drawEllipse(centre, radius, radius)


def curve(start: QPointF, via: QPointF, end: QPointF) -> QPainterPath:
    path = QPainterPath(start)
    path.quadTo(via, end)
    return path


def polygon(points: Iterable[tuple[float, float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def rounded(
    painter: QPainter, box: QRectF, radius: float, fill: QColor | None, edge: QPen | None = None
) -> None:
    painter.setPen(NO_PEN if edge is None else edge)
    painter.setBrush(NO_BRUSH if fill is None else fill)
    painter.drawRoundedRect(box, radius, radius)


def draw_arrow_head(
    painter: QPainter, tip: QPointF, degrees: float, colour: QColor, length: float
) -> None:
    angle = math.radians(-degrees)
    barbs = (
        tip - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * length
        for turn in (-0.45, 0.45)
    )
    painter.setPen(NO_PEN)
    painter.setBrush(colour)
    painter.drawPolygon([tip, *barbs])


def draw_arrow(painter: QPainter, path: QPainterPath, colour: QColor, width: float) -> None:
    """Its point is exactly the end of the path."""
    head, length = max(7, width * 3.6), path.length()
    if length > head:
        neck = path.percentAtLength(length - 0.7 * head)
        painter.setPen(pen(colour, width))
        painter.drawPolyline([path.pointAtPercent(neck * n / 20) for n in range(21)])
        direction = QLineF(path.pointAtPercent(neck), path.currentPosition()).angle()
        draw_arrow_head(painter, path.currentPosition(), direction, colour, head)


class PaintStyle:
    """The colours and type of one picture. `em` is the height of ordinary text, in pixels."""

    def __init__(self, colours: Colours, font: QFont, em: float | None = None) -> None:
        self.colours = colours
        self.em = em or font.pixelSize()

        @cache
        def sized(pixels: int, bold: bool) -> tuple[QFont, QFontMetricsF]:
            made = QFont(font)
            made.setPixelSize(max(1, pixels))
            made.setBold(bold)
            return made, QFontMetricsF(made)

        self._sized = sized

        @lru_cache(2000)
        def width_of(text: str, pixels: float, bold: bool = False) -> float:
            return sized(round(pixels), bold)[1].horizontalAdvance(text)

        self.width_of = width_of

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

    def draw_paragraph(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        colour: QColor,
        pixels: float | None = None,
        bold: bool = False,
    ) -> float:
        """Wrapped at the box's width. Gives the height that it took."""
        painter.setFont(self._sized(round(pixels or self.em), bold)[0])
        painter.setPen(colour)
        flags = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
        painter.drawText(box, flags, text)
        return painter.boundingRect(box, flags, text).height()

    def draw_badge(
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
        rounded(painter, box, height / 2, colour if solid else self.colours.paper, pen(colour, 1.2))
        self.draw_text(painter, box, text, self.colours.paper if solid else colour, pixels, True)
