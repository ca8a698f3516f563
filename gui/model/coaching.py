"""Asking the coach on a worker, one question at a time, and keeping its answers."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from ...core.coach import Advice, Coach
from ...core.progress import OverBudget, Watch
from ...core.puzzle import Puzzle
from ...core.text import Text
from ..services.worker import Worker

T = TypeVar("T")

TOO_LARGE = Text("This puzzle is too large for hints and labels.")
_LABELLING_SECONDS = 0.05
"""Labels that come quickly appear together, and slow ones one by one."""


class Coaching:
    def __init__(self, puzzle: Puzzle[Any], worker: Worker) -> None:
        self.coach, self._worker = Coach(puzzle), worker
        self.advice: dict[Any, Advice[Any] | None] = {}
        """None where the puzzle is too large."""
        self.labels: dict[Any, int | None] = {}
        self.why_stopped: Text | None = None
        """Nothing is asked until this is cleared."""

    def ask(self, advice_for: Iterable[Any], labels_for: list[Any]) -> None:
        """The first open question. One under way goes on, since what it learns serves the next."""
        if self._worker.busy or self.why_stopped:
            return
        if unknown := [state for state in advice_for if state not in self.advice]:
            task = within_budget(partial(self.coach.advise, unknown[0]))
            self._worker.start(task, partial(self._on_advice, unknown[0]))
        elif labels_for:
            labelling = within_budget(partial(_label_some, self.coach, labels_for))
            self._worker.start(labelling, self._on_labels)

    def _on_advice(self, state: Any, advice: Advice[Any] | None) -> None:
        self.advice[state] = advice
        if advice is None:
            self.why_stopped = TOO_LARGE
        elif advice.remaining:
            self.labels[advice.hint] = advice.remaining - 1

    def _on_labels(self, labels: dict[Any, int | None] | None) -> None:
        if labels is None:
            self.why_stopped = Text("This puzzle is too large for the other labels.")
        else:
            self.labels |= labels


def within_budget(task: Callable[[Watch], T]) -> Callable[[Watch], T | None]:
    def run(watch: Watch) -> T | None:
        try:
            return task(watch)
        except OverBudget:
            return None

    return run


def _label_some(coach: Coach[Any], states: list[Any], watch: Watch) -> dict[Any, int | None]:
    labels, deadline = {}, time.monotonic() + _LABELLING_SECONDS
    for state in states:
        labels[state] = coach.label(state, watch)
        if time.monotonic() > deadline:
            break
    return labels
