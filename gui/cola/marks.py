"""What hand play adds to the vessels: the cursor, the choice made, hints and labels."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ...core.cola.puzzle import DRAIN, TAP
from ...core.text import Text
from ..services.language import tr
from ..views import drawing
from ..views.drawing import DASHED, NO_BRUSH, NO_PEN, PaintStyle, faded, pen
from ..views.scene import Marks
from .layout import VesselLayout


def paint_columns(painter: QPainter, layout: VesselLayout, style: PaintStyle, marks: Marks) -> None:
    accent = style.colours.accent
    for place, column in layout.columns.items():
        top = layout.ceiling if place == TAP else layout.top(place) - 0.7 * layout.em
        box = QRectF(column.left() + 5, top, column.width() - 10, layout.size.height() - top - 4)
        picked, open_to_it = place == marks.selected, (marks.selected, place) in marks.options
        if picked or open_to_it:
            painter.setBrush(faded(accent, 0.13) if picked else NO_BRUSH)
            painter.setPen(NO_PEN if picked else pen(accent, 1.2, DASHED))
            painter.drawRoundedRect(box, 8, 8)
        if place == marks.cursor:
            painter.setBrush(NO_BRUSH)
            painter.setPen(pen(style.colours.text, 2))
            painter.drawRoundedRect(box.adjusted(-2, -2, 2, 1), 9, 9)


def paint_coaching(
    painter: QPainter, layout: VesselLayout, style: PaintStyle, names: str, marks: Marks
) -> None:
    colours, em = style.colours, layout.em
    if marks.hint:
        _paint_arrow(painter, layout, marks.hint[0], _above(layout, marks.hint[1]), colours.warm)
    if marks.selected is not None and marks.dragged_to is not None:
        _paint_arrow(painter, layout, marks.selected, marks.dragged_to, colours.accent)
    for source in layout.columns:
        labelled = [
            (target, option)
            for (start, target), option in marks.options.items()
            if start == source and option.label and marks.selected in (None, source)
        ]
        room = (
            layout.floor - layout.top(TAP) if source == TAP else layout.top(source) - layout.ceiling
        )
        pitch = min(1.75 * em, room / (len(labelled) + 1))
        for rank, (target, option) in enumerate(labelled):
            rise = rank + 1 if source == TAP else rank - len(labelled) - 0.1
            name = Text("Drain") if target == DRAIN else names[target]
            text = tr("→ {name}: {label} left", name=name, label=option.label)
            if source == TAP or layout.slot < 8 * em:
                text = tr("→ {name}: {label}", name=name, label=option.label)
            at = QPointF(
                layout.x(source) + (source == TAP) * em / 2, layout.top(source) + rise * pitch
            )
            colour = colours.good if option.best else colours.muted
            style.badge(painter, at, text, colour, pitch / 1.75, solid=option.best)


def _above(layout: VesselLayout, place: int) -> QPointF:
    return QPointF(layout.x(place), layout.top(place) - (0 if place == TAP else 0.6 * layout.em))


def _paint_arrow(
    painter: QPainter, layout: VesselLayout, source: int, end: QPointF, colour: QColor
) -> None:
    start = _above(layout, source)
    if (end - start).manhattanLength() > layout.em:
        peak = max(layout.ceiling, min(start.y(), end.y()) - 3.5 * layout.em)
        via = QPointF(start.x() * 0.3 + end.x() * 0.7, start.y() if source == TAP else peak)
        drawing.arrow(painter, drawing.curve(start, via, end), colour, layout.em / 4.5)
