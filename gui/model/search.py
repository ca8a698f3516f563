"""What the Search view shows: which search of which problem, at which moment."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject

from ...core.limits import MOST_TRACED
from ...core.problem import Feature, Problem
from ...core.progress import Watch
from ...core.result import Guarantee, Result
from ...core.search.algorithm import Algorithm
from ...core.search.table import ALGORITHMS, algorithms_for, usual_algorithm
from ...core.teaching.narration import Stride
from ...core.teaching.recorder import record, run_search
from ...core.teaching.trace import Node, Trace
from ...core.text import InputError, Text
from ..services import settings
from ..services.changes import Changes
from ..services.player import Player
from ..services.worker import Worker
from .quiz import Quiz
from .solving import Solving
from .walk import Walk

_TRACED_FIRST = 150
"""So many states are recorded at once, to be stepped through while the rest are recorded."""
_LONGEST_STEP_SECONDS = 1.3


class Page(Enum):
    TREE = auto()
    TABLE = auto()
    DIAGRAM = auto()
    COMPARE = auto()


class LabelledPath(NamedTuple):
    result: Result[Hashable]
    labels: list[str]
    """The label of each state of its path, so that showing it runs none of a user's code."""


class SearchModel(QObject):
    def __init__(
        self,
        parent: QObject,
        changes: Changes,
        problem: Problem[Hashable] | None = None,
        seconds_per_move: float = _LONGEST_STEP_SECONDS,
        solving: Solving | None = None,
        shows_repeats: bool = True,
    ) -> None:
        """The Diagram page draws the result of `solving`. Without that, there is no such page."""
        super().__init__(parent)
        self.changes = changes
        self.solving = solving
        self.problem = problem
        self.algorithms = algorithms_for(problem) if problem else []
        """The searches that can run on the problem."""
        self.algorithm = usual_algorithm(problem) if problem else ALGORITHMS["bfs"]
        self.order = settings.read("order")
        """The move order that the user chose, as `--order` would give it."""
        self.page = Page.TREE
        self.stride = Stride.MOVE
        self.shows_repeats = shows_repeats
        """Whether the tree has a leaf for each move that led to a state seen before."""
        self.trace: Trace | None = None
        self.results: dict[str, Result[Hashable]] = {}
        """What each algorithm that has been run to its end found, by its id."""
        self.solution: LabelledPath | None = None
        """Where there is no Solve, the path that the chosen search finds stands in for it."""
        self.error: Text | None = None
        """Why there is no trace, or no whole comparison."""
        self.selected: Node | None = None
        self.quiz: Quiz | None = None
        self.walk: Walk | None = None
        """While this explains an answer, it chooses the trace and the moment."""
        self._random = Random(0)
        self.worker = Worker(self, changes)
        seconds = min(seconds_per_move, _LONGEST_STEP_SECONDS)
        self.players = {
            page: Player(self, changes, seconds) for page in (Page.TREE, Page.DIAGRAM, Page.COMPARE)
        }
        """The tree's player counts its stops, and the diagram's counts layers."""
        self.players[Page.TABLE] = self.players[Page.TREE]
        self.stops: Sequence[int] = (0,)
        """The moments of the trace at which the tree's player stops."""
        self._is_active = False
        self._selected_at = 0
        self.players[Page.TREE].moved.connect(self._on_step)
        self.worker.failed.connect(self._on_failure)
        self.worker.cancelled.connect(self._on_failure)
        if solving:
            solving.result_changed.connect(self._load_diagram)

    @property
    def player(self) -> Player:
        return self.players[self.page]

    @property
    def moment(self) -> int:
        return self.stops[self.players[Page.TREE].index]

    @property
    def shows_trace(self) -> bool:
        return self.page in (Page.TREE, Page.TABLE)

    @property
    def draws_repeats(self) -> bool:
        """An explanation leaves them out, so that each row is just one layer."""
        return self.shows_repeats and self.walk is None

    @property
    def is_asking(self) -> bool:
        return self.shows_trace and self.quiz is not None and self.quiz.question is not None

    def set_active(self, on: bool) -> None:
        """Nothing is searched while the view is out of sight."""
        self._is_active = on
        self._start_work()

    def set_problem(self, problem: Problem[Hashable] | None) -> None:
        if problem and problem.ordered_moves:
            with suppress(InputError):  # it names moves that only an earlier puzzle had
                problem = problem.in_order(self.order)
        self.problem = problem
        self.results = {}
        if problem:
            self.algorithms = algorithms_for(problem)
            if self.algorithm not in self.algorithms:
                self.algorithm = usual_algorithm(problem)
        self.set_algorithm(self.algorithm)

    def set_order(self, order: str) -> None:
        self.order = order
        settings.write("order", order)
        self.set_problem(self.problem)

    def set_algorithm(self, algorithm: Algorithm) -> None:
        with self.changes.together():
            self.algorithm = algorithm
            self.trace = None
            self.solution = None
            self.quiz = None
            self.walk = None
            self.selected = None
            self._go_to(0)
            self._start_work()

    def set_page(self, page: Page) -> None:
        with self.changes.together():
            if self.players[page] is not self.player:
                self.player.pause()
            if self.walk and page is not Page.TREE:
                self.end_walk()
            self.page = page
            self._start_work()

    def set_stride(self, stride: Stride) -> None:
        self.stride = stride
        self.end_walk()

    def set_shows_repeats(self, on: bool) -> None:
        with self.changes.together():
            self.shows_repeats = on

    def select(self, node: Node | None) -> None:
        """Show a node and its path. In a quiz, a click on one of the choices answers it."""
        choices = self.quiz.question.choices if self.quiz and self.quiz.question else []
        nodes = [choice.node for choice in choices]
        if node is not None and node in nodes:
            self.answer({nodes.index(node)})
            return
        with self.changes.together():
            self.player.pause()
            self.selected = node
            self._selected_at = self.moment

    def set_quiz(self, on: bool) -> None:
        with self.changes.together():
            self.walk = None
            self.quiz = Quiz(self.trace, self.moment, self._random) if on and self.trace else None
            self._show_question()
            self._start_work()

    def answer(self, chosen: set[int]) -> None:
        if self.quiz:
            self.quiz.answer(chosen)
            self._show_question()

    def go_on(self) -> None:
        if self.quiz:
            self.quiz.go_on()
            self._show_question()

    def _show_question(self) -> None:
        with self.changes.together():
            self._go_to(self.quiz.moment if self.quiz else self.moment)
            question = self.quiz.question if self.quiz else None
            self.selected = question.subject if question else None
            self._selected_at = self.moment

    def begin_walk(self, solved: Result[Hashable]) -> None:
        """Explain why this result of Solve is the shortest solution, or why there is none."""
        with self.changes.together():
            self.page = Page.TREE
            self.set_algorithm(ALGORITHMS["bfs"])
            self.walk = Walk(replace(solved, problem=self.problem or solved.problem))
            self._start_work()

    def end_walk(self) -> None:
        """Leave the search where the explanation has brought it, free to be stepped through."""
        with self.changes.together():
            self.walk = None
            self._go_to(self.moment)
            self._start_work()

    def _show_walk(self) -> None:
        assert self.walk is not None
        player = self.players[Page.TREE]
        self.stops = [stop.moment for stop in self.walk.stops]
        player.load(len(self.stops) - 1, player.index)
        self.walk.find_more(self.worker, self._show_walk)

    def _go_to(self, moment: int) -> None:
        stops: Sequence[int]
        if self.trace is None or (self.quiz and self.quiz.question):
            stops = [moment]
        elif self.stride is Stride.MOVE:
            stops = range(len(self.trace.events))
        elif self.stride is Stride.STATE:
            stops = sorted({moment, *self.trace.state_stops()})
        else:
            stops = sorted({moment, *self.trace.layer_stops()})
        self.stops = stops
        self.players[Page.TREE].load(len(stops) - 1, bisect_left(stops, moment))

    def _on_step(self) -> None:
        if self.walk and self.walk.stops:
            self.trace = self.walk.stops[self.players[Page.TREE].index].trace
            self.algorithm = self.trace.algorithm
        if self.moment != self._selected_at:
            self.selected = None

    def _load_diagram(self) -> None:
        result = self.solving.result if self.solving else None
        grown = result.layers_grown if result else 0
        self.players[Page.DIAGRAM].load(grown, grown)

    def _start_work(self) -> None:
        with self.changes.together():
            self.worker.cancel()
            self.error = None
            if self.problem is None or not self._is_active:
                return
            if self.walk:
                self.walk.find_more(self.worker, self._show_walk)
            elif self.shows_trace:
                self._record_more(self.problem)
            elif self.page is Page.COMPARE:
                for algorithm in sorted(self.algorithms, key=_likely_slowness):
                    self._run_to_the_end(self.problem, algorithm)
            elif self.solving:
                self.solving.start()

    def _record_more(self, problem: Problem[Hashable]) -> None:
        if self.quiz:  # its questions are about the nodes of the present trace
            return
        if self.trace is None:
            limit = _TRACED_FIRST
        elif self.trace.is_cut_short and self.trace.limit < MOST_TRACED:
            limit = MOST_TRACED
        else:
            if self.solving is None and self.solution is None:
                self.worker.start(partial(_solve, problem, self.algorithm), self._on_solution)
            return
        self.worker.start(partial(record, problem, self.algorithm, limit=limit), self._on_trace)

    def _run_to_the_end(self, problem: Problem[Hashable], algorithm: Algorithm) -> None:
        if algorithm.id not in self.results:
            task = partial(run_search, problem, algorithm)
            self.worker.enqueue(task, partial(self.results.__setitem__, algorithm.id))

    def _on_trace(self, trace: Trace) -> None:
        player = self.players[Page.TREE]
        was_playing = player.playing
        moment = trace.last if 0 < player.index == player.last else self.moment
        self.trace = trace
        self.selected = None
        self._go_to(moment)
        if was_playing:
            player.play()
        self._record_more(trace.problem)

    def _on_solution(self, solution: LabelledPath) -> None:
        self.solution = solution
        self.results[self.algorithm.id] = solution.result

    def _on_failure(self, error: Text | None = None) -> None:
        self.worker.cancel()
        self.error = error or Text("Cancelled: the search did not finish.")


def _solve(problem: Problem[Hashable], algorithm: Algorithm, watch: Watch) -> LabelledPath:
    result = run_search(problem, algorithm, watch)
    with problem.guard(watch):
        return LabelledPath(result, [problem.label(state) for state in result.states])


def _likely_slowness(algorithm: Algorithm) -> tuple[bool, bool]:
    """Searches that know more about the problem come first, and those that may wander last."""
    may_wander = algorithm.is_recursive or algorithm.guarantee is Guarantee.NOTHING
    is_blind = algorithm.needs not in (Feature.HEURISTIC, Feature.REVERSIBLE)
    return is_blind, may_wander
