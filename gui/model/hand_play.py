"""Playing an attempt, with a coach. No widget is involved."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...core.progress import Progress
from ...core.puzzle import Puzzle
from ...core.text import Text
from ..services.player import Player
from ..services.status import Status, Tone, search_progress
from ..services.worker import Worker
from ..views.scene import Ends, Option
from .attempt import Attempt
from .coaching import TOO_LARGE, Coaching, within_budget


class HandPlay(QObject):
    """The player's index is the attempt's, so the transport bar undoes and redoes too."""

    changed = Signal()
    won = Signal()
    """A move by hand has just reached the goal, within any limit."""

    def __init__(
        self, parent: QObject, player: Player, worker: Worker, puzzle: Puzzle[Any]
    ) -> None:
        super().__init__(parent)
        self.player, self._worker = player, worker
        self.set_puzzle(puzzle)
        self.labels_on = False
        self._is_active = False
        self._rejection: Text | None = None
        self._progress: Text | None = None
        player.changed.connect(self._on_player_change)
        worker.progressed.connect(self._on_progress)
        worker.cancelled.connect(self._stop_advice)
        worker.failed.connect(self._stop_advice)
        worker.idle.connect(self._request_advice)

    def resume(self, attempt: Attempt, solution: Sequence[Any]) -> None:
        self.attempt, self._is_active = attempt, True
        self._coaching.coach.learn(solution)
        self._coaching.why_stopped = None
        self._message: Text | None = None
        self._hint_wanted = self._may_win = False
        self._show_game()

    def pause(self) -> None:
        if self._is_active:
            self.player.seek(self.player.index)
            self._is_active = False

    def set_puzzle(self, puzzle: Puzzle[Any]) -> None:
        """Forget the last puzzle's advice, which can take hundreds of megabytes."""
        self.attempt = Attempt(puzzle)
        self._coaching = Coaching(puzzle, self._worker)

    @property
    def puzzle(self) -> Puzzle[Any]:
        return self.attempt.puzzle

    @property
    def at_goal(self) -> bool:
        return self.puzzle.is_goal(self.attempt.state)

    def play(self, after: Any) -> None:
        self.attempt.continue_with([self.attempt.state, after])
        self._show_game()
        self._may_win = True
        self.player.step(1)

    def show_remark(self, why: Text | None) -> None:
        if self._is_active:
            self._message = why
            self.changed.emit()

    def reject_move(self, why: Text | None) -> None:
        self._rejection = why
        self.show_remark(why)

    @property
    def is_rejecting(self) -> bool:
        """Whether the remark says why a move was illegal."""
        return self._message is not None and self._message is self._rejection

    def can_step(self, way: int) -> bool:
        return self.attempt.has_move(way) or self.attempt.has_game(way)

    def step(self, way: int) -> None:
        """Undo or redo, of a move or of a restart."""
        self._may_win = False
        if self.attempt.has_move(way):
            self.player.step(way)
        elif self.attempt.has_game(way):
            self.attempt.at += way
            self._show_game()

    def restart(self) -> None:
        self.attempt.restart()
        self._show_game()

    def show_hint(self) -> None:
        self._hint_wanted = True
        self._retry_advice()

    def set_labels(self, on: bool) -> None:
        self.labels_on = on
        self._retry_advice()

    def finish(self) -> None:
        puzzle, origin = self.puzzle, self.attempt.state
        task = within_budget(partial(puzzle.shortest_path, origin))
        self._worker.enqueue(task, partial(self._on_rest_found, origin))

    def _on_rest_found(self, origin: Any, path: Sequence[Any] | None) -> None:
        if not self._is_active or self.attempt.state != origin:
            return
        if path:
            self.attempt.continue_with(path)
            self.attempt.game.helped = True
            self._show_game()
            self.player.play()
        else:
            self.show_remark(TOO_LARGE if path is None else self._no_way())

    def _show_game(self) -> None:
        self._hint_wanted, self._message, self._may_win = False, None, False
        self.player.load(self.attempt.game.states, self.attempt.game.index)

    def _on_player_change(self) -> None:
        if not self._is_active:
            return
        if self.player.index != self.attempt.game.index:
            self.attempt.game.index = self.player.index
            self._hint_wanted, self._message = False, None
        if self._may_win and not self.player.moving:
            self._may_win = False
            if self.status.tone is Tone.WON:
                self.won.emit()
        self._request_advice()

    def _on_progress(self, progress: Progress) -> None:
        if self._is_active:
            self._progress = search_progress(progress)
            self.changed.emit()

    def _retry_advice(self) -> None:
        self._coaching.why_stopped = self._message = None
        self._request_advice()

    def _stop_advice(self, why: Text | None = None) -> None:
        if self._is_active:
            self._message = None
            self._coaching.why_stopped = why or Text(
                "The coach was cancelled. Hint or Label moves starts it again."
            )
            self.changed.emit()

    def _request_advice(self) -> None:
        if self._is_active:
            needed = self.puzzle.start, self.attempt.state, *self._game_to_review
            self._coaching.ask(needed, self._unlabelled)
            self._progress = None
            self.changed.emit()

    @property
    def _following(self) -> list[Any]:
        return [] if self.at_goal else self.puzzle.moves(self.attempt.state)

    @property
    def _unlabelled(self) -> list[Any]:
        is_wanted = self.labels_on and self._coaching.advice.get(self.attempt.state)
        return [s for s in self._following if s not in self._coaching.labels] if is_wanted else []

    @property
    def options(self) -> dict[Ends, Option]:
        state = self.attempt.state
        return {self.puzzle.ends(state, after): self._option(after) for after in self._following}

    def _option(self, after: Any) -> Option:
        advice = self._coaching.advice.get(self.attempt.state)
        if not self.labels_on or advice is None or after not in self._coaching.labels:
            return Option(after)
        if (left := self._coaching.labels[after]) is None:
            return Option(after, math.inf)
        return Option(after, left, best=left + 1 == advice.remaining)

    @property
    def hint(self) -> Ends | None:
        advice = self._coaching.advice.get(self.attempt.state)
        if advice is None or advice.hint is None or not self._hint_wanted:
            return None
        return self.puzzle.ends(self.attempt.state, advice.hint)

    @property
    def _is_over(self) -> bool:
        return self.at_goal and not self.player.moving

    @property
    def _game_to_review(self) -> Sequence[Any]:
        """Its states, once the goal is reached unhelped."""
        game = self.attempt.game
        return game.states[: game.index + 1] if self._is_over and not game.helped else []

    @property
    def lost_ground(self) -> set[int]:
        """The numbers of the moves that brought the goal no nearer."""
        advice = map(self._coaching.advice.get, self._game_to_review)
        left = [one.remaining if one else None for one in advice]
        return {
            n
            for n, (a, b) in enumerate(pairwise(left), 1)
            if a is not None and b is not None and b >= a
        }

    @property
    def status(self) -> Status:
        first, game = self._coaching.advice.get(self.puzzle.start), self.attempt.game
        made, best, limit = game.index, first and first.remaining, self.puzzle.limit
        fewest = None if best is None else Text("Fewest possible: {best}", best=best)
        if is_out_of_reach := best is not None and limit is not None and best > limit:
            fewest = Text(
                "Fewest possible: {best}, past the limit of {limit}", best=best, limit=limit
            )
        if not self._is_over:
            detail = Text("There is no solution") if first and best is None else fewest
            return Status(Tone.PLAY, Text("Moves made: {made}", made=made), detail)
        if is_out_of_reach:  # no win, but no fault of the player's either
            return Status(Tone.PLAY, Text("Goal reached in {made}", made=made), fewest)
        if limit is not None and made > limit:
            over = Text("Goal reached in {made}, but the limit is {limit}", made=made, limit=limit)
            return Status(Tone.NO, Text("Too many moves"), over)
        if game.helped:
            return Status(Tone.YES, Text("Finished with help"), fewest)
        if made == 0:
            return Status(Tone.YES, Text("The start is the goal"))
        if made == best:
            return Status(
                Tone.WON, Text("Perfect!"), Text("{made} is the fewest possible", made=made)
            )
        return Status(Tone.WON, Text("Solved in {made}!", made=made), fewest)

    @property
    def remark(self) -> Text | None:
        """None if there is nothing to add to the instructions."""
        state = self.attempt.state
        advice = self._coaching.advice.get(state)
        if self._is_over:
            return (
                Text("⚠ marks the moves that lost ground.")
                if self.lost_ground
                else Text("Restart to try another way.")
            )
        if self._message or not (self._hint_wanted or self.labels_on):
            return self._message or self._coaching.why_stopped
        if advice is None:
            thinking = (
                self._coaching.why_stopped or self._progress or Text("The coach is thinking…")
            )
            return TOO_LARGE if state in self._coaching.advice else thinking
        if advice.remaining is None:
            return self._no_way()
        if self.hint:
            return Text("Hint: {move}.", move=self.puzzle.describe(state, advice.hint))
        if unlabelled := self._unlabelled:
            return self._coaching.why_stopped or Text(
                "Labelling… moves still unknown: {n}", n=len(unlabelled)
            )
        return Text("Labels count the moves to go. Point for more.")

    def _no_way(self) -> Text:
        first = self._coaching.advice.get(self.puzzle.start)
        if self.attempt.game.index == 0 or (first and first.remaining is None):
            return Text("No moves lead to the goal. Solve tells why.")
        return Text("The goal can no longer be reached. Undo a move, or restart.")
