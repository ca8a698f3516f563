"""The start or the goal while it is edited: a board, and a text field that mirrors it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ...core.checkers.board import Position
from ...core.limits import JUDGE_PIECES
from ...core.text import IncompleteInput, Text
from ..services.language import set_translated
from ..widgets.controls import Label, LineEdit
from ..widgets.layouts import STRETCH, column, row
from .board import EditBoard
from .draft import CheckersDraft, as_typed


class Side(QWidget):
    edited = Signal(str)
    rejected = Signal(object)
    """Why a click or a drag changed nothing."""

    def __init__(self, name: str, title: Text) -> None:
        super().__init__()
        self.name, self._pieces = name, JUDGE_PIECES
        self.board = EditBoard(Text("{title} board", title=title), is_goal=name == "goal")
        self.field = LineEdit(Text("{title}, as row and column pairs", title=title))
        self.field.setProperty("variant", "pairs")
        set_translated(self.field, placeholderText=Text("row column  row column …"))
        self.count = Label(variant="muted")
        heading = row(Label(title, "bold"), STRETCH, self.count)
        layout = column(STRETCH, heading, self.board, self.field, STRETCH, on=self, spacing=4)
        layout.setStretchFactor(self.board, 1000)
        self.field.textEdited.connect(self._on_typing)
        self.board.proposed.connect(self._on_proposal)
        self.board.error_message.connect(self.rejected)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The title and the field keep to the edges of the board."""
        side = self.height() - sum(
            part.sizeHint().height() + 4 for part in (self.count, self.field)
        )
        margin = max(0, self.width() - max(side, 15 * self.font().pixelSize())) // 2
        self.setContentsMargins(margin, 0, margin, 0)
        self.board.setMaximumHeight(self.width())

    def show_draft(self, draft: CheckersDraft) -> None:
        self._pieces, position = draft.pieces, draft.position(self.name)
        self.field.show_text(getattr(draft, self.name))
        self.board.show_position(position)
        placed = position.bit_count()
        self.count.set_text(Text("{placed} of {pieces} placed", placed=placed, pieces=draft.pieces))
        problem = draft.problem(self.name)
        is_error = problem is not None and not isinstance(problem, IncompleteInput)
        self.field.set_error(problem.cause if problem and is_error else None)

    def _on_typing(self) -> None:
        self.edited.emit(self.name)

    def _on_proposal(self, position: Position) -> None:
        if position.bit_count() > max(self._pieces, self.board.position.bit_count()):
            self.rejected.emit(
                Text("All {n} are placed. Drag a piece, or click one to remove it.", n=self._pieces)
            )
        else:
            self.field.setText(as_typed(position))
            self.edited.emit("")
