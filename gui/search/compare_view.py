"""Every search that the puzzle offers, measured side by side."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...core.progress import Outcome
from ...core.puzzle import Puzzle
from ...core.search.textbook import Method
from ...core.teaching.recorder import METHOD_NAMES, Run
from ...core.text import Text, verbatim
from ..model.search import SearchModel
from ..services.language import set_translated, tr
from ..views.canvas import Canvas
from ..views.drawing import LEFT, PaintStyle, faded, pen, rounded

_MEASURES: list[tuple[Text, Callable[[Run], int | None]]] = [
    (Text("States expanded"), lambda run: run.expanded),
    (Text("Largest queue"), lambda run: run.largest_queue),
    (Text("Solution length"), lambda run: len(run.path) - 1 if run.path else None),
]


def _figure(run: Run | None, measure: Callable[[Run], int | None]) -> Text:
    if run is None:
        return Text("…")
    value = measure(run)
    if run.outcome is Outcome.STOPPED:
        return Text("stopped at its cap") if value is None else Text("{n:,} when stopped", n=value)
    return Text("no solution") if value is None else verbatim(f"{value:,}")


class Comparison:
    def __init__(
        self, puzzle: Puzzle[Any], runs: Mapping[Method, Run], size: QSizeF, style: PaintStyle
    ) -> None:
        self._runs = {
            method: runs.get(method) for method in Method if not puzzle.why_not_searched(method)
        }
        self._size, self._style = size, style

    @property
    def description(self) -> Text:
        return Text.joined(
            [
                Text(
                    "{title}, {order}: {states}.",
                    title=METHOD_NAMES[method],
                    order=title,
                    states=_figure(run, measure),
                )
                for method, run in self._runs.items()
                for title, measure in _MEASURES
            ]
        )

    def paint(self, painter: QPainter) -> None:
        style, colours, size = self._style, self._style.colours, self._size
        pitch = min(size.height() / len(_MEASURES) / (len(self._runs) + 1.5), size.width() / 19)
        em = min(max(style.em, pitch * 0.45), pitch * 0.75)
        left = max(style.width_of(tr(METHOD_NAMES[method]), em) for method in self._runs) + 1.5 * em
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
            figures = {method: tr(_figure(run, measure)) for method, run in self._runs.items()}
            values = {method: run and measure(run) for method, run in self._runs.items()}
            room = (
                size.width()
                - left
                - max(style.width_of(figure, em, True) for figure in figures.values())
                - em
            )
            most = max(1, *(value or 0 for value in values.values()))
            for method, run in self._runs.items():
                y += pitch
                line, value = QRectF(em / 2, y, size.width(), pitch), values[method]
                style.draw_text(
                    painter, line, tr(METHOD_NAMES[method]), colours.muted, em, align=LEFT
                )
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
                style.draw_text(painter, line, figures[method], colours.text, em, align=LEFT)
            y += pitch


class CompareView(Canvas[Comparison]):
    def __init__(self, model: SearchModel) -> None:
        super().__init__()
        self._model = model
        set_translated(self, accessibleName=Text("Comparison of the searches"))
        model.changed.connect(self.invalidate)

    def lay_out(self, size: QSizeF, style: PaintStyle) -> Comparison | None:
        if self._model.puzzle is None:
            return None
        picture = Comparison(self._model.puzzle, self._model.runs, size, style)
        set_translated(self, accessibleDescription=picture.description)
        return picture

    def paint_backdrop(self, painter: QPainter, picture: Comparison) -> None:
        picture.paint(painter)
