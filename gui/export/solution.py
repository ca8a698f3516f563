"""A solution as an animation, or as a sheet of its steps."""

import math
from collections.abc import Hashable
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from ...core.progress import Progress, Watch
from ...core.puzzle import ends_of
from ...core.result import Result
from ...core.text import InputError, Text
from ..services.language import tr
from ..services.player import frame_at
from ..services.status import Status, Tone
from ..services.theme import Colours, font
from ..tab.move_words import move_in_words
from ..views.drawing import LEFT, PaintStyle
from ..views.kind import Kind
from ..views.scene import Marks
from . import formats
from .slides import SLIDE, SLIDE_SCALE, StageSlide

MOST_GIF_MOVES = 40
MOST_SHEET_MOVES = 100
_MOST_SLIDE_FRAMES = 560
"""Every frame is held in memory, and so many of a slide's size take about 500 MB."""
_FRAME_MS = 40
_HOLD_FIRST_MS, _HOLD_LAST_MS = 600, 1500
_EM = 15
_STRIP = 2.3 * _EM
"""The height of a line of caption."""


def _frames_per_move(kind: Kind) -> int:
    return round(kind.seconds_per_move * 1000 / _FRAME_MS)


def why_not_exportable(
    kind: Kind, result: Result[Hashable], suffix: str, for_slide: bool = False
) -> Text | None:
    if suffix not in (".gif", ".svg", ".png"):
        return Text("The name of an export must end in .gif, .svg, .png or .pdf.")
    if result.length is None:
        return Text("There is no solution to export. {verdict}.", verdict=result.verdict)
    most = _MOST_SLIDE_FRAMES // _frames_per_move(kind) if for_slide else MOST_GIF_MOVES
    if suffix == ".gif" and result.length > most:
        return Text(
            "A GIF of this size takes at most {most} moves, and this solution has {n}.",
            most=most,
            n=result.length,
        )
    if result.length > MOST_SHEET_MOVES:
        return Text(
            "A sheet takes at most {most} moves, and this solution has {n}.",
            most=MOST_SHEET_MOVES,
            n=result.length,
        )
    return None


def solution(
    kind: Kind,
    result: Result[Hashable],
    title: Text | None,
    for_slide: bool,
    path: str,
    colours: Colours,
    watch: Watch,
) -> bytes:
    """In the format that the path's ending names."""
    suffix = Path(path).suffix.lower()
    if problem := why_not_exportable(kind, result, suffix, for_slide):
        raise InputError(problem)
    style = PaintStyle(colours, font(), _EM)
    return (
        _animation(kind, result, for_slide, style, watch)
        if suffix == ".gif"
        else _sheet(kind, result, title, path, style, watch)
    )


def _animation(
    kind: Kind, result: Result[Hashable], for_slide: bool, style: PaintStyle, watch: Watch
) -> bytes:
    moves = result.path
    assert moves is not None
    per_move = _frames_per_move(kind)
    size = SLIDE if for_slide else kind.export_size + QSize(_EM, 2 * round(_STRIP))
    slide = StageSlide(kind, result.problem, size, style)
    status = Status(Tone.YES if result.answer else Tone.NO, result.verdict)

    def paint(painter: QPainter, index: int) -> None:
        position = index / per_move
        move = move_in_words(moves, math.ceil(position))
        slide.paint(painter, status, move, frame_at(moves, position), Marks())

    durations = [_FRAME_MS] * ((len(result.states) - 1) * per_move + 1)
    durations[0], durations[-1] = _HOLD_FIRST_MS, _HOLD_LAST_MS
    return formats.gif(
        size, SLIDE_SCALE if for_slide else 1, style.colours, paint, durations, watch
    )


def _sheet(
    kind: Kind,
    result: Result[Hashable],
    title: Text | None,
    path: str,
    style: PaintStyle,
    watch: Watch,
) -> bytes:
    moves = result.path
    assert moves is not None
    count, puzzle, colours = len(result.states), result.problem, style.colours
    size = kind.export_size * 0.66
    scene = kind.scene(puzzle, QSizeF(size), style)
    columns = max(2, min(count, max(4, math.ceil(math.sqrt(count)))))
    cell = size + QSize(2 * _EM, round(_STRIP) + 2 * _EM)
    heading = [(text, colours.text, 1.4) for text in filter(None, [title])]
    heading += (
        (puzzle.statement, colours.text, 1.1),
        (result.verdict, colours.good if result.answer else colours.text, 1.25),
    )
    top = round(len(heading) * 1.9 * _EM) + _EM
    page = QSize(columns * cell.width() + _EM, math.ceil(count / columns) * cell.height() + top)

    def paint(painter: QPainter) -> None:
        for line, (text, colour, scale) in enumerate(heading):
            box = QRectF(_EM, (0.5 + 1.9 * line) * _EM, page.width() - 2 * _EM, 1.9 * _EM)
            style.draw_text(painter, box, tr(text), colour, scale * _EM, scale > 1.2, LEFT)
        for index in range(count):
            watch(Progress(index, count))
            frame = frame_at(moves, index)
            painter.save()
            painter.translate(
                _EM + index % columns * cell.width(), top + index // columns * cell.height()
            )
            scene.paint_backdrop(painter)
            scene.paint(
                painter,
                frame,
                Marks(trace=ends_of(frame.action) if frame.action else None),
            )
            box = QRectF(_EM / 2, size.height(), size.width() - _EM, _STRIP)
            style.draw_text(
                painter,
                box,
                tr(move_in_words(moves, index)),
                colours.text,
                1.3 * _EM,
                align=LEFT,
            )
            painter.restore()

    return formats.still(page, path, colours, paint)
