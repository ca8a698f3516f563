"""Some rows of the search tree, placed and ready to paint."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from ...core.teaching.trace import Node
from ...core.text import Text
from ..services.language import tr
from ..services.theme import blend
from ..views.drawing import DASHED, LEFT, PaintStyle, around, faded, pen, rounded
from .cards import NodeCards
from .tree_layout import NUMBER_OVERLAP, Fold, RowFitter, Slot, Turn, arrange, pill_width
from .tree_rows import Role, TreeRows

# These lengths are in ems.
MARGIN = 0.5
_TAG_ROOM = 1.1
_NAME_ROOM = 1.65
_NOTE = 1.7


def least_pitch(cards: NodeCards) -> float:
    """Return the height of a row that just holds a card, the name of its edge and a tag."""
    return cards.height + cards.style.em * (3.2 if cards.names_moves else 1.7)


def note_of(tree: TreeRows) -> Text | None:
    """Return the line that stands under a tree whose recording has ended."""
    if tree.trace.is_cut_short and tree.moment == tree.trace.last:
        taken = len(tree.trace.takes)
        return Text("The recording ends here, after {n:,} states. The search goes on.", n=taken)
    return None


def note_height(tree: TreeRows, style: PaintStyle) -> float:
    return _NOTE * style.em if note_of(tree) else 0


def rows_in_sight(tree: TreeRows, cards: NodeCards, height: float) -> int:
    return max(1, int((height - note_height(tree, cards.style)) / least_pitch(cards)))


def follow(tree: TreeRows, first: int, in_sight: int) -> int:
    """Return the first row in sight, moved no more than it takes to show the present state."""
    for row in tree.rows_to_follow():
        first = min(max(first, row - in_sight + 1), row)
    return max(0, min(first, tree.count - in_sight))


def headings_width(tree: TreeRows, rows: range, style: PaintStyle) -> float:
    widest = max(style.width_of(tr(tree.heading(row)), style.em) for row in rows)
    return max(widest, (6 if tree.trace.is_two_way else 4) * style.em) + 2 * MARGIN * style.em


def paint_pill(
    painter: QPainter, centre: QPointF, words: str, colour: QColor, style: PaintStyle
) -> None:
    box = around(centre, pill_width(words, style), 1.35 * style.em)
    rounded(painter, box, box.height() / 2, colour, pen(style.colours.paper, 1))
    style.draw_text(painter, box, words, style.colours.paper, bold=True)


class TreePicture:
    def __init__(
        self,
        tree: TreeRows,
        cards: NodeCards,
        size: QSizeF,
        rows: range,
        pitch: float,
        slots: Mapping[int, list[Slot]],
    ) -> None:
        """`slots` may hold rows just out of sight too, toward which the outermost edges run."""
        self.tree = tree
        self._cards = cards
        self._style = cards.style
        self.size = size
        self._rows = rows
        self._pitch = pitch
        self._slots = slots
        self._bottom = size.height() - note_height(tree, cards.style)
        self._on_way = set(tree.way)
        em = cards.style.em
        left = headings_width(tree, rows, cards.style)
        by_depth = sorted(slots, key=tree.depth_of)
        for side in {tree.side_of(row) for row in slots}:
            own = [slots[row] for row in by_depth if tree.side_of(row) == side]
            arrange(own, left, size.width() - MARGIN * em, em)
        self._boxes = {slot: self._box(row, slot) for row in slots for slot in slots[row]}
        self.boxes: dict[Node, QRectF] = {}
        """Where each node in sight is."""
        self.folds: list[tuple[QRectF, int, Fold]] = []
        """Where each fold in sight is, and its row."""
        for row in rows:
            for slot in slots[row]:
                if isinstance(slot.content, Fold):
                    self.folds.append((self._boxes[slot], row, slot.content))
                else:
                    self.boxes[slot.content] = self._boxes[slot]
        self._part = cards.part_in_use(self.boxes)

    @classmethod
    def fitted(
        cls, tree: TreeRows, cards: NodeCards, size: QSizeF, first: int, turns: Mapping[int, Turn]
    ) -> "TreePicture":
        """Return as much of the tree as fits a size, from the row `first` down."""
        style = cards.style
        in_sight = rows_in_sight(tree, cards, size.height())
        rows = range(first, min(first + in_sight, tree.count))
        width = size.width() - headings_width(tree, rows, style) - MARGIN * style.em
        with_neighbours = range(max(0, first - 1), min(rows.stop + 1, tree.count))
        slots = RowFitter(tree, cards, width).fit(with_neighbours, turns)
        pitch = (size.height() - note_height(tree, style)) / in_sight
        return cls(tree, cards, size, rows, pitch, slots)

    def _band(self, row: int) -> QRectF:
        """The goal's rows are counted from the bottom, so that spare room lies between sides."""
        if self.tree.side_of(row):
            top = self._bottom - (self._rows.stop - row) * self._pitch
        else:
            top = (row - self._rows.start) * self._pitch
        return QRectF(0, top, self.size.width(), self._pitch)

    def _middle(self, row: int) -> float:
        """Return the y of a row's cards. They leave most room on the side of their edges."""
        band = self._band(row)
        inset = self._pitch / 2
        if self._cards.names_moves:
            spare = self._pitch - least_pitch(self._cards)
            inset = _TAG_ROOM * self._style.em + (self._cards.height + spare) / 2
        return band.top() + inset if self.tree.side_of(row) else band.bottom() - inset

    def _box(self, row: int, slot: Slot) -> QRectF:
        height = 1.7 * self._style.em if isinstance(slot.content, Fold) else self._cards.height
        return around(QPointF(slot.x, self._middle(row)), slot.width, height)

    def paint(self, painter: QPainter) -> None:
        style = self._style
        for row in self._rows:
            self._paint_band(painter, row)
        if self.tree.limit is not None:
            line = QRectF(MARGIN * style.em, 0, self.size.width(), 1.6 * style.em)
            words = tr("limit {n}", n=self.tree.limit)
            style.draw_text(painter, line, words, style.colours.warm, bold=True, align=LEFT)
        for row, slots in self._slots.items():
            for slot in slots:
                self._paint_edge(painter, row, slot)
        for node, box in self.boxes.items():
            self._paint_node(painter, node, box)
        for box, _, fold in self.folds:
            rounded(painter, box, box.height() / 2, style.colours.paper, pen(style.colours.border))
            style.draw_text(painter, box, fold.words, style.colours.accent)
        self._paint_meeting(painter)
        if note := note_of(self.tree):
            line = QRectF(0, self._bottom, self.size.width(), _NOTE * style.em)
            style.draw_text(painter, line, tr(note), style.colours.warm)

    def _band_colour(self, row: int) -> QColor:
        colours = self._style.colours
        is_shaded = self.tree.depth_of(row) % 2 == 1
        return blend(colours.paper, colours.sunken, 0.35) if is_shaded else colours.paper

    def _paint_band(self, painter: QPainter, row: int) -> None:
        style = self._style
        band = self._band(row)
        if self._band_colour(row) != style.colours.paper:
            painter.fillRect(band.toRect(), self._band_colour(row))
        colour = style.colours.muted
        if self.tree.trace.is_two_way:
            colour = style.colours.warm if self.tree.side_of(row) else style.colours.accent
        line = QRectF(MARGIN * style.em, self._middle(row) - style.em, band.width(), 2 * style.em)
        style.draw_text(painter, line, tr(self.tree.heading(row)), colour, align=LEFT)

    def _edge_pen(self, node: Node) -> QPen:
        tree = self.tree
        colours = self._style.colours
        thick = self._style.em / 7
        if node.is_repeat:
            is_latest = node is tree.latest
            return pen(colours.text if is_latest else faded(colours.glass_edge, 0.7), 1, DASHED)
        if tree.role(node) is Role.NEW or {node, node.parent} <= tree.traced:
            return pen(colours.good, thick)
        if node in self._on_way and (tree.selected or not tree.traced):
            return pen(colours.accent, thick)
        return pen(faded(colours.warm, 0.6) if node.side else colours.glass_edge, 1)

    def _paint_edge(self, painter: QPainter, row: int, slot: Slot) -> None:
        """An edge slants to just short of its node, and runs straight through its name."""
        node = slot.content
        if slot.parent is None or isinstance(node, Fold):
            return
        style = self._style
        parent = self._boxes[slot.parent]
        box = self._boxes[slot]
        down = -1 if node.side else 1
        start = parent.center() + QPointF(0, down * parent.height() / 2)
        end = box.center() - QPointF(0, down * box.height() / 2)
        bend = end - QPointF(0, down * _NAME_ROOM * style.em) if slot.name else end
        edge = self._edge_pen(node)
        painter.setPen(edge)
        if row not in self._rows or not slot.name:
            painter.drawLine(self._cut(start, bend))
            return
        slant = self._cut(start, bend)
        painter.drawPolyline([slant.p1(), slant.p2(), end])
        centre = end - QPointF(0, down * 0.95 * style.em)
        room = around(centre, style.width_of(slot.name, style.em) + 2, 1.2 * style.em)
        painter.fillRect(room, self._band_colour(row))
        is_plain = edge.widthF() == 1 and node is not self.tree.latest
        style.draw_text(painter, room, slot.name, style.colours.muted if is_plain else edge.color())

    def _cut(self, start: QPointF, end: QPointF) -> QLineF:
        """Return the part of an edge that is in sight, because not every format can clip."""
        line = QLineF(start, end)
        if line.dy() == 0:
            return line
        ys = (max(0, min(point.y(), self._bottom)) for point in (start, end))
        return QLineF(*(line.pointAt((y - start.y()) / line.dy()) for y in ys))

    def _paint_node(self, painter: QPainter, node: Node, box: QRectF) -> None:
        style = self._style
        colours = style.colours
        em = style.em
        role = self.tree.role(node)
        self._cards.paint(painter, box, node, role, self._part)
        if node is self.tree.selected:
            rounded(painter, box.adjusted(-3, -3, 3, 3), 0.6 * em, None, pen(colours.text, 2))
        colour = {
            Role.EXPANDING: colours.accent,
            Role.NEW: colours.good,
            Role.ON_PATH: colours.good,
        }
        if number := self.tree.number(node):
            x = box.left() + NUMBER_OVERLAP * em - pill_width(str(number), style) / 2
            centre = QPointF(x, box.top() + 0.2 * em)
            paint_pill(painter, centre, str(number), colour.get(role, colours.muted), style)
        if tag := self.tree.tag(node):
            reach = box.height() / 2 + (0.4 if self._cards.names_moves else 0.15) * em
            centre = box.center() + QPointF(0, -reach if node.side else reach)
            paint_pill(painter, centre, tr(tag), colour.get(role, colours.muted), style)

    def _paint_meeting(self, painter: QPainter) -> None:
        """Join the two cards of the state at which the sides of a two-way search meet."""
        boxes = [self.boxes[node] for node in self.tree.ends if node in self.boxes]
        if len(boxes) == 2:
            upper, lower = boxes
            link = QLineF(upper.center().x(), upper.bottom(), lower.center().x(), lower.top())
            painter.setPen(pen(self._style.colours.good, self._style.em / 7))
            painter.drawLine(link)
            paint_pill(painter, link.center(), tr("meet"), self._style.colours.good, self._style)
