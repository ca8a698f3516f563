"""Two boards while a checkers puzzle is edited, and one large board while it is played."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...core import checkers
from ...core.limits import JUDGE_PIECES, MOST_MOVE_LIMIT, MOST_PIECES
from ...core.text import InputError, Text
from ..views.editor import Editor
from ..views.stage import Mode
from ..widgets.controls import ActionButton, Button, Label, SpinBox
from ..widgets.headline import Headline
from ..widgets.layouts import STRETCH, column, row, set_visible
from .board import Board, SmallBoard
from .draft import SIDE_TITLES, CheckersDraft
from .side import Side


class _PlayArea(QWidget):
    """The board as large as fits, and beside it the headline over the start and the goal."""

    def __init__(self, edit_action: QAction) -> None:
        super().__init__()
        self.board = Board(Text("Board"))
        self.small = {
            side: SmallBoard(
                edit_action, Text("Edit the {title} board", title=title), side == "goal"
            )
            for side, title in SIDE_TITLES.items()
        }
        titled = (
            column(Label(SIDE_TITLES[side], "bold"), board, spacing=3)
            for side, board in self.small.items()
        )
        self._explanation = Label(
            Text("Rings mark the goal, and squares are (row,column). Click a small board to edit."),
            "small",
            wrap=True,
        )
        self.ends, self._beside = QWidget(), QWidget()
        boards = row(*titled)
        for index in range(boards.count()):
            boards.setStretch(index, 1)
        column(boards, self._explanation, on=self.ends, spacing=4)
        self.beside = column(STRETCH, self.ends, on=self._beside)
        self.beside.setContentsMargins(8, 2, 0, 2)
        layout = row(self._beside, self.board, on=self)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1000)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.board.setMaximumWidth(self.height())
        self._explanation.setVisible(self.height() > 29 * self.font().pixelSize())
        self._beside.setMinimumWidth(14 * self.font().pixelSize())
        self.ends.setMaximumWidth(min(384, self.height() * 3 // 5))


class CheckersEditor(Editor):
    def __init__(self, headline: Headline, edit_action: QAction) -> None:
        super().__init__(headline, edit_action)
        self.start, self.goal = (Side(*named) for named in SIDE_TITLES.items())
        self._boards, self.play_area, self.area = QWidget(), _PlayArea(edit_action), QWidget()
        self.stage = self.play_area.board
        sides = row(self.start, self.goal, on=self._boards, spacing=20)
        sides.setContentsMargins(8, 6, 8, 4)
        for index, side in enumerate((self.start, self.goal)):
            sides.setStretch(index, 1)
            side.edited.connect(self._on_edit)
            side.rejected.connect(headline.show_remark)
        self._area = column(self._boards, self.play_area, on=self.area, spacing=0)
        for index in range(2):
            self._area.setStretch(index, 1)

        self.limit = SpinBox(Text("Move limit"), 0, MOST_MOVE_LIMIT)
        self.swap = Button(Text("Swap"), self._swap)
        self.clear = Button(Text("Clear"), self._clear)
        self._edit = ActionButton(edit_action)
        self.inputs = QWidget()
        row(
            Label(Text("Move limit"), "muted"),
            self.limit,
            self.swap,
            self.clear,
            self._edit,
            on=self.inputs,
        )
        self.pieces = SpinBox(Text("Pieces"), 1, MOST_PIECES)
        self.more_rules = QWidget()
        remark = Label(Text("The judges use four. Six far apart can take some seconds."), "muted")
        row(Label(Text("Pieces"), "muted"), self.pieces, remark, STRETCH, on=self.more_rules)
        for spinner in (self.limit, self.pieces):
            spinner.valueChanged.connect(self._on_spin)

    def draft(self) -> CheckersDraft:
        texts = self.start.field.text(), self.goal.field.text()
        return CheckersDraft(*texts, self.pieces.value(), self.limit.value())

    def show_draft(
        self, draft: CheckersDraft, puzzle: checkers.Puzzle | None, error: InputError | None
    ) -> None:
        for side in (self.start, self.goal):
            side.show_draft(draft)
            self.play_area.small[side.name].show_position(draft.position(side.name))
        if puzzle:
            self.stage.show_puzzle(puzzle)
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
        super().set_mode(mode)
        is_editing = mode is Mode.EDITING
        holder = self._area if is_editing else self.play_area.beside
        if holder.indexOf(self.headline) < 0:
            holder.insertWidget(0, self.headline)
            self.headline.setContentsMargins(8 * is_editing, 0, 0, 0)
            self.headline.set_column(not is_editing)
            self.headline.show()
        editing = dict.fromkeys((self._boards, self.swap, self.clear), is_editing)
        set_visible(editing | dict.fromkeys((self.play_area, self._edit), not is_editing))

    def set_presenting(self, on: bool) -> None:
        self.play_area.ends.setHidden(on)

    def _on_edit(self, field: str) -> None:
        self.edited.emit(self.draft(), field)

    def _on_spin(self) -> None:
        self._on_edit("limit" if self.sender() is self.limit else "pieces")

    def _swap(self) -> None:
        draft = self.draft()
        self.edited.emit(draft._replace(start=draft.goal, goal=draft.start), "")

    def _clear(self) -> None:
        self.edited.emit(self.draft()._replace(start="", goal=""), "")
