"""Every search that the puzzle offers, measured side by side."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...core.result import Outcome, Result
from ...core.search.algorithm import Algorithm
from ...core.text import Text, verbatim
from ..model.search import Page, SearchModel
from ..services.language import set_translated, tr
from ..views.canvas import Canvas
from ..views.drawing import LEFT, PaintStyle, faded, pen, rounded

_MEASURES: list[tuple[Text, Callable[[Result[Hashable]], int | None]]] = [
    (Text("States expanded"), lambda run: run.expanded),
    (Text("Largest queue"), lambda run: run.largest_frontier),
    (Text("Solution length"), lambda run: run.length),
]


def _figure(
    run: Result[Hashable] | None, measure: Callable[[Result[Hashable]], int | None]
) -> Text:
    if run is None:
        return Text("…")
    value = measure(run)
    if run.outcome is Outcome.STOPPED:
        return Text("stopped at its cap") if value is None else Text("{n:,} when stopped", n=value)
    return Text("no solution") if value is None else verbatim(f"{value:,}")


class Comparison:
    def __init__(
        self,
        algorithms: Sequence[Algorithm],
        results: Mapping[str, Result[Hashable]],
        size: QSizeF,
        style: PaintStyle,
    ) -> None:
        self._runs = {algorithm.name: results.get(algorithm.id) for algorithm in algorithms}
        self._size, self._style = size, style

    @property
    def description(self) -> Text:
        return Text.joined(
            [
                Text(
                    "{title}, {order}: {states}.",
                    title=name,
                    order=title,
                    states=_figure(run, measure),
                )
                for name, run in self._runs.items()
                for title, measure in _MEASURES
            ]
        )

    def paint(self, painter: QPainter) -> None:
        style, colours, size = self._style, self._style.colours, self._size
        pitch = min(size.height() / len(_MEASURES) / (len(self._runs) + 1.5), size.width() / 19)
        em = min(max(style.em, pitch * 0.45), pitch * 0.75)
        left = max(style.width_of(tr(name), em) for name in self._runs) + 1.5 * em
        y = 0.0
        for title, measure in _MEASURES:
            y += pitch / 2
            style.draw_text(
                painter,
                QRectF(em / 2, y, size.width(), pitch),
                tr(title),
                colours.text,
                em,
                True,
                LEFT,
            )
            figures = {name: tr(_figure(run, measure)) for name, run in self._runs.items()}
            values = {name: measure(run) if run else None for name, run in self._runs.items()}
            room = (
                size.width()
                - left
                - max(style.width_of(figure, em, True) for figure in figures.values())
                - em
            )
            most = max(1, *(value or 0 for value in values.values()))
            for name, run in self._runs.items():
                y += pitch
                line, value = QRectF(em / 2, y, size.width(), pitch), values[name]
                style.draw_text(painter, line, tr(name), colours.muted, em, align=LEFT)
                bar = QRectF(
                    left,
                    y + pitch * 0.14,
                    0 if value is None else max(2, room * value / most),
                    pitch * 0.72,
                )
                if run and run.outcome is Outcome.STOPPED and value is not None:
                    rounded(painter, bar, 3, faded(colours.accent, 0.15), pen(colours.accent))
                elif value is not None:
                    rounded(painter, bar, 3, colours.primary)
                line.setLeft(bar.right() + em / 2 * (value is not None))
                style.draw_text(painter, line, figures[name], colours.text, em, align=LEFT)
            y += pitch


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
