"""What the marks of the search tree mean."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...core.teaching.trace import Trace
from ...core.text import Text
from ..services.language import tr
from ..views.drawing import LEFT, PaintStyle, around
from .cards import paint_card, strike_out
from .tree_picture import paint_pill
from .tree_rows import Role

# These lengths are in ems.
_SAMPLE = 2.4
_GAP = 1


class Legend:
    """It has two columns, each of two lines."""

    def __init__(self, trace: Trace, style: PaintStyle, shows_repeats: bool) -> None:
        self._style = style
        waiting = Text("in the {frontier}", frontier=trace.algorithm.frontier.name)
        self._columns = [
            {Role.DONE: tr("taken, in this order")},
            {Role.WAITING: tr(waiting), Role.EXPANDING: tr("being expanded")},
        ]
        if shows_repeats:
            self._columns[0][Role.SEEN_BEFORE] = tr("seen before")
        self._widths = [
            max(style.width_of(words, style.em) for words in column.values())
            + (_SAMPLE + _GAP) * style.em
            for column in self._columns
        ]
        self.width = sum(self._widths)

    def paint(self, painter: QPainter, left: float, top: float) -> None:
        style = self._style
        em = style.em
        for column, width in zip(self._columns, self._widths, strict=True):
            for index, (role, words) in enumerate(column.items()):
                sample = QRectF(left, top + index * 1.5 * em, _SAMPLE * em, 1.5 * em)
                self._paint_sample(painter, sample, role)
                line = QRectF(sample.right(), sample.top(), width, sample.height())
                style.draw_text(painter, line, words, style.colours.muted, align=LEFT)
            left += width

    def _paint_sample(self, painter: QPainter, box: QRectF, role: Role) -> None:
        style = self._style
        if role is Role.DONE:
            paint_pill(painter, box.center(), "1", style.colours.muted, style)
        elif role is Role.SEEN_BEFORE:
            style.draw_text(painter, box, "abc", style.colours.muted)
            strike_out(painter, box, "abc", style)
        else:
            paint_card(painter, around(box.center(), 1.5 * style.em, style.em), role, 0, style)
