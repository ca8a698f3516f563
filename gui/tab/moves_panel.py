"""The Moves panel: what has been played and, with labels on, what could be played next."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ...core.text import Text
from ..model.tab import TabModel, View
from ..services.language import tr
from ..services.theme import current_colours
from ..views.drawing import PaintStyle, spaced
from ..views.scene import Option
from ..widgets.layouts import column
from ..widgets.table import Table


class MovesPanel(QWidget):
    def __init__(self, model: TabModel) -> None:
        super().__init__()
        self._model, self._shown = model, model.solution_player.states
        self._puzzle = model.puzzle
        """Of the rows, which are not renewed while the panel is out of sight."""
        self._options: list[tuple[Text, Option]] = []
        self._lost_ground: set[int] = set()
        headings = [Text("No."), Text("Move")]
        if model.kind.has_short_states:
            headings += [Text("Picture"), Text("State")]
        self.table = Table(Text("Moves"), headings, self._move_cell, main_column=1)
        self.table.horizontalHeader().hide()
        if model.kind.has_short_states:
            self.table.picture = 2, self._paint_state
        self.options = Table(
            Text("Legal moves"),
            [Text("Next move"), Text("To go")],
            self._option_cell,
            0,
            False,
        )
        column(self.table, self.options, on=self, spacing=0).setStretch(1, 1)
        self.table.chosen.connect(self._seek)
        self.options.chosen.connect(self._play_option)
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        model = self._model
        if model.view is View.SEARCH:
            return
        if model.player.states is not self._shown or not self.table.model().rowCount():
            self._shown, self._puzzle = model.player.states, model.puzzle
            self.table.reset_rows(len(self._shown))
        lost_ground = model.hand_play.lost_ground if model.is_trying else set()
        if lost_ground != self._lost_ground:
            self._lost_ground = lost_ground
            self.table.reset_rows(len(self._shown))
        self.table.mark(model.player.index)
        is_labelled = model.is_trying and model.hand_play.labels_on and not model.hand_play.at_goal
        options = model.hand_play.options.values() if is_labelled else ()
        ranked = sorted(options, key=lambda option: (option.left is None, option.left or 0))
        play = model.hand_play
        named = [(play.puzzle.abbreviate(play.attempt.state, o.after), o) for o in ranked]
        if named != self._options:
            self._options = named
            self.options.reset_rows(len(ranked))
        self.options.setVisible(is_labelled)
        self.table.setMaximumHeight(
            self.table.rowHeight(0) * min(3, len(self._shown)) + 4 if is_labelled else 2**20
        )

    def _seek(self, index: int) -> None:
        self._model.player.seek(index)

    def _move_cell(self, index: int, part: int) -> str:
        states, puzzle = self._shown, self._puzzle
        if puzzle is None:
            return ""
        if part == 0:
            return f"{index} ⚠" if index in self._lost_ground else str(index)
        if part == 2:
            return ""
        if part == 3:
            return spaced(puzzle.format_state(states[index]))
        return tr(puzzle.abbreviate(states[index - 1], states[index])) if index else tr("Start")

    def _paint_state(self, painter: QPainter, box: QRectF, index: int) -> None:
        if puzzle := self._puzzle:
            style = PaintStyle(current_colours(), self.font())
            self._model.kind.thumbnail(painter, box, puzzle, self._shown[index], style)

    def _option_cell(self, index: int, part: int) -> str:
        name, option = self._options[index]
        if part == 0:
            return tr(name)
        if option.best:
            return tr("{n}, best", n=option.label)
        return tr("∞, no way") if option.left == math.inf else option.label or "…"

    def _play_option(self, index: int) -> None:
        self._model.hand_play.play(self._options[index][1].after)
