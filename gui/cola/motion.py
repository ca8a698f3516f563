"""How the vessels move during one pour. Geometry only.

The source's lip comes just over the target's rim. Where the source must be held higher than that,
to clear the table or a neighbour, the target is lifted to meet it.
"""

import math
from typing import NamedTuple

from ...core.cola.pour import DRAIN, Pour
from ..views.drawing import eased
from .glassware import Point, Polygon, placed
from .layout import VesselLayout

ARRIVES, LEAVES, _HOME = 0.28, 0.72, 0.97
"""Moments within a move: the liquid runs between the first two."""


def travel(progress: float) -> float:
    """1 or more while the liquid runs, 0 or less at rest."""
    return min(progress / ARRIVES, (_HOME - progress) / (_HOME - LEAVES))


def flowed(progress: float) -> float:
    """The part of the pour's amount that has passed."""
    return eased(progress, ARRIVES, LEAVES)


class Pose(NamedTuple):
    base: Point
    angle: float = 0
    """Clockwise, in radians."""


class Moment(NamedTuple):
    zoom: float
    """Of every vessel alike, so that they stay to scale."""
    lift: float
    """Of the target."""
    source: Pose
    lip: Point


class PourMotion:
    def __init__(self, layout: VesselLayout, pour: Pour, held: int) -> None:
        self._layout, self._pour, self._held = layout, pour, held
        self._shape = layout.shapes[pour.source]
        self._target = None if pour.target == DRAIN else layout.shapes[pour.target]
        self.way = 1 if layout.x(pour.target) > layout.x(pour.source) else -1
        self._inset = self._target.mouth * 0.36 if self._target else layout.em
        """From the target's middle back to the lip."""
        samples = [self._shape.tilted(self._angle(part)) for part in (0, 0.25, 0.5, 1)]
        samples_with_heights = [(outline, self._lip_height(outline)) for outline in samples]
        for percent in range(100, 40, -2):
            self._zoom = percent / 100
            self._lift = max(self._shortfall(*sample) for sample in samples_with_heights)
            if all(self._fits(*sample) for sample in samples_with_heights):
                break

    def _angle(self, part: float) -> float:
        left = self._held - self._pour.amount * part
        return self._shape.spilling_angle(self._layout.area(self._pour.source, left))

    def _lip_height(self, outline: Polygon) -> float:
        """Above the target's base: as low as it can be with the source clear of the target."""
        target, gap = self._target, self._layout.em * 0.6
        if target is None:
            return 2 * gap
        over = (
            target.height_at(x - self._inset) + y
            for x, y in outline
            if self._inset - x < target.width / 2
        )
        return max([target.height, *over]) + gap

    def _lip_x(self) -> float:
        return self._layout.x(self._pour.target) - self.way * self._inset * self._zoom

    def _shortfall(self, outline: Polygon, lip_height: float) -> float:
        """How much higher the source must be held, to clear the table and the other vessels."""
        layout, zoom, lip_x = self._layout, self._zoom, self._lip_x()
        needed = max(y for _, y in outline)
        for vessel, shape in enumerate(layout.shapes):
            if vessel not in self._pour[:2]:
                middle, reach = layout.x(vessel), shape.width * zoom / 2 + layout.em / 2
                over = (y for x, y in outline if abs(lip_x + self.way * x * zoom - middle) < reach)
                needed = max(needed, shape.height + max(over, default=-math.inf))
        return max(0, needed + self._layout.em / 4 - lip_height)

    def _fits(self, outline: Polygon, lip_height: float) -> bool:
        layout, zoom = self._layout, self._zoom
        height = lip_height + self._lift - min(y for _, y in outline) + 0.6 * self._shape.handle
        back = self._lip_x() + self.way * min(x for x, _ in outline) * zoom
        return height * zoom <= layout.floor - layout.ceiling and 0 <= back <= layout.size.width()

    def at(self, progress: float) -> Moment:
        layout, shape, away = self._layout, self._shape, travel(progress)
        zoom = 1 + (self._zoom - 1) * eased(away, 0, 0.6)
        full_tilt = self._angle(flowed(progress))
        angle = full_tilt * eased(away, 0.25, 1)
        outline = shape.tilted(angle)
        over_target = self._lip_height(shape.tilted(full_tilt)) + self._lift
        height = shape.height + (over_target - shape.height) * eased(away, 0, 0.7)
        across = eased(away, 0.12, 1)
        height += layout.em * math.sin(math.pi * across)  # picked up, not slid
        height = max(height, max(y for _, y in outline))
        home_x = layout.x(self._pour.source) + self.way * shape.mouth / 2 * zoom
        lip = home_x + (self._lip_x() - home_x) * across, layout.floor - height * zoom
        ((back, down),) = placed([(0, 0)], shape.outline[-1], (0, 0), angle)
        base = lip[0] + self.way * back * zoom, lip[1] + down * zoom
        lift = self._lift * zoom * eased(away, 0.4, 1) if self._target else 0
        return Moment(zoom, lift, Pose(base, self.way * angle), lip)
