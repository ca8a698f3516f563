"""Which nodes of each row fit a width, and how far across each of them stands.

slot  the room that a node takes in its row, with its number and the name of its edge
fold  a pill that stands for the nodes of a row that do not fit
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ...core.teaching.trace import Node
from ...core.text import excerpt
from ..services.language import tr
from ..views.drawing import PaintStyle
from .cards import NodeCards
from .tree_rows import TreeRows

# These lengths are in ems.
LEAST_GAP = 0.5
_MOST_GAP = 3
NUMBER_OVERLAP = 0.55
"""How far a node's number reaches into its card."""

_SWEEPS = 6
_LONGEST_NAME = 20


class Turn(NamedTuple):
    """Asks for another part of a row: from this place, leftward (-1), rightward (1) or both (0)."""

    place: int
    direction: int


class Fold(NamedTuple):
    words: str
    turn: Turn


@dataclass(eq=False)
class Slot:
    content: Node | Fold
    width: float
    """The width of its card or pill."""
    left: float
    right: float
    """How far it reaches to each side of its centre."""
    name: str = ""
    x: float = 0
    parent: "Slot | None" = None
    children: list["Slot"] = field(default_factory=list)

    @property
    def extent(self) -> float:
        return self.left + self.right


def pill_width(words: str, style: PaintStyle) -> float:
    return max(1.35 * style.em, style.width_of(words, style.em, True) + 0.6 * style.em)


def slot_of(node: Node, cards: NodeCards, longest_name: int = _LONGEST_NAME) -> Slot:
    style = cards.style
    name = ""
    if node.action and cards.names_moves:
        name = excerpt(tr(node.action.name), longest_name)
    width = cards.width(node)
    right = max(width, style.width_of(name, style.em)) / 2
    left = right
    if node.number is not None:
        overhang = pill_width(str(node.number), style) - NUMBER_OVERLAP * style.em
        left = max(left, width / 2 + overhang)
    return Slot(node, width, left, right, name)


def least_width(slots: Sequence[Slot], em: float) -> float:
    return sum(slot.extent for slot in slots) + LEAST_GAP * em * (len(slots) - 1)


class RowFitter:
    """Chooses the slots of some neighbouring rows, so that each row fits a width."""

    def __init__(self, tree: TreeRows, cards: NodeCards, width: float) -> None:
        self._tree = tree
        self._cards = cards
        self._width = width

    def fit(self, rows: range, turns: Mapping[int, Turn]) -> dict[int, list[Slot]]:
        tree = self._tree
        on_way = {tree.row_of(node): node for node in tree.way}
        nodes = {row: tree.nodes(row) for row in rows}
        slots: dict[int, list[Slot]] = {}
        for row in sorted(rows, key=tree.depth_of):
            parent_row = row + 1 if tree.side_of(row) else row - 1
            parents = slots.get(parent_row, [])
            if row in turns:
                slots[row] = self._window(nodes[row], turns[row])
            else:
                anchor = on_way.get(row) or self._anchor(row, parents) or nodes[row][-1]
                slots[row] = self._around(nodes[row], anchor)
            if parents:
                join(slots[row], parents, nodes[parent_row])
        return slots

    def _anchor(self, row: int, parents: list[Slot]) -> Node | None:
        """Return the newest child of the focus in this row, or else of any node in sight."""
        tree = self._tree
        shown = [slot.content for slot in parents if isinstance(slot.content, Node)]
        for parent in (tree.focus, *reversed(shown)):
            children = tree.children(parent)
            if children and tree.row_of(children[-1]) == row:
                return children[-1]
        return None

    def _around(self, nodes: list[Node], anchor: Node) -> list[Slot]:
        """Fit a row round one of its nodes. Old repeats are the first to be folded."""
        window = self._window(nodes, Turn(nodes.index(anchor), 0))
        is_whole = all(isinstance(slot.content, Node) for slot in window)
        if is_whole or len(nodes) > 10 * len(window):
            return window
        focus = self._tree.focus
        kept = [n for n in nodes if not n.is_repeat or n.parent in (focus, anchor.parent)]
        if anchor.parent is not focus and not anchor.is_repeat:
            kept = [node for node in kept if not node.is_repeat]
        slots = [slot_of(node, self._cards) for node in kept]
        slots += self._folds(len(nodes) - len(kept), Turn(0, 1))
        return slots if self._fits(slots) else window

    def _window(self, nodes: list[Node], turn: Turn) -> list[Slot]:
        """Take in one neighbour after another, and return the widest window that fits."""
        first = last = turn.place
        slots = [slot_of(nodes[first], self._cards)]
        best = self._with_folds(slots, first, len(nodes))
        while self._fits(slots) and len(slots) < len(nodes):
            is_left_due = turn.direction < 0
            if turn.direction == 0:
                is_left_due = turn.place - first <= last - turn.place
            if last == len(nodes) - 1 or (is_left_due and first > 0):
                first -= 1
                slots.insert(0, slot_of(nodes[first], self._cards))
            else:
                last += 1
                slots.append(slot_of(nodes[last], self._cards))
            wider = self._with_folds(slots, first, len(nodes))
            if self._fits(wider):
                best = wider
        return best

    def _with_folds(self, slots: list[Slot], first: int, total: int) -> list[Slot]:
        end = first + len(slots)
        before = self._folds(first, Turn(first - 1, -1))
        return before + slots + self._folds(total - end, Turn(end, 1))

    def _folds(self, count: int, turn: Turn) -> list[Slot]:
        if count == 0:
            return []
        style = self._cards.style
        words = tr("{n:,} more", n=count)
        width = style.width_of(words, style.em) + style.em
        return [Slot(Fold(words, turn), width, width / 2, width / 2)]

    def _fits(self, slots: list[Slot]) -> bool:
        return least_width(slots, self._cards.style.em) <= self._width


def join(slots: list[Slot], parents: list[Slot], parent_nodes: list[Node]) -> None:
    """Hang each node from its parent, or from the fold that hides its parent."""
    by_content = {slot.content: slot for slot in parents}
    for slot in slots:
        if isinstance(slot.content, Node) and (parent := slot.content.parent):
            if parent not in by_content:
                fold = parents[0].content
                is_left = isinstance(fold, Fold) and parent_nodes.index(parent) <= fold.turn.place
                by_content[parent] = parents[0] if is_left else parents[-1]
            slot.parent = by_content[parent]
            slot.parent.children.append(slot)


def arrange(rows: Sequence[list[Slot]], left: float, right: float, em: float) -> None:
    """Give each slot its x. The rows are those of one side, with the shallowest first.

    Each sweep moves children under their parents, and then parents over their children.
    """
    middle = (left + right) / 2
    for sweep in range(_SWEEPS):
        for row in rows:
            for slot in row:
                if slot.parent:
                    slot.x = slot.parent.x
                elif sweep == 0:
                    slot.x = middle
            _spread(row, left, right, em)
        for row in reversed(rows):
            for slot in row:
                if slot.children:
                    slot.x = (slot.children[0].x + slot.children[-1].x) / 2
            _spread(row, left, right, em)
    leftmost = min(row[0].x - row[0].left for row in rows)
    rightmost = max(row[-1].x + row[-1].right for row in rows)
    for row in rows:
        for slot in row:
            slot.x += middle - (leftmost + rightmost) / 2


def _spread(row: list[Slot], left: float, right: float, em: float) -> None:
    """Move the slots of a row as little as it takes for none to overlap or stick out."""
    if isinstance(row[0].content, Fold):
        row[0].x = row[1].x
    if isinstance(row[-1].content, Fold):
        row[-1].x = row[-2].x
    spare = max(0, right - left - least_width(row, em))
    gap = min(_MOST_GAP * em, LEAST_GAP * em + spare / (2 * len(row)))
    offsets = [row[0].left]
    for before, slot in pairwise(row):
        offsets.append(offsets[-1] + before.right + gap + slot.left)
    # Each slot asks for the shift of the packed row that would put it where it stands. Slots
    # that would collide are pooled into one block, which takes the mean of their shifts.
    blocks: list[tuple[float, int]] = []
    for slot, offset in zip(row, offsets, strict=True):
        shift = slot.x - offset
        size = 1
        while blocks and blocks[-1][0] > shift:
            other_shift, other_size = blocks.pop()
            shift = (shift * size + other_shift * other_size) / (size + other_size)
            size += other_size
        blocks.append((shift, size))
    most = right - offsets[-1] - row[-1].right
    shifts = [max(left, min(shift, most)) for shift, size in blocks for _ in range(size)]
    for slot, offset, shift in zip(row, offsets, shifts, strict=True):
        slot.x = shift + offset
