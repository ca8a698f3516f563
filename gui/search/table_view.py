"""The step table as a widget. It grows with the search, and scrolls to follow it."""

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar

from ...core.teaching.table import StepTable
from ...core.text import Text, verbatim
from ..model.search import Page, SearchModel
from ..services.language import set_translated, translate
from ..services.theme import current_colours
from ..views.canvas import Canvas
from ..views.drawing import PaintStyle, pen, rounded
from .table_picture import TablePicture

_MOST_LINES = 5
_LEAST_ROW_EMS = 2.29


class TableView(Canvas[TablePicture]):
    def __init__(self, model: SearchModel) -> None:
        super().__init__()
        self._model = model
        self.table: StepTable | None = None
        self._shown_moment: int | None = None
        self.scroll_bar = QScrollBar(Qt.Orientation.Vertical, self)
        """Its value is the last step in sight."""
        self.scroll_bar.valueChanged.connect(self._on_scroll)
        self.setMinimumSize(200, 110)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_translated(self, accessibleName=Text("Search table"))
        model.changes.changed.connect(self._refresh)

    def _refresh(self) -> None:
        model = self._model
        if model.page is not Page.TABLE or model.trace is None:
            self.table = None
            return
        if self.table is None or self.table.trace is not model.trace:
            self.table = StepTable(model.trace)
        elif model.moment == self._shown_moment:
            return
        self._shown_moment = model.moment
        present = model.trace.taken(model.moment)
        self.scroll_bar.setRange(min(present, self.table.steps.start), present)
        self.scroll_bar.setValue(present)
        self._describe(self.table, present)
        self._on_scroll()

    def _describe(self, table: StepTable, step: int) -> None:
        cells = table.row(step, self._model.moment) if step in table.steps else []
        said = [
            Text("{name}: {cause}", name=column.heading, cause=verbatim(" ".join(words)))
            for column, cell in zip(table.columns, cells, strict=False)
            if (words := table.words(cell, translate))
        ]
        set_translated(self, accessibleDescription=Text.joined(said, "; "))

    def _on_scroll(self) -> None:
        self.invalidate()
        picture = self.picture
        rows = len(picture.rows) if picture else 0
        self.scroll_bar.setPageStep(max(1, rows))
        all_rows = self.scroll_bar.maximum() - self.scroll_bar.minimum() + 1
        self.scroll_bar.setVisible(0 < rows < all_rows)

    def lay_out(self, size: QSizeF, style: PaintStyle) -> TablePicture | None:
        table = self.table
        if table is None:
            return None
        # The text grows with the widget, so that a class can read it.
        em = round(max(style.em, min(size.width() / 56, size.height() / 30)))
        style = PaintStyle(style.colours, self.font(), em)
        width = size.width() - self.scroll_bar.sizeHint().width()
        stop = self.scroll_bar.value() + 1
        first = max(table.steps.start, stop - int(size.height() / (_LEAST_ROW_EMS * em)))
        most_lines = max(2, min(_MOST_LINES, int(size.height() / (5 * em))))

        def rows_from(first: int) -> TablePicture:
            steps = range(first, stop)
            return TablePicture(table, steps, style, width, self._model.moment, most_lines)

        picture = rows_from(first)
        excess = picture.size.height() - size.height()
        for row in picture.rows if excess > 0 else ():
            if row.top - picture.heading.height >= excess or row is picture.rows[-1]:
                return rows_from(row.step)
        return picture

    def paint_backdrop(self, painter: QPainter, picture: TablePicture) -> None:
        picture.paint(painter)

    def paint_moving(self, painter: QPainter, picture: TablePicture) -> None:
        if self.hasFocus():
            box = self.rect().toRectF().adjusted(1, 1, -1, -1)
            rounded(painter, box, 6, None, pen(current_colours().accent, 2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.scroll_bar.sizeHint().width()
        self.scroll_bar.setGeometry(self.width() - width, 0, width, self.height())
        self._on_scroll()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.scroll_bar.isVisible():
            self.scroll_bar.wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            direction = 1 if event.key() == Qt.Key.Key_Down else -1
            self.scroll_bar.setValue(self.scroll_bar.value() + direction)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on a row shows its state and the path to it."""
        trace = self._model.trace
        for row in self.picture.rows if self.picture else ():
            if trace and row.step > 0 and 0 <= event.position().y() - row.top < row.height:
                self._model.select(trace.events[trace.takes[row.step - 1]].node)
