"""The two boards of a checkers puzzle, each with a text field that mirrors it."""

import contextlib
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, QSizeF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ...core import checkers
from ...core.checkers import board
from ...core.checkers.board import Position
from ...core.limits import JUDGE_PIECES, MOST_MOVE_LIMIT, MOST_PIECES
from ...core.numbers import words
from ...core.text import InputError, Text
from ..services import theme
from ..services.language import set_translated
from ..views.drawing import PaintStyle
from ..views.editor import Editor
from ..views.picture import Picture
from ..views.stage import Mode
from ..widgets.controls import STRETCH, Button, Label, LineEdit, SpinBox, column, row
from .board import Board
from .scene import BoardScene


class Draft(NamedTuple):
    start: str
    goal: str
    pieces: int
    limit: int


class Side(QWidget):
    """One board with its title, count, field and complaint."""

    edited = Signal(object)

    def __init__(self, name: str, title: Text) -> None:
        super().__init__()
        self.name, self._title, self._pieces = name, title, JUDGE_PIECES
        self.board = Board(Text("{title} board", title=title), is_goal=name == "goal")
        self.field = LineEdit(Text("{title}, as row and column pairs", title=title))
        set_translated(self.field, placeholderText=Text("row column  row column …"))
        self.count = Label(role=theme.MUTED)
        self.problem = Label(role=theme.BAD, wrap=True)
        self.problem.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.title = Label(title).bold()
        heading = row(self.title, STRETCH, self.count)
        column(heading, self.board, self.field, self.problem, STRETCH, on=self).setStretch(1, 1000)
        font = self.field.font()
        font.setWordSpacing(2)
        self.field.setFont(font)
        self.field.textEdited.connect(self._on_typing)
        self.board.proposed.connect(self._on_proposal)
        self.board.error_message.connect(self._on_illegal_move)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A board no taller than it is wide stays close to its title and its field."""
        self.board.setMaximumHeight(self.width())

    def read(self, pieces: int) -> Position:
        self._pieces = pieces
        text = self.field.text()
        position = _readable_part(text)
        placed = position.bit_count()
        self.board.show_position(position)
        self.count.set_text(Text("{placed} of {pieces} placed", placed=placed, pieces=pieces))
        try:
            board.read_position(text, self.name)
            if placed != pieces:
                raise InputError(_count_problem(placed, pieces))
        except InputError as error:
            self._show_problem(error.cause)
            self.field.set_error(error.cause)
            raise InputError(
                Text("{name}: {cause}", name=self._title, cause=error.cause), self.name
            ) from None
        self._show_problem(None)
        self.field.set_error(None)
        return position

    def _show_problem(self, problem: Text | None) -> None:
        self.problem.set_text(problem and Text("⚠ {problem}", problem=problem))

    def _on_typing(self) -> None:
        self.edited.emit(self.field)

    def _on_illegal_move(self, why: Text) -> None:
        if self.board.mode is Mode.EDITING:
            self._show_problem(why)

    def _on_proposal(self, position: Position) -> None:
        if position.bit_count() > max(self._pieces, self.board.position.bit_count()):
            self._show_problem(
                Text("All {n} are placed. Drag a piece, or click one to remove it.", n=self._pieces)
            )
        else:
            self.field.setText(_spaced(position))
            self.edited.emit(None)


def _count_problem(placed: int, pieces: int) -> Text:
    if placed > pieces:
        return Text(
            "Too many pieces: remove {n}, or allow more under More rules.", n=placed - pieces
        )
    if placed == pieces - 1:
        return Text("1 piece is missing. Click a square to place it.")
    return Text("{n} pieces are missing. Click squares to place them.", n=pieces - placed)


def _readable_part(text: str) -> Position:
    """The pieces of a half-typed or mistyped field that do make sense."""
    typed, position = words(text), 0
    for pair in zip(typed[::2], typed[1::2], strict=False):
        with contextlib.suppress(InputError):
            position |= board.read_position(" ".join(pair))
    return position


def _spaced(position: Position) -> str:
    return "  ".join(f"{row} {column}" for row, column in board.pairs_of(position))


class CheckersEditor(Editor):
    example = checkers.Puzzle.parse("4 4 4 5 5 4 6 5", "2 4 3 3 3 6 4 6")
    prompt = Text("Click to place or remove a piece, drag to move it, then press Solve.")
    how_to_play = Text("Click or drag a piece to a marked square. Keys: arrows and Space.")
    seconds_per_move = 0.8
    export_size = QSize(420, 420)
    explains_in_place = True

    def __init__(self) -> None:
        super().__init__()
        self.start, self.goal = Side("start", Text("Start")), Side("goal", Text("Goal"))
        self.stage = self.start.board
        self.area = QWidget()
        layout = row(self.start, self.goal, on=self.area)
        layout.setSpacing(16)
        for index, side in enumerate((self.start, self.goal)):
            layout.setStretch(index, 1)
            side.edited.connect(self.edited)
            side.board.interrupted.connect(self.interrupted)

        self.limit = SpinBox(Text("Move limit"), 0, MOST_MOVE_LIMIT)
        self.swap = Button(Text("Swap"), self._swap)
        self.clear = Button(Text("Clear"), self._clear)
        self.inputs = QWidget()
        row(Label(Text("Move limit")), self.limit, self.swap, self.clear, on=self.inputs)
        self.pieces = SpinBox(Text("Pieces"), 1, MOST_PIECES)
        self.more_rules = QWidget()
        remark = Label(Text("The judges use four. Six far apart can take a minute."), theme.MUTED)
        row(Label(Text("Pieces")), self.pieces, remark, STRETCH, on=self.more_rules)
        for spinner in (self.limit, self.pieces):
            spinner.valueChanged.connect(self._on_spin)

    @staticmethod
    def scene(puzzle: checkers.Puzzle, size: QSizeF, style: PaintStyle) -> BoardScene:
        return BoardScene(puzzle.goal, size, style)

    @staticmethod
    def search_picture(
        result: checkers.Result, one_way: checkers.Result | None, size: QSizeF, style: PaintStyle
    ) -> Picture:
        from .meeting import MeetingChart

        return MeetingChart(result, one_way, size, style)

    @staticmethod
    def one_way_search(result: Any) -> Any:
        return partial(result.puzzle.solve, one_way=True)

    def draft(self) -> Draft:
        texts = self.start.field.text(), self.goal.field.text()
        return Draft(*texts, self.pieces.value(), self.limit.value())

    def draft_of(self, puzzle: checkers.Puzzle) -> Draft:
        return Draft(_spaced(puzzle.start), _spaced(puzzle.goal), puzzle.pieces, puzzle.limit)

    def show_draft(self, draft: Draft) -> None:
        self.start.field.show_text(draft.start)
        self.goal.field.show_text(draft.goal)
        for spinner, value in ((self.pieces, draft.pieces), (self.limit, draft.limit)):
            if spinner.value() != value:
                with QSignalBlocker(spinner):
                    spinner.setValue(value)

    def read(self) -> checkers.Puzzle:
        positions, errors = [], []
        for side in (self.start, self.goal):
            try:
                positions.append(side.read(self.pieces.value()))
            except InputError as error:
                errors.append(error)
        if errors:
            raise errors[0]
        start, goal = positions
        self.start.board.show_position(start, rings=goal)
        return checkers.Puzzle(start, goal, self.limit.value())

    def has_more_rules(self) -> bool:
        return self.pieces.value() != JUDGE_PIECES

    def focus(self, field: str = "") -> None:
        side = self.goal if field == "goal" else self.start
        (side.field if field else side.board).setFocus()

    def set_mode(self, mode: Mode) -> None:
        for side in (self.start, self.goal):
            side.board.set_mode(mode)
            for part in (side.title, side.field, side.problem, side.count):
                part.setVisible(mode is not Mode.TRYING)
        self.goal.setVisible(mode is not Mode.TRYING)

    def _on_spin(self) -> None:
        self.edited.emit(self.sender())

    def _swap(self) -> None:
        draft = self.draft()
        self.change(draft._replace(start=draft.goal, goal=draft.start))

    def _clear(self) -> None:
        self.change(self.draft()._replace(start="", goal=""))
