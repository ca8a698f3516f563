"""The shapes of vessels, and where liquid lies in them. Plain geometry, with y pointing down.

Area stands for volume, so equal amounts look equal in vessels of any shape and at any tilt.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

Point = tuple[float, float]
Polygon = list[Point]

_MOST_TILT = math.radians(108)


def below(polygon: Polygon, level: float) -> Polygon:
    part = []
    x0, y0 = polygon[-1]
    for x1, y1 in polygon:
        if (y0 < level) != (y1 < level):
            part.append((x0 + (x1 - x0) * (level - y0) / (y1 - y0), level))
        if y1 >= level:
            part.append((x1, y1))
        x0, y0 = x1, y1
    return part


def area(polygon: Polygon) -> float:
    edges = zip(polygon, polygon[1:] + polygon[:1], strict=True)
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges)) / 2


def placed(polygon: Polygon, pivot: Point, at: Point, angle: float = 0) -> Polygon:
    """Turned clockwise about the pivot, which is then moved to `at`."""
    cos, sin = math.cos(angle), math.sin(angle)
    offsets = ((x - pivot[0], y - pivot[1]) for x, y in polygon)
    return [(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in offsets]


def _bisect(wanted: float, falling: Callable[[float], float], low: float, high: float) -> float:
    for _ in range(11):
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > wanted else (low, middle)
    return (low + high) / 2


def surface(polygon: Polygon, liquid: float) -> float:
    """The height at which this much liquid comes to rest."""
    heights = [y for _, y in polygon]
    return _bisect(liquid, lambda y: area(below(polygon, y)), min(heights), max(heights))


class Shape(NamedTuple):
    outline: Polygon
    """From the left lip, down and round to the right lip, standing on (0, 0)."""
    brim: float
    """The height of the liquid when full."""
    handle: float = 0
    """How far it stands out."""

    @property
    def height(self) -> float:
        return -self.outline[0][1]

    @property
    def width(self) -> float:
        return 2 * max(x for x, _ in self.outline)

    @property
    def mouth(self) -> float:
        return 2 * self.outline[-1][0]

    @property
    def volume(self) -> float:
        return area(below(self.outline, -self.brim))

    def scaled(self, factor: float) -> "Shape":
        outline = [(x * factor, y * factor) for x, y in self.outline]
        return Shape(outline, self.brim * factor, self.handle * factor)

    def height_at(self, x: float) -> float:
        """Of its top, this far from its middle; 0 beyond its side."""
        return max((-y for radius, y in self.outline if radius >= abs(x)), default=0)

    def tilted(self, angle: float) -> Polygon:
        """Pouring to the right, with that lip at (0, 0)."""
        return placed(self.outline, self.outline[-1], (0, 0), angle)

    def spilling_angle(self, liquid: float) -> float:
        """The tilt at which this much liquid just reaches the lip."""

        def held(angle: float) -> float:
            return area(below(self.tilted(angle), 0))

        return _bisect(max(liquid, self.volume / 2000), held, 0, _MOST_TILT)


def _symmetric_shape(profile: list[Point], brim: float) -> Shape:
    """The profile gives (radius, height) from the base up."""
    right = [(radius, -height) for radius, height in profile]
    return Shape([(-x, y) for x, y in reversed(right)] + right, brim)


def _rounded_base(radius: float, rounding: float) -> list[Point]:
    angles = (math.radians(degrees) for degrees in (0, 22, 45, 68, 90))
    return [(radius - rounding * (1 - math.sin(a)), rounding * (1 - math.cos(a))) for a in angles]


def _wall(low: Point, high: Point) -> list[Point]:
    """With points along it, since only points are tested for bumping into another vessel."""
    return [
        (low[0] + (high[0] - low[0]) * n / 5, low[1] + (high[1] - low[1]) * n / 5)
        for n in range(1, 6)
    ]


_SHOULDER = [(0.142 + 0.078 * math.cos(math.pi * i / 12), 0.5 + 0.03 * i) for i in range(13)]
BOTTLE = _symmetric_shape([*_rounded_base(0.22, 0.06), (0.22, 0.28), *_SHOULDER, (0.064, 1)], 0.8)
CUP = _symmetric_shape([*_rounded_base(0.27, 0.06), *_wall((0.27, 0.06), (0.35, 1))], 0.9)
_JUG_NECK = [(0.3 + 0.03 * math.cos(math.pi * i / 5), 0.55 + 0.06 * i) for i in range(6)]
JUG = _symmetric_shape(
    [
        *_rounded_base(0.33, 0.11),
        (0.333, 0.33),
        *_JUG_NECK,
        (0.275, 0.91),
        (0.295, 0.96),
        (0.33, 1),
    ],
    0.86,
)._replace(handle=0.2)
