"""Move Order: a list in which the moves can be dragged, or moved by buttons."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from ...core.problem import Problem
from ...core.text import InputError, Text
from ..services.language import set_translated, tr
from ..widgets.controls import Button, Label
from ..widgets.layouts import STRETCH, column, row

_ENGLISH_NAME = Qt.ItemDataRole.UserRole
_TEXTBOOK_ORDERS = "fill, empty, pour", "pour"
"""The second is for a puzzle that has no tap."""


class OrderDialog(QDialog):
    def __init__(
        self, parent: QWidget, problem: Problem[Hashable], use: Callable[[str], None]
    ) -> None:
        """`use` is given the chosen order, written as `--order` takes it."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        set_translated(self, windowTitle=Text("Move Order"))
        self._problem = problem
        self._use = use
        self.moves = set_translated(QListWidget(), accessibleName=Text("Moves, in the order tried"))
        self.moves.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        done = Button(Text("Use this order"), self.accept)
        done.setDefault(True)
        buttons = column(
            Button(Text("Move up"), partial(self._move, -1)),
            Button(Text("Move down"), partial(self._move, 1)),
            STRETCH,
            Button(Text("Textbook order"), self._show_textbook_order),
            Button(Text("Default order"), partial(self._show_order, "")),
        )
        column(
            Label(Text("A search tries the moves from the top down. Drag to reorder."), wrap=True),
            row(self.moves, buttons),
            row(STRETCH, done, Button(Text("Cancel"), self.reject)),
            on=self,
        )
        self.accepted.connect(self._apply)
        self._show(self._problem.ordered_moves)

    def _show(self, moves: list[Text]) -> None:
        self.moves.clear()
        for move in moves:
            QListWidgetItem(tr(move), self.moves).setData(_ENGLISH_NAME, str(move))
        self.moves.setCurrentRow(0)

    def _show_order(self, order: str) -> None:
        self._show(self._problem.in_order(order).ordered_moves)

    def _show_textbook_order(self) -> None:
        try:
            self._show_order(_TEXTBOOK_ORDERS[0])
        except InputError:
            self._show_order(_TEXTBOOK_ORDERS[1])

    def _move(self, direction: int) -> None:
        place = self.moves.currentRow()
        if place >= 0 and 0 <= place + direction < self.moves.count():
            self.moves.insertItem(place + direction, self.moves.takeItem(place))
            self.moves.setCurrentRow(place + direction)

    def _apply(self) -> None:
        items = map(self.moves.item, range(self.moves.count()))
        self._use(", ".join(item.data(_ENGLISH_NAME) for item in items))
