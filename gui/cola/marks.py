"""What hand play adds to the vessels: the cursor, the choice made, hints and labels."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ...core.cola.pour import DRAIN, TAP
from ...core.text import Text
from ..services.language import tr
from ..views import drawing
from ..views.drawing import DASHED, PaintStyle, faded, pen, rounded
from ..views.scene import Marks, Option
from .layout import VesselLayout


def paint_columns(painter: QPainter, layout: VesselLayout, style: PaintStyle, marks: Marks) -> None:
    accent, radius = style.colours.accent, layout.em * 0.7
    for place, column in layout.columns.items():
        top = max(2, layout.top(place) - (2 if place == DRAIN else 0.6) * layout.em)
        box = QRectF(column.left() + 4, top, column.width() - 8, layout.size.height() - top - 3)
        if place in (marks.selected, marks.hovered):
            rounded(painter, box, radius, faded(accent, 0.16 if place == marks.selected else 0.06))
        if (marks.selected, place) in marks.options:
            rounded(painter, box, radius, None, pen(accent, 1.2, DASHED))
        if place == marks.cursor:
            rounded(painter, box, radius, None, pen(style.colours.text, 2))


def paint_coaching(
    painter: QPainter, layout: VesselLayout, style: PaintStyle, marks: Marks
) -> None:
    colours = style.colours
    if move := marks.hint or marks.trace:
        _paint_arrow(painter, layout, move[0], _mouth(layout, move[1]), colours.warm)
    if marks.selected is not None and marks.dragged_to is not None:
        _paint_arrow(painter, layout, marks.selected, marks.dragged_to, colours.accent)
    for (source, target), option in marks.labelled().items():
        colour = colours.good if option.best else colours.muted
        lines = [tr(_moves_left(option))]
        place = target
        if marks.inspected is None:  # the label stands on the source, so it must name the move
            place = source
            name = Text("Drain") if target == DRAIN else layout.puzzle.names[target]
            lines.insert(0, tr("into {name}", name=name))
        room = layout.columns[place].width() - 4
        widest = max(style.width_of(f"{line}  ", layout.em, True) for line in lines)
        pixels = layout.em * min(1.1, room / widest)
        at = QPointF(layout.x(place), layout.floor - 1.6 * layout.em)
        style.draw_badge(painter, at, lines[-1], colour, pixels, option.best)
        if len(lines) > 1:
            style.draw_badge(
                painter, at - QPointF(0, 1.6 * pixels), lines[0], colour, pixels, False
            )


def _moves_left(option: Option) -> Text:
    if option.left == math.inf:
        return Text("no way")
    if option.left == 1:
        return Text("1 move left")
    return Text("{n} moves left", n=option.label)


def _mouth(layout: VesselLayout, place: int) -> QPointF:
    y = layout.top(place) + (3 if place == TAP else -0.3) * layout.em
    return QPointF(layout.x(place), max(y, 2 * layout.em))


def _paint_arrow(
    painter: QPainter, layout: VesselLayout, source: int, end: QPointF, colour: QColor
) -> None:
    start = _mouth(layout, source)
    peak = max(-layout.em, min(start.y(), end.y()) - 3 * layout.em)
    route = drawing.curve(start, QPointF(start.x() * 0.35 + end.x() * 0.65, peak), end)
    drawing.draw_arrow(painter, route, colour, layout.em / 4)
