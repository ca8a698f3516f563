"""A read-only table that makes each cell only when it is on screen."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtCore import QPersistentModelIndex as Persistent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from ...core.text import Text
from ..services.language import set_translated, tr
from .controls import ENTER

Cell = Callable[[int, int], str]

_DISPLAY = int(Qt.ItemDataRole.DisplayRole)
_ROOT = QModelIndex()


class _Model(QAbstractTableModel):
    def __init__(self, parent: QObject, headings: Sequence[Text], cell: Cell) -> None:
        super().__init__(parent)
        self.rows = 0
        self._headings, self._cell = headings, cell

    def rowCount(self, parent: QModelIndex | Persistent = _ROOT) -> int:
        return 0 if parent.isValid() else self.rows

    def columnCount(self, parent: QModelIndex | Persistent = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: QModelIndex | Persistent, role: int = _DISPLAY) -> Any:
        return self._cell(index.row(), index.column()) if role == _DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal:
            return tr(self._headings[section])
        return None


class Table(QTableView):
    chosen = Signal(int)
    """A row, by click or Enter; also by the arrow keys, if `choose_on_arrows`."""

    def __init__(
        self, name: Text, headings: Sequence[Text], cell: Cell, choose_on_arrows: bool = True
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._cell, self._choose_on_arrows = cell, choose_on_arrows
        self.own_keys: tuple[int, ...] = () if choose_on_arrows else (Qt.Key.Key_Space,)
        self._model = _Model(self, headings, cell)
        self.setModel(self._model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.55))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setStretchLastSection(True)
        header.setMinimumSectionSize(16)
        self.clicked.connect(self._on_click)
        set_translated(self, accessibleName=name)

    def reset_rows(self, rows: int) -> None:
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self.fit_columns()

    def mark(self, row: int) -> None:
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(
            self._model.index(row, 0), flags.ClearAndSelect | flags.Rows
        )

    def fit_columns(self) -> None:
        """From the rows at both ends, since there may be a million between."""
        rows, metrics = self._model.rows, self.fontMetrics()
        sample = {*range(min(rows, 12)), *range(max(0, rows - 12), rows)}
        for column in range(self._model.columnCount()):
            widths = (metrics.horizontalAdvance(self._cell(row, column)) + 12 for row in sample)
            heading = self.horizontalHeader().sectionSizeHint(column)
            self.setColumnWidth(column, max(heading, *widths, 0))

    def _on_click(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LanguageChange:
            self.fit_columns()
        return super().event(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt would make the text of every row to look for the letter typed."""

    def handles_key(self, key: int) -> bool:
        if key in ENTER:
            return self.currentIndex().isValid()
        return key in self.own_keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.mark(0 if event.key() == Qt.Key.Key_Home else self._model.rows - 1)
        elif self.handles_key(event.key()) and row >= 0:
            self.chosen.emit(row)
        else:
            super().keyPressEvent(event)
        if self._choose_on_arrows and self.currentIndex().row() != row:
            self.chosen.emit(self.currentIndex().row())
