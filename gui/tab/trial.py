"""Trying a puzzle by hand, with a coach.

The player's states are the history: undo and redo step through them, and a new move replaces
whatever lay ahead.
"""

import math
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...core.coach import Advice, Coach
from ...core.puzzle import Puzzle
from ...core.search import Outcome, Watch
from ...core.text import Text
from ..services.player import Player
from ..services.status import Tone
from ..services.worker import Worker
from ..views.editor import Editor
from ..views.scene import Option
from ..widgets.confetti import Confetti
from ..widgets.controls import STRETCH, Button, CheckBox, row
from .moves_panel import MovesPanel

_TOO_LARGE = Text("This puzzle is too large for hints and labels.")
_DEAD_END = Text("The goal can no longer be reached. Undo a move, or restart.")


class Trial(QWidget):
    reported = Signal(object, object, object)
    """A tone, the score, and a remark."""

    def __init__(self, editor: Editor, player: Player, worker: Worker, moves: MovesPanel) -> None:
        super().__init__()
        self._stage, self._player, self._worker, self._moves = editor.stage, player, worker, moves
        self._how_to_play = editor.how_to_play
        self._puzzle: Puzzle[Any] | None = None
        self._confetti: Confetti | None = None
        self.hint = Button(Text("Hint"), self.show_hint)
        self.labels = CheckBox(Text("Label moves"))
        self.finish = Button(Text("Finish for me"), self.play_the_rest)
        self.undo = Button(Text("Undo"), partial(player.step, -1))
        self.redo = Button(Text("Redo"), partial(player.step, 1))
        self.restart = Button(Text("Restart"), self.start_again)
        self.controls = self.hint, self.labels, self.finish, self.undo, self.redo, self.restart
        row(*self.controls[:3], STRETCH, *self.controls[3:], on=self)
        self.hide()
        self.labels.toggled.connect(self._retry_advice)
        self._stage.played.connect(self._play)
        self._stage.error_message.connect(self._refresh)
        moves.played.connect(self._play)
        player.changed.connect(self._on_player_change)
        worker.cancelled.connect(self._stop_advice)
        worker.failed.connect(self._stop_advice)

    def begin(self, puzzle: Puzzle[Any]) -> None:
        self._puzzle, self._coach = puzzle, Coach(puzzle)
        self._advice: dict[Any, Advice[Any] | None] = {}
        self._state = puzzle.start
        self._advice_stopped: Text | None = None
        self._hint_wanted = self._finishing = self._helped = self._confetti_due = False
        self._player.load([puzzle.start])
        self.show()

    def end(self) -> None:
        self._puzzle = None
        del self._coach, self._advice
        self._moves.show_options(None)
        self.hide()

    def start_again(self) -> None:
        self._helped = False
        self._player.load(self._player.states[:1])

    def show_hint(self) -> None:
        self._hint_wanted = True
        self._retry_advice()

    def play_the_rest(self) -> None:
        assert self._puzzle is not None
        rest, so_far = self._puzzle.starting_at(self._state), self._history()

        def task(watch: Watch) -> tuple[Outcome, list[Any]]:
            result = rest.solve(watch)
            return result.outcome, [*so_far[:-1], *result.states]

        self._worker.start(task, self._on_rest_found)
        self._finishing = True

    def _on_rest_found(self, found: tuple[Outcome, list[Any]]) -> None:
        outcome, states = found
        self._finishing = False
        if outcome is Outcome.SOLVED:
            self._helped, self._confetti_due = True, False
            self._player.load(states, self._player.index)
            self._player.play()
        else:
            self._refresh(_TOO_LARGE if outcome is Outcome.STOPPED else self._no_way())

    def _history(self) -> list[Any]:
        return list(self._player.states[: self._player.index + 1])

    def _play(self, after: Any) -> None:
        self._helped, index = False, self._player.index
        self._player.load([*self._history(), after], index)
        self._confetti_due = True
        self._player.step(1)

    def _on_player_change(self) -> None:
        if self._puzzle is None:
            return
        state = self._player.states[self._player.index]
        if state != self._state:
            self._state, self._hint_wanted = state, False
            if self._finishing:
                self._finishing = False
                self._worker.cancel()
        self._request_advice()

    def _retry_advice(self) -> None:
        if self._puzzle is not None:
            self._advice_stopped = None
            self._request_advice()

    def _stop_advice(self, why: Text | None = None) -> None:
        if self._puzzle is not None:
            self._finishing = False
            self._advice_stopped = why or Text(
                "The coach was cancelled. Press Hint to start it again."
            )
            self._refresh()

    def _request_advice(self) -> None:
        """A question under way is never cancelled by a move: what it learns serves the next."""
        assert self._puzzle is not None
        unknown = [s for s in (self._puzzle.start, self._state) if s not in self._advice]
        if unknown and not self._worker.busy and not self._advice_stopped:
            task = partial(self._coach.advise, unknown[0])
            self._worker.start(task, partial(self._on_advice, unknown[0]))
        self._refresh()

    def _on_advice(self, state: Any, advice: Advice[Any] | None) -> None:
        self._advice[state] = advice
        if advice is None:
            self._advice_stopped = _TOO_LARGE
        self._request_advice()

    def _refresh(self, remark: Text | None = None) -> None:
        puzzle, player, state = self._puzzle, self._player, self._state
        if puzzle is None:
            return
        advice, at_goal = self._advice.get(state), puzzle.is_goal(state)
        labelled = advice if self.labels.isChecked() else None
        options = [] if at_goal else [_option(after, labelled) for after in puzzle.moves(state)]
        hint = advice.hint if advice and self._hint_wanted else None
        self._stage.offer(
            {puzzle.ends(state, option.after): option for option in options},
            None if hint is None else puzzle.ends(state, hint),
        )
        ranked = sorted(options, key=lambda option: option.left or 0)
        listed = [(puzzle.abbreviate(state, option.after), option) for option in ranked]
        self._moves.show_options(listed if self.labels.isChecked() else None)
        self.undo.setEnabled(player.index > 0)
        self.redo.setEnabled(player.index < player.last)
        self.restart.setEnabled(player.last > 0)
        for control in (self.hint, self.finish):
            control.setEnabled(not at_goal)
        if at_goal and not player.moving:
            self._show_confetti()
            self.reported.emit(Tone.WON, self._final_score(), Text("Restart to try another way."))
        else:
            self.reported.emit(Tone.PLAY, self._score(), remark or self._remark(advice, hint))

    def _show_confetti(self) -> None:
        if self._confetti_due and not self._player.reduced_motion:
            self._confetti = self._confetti or Confetti(self._stage)
            self._confetti.start()
        self._confetti_due = False

    def _first_advice(self) -> Advice[Any] | None:
        return self._advice.get(self._player.states[0])

    def _score(self) -> Text:
        first, made = self._first_advice(), self._player.index
        if first is None:
            return Text("Moves made: {made}", made=made)
        if first.remaining is None:
            return Text("Moves made: {made} · there is no solution", made=made)
        return Text("Moves made: {made} · fewest possible: {best}", made=made, best=first.remaining)

    def _final_score(self) -> Text:
        first, made = self._first_advice(), self._player.index
        if made == 0:
            return Text("The start is already the goal.")
        if first is None:
            return Text("Goal reached! Moves made: {made}", made=made)
        if self._helped:
            return Text(
                "Finished for you. Moves made: {made} · fewest possible: {best}",
                made=made,
                best=first.remaining,
            )
        if made == first.remaining:
            return Text("Perfect! You did it in {made}, the fewest possible.", made=made)
        return Text(
            "Solved in {made} moves! It can be done in {best}.", made=made, best=first.remaining
        )

    def _no_way(self) -> Text:
        first = self._first_advice()
        if self._player.index == 0 or (first and first.remaining is None):
            return Text("No moves lead to the goal. Solve tells why.")
        return _DEAD_END

    def _remark(self, advice: Advice[Any] | None, hint: Any) -> Text:
        assert self._puzzle is not None
        if not (self._hint_wanted or self.labels.isChecked()):
            return self._advice_stopped or self._how_to_play
        if advice is None:
            too_large = self._state in self._advice
            return (
                _TOO_LARGE if too_large else self._advice_stopped or Text("The coach is thinking…")
            )
        if advice.remaining is None:
            return self._no_way()
        if hint is not None:
            return Text("Hint: {move}.", move=self._puzzle.describe(self._state, hint))
        return Text(
            "Labels give the moves left after each move. Pick something up to see only its own."
        )


def _option(after: Any, advice: Advice[Any] | None) -> Option:
    if advice is None:
        return Option(after)
    left = advice.labels[after]
    if left is None:
        return Option(after, math.inf)
    return Option(after, left, best=left + 1 == advice.remaining)
