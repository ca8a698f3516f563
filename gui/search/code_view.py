"""The pseudocode, with its present line lit."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...core.search.algorithm import Algorithm
from ...core.teaching.narration import lit_line
from ...core.text import Text
from ..model.search import SearchModel
from ..services.language import set_translated, tr
from ..views.canvas import Canvas
from ..views.drawing import LEFT, PaintStyle, rounded

_INDENT = 0.9


class CodeView(Canvas[PaintStyle]):
    def __init__(self, model: SearchModel) -> None:
        super().__init__()
        self._model = model
        self.lit: int | None = None
        set_translated(self, accessibleName=Text("Pseudocode"))
        model.changes.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        model = self._model
        self.lit = lit_line(model.trace, model.moment) if model.trace else None
        if self.lit is not None:
            set_translated(self, accessibleDescription=model.algorithm.pseudocode[self.lit].text)
        self.invalidate(backdrop_only=True)

    def lay_out(self, size: QSizeF, style: PaintStyle) -> PaintStyle:
        return style

    def paint_backdrop(self, painter: QPainter, style: PaintStyle) -> None:
        paint_code(painter, QSizeF(self.size()), style, self._model.algorithm, self.lit)


def paint_code(
    painter: QPainter, size: QSizeF, style: PaintStyle, algorithm: Algorithm, lit: int | None
) -> None:
    lines = [(line.indent, tr(line.text)) for line in algorithm.pseudocode]
    pitch, colours = size.height() / len(lines), style.colours
    widest = max(
        style.width_of(text, style.em) / style.em + indent * _INDENT for indent, text in lines
    )
    pixels = int(min(style.em, pitch / 1.4, size.width() / (widest + 1.2)))
    for index, (indent, text) in enumerate(lines):
        box = QRectF(0, index * pitch, size.width(), pitch)
        if index == lit:
            rounded(painter, box, 5, colours.accent_soft)
            rounded(painter, QRectF(0, box.top() + 2, 3, pitch - 4), 1.5, colours.accent)
        box.setLeft((0.7 + indent * _INDENT) * pixels)
        style.draw_text(
            painter,
            box,
            text,
            colours.accent if index == lit else colours.text,
            pixels,
            align=LEFT,
        )
