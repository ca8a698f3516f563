"""Asking the coach on a worker, one question at a time, and keeping its answers."""

import math
import time
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject

from ...core.coach import Advice, Coach
from ...core.problem import Action, Path, Step
from ...core.progress import OverBudget, Progress, Watch
from ...core.puzzle import Ends, Puzzle, ends_of
from ...core.text import InputError, Text
from ..services.changes import Changes
from ..services.status import search_progress
from ..services.worker import Worker
from ..views.scene import Option
from .hand_play import HandPlay

T = TypeVar("T")

TOO_LARGE = Text("This puzzle is too large for hints and labels.")
_LABELLING_SECONDS = 0.05
"""Labels that come quickly appear together, and slow ones one by one."""


class Coaching(QObject):
    def __init__(self, parent: QObject, changes: Changes, play: HandPlay, worker: Worker) -> None:
        super().__init__(parent)
        self.labels_on = False
        self.advice: dict[Hashable, Advice] = {}
        self.too_far: set[Hashable] = set()
        """The states whose search ran past the budget. They are not asked about again."""
        self.why_stopped: Text | None = None
        """Nothing more is asked until this is cleared."""
        self.progress: Text | None = None
        self._changes = changes
        self._play = play
        self._worker = worker
        self._coach: Coach[Hashable] | None = None
        self._labels: dict[Hashable, int | None] = {}
        self._hint_for: tuple[int, int] | None = None
        """The game and the move at which a hint was asked for."""
        play.moved.connect(self._ask)
        worker.idle.connect(self._ask)
        worker.progressed.connect(self._on_progress)
        worker.cancelled.connect(self._stop)
        worker.failed.connect(self._stop)

    def forget(self) -> None:
        """Drop what was learnt about the last puzzle, which can take hundreds of megabytes."""
        self._coach = None
        self.advice = {}
        self.too_far = set()
        self._labels = {}

    def resume(self, puzzle: Puzzle[Hashable], solution: Path[Hashable] | None) -> None:
        self._coach = self._coach or Coach(puzzle)
        if solution:
            self._coach.learn(solution)
        self.why_stopped = None
        self._hint_for = None

    def show_hint(self) -> None:
        self._hint_for = self._place
        self._try_again()

    def toggle_labels(self) -> None:
        self.labels_on = not self.labels_on
        self._try_again()

    def finish(self) -> None:
        """Play the rest of a shortest solution."""
        attempt = self._play.attempt
        task = _within_budget(partial(attempt.puzzle.shortest_path, attempt.state), TOO_LARGE)
        self._worker.enqueue(task, partial(self._on_rest_found, attempt.state))

    def return_to_best(self) -> None:
        if (move := self.last_best_move) is not None:
            self._play.player.seek(move)

    @property
    def best_still_possible(self) -> float | None:
        """The fewest moves that this game can now take in all, which is infinite at a dead end.

        It is None unless the user has asked for help, so that nothing is given away.
        """
        if not self._play.is_active or not (self.labels_on or self.wants_hint):
            return None
        return self._best_from(self._play.attempt.game.made)

    @property
    def last_best_move(self) -> int | None:
        """After a wasted move, how many moves had been made when the fewest was still possible."""
        best = self.best_still_possible
        fewest = self._best_from(0) if best is not None else None
        if best is None or fewest is None or best == fewest or self._play.attempt.at_goal:
            return None
        last = self._last_known_best()
        return None if self._best_from(last + 1) is None else last

    def _best_from(self, made: int) -> float | None:
        """Return the best total after so many of this game's moves, or None if it is not known."""
        advice = self.advice.get(self._play.attempt.game.path.states[made])
        if advice is None:
            return None
        return math.inf if advice.remaining is None else made + advice.remaining

    def _last_known_best(self) -> int:
        made = 0
        fewest = self._best_from(0)
        while made < self._play.attempt.game.made and self._best_from(made + 1) == fewest:
            made += 1
        return made

    @property
    def wants_hint(self) -> bool:
        return self._hint_for == self._place

    @property
    def hint(self) -> Action | None:
        advice = self.advice.get(self._play.attempt.state)
        return advice.hint if advice and self.wants_hint else None

    @property
    def options(self) -> dict[Ends, Option]:
        """The legal moves, with their labels if those are on and known."""
        return {ends_of(step.action): self._option(step) for step in self._legal_steps}

    @property
    def unlabelled(self) -> list[Hashable]:
        if not self.labels_on or self._play.attempt.state not in self.advice:
            return []
        return [step.state for step in self._legal_steps if step.state not in self._labels]

    @property
    def states_to_review(self) -> Sequence[Hashable]:
        """The states of the game, once it has reached the goal without help."""
        game = self._play.attempt.game
        return game.path.states[: game.made + 1] if self._play.is_over and not game.helped else []

    @property
    def _place(self) -> tuple[int, int]:
        return self._play.attempt.at, self._play.attempt.game.made

    @property
    def _legal_steps(self) -> list[Step[Hashable]]:
        attempt = self._play.attempt
        return [] if attempt.at_goal else list(attempt.puzzle.successors(attempt.state))

    def _option(self, step: Step[Hashable]) -> Option:
        advice = self.advice.get(self._play.attempt.state)
        if not self.labels_on or advice is None or step.state not in self._labels:
            return Option(step)
        left = self._labels[step.state]
        if left is None:
            return Option(step, math.inf)
        return Option(step, left, best=left + 1 == advice.remaining)

    def _try_again(self) -> None:
        with self._changes.together():
            self.why_stopped = None
            self._play.reject_move(None)
            self._ask()

    def _ask(self) -> None:
        """Ask the first open question. One under way goes on, since it serves the next too."""
        if self._coach is None or not self._play.is_active:
            return
        if not self.wants_hint:
            self._hint_for = None
        if self._worker.busy or self.why_stopped:
            return
        self.progress = None
        attempt = self._play.attempt
        needed = [attempt.puzzle.start, attempt.state, *self.states_to_review]
        if self.best_still_possible not in (None, self._best_from(0)):
            # The first wasted move is looked for, one state at a time.
            needed.append(attempt.game.path.states[self._last_known_best() + 1])
        unknown = [s for s in needed if s not in self.advice and s not in self.too_far]
        if unknown:
            advise = partial(_advice_within_budget, self._coach, unknown[0])
            self._worker.start(advise, partial(self._on_advice, unknown[0]))
        elif self.unlabelled:
            too_large = Text("This puzzle is too large for the other labels.")
            label = _within_budget(partial(_label_some, self._coach, self.unlabelled), too_large)
            self._worker.start(label, self._labels.update)

    def _on_advice(self, state: Hashable, advice: Advice | None) -> None:
        if advice is None:
            self.too_far.add(state)
            self.why_stopped = TOO_LARGE
            return
        self.advice[state] = advice
        for step in self._play.attempt.puzzle.successors(state):
            if advice.remaining and step.action == advice.hint:
                self._labels[step.state] = advice.remaining - 1

    def _on_rest_found(self, origin: Hashable, path: Path[Hashable] | None) -> None:
        if not self._play.is_active or self._play.attempt.state != origin:
            return
        if path:
            self._play.play_with_help(path)
        else:
            self.advice[origin] = Advice(None)
            self.show_hint()  # which says that there is no way

    def _on_progress(self, progress: Progress) -> None:
        if self._play.is_active:
            self.progress = search_progress(progress)
            self._changes.announce()

    def _stop(self, why: Text | None = None) -> None:
        self.why_stopped = why or Text(
            "The coach was cancelled. Hint or Label moves starts it again."
        )


def _within_budget(task: Callable[[Watch], T], too_large: Text) -> Callable[[Watch], T]:
    def run(watch: Watch) -> T:
        try:
            return task(watch)
        except OverBudget:
            raise InputError(too_large) from None

    return run


def _advice_within_budget(coach: Coach[Hashable], state: Hashable, watch: Watch) -> Advice | None:
    try:
        return coach.advise(state, watch)
    except OverBudget:
        return None


def _label_some(
    coach: Coach[Hashable], states: list[Hashable], watch: Watch
) -> dict[Hashable, int | None]:
    labels = {}
    deadline = time.perf_counter() + _LABELLING_SECONDS
    for state in states:
        labels[state] = coach.label(state, watch)
        if time.perf_counter() > deadline:
            break
    return labels
