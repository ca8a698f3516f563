"""A state as a small card, in the tree and in the queue."""

from enum import Enum, auto

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...core.teaching.trace import Node, Trace
from ...core.text import excerpt
from ..services.theme import WHITE
from ..views.drawing import DASHED, RIGHT, PaintStyle, pen, rounded, spaced
from ..views.kind import Kind
from ..views.sprites import Sprites

_LONGEST_LINE = 11


class Role(Enum):
    DONE = auto()
    WAITING = auto()
    EXPANDING = auto()
    NEW = auto()
    SEEN_BEFORE = auto()
    ON_PATH = auto()


class ChipPainter:
    """Keep it from step to step: it remembers what it has painted."""

    def __init__(self, trace: Trace, kind: Kind | None, style: PaintStyle) -> None:
        self.trace, self._kind, self.style = trace, kind, style
        self.sprites = Sprites()
        em = style.em
        self._is_tall = kind is not None and not kind.has_short_states
        self._text_size = em * (0.86 if self._is_tall else 1)
        self._picture_width = em * 2.5 if kind else em / 2
        some = [event.node for event in trace.events[:200]]
        text = max(
            style.width_of(line, self._text_size, True) for n in some for line in self._lines(n)
        )
        self._cost_width = max(style.width_of(self._scores(n), self._text_size, True) for n in some)
        if self._cost_width:
            self._cost_width += em / 2
        width = self._picture_width + text + self._cost_width + 1.1 * em
        self.size = QSizeF(width, em * (2.9 if self._is_tall else 2.3))

    def _scores(self, node: Node) -> str:
        return "+".join(node.score(letter) for letter in self.trace.algorithm.scores[:2])

    def _lines(self, node: Node) -> list[str]:
        name = excerpt(node.label)
        words = name.split()
        half = len(words) if len(name) <= _LONGEST_LINE else (len(words) + 1) // 2
        return [spaced(" ".join(part)) for part in (words[:half], words[half:]) if part] or [""]

    def paint(
        self, painter: QPainter, box: QRectF, node: Node, role: Role, is_plain: bool = False
    ) -> None:
        """A plain chip has only its name, in large type, for when the tree is zoomed out."""
        key = node, role, is_plain
        self.sprites.draw(
            painter, key, box, lambda inner: self._paint(inner, box, node, role, is_plain)
        )

    def _paint(
        self, painter: QPainter, box: QRectF, node: Node, role: Role, is_plain: bool
    ) -> None:
        trace, style, em = self.trace, self.style, self.style.em
        colours = style.colours
        own = colours.warm if node.side else colours.accent
        fill, edge, ink = {
            Role.DONE: (colours.sunken, None, colours.muted),
            Role.WAITING: (colours.paper, pen(own, 1.4), colours.text),
            Role.EXPANDING: (colours.primary, None, WHITE),
            Role.NEW: (colours.good_soft, pen(colours.good, 1.4), colours.text),
            Role.SEEN_BEFORE: (colours.paper, pen(colours.muted, 1, DASHED), colours.muted),
            Role.ON_PATH: (colours.good_soft, pen(colours.good, 2.6), colours.text),
        }[role]
        rounded(painter, box, em / 2, fill, edge)
        if is_plain:
            lines = self._lines(node)
            for index, line in enumerate(lines):
                pitch = box.height() / len(lines)
                room = QRectF(box.left() + 3, box.top() + index * pitch, box.width() - 6, pitch)
                style.draw_text(painter, room, line, ink, 0.85 * pitch, True)
            return
        picture = QRectF(
            box.left() + em / 4, box.top() + em / 4, self._picture_width, box.height() - em / 2
        )
        if self._kind:
            if role is Role.EXPANDING:
                rounded(painter, picture, em / 3, colours.paper)
            inset = 0 if self._is_tall else em / 8
            inner = picture.adjusted(inset, inset, -inset, -inset)
            self._kind.thumbnail(painter, inner, trace.problem, node.state, style)
        lines, left = self._lines(node), picture.right() + em / 4
        pitch = min(1.2 * self._text_size, box.height() / 2.2)
        for index, line in enumerate(lines):
            top = box.center().y() + (index - len(lines) / 2) * pitch
            room = QRectF(left, top, box.right() - self._cost_width - em / 2 - left, pitch)
            style.draw_text(
                painter, room, line, ink, min(self._text_size, pitch), role is Role.EXPANDING, RIGHT
            )
        if self._cost_width:
            room = QRectF(
                box.right() - self._cost_width - em / 3, box.top(), self._cost_width, box.height()
            )
            cost = self._scores(node)
            style.draw_text(
                painter,
                room,
                cost,
                WHITE if role is Role.EXPANDING else colours.warm,
                self._text_size,
                True,
                RIGHT,
            )
