"""A state as a small card, in the tree and in the queue."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import nlargest

from PySide6.QtCore import QLineF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from ...core.teaching.trace import Node, Trace
from ...core.text import excerpt
from ..services.theme import WHITE
from ..views.drawing import DASHED, LEFT, PaintStyle, around, faded, pen, rounded
from ..views.kind import Kind
from ..views.sprites import Sprites
from .tree_rows import Role

# These lengths are in ems.
_LINE = 1.2
_WIDEST_LINE = 16
_PICTURE = 2.1
_BOARD = 4.8
_SMALL_BOARD = 3.6


def paint_card(painter: QPainter, box: QRectF, role: Role, side: int, style: PaintStyle) -> None:
    """Paint an empty card in the colours of a role."""
    colours = style.colours
    own = colours.warm if side else colours.accent
    thin = style.em / 10
    fill, edge = {
        Role.DONE: (colours.sunken, None),
        Role.WAITING: (colours.paper, pen(own, thin)),
        Role.EXPANDING: (colours.primary, None),
        Role.NEW: (colours.good_soft, pen(colours.good, thin)),
        Role.SEEN_BEFORE: (None, None),
        Role.REPLACED: (colours.paper, pen(colours.muted, thin, DASHED)),
        Role.ON_PATH: (colours.good_soft, pen(colours.good, 2 * thin)),
    }[role]
    if fill:
        rounded(painter, box, min(0.45 * style.em, box.height() / 4), fill, edge)


def strike_out(painter: QPainter, line: QRectF, words: str, style: PaintStyle) -> None:
    """Draw a stroke through words that were written in the middle of a line."""
    box = around(line.center(), style.width_of(words, style.em) + 2, 0)
    painter.setPen(pen(faded(style.colours.muted, 0.8), style.em / 14))
    painter.drawLine(box.topLeft(), box.topRight())


def wrap(label: str, width: float, style: PaintStyle) -> list[str]:
    """Break a label into lines of at most this width, at spaces where it has them."""
    lines = []
    rest = " ".join(excerpt(label, len(label)).split())
    while len(rest) > 1 and style.width_of(rest, style.em, True) > width:
        end = 1
        while style.width_of(rest[: end + 1], style.em, True) <= width:
            end += 1
        if " " in rest[: end + 1]:
            end = rest.rindex(" ", 0, end + 1)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, rest]


class NodeCards:
    """Measures and paints the cards of one trace. Keep it: it remembers what it has painted."""

    height: float
    names_moves = True
    """Whether an edge must be named, because the card does not show its move."""

    def __init__(self, trace: Trace, style: PaintStyle) -> None:
        self.trace = trace
        self.style = style
        self._sprites = Sprites()

    def width(self, node: Node) -> float:
        raise NotImplementedError

    def part_in_use(self, nodes: Iterable[Node]) -> QRect:
        """Return the squares that these cards must show, if they show a board."""
        return QRect()

    def paint(self, painter: QPainter, box: QRectF, node: Node, role: Role, part: QRect) -> None:
        key = node, role, part.x(), part.y(), part.width()
        self._sprites.draw(
            painter, key, box, lambda inner: self._paint(inner, box, node, role, part)
        )

    def _paint(self, painter: QPainter, box: QRectF, node: Node, role: Role, part: QRect) -> None:
        raise NotImplementedError

    def _scores(self, node: Node) -> list[str]:
        letters = "" if node.is_repeat else self.trace.algorithm.scores
        return [f"{letter}={node.score(letter)}" for letter in letters]

    def _score_colour(self, role: Role) -> QColor:
        return WHITE if role is Role.EXPANDING else self.style.colours.warm


class LabelCards(NodeCards):
    """Cards that bear a state's label, beside its thumbnail if there is a kind to paint one."""

    def __init__(
        self,
        trace: Trace,
        kind: Kind | None,
        style: PaintStyle,
        most_lines: int,
        labels: Iterable[str],
        widest_line: float = _WIDEST_LINE,
    ) -> None:
        """The cards are tall enough for these labels, as far as `most_lines` allows."""
        super().__init__(trace, style)
        self._kind = kind
        self._wrap = lru_cache(2000)(lambda label: wrap(label, widest_line * style.em, style))
        score_lines = 1 if trace.algorithm.scores else 0
        needed = max(len(self._wrap(label)) for label in labels)
        self._label_lines = min(needed, most_lines - score_lines)
        lines = self._label_lines + score_lines
        self.height = style.em * max(2.2, lines * _LINE + 0.6)

    def _lines(self, node: Node) -> list[str]:
        lines = self._wrap(node.label)
        if len(lines) > self._label_lines:
            lines = lines[: self._label_lines]
            lines[-1] += "…"
        scores = self._scores(node)
        return [*lines, " ".join(scores)] if scores else lines

    def width(self, node: Node) -> float:
        em = self.style.em
        words = max(self.style.width_of(line, em, True) for line in self._lines(node))
        if node.is_repeat:
            return words
        return words + em * (_PICTURE + 1.1 if self._kind else 1.3)

    def _paint(self, painter: QPainter, box: QRectF, node: Node, role: Role, part: QRect) -> None:
        style = self.style
        em = style.em
        paint_card(painter, box, role, node.side, style)
        room = QRectF(box)
        if self._kind and not node.is_repeat:
            picture = box.adjusted(0.3 * em, 0.25 * em, 0, -0.25 * em)
            picture.setWidth(_PICTURE * em)
            rounded(painter, picture, em / 4, style.colours.paper)
            inner = picture.adjusted(em / 8, em / 8, -em / 8, -em / 8)
            self._kind.thumbnail(painter, inner, self.trace.problem, node.state, style)
            room.setLeft(picture.right())
        is_struck = role in (Role.SEEN_BEFORE, Role.REPLACED)
        ink = style.colours.muted if is_struck else style.colours.text
        if role is Role.EXPANDING:
            ink = WHITE
        lines = self._lines(node)
        for index, words in enumerate(lines):
            line = around(room.center(), room.width() + 2, _LINE * em)
            line.translate(0, (index - (len(lines) - 1) / 2) * _LINE * em)
            if self._scores(node) and index == len(lines) - 1:
                style.draw_text(painter, line, words, self._score_colour(role))
                continue
            style.draw_text(painter, line, words, ink, bold=role is Role.EXPANDING)
            if is_struck:
                strike_out(painter, line, words, style)


class BoardCards(NodeCards):
    """Cards that are small boards, each with the move that led to it."""

    names_moves = False

    def __init__(self, trace: Trace, kind: Kind, style: PaintStyle, side: float = _BOARD) -> None:
        super().__init__(trace, style)
        assert kind.boards is not None
        self._boards = kind.boards
        self.height = side * style.em

    def width(self, node: Node) -> float:
        em = self.style.em
        scores = (self.style.width_of(score, em) + 0.5 * em for score in self._scores(node))
        return self.height + max(scores, default=0)

    def part_in_use(self, nodes: Iterable[Node]) -> QRect:
        states = [each.state for node in nodes for each in (node, node.parent or node)]
        return self._boards.part_in_use(self.trace.problem, states)

    def _paint(self, painter: QPainter, box: QRectF, node: Node, role: Role, part: QRect) -> None:
        style = self.style
        em = style.em
        paint_card(painter, box, role, node.side, style)
        side = self.height - 0.56 * em
        board = QRectF(box.left() + 0.28 * em, box.top() + 0.28 * em, side, side)
        self._boards.paint(painter, board, node.state, node.action, part, style)
        if role in (Role.SEEN_BEFORE, Role.REPLACED):
            painter.fillRect(board, faded(style.colours.paper, 0.55))
            painter.setPen(pen(style.colours.muted, em / 10))
            painter.drawLine(QLineF(board.bottomLeft(), board.topRight()))
        scores = self._scores(node)
        for index, score in enumerate(scores):
            top = box.center().y() + (index - len(scores) / 2) * _LINE * em
            line = QRectF(board.right() + 0.35 * em, top, box.width(), _LINE * em)
            style.draw_text(painter, line, score, self._score_colour(role), align=LEFT)


@lru_cache(1)
def longest_labels(trace: Trace) -> list[str]:
    """Return the labels that are likely to need the most lines."""
    return nlargest(20, {event.node.label for event in trace.events}, key=len)


def tree_cards(trace: Trace, kind: Kind | None, style: PaintStyle, is_wide: bool) -> NodeCards:
    """Return the cards for a tree. A narrow tree has smaller boards, or no thumbnails."""
    if kind and kind.boards:
        return BoardCards(trace, kind, style, _BOARD if is_wide else _SMALL_BOARD)
    return LabelCards(trace, kind if is_wide else None, style, 4, longest_labels(trace))


def queue_cards(trace: Trace, kind: Kind | None, style: PaintStyle) -> NodeCards:
    """Return cards of at most two lines. Even a board has its label, which the quiz uses."""
    if kind and kind.boards and not trace.algorithm.scores:
        return LabelCards(trace, kind, style, 2, [trace.roots[0].label], widest_line=4)
    labels = [trace.roots[0].label] if kind and kind.boards else longest_labels(trace)
    return LabelCards(trace, kind, style, 2, labels)
