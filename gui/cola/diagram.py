"""The billiard diagram: a pouring search on its plane, where a solution is the path of a ball."""

import math
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from ...core import cola
from ...core.cola.goal import Amounts, format_amounts
from ...core.result import Result
from ...core.text import Text
from ..services.language import tr
from ..services.player import frame_at
from ..services.theme import blend, ink_on
from ..views.drawing import (
    LEFT,
    PaintStyle,
    around,
    draw_arrow_head,
    draw_disc,
    faded,
    pen,
    rounded,
)
from ..views.picture import Picture
from .layers import LayerChart, summary
from .motion import fraction_poured
from .plane import Plane, Spot, is_flat

_LONGEST_PATH = 120
_FINEST_GRID = 40
_MOST_JOINED = 40
_MOST_SWATCHES = 14
_DEPTH_COLOURS = [QColor(name) for name in ("#fbe48a", "#9fd88f", "#58bdb4", "#2f66ad", "#41307f")]
"""Ever darker, so that the order can be read without telling hues apart."""


def picture_of(
    puzzle: cola.Puzzle, result: Result[Amounts], size: QSizeF, style: PaintStyle
) -> Picture:
    if is_flat(puzzle):
        return Diagram(puzzle, result, size, style)
    return LayerChart(result, size, style)


class Diagram(Picture):
    follows_path = True

    def __init__(
        self, puzzle: cola.Puzzle, result: Result[Amounts], size: QSizeF, style: PaintStyle
    ) -> None:
        self._result, self._puzzle, self._style, self._size = result, puzzle, style, size
        self.steps = result.layers_grown
        self._em = em = max(style.em, min(size.width() / 60, size.height() / 36))
        area = QRectF(4.8 * em, 4.4 * em, size.width() - 9.6 * em, size.height() - 10.8 * em)
        self._plane = plane = Plane(puzzle, area)
        lattice = plane.unit * math.gcd(*puzzle.capacities, *puzzle.start)
        self._radius = max(2, min(lattice * 0.34, 1.05 * em))
        widest = style.width_of(puzzle.label(puzzle.capacities), 0.9 * em)
        self._has_room_for_amounts = lattice >= widest + 0.4 * em
        self._points = [(plane.at(state), state, depth) for state, depth in result.sample]
        self._all_are_goals = puzzle.goal.accepts_everything(sum(puzzle.start), puzzle.tap)
        self._goals = [] if self._all_are_goals else list(plane.goal_shapes())
        few = self._points if result.exhausted and len(self._points) <= _MOST_JOINED else []
        self._pours = [
            QLineF(at, plane.at(to)) for at, state, _ in few for to in puzzle.next_states(state)
        ]
        self.caption = self._sentences()

    def _sentences(self) -> list[Text]:
        result, names = self._result, self._puzzle.names
        what = Text(
            "Each point is a state: to the right {across} holds more, and upward {up} does. "
            "A move rolls straight to an edge, like a billiard ball.",
            across=names[self._plane.across],
            up=names[self._plane.up],
        )
        if self._all_are_goals:
            key = [Text("Every state is a goal.")]
        elif not self._goals:
            key = [Text("No goal fits in the vessels.")]
        elif any(len(shape) > 1 for shape in self._goals):
            key = [Text("The green lines are goals.")]
        else:
            key = [Text("The green diamonds are goals.")]
        if self._pours:
            key.append(Text("The grey lines are all the pours that can be made."))
        elif result.length and result.length > _LONGEST_PATH:
            key.append(Text("The arrows are the latest {n} moves.", n=_LONGEST_PATH))
        elif result.length:
            key.append(Text("The arrows are the solution."))
        if len(result.sample) < sum(result.layers):
            key.append(Text("An even sample of {n:,} states is drawn.", n=len(result.sample)))
        return [what, Text.joined([*key, summary(result)])]

    def _colour(self, depth: int) -> QColor:
        at = depth / max(1, self.steps) * (len(_DEPTH_COLOURS) - 1)
        low = min(int(at), len(_DEPTH_COLOURS) - 2)
        return blend(_DEPTH_COLOURS[low], _DEPTH_COLOURS[low + 1], at - low)

    def _write_depth(self, painter: QPainter, box: QRectF, depth: int, pixels: float) -> None:
        self._style.draw_text(painter, box, f"{depth:,}", ink_on(self._colour(depth)), pixels, True)

    def paint_layers(self, painter: QPainter, grown: int) -> None:
        colours, radius, plane = self._style.colours, self._radius, self._plane
        self._paint_region(painter)
        self._paint_depth_scale(painter)
        if grown == self.steps:
            painter.setPen(pen(colours.muted, 1.6))
            painter.drawLines(self._pours)
        for shape in self._goals:
            if len(shape) > 1:
                painter.setPen(pen(faded(colours.good, 0.55), max(4, radius * 0.6)))
                painter.drawPolyline(plane.polygon(shape))
            else:
                at, reach = plane.at(shape[0]), max(7, radius * 1.42 + 3)
                painter.setPen(pen(colours.good, 2))
                painter.setBrush(colours.good_soft)
                ways = ((1, 0), (0, 1), (-1, 0), (0, -1))
                painter.drawPolygon([at + QPointF(*way) * reach for way in ways])
        reached = [(at, state, depth) for at, state, depth in self._points if depth <= grown]
        for at, _, depth in reached:
            draw_disc(
                painter,
                at,
                radius,
                self._colour(depth),
                pen(colours.muted, 0.8) if radius > 3 else None,
            )
            if radius >= 6:
                self._write_depth(
                    painter, around(at, radius * 1.7, radius * 2), depth, radius * 1.1
                )
        goals = [shape[0] for shape in self._goals if len(shape) == 1]
        for spot in (
            {*goals, *(state for _, state, _ in reached)} if self._has_room_for_amounts else ()
        ):
            text = self._named(spot)
            is_goal = spot in goals
            self._label(
                painter,
                plane.at(spot),
                plane.outward(spot),
                radius * (1.7 if is_goal else 1.25),
                text,
                colours.good if is_goal else colours.text,
            )

    def _label(
        self, painter: QPainter, at: QPointF, way: QPointF, gap: float, text: str, colour: QColor
    ) -> None:
        width, height = self._style.width_of(text, 0.9 * self._em) + 6, 1.3 * self._em
        centre = at + way * gap + QPointF(way.x() * width, way.y() * height) / 2
        self._style.draw_text(painter, around(centre, width, height), text, colour, 0.9 * self._em)

    def _paint_region(self, painter: QPainter) -> None:
        puzzle, plane, colours, em = self._puzzle, self._plane, self._style.colours, self._em
        painter.setPen(pen(colours.border, 1.5))
        painter.setBrush(colours.window)
        painter.drawPolygon(plane.polygon(plane.corners))
        painter.setPen(pen(faded(colours.border, 0.6), 0.8))
        for vessel, capacity in enumerate(puzzle.capacities):
            most = capacity if puzzle.tap else min(capacity, sum(puzzle.start))
            for amount in range(1, most) if most <= _FINEST_GRID else ():
                painter.drawPolyline(plane.polygon(plane.line_of(vessel, amount)))
        for vessel, held, line in plane.edges():
            name, normal = puzzle.names[vessel], line.normalVector().unitVector()
            text = tr("{name} full", name=name) if held else tr("{name} empty", name=name)
            way = normal.p1() - normal.p2()
            amounts = (1.6 + 2 * abs(way.x())) * em * self._has_room_for_amounts
            if line.length() > 3 * em:
                self._label(
                    painter,
                    line.center(),
                    way,
                    self._radius + amounts + em / 4,
                    text,
                    colours.muted,
                )

    def _paint_depth_scale(self, painter: QPainter) -> None:
        em, style = self._em, self._style
        title = tr("Depth: moves from the start")
        pitch = max(1.7 * em, style.width_of(f"{self.steps:,}", 0.85 * em, True) + 0.6 * em)
        left, top = style.width_of(title, 0.9 * em) + 0.7 * em, self._size.height() - 1.6 * em
        count = max(
            2, min(self.steps + 1, _MOST_SWATCHES, int((self._size.width() - left) / pitch))
        )
        style.draw_text(
            painter,
            QRectF(0, top, left, 1.4 * em),
            title,
            style.colours.muted,
            0.9 * em,
            align=LEFT,
        )
        for n, depth in enumerate(
            sorted({round(n * self.steps / (count - 1)) for n in range(count)})
        ):
            swatch = QRectF(left + n * pitch, top, pitch - 2, 1.4 * em)
            rounded(painter, swatch, 3, self._colour(depth))
            self._write_depth(painter, swatch, depth, 0.85 * em)

    def paint_path(self, painter: QPainter, position: float) -> None:
        path, at, radius = self._result.path, self._plane.at, self._radius
        if path is None:
            return
        states = path.states
        before, after, progress, _ = frame_at(path, position)
        ball = QLineF(at(before), at(after)).pointAt(fraction_poured(progress))
        passed, colour = max(1, math.ceil(position)), self._style.colours.text
        stops = [*map(at, states[max(0, passed - _LONGEST_PATH) : passed]), ball]
        width, head = max(1, radius / 7), max(6, radius * 0.7)
        # One long antialiased path that crosses itself is far slower to paint than its lines.
        for line in (QLineF(*ends) for ends in pairwise(stops)):
            if (gap := (radius + 2) / max(1, line.length())) < 0.45:
                shaft = QLineF(
                    line.pointAt(gap), line.pointAt(1 - gap - 0.7 * head / line.length())
                )
                painter.setPen(pen(colour, width))
                painter.drawLines(self._around_states(shaft))
                draw_arrow_head(painter, line.pointAt(1 - gap), line.angle(), colour, head)
        draw_disc(painter, ball, radius + 2, None, pen(colour, 2))

    def _around_states(self, line: QLineF) -> list[QLineF]:
        """A move along an edge passes other states, whose numbers must stay legible."""
        length, clear, start = max(1, line.length()), self._radius + 2, line.p1()
        along, across = (line.p2() - start) / length, QPointF(line.dy(), -line.dx()) / length
        numbered = (at - start for at, _, _ in self._points) if self._radius >= 6 else ()
        passed = sorted(
            QPointF.dotProduct(at, along)
            for at in numbered
            if abs(QPointF.dotProduct(at, across)) < 1
        )
        cuts = [
            0,
            *(d + side for d in passed if 0 < d < length for side in (-clear, clear)),
            length,
        ]
        pieces = zip(cuts[::2], cuts[1::2], strict=True)
        return [QLineF(start + along * a, start + along * b) for a, b in pieces if a < b]

    def tip(self, point: QPointF, grown: int) -> Text | None:
        def is_near(at: QPointF) -> bool:
            return QLineF(at, point).length() <= max(6, self._radius + 2)

        hits = [entry for entry in self._points if entry[2] <= grown and is_near(entry[0])]
        if hits:
            _, state, depth = min(hits, key=lambda entry: QLineF(entry[0], point).length())
            if self._puzzle.is_goal(state):
                return Text(
                    "{state}: a goal, at depth {depth:,}", state=self._named(state), depth=depth
                )
            return Text(
                "{state}: first reached at depth {depth:,}", state=self._named(state), depth=depth
            )
        for spot in (
            spot for shape in self._goals for spot in shape if is_near(self._plane.at(spot))
        ):
            return Text("{state}: a goal that the search has not reached", state=self._named(spot))
        return None

    def _named(self, spot: Spot) -> str:
        return format_amounts(f"{amount:.7g}" for amount in spot)
