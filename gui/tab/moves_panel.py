"""The Moves panel: what has been played and, with labels on, what could be played next."""

import math

from PySide6.QtWidgets import QWidget

from ...core.text import Text
from ..services.language import tr
from ..views.scene import Option
from ..widgets.controls import column
from ..widgets.table import Table
from .model import TabModel


class MovesPanel(QWidget):
    def __init__(self, model: TabModel) -> None:
        super().__init__()
        self._model, self._shown = model, model.player.states
        self._options: list[Option] = []
        headings = [Text("No."), Text("Move"), *filter(None, [model.kind.state_heading])]
        self.table = Table(Text("Moves"), headings, self._move_cell)
        self.options = Table(
            Text("Legal moves"), [Text("Next move"), Text("Moves left")], self._option_cell, False
        )
        self.options.hide()
        column(self.table, self.options, on=self).setContentsMargins(6, 6, 6, 6)
        self.table.chosen.connect(self._seek)
        self.options.chosen.connect(self._play_option)
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        model = self._model
        if model.player.states is not self._shown or not self.table.model().rowCount():
            self._shown = model.player.states
            self.table.reset_rows(len(self._shown))
        self.table.mark(model.player.index)
        is_labelled = model.is_trying and model.hand_play.labels_on
        options = model.hand_play.options.values() if is_labelled else ()
        ranked = sorted(options, key=lambda option: option.left or 0)
        if ranked != self._options:
            self._options = ranked
            self.options.reset_rows(len(ranked))
        self.options.setVisible(is_labelled)

    def _seek(self, index: int) -> None:
        self._model.player.seek(index)

    def _move_cell(self, index: int, part: int) -> str:
        states, puzzle = self._shown, self._model.puzzle
        if puzzle is None:
            return ""
        if part == 0:
            return str(index)
        if part == 2:
            return puzzle.format_state(states[index])
        return tr(puzzle.abbreviate(states[index - 1], states[index])) if index else tr("Start")

    def _option_cell(self, index: int, part: int) -> str:
        option, attempt = self._options[index], self._model.hand_play.attempt
        if part == 0:
            return tr(attempt.puzzle.abbreviate(attempt.state, option.after))
        if option.best:
            return tr("{n}, best", n=option.label)
        return tr("∞, no way") if option.left == math.inf else option.label

    def _play_option(self, index: int) -> None:
        self._model.hand_play.play(self._options[index].after)
