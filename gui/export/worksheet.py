"""Exercises with room to work, and an answer key on pages of its own."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from ...core.limits import MOST_EXERCISES
from ...core.progress import Progress, Watch
from ...core.puzzle import Puzzle
from ...core.result import Result
from ...core.text import InputError, Text
from ..services.language import tr
from ..services.player import Frame
from ..services.theme import PRINT, font
from ..views.drawing import LEFT, RIGHT, PaintStyle, pen, placed_at
from ..views.kind import Kind, Rule
from ..views.scene import Marks

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_DPI, _MARGIN, _EM = 96, 54, 13
_LINE, _RULE, _EXERCISE, _WRITING_LINE = 19, 50, 228, 27
"""Heights, in pixels at that resolution."""
_FEWEST_LINES, _MOST_LINES = 7, 25
"""In each of an exercise's two columns."""
_MOST_LISTED_MOVES = 200
_ROWS_KEPT_TOGETHER = 12

Block = Callable[[QPainter, QRectF], None]


def usual_paper() -> str:
    in_america = QLocale.system().territory() in (
        QLocale.Country.UnitedStates,
        QLocale.Country.Canada,
    )
    return "Letter" if in_america else "A4"


def check_count(count: int) -> None:
    if count > MOST_EXERCISES:
        raise InputError(
            Text(
                "A worksheet takes at most {most} cases, and there are {n:,}.",
                most=MOST_EXERCISES,
                n=count,
            )
        )


class Worksheet:
    def __init__(
        self,
        kind: Kind,
        puzzles: Sequence[Puzzle[Hashable]],
        paper: str,
        remark: Text | None,
        watch: Watch,
        has_key: bool = True,
    ) -> None:
        """Solves the puzzles. The remark, such as a seed, heads the key and foots the exercises."""
        self._kind, self._style = kind, PaintStyle(PRINT, font(), _EM)
        self._remark = remark
        self.paper = QPageSize(PAPERS[paper])
        self.size = QSizeF(self.paper.sizePixels(_DPI))
        self.pages: list[list[tuple[QRectF, Block]]] = []
        self.results = [
            puzzle.solve_quickest(partial(_report, watch, n, len(puzzles)))
            for n, puzzle in enumerate(puzzles)
        ]
        self._new_page()
        self._add(
            52,
            partial(
                self._paint_title,
                Text("{title}: worksheet", title=kind.title),
                Text("Name: ______________________"),
            ),
        )
        rules = kind.rule_cards(puzzles[0])
        for first in range(0, len(rules), 2):
            self._add(_RULE, partial(self._paint_rules, rules[first : first + 2]))
        self._add(
            2 * _LINE,
            partial(
                self._paint_line,
                Text("For each exercise, write down the fewest moves, or say why there is no way."),
                False,
            ),
        )
        # The same room for all, so that it gives no answer away.
        longest = max(result.length or 0 for result in self.results)
        self._lines = min(max(_FEWEST_LINES, math.ceil(longest / 2)), _MOST_LINES)
        for number, puzzle in enumerate(puzzles, 1):
            self._add(
                _EXERCISE + (self._lines - _FEWEST_LINES) * _WRITING_LINE,
                partial(self._paint_exercise, number, puzzle),
            )
        self._first_key_page = len(self.pages)
        if has_key:
            self._add_key()

    def _add_key(self) -> None:
        self._new_page()
        self._add(
            52,
            partial(
                self._paint_title, Text("{title}: answer key", title=self._kind.title), self._remark
            ),
        )
        for number, result in enumerate(self.results, 1):
            self._add_answer(number, result)

    def _new_page(self) -> None:
        self.pages.append([])
        self._y: float = _MARGIN

    def _add(self, height: float, block: Block, keep: float = 0) -> None:
        """`keep` is the room that must remain under it."""
        if self._y + height + keep > self.size.height() - _MARGIN:
            self._new_page()
        self.pages[-1].append(
            (QRectF(_MARGIN, self._y, self.size.width() - 2 * _MARGIN, height), block)
        )
        self._y += height

    def _add_answer(self, number: int, result: Result[Hashable]) -> None:
        puzzle, states = result.problem, result.states
        actions = result.path.actions if result.path else ()
        listed = range(1, len(states))[:_MOST_LISTED_MOVES] if result.answer else range(0)
        cells = [
            f"{n}) {tr(actions[n - 1].summary)}"
            + f":  {puzzle.format_state(states[n])}" * self._kind.has_short_states
            for n in listed
        ] + ["…"] * (result.answer is True and len(states) - 1 > len(listed))
        widest = max((self._style.width_of(cell, _EM) for cell in cells), default=1) + 2 * _EM
        across = max(1, min(4, int((self.size.width() - 2 * _MARGIN) / widest)))
        rows = range(0, len(cells), across)
        heading = Text("{number}. {move}", number=number, move=result.verdict)
        kept = 1 + min(len(rows), _ROWS_KEPT_TOGETHER)
        self._add(_LINE, partial(self._paint_line, heading, True), kept * _LINE)
        self._add(_LINE, partial(self._paint_line, puzzle.statement, False))
        for first in rows:
            self._add(_LINE, partial(self._paint_cells, cells[first : first + across], across))
        self._y += _LINE * 0.8

    def _paint_title(
        self, title: Text, beside: Text | None, painter: QPainter, box: QRectF
    ) -> None:
        box = box.adjusted(0, 0, 0, -14)
        self._style.draw_text(painter, box, tr(title), PRINT.text, 1.7 * _EM, True, LEFT)
        self._style.draw_text(painter, box, tr(beside) if beside else "", PRINT.text, align=RIGHT)
        painter.setPen(pen(PRINT.text))
        painter.drawLine(box.bottomLeft(), box.bottomRight())

    def _paint_rules(self, rules: list[Rule], painter: QPainter, box: QRectF) -> None:
        for index, rule in enumerate(rules):
            half = QRectF(
                box.left() + index * box.width() / 2, box.top(), box.width() / 2 - 12, box.height()
            )
            rule.paint(painter, QRectF(half.left(), half.top(), 63, 42), self._style)
            self._style.draw_paragraph(
                painter, half.adjusted(74, 3, 0, 0), tr(rule.text), PRINT.text, 12
            )

    def _paint_line(self, text: Text, bold: bool, painter: QPainter, box: QRectF) -> None:
        self._style.draw_text(painter, box, tr(text), PRINT.text, _EM, bold, LEFT)

    def _paint_cells(self, cells: list[str], across: int, painter: QPainter, box: QRectF) -> None:
        width = (box.width() - _EM) / across
        for index, cell in enumerate(cells):
            room = QRectF(box.left() + _EM + index * width, box.top(), width, box.height())
            self._style.draw_text(painter, room, cell, PRINT.muted, align=LEFT)

    def _paint_exercise(
        self, number: int, puzzle: Puzzle[Hashable], painter: QPainter, box: QRectF
    ) -> None:
        statement = puzzle.statement
        if puzzle.limit is not None:
            statement = Text.joined([statement, Text("Move limit: {limit}.", limit=puzzle.limit)])
        self._paint_line(
            Text("{number}. {move}", number=number, move=statement),
            True,
            painter,
            QRectF(box.topLeft(), QSizeF(box.width(), 26)),
        )
        height, shape = _EXERCISE - 40, self._kind.export_size
        picture = QRectF(
            box.left(), box.top() + 28, min(290, height * shape.width() / shape.height()), height
        )
        scene = self._kind.scene(puzzle, picture.size(), self._style)
        with placed_at(painter, picture):
            scene.paint_backdrop(painter)
            scene.paint(painter, Frame(puzzle.start, puzzle.start), Marks())
        painter.setPen(pen(PRINT.border, 0.7))
        width = (box.right() - picture.right()) / 2
        for left, line in product((picture.right(), picture.right() + width), range(self._lines)):
            y = picture.top() + (line + 1) * _WRITING_LINE
            painter.drawLine(QPointF(left + 18, y), QPointF(left + width, y))

    def paint_page(self, painter: QPainter, index: int) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for box, block in self.pages[index]:
            block(painter, box)
        first_key, foot = (
            self._first_key_page,
            QRectF(0, self.size.height() - _MARGIN, self.size.width(), _MARGIN * 0.7),
        )
        words = (
            "  ·  ".join([str(index + 1), *map(tr, filter(None, [self._remark]))])
            if index < first_key
            else tr("Answer key, page {n}", n=index - first_key + 1)
        )
        self._style.draw_text(painter, foot, words, PRINT.muted, 11)

    def print_on(self, device: QPagedPaintDevice, pages: range, watch: Watch) -> None:
        with QPainter(device) as painter:
            if not painter.isActive():
                raise InputError(Text("The printer could not be used."))
            scale = min(device.width() / self.size.width(), device.height() / self.size.height())
            painter.scale(scale, scale)
            for done, index in enumerate(pages):
                watch(Progress(done, len(pages)))
                if done:
                    device.newPage()
                self.paint_page(painter, index)

    def pdf(self, watch: Watch) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(tr("{title}: worksheet", title=self._kind.title))
        writer.setPageSize(self.paper)
        writer.setPageMargins(QMarginsF())
        self.print_on(writer, range(len(self.pages)), watch)
        return bytes(buffer.data().data())


def _report(watch: Watch, done: int, total: int, _progress: Progress) -> None:
    watch(Progress(done, total))
