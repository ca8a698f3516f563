"""A read-only table that makes each cell only when it is on screen."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtCore import QPersistentModelIndex as Persistent
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPainterPath, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...core.text import Text
from ..services.language import set_translated, tr
from ..services.theme import current_colours
from .controls import ENTER, set_style

Cell = Callable[[int, int], str]

_DISPLAY = int(Qt.ItemDataRole.DisplayRole)
_SURE_TO_FIT = 14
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

    def data(self, index: QModelIndex | Persistent, role: int = _DISPLAY) -> str | None:
        if role == Qt.ItemDataRole.ToolTipRole:
            text = self._cell(index.row(), index.column())
            return text if len(text) > _SURE_TO_FIT else None
        return self._cell(index.row(), index.column()) if role == _DISPLAY else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY
    ) -> str | None:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal:
            return tr(self._headings[section])
        return None


class _RowDelegate(QStyledItemDelegate):
    """Draws the chosen row as one rounded band, and a picture in the column that has one."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._table = table

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | Persistent
    ) -> None:
        table, colours, column = self._table, current_colours(), index.column()
        box, em = QRectF(option.rect), table.font().pixelSize()
        is_chosen = table.selectionModel().isSelected(index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_chosen:
            band = QPainterPath()
            band.addRoundedRect(
                0, box.top() + 1, table.viewport().width(), box.height() - 2, em / 2, em / 2
            )
            painter.setClipRect(option.rect)
            painter.fillPath(band, colours.accent_soft)
        box.adjust(em / 2, 0, -em / 3, 0)
        if table.picture and column == table.picture[0]:
            table.picture[1](painter, box.adjusted(0, em / 3, 0, -em / 3), index.row())
        else:
            is_main = column == table.main_column
            ink = colours.muted if column < table.main_column else colours.text
            painter.setPen(colours.accent if is_chosen and is_main else ink)
            painter.setFont(table.font())
            text = table.fontMetrics().elidedText(
                index.data(), Qt.TextElideMode.ElideMiddle, math.ceil(box.width())
            )
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
        painter.restore()


class Table(QTableView):
    chosen = Signal(int)
    """A row, by click or Enter; also by the arrow keys, if `choose_on_arrows`."""

    def __init__(
        self,
        name: Text,
        headings: Sequence[Text],
        cell: Cell,
        main_column: int,
        choose_on_arrows: bool = True,
    ) -> None:
        """The main column takes the width that the others leave."""
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._cell, self._choose_on_arrows, self.main_column = cell, choose_on_arrows, main_column
        self.own_keys: tuple[int, ...] = ()
        self.picture: tuple[int, Callable[[QPainter, QRectF, int], None]] | None = None
        """A column, and what paints a row's picture in it."""
        self.setItemDelegate(_RowDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._model = _Model(self, headings, cell)
        self.setModel(self._model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(main_column, QHeaderView.ResizeMode.Stretch)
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
        em, header = self.font().pixelSize(), self.horizontalHeader()
        self.verticalHeader().setDefaultSectionSize(round(em * 2.4))
        widths = []
        for column in range(self._model.columnCount()):
            texts = (metrics.horizontalAdvance(self._cell(row, column)) + em for row in sample)
            heading = 0 if header.isHidden() else header.sectionSizeHint(column)
            is_picture = self.picture and column == self.picture[0]
            widths.append(round(3.6 * em) if is_picture else max(heading, *texts, 0))
            if column != self.main_column:
                self.setColumnWidth(column, widths[-1])
        if self.picture:  # It gives way to the numbers after it, unless they would still not fit.
            excess = sum(widths) - self.viewport().width()
            numbers_fit = excess <= widths[self.picture[0]]
            self.setColumnHidden(self.picture[0], excess > 0 and numbers_fit)
            self.setColumnHidden(len(widths) - 1, not numbers_fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()
        self.scrollTo(self.currentIndex())

    def focusInEvent(self, event: QFocusEvent) -> None:
        set_style(self, "keyboard", event.reason() != Qt.FocusReason.MouseFocusReason)
        super().focusInEvent(event)

    def _on_click(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.FontChange):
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
