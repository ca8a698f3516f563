"""The two-way search: layers from the start and from the goal, facing each other."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...core import checkers
from ...core.checkers.board import Position, position_name
from ...core.result import Result
from ...core.text import Text
from ..services.language import tr
from ..services.player import Frame
from ..views.bars import Bar, BarChart, paint_key
from ..views.drawing import DASHED, NO_BRUSH, PaintStyle, pen
from ..views.scene import Marks
from .scene import BoardScene

_GAP_ROWS = 2
"""Between sides that never met."""


class MeetingChart(BarChart):
    def __init__(
        self,
        _puzzle: checkers.Puzzle,
        result: Result[Position],
        size: QSizeF,
        style: PaintStyle,
    ) -> None:
        self._result = result
        self._middle = len(result.layers) - 1
        self.steps = len(result.goal_side.from_start)
        side = min(185, max(5 * style.em, min(size.width(), size.height()) * 0.24))
        self._inset = QRectF(size.width() - side - 4, 4, side, side)
        top = (side if result.goal_side.shared else 3.4 * style.em) + 1.7 * style.em
        area = QRectF(4, top, size.width() - 8, size.height() - top - 4)
        super().__init__(self._make_bars(style), area, style)
        self.caption = [
            Text("Each bar counts the positions first reached at one depth, from either end."),
            self._where(),
            Text("Positions visited: {n:,}.", n=result.seen),
        ]
        if result.goal_side.whole_layers:
            self.caption = [
                Text("Each bar counts positions at one depth; a faint one, only those kept."),
                self._where(),
            ]
            if result.goal_side.shared:
                self.caption.append(
                    Text(
                        "That beats the beam’s way. A bound is never too high, "
                        "so nothing shorter was dropped."
                    )
                )

    def _make_bars(self, style: PaintStyle) -> list[Bar]:
        result = self._result
        bars = []
        last_row = self.steps + (0 if result.goal_side.shared else 1 + _GAP_ROWS)
        for from_start, sizes in ((True, result.layers), (False, result.goal_side.layers)):
            whole_layers = result.goal_side.whole_layers
            whole = whole_layers[0 if from_start else 1] if whole_layers else len(sizes)
            steps = [
                0,
                *(n for n, side in enumerate(result.goal_side.from_start, 1) if side == from_start),
            ]
            for depth, (size, step) in enumerate(zip(sizes, steps, strict=True)):
                if from_start:
                    row, colour = depth, style.colours.accent
                    tip = Text(
                        "Positions at depth {depth} from the start: {n:,}", depth=depth, n=size
                    )
                else:
                    row, colour = last_row - depth, style.colours.warm
                    tip = Text(
                        "Positions at depth {depth} from the goal: {n:,}", depth=depth, n=size
                    )
                if depth >= whole:
                    tip = Text("{count} kept", count=tip)
                bars.append(
                    Bar(row, size, str(depth), step, colour, tip, not from_start, depth >= whole)
                )
        return bars

    def _where(self) -> Text:
        if self._result.length is None:
            return Text("The budget ran out before the two searches met.")
        if not self._result.goal_side.shared:
            return Text("None of them led to a shorter way, so the beam’s is a shortest one.")
        middle = self._result.states[self._middle]
        return Text(
            "The searches meet at depth {a} from the start and {b} from the goal, at {squares}.",
            a=self._middle,
            b=self.steps - self._middle,
            squares=position_name(middle),
        )

    def paint_layers(self, painter: QPainter, grown: int) -> None:
        super().paint_layers(painter, grown)
        style, colours = self._style, self._style.colours
        keys = [
            (Text("From the start"), colours.accent),
            (Text("From the goal"), colours.warm),
        ]
        for index, key in enumerate(keys):
            line = QRectF(8, 6 + index * 1.55 * style.em, self._inset.left() - 12, 1.5 * style.em)
            paint_key(painter, style, line, *key)
        if grown == self.steps and self._result.goal_side.shared:
            self._paint_meeting(painter)
        elif grown == self.steps and self._result.length is not None:
            self._paint_beam(painter, self._result.length)

    def _paint_beam(self, painter: QPainter, length: int) -> None:
        gap = self.band(self._middle + 1).united(self.band(self._middle + _GAP_ROWS))
        style, words = (
            self._style,
            tr("moves crossed by the beam alone: {n}", n=length - self.steps),
        )
        painter.setPen(pen(style.colours.muted, 1.2, DASHED))
        painter.setBrush(NO_BRUSH)
        painter.drawRoundedRect(gap.adjusted(0, 2, 0, -2), 4, 4)
        style.draw_text(painter, gap, words, style.colours.muted, min(style.em, 0.6 * gap.height()))

    def _paint_meeting(self, painter: QPainter) -> None:
        band, middle = self.band(self._middle), self._result.states[self._middle]
        painter.setPen(pen(self._style.colours.text, 1.2, DASHED))
        painter.setBrush(NO_BRUSH)
        painter.drawRoundedRect(band.adjusted(-2, -1, 2, 1), 3, 3)
        x, em = band.right() - self._style.em, self._style.em
        painter.drawLine(QPointF(x, band.top()), QPointF(x, self._inset.bottom() + 1.3 * em))
        name = QRectF(self._inset.left(), self._inset.bottom(), self._inset.width(), 1.2 * em)
        self._style.draw_text(painter, name, tr("meeting"), self._style.colours.text)
        painter.save()
        painter.translate(self._inset.topLeft())
        scene = BoardScene(0, self._inset.size(), self._style, is_numbered=False)
        scene.paint_backdrop(painter)
        scene.paint(painter, Frame(middle, middle), Marks())
        painter.restore()

    def tip(self, point: QPointF, grown: int) -> Text | None:
        if self._result.goal_side.shared and self._inset.contains(point) and grown == self.steps:
            return self._where()
        return super().tip(point, grown)
