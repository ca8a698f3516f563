"""The start or the goal while it is edited: a board, and a text field that mirrors it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ...core.checkers.board import Position
from ...core.limits import JUDGE_PIECES
from ...core.text import IncompleteInput, Text
from ..services.language import set_translated
from ..widgets.controls import Label, LineEdit, set_style
from ..widgets.layouts import STRETCH, column, row
from .board import EditBoard
from .draft import CheckersDraft, as_typed


class Side(QWidget):
    edited = Signal(str)

    def __init__(self, name: str, title: Text) -> None:
        super().__init__()
        self.name, self._pieces = name, JUDGE_PIECES
        self.board = EditBoard(Text("{title} board", title=title), is_goal=name == "goal")
        self.field = LineEdit(Text("{title}, as row and column pairs", title=title))
        set_translated(self.field, placeholderText=Text("row column  row column …"))
        self.count, self.problem = Label(variant="muted"), Label(wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignTop)
        heading = row(Label(title, "bold"), STRETCH, self.count)
        layout = column(
            STRETCH, heading, self.board, self.field, self.problem, STRETCH, on=self, spacing=4
        )
        layout.setStretchFactor(self.board, 1000)
        self.field.textEdited.connect(self._on_typing)
        self.board.proposed.connect(self._on_proposal)
        self.board.error_message.connect(self._show_remark)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A board no taller than it is wide stays close to its title and its field."""
        self.board.setMaximumHeight(self.width())
        self.problem.setFixedHeight(2 * self.fontMetrics().lineSpacing())

    def show_draft(self, draft: CheckersDraft) -> None:
        self._pieces, position = draft.pieces, draft.position(self.name)
        self.field.show_text(getattr(draft, self.name))
        self.board.show_position(position)
        placed = position.bit_count()
        self.count.set_text(Text("{placed} of {pieces} placed", placed=placed, pieces=draft.pieces))
        problem = draft.problem(self.name)
        is_error = problem is not None and not isinstance(problem, IncompleteInput)
        self._show_remark(problem.cause if problem else None, is_error)
        self.field.set_error(problem.cause if problem and is_error else None)

    def _show_remark(self, text: Text | None, is_error: bool = False) -> None:
        self.problem.set_text(Text("⚠ {problem}", problem=text) if is_error else text)
        set_style(self.problem, "variant", "bad" if is_error else "muted")

    def _on_typing(self) -> None:
        self.edited.emit(self.name)

    def _on_proposal(self, position: Position) -> None:
        if position.bit_count() > max(self._pieces, self.board.state.bit_count()):
            self._show_remark(
                Text("All {n} are placed. Drag a piece, or click one to remove it.", n=self._pieces)
            )
        else:
            self.field.setText(as_typed(position))
            self.edited.emit("")
