"""A position as a tiny board; and the rules, told on a few squares."""

from collections.abc import Iterable
from functools import partial
from itertools import product

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from ...core.checkers.board import SIDE, Position, Square, squares_of
from ...core.checkers.moves import PieceMove
from ...core.checkers.puzzle import Puzzle
from ...core.text import Text
from ..services.theme import LIGHT, PRINT
from ..views import drawing
from ..views.drawing import PaintStyle, around, draw_disc, pen, rounded
from ..views.kind import Rule
from .pieces import paint_piece, paint_ring

_FEWEST_SQUARES = 4

Cell = tuple[int, int]
"""A column and a row of a rule's picture, which has three by two."""


def paint_thumbnail(
    painter: QPainter, box: QRectF, puzzle: Puzzle, state: Position, style: PaintStyle
) -> None:
    colours, side = style.colours, min(box.width(), box.height())
    board, unit = around(box.center(), side, side), side / SIDE
    rounded(painter, board, 2, colours.light_square, pen(colours.dark_square))
    for square in squares_of(puzzle.goal):
        corner = board.topLeft() + QPointF(square % SIDE, square // SIDE) * unit
        painter.fillRect(
            QRectF(corner.x(), corner.y(), unit, unit), drawing.faded(colours.ring, 0.35)
        )
    for square in squares_of(state):
        at = board.topLeft() + QPointF(square % SIDE + 0.5, square // SIDE + 0.5) * unit
        draw_disc(painter, at, unit * 0.5, colours.piece)


def part_in_use(puzzle: Puzzle, states: Iterable[Position]) -> QRect:
    """Return a square part of the board that holds these states, the start and the goal."""
    used = puzzle.start | puzzle.goal
    for state in states:
        used |= state
    part = QRect()
    for square in squares_of(used):
        part = part.united(QRect(square % SIDE, square // SIDE, 1, 1))
    side = max(_FEWEST_SQUARES, part.width(), part.height())
    return QRect(min(part.left(), SIDE - side), min(part.top(), SIDE - side), side, side)


def paint_board(
    painter: QPainter,
    box: QRectF,
    state: Position,
    move: PieceMove | None,
    part: QRect,
    style: PaintStyle,
) -> None:
    """Paint a part of the board, with a line for the move that led to this state."""
    colours = style.colours
    unit = box.width() / part.width()

    def centre(square: Square) -> QPointF:
        column = square % SIDE - part.left()
        row = square // SIDE - part.top()
        return box.topLeft() + QPointF(column + 0.5, row + 0.5) * unit

    painter.fillRect(box, colours.light_square)
    for column, row in product(range(part.width()), repeat=2):
        if (part.left() + column + part.top() + row) % 2:
            dark = QRectF(box.left() + column * unit, box.top() + row * unit, unit, unit)
            painter.fillRect(dark, colours.dark_square)
    for square in squares_of(state):
        draw_disc(painter, centre(square), 0.4 * unit, colours.piece)
    if move:
        # The squares are light in every theme.
        painter.setPen(pen(LIGHT.text, max(1.2, unit / 10)))
        painter.drawLine(centre(move.source), centre(move.target))
        draw_disc(painter, centre(move.source), max(1.6, unit / 7), LIGHT.text)


def rule_cards(puzzle: Puzzle) -> list[Rule]:
    return [
        Rule(
            Text("A piece steps up, down, left or right to an empty square…"),
            partial(_paint_rule, [(0, 1)], (1, 1)),
        ),
        Rule(
            Text("…or jumps over exactly one piece. Nothing is captured."),
            partial(_paint_rule, [(0, 1), (1, 1)], (2, 1)),
        ),
        Rule(Text("It never moves diagonally."), partial(_paint_rule, [(0, 1)], (1, 0))),
        Rule(
            Text("Rings mark the goal. Put any piece in each, within the move limit."),
            partial(_paint_rule, [(1, 1)], None),
        ),
    ]


def _paint_rule(
    pieces: list[Cell], target: Cell | None, painter: QPainter, box: QRectF, style: PaintStyle
) -> None:
    colours, unit = style.colours, int(min(box.width() / 3, box.height() / 2))
    corner = around(box.center(), 3 * unit, 2 * unit).topLeft().toPoint().toPointF()

    ink = colours._replace(bad=colours.text) if colours is PRINT else LIGHT

    def centre(cell: Cell) -> QPointF:
        return corner + QPointF(cell[0] + 0.5, cell[1] + 0.5) * unit

    for cell in product(range(3), range(2)):
        fill = colours.dark_square if sum(cell) % 2 else colours.light_square
        painter.fillRect(around(centre((cell[0], cell[1])), unit, unit), fill)
    for piece in pieces:
        paint_piece(painter, centre(piece), unit, colours.piece)
    if target is None:
        for ring in (*pieces, (2, 0)):
            paint_ring(painter, centre(ring), unit, colours)
        return
    start, end = centre(pieces[0]), centre(target)
    if target[1] != pieces[0][1]:
        painter.setPen(pen(ink.bad, unit / 9))
        for way in (QPointF(1, 1), QPointF(1, -1)):
            painter.drawLine(end - way * unit / 4.5, end + way * unit / 4.5)
        return
    is_jump = len(pieces) > 1
    start += QPointF(0.15, -0.35) * unit if is_jump else QPointF(0.42 * unit, 0)
    end += QPointF(0.15 * unit, 0)
    via = (start + end) / 2 - QPointF(0, 1.3 * unit * is_jump)
    drawing.draw_arrow(painter, drawing.curve(start, via, end), ink.good, unit / 11)
