"""Painting one vessel: its glass, and the liquid in it."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from ..services.theme import WHITE, Colours, blend
from ..views.drawing import NO_PEN, faded, pen, polygon, rounded
from .glassware import Shape, below, placed, surface
from .motion import Pose

_BUBBLES = 14


class Liquid(NamedTuple):
    body: QColor
    top: QColor
    is_fizzy: bool

    @classmethod
    def of(cls, colours: Colours, is_cola: bool) -> "Liquid":
        if is_cola:
            return cls(colours.cola, colours.foam, True)
        return cls(colours.water, blend(colours.water, WHITE, 0.55), False)


class VesselPainter:
    """All that does not move is built once, which keeps frames short beside a search."""

    def __init__(self, shape: Shape, liquid: Liquid, colours: Colours, em: float) -> None:
        self._shape, self._liquid, self._colours = shape, liquid, colours
        self._line = line = max(1.3, min(em / 8, shape.height / 25))
        self._outline = polygon(shape.outline)
        glass, body, half = colours.glass, liquid.body, shape.width / 2
        sheen = blend(glass, WHITE, 0.8 if glass.lightness() > 128 else 0.13)
        self._glass = _across(half, glass, sheen, blend(glass, sheen, 0.5), glass.darker(104))
        self._body = _across(
            half,
            body.darker(125),
            body.lighter(135 if liquid.is_fizzy else 112),
            body,
            body.darker(160 if liquid.is_fizzy else 118),
        )
        left_wall = [(x, y) for x, y in shape.outline if x < 0 and 0.1 < -y / shape.brim < 0.9]
        self._highlight = polygon((x * 0.76, y) for x, y in left_wall)
        self._highlight_pen = pen(faded(WHITE, 0.3), max(1.5, shape.width / 24))
        self._rim = QRectF(
            -shape.mouth / 2 - line, -shape.height - line, shape.mouth + 2 * line, 3 * line
        )
        random = Random(len(shape.outline))
        self._bubbles = [
            (
                random.uniform(-0.55, 0.7) * half,
                -random.uniform(0.04, 0.95) * shape.brim,
                random.uniform(0.5, 1.2) * line,
            )
            for _ in range(_BUBBLES * liquid.is_fizzy)
        ]
        self.level = lru_cache(64)(lambda area: surface(shape.outline, area))
        """The height of the surface when the vessel stands, as a negative y."""
        self._layers = lru_cache(8)(self._find_layers)

    def _find_layers(
        self, area: float, angle: float
    ) -> tuple[QPolygonF, QPolygonF, list[tuple[QPointF, float]]]:
        """The liquid, its top layer and its bubbles, in the vessel's own frame."""
        origin = 0.0, 0.0
        outline = placed(self._shape.outline, origin, origin, angle)
        bottom = max(y for _, y in outline)
        level = surface(outline, area) if angle else self.level(area)
        level = min(level, bottom - 2.5 * self._line)  # the last drop stays visible
        depth = min((4.5 if self._liquid.is_fizzy else 2) * self._line, (bottom - level) / 4)
        body = below(outline, level)
        top = [(x, -y) for x, y in below([(x, -y) for x, y in body], -level - depth)]
        sin, cos = math.sin(angle), math.cos(angle)
        bubbles = [
            (QPointF(x, y), radius)
            for x, y, radius in self._bubbles
            if x * sin + y * cos > level + 2 * depth and self._shape.height_at(x * 1.3) > -y
        ]
        return (
            polygon(placed(body, origin, origin, -angle)),
            polygon(placed(top, origin, origin, -angle)),
            bubbles,
        )

    def paint(
        self,
        painter: QPainter,
        pose: Pose,
        zoom: float,
        area: float,
        edge: QColor | None = None,
        handle: float = -1,
    ) -> None:
        """`handle` turns it from the left side, -1, to the right, 1."""
        edge_pen = pen(edge or self._colours.glass_edge, self._line * (1.6 if edge else 1))
        painter.save()
        painter.translate(*pose.base)
        painter.scale(zoom, zoom)
        painter.rotate(math.degrees(pose.angle))
        if self._shape.handle:
            path = self._handle(handle)
            thickness = self._shape.handle * 0.3
            painter.strokePath(path, pen(edge_pen.color(), thickness + 2 * self._line))
            painter.strokePath(path, pen(self._colours.glass, thickness))
        painter.setPen(NO_PEN)
        painter.setBrush(self._glass)
        painter.drawPolygon(self._outline)
        if area > 0:
            body, top, bubbles = self._layers(area, pose.angle)
            painter.setBrush(self._body)
            painter.drawPolygon(body)
            painter.setBrush(self._liquid.top)
            painter.drawPolygon(top)
            painter.setBrush(faded(self._liquid.top, 0.45))
            for centre, radius in bubbles:
                painter.drawEllipse(centre, radius, radius)
        painter.setPen(self._highlight_pen)
        painter.drawPolyline(self._highlight)
        painter.setPen(edge_pen)
        painter.drawPolyline(self._outline)
        rounded(
            painter,
            self._rim,
            1.5 * self._line,
            self._colours.glass,
            pen(edge_pen.color(), self._line * 0.8),
        )
        painter.restore()

    def _handle(self, side: float) -> QPainterPath:
        shape = self._shape
        far = side * (shape.width / 2 + shape.handle * 1.15)
        path = QPainterPath(QPointF(side * shape.width * 0.38, -0.82 * shape.height))
        path.cubicTo(
            far,
            -0.92 * shape.height,
            far,
            -0.42 * shape.height,
            side * shape.width * 0.46,
            -0.3 * shape.height,
        )
        return path


def _across(half: float, *colours: QColor) -> QBrush:
    """Shading from the left wall to the right, which makes a flat shape look round."""
    gradient = QLinearGradient(-half, 0, half, 0)
    for stop, colour in zip((0, 0.28, 0.62, 1), colours, strict=True):
        gradient.setColorAt(stop, colour)
    return QBrush(gradient)
