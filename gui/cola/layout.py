"""Where the vessels stand, and how one travels to pour. Geometry only."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF

from ...core.cola.puzzle import DRAIN, TAP, Pour, Puzzle
from ..views.drawing import eased
from . import glassware
from .glassware import Point, Polygon, Shape, placed, surface

ARRIVES, LEAVES, _HOME = 0.27, 0.70, 0.95
"""Moments within a move: the liquid runs between the first two."""
_SMALLEST = 0.17
"""No vessel is drawn lower than this part of the tallest, however little it holds."""


def places_of(puzzle: Puzzle) -> list[int]:
    """From left to right."""
    vessels = list(range(len(puzzle.capacities)))
    return [TAP, *vessels, DRAIN] if puzzle.tap else vessels


def travel(progress: float) -> float:
    """1 or more while the liquid runs, 0 or less at rest."""
    return min(progress / ARRIVES, (_HOME - progress) / (_HOME - LEAVES))


class VesselLayout:
    def __init__(self, puzzle: Puzzle, size: QSizeF, least_em: float) -> None:
        self._puzzle, self.size = puzzle, size
        self.em = em = max(least_em, min(size.height() / 27, size.width() / 44))
        self.floor = size.height() - 3.9 * em
        self.ceiling = 2.2 * em

        places = places_of(puzzle)
        shares = [0.6 if place < 0 else 1 for place in places]
        self.slot = min((size.width() - 2 * em) / sum(shares), size.height() * 0.62)
        left = (size.width() - self.slot * sum(shares)) / 2
        self.columns: dict[int, QRectF] = {}
        for place, share in zip(places, shares, strict=True):
            self.columns[place] = QRectF(left, 0, self.slot * share, size.height())
            left += self.slot * share
        self.shapes = self._sized_shapes()
        self._volumes = [shape.volume for shape in self.shapes]
        self.standing = [
            placed(shape.outline, (0, 0), (self.x(vessel), self.floor))
            for vessel, shape in enumerate(self.shapes)
        ]
        self.level = lru_cache(64)(self._standing_level)
        self.spout = lru_cache(4)(self._find_spout)

    def _sized_shapes(self) -> list[Shape]:
        puzzle = self._puzzle
        first, rest = (glassware.JUG,) * 2 if puzzle.tap else (glassware.BOTTLE, glassware.CUP)
        shapes = [
            shape.scaled(math.sqrt(capacity / shape.volume))
            for vessel, capacity in enumerate(puzzle.capacities)
            for shape in [rest if vessel else first]
        ]
        headroom = max(20, self.floor - self.ceiling)
        tallest, widest = max(s.height for s in shapes), max(s.width for s in shapes)
        heights = sorted(shape.height for shape in shapes)
        # Room must remain for the second tallest to be tipped above the tallest.
        scale = min(
            headroom / (1.1 * tallest + 1.15 * heights[-2]),
            headroom * 0.66 / tallest,
            self.slot * 1.4 / tallest,
            self.slot * 0.64 / widest,
        )
        return [s.scaled(scale * max(1, _SMALLEST * tallest / s.height)) for s in shapes]

    def x(self, place: int) -> float:
        return self.columns[place].center().x()

    def top(self, place: int) -> float:
        if place == TAP:
            return self.ceiling + 2.4 * self.em
        return self.floor - (0 if place == DRAIN else self.shapes[place].height)

    def area(self, vessel: int, amount: float) -> float:
        return self._volumes[vessel] * amount / self._puzzle.capacities[vessel]

    def _standing_level(self, vessel: int, amount: float) -> float:
        return surface(self.standing[vessel], self.area(vessel, amount))

    def _way(self, pour: Pour) -> int:
        return 1 if self.x(pour.target) > self.x(pour.source) else -1

    def _find_spout(self, pour: Pour, held: int) -> Point:
        """Where the source's lip is held, clear of all else at every tilt."""
        way = self._way(pour)
        shape = self.shapes[pour.source]
        mouth = self.em * 2 if pour.target == DRAIN else self.shapes[pour.target].mouth
        x = self.x(pour.target) - way * min(self.em, mouth * 0.6)
        y = self.top(pour.target) - self.em
        others = [o for vessel, o in enumerate(self.standing) if vessel != pour.source]
        spans = [(min(px for px, _ in o), max(px for px, _ in o), o[0][1]) for o in others]
        spans.append((-math.inf, math.inf, self.floor))
        highest = 0.0
        for part in (0, 0.25, 0.5, 1):
            angle = shape.spilling_angle(self.area(pour.source, held - pour.amount * part))
            tilted = placed(shape.outline, shape.outline[-1], (0, 0), angle)
            for dx, dy in tilted:
                highest = min(highest, dy)
                for left, right, top in spans:
                    if left - self.em <= x + way * dx <= right + self.em:
                        y = min(y, top - dy - self.em / 3)
        y = max(y, 0.8 * self.ceiling - highest)
        return x, min(y, self.top(pour.target) - self.em / 3)

    def carried(self, pour: Pour, held: int, liquid: float, progress: float) -> Polygon:
        """The source's outline, given what it held at first and the area of what is left."""
        spout, way, away = self.spout(pour, held), self._way(pour), travel(progress)
        lip, across = self.standing[pour.source][-1 if way > 0 else 0], eased(away, 0.15, 1)
        x = lip[0] + (spout[0] - lip[0]) * across
        y = lip[1] + (spout[1] - lip[1]) * eased(away, 0, 0.65)
        if abs(spout[0] - lip[0]) > self.slot:  # over whatever stands between
            y -= max(0, y - self.ceiling - 2 * self.em) * 0.8 * math.sin(math.pi * across) ** 0.5
        angle = way * self.shapes[pour.source].spilling_angle(liquid) * eased(away, 0.3, 1)
        outline = placed(self.standing[pour.source], lip, (x, y), angle)
        lift = max(0, max(y for _, y in outline) - self.floor)
        return [(x, y - lift) for x, y in outline]
