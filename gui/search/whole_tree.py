"""The search tree with nothing folded or cropped, for a file or a page."""

import math

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from ...core.teaching.trace import Trace
from ...core.text import InputError, Text
from ..views.drawing import PaintStyle, pen, placed_at
from ..views.kind import Kind
from .cards import BoardCards, LabelCards, NodeCards
from .tree_layout import Slot, join, least_width, slot_of
from .tree_picture import MARGIN, TreePicture, headings_width, least_pitch, note_height
from .tree_rows import TreeRows

MOST_NODES = 1000
LONGEST_SIDE = 16_000
MOST_PIXELS = 24_000_000
_UNLIMITED = 1000
"""This is more lines, and more characters, than any label or name has."""


class WholeTree:
    """The tree as it stands at one moment, under those of any earlier rounds.

    It may be made and painted on any thread.
    """

    def __init__(
        self, trace: Trace, kind: Kind | None, style: PaintStyle, shows_repeats: bool, moment: int
    ) -> None:
        """Raise InputError if the picture would be too large."""
        nodes = {event.node for event in trace.events[: moment + 1]}
        nodes = {node for node in nodes if shows_repeats or not node.is_repeat}
        if trace.is_two_way:
            nodes.update(trace.roots)
        if len(nodes) > MOST_NODES:
            raise InputError(
                Text(
                    "A picture of the tree holds at most {most:,} nodes, and this tree has {n:,}. "
                    "Choose another search, or a smaller puzzle.",
                    most=MOST_NODES,
                    n=len(nodes),
                )
            )
        cards: NodeCards
        if kind and kind.boards:
            cards = BoardCards(trace, kind, style)
        else:
            cards = LabelCards(trace, kind, style, _UNLIMITED, {node.label for node in nodes})
        ends = [moment]
        if trace.algorithm.deepens:
            ends[:0] = [root.made_at - 1 for root in trace.roots[1:] if root.made_at <= moment]
        trees = [TreeRows(trace, end, shows_repeats) for end in ends]
        slots = [_all_slots(tree, cards) for tree in trees]
        # Some room to spare lets parents stand over their children.
        widest = 1.15 * max(least_width(row, style.em) for rows in slots for row in rows.values())
        headings = max(headings_width(tree, range(tree.count), style) for tree in trees)
        width = headings + max(widest, 32 * style.em) + MARGIN * style.em
        # Wide rows lie further apart, or their edges would be almost level.
        pitch = least_pitch(cards) + min(0.5 * style.em + widest / 100, 8 * style.em)
        self._rule = pen(style.colours.border)
        self._rounds: list[TreePicture] = []
        for tree, rows in zip(trees, slots, strict=True):
            size = QSizeF(width, pitch * tree.count + note_height(tree, style))
            self._rounds.append(TreePicture(tree, cards, size, range(tree.count), pitch, rows))
        height = sum(picture.size.height() for picture in self._rounds)
        self.size = QSize(math.ceil(width), math.ceil(height))
        if max(width, height) > LONGEST_SIDE or width * height > MOST_PIXELS:
            raise InputError(
                Text(
                    "This tree would be {width:,} by {height:,} pixels, and a picture may have at "
                    "most {side:,} on a side and {most:,} in all. "
                    "Choose another search, or a smaller puzzle.",
                    width=self.size.width(),
                    height=self.size.height(),
                    side=LONGEST_SIDE,
                    most=MOST_PIXELS,
                )
            )

    def paint(self, painter: QPainter) -> None:
        top = 0.0
        for picture in self._rounds:
            with placed_at(painter, QRectF(0, top, 0, 0)):
                picture.paint(painter)
                if top > 0:
                    painter.setPen(self._rule)
                    painter.drawLine(0, 0, self.size.width(), 0)
            top += picture.size.height()


def _all_slots(tree: TreeRows, cards: NodeCards) -> dict[int, list[Slot]]:
    rows = range(tree.count)
    slots = {row: [slot_of(node, cards, _UNLIMITED) for node in tree.nodes(row)] for row in rows}
    for row in rows:
        if tree.depth_of(row) > 0:
            parent_row = row + 1 if tree.side_of(row) else row - 1
            join(slots[row], slots[parent_row], tree.nodes(parent_row))
    return slots
