"""A worksheet that asks for the fewest moves, with room to work and an answer key."""

import math
from collections.abc import Hashable, Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...core.limits import MOST_EXERCISES
from ...core.progress import Progress, Watch
from ...core.puzzle import Puzzle
from ...core.result import Result
from ...core.text import InputError, Text
from ..services.language import tr
from ..services.player import Frame
from ..services.theme import PRINT
from ..views.drawing import LEFT, pen, placed_at
from ..views.kind import Kind, Rule
from ..views.scene import Marks
from .pages import EM, LINE, Pages

_RULE = 50
_EXERCISE = 228
_WRITING_LINE = 27
"""These are heights, in pixels."""
_FEWEST_LINES, _MOST_LINES = 7, 25
"""In each of an exercise's two columns."""
_MOST_LISTED_MOVES = 200
_ROWS_KEPT_TOGETHER = 12


def check_count(count: int) -> None:
    if count > MOST_EXERCISES:
        raise InputError(
            Text(
                "A worksheet takes at most {most} cases, and there are {n:,}.",
                most=MOST_EXERCISES,
                n=count,
            )
        )


class Worksheet(Pages):
    def __init__(
        self,
        title: Text,
        kind: Kind,
        puzzles: Sequence[Puzzle[Hashable]],
        paper: str,
        remark: Text | None,
        watch: Watch,
        has_key: bool = True,
    ) -> None:
        """Solve the puzzles, and lay out the pages."""
        super().__init__(title, paper, remark)
        self._kind = kind
        self.results = [
            puzzle.solve_quickest(partial(_report, watch, n, len(puzzles)))
            for n, puzzle in enumerate(puzzles)
        ]
        rules = kind.rule_cards(puzzles[0])
        for first in range(0, len(rules), 2):
            self._add(_RULE, partial(self._paint_rules, rules[first : first + 2]))
        self._add(
            2 * LINE,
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
        if has_key:
            self._begin_key()
            for number, result in enumerate(self.results, 1):
                self._add_answer(number, result)

    def _add_answer(self, number: int, result: Result[Hashable]) -> None:
        puzzle, states = result.problem, result.states
        actions = result.path.actions if result.path else ()
        listed = range(1, len(states))[:_MOST_LISTED_MOVES] if result.answer else range(0)
        cells = []
        for n in listed:
            cell = f"{n}) {tr(actions[n - 1].summary)}"
            if self._kind.has_short_states:
                cell += f":  {puzzle.format_state(states[n])}"
            cells.append(cell)
        if result.answer and len(states) - 1 > len(listed):
            cells.append("…")
        widest = max((self._style.width_of(cell, EM) for cell in cells), default=1) + 2 * EM
        across = max(1, min(4, int(self._width / widest)))
        rows = range(0, len(cells), across)
        heading = Text("{number}. {move}", number=number, move=result.verdict)
        kept = 1 + min(len(rows), _ROWS_KEPT_TOGETHER)
        self._add(LINE, partial(self._paint_line, heading, True), kept * LINE)
        self._add(LINE, partial(self._paint_line, puzzle.statement, False))
        for first in rows:
            self._add(LINE, partial(self._paint_cells, cells[first : first + across], across))
        self._y += LINE * 0.8

    def _paint_rules(self, rules: list[Rule], painter: QPainter, box: QRectF) -> None:
        for index, rule in enumerate(rules):
            half = QRectF(
                box.left() + index * box.width() / 2, box.top(), box.width() / 2 - 12, box.height()
            )
            rule.paint(painter, QRectF(half.left(), half.top(), 63, 42), self._style)
            self._style.draw_paragraph(
                painter, half.adjusted(74, 3, 0, 0), tr(rule.text), PRINT.text, 12
            )

    def _paint_cells(self, cells: list[str], across: int, painter: QPainter, box: QRectF) -> None:
        width = (box.width() - EM) / across
        for index, cell in enumerate(cells):
            room = QRectF(box.left() + EM + index * width, box.top(), width, box.height())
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


def _report(watch: Watch, done: int, total: int, _progress: Progress) -> None:
    watch(Progress(done, total))
