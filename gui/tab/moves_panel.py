"""The Moves panel: what has been played and, with labels on, what could be played next."""

import math
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...core.puzzle import Puzzle
from ...core.text import Text
from ..services.language import tr
from ..services.player import Player
from ..views.scene import Option
from ..widgets.controls import column
from ..widgets.table import Table


class MovesPanel(QWidget):
    played = Signal(object)

    def __init__(self, player: Player, state_heading: Text | None) -> None:
        super().__init__()
        self.puzzle: Puzzle[Any] | None = None
        self._player = player
        self._options: list[tuple[Text, Option]] = []
        headings = [Text("No."), Text("Move"), *filter(None, [state_heading])]
        self.table = Table(Text("Moves"), headings, self._move_cell)
        self.options = Table(
            Text("Legal moves"), [Text("Next move"), Text("Moves left")], self._option_cell, False
        )
        self.options.hide()
        column(self.table, self.options, on=self).setContentsMargins(6, 6, 6, 6)
        self.table.chosen.connect(player.seek)
        self.options.chosen.connect(self._play_option)
        player.loaded.connect(self._reload)
        player.changed.connect(self._follow)

    def show_options(self, options: list[tuple[Text, Option]] | None) -> None:
        if (options or []) != self._options:
            self._options = options or []
            self.options.reset_rows(len(self._options))
        self.options.setVisible(options is not None)

    def _reload(self) -> None:
        self.table.reset_rows(len(self._player.states))

    def _follow(self) -> None:
        self.table.mark(self._player.index)

    def _move_cell(self, index: int, part: int) -> str:
        states = self._player.states
        assert self.puzzle is not None
        if part == 0:
            return str(index)
        if part == 2:
            return self.puzzle.format_state(states[index])
        return (
            tr(self.puzzle.abbreviate(states[index - 1], states[index])) if index else tr("Start")
        )

    def _option_cell(self, index: int, part: int) -> str:
        move, option = self._options[index]
        if part == 0:
            return tr(move)
        if option.best:
            return tr("{n}, best", n=option.label)
        return tr("∞, no way") if option.left == math.inf else option.label

    def _play_option(self, index: int) -> None:
        self.played.emit(self._options[index][1].after)
