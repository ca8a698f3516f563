"""The frontier, front first, or both frontiers of a two-way search."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QMouseEvent, QPainter

from ...core.teaching.trace import Node, Trace
from ...core.text import Text
from ..model.search import SearchModel
from ..services.language import set_translated, tr
from ..views.canvas import Canvas
from ..views.drawing import LEFT, RIGHT, PaintStyle, pen
from ..views.kind import Kind
from .cards import NodeCards, queue_cards
from .legend import Legend
from .tree_rows import Role

HEIGHT_IN_EMS = 5.4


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
    def __init__(self, cards: NodeCards, moment: int, size: QSizeF, shows_repeats: bool) -> None:
        self._cards = cards
        self._trace = cards.trace
        self._style = cards.style
        self._moment = moment
        self._size = size
        self._frontiers = self._trace.events[moment].frontiers
        self._width = (size.width() + self._style.em) / len(self._frontiers)
        self.boxes: list[tuple[QRectF, Node]] = []
        self._notes: list[tuple[QRectF, str]] = []
        for side in range(len(self._frontiers)):
            self._lay_out(side)
        self._legend = Legend(self._trace, self._style, shows_repeats)

    def _is_on_path(self, node: Node) -> bool:
        return self._moment >= self._trace.ending and node in self._trace.path

    def _lay_out(self, side: int) -> None:
        em = self._style.em
        height = self._cards.height
        size, front = self._frontiers[side]
        room = QRectF(side * self._width + 2, 2.2 * em, self._width - em - 4, height)
        nodes = self._fitting(front, room.width())
        if len(nodes) < size:
            nodes = self._fitting(front, room.width() - 4.6 * em)
        # The state at which the search ends is shown, wherever it waits.
        last = [
            node
            for node in (self._trace.path if self._moment >= self._trace.ending else ())
            if node.side == side and node.is_waiting(self._moment) and node not in nodes
        ]
        for node in nodes[:-1] + (last[-1:] or nodes[-1:]):
            if node in last:
                self._notes.append((QRectF(room.left(), room.top(), 1.1 * em, height), "…"))
                room.setLeft(room.left() + 1.4 * em)
            box = QRectF(room.left(), room.top(), self._cards.width(node), height)
            self.boxes.append((box, node))
            room.setLeft(box.right() + em / 2)
        if size == 0:
            self._notes.append((room, tr("empty")))
        elif size > len(nodes):
            self._notes.append((room, f"+{size - len(nodes):,}"))

    def _fitting(self, nodes: tuple[Node, ...], width: float) -> list[Node]:
        """Return the first nodes whose cards fit a width. The front one is always among them."""
        for count, node in enumerate(nodes):
            width -= self._cards.width(node)
            if width < 0:
                return list(nodes[: max(1, count)])
            width -= self._style.em / 2
        return list(nodes)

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
            self._cards.paint(painter, box, node, role, QRect())
        for box, words in self._notes:
            style.draw_text(painter, box, words, style.colours.muted, align=LEFT)
        left = self._size.width() - self._legend.width
        is_all_shown = len(self.boxes) == self._frontiers[0].size
        used = self.boxes[-1][0].right() if self.boxes else 4 * style.em
        if is_all_shown and used + style.em < left and not self._trace.is_two_way:
            self._legend.paint(painter, left, 2.1 * style.em)

    def _paint_heading(self, painter: QPainter, side: int, title: str) -> None:
        trace = self._trace
        style = self._style
        em = style.em
        line = QRectF(side * self._width + 1, 0.4 * em, self._width - em - 2, 1.5 * em)
        colour = style.colours.warm if side else style.colours.text
        style.draw_text(painter, line, title, colour, em, True, LEFT)
        line.setLeft(line.left() + style.width_of(title, em, True) + 0.6 * em)
        order = tr(trace.algorithm.frontier.order)
        style.draw_text(painter, line, order, style.colours.muted, align=LEFT)
        if not trace.is_two_way:
            counts = tr(
                "seen: {seen:,} · taken: {taken:,}",
                seen=trace.events[self._moment].seen,
                taken=trace.taken(self._moment),
            )
            style.draw_text(painter, line, counts, style.colours.muted, align=RIGHT)


class QueueView(Canvas[QueuePicture]):
    def __init__(self, model: SearchModel, kind: Kind | None) -> None:
        super().__init__()
        self._model = model
        self._kind = kind
        self._cards = lru_cache(1)(self._make_cards)
        set_translated(self, accessibleName=Text("Queue"))
        model.changes.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if trace := self._model.trace:
            set_translated(self, accessibleDescription=_describe(trace, self._model.moment))
        self.invalidate()

    def _make_cards(self, trace: Trace, style: PaintStyle, height: float) -> NodeCards:
        em = round(height / HEIGHT_IN_EMS)
        return queue_cards(trace, self._kind, PaintStyle(style.colours, self.font(), em))

    def lay_out(self, size: QSizeF, style: PaintStyle) -> QueuePicture | None:
        if self._model.trace is None:
            return None
        cards = self._cards(self._model.trace, style, size.height())
        return QueuePicture(cards, self._model.moment, size, self._model.draws_repeats)

    def paint_backdrop(self, painter: QPainter, picture: QueuePicture) -> None:
        picture.paint(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for box, node in self.picture.boxes if self.picture else ():
            if box.contains(event.position()):
                self._model.select(node)
                return
