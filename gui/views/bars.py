"""Layer sizes as bars, a row for each move."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ...core.text import Text
from ..services.language import tr
from .drawing import LEFT, NO_PEN, RIGHT, PaintStyle, faded, pen
from .picture import Picture


class Bar(NamedTuple):
    row: int
    size: int
    depth: str
    step: int
    """When it appears in a replay."""
    colour: QColor
    tip: Text
    from_right: bool = False
    is_faint: bool = False


class BarChart(Picture):
    def __init__(self, bars: list[Bar], area: QRectF, style: PaintStyle) -> None:
        self._bars, self._style = bars, style
        self._rows = max(bar.row for bar in bars) + 1
        self._pitch = min(area.height() / self._rows, 4 * style.em)
        self._pixels = min(max(0.9 * style.em, self._pitch * 0.34), self._pitch * 0.78)
        self._gutter = max(style.width_of(bar.depth, self._pixels) for bar in bars) + 10
        faces = any(bar.from_right for bar in bars)
        self._area = area.adjusted(self._gutter, 0, -self._gutter if faces else 0, 0)
        rows = ([bar for bar in bars if bar.row == row] for row in range(self._rows))
        self._scale = max(1, self._area.width()) / max(sum(bar.size for bar in row) for row in rows)

    def _number_width(self, bar: Bar) -> float:
        return self._style.width_of(f"{bar.size:,}", self._pixels) + 8

    def band(self, row: float) -> QRectF:
        return QRectF(
            self._area.left(), self._area.top() + row * self._pitch, self._area.width(), self._pitch
        )

    def _box(self, bar: Bar) -> QRectF:
        gap = self._pitch * 0.07
        box = self.band(bar.row).adjusted(0, gap, 0, -gap)
        length = max(2, bar.size * self._scale)
        if bar.from_right:
            box.setLeft(box.right() - length)
        else:
            box.setWidth(length)
        return box

    def paint_layers(self, painter: QPainter, grown: int) -> None:
        style = self._style
        heading = QRectF(
            self._area.left() - self._gutter + 4,
            self._area.top() - 1.4 * style.em,
            self._area.width(),
            1.3 * style.em,
        )
        style.draw_text(
            painter, heading, tr("Depth, and layer size"), style.colours.muted, align=LEFT
        )
        for bar in self._bars:
            if bar.step <= grown:
                painter.setPen(NO_PEN)
                painter.setBrush(faded(bar.colour, 0.4) if bar.is_faint else bar.colour)
                painter.drawRoundedRect(self._box(bar), 4, 4)
        for bar in self._bars:
            if bar.step <= grown and self._pixels >= 7:
                self._label(painter, bar)

    def _label(self, painter: QPainter, bar: Bar) -> None:
        style, box, text = self._style, self._box(bar), f"{bar.size:,}"
        width = self._number_width(bar)
        outward, inward = (LEFT, RIGHT) if bar.from_right else (RIGHT, LEFT)

        def beside(edge: float, leftward: bool, room: float) -> QRectF:
            return QRectF(edge - room if leftward else edge + 4, box.top(), room - 4, box.height())

        axis = box.right() if bar.from_right else box.left()
        depth = beside(axis, not bar.from_right, self._gutter)
        style.draw_text(painter, depth, bar.depth, style.colours.muted, self._pixels, align=outward)
        if width <= box.width():
            colour = style.colours.text if bar.is_faint else style.colours.paper
            room = beside(axis, bar.from_right, width)
        else:
            colour = style.colours.text
            room = beside(box.left() if bar.from_right else box.right(), bar.from_right, width)
        style.draw_text(painter, room, text, colour, self._pixels, align=inward)

    def tip(self, point: QPointF, grown: int) -> Text | None:
        level = [b for b in self._bars if b.step <= grown and self.band(b.row).contains(point)]

        def remoteness(bar: Bar) -> float:
            box = self._box(bar)
            return max(box.left() - point.x(), point.x() - box.right(), 0)

        return min(level, key=remoteness).tip if level else None


def paint_key(
    painter: QPainter, style: PaintStyle, line: QRectF, text: Text, colour: QColor
) -> None:
    """One line of a legend."""
    side = 0.8 * style.em
    painter.setPen(pen(colour))
    painter.setBrush(colour)
    painter.drawRoundedRect(QRectF(line.left(), line.center().y() - side / 2, side, side), 2, 2)
    style.draw_text(
        painter, line.adjusted(1.5 * side, 0, 0, 0), tr(text), style.colours.text, align=LEFT
    )
