"""Solving the puzzle on the worker, and playing its solution."""

from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ...core.fast.solutions import Solutions
from ...core.progress import OverBudget, Progress, Watch
from ...core.result import Result
from ...core.text import InputError, Text
from ..services.changes import Changes
from ..services.player import Player
from ..services.status import Status, Tone, search_progress
from ..services.worker import Worker
from .editing import Editing

_TONES = {True: Tone.YES, False: Tone.NO, None: Tone.UNKNOWN}
_COUNTED_UNASKED = 20_000
"""Up to this many states expanded, counting the solutions takes a moment."""


class Solving(QObject):
    result_changed = Signal()

    def __init__(
        self, parent: QObject, changes: Changes, editing: Editing, worker: Worker, player: Player
    ) -> None:
        super().__init__(parent)
        self.worker = worker
        self.player = player
        self.result: Result[Hashable] | None = None
        self.status: Status | None = None
        """The search's progress, its verdict, or why there is none."""
        self.solutions: Solutions[Hashable] | None = None
        """All the shortest solutions, once they have been counted."""
        self.solution_number = 0
        self._changes = changes
        self._editing = editing
        worker.progressed.connect(self._on_progress)
        worker.cancelled.connect(self._on_cancel)

    @property
    def is_busy(self) -> bool:
        return self.status is not None and self.status.tone is Tone.BUSY

    def start(self) -> None:
        """Solve the puzzle, unless that is done or under way."""
        puzzle = self._editing.puzzle
        if puzzle and not (self.result or self.is_busy):
            with self._changes.together():
                self.worker.start(puzzle.solve_quickest, self._on_result)
                self.status = Status(Tone.BUSY, Text("Searching…"))

    def forget(self) -> None:
        self.solutions = None
        self.solution_number = 0
        self._show(None)

    def show_error(self, error: Text) -> None:
        self.status = Status(Tone.PROBLEM, error)
        self._changes.announce()

    def show_another(self) -> None:
        """Show the next shortest solution, or count the solutions if that has not been done."""
        if self.solutions and self.result and self.result.path:
            self.solution_number = (self.solution_number + 1) % self.solutions.count
            self._show(replace(self.result, path=self.solutions.after(self.result.path)))
        else:
            self._count_solutions()

    def _on_result(self, result: Result[Hashable]) -> None:
        self._show(result)
        has_whole_layers = result.goal_side.whole_layers is None
        if result.length and has_whole_layers and result.expanded <= _COUNTED_UNASKED:
            self._count_solutions()

    def _show(self, result: Result[Hashable] | None) -> None:
        with self._changes.together():
            self.result = result
            self.status = Status(_TONES[result.answer], result.verdict) if result else None
            self.player.load(result.path.length if result and result.path else 0)
            self.result_changed.emit()

    def _count_solutions(self) -> None:
        puzzle = self._editing.puzzle
        assert puzzle is not None

        def count(watch: Watch) -> Solutions[Hashable]:
            try:
                return puzzle.shortest_solutions(watch)
            except OverBudget:
                cause = Text("There are too many states to count the solutions.")
                raise InputError(cause) from None

        self.worker.enqueue(count, self._on_solutions)

    def _on_solutions(self, solutions: Solutions[Hashable]) -> None:
        self.solutions = solutions

    def _on_progress(self, progress: Progress) -> None:
        if self.is_busy:
            self.status = Status(Tone.BUSY, search_progress(progress))
            self._changes.announce()

    def _on_cancel(self) -> None:
        if self.is_busy:
            self.status = Status(Tone.PLAIN, Text("Cancelled: the search did not finish."))
