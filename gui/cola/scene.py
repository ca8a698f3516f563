"""Vessels on a table, and one of them pouring."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from ...core.cola.goal import Amounts, GoalType
from ...core.cola.puzzle import DRAIN, TAP, Pour, Puzzle, pour_between, vessel_title
from ...core.text import Text
from ..services.language import tr
from ..services.player import Frame
from ..views.drawing import DASHED, LEFT, NO_PEN, PaintStyle, around, eased, faded, pen
from ..views.scene import Marks, Scene
from .glassware import Polygon, below, surface
from .layout import ARRIVES, LEAVES, VesselLayout, travel
from .marks import paint_coaching, paint_columns


def _polygon(points: Polygon) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


class ColaScene(Scene):
    def __init__(self, puzzle: Puzzle, size: QSizeF, style: PaintStyle) -> None:
        self._puzzle, self._style, self._layout = (
            puzzle,
            style,
            VesselLayout(puzzle, size, style.em),
        )
        self._em = self._layout.em
        self._line = max(1.4, self._em / 7)
        self._liquid = style.colours.water if puzzle.tap else style.colours.cola

    def place_at(self, point: QPointF) -> int | None:
        return next(
            (place for place, box in self._layout.columns.items() if box.contains(point)), None
        )

    def centre_of(self, place: int) -> QPointF:
        return QPointF(self._layout.x(place), (self._layout.top(place) + self._layout.floor) / 2)

    def paint_backdrop(self, painter: QPainter) -> None:
        colours, em, width = self._style.colours, self._em, self._layout.size.width()
        painter.setPen(pen(colours.line))
        painter.setBrush(colours.paper)
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, self._layout.size.height() - 1), 6, 6)
        painter.setPen(pen(colours.line, 2 * self._line))
        table = self._layout.floor + 1.5 * self._line
        painter.drawLine(QPointF(em, table), QPointF(width - em, table))
        heading = QRectF(em, 0.4 * em, width - 2 * em, 1.5 * em)
        self._style.draw_text(
            painter, heading, tr(self._puzzle.goal_text), colours.muted, em, align=LEFT
        )
        for place in self._layout.columns:
            title = vessel_title(self._puzzle.names, place)
            if place >= 0:
                capacity = self._puzzle.capacities[place]
                if self._layout.slot < 10 * em:
                    title = Text("{name} · {ml} ml", name=self._puzzle.names[place], ml=capacity)
                else:
                    title = Text("{name} · {ml} ml", name=title, ml=capacity)
            self._style.draw_text(painter, self._caption(place, 2.9), tr(title), colours.muted, em)
        if self._puzzle.tap:
            self._paint_drain(painter)

    def _caption(self, place: int, ems_down: float) -> QRectF:
        centre = QPointF(self._layout.x(place), self._layout.floor + ems_down * self._em)
        return around(centre, self._layout.columns[place].width() - 6, 1.6 * self._em)

    def _paint_drain(self, painter: QPainter) -> None:
        x, y, half = (
            self._layout.x(DRAIN),
            self._layout.floor,
            min(self._layout.slot * 0.24, 2.2 * self._em),
        )
        funnel = [(-half, 0), (-half / 4, self._em), (-half / 4, 1.8 * self._em)]
        funnel += [(-dx, dy) for dx, dy in reversed(funnel)]
        painter.setPen(pen(self._style.colours.muted, self._line))
        painter.setBrush(self._style.colours.line)
        painter.drawPolygon(_polygon([(x + dx, y + dy) for dx, dy in funnel]))

    def paint(self, painter: QPainter, frame: Frame, marks: Marks) -> None:
        before, after, progress = frame
        pour = pour_between(before, after) if before != after and progress < 1 else None
        flowed = eased(progress, ARRIVES, LEAVES) if pour else 1
        amounts = [old + (new - old) * flowed for old, new in zip(before, after, strict=True)]
        winners = self._winners(after) if pour is None else []

        paint_columns(painter, self._layout, self._style, marks)
        if self._puzzle.tap:
            self._paint_tap(painter, pour, progress, amounts)
        for vessel, amount in enumerate(amounts):
            if pour is None or vessel != pour.source:
                level = self._layout.level(vessel, amount) if amount else None
                self._paint_vessel(painter, self._layout.standing[vessel], level, vessel in winners)
                self._paint_goal_line(painter, vessel)
        if pour is not None and pour.source != TAP:
            self._paint_pouring(painter, pour, before[pour.source], progress, amounts)
        if self._puzzle.goal.type is GoalType.TOTAL:
            self._paint_total(painter, round(sum(amounts)))
        self._paint_amounts(painter, frame, round(pour.amount * flowed) if pour else None, winners)
        for vessel in winners if marks.hint is None else ():
            above = QPointF(self._layout.x(vessel), self._layout.top(vessel) - 1.5 * self._em)
            self._style.badge(painter, above, "✓", self._style.colours.good, 1.2 * self._em, True)
        paint_coaching(painter, self._layout, self._style, self._puzzle.names, marks)

    def _winners(self, state: Amounts) -> list[int]:
        if not self._puzzle.is_goal(state):
            return []
        levels = self._puzzle.goal_levels
        marked = [vessel for vessel, amount in enumerate(state) if amount == levels[vessel]]
        return marked or [vessel for vessel, amount in enumerate(state) if amount]

    def _paint_amounts(
        self, painter: QPainter, frame: Frame, moved: int | None, winners: list[int]
    ) -> None:
        colours, em = self._style.colours, self._em
        for vessel, (old, new) in enumerate(zip(frame.before, frame.after, strict=True)):
            changing = moved is not None and old != new
            amount = old + (moved or 0) * (1 if new > old else -1) if changing else new
            colour = colours.accent if changing else colours.text
            if vessel in winners:
                colour = colours.good
            text = "✓ " * (vessel in winners) + tr("{ml} ml", ml=amount)
            self._style.draw_text(
                painter, self._caption(vessel, 1.35), text, colour, 1.45 * em, True
            )

    def _paint_vessel(
        self, painter: QPainter, outline: Polygon, level: float | None, won: bool
    ) -> None:
        colours, glass = self._style.colours, _polygon(outline)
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
        colours, y = self._style.colours, self._layout.level(vessel, wanted)
        reach = self._layout.shapes[vessel].width / 2 + self._em / 3
        left, right = (
            QPointF(self._layout.x(vessel) - reach, y),
            QPointF(self._layout.x(vessel) + reach, y),
        )
        painter.setPen(pen(faded(colours.paper, 0.55), self._line * 1.4))
        painter.drawLine(left, right)
        painter.setPen(pen(colours.good, self._line * 0.8, DASHED))
        painter.drawLine(left, right)
        room = self._layout.columns[vessel].right() + self._layout.slot * 0.12 - right.x()
        label = f"{wanted:.0f}" if wanted % 1 == 0 else f"{wanted:.1f}"
        if self._style.width_of(label, 0.75 * self._em, True) <= room:
            box = QRectF(
                right.x() + 3,
                min(y, self._layout.floor - self._em / 2) - self._em,
                room,
                2 * self._em,
            )
            self._style.draw_text(painter, box, label, colours.good, 0.9 * self._em, True, LEFT)

    def _paint_total(self, painter: QPainter, total: int) -> None:
        """A goal for all the vessels together is a bracket over them, with the present total."""
        layout, em, good = self._layout, self._em, self._style.colours.good
        vessels = range(len(self._puzzle.capacities))
        left, right = layout.x(0) - layout.slot * 0.4, layout.x(vessels[-1]) + layout.slot * 0.4
        y = min(map(layout.top, vessels)) - 3 * em
        painter.setPen(pen(good, self._line * 0.8, DASHED))
        painter.drawPolyline(_polygon([(left, y + em), (left, y), (right, y), (right, y + em)]))
        text = tr("together {total} of {goal} ml", total=total, goal=self._puzzle.goal.number)
        self._style.badge(painter, QPointF((left + right) / 2, y), text, good, em, solid=False)

    def _paint_pouring(
        self, painter: QPainter, pour: Pour, held: int, progress: float, amounts: list[float]
    ) -> None:
        liquid = self._layout.area(pour.source, amounts[pour.source])
        outline, spout = (
            self._layout.carried(pour, held, liquid, progress),
            self._layout.spout(pour, held),
        )
        # A halo sets it in front of whatever it passes.
        painter.setPen(pen(self._style.colours.paper, 4 * self._line))
        painter.drawPolyline(_polygon(outline))
        self._paint_vessel(painter, outline, surface(outline, liquid) if liquid else None, False)
        self._paint_stream(painter, QPointF(*spout), pour.target, progress, amounts)

    def _paint_stream(
        self, painter: QPainter, source: QPointF, target: int, progress: float, amounts: list[float]
    ) -> None:
        strength = min(progress - ARRIVES, LEAVES - progress) / 0.05
        if strength <= 0:
            return
        x, width = self._layout.x(target), self._em * 0.42
        if target == DRAIN:
            end = self._layout.floor + self._em
        else:
            end = self._layout.level(target, amounts[target])
            width = min(width, self._layout.shapes[target].mouth / 3)
        stream = QPainterPath(source)
        knee = QPointF(x, min(end, source.y() + 1.6 * self._em))
        stream.quadTo(QPointF(x, source.y()), knee)
        stream.lineTo(x, end)
        painter.strokePath(stream, pen(self._liquid, width * min(1, strength)))

    def _paint_tap(
        self, painter: QPainter, pour: Pour | None, progress: float, amounts: list[float]
    ) -> None:
        """A standpipe that slides out over the vessel to be filled."""
        colours, em, x = self._style.colours, self._em, self._layout.x(TAP)
        stand, y = x - 2.2 * em, self._layout.ceiling + 1.1 * em
        if pour is not None and pour.source == TAP:
            x += (self._layout.x(pour.target) - x) * eased(travel(progress))
        pipe = QPainterPath(QPointF(stand, self._layout.floor - 0.3 * em))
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
