"""Vessels on a table, and one of them pouring."""

from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ...core.cola.goal import Amounts, GoalType
from ...core.cola.pour import DRAIN, TAP, Pour
from ...core.cola.puzzle import Puzzle
from ..services.language import tr
from ..services.player import Frame
from ..views.drawing import LEFT, NO_PEN, PaintStyle, around, eased, faded, pen, polygon, rounded
from ..views.scene import Marks, Scene
from .layout import VesselLayout
from .marks import paint_coaching, paint_columns
from .motion import Moment, Pose, PourMotion, flowed, travel
from .stream import paint_stream
from .vessel import Liquid, VesselPainter

_AT_REST = Moment(1, 0, Pose((0, 0)), (0, 0))


class ColaScene(Scene[Amounts]):
    def __init__(self, puzzle: Puzzle, size: QSizeF, style: PaintStyle) -> None:
        self._puzzle, self._style = puzzle, style
        self._layout = layout = VesselLayout(puzzle, size, style.em)
        self._em = layout.em
        self._liquid = Liquid.of(style.colours, puzzle.is_classic)
        self._vessels = [
            VesselPainter(s, self._liquid, style.colours, layout.em) for s in layout.shapes
        ]
        self._motion = lru_cache(4)(partial(PourMotion, layout))

    def place_at(self, point: QPointF) -> int | None:
        for place, column in self._layout.columns.items():
            if column.contains(point) and point.y() > self._layout.top(place) - 3 * self._em:
                return place
        return None

    def centre_of(self, place: int) -> QPointF:
        return QPointF(self._layout.x(place), (self._layout.top(place) + self._layout.floor) / 2)

    def paint_backdrop(self, painter: QPainter) -> None:
        layout, colours, em, puzzle = self._layout, self._style.colours, self._em, self._puzzle
        top = layout.floor - (0.2 if layout.is_compact else 0.5) * em
        table = QRectF(0, top, layout.size.width(), layout.size.height() - top)
        rounded(painter, table, em / 2, colours.table)
        if not layout.is_compact:
            self._paint_titles(painter)
        if puzzle.tap:
            centre = QPointF(layout.x(DRAIN), layout.floor + em / 4)
            radius = min(1.7 * em, layout.columns[DRAIN].width() * 0.4)
            painter.setPen(pen(colours.glass_edge, em / 5))
            painter.setBrush(QColor("#2c343d"))
            painter.drawEllipse(centre, radius, radius / 3.2)
            painter.setPen(pen(colours.glass_edge, em / 8))
            for part in (-0.5, 0, 0.5):
                bar = centre + QPointF(part * radius, 0)
                painter.drawLine(bar - QPointF(0, radius / 4), bar + QPointF(0, radius / 4))

    def _paint_titles(self, painter: QPainter) -> None:
        """All in one wording and one size: the fullest and largest that fits them all."""
        puzzle, columns, vessels = self._puzzle, self._layout.columns, range(len(self._vessels))
        for names in ([puzzle.title_of(vessel) for vessel in vessels], puzzle.names):
            titles = [
                tr("{name} · {capacity}", name=name, capacity=puzzle.unit.short_amount(capacity))
                for name, capacity in zip(names, puzzle.capacities, strict=True)
            ]
            fit = min(
                (columns[v].width() - 6) / self._style.width_of(titles[v], self._em)
                for v in vessels
            )
            if fit >= 1:
                break
        for place in columns:
            title = titles[place] if place >= 0 else tr(puzzle.title_of(place))
            self._style.draw_text(
                painter,
                self._caption(place, 3.35),
                title,
                self._style.colours.muted,
                int(self._em * min(1, fit)),
            )

    def _caption(self, place: int, ems_down: float) -> QRectF:
        centre = QPointF(self._layout.x(place), self._layout.floor + ems_down * self._em)
        return around(centre, self._layout.columns[place].width() - 4, 1.6 * self._em)

    def paint(self, painter: QPainter, frame: Frame[Amounts], marks: Marks) -> None:
        before, after, progress, action = frame
        layout = self._layout
        pour = action if isinstance(action, Pour) and progress < 1 else None
        part = flowed(progress) if pour else 1
        amounts = [old + (new - old) * part for old, new in zip(before, after, strict=True)]
        winners = [] if pour else self._winners(after)
        motion = self._motion(pour, before[pour.source]) if pour and pour.source != TAP else None
        moment = motion.at(progress) if motion else _AT_REST

        paint_columns(painter, layout, self._style, marks)
        spout = self._paint_tap(painter, pour, progress) if self._puzzle.tap else None
        for vessel, amount in enumerate(amounts):
            is_away = pour is not None and vessel == pour.source
            lift = moment.lift if pour and vessel == pour.target else 0
            painter.setOpacity(1 - eased(travel(progress), 0, 0.6) * is_away)
            self._paint_shadow(painter, vessel, moment.zoom)
            self._paint_pointer(painter, vessel, moment.zoom, lift)
            painter.setOpacity(1)
            if not is_away:
                pose, area = (
                    Pose((layout.x(vessel), layout.floor - lift)),
                    layout.area(vessel, amount),
                )
                edge = self._style.colours.good if vessel in winners else None
                self._vessels[vessel].paint(painter, pose, moment.zoom, area, edge)
        if pour and motion:
            area = layout.area(pour.source, amounts[pour.source])
            handle = -1 + (1 - motion.way) * eased(travel(progress), 0, 0.5)
            self._vessels[pour.source].paint(
                painter, moment.source, moment.zoom, area, None, handle
            )
        if pour:
            lip = QPointF(*moment.lip) if motion or spout is None else spout
            self._paint_stream(painter, pour, lip, moment, amounts, progress)
        if self._puzzle.goal.type is GoalType.TOTAL and not layout.is_compact:
            self._paint_total(painter, round(sum(amounts)))
        self._paint_amounts(painter, frame, round(pour.amount * part) if pour else None, winners)
        paint_coaching(painter, layout, self._style, marks)

    def _winners(self, state: Amounts) -> list[int]:
        if not self._puzzle.is_goal(state):
            return []
        levels = self._puzzle.goal_levels
        marked = [vessel for vessel, amount in enumerate(state) if amount == levels[vessel]]
        return marked or [vessel for vessel, amount in enumerate(state) if amount]

    def _paint_amounts(
        self, painter: QPainter, frame: Frame[Amounts], moved: int | None, winners: list[int]
    ) -> None:
        colours = self._style.colours
        down, scale = (1.1, 1) if self._layout.is_compact else (1.7, 1.5)
        for vessel, (old, new) in enumerate(zip(frame.before, frame.after, strict=True)):
            changing = moved is not None and old != new
            amount = old + (moved or 0) * (1 if new > old else -1) if changing else new
            colour = (
                colours.good if vessel in winners else colours.accent if changing else colours.text
            )
            capacity = self._puzzle.capacities[vessel]
            words = (
                f"{self._puzzle.names[vessel]}: {amount}" + f"/{capacity}" * (capacity < 100)
                if self._layout.is_compact
                else tr(self._puzzle.unit.short_amount(amount))
            )
            text = "✓ " * (vessel in winners) + words
            self._style.draw_text(
                painter, self._caption(vessel, down), text, colour, scale * self._em, True
            )

    def _paint_shadow(self, painter: QPainter, vessel: int, zoom: float) -> None:
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(0, 0, 0, 34))
        centre = QPointF(self._layout.x(vessel), self._layout.floor + 1)
        painter.drawEllipse(
            centre, self._layout.shapes[vessel].width * 0.55 * zoom, self._em * 0.38
        )

    def _paint_pointer(self, painter: QPainter, vessel: int, zoom: float, lift: float) -> None:
        """Beside the glass, because a line across it would look like a mark to pour up to."""
        layout, wanted, good = (
            self._layout,
            self._puzzle.goal_levels[vessel],
            self._style.colours.good,
        )
        if wanted is None or wanted > self._puzzle.capacities[vessel] or layout.is_compact:
            return
        size = 0.4 * self._em
        x = layout.x(vessel) + layout.shapes[vessel].width / 2 * zoom + size * 0.8
        y = layout.floor - lift + self._vessels[vessel].level(layout.area(vessel, wanted)) * zoom
        painter.setPen(NO_PEN)
        painter.setBrush(good)
        painter.drawPolygon(
            polygon([(x, y), (x + 1.7 * size, y - size), (x + 1.7 * size, y + size)])
        )
        label, left = f"{wanted:.0f}" if wanted % 1 == 0 else f"{wanted:.1f}", x + 2.3 * size
        after = [(layout.x(v), shape) for v, shape in enumerate(layout.shapes) if v > vessel]
        room = (
            min((x - s.width / 2 - s.handle for x, s in after), default=layout.size.width())
            - left
            - size
        )
        if self._style.width_of(label, 0.85 * self._em, True) <= room:
            box = QRectF(left, y - self._em, room, 2 * self._em)
            self._style.draw_text(painter, box, label, good, self._em, True, LEFT)

    def _paint_total(self, painter: QPainter, total: int) -> None:
        goal = self._puzzle.unit.short_amount(self._puzzle.goal.number)
        text = tr("together {total} of {goal}", total=total, goal=goal)
        half = self._style.width_of(text, self._em, True) / 2 + self._em / 2
        at = QPointF(self._layout.size.width() - half, self._em)
        self._style.draw_badge(painter, at, text, self._style.colours.good, self._em, solid=False)

    def _paint_stream(
        self,
        painter: QPainter,
        pour: Pour,
        lip: QPointF,
        moment: Moment,
        amounts: list[float],
        progress: float,
    ) -> None:
        layout, target = self._layout, pour.target
        y, width = layout.floor + self._em / 4, self._em * 0.8
        if target != DRAIN:
            level = self._vessels[target].level(layout.area(target, amounts[target]))
            y = layout.floor - moment.lift + min(level * moment.zoom, -2)
            width = min(width, layout.shapes[target].mouth * moment.zoom / 3)
        x = layout.x(target) + (layout.x(target) - lip.x()) * 0.15
        paint_stream(painter, self._liquid, lip, QPointF(x, y), width, progress)

    def _paint_tap(self, painter: QPainter, pour: Pour | None, progress: float) -> QPointF:
        """A standpipe that slides out over the vessel to be filled. Gives its spout."""
        layout, colours = self._layout, self._style.colours
        em = min(self._em, layout.columns[TAP].width() / 4)
        stand, x, y = layout.x(TAP) - em, layout.x(TAP) + 1.4 * em, layout.top(TAP) + 1.1 * em
        if pour is not None and pour.source == TAP:
            x += (layout.x(pour.target) - x) * eased(travel(progress))
        pipe = QPainterPath(QPointF(stand, layout.floor - 0.3 * em))
        pipe.lineTo(stand, y + 0.8 * em)
        pipe.quadTo(stand, y, stand + 0.8 * em, y)
        pipe.lineTo(x - 0.8 * em, y)
        pipe.quadTo(x, y, x, y + 0.8 * em)
        painter.strokePath(pipe, pen(colours.glass_edge, 0.8 * em))
        painter.strokePath(pipe, pen(faded(colours.glass, 0.8), 0.3 * em))
        for box in (
            QRectF(stand - 0.8 * em, layout.floor - 0.4 * em, 1.6 * em, 0.5 * em),
            QRectF(x - 0.55 * em, y + 0.8 * em, 1.1 * em, 0.45 * em),
            QRectF(stand + 1.05 * em, y - 0.8 * em, 0.3 * em, 0.6 * em),
        ):
            rounded(painter, box, 0.15 * em, colours.glass_edge)
        rounded(
            painter,
            QRectF(stand + 0.5 * em, y - 1.05 * em, 1.4 * em, 0.4 * em),
            0.2 * em,
            colours.primary,
        )
        return QPointF(x, y + 1.25 * em)
