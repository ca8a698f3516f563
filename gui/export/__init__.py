"""A solution as a GIF or a sheet of steps, and the search as a picture. Safe on a worker."""

import io
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QFont, QPainter

from ...core.puzzle import Result
from ...core.search import Progress, Watch
from ...core.text import InputError, Text
from ..services import files
from ..services.language import tr
from ..services.player import frame_at
from ..services.theme import Colours, blend
from ..views.drawing import LEFT, RIGHT, PaintStyle
from ..views.kind import Kind
from ..views.scene import Marks, Scene

MOST_GIF_MOVES = 40
MOST_SHEET_MOVES = 100

_FRAME_MS = 40
_HOLD_FIRST_MS, _HOLD_LAST_MS = 600, 1500
_EM = 15
_STRIP = 2.3 * _EM
"""The height of a line of caption."""
_GIF_COLOURS = 64
"""More would only add finer bands to the shading, and half as much again to the file."""
_PNG_SCALE = 2
_SEARCH_SIZE = QSize(900, 560)


def why_not_exportable(result: Result[Any], suffix: str) -> Text | None:
    if suffix not in (".gif", ".svg", ".png"):
        return Text("The name of an export must end in .gif, .svg or .png.")
    if result.length is None:
        return Text("There is no solution to export. {verdict}.", verdict=result.verdict)
    if suffix == ".gif" and result.length > MOST_GIF_MOVES:
        return Text(
            "A GIF takes at most {most} moves, and this solution has {n}.",
            most=MOST_GIF_MOVES,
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
    kind: Kind, result: Result[Any], path: str, colours: Colours, font: QFont, watch: Watch
) -> None:
    suffix = Path(path).suffix.lower()
    if problem := why_not_exportable(result, suffix):
        raise InputError(problem)
    style = PaintStyle(colours, font, _EM)
    data = (
        _gif(kind, result, style, watch)
        if suffix == ".gif"
        else _sheet(kind, result, suffix, style, watch)
    )
    watch(Progress(1, 1))
    files.write(path, data)


def search(
    kind: Kind,
    result: Result[Any],
    path: str,
    colours: Colours,
    font: QFont,
    watch: Watch,
) -> None:
    suffix = Path(path).suffix.lower()
    if suffix not in (".svg", ".png"):
        raise InputError(Text("The name of a search picture must end in .svg or .png."))
    style = PaintStyle(colours, font, _EM)
    picture = kind.search_picture(result, QSizeF(_SEARCH_SIZE), style)
    lines = [result.verdict, result.puzzle.statement, *picture.caption]

    def paint(painter: QPainter) -> None:
        painter.translate(_EM, _EM / 2)
        picture.paint_layers(painter, picture.steps)
        picture.paint_path(painter, result.length or 0)
        painter.translate(-_EM / 2, 0)
        for index, line in enumerate(lines):
            top = _SEARCH_SIZE.height() + index * 1.6 * _EM
            _caption(painter, style, line, top, _SEARCH_SIZE.width(), bold=index == 0)

    data = _still(
        _SEARCH_SIZE + QSize(2 * _EM, round((len(lines) + 2) * 1.6 * _EM)), suffix, style, paint
    )
    watch(Progress(1, 1))
    files.write(path, data)


def _caption(
    painter: QPainter, style: PaintStyle, text: Text, top: float, width: float, bold: bool = False
) -> None:
    box = QRectF(_EM / 2, top, width - _EM, _STRIP)
    style.draw_text(
        painter, box, tr(text), style.colours.text, _EM * (1.2 if bold else 1), bold, LEFT
    )


def _heading(painter: QPainter, style: PaintStyle, result: Result[Any], width: float) -> None:
    colours, box = style.colours, QRectF(_EM / 2, 0, width - _EM, _STRIP)
    verdict, goal = tr(result.verdict), result.puzzle.goal_text
    style.draw_text(
        painter,
        box,
        verdict,
        colours.good if result.answer else colours.text,
        1.35 * _EM,
        True,
        LEFT,
    )
    if goal:
        box.setLeft(box.left() + style.width_of(verdict, 1.35 * _EM, True) + _EM)
        style.draw_text(painter, box, tr(goal), colours.muted, align=RIGHT)


def _paint_step(
    painter: QPainter,
    result: Result[Any],
    scene: Scene,
    style: PaintStyle,
    size: QSize,
    position: float,
    marks: Marks,
) -> None:
    frame, number = frame_at(result.states, position), math.ceil(position)
    scene.paint_backdrop(painter)
    scene.paint(painter, frame, marks)
    move = result.puzzle.describe(frame.before, frame.after) if number else Text("Start")
    caption = Text("{number}. {move}", number=number, move=move) if number else move
    _caption(painter, style, caption, size.height(), size.width())


def _image(
    size: QSize, scale: float, style: PaintStyle, paint: Callable[[QPainter], None]
) -> "QtGui.QImage":
    image = QtGui.QImage(size * scale, QtGui.QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    image.fill(style.colours.paper)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return image


def _still(size: QSize, suffix: str, style: PaintStyle, paint: Callable[[QPainter], None]) -> bytes:
    buffer = QtCore.QBuffer()
    if suffix == ".png":
        scale = _PNG_SCALE if size.height() < 2500 else 1
        _image(size, scale, style, paint).save(buffer, "PNG")  # type: ignore[call-overload]
    else:
        from PySide6.QtSvg import QSvgGenerator  # another library to load

        svg, page = QSvgGenerator(), QRect(0, 0, size.width(), size.height())
        svg.setOutputDevice(buffer)
        svg.setResolution(96)
        svg.setSize(size)
        svg.setViewBox(page)
        svg.setTitle("Pour & Jump")
        svg.setDescription("")
        with QPainter(svg) as painter:
            painter.fillRect(page, style.colours.paper)
            paint(painter)
    return bytes(buffer.data().data())


def _sheet(kind: Kind, result: Result[Any], suffix: str, style: PaintStyle, watch: Watch) -> bytes:
    count = len(result.states)
    size = kind.export_size * 0.66
    scene = kind.scene(result.puzzle, QSizeF(size), style)
    columns = min(count, max(4, math.ceil(math.sqrt(count))))
    cell = size + QSize(_EM, round(_STRIP) + _EM // 2)
    page = QSize(columns * cell.width() + _EM, math.ceil(count / columns) * cell.height() + 4 * _EM)

    def paint(painter: QPainter) -> None:
        painter.translate(_EM, _EM / 2)
        _heading(painter, style, result, page.width() - 2 * _EM)
        for index in range(count):
            watch(Progress(index, count))
            frame = frame_at(result.states, index)
            marks = Marks(trace=result.puzzle.ends(frame.before, frame.after) if index else None)
            painter.save()
            painter.translate(
                index % columns * cell.width(), 3 * _EM + index // columns * cell.height()
            )
            _paint_step(painter, result, scene, style, size, index, marks)
            painter.restore()

    return _still(page, suffix, style, paint)


def _gif(kind: Kind, result: Result[Any], style: PaintStyle, watch: Watch) -> bytes:
    from PIL import Image

    moves = len(result.states) - 1
    size, per_move = kind.export_size, round(kind.seconds_per_move * 1000 / _FRAME_MS)
    scene = kind.scene(result.puzzle, QSizeF(size), style)
    page, count = size + QSize(_EM, 2 * round(_STRIP)), moves * per_move + 1

    def picture(position: float) -> Image.Image:
        def paint(painter: QPainter) -> None:
            _heading(painter, style, result, page.width())
            painter.translate(_EM // 2, round(_STRIP))
            _paint_step(painter, result, scene, style, size, position, Marks())

        image = _image(page, 1, style, paint).convertToFormat(QtGui.QImage.Format.Format_RGBX8888)
        return Image.frombytes(
            "RGB", (page.width(), page.height()), bytes(image.constBits()), "raw", "RGBX"
        )

    # One palette for all frames is about twenty times quicker than one for each.
    samples = Image.new("RGB", (page.width(), 3 * page.height()))
    for index, position in enumerate((0, min(moves, 0.5), moves)):
        samples.paste(picture(position), (0, index * page.height()))
    palette = samples.quantize(_GIF_COLOURS)
    # Text covers too few pixels to win colours of its own.
    inks = style.colours.text, style.colours.muted, style.colours.accent, style.colours.good
    shades = (blend(ink, style.colours.paper, n / 4) for ink in inks for n in range(4))
    extra = [part for shade in shades for part in (shade.red(), shade.green(), shade.blue())]
    palette.putpalette((palette.getpalette() or [])[: 3 * _GIF_COLOURS] + extra)

    # Pillow matches colours coarsely, which would turn white paper grey.
    exact = palette.getpalette() or []
    for colour in (*style.colours, style.colours.paper):
        rgb = colour.red(), colour.green(), colour.blue()
        entry = Image.new("RGB", (1, 1), rgb).quantize(palette=palette).tobytes()[0] * 3
        if math.dist(exact[entry : entry + 3], rgb) < 8:
            exact[entry : entry + 3] = rgb

    def frames() -> Iterator[Image.Image]:
        for index in range(count):
            watch(Progress(index, count))
            frame = picture(index / per_move).quantize(palette=palette, dither=Image.Dither.NONE)
            frame.putpalette(exact)
            yield frame

    durations = [_FRAME_MS] * count
    durations[0], durations[-1] = _HOLD_FIRST_MS, _HOLD_LAST_MS
    output, rest = io.BytesIO(), frames()
    next(rest).save(
        output, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False
    )
    return output.getvalue()
