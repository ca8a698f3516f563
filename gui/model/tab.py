"""One tab's state. Views read it and ask it to act; it holds no widget."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...core.document import Document, PuzzleTypes, dumps, library, load
from ...core.fast.solutions import Solutions
from ...core.files import read_file
from ...core.progress import OverBudget, Progress, Watch
from ...core.puzzle import Puzzle, Result
from ...core.text import InputError, Text, excerpt, verbatim
from ..services import files
from ..services.player import Player
from ..services.status import Status, Tone, search_progress
from ..services.worker import Worker
from ..views.draft import Draft
from ..views.kind import Kind
from .attempt import Attempt
from .hand_play import HandPlay
from .history import History, Source, Version
from .library import mark_solved, next_to_solve
from .search import SearchModel

_TONES = {True: Tone.YES, False: Tone.NO, None: Tone.UNKNOWN}
_COUNTED_UNASKED = 20_000
"""Up to this many states expanded, counting the solutions takes a moment."""


class View(Enum):
    SOLUTION = auto()
    TRY = auto()
    SEARCH = auto()


def move_in_words(puzzle: Puzzle[Any], states: Sequence[Any], index: int) -> Text:
    if index == 0:
        return Text("Start")
    return Text(
        "{number}. {move}", number=index, move=puzzle.describe(states[index - 1], states[index])
    )


class TabModel(QObject):
    changed = Signal()
    """Anything at all, but not each frame of a move."""
    draft_changed = Signal()
    result_changed = Signal()
    view_changed = Signal()
    failed = Signal(object)
    """Why work other than solving or coaching came to nothing."""
    input_needed = Signal()
    """A command could not run, because of `problem`."""

    def __init__(
        self,
        kind: Kind,
        types: PuzzleTypes,
        history: History | None = None,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.kind, self._types = kind, types
        self.history = history or History(
            Version(kind.draft.from_puzzle(kind.example), Source(Document(kind.example)))
        )
        self.view = View.SOLUTION
        self.is_editing = False
        """Back at the inputs, although there is an answer."""
        self.puzzle: Puzzle[Any] | None = None
        self.problem: InputError | None = None
        self.result: Result[Any] | None = None
        self.status: Status | None = None
        """Of solving: its progress, its verdict, or why there is none."""
        self.worker = Worker(self)
        self.solution_player = Player(self, kind.seconds_per_move)
        self.search = SearchModel(self, kind)
        self.solutions: Solutions[Any] | None = None
        """All the shortest ones, once they have been counted."""
        self.solution_number = 0
        self.hand_play = HandPlay(
            self, Player(self, kind.seconds_per_move), self.worker, kind.example
        )
        for signal in (
            self.search.changed,
            self.hand_play.changed,
            self.worker.busy_changed,
        ):
            signal.connect(self.changed)
        self.search.page_changed.connect(self._on_search_page)
        self.hand_play.won.connect(self._on_win)
        self.solution_player.changed.connect(self._on_solution_player)
        self.worker.progressed.connect(self._on_progress)
        self.worker.cancelled.connect(self._on_cancel)
        self.worker.failed.connect(self._on_failure)
        self._read_draft()

    @property
    def draft(self) -> Draft:
        return self.history.current.draft

    @property
    def source(self) -> Source:
        return self.history.current.source

    @property
    def is_trying(self) -> bool:
        return self.view is View.TRY

    @property
    def is_solving(self) -> bool:
        return self.status is not None and self.status.tone is Tone.BUSY

    @property
    def player(self) -> Player:
        """Of what is on screen."""
        if self.view is View.SEARCH:
            return self.search.player
        return self.hand_play.player if self.is_trying else self.solution_player

    @property
    def players(self) -> list[Player]:
        return [self.solution_player, self.hand_play.player, *self.search.players.values()]

    @property
    def _is_built_in(self) -> bool:
        opened = self.source.document
        return bool(opened.title) and any(
            opened == entry.document for entry in library(self._types)
        )

    @property
    def document(self) -> Document | None:
        """A user's own title survives an edit. The library's would no longer be true."""
        if self.puzzle is None:
            return None
        opened = self.source.document
        if self.puzzle != opened.puzzle and self.source.path is None and self._is_built_in:
            return Document(self.puzzle)
        return opened._replace(puzzle=self.puzzle)

    @property
    def is_modified(self) -> bool:
        return self.source.path is not None and self.document != self.source.document

    @property
    def title(self) -> Text | None:
        title = self.document.title if self.document else ""
        return (
            (Text(title) if self._is_built_in else verbatim(excerpt(" ".join(title.split()), 80)))
            if title
            else None
        )

    @property
    def caption(self) -> Text | None:
        document = self.document or self.source.document
        if self.source.caption:
            return self.source.caption if self.puzzle == self.source.document.puzzle else None
        if document.title and self._is_built_in:  # only these words are ours to translate
            return Text.joined([Text(document.title), Text(document.description)], " — ")
        words = " — ".join(filter(None, (document.title, document.description)))
        return verbatim(words) if words else None

    def edit(self, draft: Draft, field: str = "") -> None:
        if draft != self.draft:
            self.history.push(Version(draft, self.source, field))
        self._read_draft()

    def load(
        self, document: Document, path: str | None = None, caption: Text | None = None
    ) -> None:
        """Undo brings back what was there, with its file and its attempt."""
        draft = self.kind.draft.from_puzzle(document.puzzle)
        self.history.push(Version(draft, Source(document, path, caption)))
        self._read_draft()

    def play(self, puzzle: Puzzle[Any], caption: Text | None = None) -> None:
        self.load(Document(puzzle), caption=caption)
        self.solve()

    def _on_win(self) -> None:
        mark_solved(self.hand_play.puzzle, self._types)

    @property
    def next_puzzle(self) -> Document | None:
        """What a win offers."""
        has_won = self.is_trying and self.hand_play.status.tone is Tone.WON
        entry = next_to_solve(self.hand_play.puzzle, self._types) if has_won else None
        return entry.document if entry else None

    def try_next_puzzle(self) -> None:
        if document := self.next_puzzle:
            self.load(document)
            self.set_view(View.TRY)

    def can_step_history(self, way: int) -> bool:
        return self.hand_play.can_step(way) if self.is_trying else self.history.can_step(way)

    def step_history(self, way: int) -> None:
        """Undo is -1 and redo is 1: of a move while trying, and otherwise of an edit."""
        if self.is_trying:
            self.hand_play.step(way)
        else:
            self.history.step(way)
            self._read_draft()

    def _read_draft(self) -> None:
        """Answers are dropped only if the puzzle is no longer the one that they answer."""
        try:
            puzzle, self.problem = self.draft.to_puzzle(), None
        except InputError as error:
            puzzle, self.problem = None, error
        if puzzle is None or puzzle != self.puzzle:
            # Views follow each of these steps, and must never see old moves with the new puzzle.
            self.worker.cancel()
            if self.is_trying:
                self.set_view(View.SOLUTION)
            self.hand_play.set_puzzle(puzzle or self.kind.example)
            self._attempt: Attempt | None = None
            self._set_result(None)
            self.puzzle = puzzle
            self.search.set_puzzle(puzzle)
        version = self.history.current
        self._attempt = version.attempt = self._attempt or version.attempt
        self.draft_changed.emit()
        self._solve_for_search()
        self.changed.emit()

    def finish_typing(self) -> Puzzle[Any] | None:
        """The puzzle, for a command that needs one."""
        self.edit(self.draft.completed())
        if self.problem:
            self._set_status(Status(Tone.PROBLEM, self.problem.text))
            self.input_needed.emit()
        return self.puzzle

    def set_view(self, view: View) -> None:
        if view is not View.SOLUTION and not self.finish_typing():
            return
        if view is not self.view:
            self.player.pause()
            self.hand_play.pause()
        if view is View.TRY and not self.is_trying:
            assert self.puzzle is not None
            self._attempt = self.history.current.attempt = self._attempt or Attempt(self.puzzle)
            self.hand_play.resume(self._attempt, self.result.states if self.result else ())
        self.view, self.is_editing = view, False
        self.search.set_active(view is View.SEARCH)
        self.view_changed.emit()
        self._solve_for_search()
        self.changed.emit()

    def return_to_editing(self) -> None:
        """The answer stays until the puzzle is really changed."""
        self.set_view(View.SOLUTION)
        self.player.pause()
        self.is_editing = True
        self.view_changed.emit()

    def solve(self) -> None:
        """Shows the solution or, in the Search view, the search for it."""
        if not self.finish_typing():
            return
        self.set_view(View.SOLUTION if self.is_trying else self.view)
        if self.result or (self.view is View.SEARCH and not self.search.shows_diagram):
            self.player.seek(0)
            self.player.play()
            self.result_changed.emit()
        elif not self.is_solving:
            self._start_solving()

    def _solve_for_search(self) -> None:
        needs_result = self.view is View.SEARCH and self.search.shows_diagram
        if needs_result and self.puzzle and not (self.result or self.is_solving):
            self._start_solving()

    def _on_search_page(self) -> None:
        self._solve_for_search()
        self.view_changed.emit()

    def _start_solving(self) -> None:
        assert self.puzzle is not None
        self.worker.start(self.puzzle.solve_quickest, self._on_result)
        self._set_status(Status(Tone.BUSY, Text("Searching…")))

    def _on_result(self, result: Result[Any]) -> None:
        self._set_result(result)
        if self.view is View.SOLUTION:
            self.solution_player.play()
        if result.length and result.has_whole_layers and result.expanded <= _COUNTED_UNASKED:
            self._count_solutions()

    def show_another_solution(self) -> None:
        """Or, if they have not been counted, counts them."""
        if self.solutions and self.result:
            self.solution_number = (self.solution_number + 1) % self.solutions.count
            following = self.solutions.after(self.result.states)
            self._show_result(replace(self.result, states=following))
            self.solution_player.play()
        else:
            self._count_solutions()

    def _count_solutions(self) -> None:
        puzzle = self.puzzle
        assert puzzle is not None

        def task(watch: Watch) -> Solutions[Any]:
            try:
                return puzzle.shortest_solutions(watch)
            except OverBudget:
                raise InputError(
                    Text("There are too many states to count the solutions.")
                ) from None

        self.worker.enqueue(task, self._on_solutions)

    def _on_solutions(self, solutions: Solutions[Any]) -> None:
        self.solutions = solutions
        self.changed.emit()

    def _set_result(self, result: Result[Any] | None) -> None:
        self.solutions, self.solution_number = None, 0
        self._show_result(result)

    def _show_result(self, result: Result[Any] | None) -> None:
        self.result = result
        self.status = Status(_TONES[result.answer], result.verdict) if result else None
        self.solution_player.load(result.states if result else ())
        self.search.set_result(result)
        self.result_changed.emit()

    def _on_solution_player(self) -> None:
        if self.is_editing:
            self.is_editing = False
            self.view_changed.emit()
        self.changed.emit()

    def _set_status(self, status: Status) -> None:
        self.status = status
        self.changed.emit()

    def _on_progress(self, progress: Progress) -> None:
        if self.is_solving:
            self._set_status(Status(Tone.BUSY, search_progress(progress)))

    def _on_cancel(self) -> None:
        if self.is_solving:
            self._set_status(Status(Tone.PLAIN, Text("Cancelled: the search did not finish.")))

    def _on_failure(self, problem: Text) -> None:
        if self.is_solving:
            self._set_status(Status(Tone.PROBLEM, problem))
        elif not self.is_trying:
            self.failed.emit(problem)

    def file_has_changed(self) -> bool:
        """Whether saving would overwrite something other than what was opened or last saved."""
        path = self.source.path
        if path is None or not Path(path).exists():
            return False
        try:
            return load(read_file(path), self._types) != self.source.document
        except InputError:
            return True

    def save(self, path: str) -> None:
        document = self.document
        assert document is not None
        files.write(path, dumps(document).encode())
        self.history.end_run()
        self.source.document, self.source.path, self.source.caption = document, path, None
        self.changed.emit()
