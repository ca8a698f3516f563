"""The words above an exported picture, which say what was searched and how."""

import math
from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ...core.problem import Problem
from ...core.search.algorithm import Algorithm
from ...core.teaching.narration import order_line
from ...core.text import Text
from ..services.language import tr
from ..services.theme import font
from ..views.drawing import PaintStyle, placed_at
from .formats import EM, ExportPicture, Paint

_TALL = 100_000
_LEAST_WIDTH = 40 * EM


def search_lines(problem: Problem[Hashable], algorithm: Algorithm) -> list[Text]:
    return [Text("Search: {name}", name=algorithm.name), order_line(problem)]


class Heading:
    """Paragraphs that wrap at a width, so that none is cut off or made small."""

    def __init__(
        self, titles: Sequence[Text], details: Sequence[Text], width: float, style: PaintStyle
    ) -> None:
        self._style = style
        self._paragraphs: list[tuple[QRectF, str, int, bool]] = []
        self.height = 0
        for title in titles:
            self._add(tr(title), width, round(1.25 * style.em), is_bold=True)
        for detail in details:
            self._add(tr(detail), width, round(style.em), is_bold=False)

    def _add(self, words: str, width: float, pixels: int, is_bold: bool) -> None:
        face = font()
        face.setPixelSize(pixels)
        face.setBold(is_bold)
        box = QRectF(0, self.height, width, _TALL)
        box.setHeight(
            QFontMetricsF(face).boundingRect(box, Qt.TextFlag.TextWordWrap, words).height()
        )
        self._paragraphs.append((box, words, pixels, is_bold))
        self.height += math.ceil(box.height() + 0.3 * self._style.em)

    def paint(self, painter: QPainter) -> None:
        style = self._style
        for box, words, pixels, is_bold in self._paragraphs:
            style.draw_paragraph(painter, box, words, style.colours.text, pixels, is_bold)


def headed(
    size: QSizeF,
    paint: Paint,
    title: Text | None,
    problem: Problem[Hashable],
    details: Sequence[Text],
    style: PaintStyle,
) -> ExportPicture:
    """Put a margin round a picture, and above it the title, the problem and these details."""
    width = max(math.ceil(size.width()), _LEAST_WIDTH)
    titles = [title] if title else []
    heading = Heading([*titles, problem.statement], details, width, style)
    top = heading.height + 2 * EM

    def paint_all(painter: QPainter) -> None:
        with placed_at(painter, QRectF(EM, EM, 0, 0)):
            heading.paint(painter)
        with placed_at(painter, QRectF(EM, top, 0, 0)):
            paint(painter)

    return ExportPicture(QSize(width + 2 * EM, top + math.ceil(size.height()) + EM), paint_all)
