"""A board with its pieces, one of them perhaps in the air."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from ...core.checkers.board import SIDE, Position, Square, coordinates, square_at, squares_of
from ...core.checkers.moves import PieceMove
from ...core.checkers.puzzle import Puzzle
from ..services.player import Frame
from ..services.theme import LIGHT, WHITE
from ..views import drawing
from ..views.drawing import PaintStyle, around, draw_disc, eased, faded, pen, rounded
from ..views.scene import Marks, Scene
from .pieces import paint_piece, paint_ring

_LANDS = 0.85
_NUMBERED_FROM = 140
"""The side, in pixels, from which a board has room for row and column numbers."""
_INK = LIGHT
"""The squares are pale in both themes, so marks on them take the light theme's colours."""


def puzzle_scene(puzzle: Puzzle, size: QSizeF, style: PaintStyle) -> "BoardScene":
    return BoardScene(puzzle.goal, size, style)


class BoardScene(Scene[Position]):
    def __init__(
        self,
        rings: Position,
        size: QSizeF,
        style: PaintStyle,
        is_goal: bool = False,
        is_numbered: bool = True,
    ) -> None:
        """A goal board draws its own position as rings."""
        self._rings, self._style, self._is_goal = rings, style, is_goal
        side = min(size.width(), size.height()) - 2
        self._margin = margin = (
            max(1.3 * style.em, side / 26) if is_numbered and side >= _NUMBERED_FROM else 0
        )
        self._unit = unit = max(1, int((side - margin) / SIDE))
        left, top = ((room - unit * SIDE + margin) // 2 for room in (size.width(), size.height()))
        self._board = QRectF(left, top, unit * SIDE, unit * SIDE)

    def centre_of(self, place: Square) -> QPointF:
        row, column = coordinates(place)
        return self._board.topLeft() + QPointF(column - 0.5, row - 0.5) * self._unit

    def place_at(self, point: QPointF) -> Square | None:
        offset = (point - self._board.topLeft()) / self._unit
        row, column = math.floor(offset.y()) + 1, math.floor(offset.x()) + 1
        return square_at(row, column) if 1 <= row <= SIDE and 1 <= column <= SIDE else None

    def _cell(self, square: Square, scale: float = 1) -> QRectF:
        return around(self.centre_of(square), self._unit * scale, self._unit * scale)

    def paint_backdrop(self, painter: QPainter) -> None:
        colours, unit, margin = self._style.colours, self._unit, self._margin
        painter.fillRect(self._board, colours.light_square)
        for square in range(SIDE * SIDE):
            if sum(coordinates(square)) % 2:
                painter.fillRect(self._cell(square), colours.dark_square)
        rounded(
            painter,
            self._board.adjusted(-0.5, -0.5, 0.5, 0.5),
            2,
            None,
            pen(colours.dark_square.darker(112)),
        )
        for n in range(1, SIDE + 1) if margin else ():
            above = self._cell(square_at(1, n)).translated(0, -(unit + margin * 1.1) / 2)
            beside = self._cell(square_at(n, 1)).translated(-(unit + margin * 1.1) / 2, 0)
            for box in (above, beside):
                self._style.draw_text(painter, box, str(n), colours.muted, margin * 0.68)
        for square in squares_of(self._rings):
            paint_ring(painter, self.centre_of(square), unit, colours)

    def paint(self, painter: QPainter, frame: Frame[Position], marks: Marks) -> None:
        _, after, progress, action = frame
        colours, unit = self._style.colours, self._unit
        move = action if isinstance(action, PieceMove) else None
        done = progress == 1 and after == self._rings
        for square in move or ():
            painter.fillRect(self._cell(square), faded(_INK.accent, 0.2))
        for marked, opacity in ((marks.hovered, 0.1), (marks.selected, 0.35)):
            if marked is not None:
                painter.fillRect(self._cell(marked), faded(_INK.accent, opacity))
        in_the_air = move.target if move and progress < 1 else None
        in_hand = marks.selected if marks.dragged_to is not None else None
        for square in squares_of(after):
            if square not in (in_the_air, in_hand):
                self._paint_token(painter, self.centre_of(square), done=done)
        if move and progress < 1:
            part = eased(progress, 0, _LANDS)
            height = math.sin(math.pi * part) if move.is_jump else 0
            paint_piece(painter, self._along(move, part, 0.28), unit, colours.piece, height)
        elif move and not marks.options:
            drawing.draw_arrow(
                painter,
                self._route(move, 0, 1 - 0.38 / self._reach(move)),
                _INK.accent,
                unit * 0.05,
            )
        self._paint_marks(painter, marks)

    def _paint_token(
        self, painter: QPainter, at: QPointF, height: float = 0, done: bool = False
    ) -> None:
        colours, unit = self._style.colours, self._unit
        if self._is_goal:
            draw_disc(painter, at, unit * 0.42, faded(colours.ring, 0.14))
            paint_ring(painter, at, unit, colours)
        else:
            paint_piece(painter, at, unit, _INK.good if done else colours.piece, height)
        if done:
            self._style.draw_text(painter, around(at, unit, unit), "✓", WHITE, unit * 0.34, True)

    @staticmethod
    def _reach(move: PieceMove) -> int:
        return 2 if move.is_jump else 1

    def _along(self, move: PieceMove, part: float, height: float = 0.56) -> QPointF:
        """A jump arcs upward, or to the left where it is vertical, but never off the board."""
        start, end = map(self.centre_of, move)
        row, column = coordinates(move.source)
        is_level = abs(move.target - move.source) < SIDE
        bulge = (
            QPointF(0, -1 if row > 1 else 1) if is_level else QPointF(-1 if column > 1 else 1, 0)
        )
        arc = height * move.is_jump * self._unit * 4 * part * (1 - part)
        return start + (end - start) * part + bulge * arc

    def _route(self, move: PieceMove, start: float, end: float) -> QPainterPath:
        first, last = self._along(move, start), self._along(move, end)
        via = self._along(move, (start + end) / 2) * 2 - (first + last) / 2
        return drawing.curve(first, via, last)

    def _paint_marks(self, painter: QPainter, marks: Marks) -> None:
        unit, labelled = self._unit, marks.labelled()
        if marks.cursor is not None:
            rounded(painter, self._cell(marks.cursor, 0.94), 3, None, pen(_INK.text, 2))
        if marks.hint:
            hint = PieceMove(*marks.hint)
            painter.fillRect(self._cell(hint.target), faded(_INK.good, 0.25))
            drawing.draw_arrow(
                painter, self._route(hint, 0.3 / self._reach(hint), 1), _INK.good, unit * 0.075
            )
        for source, target in marks.options:
            if source == marks.selected and not labelled:
                draw_disc(painter, self.centre_of(target), unit * 0.14, faded(_INK.accent, 0.75))
        for (source, target), option in labelled.items():
            at = self.centre_of(source if marks.inspected is None else target)
            draw_disc(
                painter,
                at,
                unit * 0.25,
                _INK.good if option.best else WHITE,
                pen(WHITE if option.best else _INK.muted, 1.2),
            )
            ink = WHITE if option.best else _INK.text
            self._style.draw_text(
                painter, around(at, unit * 0.44, unit), option.label, ink, unit * 0.3, True
            )
        if marks.dragged_to is not None:
            self._paint_token(painter, marks.dragged_to, 0.7)
