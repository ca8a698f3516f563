"""A view as it stands, as a picture for a slide."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from ...core.problem import Problem
from ...core.progress import Watch
from ...core.result import Result
from ...core.teaching.narration import Stride, describe_node, lit_line, narrate, order_line
from ...core.teaching.trace import Node, Trace
from ...core.text import InputError, Text
from ..search.cards import queue_cards, tree_cards
from ..search.code_view import paint_code
from ..search.queue_picture import QueuePicture
from ..search.state_frame import frame_of_moment
from ..search.tree_picture import TreePicture, rows_that_fit, scroll_to_focus
from ..search.tree_rows import TreeRows
from ..services.language import tr
from ..services.player import Frame
from ..services.status import Status, Tone
from ..services.theme import Colours
from ..views.drawing import LEFT, RIGHT, PaintStyle, placed_at
from ..views.kind import Kind
from ..views.scene import Marks
from . import formats
from .heading import Heading

SLIDE = QSize(960, 540)
SLIDE_SCALE = 4 / 3
"""Makes a GIF 1280 by 720."""
MOST_SEARCH_FRAMES = 300
_EM = 15
_STEP_MS = 1000
_HOLD_LAST_MS = 3000


class StageSlide:
    def __init__(
        self, kind: Kind, puzzle: Problem[Hashable], size: QSize, style: PaintStyle
    ) -> None:
        self._puzzle = puzzle
        self._style = style
        self._em = style.em * max(1, size.width() / 700)
        em = self._em
        self._line = QRectF(em, 0.3 * em, size.width() - 2 * em, 2 * em)
        self._stage = QRectF(em / 2, 4.1 * em, size.width() - em, size.height() - 4.5 * em)
        self._scene = kind.scene(puzzle, self._stage.size(), style)

    def paint(
        self,
        painter: QPainter,
        status: Status,
        line: Text | None,
        frame: Frame[Hashable],
        marks: Marks,
    ) -> None:
        style = self._style
        colours = style.colours
        em = self._em
        box = QRectF(self._line)
        verdict = tr(status.text)
        goal = self._puzzle.goal_text
        colour = colours.good if status.tone in (Tone.YES, Tone.WON) else colours.text
        style.draw_text(painter, box, verdict, colour, 1.4 * em, True, LEFT)
        box.translate(0, 1.7 * em)
        style.draw_text(painter, box, tr(line) if line else "", colours.text, em, align=LEFT)
        if goal:
            box.setLeft(box.left() + style.width_of(tr(line) if line else "", em) + em)
            style.draw_text(painter, box, tr(goal), colours.muted, 0.9 * em, align=RIGHT)
        with placed_at(painter, self._stage):
            self._scene.paint_backdrop(painter)
            self._scene.paint(painter, frame, marks)


class TreeSlide:
    """The tree and the queue, with the pseudocode, the step in words and the state beside them."""

    _HEADING = QRectF(14, 10, 640, 26)
    _ORDER_AND_TREE = QRectF(14, 36, 640, 404)
    _QUEUE = QRectF(14, 450, 640, 90)
    _CODE = QRectF(668, 14, 280, 176)
    _WORDS = QRectF(676, 202, 270, 130)
    _STAGE = QRectF(676, 336, 270, 194)

    def __init__(
        self, kind: Kind | None, trace: Trace, unit: Stride, shows_repeats: bool, style: PaintStyle
    ) -> None:
        self._trace = trace
        self._unit = unit
        self._shows_repeats = shows_repeats
        self._style = style
        self._cards = tree_cards(trace, kind, style, is_wide=False)
        self._queue_cards = queue_cards(trace, kind, style)
        self._scene = kind.scene(trace.problem, self._STAGE.size(), style) if kind else None
        self._order = Heading([], [order_line(trace.problem)], self._ORDER_AND_TREE.width(), style)
        self._tree = self._ORDER_AND_TREE.adjusted(0, self._order.height, 0, 0)

    def paint(self, painter: QPainter, step: int, selected: Node | None = None) -> None:
        trace, style = self._trace, self._style
        tree = TreeRows(trace, step, self._shows_repeats, selected)
        first = scroll_to_focus(tree, 0, rows_that_fit(tree, self._cards, self._tree.height()))
        with placed_at(painter, self._tree):
            TreePicture.fitted(tree, self._cards, self._tree.size(), first, {}).paint(painter)
        title = f"{tr(trace.algorithm.name)}  ·  {tr(trace.problem.statement)}"
        style.draw_text(painter, self._HEADING, title, style.colours.text, _EM, True, LEFT)
        with placed_at(painter, self._ORDER_AND_TREE):
            self._order.paint(painter)
        with placed_at(painter, self._QUEUE):
            queue = QueuePicture(self._queue_cards, step, self._QUEUE.size(), self._shows_repeats)
            queue.paint(painter)
        with placed_at(painter, self._CODE):
            paint_code(painter, self._CODE.size(), style, trace.algorithm, lit_line(trace, step))
        heading, caption = (
            narrate(trace, step, self._unit) if selected is None else describe_node(selected)
        )
        below = style.draw_paragraph(
            painter, self._WORDS, tr(heading), style.colours.text, bold=True
        )
        style.draw_paragraph(
            painter, self._WORDS.adjusted(0, below + 3, 0, 0), tr(caption), style.colours.text
        )
        if self._scene:
            with placed_at(painter, self._STAGE):
                self._scene.paint_backdrop(painter)
                self._scene.paint(
                    painter, frame_of_moment(trace, step, selected, self._unit), Marks()
                )


def paint_diagram(
    painter: QPainter, kind: Kind, result: Result[Hashable], position: float, style: PaintStyle
) -> None:
    area = QRectF(20, 14, 660, 512)
    words = QRectF(700, 24, 244, 500)
    picture = kind.search_picture(result.problem, result, area.size(), style)
    with placed_at(painter, area):
        picture.paint_layers(painter, int(position))
        picture.paint_path(painter, position)
    is_finished = position == picture.steps
    heading = result.verdict if is_finished else Text("Layers grown: {n:,}", n=int(position))
    caption = picture.caption if is_finished else picture.caption[:1]
    for index, text in enumerate([heading, result.problem.statement, *caption]):
        height = style.draw_paragraph(painter, words, tr(text), style.colours.text, bold=index == 0)
        words.setTop(words.top() + height + style.em)


def animation_task(
    paint: Callable[[QPainter, int], None], stops: Sequence[int], colours: Colours
) -> Callable[[Watch], bytes]:
    """Return a task that makes a GIF with a slide for each stop, or raise InputError."""
    if len(stops) > MOST_SEARCH_FRAMES:
        raise InputError(
            Text(
                "A GIF takes at most {most} steps, and this search has {n:,}. "
                "Choose another search, or a smaller puzzle.",
                most=MOST_SEARCH_FRAMES,
                n=len(stops),
            )
        )

    def paint_frame(painter: QPainter, index: int) -> None:
        paint(painter, stops[index])

    durations = [_STEP_MS] * (len(stops) - 1) + [_HOLD_LAST_MS]
    return partial(formats.encode_gif, SLIDE, SLIDE_SCALE, colours, paint_frame, durations)
