"""Making moves by hand, and taking them back."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, Signal

from ...core.problem import Path, Step
from ...core.text import Text
from ..services.changes import Changes
from ..services.player import Player
from .attempt import Attempt
from .editing import Editing


class HandPlay(QObject):
    """The attempt follows the player's index, so the transport bar undoes and redoes too."""

    moved = Signal()
    """The attempt stands somewhere else, or a move has come to rest."""
    won = Signal()
    """A move by hand has just reached the goal, within any limit."""

    def __init__(self, parent: QObject, changes: Changes, editing: Editing, player: Player) -> None:
        super().__init__(parent)
        self.player = player
        self.is_active = False
        self.rejection: Text | None = None
        """Why the last click or key made no move."""
        self._changes = changes
        self._editing = editing
        self._may_win = False
        player.moved.connect(self._follow_player)

    @property
    def attempt(self) -> Attempt:
        """The attempt belongs to the history's current version, and exists once play has begun."""
        attempt = self._editing.history.current.attempt
        assert attempt is not None
        return attempt

    @property
    def is_over(self) -> bool:
        return self.is_active and self.attempt.at_goal and not self.player.moving

    @property
    def has_won(self) -> bool:
        if not self.is_over:
            return False
        game = self.attempt.game
        limit = self.attempt.puzzle.limit
        return game.made > 0 and not game.helped and (limit is None or game.made <= limit)

    def resume(self) -> None:
        version = self._editing.history.current
        assert self._editing.puzzle is not None
        version.attempt = version.attempt or Attempt(self._editing.puzzle)
        self.is_active = True
        self._show_game()

    def pause(self) -> None:
        self.is_active = False
        self.player.seek(self.player.index)

    def play(self, step: Step[Hashable]) -> None:
        with self._changes.together():
            self.attempt.continue_with(Path.of_steps(self.attempt.state, [step]))
            self._show_game()
            self._may_win = True
            self.player.step(1)

    def play_with_help(self, path: Path[Hashable]) -> None:
        with self._changes.together():
            self.attempt.continue_with(path)
            self.attempt.game.helped = True
            self._show_game()
            self.player.play()

    def reject_move(self, why: Text | None) -> None:
        self.rejection = why
        self._changes.announce()

    def can_step(self, direction: int) -> bool:
        return self.attempt.has_move(direction) or self.attempt.has_game(direction)

    def step(self, direction: int) -> None:
        """Undo or redo a move, or a restart."""
        self._may_win = False
        if self.attempt.has_move(direction):
            self.player.step(direction)
        elif self.attempt.has_game(direction):
            self.attempt.at += direction
            self._show_game()

    def restart(self) -> None:
        self.attempt.restart()
        self._show_game()

    def _show_game(self) -> None:
        self.rejection = None
        self._may_win = False
        game = self.attempt.game
        self.player.load(game.path.length, game.made)

    def _follow_player(self) -> None:
        if not self.is_active:
            return
        if self.player.index != self.attempt.game.made:
            self.attempt.game.made = self.player.index
            self.rejection = None
        if self._may_win and not self.player.moving:
            self._may_win = False
            if self.has_won:
                self.won.emit()
        self.moved.emit()
