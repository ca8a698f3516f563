"""Pouring states as points of a plane, where a solution is the path of a billiard ball.

Three vessels with a fixed total make a triangle: the nearer a point to a corner, the more that
vessel holds. Two jugs with a tap make a rectangle.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from PySide6.QtCore import QLineF, QPointF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from ...core import cola
from ...core.cola.goal import Amounts, GoalType
from ...core.text import Text
from ..services.language import tr
from ..services.player import frame_at
from ..views.drawing import DASHED, NO_BRUSH, PaintStyle, around, disc, eased, faded, pen
from ..views.picture import Picture
from .layers import LayerChart, summary
from .layout import ARRIVES, LEAVES

Spot = tuple[float, ...]
"""Amounts that need not be whole."""

_LONGEST_TRAIL = 120
_FINEST_GRID = 40
_MOST_JOINED = 40


def picture_of(result: cola.Result, size: QSizeF, style: PaintStyle) -> Picture:
    puzzle = result.puzzle
    is_flat = len(puzzle.capacities) == (2 if puzzle.tap else 3) and (
        puzzle.tap or any(puzzle.start)
    )
    return Diagram(result, size, style) if is_flat else LayerChart(result, size, style)


class Diagram(Picture):
    draws_path = True

    def __init__(self, result: cola.Result, size: QSizeF, style: PaintStyle) -> None:
        self._result, self._puzzle, self._style = result, result.puzzle, style
        self._total = sum(self._puzzle.start)
        self.steps = len(result.layers) - 1
        self._lay_out(size)
        lattice = self._unit * math.gcd(*self._puzzle.capacities, *self._puzzle.start)
        self._radius = max(2, min(lattice * 0.38, 1.25 * style.em))
        self._has_room_for_amounts = lattice >= 4.2 * style.em
        self._points = [(self._at(state), state, depth) for state, depth in result.sample]
        self._corners = self._region()
        self._goals = list(self._goal_shapes())
        self.caption = [summary(result)]
        self._pours = self._every_pour() if result.exhausted else []
        if self._pours:
            self.caption.append(Text("The lines are all the pours that can be made."))
        elif result.length:
            self.caption.append(Text("The solid line follows the moves."))
        if self._puzzle.goal.accepts_everything(self._total, self._puzzle.tap):
            self._goals = []
            self.caption.append(Text("Every state is a goal."))
        elif not self._goals:
            self.caption.append(Text("No goal fits in the vessels."))
        elif any(len(shape) > 1 for shape in self._goals):
            self.caption.append(Text("Colour and number give the depth; green lines are goals."))
        else:
            self.caption.append(Text("Colour and number give the depth; green diamonds are goals."))
        if len(result.sample) < sum(result.layers):
            self.caption.append(
                Text("An even sample of {n:,} states is drawn.", n=len(result.sample))
            )

    def _lay_out(self, size: QSizeF) -> None:
        em, capacities = self._style.em, self._puzzle.capacities
        room = QSizeF(max(9, size.width() - 3.4 * em), max(9, size.height() - 8.4 * em))
        if self._puzzle.tap:
            room.setWidth(max(9, room.width() - 2 * em))
            # Cells stay square, unless that would squash the rectangle into a line.
            fit = room.height() / capacities[0], room.width() / capacities[1]
            up, across = (min(fit),) * 2 if max(fit) < 6 * min(fit) else fit
            self._unit = min(up, across)
            self._axes = [QPointF(0, -up), QPointF(across, 0)]
            extent = QPointF(across * capacities[1] - 2 * em, -up * capacities[0])
            self._origin = QPointF(size.width(), size.height()) / 2 - extent / 2
        else:
            rise = math.sqrt(3) / 2
            side = min(room.width(), room.height() / rise)
            self._unit = side / self._total
            self._axes = [QPointF(0, 0), QPointF(self._unit, 0), QPointF(0.5, -rise) * self._unit]
            self._origin = QPointF(size.width() - side, size.height() + side * rise) / 2

    def _at(self, spot: Spot) -> QPointF:
        return sum(
            (axis * amount for axis, amount in zip(self._axes, spot, strict=True)), self._origin
        )

    def _spots(self, *choices: Sequence[float]) -> list[Spot]:
        """The possible states in which two vessels hold one of their given amounts."""
        capacities, spots = self._puzzle.capacities, set()
        for free in [None] if self._puzzle.tap else range(3):
            for spot in product(*([0] if v == free else given for v, given in enumerate(choices))):
                spot = tuple(
                    self._total - sum(spot) if v == free else a for v, a in enumerate(spot)
                )
                if all(0 <= amount <= most for amount, most in zip(spot, capacities, strict=True)):
                    spots.add(spot)
        return sorted(spots)

    def _region(self) -> list[Spot]:
        corners = self._spots(*((0, most) for most in self._puzzle.capacities))
        centre = sum(map(self._at, corners), QPointF()) / len(corners)
        return sorted(corners, key=lambda corner: QLineF(centre, self._at(corner)).angle())

    def _line_where(self, weights: Sequence[int], value: float) -> list[Spot]:
        """The ends of the part of the region where these vessels together hold this much."""

        def excess(spot: Spot) -> float:
            return sum(w * amount for w, amount in zip(weights, spot, strict=True)) - value

        ends = {corner for corner in self._corners if excess(corner) == 0}
        for one, other in pairwise([*self._corners, self._corners[0]]):
            if excess(one) * excess(other) < 0:
                part = excess(one) / (excess(one) - excess(other))
                ends.add(tuple(a + (b - a) * part for a, b in zip(one, other, strict=True)))
        return sorted(ends)

    def _line_of(self, vessel: int, amount: float) -> list[Spot]:
        return self._line_where([v == vessel for v in range(len(self._axes))], amount)

    def _goal_shapes(self) -> Iterator[list[Spot]]:
        goal, levels = self._puzzle.goal, self._puzzle.goal_levels
        fixed = {vessel: level for vessel, level in enumerate(levels) if level is not None}
        needed = {GoalType.SHARES: goal.number, GoalType.ANY: 1}.get(goal.type, len(fixed))
        if goal.type is GoalType.TOTAL:
            shapes = [self._line_where([1] * len(levels), goal.number)]
        elif needed == 1:
            shapes = [self._line_of(vessel, level) for vessel, level in fixed.items()]
        else:
            spots = self._spots(*([] if level is None else [level] for level in levels))
            shapes = [
                [spot]
                for spot in spots
                if sum(math.isclose(spot[v], level) for v, level in fixed.items()) >= needed
            ]
        return filter(None, shapes)

    def _every_pour(self) -> list[QLineF]:
        few = self._points if len(self._points) <= _MOST_JOINED else []
        return [
            QLineF(at, self._at(to)) for at, state, _ in few for to in self._puzzle.moves(state)
        ]

    def _colour(self, depth: int) -> QColor:
        near, far, part = (
            self._style.colours.accent,
            self._style.colours.warm,
            depth / max(1, self.steps),
        )
        return QColor.fromHslF(
            (near.hslHueF() + (far.hslHueF() + 1 - near.hslHueF()) * part) % 1,
            near.hslSaturationF() * (1 - 0.5 * math.sin(math.pi * part)),
            near.lightnessF() + (far.lightnessF() - near.lightnessF()) * part,
        )

    def _polygon(self, spots: Sequence[Spot]) -> QPolygonF:
        return QPolygonF([self._at(spot) for spot in spots])

    def paint_layers(self, painter: QPainter, grown: int) -> None:
        colours, radius = self._style.colours, self._radius
        self._paint_frame(painter)
        if grown == self.steps:
            painter.setPen(pen(colours.muted, 1.6))
            painter.drawLines(self._pours)
        for shape in self._goals:
            if len(shape) > 1:
                painter.setPen(pen(faded(colours.good, 0.55), max(4, radius * 0.6)))
                painter.drawPolyline(self._polygon(shape))
            else:
                at, reach = self._at(shape[0]), max(7, min(radius, self._unit * 0.38) * 1.45 + 4)
                painter.setPen(pen(colours.good, 2))
                painter.setBrush(faded(colours.good, 0.2))
                ways = ((1, 0), (0, 1), (-1, 0), (0, -1))
                painter.drawPolygon([at + QPointF(*way) * reach for way in ways])
        for at, _, depth in self._points:
            if depth <= grown:
                disc(painter, at, radius, self._colour(depth))
                if radius >= 5:
                    box = around(at, radius * 1.8, radius * 2)
                    self._style.draw_text(
                        painter, box, str(depth), colours.paper, radius * 1.4, True
                    )
        if self._has_room_for_amounts:
            goals = [shape[0] for shape in self._goals if len(shape) == 1]
            for spot in {*goals, *(state for _, state, depth in self._points if depth <= grown)}:
                text = " ".join(f"{amount:.7g}" for amount in spot)
                colour, em = colours.good if spot in goals else colours.muted, self._style.em
                at = self._at(spot) + QPointF(0, radius + 0.65 * em)
                self._style.badge(painter, at, text, colour, 0.85 * em, solid=False)

    def _paint_frame(self, painter: QPainter) -> None:
        puzzle, colours, em = self._puzzle, self._style.colours, self._style.em
        painter.setPen(pen(faded(colours.muted, 0.3), 0.8))
        for vessel, capacity in enumerate(puzzle.capacities):
            most = capacity if puzzle.tap else min(capacity, self._total)
            for amount in range(1, most) if most <= _FINEST_GRID else ():
                painter.drawPolyline(self._polygon(self._line_of(vessel, amount)))
        painter.setPen(pen(faded(colours.muted, 0.7), 1.2))
        painter.setBrush(faded(colours.muted, 0.05))
        painter.drawPolygon(self._polygon(self._corners))
        clear = self._radius + (2.1 if self._has_room_for_amounts else 1.1) * em
        if puzzle.tap:
            a, b = puzzle.capacities
            self._name(
                painter, self._at((a, 0)) - QPointF(0, clear), Text("{name} = {ml}", name="A", ml=a)
            )
            self._name(
                painter, self._at((0, b)) + QPointF(0, clear), Text("{name} = {ml}", name="B", ml=b)
            )
            self._name(painter, self._at((0, 0)) + QPointF(0, clear), Text("both empty"))
            return
        tips = [tuple(self._total * (v == vessel) for v in range(3)) for vessel in range(3)]
        painter.setPen(pen(faded(colours.muted, 0.6), 1, DASHED))
        painter.setBrush(NO_BRUSH)
        painter.drawPolygon(self._polygon(tips))
        for name, tip, offset in zip(
            puzzle.names,
            tips,
            ((em, clear), (-em, clear), (0, -self._radius - 1.1 * em)),
            strict=True,
        ):
            self._name(painter, self._at(tip) + QPointF(*offset), Text("all in {name}", name=name))

    def _name(self, painter: QPainter, at: QPointF, text: Text) -> None:
        box = around(at, 5.2 * self._style.em, 1.5 * self._style.em)
        self._style.draw_text(painter, box, tr(text), self._style.colours.muted)

    def paint_trail(self, painter: QPainter, states: Sequence[Amounts], position: float) -> None:
        if not states:
            return
        before, after, progress = frame_at(states, position)
        ball = QLineF(self._at(before), self._at(after)).pointAt(eased(progress, ARRIVES, LEAVES))
        passed = max(1, math.ceil(position))
        trail = [*map(self._at, states[max(0, passed - _LONGEST_TRAIL) : passed]), ball]
        colour = self._style.colours.text
        painter.setPen(pen(colour, max(1, self._radius / 5)))
        # One long antialiased path that crosses itself is far slower to paint than its lines.
        painter.drawLines([QLineF(*ends) for ends in pairwise(trail)])
        disc(painter, ball, self._radius + 2, faded(colour, 0.25), pen(colour, 2))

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
        for spot in (spot for shape in self._goals for spot in shape if is_near(self._at(spot))):
            return Text("{state}: a goal that the search has not reached", state=self._named(spot))
        return None

    def _named(self, spot: Spot) -> str:
        return ", ".join(
            f"{name} = {amount:.7g}" for name, amount in zip(self._puzzle.names, spot, strict=True)
        )
