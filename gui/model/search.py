"""What the Search view shows: which search, at which step. It holds no widget."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...core.limits import MOST_TRACED
from ...core.puzzle import Puzzle, Result
from ...core.search.textbook import Method
from ...core.teaching.recorder import Run, run_search
from ...core.teaching.trace import Action, Trace
from ...core.text import Text
from ..services.player import Player
from ..services.worker import Worker
from ..views.kind import Kind
from .quiz_session import QuizSession

_TRACED_FIRST = 150
"""So many states are recorded at once, to be stepped through while the rest are recorded."""
_QUICKEST_FIRST = Method.A_STAR, Method.TWO_WAY, Method.BREADTH_FIRST, Method.DEPTH_FIRST


class Page(Enum):
    TREE = auto()
    DIAGRAM = auto()
    COMPARE = auto()


class Unit(Enum):
    """How far one step goes."""

    MOVE = auto()
    STATE = auto()
    LAYER = auto()


class SearchModel(QObject):
    changed = Signal()
    page_changed = Signal()
    """Also when the diagram takes over from the tree, or hands back."""

    def __init__(self, parent: QObject, kind: Kind) -> None:
        super().__init__(parent)
        self.method, self.page, self.unit = kind.example.usual_method, Page.TREE, Unit.MOVE
        self.puzzle: Puzzle[Any] | None = None
        self.result: Result[Any] | None = None
        self.trace: Trace | None = None
        self.problem: Text | None = None
        """Why there is no trace, or no whole comparison."""
        self.selected: int | None = None
        self.quiz: QuizSession | None = None
        self.runs: dict[Method, Run] = {}
        self.worker = Worker(self)
        self.players = {page: Player(self, min(kind.seconds_per_move, 1.3)) for page in Page}
        """The tree's states are the steps at which it stops; the diagram's count its layers."""
        self._is_active = self._showed_diagram = False
        self._selected_at = 0
        self.players[Page.TREE].changed.connect(self._on_step)
        self.players[Page.DIAGRAM].changed.connect(self.changed)
        self.worker.failed.connect(self._on_failure)
        self.worker.cancelled.connect(self._on_failure)
        self.worker.busy_changed.connect(self.changed)

    @property
    def player(self) -> Player:
        return self.players[self.page]

    @property
    def step(self) -> int:
        player = self.players[Page.TREE]
        return int(player.states[player.index]) if player.states else 0

    @property
    def stops(self) -> Sequence[int]:
        """The steps of the trace that the present unit stops at."""
        if self.trace is None or self.unit is Unit.MOVE:
            return range(len(self.trace or ()))
        return self.trace.state_stops() if self.unit is Unit.STATE else self.trace.layer_stops()

    @property
    def shows_diagram(self) -> bool:
        trace = self.trace
        is_past_limit = (
            trace and trace.limit == MOST_TRACED and trace.action(self.step) is Action.LIMIT
        )
        return self.page is Page.DIAGRAM or (self.page is Page.TREE and bool(is_past_limit))

    @property
    def is_asking(self) -> bool:
        return self.page is Page.TREE and self.quiz is not None and self.quiz.question is not None

    def set_active(self, on: bool) -> None:
        """Nothing is searched while the view is out of sight."""
        self._is_active = on
        self._start_work()

    def set_puzzle(self, puzzle: Puzzle[Any] | None) -> None:
        self.puzzle, self.runs = puzzle, {}
        self.set_method(self.method)

    def set_result(self, result: Result[Any] | None) -> None:
        self.result, grown = result, result.layers_grown if result else -1
        self.players[Page.DIAGRAM].load(range(grown + 1), max(0, grown))

    def set_method(self, method: Method) -> None:
        self.method, self.trace, self.quiz, self.selected = method, None, None, None
        self.players[Page.TREE].load(())
        self._start_work()

    def set_page(self, page: Page) -> None:
        self.player.pause()
        self.page = page
        self._start_work()
        self.page_changed.emit()

    def set_unit(self, unit: Unit) -> None:
        self.unit = unit
        self._go_to(self.step)

    def select(self, node: int | None) -> None:
        """In a quiz, a click on one of the choices answers it."""
        question = self.quiz.question if self.quiz else None
        if question and not question.is_about_moves and node in question.choices:
            self.answer({node})
        else:
            self.player.pause()
            self.selected, self._selected_at = node, self.step
            self.changed.emit()

    def set_quiz(self, on: bool) -> None:
        self.quiz = QuizSession(self.trace, self.step) if on and self.trace else None
        self._go_to(self.quiz.step if self.quiz else self.step)

    def answer(self, chosen: set[int]) -> None:
        if self.quiz:
            self.quiz.answer(chosen)
            self._go_to(self.quiz.step)

    def go_on(self) -> None:
        if self.quiz:
            self.quiz.go_on()
            self._go_to(self.quiz.step)

    def _go_to(self, step: int) -> None:
        trace = self.trace
        if trace is None:
            self.changed.emit()
            return
        stops = [step] if self.quiz and self.quiz.question else self.stops
        if step not in stops:
            stops = sorted([step, *stops])
        self.players[Page.TREE].load(stops, bisect_left(stops, step))

    def _on_step(self) -> None:
        if self.step != self._selected_at:
            self.selected = None
        if self.shows_diagram != self._showed_diagram:
            self._showed_diagram = self.shows_diagram
            self.page_changed.emit()
        self.changed.emit()

    def _start_work(self) -> None:
        self.worker.cancel()
        self.problem, puzzle = None, self.puzzle
        if puzzle and self._is_active and self.page is Page.COMPARE:
            for method in _QUICKEST_FIRST:
                if method not in self.runs and not puzzle.why_not_searched(method):
                    self.worker.enqueue(partial(run_search, puzzle, method), self._on_run)
        elif puzzle and self._is_active and self.page is Page.TREE:
            self.problem = puzzle.why_not_searched(self.method)
            if not self.problem:
                self._record_more()
        self.changed.emit()

    def _record_more(self) -> None:
        trace = self.trace
        if trace is None or (
            trace.action(len(trace) - 1) is Action.LIMIT and trace.limit < MOST_TRACED
        ):
            assert self.puzzle is not None
            limit = MOST_TRACED if trace else _TRACED_FIRST
            self.worker.start(partial(Trace, self.puzzle, self.method, limit=limit), self._on_trace)

    def _on_trace(self, trace: Trace) -> None:
        player = self.players[Page.TREE]
        was_at_end, was_playing = player.index == player.last > 0, player.playing
        step, self.trace = len(trace) - 1 if was_at_end else self.step, trace
        self._go_to(step)
        if was_playing:
            player.play()
        self._record_more()

    def _on_run(self, run: Run) -> None:
        self.runs[run.method] = run
        self.changed.emit()

    def _on_failure(self, problem: Text | None = None) -> None:
        self.worker.cancel()
        self.problem = problem or Text("Cancelled: the search did not finish.")
        self.changed.emit()
