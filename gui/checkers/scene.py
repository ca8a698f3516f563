"""A board with its pieces, one of them perhaps in the air."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ...core.checkers.board import SIDE, Position, Square, coordinates, square_at, squares_of
from ...core.checkers.puzzle import Move, move_between
from ..services.player import Frame
from ..views import drawing
from ..views.drawing import DOTTED, NO_BRUSH, PaintStyle, around, disc, eased, faded, pen
from ..views.scene import Marks, Option, Scene

_MARGIN = 0.62
"""Room for the row and column numbers, in squares."""
_LANDS = 0.85


class BoardScene(Scene):
    def __init__(
        self, rings: Position, size: QSizeF, style: PaintStyle, is_goal: bool = False
    ) -> None:
        self._rings, self._style = rings, style
        self._colour = style.colours.warm if is_goal else style.colours.accent
        self._unit = unit = max(1, int((min(size.width(), size.height()) - 4) / (SIDE + _MARGIN)))
        extent = unit * (SIDE + _MARGIN)
        left, top = ((side - extent) / 2 + unit * _MARGIN for side in (size.width(), size.height()))
        self._board = QRectF(round(left), round(top), unit * SIDE, unit * SIDE)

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
        colours, unit = self._style.colours, self._unit
        for square in range(SIDE * SIDE):
            is_dark = sum(coordinates(square)) % 2
            painter.fillRect(
                self._cell(square), colours.dark_square if is_dark else colours.light_square
            )
        painter.setPen(pen(colours.line))
        painter.setBrush(NO_BRUSH)
        painter.drawRect(self._board.adjusted(-0.5, -0.5, 0.5, 0.5))
        pixels = min(max(self._style.em, unit * 0.3), unit * 0.52)
        for n in range(1, SIDE + 1) if pixels >= 7 else ():
            above = self._cell(square_at(1, n)).translated(0, -unit * 0.82)
            beside = self._cell(square_at(n, 1)).translated(-unit * 0.82, 0)
            for box in (above, beside):
                self._style.draw_text(painter, box, str(n), colours.muted, pixels)
        for square in squares_of(self._rings):
            disc(painter, self.centre_of(square), unit * 0.42, None, pen(colours.warm, unit * 0.07))

    def paint(self, painter: QPainter, frame: Frame, marks: Marks) -> None:
        before, after, progress = frame
        colours = self._style.colours
        move = move_between(before, after) if before != after else None
        done = progress == 1 and after == self._rings
        if move and not marks.options:
            painter.strokePath(self._route(move), pen(colours.muted, self._unit * 0.05, DOTTED))
            disc(painter, self.centre_of(move.source), self._unit * 0.09, colours.muted)
        for square in marks.hint or ():
            painter.fillRect(self._cell(square), faded(colours.good, 0.35))
        if marks.selected is not None:
            painter.fillRect(self._cell(marks.selected), faded(colours.accent, 0.3))
        in_the_air = move.target if move and progress < 1 else None
        in_hand = marks.selected if marks.dragged_to is not None else None
        for square in squares_of(after):
            if square not in (in_the_air, in_hand):
                self._paint_piece(
                    painter, self.centre_of(square), colours.good if done else self._colour
                )
                if done:
                    self._style.draw_text(
                        painter, self._cell(square), "✓", colours.paper, self._unit * 0.4, True
                    )
        if move and progress < 1:
            part = eased(progress, 0, _LANDS)
            height = math.sin(math.pi * part) if move.is_jump else 0
            self._paint_piece(painter, self._along(move, part), self._colour, height)
        self._paint_marks(painter, marks)

    def _bulge(self, move: Move) -> QPointF:
        """A jump arcs upward, or to the left where it is vertical."""
        if not move.is_jump:
            return QPointF()
        is_level = abs(move.target - move.source) < SIDE
        return (QPointF(0, -0.66) if is_level else QPointF(-0.48, 0)) * self._unit

    def _along(self, move: Move, part: float) -> QPointF:
        start, end = map(self.centre_of, move)
        return start + (end - start) * part + self._bulge(move) * (4 * part * (1 - part))

    def _route(self, move: Move, start: float = 0, end: float = 1) -> QPainterPath:
        first, last = self._along(move, start), self._along(move, end)
        via = self._along(move, (start + end) / 2) * 2 - (first + last) / 2
        return drawing.curve(first, via, last)

    def _paint_piece(
        self, painter: QPainter, at: QPointF, colour: QColor, height: float = 0
    ) -> None:
        radius = self._unit * (0.33 + 0.06 * height)
        drop = QPointF(0.3, 1) * self._unit * (0.04 + 0.14 * height)
        disc(painter, at + drop, radius, QColor(0, 0, 0, 55))
        disc(painter, at, radius, colour, pen(colour.darker(130), self._unit * 0.03))
        disc(
            painter,
            at,
            radius * 0.7,
            None,
            pen(faded(self._style.colours.paper, 0.45), self._unit * 0.03),
        )

    def _paint_marks(self, painter: QPainter, marks: Marks) -> None:
        colours, unit = self._style.colours, self._unit
        if marks.cursor is not None:
            painter.setBrush(NO_BRUSH)
            painter.setPen(pen(colours.text, 2))
            painter.drawRoundedRect(self._cell(marks.cursor, 0.94), 3, 3)
        piece = marks.hint[0] if marks.hint and marks.selected is None else marks.selected
        options = {Move(*ends): o for ends, o in marks.options.items() if piece in (None, ends[0])}
        if marks.hint:
            end = 0.62 if any(option.label for option in options.values()) else 0.82
            drawing.arrow(
                painter, self._route(Move(*marks.hint), 0.15, end), colours.text, unit * 0.07
            )
        places = self._label_places(painter, options) if piece is None else {}
        for move, option in options.items():
            at = places.get(move, self.centre_of(move.target))
            if option.label:
                colour = colours.good if option.best else colours.muted
                pixels = unit * (0.3 if piece is None else 0.38)
                self._style.badge(painter, at, option.label, colour, pixels, solid=option.best)
            elif marks.selected is not None:
                disc(painter, at, unit * 0.14, colours.accent)
        if marks.dragged_to is not None:
            self._paint_piece(painter, marks.dragged_to, self._colour, 0.7)

    def _label_places(self, painter: QPainter, options: dict[Move, Option]) -> dict[Move, QPointF]:
        """Targets may be shared, so a step is labelled on the edge that it crosses."""
        places, landings = {}, list[Square]()
        for move in (move for move, option in options.items() if option.label):
            if move.is_jump:
                painter.strokePath(
                    self._route(move, 0.15), pen(self._style.colours.muted, self._unit * 0.03)
                )
                aside = QPointF(0.28, 0.28) * self._unit * landings.count(move.target)
                places[move] = self._along(move, 1.03) + aside
                landings.append(move.target)
            else:
                places[move] = self._along(move, 0.52)
        return places
