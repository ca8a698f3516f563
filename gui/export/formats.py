"""Turning painting into PNG, SVG or GIF."""

import io
import math
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from ...core.progress import Progress, Watch
from ...core.text import InputError, Text
from ..services.theme import Colours, blend, font
from ..views.drawing import PaintStyle

Paint = Callable[[QPainter], None]

EM = 15
"""The height of ordinary text in an export, in pixels."""
_GIF_COLOURS = 64
"""More would only add finer bands to the shading, and half as much again to the file."""


class ExportPicture(NamedTuple):
    size: QSize
    paint: Paint


def export_style(colours: Colours) -> PaintStyle:
    return PaintStyle(colours, font(), EM)


def png_scale(size: QSize) -> int:
    """A picture is painted at twice its size, to be sharp, unless it is very large already."""
    return 2 if size.height() < 2500 and size.width() < 5000 else 1


def render_image(size: QSize, scale: float, colours: Colours, paint: Paint) -> QImage:
    made = QImage(size * scale, QImage.Format.Format_RGB32)
    made.fill(colours.paper)
    with QPainter(made) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        paint(painter)
    return made


def encode_picture(size: QSize, path: str, colours: Colours, paint: Paint) -> bytes:
    """In the format that the path's ending names."""
    buffer = QBuffer()
    suffix = Path(path).suffix.lower()
    if suffix == ".png":
        made = render_image(size, png_scale(size), colours, paint)
        made.save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())
    if suffix != ".svg":
        raise InputError(Text("The name of a picture must end in .svg or .png."))
    svg = QSvgGenerator()
    page = QRect(0, 0, size.width(), size.height())
    svg.setOutputDevice(buffer)
    svg.setResolution(96)
    svg.setSize(size)
    svg.setViewBox(page)
    svg.setTitle("Pour & Jump")
    svg.setDescription("")
    with QPainter(svg) as painter:
        painter.fillRect(page, colours.paper)
        paint(painter)
    # A reader's machine may have none of the families that Qt names.
    return re.sub(rb'(font-family="[^"]*)', rb"\1,Arial,sans-serif", bytes(buffer.data().data()))


def encode_gif(
    size: QSize,
    scale: float,
    colours: Colours,
    paint: Callable[[QPainter, int], None],
    durations: Sequence[int],
    watch: Watch,
) -> bytes:
    """`paint` takes the number of a frame, and each frame lasts so many milliseconds."""
    from PIL import Image

    count = len(durations)
    width = (size * scale).width()
    height = (size * scale).height()

    def picture(index: int) -> Image.Image:
        frame = render_image(size, scale, colours, lambda painter: paint(painter, index))
        pixels = frame.convertToFormat(QImage.Format.Format_RGBX8888)
        return Image.frombytes("RGB", (width, height), bytes(pixels.constBits()), "raw", "RGBX")

    # One palette for all frames is about twenty times quicker than one for each.
    samples = Image.new("RGB", (width, 3 * height))
    for row, index in enumerate((0, min(20, count // 2), count - 1)):
        samples.paste(picture(index), (0, row * height))
    palette = samples.quantize(_GIF_COLOURS)
    # Text covers too few pixels to win colours of its own.
    inks = colours.text, colours.muted, colours.accent, colours.good, colours.warm, colours.primary
    shades = [blend(ink, colours.paper, n / 4) for ink in inks for n in range(4)]
    shades += colours.good_soft, colours.accent_soft, colours.sunken
    extra = [part for shade in shades for part in (shade.red(), shade.green(), shade.blue())]
    palette.putpalette((palette.getpalette() or [])[: 3 * _GIF_COLOURS] + extra)

    # Pillow matches colours coarsely, which would turn white paper grey.
    exact = palette.getpalette() or []
    for colour in (*colours, colours.paper):
        rgb = colour.red(), colour.green(), colour.blue()
        entry = Image.new("RGB", (1, 1), rgb).quantize(palette=palette).tobytes()[0] * 3
        if math.dist(exact[entry : entry + 3], rgb) < 8:
            exact[entry : entry + 3] = rgb

    def frames() -> Iterator[Image.Image]:
        for index in range(count):
            watch(Progress(index, count))
            frame = picture(index).quantize(palette=palette, dither=Image.Dither.NONE)
            frame.putpalette(exact)
            yield frame

    output = io.BytesIO()
    rest = frames()
    next(rest).save(
        output,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=list(durations),
        loop=0,
        optimize=False,
    )
    return output.getvalue()
