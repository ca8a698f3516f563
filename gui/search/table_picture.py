"""Some rows of the step table, laid out and painted. The screen and the exports share this."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...core.teaching.table import Cell, StepTable
from ..services.language import tr, translate
from ..views.drawing import LEFT, PaintStyle, pen, rounded

_LINE_EMS = 1.45
_PADDING_EMS = 0.42
_GAP_EMS = 1.1
"""Between columns."""
_WIDEST_LIST_EMS = 38
"""Where the width is free, a longer list of states wraps."""
_ROWS_MEASURED = 16


class Row(NamedTuple):
    step: int
    top: float
    height: float
    cells: list[list[str]]
    """The lines of each cell."""


class TablePicture:
    def __init__(
        self,
        table: StepTable,
        steps: range,
        style: PaintStyle,
        width: float | None = None,
        moment: int | None = None,
        most_lines: int | None = None,
    ) -> None:
        """With a moment, the row that is being worked on is lit, and shown as it then stands.

        A list that needs more than `most_lines` lines gives the rest as a count.
        """
        self._table = table
        self._style = style
        self._most_lines = most_lines
        self._present = None if moment is None else table.trace.taken(moment)
        self._widths = self._column_widths(steps, width)
        headings = [
            self._wrap(tr(column.heading).split(), " ", room, bold=True)
            for column, room in zip(table.columns, self._widths, strict=True)
        ]
        self.heading = self._row(-1, 0, headings)
        self.rows: list[Row] = []
        top = self.heading.height
        for step in steps:
            cells = zip(table.row(step, moment), self._widths, strict=True)
            self.rows.append(self._row(step, top, [self._lines(*cell) for cell in cells]))
            top += self.rows[-1].height
        self.size = QSizeF(sum(self._widths) + len(self._widths) * _GAP_EMS * style.em, top)

    def _row(self, step: int, top: float, cells: list[list[str]]) -> Row:
        lines = max(1, *map(len, cells))
        return Row(step, top, (lines * _LINE_EMS + 2 * _PADDING_EMS) * self._style.em, cells)

    def _width_of(self, text: str) -> float:
        return self._style.width_of(text, self._style.em, bold=True) + 1

    def _column_widths(self, steps: range, total: float | None) -> list[float]:
        """Each column gets room for its widest word, and the lists share whatever is left."""
        table = self._table
        em = self._style.em
        # The first rows always count, so that the columns hold still as rows come and go.
        rows = [table.row(step) for step in {*table.steps[:_ROWS_MEASURED], *steps}]
        least = []
        wanted = []
        for index, column in enumerate(table.columns):
            cells = [table.words(row[index], translate) for row in rows]
            heading = tr(column.heading)
            words = [*heading.split(), *(word for cell in cells for word in cell)]
            least.append(max(map(self._width_of, words)))
            longest = max([heading, *map(table.separator.join, cells)], key=len)
            whole = min(self._width_of(longest), _WIDEST_LIST_EMS * em)
            wanted.append(max(least[-1], whole) if column.lists_states else least[-1])
        if total is None:
            return wanted
        room = total - len(least) * _GAP_EMS * em
        if sum(least) >= room:
            return [width * room / sum(least) for width in least]
        if sum(wanted) <= room:
            return [width + (room - sum(wanted)) / len(wanted) for width in wanted]
        # Short lists get all that they want, and the long ones share the rest.
        widths = list(least)
        by_need = sorted(range(len(least)), key=lambda index: wanted[index] - least[index])
        for served, index in enumerate(by_need):
            fair_share = (room - sum(widths)) / (len(by_need) - served)
            widths[index] = min(wanted[index], least[index] + fair_share)
        return widths

    def _lines(self, cell: Cell, room: float) -> list[str]:
        while True:
            lines = self._wrap(self._table.words(cell, translate), self._table.separator, room)
            if self._most_lines is None or len(lines) <= self._most_lines or len(cell.items) < 2:
                return lines
            fitting = len(cell.items) * self._most_lines // len(lines)
            keep = max(1, min(fitting, len(cell.items) - 1))
            items = cell.items[-keep:] if cell.keeps_end else cell.items[:keep]
            cell = Cell(items, cell.more + len(cell.items) - keep, cell.keeps_end)

    def _wrap(self, words: list[str], separator: str, room: float, bold: bool = False) -> list[str]:
        """Break a list between its items, never inside one."""
        style = self._style
        lines: list[str] = []
        used = room
        for word in words:
            width = style.width_of(separator + word, style.em, bold)
            if used + width <= room:
                lines[-1] += separator + word
                used += width
            else:
                lines.append(word)
                used = style.width_of(word, style.em, bold)
        return lines

    def paint(self, painter: QPainter) -> None:
        colours = self._style.colours
        for row in (self.heading, *self.rows):
            box = QRectF(0, row.top, self.size.width(), row.height)
            if row.step == self._present:
                rounded(painter, box.adjusted(0, 1, 0, -1), self._style.em / 2, colours.accent_soft)
            else:
                painter.setPen(pen(colours.border if row is self.heading else colours.line))
                painter.drawLine(box.bottomLeft(), box.bottomRight())
            if self._table.begins_round(row.step):
                painter.setPen(pen(colours.muted, 2))
                painter.drawLine(box.topLeft(), box.topRight())
            self._paint_cells(painter, row)

    def _paint_cells(self, painter: QPainter, row: Row) -> None:
        style = self._style
        em = style.em
        is_heading = row is self.heading
        colour = style.colours.muted if is_heading else style.colours.text
        if row.step == self._present:
            colour = style.colours.accent
        left = _GAP_EMS * em / 2
        for lines, width in zip(row.cells, self._widths, strict=True):
            for number, line in enumerate(lines):
                corner = QPointF(left, row.top + (_PADDING_EMS + number * _LINE_EMS) * em)
                box = QRectF(corner, QSizeF(width + 2, _LINE_EMS * em))
                style.draw_text(painter, box, line, colour, em, is_heading, LEFT)
            left += width + _GAP_EMS * em
