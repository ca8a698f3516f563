"""A worksheet on which a search is traced by hand. Its key has each table and tree."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPolygonF

from ...core.progress import Progress, Watch
from ...core.teaching.trace import Trace
from ...core.teaching.tracing import Tracing, form_for
from ...core.teaching.tracing_rules import givens, puzzle_rules, search_rules, table_rules
from ...core.text import InputError, Text, verbatim
from ..search.whole_tree import WholeTree
from ..services.language import tr, translate
from ..services.theme import PRINT
from ..views.drawing import LEFT, pen, placed_at
from .heading import Heading
from .pages import EM, LINE, MILLIMETRE, Pages

_CELL_EM = 12
_CELL_LINE = 16
_PADDING = 4
_GAP = 10
_ANSWER_HEIGHT = 11 * MILLIMETRE
_LAST_STEP_GIVEN = 1
_SMALLEST_TREE = 0.6
"""At this scale a tree's labels are about 6 points high."""
_SMALLEST_BESIDE_TABLE = 0.75
"""A tree that would be smaller under its table goes on a page of its own."""


class TracingSheet(Pages):
    def __init__(
        self,
        title: Text,
        tracings: Sequence[Tracing],
        paper: str,
        remark: Text | None,
        watch: Watch,
        has_key: bool = True,
    ) -> None:
        """Raise InputError if a trace is too long for paper."""
        super().__init__(title, paper, remark)
        self.tracings = tracings
        self._form = form_for(tracings)
        self._add_rules(tracings[0].trace)
        for number, tracing in enumerate(tracings, 1):
            self._add_exercise(number, tracing, watch)
        if has_key:
            self._begin_key()
            for number, tracing in enumerate(tracings, 1):
                watch(Progress(number, len(tracings)))
                if number > 1:
                    self._new_page()
                self._add_answer(number, tracing)

    def _add_rules(self, trace: Trace) -> None:
        algorithm = trace.algorithm
        task = Text("For each exercise, run the search by hand and fill in the table.")
        self._add_words([], [task])
        self._add_words([Text("The puzzle")], puzzle_rules(trace.problem, algorithm))
        self._add_words([Text("Search: {name}", name=algorithm.name)], search_rules(trace))
        for line in algorithm.pseudocode:
            self._add(LINE, partial(self._paint_code, line.indent + 1, line.text))
        self._y += 2 * _GAP
        self._add_words([Text("The table")], table_rules(trace))

    def _add_exercise(self, number: int, tracing: Tracing, watch: Watch) -> None:
        self._new_page()
        self._add_words([_statement(number, tracing)], givens(tracing.trace, watch))
        form = self._form
        height = form.row_height * MILLIMETRE
        needed = _CELL_LINE + _PADDING + form.rows_on_a_page * height + _ANSWER_HEIGHT
        for page in range(form.pages):
            if needed > self._room:
                self._new_page()
                self._add_words([_statement(number, tracing)], [])
            self._add_headings(tracing)
            first = tracing.steps.start + page * form.rows_on_a_page
            for step in range(first, first + form.rows_on_a_page):
                if step <= _LAST_STEP_GIVEN and step in tracing.steps:
                    cells = self._cells(tracing, step)
                else:
                    cells = [[str(step)]] + [[] for _ in tracing.columns[1:]]
                self._add(height, partial(self._paint_row, tracing, cells, False))
        self._add(_ANSWER_HEIGHT, partial(self._paint_line, Text("Path found:"), True))

    def _add_answer(self, number: int, tracing: Tracing) -> None:
        trace = tracing.trace
        self._add_words([_statement(number, tracing)], [_path_found(trace)])
        self._add_headings(tracing)
        for step in tracing.steps:
            cells = self._cells(tracing, step)
            if _row_height(cells) > self._room:
                self._new_page()
                self._add_headings(tracing)
            self._add(_row_height(cells), partial(self._paint_row, tracing, cells, False))
        self._y += _GAP
        self._add_tree(number, trace)

    def _add_tree(self, number: int, trace: Trace) -> None:
        tree = WholeTree(trace, None, self._style, shows_repeats=False, moment=trace.last)
        caption = Text(
            "The tree of exercise {number}, without skipped moves. Each small number is a step.",
            number=number,
        )
        if self._tree_scale(tree) < _SMALLEST_BESIDE_TABLE:
            self._new_page()
        scale = self._tree_scale(tree)
        if scale < _SMALLEST_TREE:
            raise InputError(
                Text("The tree of exercise {number} is too large to read on a page.", number=number)
            )
        self._add(LINE, partial(self._paint_line, caption, False))
        self._add(int(scale * tree.size.height()), partial(_paint_tree, tree, scale))

    def _tree_scale(self, tree: WholeTree) -> float:
        """Return the scale at which a tree fits the rest of the page, under its caption."""
        return min(1, self._width / tree.size.width(), (self._room - LINE) / tree.size.height())

    def _add_words(self, titles: list[Text], paragraphs: list[Text]) -> None:
        """Each paragraph is a block, so that a long list can run on to the next page."""
        blocks = [Heading([title], [], self._width, self._style) for title in titles]
        blocks += [Heading([], [words], self._width, self._style) for words in paragraphs]
        for block in blocks:
            self._add(block.height, partial(_paint_words, block))
        self._y += _GAP

    def _add_headings(self, tracing: Tracing) -> None:
        cells = [[tr(column.heading)] for column in tracing.columns]
        self._add(_row_height(cells), partial(self._paint_row, tracing, cells, True))

    def _cells(self, tracing: Tracing, step: int) -> list[list[str]]:
        """Return the lines of each cell of a row. A list breaks only between its items."""
        cells = []
        for items, width in zip(tracing.row(step, translate), tracing.widths, strict=True):
            lines = items[:1]
            for item in items[1:]:
                longer = lines[-1] + tracing.separator + item
                if self._style.width_of(longer, _CELL_EM) <= width * MILLIMETRE - 3 * _PADDING:
                    lines[-1] = longer
                else:
                    lines[-1] += tracing.separator.rstrip()
                    lines.append(item)
            cells.append(lines)
        return cells

    def _paint_row(
        self, tracing: Tracing, cells: list[list[str]], bold: bool, painter: QPainter, box: QRectF
    ) -> None:
        left = box.left()
        for lines, width in zip(cells, tracing.widths, strict=True):
            cell = QRectF(left, box.top(), width * MILLIMETRE, box.height())
            painter.setPen(pen(PRINT.muted, 0.7))
            painter.drawPolyline(QPolygonF(cell))
            line = QRectF(cell.topLeft(), QSizeF(cell.width() - 2 * _PADDING, _CELL_LINE))
            line.translate(_PADDING, _PADDING / 2)
            for words in lines:
                self._style.draw_text(painter, line, words, PRINT.text, _CELL_EM, bold, LEFT)
                line.translate(0, _CELL_LINE)
            left = cell.right()

    def _paint_code(self, indent: int, text: Text, painter: QPainter, box: QRectF) -> None:
        self._paint_line(text, False, painter, box.adjusted(2 * EM * indent, 0, 0, 0))


def _statement(number: int, tracing: Tracing) -> Text:
    return Text("{number}. {move}", number=number, move=tracing.trace.problem.statement)


def _path_found(trace: Trace) -> Text:
    # Where two sides meet, the path has a node of each for the same state.
    labels = {node.state: node.label.replace(" ", "\u00a0") for node in trace.path}
    path = verbatim(" → ".join(labels.values()) or "NO")
    return Text.joined([Text("Path found:"), path])


def _row_height(cells: list[list[str]]) -> float:
    return max(map(len, cells)) * _CELL_LINE + _PADDING


def _paint_words(words: Heading, painter: QPainter, box: QRectF) -> None:
    with placed_at(painter, box):
        words.paint(painter)


def _paint_tree(tree: WholeTree, scale: float, painter: QPainter, box: QRectF) -> None:
    with placed_at(painter, box):
        painter.scale(scale, scale)
        tree.paint(painter)
