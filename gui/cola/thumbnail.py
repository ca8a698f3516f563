"""A state as a row of bars, small enough for a list; and the rules, told with such bars."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...core.cola.goal import Amounts
from ...core.cola.puzzle import Puzzle
from ...core.text import Text
from ..views import drawing
from ..views.drawing import PaintStyle, faded, pen, rounded
from ..views.kind import Rule


def paint_thumbnail(
    painter: QPainter, box: QRectF, puzzle: Puzzle, state: Amounts, style: PaintStyle
) -> None:
    _paint_bars(painter, box, puzzle.capacities, state, puzzle.is_classic, style)


def _paint_bars(
    painter: QPainter,
    box: QRectF,
    capacities: Amounts,
    state: Amounts,
    is_cola: bool,
    style: PaintStyle,
) -> None:
    colours = style.colours
    fill = colours.water
    if is_cola:
        fill = colours.cola.lighter(200 if colours.paper.lightness() < 128 else 115)
    pitch = min(box.width() / len(state), box.height() * 0.62)
    left = box.center().x() - pitch * len(state) / 2 + pitch * 0.11
    for vessel, (amount, capacity) in enumerate(zip(state, capacities, strict=True)):
        height = box.height() * max(0.22, capacity / max(capacities))
        glass = QRectF(left + vessel * pitch, box.bottom() - height, pitch * 0.78, height)
        rounded(
            painter, glass, 1.5, faded(colours.glass, 0.6), pen(faded(colours.glass_edge, 0.7), 0.8)
        )
        if amount:
            glass.setTop(glass.bottom() - max(1.5, height * amount / capacity))
            rounded(painter, glass, 1.5, fill)


def rule_cards(puzzle: Puzzle) -> list[Rule]:
    def change(capacities: Amounts, before: Amounts, after: Amounts) -> partial[None]:
        return partial(_paint_change, capacities, before, after, puzzle.is_classic)

    rules = [
        Rule(Text("A pour runs until its source is empty…"), change((5, 5), (2, 1), (0, 3))),
        Rule(
            Text("…or its target is full. Nothing has marks, so you cannot stop halfway."),
            change((5, 3), (5, 0), (2, 3)),
        ),
    ]
    if puzzle.tap:
        text = Text("The tap fills a vessel, and the drain empties one. Each is a move.")
        return [*rules, Rule(text, change((5, 3), (0, 3), (5, 3)))]
    if puzzle.is_classic:
        text = Text("Share the cola equally between two vessels, in the fewest pours.")
        return [*rules, Rule(text, change((8, 5), (8, 0), (4, 4)))]
    text = Text("Reach the goal in the fewest pours. Nothing is spilt or added.")
    return [*rules, Rule(text, change((8, 5), (8, 0), (3, 5)))]


def _paint_change(
    capacities: Amounts,
    before: Amounts,
    after: Amounts,
    is_cola: bool,
    painter: QPainter,
    box: QRectF,
    style: PaintStyle,
) -> None:
    width, middle = box.width() * 0.38, box.center()
    top, height = middle.y() - box.height() * 0.33, box.height() * 0.66
    for state, left in ((before, box.left()), (after, box.right() - width)):
        _paint_bars(painter, QRectF(left, top, width, height), capacities, state, is_cola, style)
    reach = QPointF(box.width() * 0.09, 0)
    drawing.draw_arrow(
        painter, drawing.curve(middle - reach, middle, middle + reach), style.colours.muted, 1.5
    )
