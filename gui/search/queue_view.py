"""The frontier, front first, or both frontiers of a two-way search."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QMouseEvent, QPainter

from ...core.teaching.trace import Node, Trace
from ...core.text import Text
from ..model.search import SearchModel
from ..services.language import set_translated, tr
from ..views.canvas import Canvas
from ..views.drawing import LEFT, RIGHT, PaintStyle, pen
from ..views.kind import Kind
from .chips import ChipPainter, Role


def height_in_ems(kind: Kind | None) -> float:
    return 5.4 if kind and not kind.has_short_states else 4.8


def _titles(trace: Trace) -> list[Text]:
    if trace.is_two_way:
        return [Text("Start’s queue"), Text("Goal’s queue")]
    return [trace.algorithm.frontier.title]


def _describe(trace: Trace, moment: int) -> Text:
    return Text.joined(
        [
            Text(
                "{title}, {order}: {states}.",
                title=title,
                order=trace.algorithm.frontier.order,
                states="; ".join(node.name for node in frontier.front[:6]) or Text("empty"),
            )
            for title, frontier in zip(_titles(trace), trace.events[moment].frontiers, strict=True)
        ]
    )


class QueuePicture:
    def __init__(self, chips: ChipPainter, moment: int, size: QSizeF) -> None:
        self._chips = chips
        self._trace = chips.trace
        self._style = chips.style
        self._moment = moment
        self._size = size
        self._frontiers = self._trace.events[moment].frontiers
        self._width = (size.width() + self._style.em) / len(self._frontiers)
        self.boxes: list[tuple[QRectF, Node]] = []
        self._notes: list[tuple[QRectF, str]] = []
        for side in range(len(self._frontiers)):
            self._lay_out(side)

    def _is_on_path(self, node: Node) -> bool:
        return self._moment >= self._trace.ending and node in self._trace.path

    def _lay_out(self, side: int) -> None:
        em = self._style.em
        chip = self._chips.size
        size, front = self._frontiers[side]
        room = QRectF(side * self._width + 1, 2.2 * em, self._width - em - 2, chip.height())
        pitch = chip.width() + em / 2
        nodes = list(front[: max(1, int((room.width() + em / 2) / pitch))])
        if len(nodes) < size:
            nodes = list(front[: max(1, int((room.width() - 3.6 * em) / pitch))])
        # The state at which the search ends is shown, wherever it waits.
        last = [
            node
            for node in (self._trace.path if self._moment >= self._trace.ending else ())
            if node.side == side and node.is_waiting(self._moment) and node not in nodes
        ]
        for node in nodes[:-1] + (last[-1:] or nodes[-1:]):
            if node in last:
                self._notes.append((QRectF(room.left(), room.top(), 1.1 * em, chip.height()), "…"))
                room.setLeft(room.left() + 1.4 * em)
            self.boxes.append((QRectF(room.topLeft(), chip), node))
            room.setLeft(room.left() + pitch)
        if size == 0:
            self._notes.append((room, tr("empty")))
        elif size > len(nodes):
            self._notes.append((room, f"+{size - len(nodes):,}"))

    def paint(self, painter: QPainter) -> None:
        style = self._style
        painter.setPen(pen(style.colours.line))
        painter.drawLine(0, 1, round(self._size.width()), 1)
        for side, title in enumerate(_titles(self._trace)):
            self._paint_heading(painter, side, tr(title))
        for box, node in self.boxes:
            if self._is_on_path(node):
                role = Role.ON_PATH
            elif node.parent and node.made_at == self._moment:
                role = Role.NEW
            else:
                role = Role.WAITING
            self._chips.paint(painter, box, node, role)
        for box, words in self._notes:
            style.draw_text(painter, box, words, style.colours.muted, align=LEFT)

    def _paint_heading(self, painter: QPainter, side: int, title: str) -> None:
        trace = self._trace
        style = self._style
        em = style.em
        line = QRectF(side * self._width + 1, 0.4 * em, self._width - em - 2, 1.5 * em)
        colour = style.colours.warm if side else style.colours.text
        style.draw_text(painter, line, title, colour, em, True, LEFT)
        line.setLeft(line.left() + style.width_of(title, em, True) + 0.6 * em)
        order = tr(trace.algorithm.frontier.order)
        style.draw_text(painter, line, order, style.colours.muted, 0.9 * em, align=LEFT)
        if not trace.is_two_way:
            counts = tr(
                "seen: {seen:,} · taken: {taken:,}",
                seen=trace.events[self._moment].seen,
                taken=trace.taken(self._moment),
            )
            style.draw_text(painter, line, counts, style.colours.muted, 0.9 * em, align=RIGHT)


class QueueView(Canvas[QueuePicture]):
    def __init__(self, model: SearchModel, kind: Kind | None) -> None:
        super().__init__()
        self._model = model
        self._kind = kind
        self._chips = lru_cache(1)(self._make_chips)
        set_translated(self, accessibleName=Text("Queue"))
        model.changes.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if trace := self._model.trace:
            set_translated(self, accessibleDescription=_describe(trace, self._model.moment))
        self.invalidate()

    def _make_chips(self, trace: Trace, style: PaintStyle, height: float) -> ChipPainter:
        em = height / height_in_ems(self._kind)
        return ChipPainter(trace, self._kind, PaintStyle(style.colours, self.font(), em))

    def lay_out(self, size: QSizeF, style: PaintStyle) -> QueuePicture | None:
        if self._model.trace is None:
            return None
        chips = self._chips(self._model.trace, style, size.height())
        return QueuePicture(chips, self._model.moment, size)

    def paint_backdrop(self, painter: QPainter, picture: QueuePicture) -> None:
        picture.paint(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for box, node in self.picture.boxes if self.picture else ():
            if box.contains(event.position()):
                self._model.select(node)
                return
