"""The search tree at one step, painted through a camera."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from ...core.teaching.trace import Node
from ..services.language import tr
from ..views.drawing import DASHED, LEFT, RIGHT, SOLID, around, arrow_head, pen, rounded
from .chips import ChipPainter, Role
from .tree_layout import Column, Item, TreeLayout

_LEGIBLE_ZOOM = 0.65
_MOST_FITTED = 100
_MOST_ROWS = 9
"""At full size. More would be a wall of states; zooming out shows more."""
_TAG_EMS = 5.5
"""Room beside the last column for "seen before"."""


class Camera(NamedTuple):
    x: float = 0
    y: float = 0
    """In the tree's own units, which are pixels at a zoom of 1."""
    zoom: float = 1


class TreePicture:
    def __init__(self, chips: ChipPainter, step: int, selected: Node | None, size: QSizeF) -> None:
        trace, style = chips.trace, chips.style
        self._trace, self._selected, self._size, self._style = trace, selected, size, style
        self.layout, self._chips = (
            TreeLayout(trace, step, selected),
            chips,
        )
        self._deepest = (
            sum(layer[0].made_at <= step for layer in self.layout.layers[0][:_MOST_FITTED]) - 1
        )
        first_nodes = trace.children.get(trace.roots[0], [])
        first_moves = (tr(node.action.name) for node in first_nodes if node.action)
        self._gap = 1.9 * style.em + max(
            (style.width_of(m, 0.8 * style.em) for m in first_moves), default=0
        )
        self._pitch = self._chips.size.width() + self._gap
        self.to_screen = QTransform()
        self.boxes: list[tuple[QRectF, Item]] = []
        self.folds: list[tuple[QRectF, int, int]] = []
        """Where each is, its column, and the place that a click on it scrolls to."""

    def following(self, camera: Camera) -> Camera:
        """Moved no more than it takes to show the present state and what its moves give."""
        layout, em = self.layout, self._style.em
        columns = [
            layout.column_of(layout.focus, deeper)
            for deeper in (0, layout.focus == layout.expanding or bool(layout.traced))
        ]
        tag, is_leftward = (
            _TAG_EMS * em * (layout.focus == layout.expanding),
            columns[1] < columns[0],
        )
        left = min(columns) * self._pitch - em / 2 - tag * is_leftward
        right = (
            max(columns) * self._pitch + self._chips.size.width() + em / 2 + tag * (not is_leftward)
        )
        x = min(max(camera.x, right - self._size.width() / camera.zoom), left)
        return camera._replace(x=x, y=0)

    def fitting(self, least_zoom: float, most_zoom: float) -> Camera:
        """Shows every column that has anything in it, if it can."""
        columns = self.layout.columns if self._trace.is_two_way else self._deepest + 1
        width = columns * self._pitch - self._gap + self._style.em
        return Camera(
            -self._style.em / 2, 0, max(least_zoom, min(most_zoom, self._size.width() / width))
        )

    def clamped(self, camera: Camera) -> Camera:
        """Some of the tree stays in sight."""
        half = self._size / camera.zoom / 2
        x = max(
            -half.width(), min(camera.x, (self.layout.columns - 1) * self._pitch - half.width() / 2)
        )
        return camera._replace(x=x, y=max(-half.height(), min(camera.y, half.height())))

    def paint(self, painter: QPainter, camera: Camera, scrolled: Mapping[int, int]) -> None:
        style, zoom, chip = self._style, camera.zoom, self._chips.size
        top = 1.5 * style.em * min(1.3, max(1, zoom))
        height = (self._size.height() - top) / zoom
        rows = max(3, int(min(height / (chip.height() + style.em / 3), _MOST_ROWS / min(1, zoom))))
        first = max(0, math.floor(camera.x / self._pitch))
        last = min(
            self.layout.columns - 1, math.ceil((camera.x + self._size.width() / zoom) / self._pitch)
        )
        columns = {
            index: self.layout.column(index, rows, scrolled) for index in range(first, last + 1)
        }
        self.boxes, self.folds = [], []
        for index, column in columns.items():
            self._place(index, column, height)
        self.to_screen = (
            QTransform()
            .translate(0, (self._size.height() + top) / 2)
            .scale(zoom, zoom)
            .translate(-camera.x, -camera.y)
        )
        painter.save()
        painter.setTransform(self.to_screen, combine=True)
        self._paint_tree(painter, columns, zoom < _LEGIBLE_ZOOM)
        painter.restore()
        painter.fillRect(QRectF(0, 0, self._size.width(), top), style.colours.paper)
        for index, column in columns.items():
            if column.items:
                centre = QPointF(
                    (index * self._pitch + chip.width() / 2 - camera.x) * zoom, top / 2
                )
                title = (
                    tr("{n} from goal", n=column.depth)
                    if column.side
                    else tr("depth {n:,}", n=column.depth)
                )
                words = title if zoom >= _LEGIBLE_ZOOM or index == first else str(column.depth)
                colour = style.colours.warm if column.side else style.colours.muted
                style.draw_text(
                    painter, around(centre, self._pitch * zoom, top), words, colour, top * 0.6
                )

    def _place(self, index: int, column: Column, height: float) -> None:
        chip, slots = self._chips.size, len(column.items) + bool(column.above) + bool(column.below)
        pitch = min(2.1 * chip.height(), height / max(1, slots))
        x = index * self._pitch + chip.width() / 2
        boxes = [
            around(QPointF(x, (n - (slots - 1) / 2) * pitch), chip.width(), chip.height())
            for n in range(slots)
        ]
        if column.above:
            self.folds.append((boxes.pop(0), index, column.above - len(column.items)))
        if column.below:
            self.folds.append((boxes.pop(), index, column.above + len(column.items)))
        self.boxes += zip(boxes, column.items, strict=True)

    def _paint_tree(self, painter: QPainter, columns: Mapping[int, Column], is_plain: bool) -> None:
        trace, colours, em = self._trace, self._style.colours, self._style.em
        places = {item.node: box for box, item in self.boxes if item.role is not Role.SEEN_BEFORE}
        way = set(self.layout.way)
        for box, item in self.boxes:
            if parent := item.node.parent:
                self._paint_edge(
                    painter,
                    places.get(parent) or self._fold_of(parent, columns),
                    box,
                    item,
                    item.node in way,
                    is_plain,
                )
        meeting = trace.events[trace.ending].node.state
        touching = [places[n] for n in self.layout.traced if n in places and n.state == meeting]
        if trace.is_two_way and len(touching) == 2:
            one, other = sorted(touching, key=QRectF.left)
            painter.strokePath(_link(_side_of(one, 1), _side_of(other, -1)), pen(colours.good, 3))
            self._style.badge(
                painter, (one.center() + other.center()) / 2, "=", colours.good, em, solid=True
            )
        for box, item in self.boxes:
            self._chips.paint(painter, box, item.node, item.role, is_plain)
            if item.node == self._selected and item.role is not Role.SEEN_BEFORE:
                rounded(painter, box.adjusted(-3, -3, 3, 3), em * 0.7, None, pen(colours.text, 2))
            if item.role in (Role.NEW, Role.SEEN_BEFORE) and not is_plain:
                self._paint_tag(painter, box, item)
        for box, index, place in self.folds:
            count = columns[index].above if place < columns[index].above else columns[index].below
            pill = around(box.center(), box.width(), 1.6 * em)
            rounded(painter, pill, 0.8 * em, colours.window, pen(colours.border))
            self._style.draw_text(painter, pill, tr("{n:,} more", n=count), colours.muted, 0.9 * em)

    def _fold_of(self, node: Node, columns: Mapping[int, Column]) -> QRectF:
        """Where the edges of a node that is out of sight begin."""
        index = self.layout.column_of(node)
        folds = [box for box, column, _ in self.folds if column == index]
        if folds:
            return folds[0] if node.made_at < columns[index].items[0].node.made_at else folds[-1]
        return QRectF(index * self._pitch, 0, self._chips.size.width(), 0)

    def _paint_edge(
        self,
        painter: QPainter,
        source: QRectF,
        box: QRectF,
        item: Item,
        is_on_way: bool,
        is_plain: bool,
    ) -> None:
        colours, em = self._style.colours, self._style.em
        way, is_ghost = 1 if box.left() > source.left() else -1, item.role is Role.SEEN_BEFORE
        colour, width = colours.glass_edge, 1.1
        if item.role is Role.NEW or {item.node, item.node.parent} <= self.layout.traced:
            colour, width = colours.good, 2.2
        elif item.is_latest:
            colour, width = colours.text, 1.6
        elif is_on_way and not is_ghost and (self._selected is not None or not self.layout.traced):
            colour, width = colours.accent, 2
        tip = _side_of(box, -way)
        start = _side_of(source, way)

        def paint_curve(inner: QPainter) -> None:
            path = _link(start, tip - QPointF(way * (self._gap - 1.6 * em), 0))
            path.lineTo(tip - QPointF(way * 5, 0))
            inner.strokePath(path, pen(colour, width, DASHED if is_ghost else SOLID))
            arrow_head(inner, tip, 90 - 90 * way, colour, 0.6 * em)

        shape = round(tip.y() - start.y()), way, colour.rgb(), width, is_ghost
        self._chips.sprites.draw(
            painter,
            shape,
            QRectF(start, tip).normalized().adjusted(0, -em / 4, 0, em / 4),
            paint_curve,
        )
        if item.node.action and not is_plain:
            name = tr(item.node.action.name)
            is_below = tip.y() > start.y() + 1
            left = tip.x() - (self._gap - em / 2) * (way > 0) + em / 4
            room = QRectF(left, tip.y() - em * (-0.2 if is_below else 1.2), self._gap - em, em)
            self._write(painter, room, name, colours.muted, False, way > 0)

    def _write(
        self,
        painter: QPainter,
        room: QRectF,
        words: str,
        colour: QColor,
        bold: bool,
        to_right: bool,
    ) -> None:
        def paint(inner: QPainter) -> None:
            self._style.draw_text(
                inner, room, words, colour, 0.82 * self._style.em, bold, RIGHT if to_right else LEFT
            )

        self._chips.sprites.draw(painter, (words, colour.rgb(), bold, to_right), room, paint)

    def _paint_tag(self, painter: QPainter, box: QRectF, item: Item) -> None:
        style, is_new, is_leftward = (
            self._style,
            item.role is Role.NEW,
            item.node.side,
        )
        width = _TAG_EMS * style.em
        room = QRectF(
            box.left() - width - 5 if is_leftward else box.right() + 5,
            box.top(),
            width,
            box.height(),
        )
        colour = (
            style.colours.good
            if is_new
            else style.colours.text
            if item.is_latest
            else style.colours.muted
        )
        self._write(
            painter,
            room,
            tr("new") if is_new else tr("seen before"),
            colour,
            item.is_latest,
            bool(is_leftward),
        )


def _side_of(box: QRectF, way: int) -> QPointF:
    return QPointF(box.right() if way > 0 else box.left(), box.center().y())


def _link(start: QPointF, end: QPointF) -> QPainterPath:
    path, middle = QPainterPath(start), (start.x() + end.x()) / 2
    path.cubicTo(middle, start.y(), middle, end.y(), end.x(), end.y())
    return path
