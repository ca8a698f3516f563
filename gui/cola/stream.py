"""Liquid in the air, and the foam where it lands."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ..views.drawing import NO_PEN, draw_disc, polygon
from .motion import ARRIVES, LEAVES
from .vessel import Liquid

_FALL = 0.09
"""The part of the pour that the first drop, and the last, spends in the air."""
_POINTS = 14


def paint_stream(
    painter: QPainter, liquid: Liquid, lip: QPointF, landing: QPointF, width: float, progress: float
) -> None:
    """A parabola that thins as it falls, and swells and dies away with the flow."""
    time = (progress - ARRIVES) / (LEAVES - ARRIVES)
    head, tail = min(1, time / _FALL), max(0, (time - 1) / _FALL)
    if not tail < head:
        return
    flow = 0.25 + 0.75 * math.sin(math.pi * min(1, time)) ** 0.6
    across, down = (landing - lip).x(), max(1, (landing - lip).y())
    left, right = [], []
    for n in range(_POINTS + 1):
        part = tail + (head - tail) * n / _POINTS
        x, y = lip.x() + across * part, lip.y() + down * part**2
        slope = math.atan2(2 * down * part + width, across)
        half = width / 2 * flow * (1 - 0.5 * part) * (0.3 if n == 0 and tail else 1)
        dx, dy = half * math.sin(slope), -half * math.cos(slope)
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    painter.setPen(NO_PEN)
    painter.setBrush(liquid.body.lighter(125) if liquid.is_fizzy else liquid.body)
    painter.drawPolygon(polygon([*left, *reversed(right)]))
    for n in range(-2, 3) if head == 1 else ():
        bob = math.sin(time * 40 + n * 2.1)
        radius = width * flow * (0.42 - 0.07 * abs(n) + 0.06 * bob)
        draw_disc(
            painter,
            landing + QPointF(n * 0.42, -0.12 - 0.1 * bob) * width * flow,
            radius,
            liquid.top,
        )
