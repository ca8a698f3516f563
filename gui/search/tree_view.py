"""The search tree as a widget: it follows the search, scrolls, and takes clicks and keys."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QLineF, QPointF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar

from ...core.teaching.trace import Node, Trace
from ...core.text import Text
from ..model.search import SearchModel
from ..services.language import set_translated
from ..services.theme import current_colours
from ..views.canvas import Canvas
from ..views.drawing import PaintStyle, pen, rounded
from ..views.kind import Kind
from .cards import NodeCards, tree_cards
from .tree_layout import Turn
from .tree_picture import TreePicture, follow, least_pitch, rows_in_sight
from .tree_rows import TreeRows

_UP_AND_DOWN: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_LEFT_AND_RIGHT: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class TreeView(Canvas[TreePicture]):
    def __init__(self, model: SearchModel, kind: Kind | None) -> None:
        super().__init__()
        self._model = model
        self._kind = kind
        self._cards = lru_cache(1)(self._make_cards)
        self._tree: TreeRows | None = None
        self._shown: tuple[object, ...] = ()
        self._turns: dict[int, Turn] = {}
        """For each row that the user has paged through, the part that they asked for."""
        self.bar = QScrollBar(Qt.Orientation.Vertical, self)
        """Its value is the first row in sight."""
        self.bar.valueChanged.connect(self._on_scroll)
        self.setMinimumSize(200, 110)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_translated(self.bar, accessibleName=Text("Depth"))
        set_translated(
            self,
            accessibleName=Text("Search tree"),
            accessibleDescription=Text(
                "Up and Down choose a state. With Shift, Left and Right move along its row, "
                "and Up and Down scroll."
            ),
        )
        model.changes.changed.connect(self._refresh)

    def _refresh(self) -> None:
        model = self._model
        shown = model.trace, model.moment, model.draws_repeats, model.selected, model.walk
        if shown == self._shown:
            return
        if shown[:3] != self._shown[:3]:
            self._turns = {}
        self._shown = shown
        self._tree = None
        if model.trace:
            self._tree = TreeRows(
                model.trace,
                model.moment,
                model.draws_repeats,
                model.selected,
                is_at_rest=bool(model.walk),
            )
        self._follow()

    def _follow(self) -> None:
        """Bring the present state into sight."""
        if tree := self._tree:
            in_sight = rows_in_sight(tree, self._cards_for(tree.trace), self.height())
            first = follow(tree, self.bar.value(), in_sight)
            self.bar.setRange(0, max(0, tree.count - in_sight))
            self.bar.setPageStep(in_sight)
            self.bar.setValue(first)
            self.bar.setVisible(tree.count > in_sight)
        self.invalidate()

    def _on_scroll(self) -> None:
        self.invalidate()

    def _cards_for(self, trace: Trace) -> NodeCards:
        return self._cards(trace, self._model.draws_repeats, self.width(), self.height())

    def _make_cards(self, trace: Trace, shows_repeats: bool, width: int, height: int) -> NodeCards:
        """The text grows with the widget, so that a class can read it.

        It grows a little less if every row of the finished tree then fits.
        """

        def cards_of(em: int) -> NodeCards:
            style = PaintStyle(current_colours(), self.font(), em)
            return tree_cards(trace, self._kind, style, is_wide=width >= 50 * em)

        least = self.fontInfo().pixelSize()
        em = max(least, round(min(width / 56, height / 24)))
        cards = cards_of(em)
        rows = TreeRows(trace, trace.last, shows_repeats).count
        fitting = int(em * height / (rows * least_pitch(cards)))
        return cards_of(fitting) if max(least, 0.85 * em) <= fitting < em else cards

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.bar.sizeHint().width()
        self.bar.setGeometry(self.width() - width, 0, width, self.height())
        self._follow()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._cards.cache_clear()
            self._follow()

    def lay_out(self, size: QSizeF, style: PaintStyle) -> TreePicture | None:
        if self._tree is None:
            return None
        room = size - QSizeF(self.bar.width(), 0)
        cards = self._cards_for(self._tree.trace)
        return TreePicture.fitted(self._tree, cards, room, self.bar.value(), self._turns)

    def paint_backdrop(self, painter: QPainter, picture: TreePicture) -> None:
        picture.paint(painter)
        if self.bar.value() > 0:
            self._paint_cut(painter, 0.5, inward=1)
        if self.bar.value() < self.bar.maximum():
            self._paint_cut(painter, self.height() - 0.5, inward=-1)

    def _paint_cut(self, painter: QPainter, y: float, inward: int) -> None:
        """Rule off a side beyond which the tree goes on, with an arrowhead that points there."""
        colours = current_colours()
        em = self.fontInfo().pixelSize()
        painter.setPen(pen(colours.border))
        painter.drawLine(QLineF(0, y, self.width() - self.bar.width(), y))
        tip = QPointF(2.2 * em, y + 0.3 * em * inward)
        painter.setPen(pen(colours.muted, 1.5))
        for side in (-1, 1):
            painter.drawLine(tip, tip + QPointF(side, inward) * (0.35 * em))

    def paint_moving(self, painter: QPainter, picture: TreePicture) -> None:
        if self.hasFocus():
            outline = self.rect().toRectF().adjusted(1, 1, -self.bar.width() - 1, -1)
            rounded(painter, outline, 6, None, pen(current_colours().accent, 2))

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.bar, event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        picture = self.picture
        if picture is None:
            return
        for box, row, fold in picture.folds:
            if box.contains(event.position()):
                self._turns[row] = fold.turn
                self.invalidate()
                return
        under = (node for node, box in picture.boxes.items() if box.contains(event.position()))
        self._model.select(next(under, None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tree = self._tree
        key = event.key()
        has_shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in _UP_AND_DOWN and has_shift:
            self.bar.setValue(self.bar.value() + _UP_AND_DOWN[key])
        elif tree is None or self._model.is_asking:
            super().keyPressEvent(event)
        elif key in _UP_AND_DOWN:
            self._choose(_in_next_row(tree, _UP_AND_DOWN[key]))
        elif key in _LEFT_AND_RIGHT and has_shift:
            self._choose(_along_the_row(tree, _LEFT_AND_RIGHT[key]))
        else:
            super().keyPressEvent(event)

    def _choose(self, node: Node) -> None:
        self._turns = {}
        self._model.select(node)
        self._follow()


def _in_next_row(tree: TreeRows, direction: int) -> Node:
    """Return the parent or a child of the focus in the row above or below, or that row's first."""
    row = tree.row_of(tree.focus) + direction
    if not 0 <= row < tree.count:
        return tree.focus
    children = sorted(tree.children(tree.focus), key=lambda child: child.is_repeat)
    kin = (node for node in (tree.focus.parent, *children) if node and tree.row_of(node) == row)
    return next(kin, None) or tree.nodes(row)[0]


def _along_the_row(tree: TreeRows, direction: int) -> Node:
    nodes = tree.nodes(tree.row_of(tree.focus))
    place = nodes.index(tree.focus) + direction
    return nodes[max(0, min(place, len(nodes) - 1))]
