"""The layers of a pouring search that has too many vessels for a diagram."""

from PySide6.QtCore import QRectF, QSizeF

from ...core.cola.goal import Amounts
from ...core.result import Result
from ...core.text import Text
from ..views.bars import Bar, BarChart
from ..views.drawing import PaintStyle

_MOST_ROWS = 24


def summary(result: Result[Amounts]) -> Text:
    seen, depth = sum(result.layers), len(result.layers) - 1
    if result.length is not None:
        return Text(
            "The first goal lies at depth {depth:,}. States up to that depth: {n:,}.",
            depth=depth,
            n=seen,
        )
    if result.exhausted:
        return Text("Every reachable state was seen, {n:,} in all, and none is a goal.", n=seen)
    if result.problem.why_impossible:
        return Text("Only the first {n:,} states were searched: the reason holds for all.", n=seen)
    return Text("The budget ran out after depth {depth:,} and {n:,} states.", depth=depth, n=seen)


class LayerChart(BarChart):
    follows_path = True

    def __init__(self, result: Result[Amounts], size: QSizeF, style: PaintStyle) -> None:
        self.steps = len(result.layers) - 1
        per_row, bars = -(-len(result.layers) // _MOST_ROWS), []
        for row, first in enumerate(range(0, len(result.layers), per_row)):
            states, last = (
                sum(result.layers[first : first + per_row]),
                min(first + per_row - 1, self.steps),
            )
            if first == last:
                tip = Text("States at depth {depth}: {n:,}", depth=first, n=states)
            else:
                tip = Text(
                    "States at depths {first:,} to {last:,}: {n:,}",
                    first=first,
                    last=last,
                    n=states,
                )
            bars.append(Bar(row, states, str(first), first, style.colours.accent, tip))
        area = QRectF(4, 2.4 * style.em, size.width() - 12, size.height() - 2.4 * style.em - 4)
        super().__init__(bars, area, style)
        self.caption = [
            Text("Each bar counts the states first reached at one depth."),
            summary(result),
        ]
        if per_row > 1:
            self.caption.append(Text("Each bar adds up {n:,} layers.", n=per_row))
