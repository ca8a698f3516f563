"""The Moves panel: what has been played and, with labels on, what could be played next."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ...core.problem import Path
from ...core.text import Text
from ..model import feedback
from ..model.tab import TabModel, View
from ..services.language import tr
from ..services.theme import current_colours
from ..views.drawing import PaintStyle
from ..views.scene import Option
from ..widgets.layouts import column
from ..widgets.table import PictureColumn, Table


class MovesPanel(QWidget):
    def __init__(self, model: TabModel) -> None:
        super().__init__()
        self._model = model
        self._path: Path[Hashable] | None = None
        self._puzzle = model.editing.puzzle
        """The rows are of this path and puzzle. They are not renewed while out of sight."""
        self._options: list[Option] = []
        self._lost_ground: set[int] = set()
        headings = [Text("No."), Text("Move")]
        if model.kind.has_short_states:
            headings += [Text("Picture"), Text("State")]
        self.table = Table(Text("Moves"), headings, self._move_cell, main_column=1)
        self.table.horizontalHeader().hide()
        if model.kind.has_short_states:
            self.table.picture = PictureColumn(2, self._paint_state)
        self.options = Table(
            Text("Legal moves"),
            [Text("Next move"), Text("Moves left")],
            self._option_cell,
            0,
            False,
        )
        column(self.table, self.options, on=self, spacing=0).setStretch(1, 1)
        self.table.chosen.connect(self._seek)
        self.options.chosen.connect(self._play_option)
        model.changes.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        model = self._model
        if model.view is View.SEARCH:
            return
        is_trying = model.view is View.TRY
        lost_ground = feedback.wasted_moves(model.coaching) if is_trying else set()
        rows = len(model.path.states) if model.path else 0
        if model.path is not self._path or lost_ground != self._lost_ground:
            self._path = model.path
            self._puzzle = model.editing.puzzle
            self._lost_ground = lost_ground
            self.table.reset_rows(rows)
        is_labelled = is_trying and model.coaching.labels_on and not model.hand_play.attempt.at_goal
        options = model.coaching.options.values() if is_labelled else ()
        ranked = sorted(options, key=lambda option: (option.left is None, option.left or 0))
        if ranked != self._options:
            self._options = ranked
            self.options.reset_rows(len(ranked))
        self.options.setVisible(is_labelled)
        self.table.setMaximumHeight(
            self.table.rowHeight(0) * min(3, rows) + 4 if is_labelled else 2**20
        )
        self.table.mark(model.player.index)

    def _seek(self, index: int) -> None:
        self._model.player.seek(index)

    def _move_cell(self, index: int, part: int) -> str:
        if self._puzzle is None or self._path is None:
            return ""
        if part == 0:
            return f"{index} ⚠" if index in self._lost_ground else str(index)
        if part == 2:
            return ""
        if part == 3:
            return self._puzzle.label(self._path.states[index])
        return tr(self._path.actions[index - 1].summary) if index else tr("Start")

    def _paint_state(self, painter: QPainter, box: QRectF, index: int) -> None:
        if self._path:
            style = PaintStyle(current_colours(), self.font())
            self._model.kind.thumbnail(painter, box, self._puzzle, self._path.states[index], style)

    def _option_cell(self, index: int, part: int) -> str:
        option = self._options[index]
        if part == 0:
            return tr(option.step.action.summary)
        if option.best:
            return tr("{n}, best", n=option.label)
        return tr("∞, no way") if option.left == math.inf else option.label or "…"

    def _play_option(self, index: int) -> None:
        self._model.hand_play.play(self._options[index].step)
