"""Pouring states as points of a plane. Geometry only.

Three vessels with a fixed total need two axes, set at 60° so that all three kinds of pour look
alike. Two jugs with a tap make a rectangle. The capacities cut out the region that states lie in.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPolygonF

from ...core.cola import Puzzle
from ...core.cola.goal import GoalType

Spot = tuple[float, ...]
"""Amounts that need not be whole."""

_MOST_SQUASH = 3
"""A region thinner than one in so many is stretched, or it would be a line."""


def is_flat(puzzle: Puzzle) -> bool:
    return (
        len(puzzle.capacities) == 2
        if puzzle.tap
        else len(puzzle.capacities) == 3 and any(puzzle.start)
    )


class Plane:
    def __init__(self, puzzle: Puzzle, area: QRectF) -> None:
        self._puzzle, self._total = puzzle, sum(puzzle.start)
        corners = self._spots(*((0, most) for most in puzzle.capacities))
        ranges = [max(1, max(amounts) - min(amounts)) for amounts in zip(*corners, strict=True)]
        self.across, self.up = sorted(range(len(ranges))[-2:], key=lambda vessel: -ranges[vessel])
        stretch = max(1, ranges[self.across] / ranges[self.up] / _MOST_SQUASH)
        self._axes = [QPointF()] * len(ranges)
        self._axes[self.across] = QPointF(1, 0)
        self._axes[self.up] = (
            QPointF(0, -1) if puzzle.tap else QPointF(0.5, -math.sqrt(3) / 2)
        ) * stretch
        self._origin = QPointF()
        box = self.polygon(corners).boundingRect()
        self.unit = max(
            1e-9, min(area.width() / max(1, box.width()), area.height() / max(1, box.height()))
        )
        """The length of one millilitre."""
        self._axes = [axis * self.unit for axis in self._axes]
        self._origin = area.center() - box.center() * self.unit
        self.centre = sum(map(self.at, corners), QPointF()) / len(corners)
        self.corners = sorted(
            corners, key=lambda corner: QLineF(self.centre, self.at(corner)).angle()
        )

    def at(self, spot: Spot) -> QPointF:
        return sum(
            (axis * amount for axis, amount in zip(self._axes, spot, strict=True)), self._origin
        )

    def polygon(self, spots: Sequence[Spot]) -> QPolygonF:
        return QPolygonF([self.at(spot) for spot in spots])

    def edges(self) -> Iterator[tuple[int, float, QLineF]]:
        """Each side of the region, with a vessel that is empty or full along it, and its amount."""
        for one, other in pairwise([*self.corners, self.corners[0]]):
            for vessel, capacity in enumerate(self._puzzle.capacities):
                if one != other and one[vessel] == other[vessel] in (0, capacity):
                    yield vessel, one[vessel], QLineF(self.at(one), self.at(other))
                    break

    def outward(self, spot: Spot) -> QPointF:
        """One pixel away from the region, from a spot on its edge; otherwise downward."""
        normals = (
            line.normalVector().unitVector()
            for vessel, amount, line in self.edges()
            if spot[vessel] == amount
        )
        way = sum((normal.p1() - normal.p2() for normal in normals), QPointF())
        length = math.hypot(way.x(), way.y())
        return way / length if length > 0.1 else QPointF(0, 1)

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

    def _line_where(self, weights: Sequence[int], value: float) -> list[Spot]:
        """The ends of the part of the region where these vessels together hold this much."""

        def excess(spot: Spot) -> float:
            return sum(w * amount for w, amount in zip(weights, spot, strict=True)) - value

        ends = {corner for corner in self.corners if excess(corner) == 0}
        for one, other in pairwise([*self.corners, self.corners[0]]):
            if excess(one) * excess(other) < 0:
                part = excess(one) / (excess(one) - excess(other))
                ends.add(tuple(a + (b - a) * part for a, b in zip(one, other, strict=True)))
        return sorted(ends)

    def line_of(self, vessel: int, amount: float) -> list[Spot]:
        return self._line_where([v == vessel for v in range(len(self._axes))], amount)

    def goal_shapes(self) -> Iterator[list[Spot]]:
        goal, levels = self._puzzle.goal, self._puzzle.goal_levels
        fixed = {vessel: level for vessel, level in enumerate(levels) if level is not None}
        needed = {GoalType.SHARES: goal.number, GoalType.ANY: 1}.get(goal.type, len(fixed))
        if goal.type is GoalType.TOTAL:
            shapes = [self._line_where([1] * len(levels), goal.number)]
        elif needed == 1:
            shapes = [self.line_of(vessel, level) for vessel, level in fixed.items()]
        else:
            spots = self._spots(*([] if level is None else [level] for level in levels))
            shapes = [
                [spot]
                for spot in spots
                if sum(math.isclose(spot[v], level) for v, level in fixed.items()) >= needed
            ]
        return filter(None, shapes)
