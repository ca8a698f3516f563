"""Boards as widgets: the one that is played on, those that are edited, and small ones."""

from PySide6.QtCore import QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from ...core.checkers.board import (
    SIDE,
    Position,
    Square,
    coordinates,
    position_name,
    square_at,
    square_name,
    squares_of,
)
from ...core.problem import Problem
from ...core.text import Text, verbatim
from ..services.language import set_translated
from ..services.player import Frame
from ..services.theme import current_colours
from ..views.drawing import PaintStyle, pen, rounded
from ..views.scene import Marks
from ..views.stage import Stage
from ..widgets.controls import ActionButton
from .scene import BoardScene, puzzle_scene


class Board(Stage[Position]):
    def __init__(self, name: Text) -> None:
        super().__init__(name, puzzle_scene)

    def show_puzzle(self, puzzle: Problem[Position]) -> None:
        self.cursor_place = squares_of(puzzle.start)[0]
        super().show_puzzle(puzzle)

    @property
    def position(self) -> Position:
        return self.state or 0

    def describe(self, state: Position) -> Text:
        if not state:
            return Text("No pieces.")
        return Text("Pieces on {squares}.", squares=position_name(state))

    def describe_place(self, place: Square) -> Text:
        if self.position >> place & 1:
            return Text("{square} has a piece.", square=square_name(place))
        return Text("{square} is empty.", square=square_name(place))

    def name_of(self, place: Square) -> Text:
        return verbatim(square_name(place))

    def neighbour(self, place: Square, down: int, right: int) -> Square:
        row, column = coordinates(place)
        return square_at(max(1, min(row + down, SIDE)), max(1, min(column + right, SIDE)))


class EditBoard(Board):
    proposed = Signal(object)
    """A new position."""

    def __init__(self, name: Text, is_goal: bool) -> None:
        super().__init__(name)
        self._is_goal = is_goal
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.show_position(0)

    def show_position(self, position: Position) -> None:
        self.show_frame(Frame(position, position))

    def lay_out(self, size: QSizeF, style: PaintStyle) -> BoardScene:
        return BoardScene(0, size, style, self._is_goal)

    def takes_input(self) -> bool:
        return True

    def can_pick(self, place: Square) -> bool:
        return bool(self.position >> place & 1)

    def click_place(self, place: Square) -> None:
        self.proposed.emit(self.position ^ 1 << place)

    def make_move(self, source: Square | None, target: Square) -> None:
        self.select(None)
        if self.can_pick(target):
            self.error_message.emit(
                Text("{square} already has a piece.", square=square_name(target))
            )
        elif source is not None:
            self.proposed.emit(self.position ^ 1 << source | 1 << target)


class SmallBoard(ActionButton):
    """The start or the goal, as a button that leads back to editing."""

    def __init__(self, action: QAction, name: Text, is_goal: bool) -> None:
        super().__init__(action, "picture")
        self._is_goal, self._position = is_goal, 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        set_translated(self, accessibleName=name)

    def show_position(self, position: Position) -> None:
        self._position = position
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.width())

    def minimumSizeHint(self) -> QSize:
        return QSize(66, 66)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        scene = BoardScene(
            0, QSizeF(self.size()), PaintStyle(colours, self.font()), self._is_goal, False
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scene.paint_backdrop(painter)
            scene.paint(painter, Frame(self._position, self._position), Marks())
            if self.hasFocus() or self.underMouse():
                rounded(
                    painter,
                    self.rect().toRectF().adjusted(1, 1, -1, -1),
                    3,
                    None,
                    pen(colours.accent, 2),
                )
