"""One tab's model. It puts the parts together, and decides which view is shown."""

from collections.abc import Hashable
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from ...core.document import Document, PuzzleTypes
from ...core.problem import Path
from ...core.puzzle import Puzzle
from ...core.text import Text
from ..services.changes import Changes
from ..services.player import Player
from ..services.worker import Worker
from ..views.kind import Kind
from .cases import CaseList
from .coaching import Coaching
from .editing import Editing
from .filing import Filing
from .hand_play import HandPlay
from .history import History, Source, Version
from .library import mark_solved, next_to_solve
from .search import Page, SearchModel
from .solving import Solving


class View(Enum):
    SOLUTION = auto()
    TRY = auto()
    SEARCH = auto()


class TabModel(QObject):
    failed = Signal(object)
    """Why work other than solving or coaching came to nothing."""
    input_needed = Signal()
    """A command could not run, because the draft is no puzzle."""
    replayed = Signal()
    """Solve has played again what was already known."""

    def __init__(
        self, kind: Kind, types: PuzzleTypes, history: History, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.kind = kind
        self.view = View.SOLUTION
        self.is_editing = False
        """Whether the user has gone back to the inputs, although there is an answer."""
        self._types = types
        self.changes = changes = Changes(self)
        # Solving and coaching share a worker, so that only one large search is in memory.
        worker = Worker(self, changes)
        self.editing = Editing(self, changes, history)
        self.filing = Filing(changes, self.editing, types)
        self.solving = Solving(self, changes, self.editing, worker, self._new_player())
        self.hand_play = HandPlay(self, changes, self.editing, self._new_player())
        self.coaching = Coaching(self, changes, self.hand_play, worker)
        self.search = SearchModel(
            self, changes, kind.example, kind.seconds_per_move, self.solving, kind.has_short_states
        )
        self.cases = CaseList(self)
        self.search.set_problem(self.editing.puzzle)
        self.editing.puzzle_changed.connect(self._on_new_puzzle)
        self.solving.result_changed.connect(self._on_result)
        self.solving.player.moved.connect(self._on_solution_played)
        self.hand_play.won.connect(self._on_win)
        worker.failed.connect(self._on_failure)

    def _new_player(self) -> Player:
        return Player(self, self.changes, self.kind.seconds_per_move)

    @property
    def player(self) -> Player:
        """The player of the current view."""
        if self.view is View.SEARCH:
            return self.search.player
        return self.hand_play.player if self.view is View.TRY else self.solving.player

    @property
    def path(self) -> Path[Hashable] | None:
        """The moves on the stage: the user's own while trying, and otherwise the solution."""
        if self.view is View.TRY:
            return self.hand_play.attempt.game.path
        return self.solving.result.path if self.solving.result else None

    def load(
        self,
        document: Document,
        path: str | None = None,
        caption: Text | None = None,
        keep_view: bool = False,
    ) -> None:
        """Replace the puzzle. Hand play ends, unless the view is to be kept."""
        view = self.view
        with self.changes.together():
            draft = self.kind.draft.from_puzzle(document.puzzle)
            self.editing.push(Version(draft, Source(document, path, caption)))
            if keep_view:
                self.set_view(view)

    def play(self, puzzle: Puzzle[Hashable], caption: Text | None = None) -> None:
        self.load(Document(puzzle), caption=caption)
        self.solve()

    def play_path(self, puzzle: Puzzle[Hashable], path: Path[Hashable], caption: Text) -> None:
        """Play moves from elsewhere in the Try view, where the user can step back and go on."""
        with self.changes.together():
            self.load(Document(puzzle), caption=caption)
            self.set_view(View.TRY)
            if self.hand_play.attempt.game.path.length:
                self.hand_play.restart()
            self.hand_play.play_with_help(path)

    def next_puzzle(self) -> Document | None:
        """Return the library puzzle that a win offers."""
        if not self.hand_play.has_won:
            return None
        entry = next_to_solve(self.hand_play.attempt.puzzle, self._types)
        return entry.document if entry else None

    def try_next_puzzle(self) -> None:
        if document := self.next_puzzle():
            self.load(document, keep_view=True)

    def can_step_history(self, direction: int) -> bool:
        if self.view is View.TRY:
            return self.hand_play.can_step(direction)
        return self.editing.history.can_step(direction)

    def step_history(self, direction: int) -> None:
        """Undo is -1 and redo is 1: of a move while trying, and otherwise of an edit."""
        if self.view is View.TRY:
            self.hand_play.step(direction)
        else:
            self.editing.step(direction)

    def finish_typing(self) -> Puzzle[Hashable] | None:
        """Return the puzzle for a command that needs one, or else point to what is wrong."""
        self.editing.edit(self.editing.draft.completed())
        if self.editing.error:
            self.solving.show_error(self.editing.error.text)
            self.input_needed.emit()
        return self.editing.puzzle

    def set_view(self, view: View) -> None:
        with self.changes.together():
            if view is not View.SOLUTION and not self.finish_typing():
                return
            self.is_editing = False
            if view is self.view:
                return
            self.hand_play.pause()
            self.player.pause()
            if self.player.moving:  # a single step must not go on behind another view
                self.player.seek(self.player.index)
            if view is View.TRY and self.editing.puzzle:
                self.coaching.resume(self.editing.puzzle, self.path)
                self.hand_play.resume()
            self.view = view
            self.search.set_active(view is View.SEARCH)

    def return_to_editing(self) -> None:
        """Show the inputs. The answer stays until the puzzle is really changed."""
        with self.changes.together():
            self.set_view(View.SOLUTION)
            self.player.pause()
            self.is_editing = True

    def solve(self) -> None:
        """Play the solution or, in the Search view, the search for it."""
        with self.changes.together():
            if not self.finish_typing():
                return
            self.set_view(View.SEARCH if self.view is View.SEARCH else View.SOLUTION)
            needs_result = self.view is View.SOLUTION or self.search.page is Page.DIAGRAM
            if needs_result and not self.solving.result:
                self.solving.start()
                return
            self.player.seek(0)
            self.player.play()
        self.replayed.emit()

    def explain(self) -> None:
        """Open the search on this puzzle, and walk through why its answer is what it is."""
        if self.solving.result:
            with self.changes.together():
                self.set_view(View.SEARCH)
                self.search.begin_walk(self.solving.result)

    def _on_new_puzzle(self) -> None:
        self.solving.worker.cancel()
        if self.view is View.TRY:
            self.set_view(View.SOLUTION)
        self.coaching.forget()
        self.solving.forget()
        self.search.set_problem(self.editing.puzzle)

    def _on_result(self) -> None:
        if self.view is View.SOLUTION:
            self.solving.player.play()

    def _on_solution_played(self) -> None:
        self.is_editing = False

    def _on_win(self) -> None:
        mark_solved(self.hand_play.attempt.puzzle, self._types)

    def _on_failure(self, error: Text) -> None:
        if self.solving.is_busy:
            self.solving.show_error(error)
        elif self.view is not View.TRY:
            self.failed.emit(error)
