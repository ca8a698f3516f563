"""A board as a widget: pieces are placed on it, and a solution plays on it."""

from PySide6.QtCore import QSize, QSizeF, Signal
from PySide6.QtGui import QMouseEvent

from ...core.checkers.board import SIDE, Position, Square, coordinates, square_at, squares_of
from ...core.checkers.puzzle import position_name, square_name
from ...core.text import Text, verbatim
from ..views.drawing import PaintStyle
from ..views.stage import Mode, Stage
from .scene import BoardScene


class Board(Stage):
    proposed = Signal(object)
    """A new position, while editing."""
    interrupted = Signal()

    def __init__(self, name: Text, is_goal: bool) -> None:
        super().__init__(name)
        self.position: Position = 0
        self._is_goal = is_goal
        self._rings: Position = 0

    def sizeHint(self) -> QSize:
        return QSize(280, 280)

    def show_position(self, position: Position, rings: Position = 0) -> None:
        self.position, self._rings = position, rings
        self.update_description()
        self.invalidate()

    def set_mode(self, mode: Mode) -> None:
        super().set_mode(mode)
        if mode is Mode.TRYING:
            self.cursor_place = squares_of(self.position)[0]
        self.invalidate()

    def lay_out(self, size: QSizeF, style: PaintStyle) -> BoardScene:
        return BoardScene(
            0 if self.mode is Mode.EDITING else self._rings, size, style, self._is_goal
        )

    def resting_state(self) -> Position:
        return self.position

    def describe(self, state: Position) -> Text:
        if not state:
            return Text("No pieces.")
        return Text("Pieces on {squares}.", squares=position_name(state))

    def name_of(self, place: Square) -> Text:
        return verbatim(square_name(place))

    def neighbour(self, place: Square, down: int, right: int) -> Square:
        row, column = coordinates(place)
        return square_at(max(1, min(row + down, SIDE)), max(1, min(column + right, SIDE)))

    def why_illegal(self, source: Square | None, target: Square) -> Text:
        if source is not None:
            return Text("A piece steps to an empty neighbour, or jumps exactly one piece.")
        if self.frame and self.frame.after >> target & 1:
            return Text("That piece cannot move.")
        return Text("Pick a piece first, then one of its marked squares.")

    def takes_input(self) -> bool:
        return self.mode is Mode.EDITING or (self.mode is Mode.TRYING and not self._is_goal)

    def can_pick(self, place: Square) -> bool:
        if self.mode is Mode.EDITING:
            return bool(self.position >> place & 1)
        return super().can_pick(place)

    def click_place(self, place: Square) -> None:
        if self.mode is Mode.EDITING:
            self.proposed.emit(self.position ^ 1 << place)
        else:
            super().click_place(place)

    def make_move(self, source: Square | None, target: Square) -> None:
        if self.mode is not Mode.EDITING or source is None:
            super().make_move(source, target)
            return
        self.select(None)
        if self.can_pick(target):
            self.error_message.emit(
                Text("{square} already has a piece.", square=square_name(target))
            )
        else:
            self.proposed.emit(self.position ^ 1 << source | 1 << target)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.mode is Mode.WATCHING:
            self.interrupted.emit()
            self.setFocus()
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
