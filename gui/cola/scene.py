"""Vessels on a table, and one of them pouring."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from ...core.cola import DRAIN, TAP, Pour, Puzzle, pour_between
from ...core.goal import Amounts
from ...core.text import Text
from .. import drawing
from ..drawing import DASHED, LEFT, NO_BRUSH, NO_PEN, Look, around, eased, faded, pen
from ..language import tr
from ..player import Frame
from ..stage import Marks, Scene
from . import glassware
from .glassware import Point, Polygon, Shape, below, placed, surface

ARRIVES, LEAVES, _HOME = 0.27, 0.70, 0.95
"""Moments within a move: the liquid runs between the first two."""
_SMALLEST = 0.17
"""No vessel is drawn lower than this part of the tallest, however little it holds."""


def vessel_title(names: str, vessel: int) -> Text:
    if vessel in (TAP, DRAIN):
        return Text("Tap") if vessel == TAP else Text("Drain")
    if names != "SNM":
        return Text("Vessel {name}", name=names[vessel])
    return Text("Cup {name}", name=names[vessel]) if vessel else Text("Bottle S")


def places_of(puzzle: Puzzle) -> list[int]:
    """From left to right."""
    vessels = list(range(len(puzzle.capacities)))
    return [TAP, *vessels, DRAIN] if puzzle.tap else vessels


def _polygon(points: Polygon) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


class ColaScene(Scene):
    def __init__(self, puzzle: Puzzle, size: QSizeF, look: Look) -> None:
        self._puzzle, self._size, self._look = puzzle, size, look
        self._em = em = max(look.em, min(size.height() / 27, size.width() / 44))
        self._floor = size.height() - 3.9 * em
        self._ceiling = 2.2 * em
        self._line = max(1.4, em / 7)
        self._liquid = look.colours.water if puzzle.tap else look.colours.cola

        places = places_of(puzzle)
        shares = [0.6 if place < 0 else 1 for place in places]
        self._slot = min((size.width() - 2 * em) / sum(shares), size.height() * 0.62)
        left = (size.width() - self._slot * sum(shares)) / 2
        self._columns: dict[int, QRectF] = {}
        for place, share in zip(places, shares, strict=True):
            self._columns[place] = QRectF(left, 0, self._slot * share, size.height())
            left += self._slot * share
        self._shapes = self._sized_shapes()
        self._volumes = [shape.volume for shape in self._shapes]
        self._standing = [
            placed(shape.outline, (0, 0), (self._x(vessel), self._floor))
            for vessel, shape in enumerate(self._shapes)
        ]
        self._level = lru_cache(64)(self._standing_level)
        self._spout = lru_cache(4)(self._find_spout)

    def _sized_shapes(self) -> list[Shape]:
        puzzle = self._puzzle
        first, rest = (glassware.JUG,) * 2 if puzzle.tap else (glassware.BOTTLE, glassware.CUP)
        shapes = [
            shape.scaled(math.sqrt(capacity / shape.volume))
            for vessel, capacity in enumerate(puzzle.capacities)
            for shape in [rest if vessel else first]
        ]
        headroom = max(20, self._floor - self._ceiling)
        # Room must remain for the widest of them to lie on its side above the tallest.
        tallest, widest = max(s.height for s in shapes), max(s.width for s in shapes)
        heights = sorted(shape.height for shape in shapes)
        scale = min(
            headroom / (1.1 * tallest + 1.15 * heights[-2]),
            headroom * 0.66 / tallest,
            self._slot * 1.4 / tallest,
            self._slot * 0.64 / widest,
        )
        return [s.scaled(scale * max(1, _SMALLEST * tallest / s.height)) for s in shapes]

    def _x(self, place: int) -> float:
        return self._columns[place].center().x()

    def _top(self, place: int) -> float:
        if place == TAP:
            return self._ceiling + 2.4 * self._em
        return self._floor - (0 if place == DRAIN else self._shapes[place].height)

    def _area(self, vessel: int, amount: float) -> float:
        return self._volumes[vessel] * amount / self._puzzle.capacities[vessel]

    def _standing_level(self, vessel: int, amount: float) -> float:
        return surface(self._standing[vessel], self._area(vessel, amount))

    def place_at(self, point: QPointF) -> int | None:
        return next((place for place, box in self._columns.items() if box.contains(point)), None)

    def centre_of(self, place: int) -> QPointF:
        return QPointF(self._x(place), (self._top(place) + self._floor) / 2)

    def paint_backdrop(self, painter: QPainter) -> None:
        colours, em, width = self._look.colours, self._em, self._size.width()
        painter.setPen(pen(colours.line))
        painter.setBrush(colours.paper)
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, self._size.height() - 1), 6, 6)
        painter.setPen(pen(colours.line, 2 * self._line))
        table = self._floor + 1.5 * self._line
        painter.drawLine(QPointF(em, table), QPointF(width - em, table))
        heading = QRectF(em, 0.4 * em, width - 2 * em, 1.5 * em)
        self._look.write(
            painter, heading, tr(self._puzzle.goal_text), colours.muted, em, align=LEFT
        )
        for place in self._columns:
            title = vessel_title(self._puzzle.names, place)
            if place >= 0:
                capacity = self._puzzle.capacities[place]
                if self._slot < 10 * em:
                    title = Text("{name} · {ml} ml", name=self._puzzle.names[place], ml=capacity)
                else:
                    title = Text("{name} · {ml} ml", name=title, ml=capacity)
            self._look.write(painter, self._caption(place, 2.9), tr(title), colours.muted, em)
        if self._puzzle.tap:
            self._paint_drain(painter)

    def _caption(self, place: int, ems_down: float) -> QRectF:
        centre = QPointF(self._x(place), self._floor + ems_down * self._em)
        return around(centre, self._columns[place].width() - 6, 1.6 * self._em)

    def _paint_drain(self, painter: QPainter) -> None:
        x, y, half = self._x(DRAIN), self._floor, min(self._slot * 0.24, 2.2 * self._em)
        funnel = [(-half, 0), (-half / 4, self._em), (-half / 4, 1.8 * self._em)]
        funnel += [(-dx, dy) for dx, dy in reversed(funnel)]
        painter.setPen(pen(self._look.colours.muted, self._line))
        painter.setBrush(self._look.colours.line)
        painter.drawPolygon(_polygon([(x + dx, y + dy) for dx, dy in funnel]))

    def paint(self, painter: QPainter, frame: Frame, marks: Marks) -> None:
        before, after, progress = frame
        pour = pour_between(before, after) if before != after and progress < 1 else None
        flowed = eased(progress, ARRIVES, LEAVES) if pour else 1
        amounts = [old + (new - old) * flowed for old, new in zip(before, after, strict=True)]
        winners = self._winners(after) if pour is None else []

        self._paint_columns(painter, marks)
        if self._puzzle.tap:
            self._paint_tap(painter, pour, progress, amounts)
        for vessel, amount in enumerate(amounts):
            if pour is None or vessel != pour.source:
                level = self._level(vessel, amount) if amount else None
                self._paint_vessel(painter, self._standing[vessel], level, vessel in winners)
                self._paint_goal_line(painter, vessel)
        if pour is not None and pour.source != TAP:
            self._paint_pouring(painter, pour, before[pour.source], progress, amounts)
        self._paint_amounts(painter, frame, round(pour.amount * flowed) if pour else None, winners)
        for vessel in winners if marks.hint is None else ():
            above = QPointF(self._x(vessel), self._top(vessel) - 1.5 * self._em)
            self._look.badge(painter, above, "✓", self._look.colours.good, 1.2 * self._em, True)
        self._paint_coaching(painter, marks)

    def _winners(self, state: Amounts) -> list[int]:
        if not self._puzzle.is_goal(state):
            return []
        levels = self._puzzle.goal_levels
        marked = [vessel for vessel, amount in enumerate(state) if amount == levels[vessel]]
        return marked or [vessel for vessel, amount in enumerate(state) if amount]

    def _paint_amounts(
        self, painter: QPainter, frame: Frame, moved: int | None, winners: list[int]
    ) -> None:
        colours, em = self._look.colours, self._em
        for vessel, (old, new) in enumerate(zip(frame.before, frame.after, strict=True)):
            changing = moved is not None and old != new
            amount = old + (moved or 0) * (1 if new > old else -1) if changing else new
            colour = colours.accent if changing else colours.text
            if vessel in winners:
                colour = colours.good
            text = "✓ " * (vessel in winners) + tr("{ml} ml", ml=amount)
            self._look.write(painter, self._caption(vessel, 1.35), text, colour, 1.45 * em, True)

    def _paint_vessel(
        self, painter: QPainter, outline: Polygon, level: float | None, won: bool
    ) -> None:
        colours, glass = self._look.colours, _polygon(outline)
        painter.setPen(NO_PEN)
        painter.setBrush(colours.glass)
        painter.drawPolygon(glass)
        if level is not None:
            bottom = max(y for _, y in outline)
            level = min(level, bottom - self._line)  # the last drop stays visible
            liquid = below(outline, level)
            painter.setBrush(self._liquid)
            painter.drawPolygon(_polygon(liquid))
            foam = below(
                [(x, -y) for x, y in liquid], -level - min(2 * self._line, (bottom - level) / 4)
            )
            painter.setBrush(self._liquid.lighter(135))
            painter.drawPolygon(_polygon([(x, -y) for x, y in foam]))
        edge = colours.good if won else colours.muted
        painter.setPen(pen(edge, self._line * (1.5 if won else 1)))
        painter.drawPolyline(glass)
        painter.setPen(pen(edge, self._line / 2))
        painter.drawLine(QPointF(*outline[0]), QPointF(*outline[-1]))

    def _paint_goal_line(self, painter: QPainter, vessel: int) -> None:
        wanted = self._puzzle.goal_levels[vessel]
        if wanted is None or wanted > self._puzzle.capacities[vessel]:
            return
        colours, y = self._look.colours, self._level(vessel, wanted)
        reach = self._shapes[vessel].width / 2 + self._em / 3
        left, right = QPointF(self._x(vessel) - reach, y), QPointF(self._x(vessel) + reach, y)
        painter.setPen(pen(faded(colours.paper, 0.55), self._line * 1.4))
        painter.drawLine(left, right)
        painter.setPen(pen(colours.good, self._line * 0.8, DASHED))
        painter.drawLine(left, right)
        room = self._columns[vessel].right() + self._slot * 0.12 - right.x()
        label = f"{wanted:.0f}" if wanted % 1 == 0 else f"{wanted:.1f}"
        if self._look.width_of(label, 0.75 * self._em, True) <= room:
            box = QRectF(
                right.x() + 3, min(y, self._floor - self._em / 2) - self._em, room, 2 * self._em
            )
            self._look.write(painter, box, label, colours.good, 0.9 * self._em, True, LEFT)

    def _find_spout(self, pour: Pour, held: int) -> tuple[Point, int]:
        """Where the source's lip is held, clear of all else at every tilt, and how it tips."""
        way = 1 if self._x(pour.target) > self._x(pour.source) else -1
        shape = self._shapes[pour.source]
        mouth = self._em * 2 if pour.target == DRAIN else self._shapes[pour.target].mouth
        x = self._x(pour.target) - way * min(self._em, mouth * 0.6)
        y = self._top(pour.target) - self._em
        others = [o for vessel, o in enumerate(self._standing) if vessel != pour.source]
        spans = [(min(px for px, _ in o), max(px for px, _ in o), o[0][1]) for o in others]
        spans.append((-math.inf, math.inf, self._floor))
        highest = 0.0
        for part in (0, 0.25, 0.5, 1):
            angle = shape.spilling_angle(self._area(pour.source, held - pour.amount * part))
            tilted = placed(shape.outline, shape.outline[-1], (0, 0), angle)
            for dx, dy in tilted:
                highest = min(highest, dy)
                for left, right, top in spans:
                    if left - self._em <= x + way * dx <= right + self._em:
                        y = min(y, top - dy - self._em / 3)
        return (
            x,
            min(max(y, 0.8 * self._ceiling - highest), self._top(pour.target) - self._em / 3),
        ), way

    def _paint_pouring(
        self, painter: QPainter, pour: Pour, held: int, progress: float, amounts: list[float]
    ) -> None:
        spout, way = self._spout(pour, held)
        shape, liquid = self._shapes[pour.source], self._area(pour.source, amounts[pour.source])
        away = min(progress / ARRIVES, (_HOME - progress) / (_HOME - LEAVES))
        lip = self._standing[pour.source][-1 if way > 0 else 0]
        at = (
            lip[0] + (spout[0] - lip[0]) * eased(away, 0.15, 1),
            lip[1] + (spout[1] - lip[1]) * eased(away, 0, 0.65),
        )
        angle = way * shape.spilling_angle(liquid) * eased(away, 0.3, 1)
        outline = placed(self._standing[pour.source], lip, at, angle)
        lift = max(0, max(y for _, y in outline) - self._floor)
        outline = [(x, y - lift) for x, y in outline]
        painter.setPen(
            pen(self._look.colours.paper, 4 * self._line)
        )  # sets it in front of the rest
        painter.drawPolyline(_polygon(outline))
        self._paint_vessel(painter, outline, surface(outline, liquid) if liquid else None, False)
        self._paint_stream(painter, QPointF(*spout), pour.target, progress, amounts)

    def _paint_stream(
        self, painter: QPainter, source: QPointF, target: int, progress: float, amounts: list[float]
    ) -> None:
        strength = min(progress - ARRIVES, LEAVES - progress) / 0.05
        if strength <= 0:
            return
        x, width = self._x(target), self._em * 0.42
        if target == DRAIN:
            end = self._floor + self._em
        else:
            end = self._level(target, amounts[target])
            width = min(width, self._shapes[target].mouth / 3)
        stream = QPainterPath(source)
        knee = QPointF(x, min(end, source.y() + 1.6 * self._em))
        stream.quadTo(QPointF(x, source.y()), knee)
        stream.lineTo(x, end)
        painter.strokePath(stream, pen(self._liquid, width * min(1, strength)))

    def _paint_tap(
        self, painter: QPainter, pour: Pour | None, progress: float, amounts: list[float]
    ) -> None:
        """A standpipe that slides out over the vessel to be filled."""
        colours, em, x = self._look.colours, self._em, self._x(TAP)
        stand, y = x - 2.2 * em, self._ceiling + 1.1 * em
        if pour is not None and pour.source == TAP:
            away = min(progress / ARRIVES, (_HOME - progress) / (_HOME - LEAVES))
            x += (self._x(pour.target) - x) * eased(away)
        pipe = QPainterPath(QPointF(stand, self._floor - 0.3 * em))
        pipe.lineTo(stand, y + 0.7 * em)
        pipe.quadTo(stand, y, stand + 0.7 * em, y)
        pipe.lineTo(x - 0.7 * em, y)
        pipe.quadTo(x, y, x, y + 0.7 * em)
        pipe.lineTo(x, y + em)
        painter.strokePath(pipe, pen(colours.muted, 0.7 * em))
        painter.setPen(pen(colours.muted, 0.3 * em))
        painter.drawLine(QPointF(x - em, y), QPointF(x - em, y - 0.8 * em))
        painter.setPen(pen(colours.accent, 0.35 * em))
        painter.drawLine(QPointF(x - 1.5 * em, y - 0.85 * em), QPointF(x - em / 2, y - 0.85 * em))
        if pour is not None and pour.source == TAP:
            self._paint_stream(painter, QPointF(x, y + 1.5 * em), pour.target, progress, amounts)

    def _paint_columns(self, painter: QPainter, marks: Marks) -> None:
        accent = self._look.colours.accent
        for place, column in self._columns.items():
            top = self._ceiling if place == TAP else self._top(place) - 0.7 * self._em
            box = QRectF(column.left() + 5, top, column.width() - 10, self._size.height() - top - 4)
            picked, open_to_it = place == marks.selected, (marks.selected, place) in marks.options
            if picked or open_to_it:
                painter.setBrush(faded(accent, 0.13) if picked else NO_BRUSH)
                painter.setPen(NO_PEN if picked else pen(accent, 1.2, DASHED))
                painter.drawRoundedRect(box, 8, 8)
            if place == marks.cursor:
                painter.setBrush(NO_BRUSH)
                painter.setPen(pen(self._look.colours.text, 2))
                painter.drawRoundedRect(box.adjusted(-2, -2, 2, 1), 9, 9)

    def _paint_coaching(self, painter: QPainter, marks: Marks) -> None:
        colours, em = self._look.colours, self._em
        if marks.hint:
            self._paint_arrow(painter, marks.hint[0], self._above(marks.hint[1]), colours.warm)
        if marks.selected is not None and marks.dragged_to is not None:
            self._paint_arrow(painter, marks.selected, marks.dragged_to, colours.accent)
        for source in self._columns:
            labelled = [
                (target, option)
                for (start, target), option in marks.options.items()
                if start == source and option.label and marks.selected in (None, source)
            ]
            room = (
                self._floor - self._top(TAP) if source == TAP else self._top(source) - self._ceiling
            )
            pitch = min(1.75 * em, room / (len(labelled) + 1))
            for rank, (target, option) in enumerate(labelled):
                rise = rank + 1 if source == TAP else rank - len(labelled) - 0.1
                name = Text("Drain") if target == DRAIN else self._puzzle.names[target]
                text = tr("→ {name}: {label} left", name=name, label=option.label)
                if source == TAP or self._slot < 8 * em:
                    text = tr("→ {name}: {label}", name=name, label=option.label)
                at = QPointF(
                    self._x(source) + (source == TAP) * em / 2, self._top(source) + rise * pitch
                )
                colour = colours.good if option.best else colours.muted
                self._look.badge(painter, at, text, colour, pitch / 1.75, solid=option.best)

    def _above(self, place: int) -> QPointF:
        return QPointF(self._x(place), self._top(place) - (0 if place == TAP else 0.6 * self._em))

    def _paint_arrow(self, painter: QPainter, source: int, end: QPointF, colour: QColor) -> None:
        start = self._above(source)
        if (end - start).manhattanLength() > self._em:
            peak = max(self._ceiling, min(start.y(), end.y()) - 3.5 * self._em)
            via = QPointF(start.x() * 0.3 + end.x() * 0.7, start.y() if source == TAP else peak)
            drawing.arrow(painter, drawing.curve(start, via, end), colour, self._em / 4.5)
