"""A solution as a sheet, with a captioned picture of each step."""

import math

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from ...core.progress import Progress, Watch
from ...core.puzzle import ends_of
from ...core.text import InputError, Text
from ..services.language import tr
from ..services.player import frame_at
from ..services.theme import Colours
from ..tab.move_words import move_in_words
from ..views.drawing import LEFT, PaintStyle, pen, placed_at, rounded
from ..views.kind import Kind
from ..views.scene import Marks
from . import formats
from .formats import EM, ExportPicture
from .heading import Heading, search_lines
from .solution import Solution

MOST_SHEET_MOVES = 100
_CAPTION_HEIGHT = 2.3 * EM
_LINE_HEIGHT = 1.9 * EM


def check_sheet(solution: Solution) -> None:
    """Raise InputError unless this solution fits a sheet."""
    length = solution.path().length
    if length > MOST_SHEET_MOVES:
        raise InputError(
            Text(
                "A sheet takes at most {most} moves, and this solution has {n}.",
                most=MOST_SHEET_MOVES,
                n=length,
            )
        )


def lay_out_sheet(solution: Solution, colours: Colours, watch: Watch) -> ExportPicture:
    """Lay the sheet out. This may run a user's own code, so it belongs on a worker."""
    check_sheet(solution)
    style = formats.export_style(colours)
    result = solution.result
    path = solution.path()
    steps: _Scenes | _Cards
    if solution.kind:
        steps = _Scenes(solution.kind, solution, style)
    else:
        steps = _Cards(solution, style, watch)
    count = len(path.states)
    columns = max(2, min(count, max(4, math.ceil(math.sqrt(count)))))
    rows = math.ceil(count / columns)
    cell = steps.size + QSize(2 * EM, round(_CAPTION_HEIGHT) + 2 * EM)
    width = columns * cell.width() + EM

    lines = [(solution.title, colours.text, 1.4)] if solution.title else []
    lines.append((result.problem.statement, colours.text, 1.1))
    lines.append((result.verdict, colours.good if result.answer else colours.text, 1.25))
    lines_end = round(len(lines) * _LINE_HEIGHT) + EM
    details = search_lines(result.problem, solution.algorithm) if solution.algorithm else []
    search = Heading([], details, width - 2 * EM, style)
    top = lines_end + search.height

    def paint(painter: QPainter) -> None:
        for index, (text, colour, scale) in enumerate(lines):
            box = QRectF(EM, EM / 2 + index * _LINE_HEIGHT, width - 2 * EM, _LINE_HEIGHT)
            style.draw_text(painter, box, tr(text), colour, scale * EM, scale > 1.2, LEFT)
        with placed_at(painter, QRectF(EM, lines_end - EM / 2, 0, 0)):
            search.paint(painter)
        caption_box = QRectF(EM / 2, steps.size.height(), steps.size.width() - EM, _CAPTION_HEIGHT)
        for index in range(count):
            watch(Progress(index, count))
            row, column = divmod(index, columns)
            with placed_at(
                painter, QRectF(EM + column * cell.width(), top + row * cell.height(), 0, 0)
            ):
                steps.paint(painter, index)
                caption = tr(move_in_words(path, index))
                style.draw_text(painter, caption_box, caption, colours.text, 1.3 * EM, align=LEFT)

    return ExportPicture(QSize(width, top + rows * cell.height()), paint)


class _Scenes:
    """Each step as the puzzle's own stage shows it."""

    def __init__(self, kind: Kind, solution: Solution, style: PaintStyle) -> None:
        self.size = kind.export_size * 0.66
        self._path = solution.path()
        self._scene = kind.scene(solution.result.problem, QSizeF(self.size), style)

    def paint(self, painter: QPainter, index: int) -> None:
        frame = frame_at(self._path, index)
        marks = Marks(trace=ends_of(frame.action) if frame.action else None)
        self._scene.paint_backdrop(painter)
        self._scene.paint(painter, frame, marks)


class _Cards:
    """Each step as a card with the state's label, for a problem that has no picture."""

    _WIDTH = 16 * EM
    _TEXT_PIXELS = 1.3 * EM

    def __init__(self, solution: Solution, style: PaintStyle, watch: Watch) -> None:
        problem = solution.result.problem
        with problem.guard(watch):
            labels = [problem.label(state) for state in solution.path().states]
        self._style = style
        self._labels = [self._wrap(label) for label in labels]
        most_lines = max(len(lines) for lines in self._labels)
        self.size = QSize(self._WIDTH, round(most_lines * _LINE_HEIGHT) + 3 * EM)

    def _wrap(self, label: str) -> list[str]:
        """Break a label at a space where there is one, and otherwise within a word."""
        lines = [""]
        for character in label:
            lines[-1] += character
            if self._style.width_of(lines[-1], self._TEXT_PIXELS, True) > self._WIDTH - 2 * EM:
                full = lines.pop()
                end = full.rfind(" ") + 1 or len(full) - 1
                lines += [full[:end], full[end:]]
        return lines

    def paint(self, painter: QPainter, index: int) -> None:
        colours = self._style.colours
        card = QRectF(0, EM / 2, self._WIDTH, self.size.height() - EM / 2)
        is_goal = index == len(self._labels) - 1
        fill = colours.good_soft if is_goal else colours.sunken
        rounded(painter, card, EM / 2, fill, pen(colours.good if is_goal else colours.muted))
        lines = self._labels[index]
        box = QRectF(
            0, card.center().y() - len(lines) * _LINE_HEIGHT / 2, self._WIDTH, _LINE_HEIGHT
        )
        for line in lines:
            self._style.draw_text(painter, box, line, colours.text, self._TEXT_PIXELS, True)
            box.translate(0, _LINE_HEIGHT)
