"""Where the vessels stand at rest. Geometry only."""

import math

from PySide6.QtCore import QRectF, QSizeF

from ...core.cola.pour import DRAIN, TAP
from ...core.cola.puzzle import Puzzle
from . import glassware
from .glassware import Shape

_SMALLEST = 0.17
"""No vessel is drawn lower than this part of the tallest, however little it holds."""
_LEAST_ZOOM = 0.75
"""The vessels fill the stage at rest, and shrink at most about this much to make room to pour."""


def places_of(puzzle: Puzzle) -> list[int]:
    """From left to right."""
    vessels = list(range(len(puzzle.capacities)))
    return [TAP, *vessels, DRAIN] if puzzle.tap else vessels


class VesselLayout:
    def __init__(self, puzzle: Puzzle, size: QSizeF, text_size: float) -> None:
        self.puzzle, self.size = puzzle, size
        self.is_compact = size.height() < 12 * text_size
        """Too small for anything but the vessels and their amounts."""
        self.em = em = max(0.95 * text_size, min(size.height() / 32, size.width() / 58))
        self.floor = size.height() - (2 if self.is_compact else 4.4) * em
        self.ceiling = 0.3 * em
        self.shapes = self._sized_shapes()
        self._volumes = [shape.volume for shape in self.shapes]
        widths = {place: self._width(place, self.shapes) for place in places_of(puzzle)}
        spare = min((size.width() - sum(widths.values())) / (len(widths) + 1), size.height() / 5)
        left = (size.width() - sum(widths.values()) - spare * len(widths)) / 2
        self.columns: dict[int, QRectF] = {}
        for place, width in widths.items():
            self.columns[place] = QRectF(left, 0, width + spare, size.height())
            left += width + spare

    def _width(self, place: int, shapes: list[Shape]) -> float:
        fair_share = self.size.width() / (len(shapes) + 1.5 * self.puzzle.tap + 2)
        if place in (TAP, DRAIN):
            return min(4.5 * self.em, fair_share)
        body = shapes[place].width + 2 * max(
            shapes[place].handle, 0 if self.is_compact else self.em
        )
        title = 8 if len(shapes) <= 3 else 3.6 + 0.62 * len(str(self.puzzle.capacities[place]))
        return max(body + self.em / 2, min(title * self.em, 1.1 * fair_share))

    def _sized_shapes(self) -> list[Shape]:
        puzzle = self.puzzle
        first, rest = (
            (glassware.BOTTLE, glassware.CUP) if puzzle.is_classic else (glassware.JUG,) * 2
        )
        shapes = [
            shape.scaled(math.sqrt(capacity / shape.volume))
            for vessel, capacity in enumerate(puzzle.capacities)
            for shape in [rest if vessel else first]
        ]
        tallest, second = sorted(shapes, key=lambda shape: -shape.height)[:2]
        shapes = [s.scaled(max(1, _SMALLEST * tallest.height / s.height)) for s in shapes]
        headroom = max(20, self.floor - self.ceiling)
        scale = min(
            (headroom - (3 if puzzle.tap else 0.6) * self.em) / tallest.height,
            headroom / _LEAST_ZOOM / (tallest.height + 1.1 * second.width + second.handle),
        )
        for _ in range(40):
            scaled = [shape.scaled(max(scale, 1 / tallest.height)) for shape in shapes]
            if (
                sum(self._width(p, scaled) for p in places_of(puzzle))
                <= self.size.width() - self.em
            ):
                break
            scale *= 0.96
        return scaled

    def x(self, place: int) -> float:
        return self.columns[place].center().x()

    def top(self, place: int) -> float:
        if place == TAP:
            return max(self.ceiling, min(map(self.top, range(len(self.shapes)))) - 3 * self.em)
        return self.floor - (0 if place == DRAIN else self.shapes[place].height)

    def area(self, vessel: int, amount: float) -> float:
        return self._volumes[vessel] * amount / self.puzzle.capacities[vessel]
