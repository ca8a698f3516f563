"""The queue, front first, or both queues of a two-way search."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QMouseEvent, QPainter

from ...core.search.textbook import Method
from ...core.teaching.trace import Action
from ...core.text import Text
from ..model.search import SearchModel
from ..services.language import set_translated, tr
from ..views.canvas import Canvas
from ..views.drawing import LEFT, RIGHT, PaintStyle, pen
from ..views.kind import Kind
from .chips import ChipPainter, Role

_TITLES = {
    Method.BREADTH_FIRST: [(Text("Queue"), Text("front first"))],
    Method.DEPTH_FIRST: [(Text("Stack"), Text("top first"))],
    Method.A_STAR: [(Text("Queue"), Text("least g + h first"))],
    Method.TWO_WAY: [
        (Text("Start’s queue"), Text("front first")),
        (Text("Goal’s queue"), Text("front first")),
    ],
}


class QueuePicture:
    def __init__(self, chips: ChipPainter, step: int, size: QSizeF) -> None:
        trace, style = chips.trace, chips.style
        self._trace, self._step, self._size, self._style = trace, step, size, style
        self._chips = chips
        self._queues = [trace.queue(step, side) for side in trace.sides]
        self.boxes: list[tuple[QRectF, int]] = []

    @staticmethod
    def height_in_ems(kind: Kind) -> float:
        return 4.8 if kind.has_short_states else 5.4

    @property
    def description(self) -> Text:
        trace = self._trace
        parts = [
            Text(
                "{title}, {order}: {states}.",
                title=title,
                order=order,
                states="; ".join(trace.puzzle.name_state(trace.states[n]) for n in front[:6])
                or Text("empty"),
            )
            for (title, order), (_, front) in zip(_TITLES[trace.method], self._queues, strict=True)
        ]
        return Text.joined(parts)

    def paint(self, painter: QPainter) -> None:
        trace, step, style, em = self._trace, self._step, self._style, self._style.em
        painter.setPen(pen(style.colours.line))
        painter.drawLine(0, 1, round(self._size.width()), 1)
        width, self.boxes = (self._size.width() + em) / len(trace.sides), []
        for side, (title, order) in enumerate(_TITLES[trace.method]):
            line = QRectF(side * width + 1, 0.4 * em, width - em - 2, 1.5 * em)
            style.draw_text(
                painter,
                line,
                tr(title),
                style.colours.warm if side else style.colours.text,
                em,
                True,
                LEFT,
            )
            line.setLeft(line.left() + style.width_of(tr(title), em, True) + 0.6 * em)
            style.draw_text(painter, line, tr(order), style.colours.muted, 0.9 * em, align=LEFT)
            if len(trace.sides) == 1:
                counts = tr(
                    "seen: {seen:,} · taken: {taken:,}",
                    seen=trace.seen(step),
                    taken=trace.taken(step),
                )
                style.draw_text(painter, line, counts, style.colours.muted, 0.9 * em, align=RIGHT)
            self._paint_queue(
                painter,
                side,
                QRectF(side * width + 1, 2.2 * em, width - em - 2, self._chips.size.height()),
            )

    def _paint_queue(self, painter: QPainter, side: int, room: QRectF) -> None:
        trace, style, chip, em = self._trace, self._style, self._chips.size, self._style.em
        (length, front), pitch = self._queues[side], chip.width() + em / 2
        nodes = front[: max(1, int((room.width() + em / 2) / pitch))]
        if len(nodes) < length:
            nodes = front[: max(1, int((room.width() - 3.6 * em) / pitch))]
        meeting = [
            node
            for node in trace.path
            if trace.side[node] == side and trace.left_at[node] > self._step
        ]
        is_found = trace.action(self._step) in (Action.FOUND, Action.BACK)
        has_gap = is_found and bool(meeting) and meeting[0] not in nodes
        if has_gap:
            nodes[-1] = meeting[0]
        for index, node in enumerate(nodes):
            if has_gap and node == nodes[-1]:
                gap = QRectF(
                    room.left() + index * pitch - em / 3, room.top(), 1.3 * em, chip.height()
                )
                style.draw_text(painter, gap, "…", style.colours.muted, em, True)
                room.setLeft(room.left() + 1.1 * em)
            box = QRectF(room.left() + index * pitch, room.top(), chip.width(), chip.height())
            role = Role.NEW if trace.added_at[node] == self._step > 0 else Role.WAITING
            self._chips.paint(
                painter, box, node, Role.ON_PATH if is_found and node in meeting else role
            )
            self.boxes.append((box, node))
        room.setLeft(room.left() + len(nodes) * pitch)
        if length == 0 or length > len(nodes):
            words = f"+{length - len(nodes):,}" if length else tr("empty")
            style.draw_text(painter, room, words, style.colours.muted, em, align=LEFT)


class QueueView(Canvas[QueuePicture]):
    def __init__(self, model: SearchModel, kind: Kind) -> None:
        super().__init__()
        self._model, self._kind = model, kind
        self._made_for: tuple[object, ...] = ()
        set_translated(self, accessibleName=Text("Queue"))
        model.changed.connect(self.invalidate)

    def lay_out(self, size: QSizeF, style: PaintStyle) -> QueuePicture | None:
        if self._model.trace is None:
            return None
        if self._made_for != (self._model.trace, style, size):
            self._made_for = self._model.trace, style, size
            em = size.height() / QueuePicture.height_in_ems(self._kind)
            self._chips = ChipPainter(
                self._model.trace, self._kind, PaintStyle(style.colours, self.font(), em)
            )
        picture = QueuePicture(self._chips, self._model.step, size)
        set_translated(self, accessibleDescription=picture.description)
        return picture

    def paint_backdrop(self, painter: QPainter, picture: QueuePicture) -> None:
        picture.paint(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for box, node in self.picture.boxes if self.picture else ():
            if box.contains(event.position()):
                self._model.select(node)
                return
