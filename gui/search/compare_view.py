"""Every search that the problem offers, measured side by side."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...core.numbers import format_cost
from ...core.problem import Feature
from ...core.result import Outcome, Result
from ...core.search.algorithm import Algorithm
from ...core.teaching.comparison import conclusion
from ...core.text import Text, verbatim
from ..model.search import Page, SearchModel
from ..services.language import set_translated, tr
from ..views.canvas import Canvas
from ..views.drawing import LEFT, PaintStyle, faded, rounded


class _Measure(NamedTuple):
    title: Text
    read: Callable[[Result[Hashable]], float | None]


_MEASURES = (
    _Measure(Text("States expanded"), lambda result: result.expanded),
    _Measure(Text("Largest frontier"), lambda result: result.largest_frontier),
    _Measure(Text("Solution length"), lambda result: result.length),
)
_COST = _Measure(Text("Solution cost"), lambda result: result.cost)
_HEADING_EMS = 2.8


def _figure(result: Result[Hashable] | None, measure: _Measure) -> Text:
    if result is None:
        return Text("…")
    value = measure.read(result)
    if value is None:
        return Text("stopped") if result.outcome is Outcome.STOPPED else Text("none")
    number = f"{value:,}" if isinstance(value, int) else format_cost(value)
    return verbatim(f"{number}+" if result.outcome is Outcome.STOPPED else number)


class Comparison:
    """A row for each search, a column of bars for each measure, and the conclusion beneath."""

    def __init__(
        self,
        algorithms: Sequence[Algorithm],
        results: Mapping[str, Result[Hashable]],
        size: QSizeF,
        style: PaintStyle,
    ) -> None:
        self._rows = [(algorithm.name, results.get(algorithm.id)) for algorithm in algorithms]
        has_costs = any(Feature.COSTS in result.problem.features for result in results.values())
        self._measures = (*_MEASURES, _COST) if has_costs else _MEASURES
        self._size = size
        self._style = style
        self._em = max(style.em, min(size.width() / 56, size.height() / 30))
        self._conclusion = conclusion(results) if results else Text("Searching…")
        if 0 < len(results) < len(algorithms):
            self._conclusion = Text("So far: {sentence}", sentence=self._conclusion)
        em = self._em
        lines = style.width_of(tr(self._conclusion), em) // (0.9 * (size.width() - em)) + 1
        around_rows = (_HEADING_EMS + 1.3 * lines + 0.8) * em
        self._pitch = min(2.8 * em, (size.height() - around_rows) / max(1, len(self._rows)))
        self.used = QSizeF(size.width(), around_rows + len(self._rows) * self._pitch)
        """The part of the size that it fills."""

    @property
    def description(self) -> Text:
        figures = [
            Text(
                "{title}, {order}: {states}.",
                title=name,
                order=measure.title,
                states=_figure(result, measure),
            )
            for name, result in self._rows
            for measure in self._measures
        ]
        return Text.joined([*figures, self._conclusion])

    def paint(self, painter: QPainter) -> None:
        style = self._style
        em = self._em
        width = self._size.width() - em
        pitch = self._pitch
        names = max((style.width_of(tr(name), em) for name, _ in self._rows), default=0)
        names = min(names + em, 0.45 * width)
        for index, (name, _) in enumerate(self._rows):
            line = QRectF(0, _HEADING_EMS * em + index * pitch, width + em, pitch)
            if index % 2 == 0:
                rounded(painter, line, em / 3, style.colours.window)
            box = QRectF(em / 2, line.top(), names - em / 2, pitch)
            style.draw_text(painter, box, tr(name), style.colours.text, em, align=LEFT)
        column_width = (width - names) / len(self._measures)
        for index, measure in enumerate(self._measures):
            left = em / 2 + names + index * column_width
            self._paint_column(painter, measure, QRectF(left, 0, column_width - em / 2, pitch))
        below = QRectF(em / 2, (_HEADING_EMS + 0.6) * em + len(self._rows) * pitch, width, em)
        style.draw_paragraph(painter, below, tr(self._conclusion), style.colours.text, em)

    def _paint_column(self, painter: QPainter, measure: _Measure, cell: QRectF) -> None:
        """`cell` gives the column's place and the height of a row."""
        style = self._style
        colours = style.colours
        em = self._em
        title = tr(measure.title)
        fits = style.width_of(title, 0.9 * em, True) < cell.width()
        heading = cell.translated(0, 1.3 * em if fits else 0.2 * em)
        style.draw_paragraph(painter, heading, title, colours.muted, 0.9 * em, bold=True)
        values = [measure.read(result) if result else None for _, result in self._rows]
        most = max((value or 0 for value in values), default=0) or 1
        for index, ((_, result), value) in enumerate(zip(self._rows, values, strict=True)):
            box = cell.translated(0, _HEADING_EMS * em + index * cell.height())
            if result and value is not None:
                bar = box.adjusted(0, 0.14 * box.height(), 0, -0.14 * box.height())
                bar.setWidth(max(2, box.width() * value / most))
                is_stopped = result.outcome is Outcome.STOPPED
                rounded(painter, bar, 3, faded(colours.muted if is_stopped else colours.water, 0.4))
            box.setLeft(box.left() + em / 3)
            figure = tr(_figure(result, measure))
            style.draw_text(painter, box, figure, colours.text, em, align=LEFT)


class CompareView(Canvas[Comparison]):
    def __init__(self, model: SearchModel) -> None:
        super().__init__()
        self._model = model
        set_translated(self, accessibleName=Text("Comparison of the searches"))
        model.changes.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if self._model.page is Page.COMPARE:
            self.invalidate()
            assert self.picture is not None
            set_translated(self, accessibleDescription=self.picture.description)

    def lay_out(self, size: QSizeF, style: PaintStyle) -> Comparison:
        return Comparison(self._model.algorithms, self._model.results, size, style)

    def paint_backdrop(self, painter: QPainter, picture: Comparison) -> None:
        picture.paint(painter)
