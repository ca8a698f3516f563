"""The two boards of a checkers puzzle, each with a text field that mirrors it."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ...core import checkers
from ...core.checkers.board import Position
from ...core.limits import JUDGE_PIECES, MOST_MOVE_LIMIT, MOST_PIECES
from ...core.text import InputError, Text
from ..services import theme
from ..services.language import set_translated
from ..views.editor import Editor
from ..views.stage import Mode
from ..widgets.controls import STRETCH, Button, Label, LineEdit, SpinBox, column, row
from .board import Board
from .draft import SIDE_TITLES, CheckersDraft, as_typed


class Side(QWidget):
    """One board with its title, count, field and complaint."""

    edited = Signal(str)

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

    def show_draft(self, draft: CheckersDraft, rings: Position) -> None:
        self._pieces, position = draft.pieces, draft.position(self.name)
        self.field.show_text(getattr(draft, self.name))
        self.board.show_position(position, rings)
        self.count.set_text(
            Text("{placed} of {pieces} placed", placed=position.bit_count(), pieces=draft.pieces)
        )
        self._show_problem(problem := draft.problem(self.name))
        self.field.set_error(problem)

    def _show_problem(self, problem: Text | None) -> None:
        self.problem.set_text(problem and Text("⚠ {problem}", problem=problem))

    def _on_typing(self) -> None:
        self.edited.emit(self.name)

    def _on_illegal_move(self, why: Text) -> None:
        if self.board.mode is Mode.EDITING:
            self._show_problem(why)

    def _on_proposal(self, position: Position) -> None:
        if position.bit_count() > max(self._pieces, self.board.position.bit_count()):
            self._show_problem(
                Text("All {n} are placed. Drag a piece, or click one to remove it.", n=self._pieces)
            )
        else:
            self.field.setText(as_typed(position))
            self.edited.emit("")


class CheckersEditor(Editor):
    def __init__(self) -> None:
        super().__init__()
        self.start, self.goal = (Side(*named) for named in SIDE_TITLES.items())
        self.stage = self.start.board
        self.area = QWidget()
        layout = row(self.start, self.goal, on=self.area)
        layout.setSpacing(16)
        for index, side in enumerate((self.start, self.goal)):
            layout.setStretch(index, 1)
            side.edited.connect(self._on_edit)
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

    def draft(self) -> CheckersDraft:
        texts = self.start.field.text(), self.goal.field.text()
        return CheckersDraft(*texts, self.pieces.value(), self.limit.value())

    def show_draft(
        self, draft: CheckersDraft, puzzle: checkers.Puzzle | None, problem: InputError | None
    ) -> None:
        self.start.show_draft(draft, puzzle.goal if puzzle else 0)
        self.goal.show_draft(draft, 0)
        for spinner, value in ((self.pieces, draft.pieces), (self.limit, draft.limit)):
            if spinner.value() != value:
                with QSignalBlocker(spinner):
                    spinner.setValue(value)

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

    def _on_edit(self, field: str) -> None:
        self.edited.emit(self.draft(), field)

    def _on_spin(self) -> None:
        self._on_edit("limit" if self.sender() is self.limit else "pieces")

    def _swap(self) -> None:
        draft = self.draft()
        self.edited.emit(draft._replace(start=draft.goal, goal=draft.start), "")

    def _clear(self) -> None:
        self.edited.emit(self.draft()._replace(start="", goal=""), "")
