"""One puzzle's tab: edit, solve, watch, try. It is the same for every puzzle."""

import contextlib
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QSplitter, QWidget

from ...core.document import Document, dumps, library, loads
from ...core.puzzle import Puzzle, Result
from ...core.search import Progress
from ...core.text import InputError, Text, excerpt, verbatim
from ..kinds import PUZZLE_TYPES
from ..services import settings, theme
from ..services.language import set_translated
from ..services.player import Player
from ..services.status import Tone, search_progress
from ..services.worker import Worker
from ..views.editor import Edit, Editor
from ..views.stage import Mode
from ..widgets.controls import STRETCH, Button, Label, column, row
from ..widgets.pages import Pages
from ..widgets.status import JobProgress, StatusLabel
from ..widgets.table import Table
from ..widgets.transport import Transport
from .moves_panel import MovesPanel

if TYPE_CHECKING:
    from .cases_panel import CasesPanel
    from .search_panel import SearchPanel
    from .trial import Trial

MOVES, SEARCH, CASES = range(3)

_MODE_NAMES = {
    Mode.EDITING: Text("Editing"),
    Mode.WATCHING: Text("Watching"),
    Mode.TRYING: Text("Trying"),
}
_TONES = {True: Tone.YES, False: Tone.NO, None: Tone.UNKNOWN}


class Tab(QWidget):
    changed = Signal()
    searched = Signal(object)
    """The new result, or None."""
    status_message = Signal(object)
    error_message = Signal(object)

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        document = _remembered(editor.example)
        editor.setParent(self)
        self.editor = editor
        self.document = document
        """The latest valid puzzle, with its title for as long as it stays as it was opened."""
        self.path: str | None = None
        self.problem: InputError | None = None
        self.result: Result[Any] | None = None
        self.mode = Mode.EDITING
        self.worker = Worker(self)
        self.player = Player(self, editor.seconds_per_move)
        self.history = QUndoStack(self)
        self._opened, self._caption = document, _caption_of(document)
        self._draft: object = None
        self._build()
        editor.edited.connect(self._on_edit)
        editor.interrupted.connect(self.return_to_editing)
        self.player.ticked.connect(self._show_frame)
        self.player.changed.connect(self.changed)
        self.history.indexChanged.connect(self.changed)
        self.worker.progressed.connect(self._on_progress)
        self.worker.cancelled.connect(self._on_cancel)
        self.worker.failed.connect(self._on_failure)
        self.worker.busy_changed.connect(self.changed)
        self._show_draft(editor.draft_of(document.puzzle))

    def _build(self) -> None:
        editor = self.editor
        self.solve_button = Button(Text("Solve"), self.solve)
        self.solve_button.setDefault(True)
        self.more = Button(Text("More rules ▸"), self._show_more_rules, checkable=True)
        self.more.setFlat(True)
        self.banner, self.note = StatusLabel(), Label(role=theme.MUTED, wrap=True)
        self.progress = JobProgress(self.worker)
        self.mode_label = Label(role=theme.MUTED)
        self.moves = MovesPanel(self.player, editor.state_heading)
        self.transport = Transport(self.player)
        self.try_button = Button(Text("Try it yourself"), self.toggle_trying)

        inputs = row(editor.inputs, self.solve_button, STRETCH, self.more)
        for part in (self.solve_button, self.more):
            inputs.setAlignment(part, Qt.AlignmentFlag.AlignTop)
        verdict = row(self.banner, self.progress, self.mode_label)
        verdict.setStretch(0, 1)
        verdict.addStrut(self.solve_button.sizeHint().height())
        self._main = QWidget()
        parts = inputs, editor.more_rules, verdict, self.note, editor.area
        self._stack = column(*parts, on=self._main)
        self._stack.setStretchFactor(editor.area, 1)
        editor.more_rules.hide()
        self.side = Pages(
            [
                (Text("Moves"), lambda: self.moves),
                (Text("Search"), self._build_search),
                (Text("Cases"), self._build_cases),
            ]
        )
        self.side.page(MOVES)
        self.side.setMinimumWidth(15 * self.fontMetrics().height())
        self.side.currentChanged.connect(self._narrow)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=10)
        splitter.addWidget(self._main)
        splitter.addWidget(self.side)
        splitter.setSizes([6800, 3200])
        layout = column(splitter, row(self.transport, self.try_button), on=self)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 10, 10, 8)

    def _build_search(self) -> "SearchPanel":
        from .search_panel import SearchPanel

        panel = SearchPanel(self.editor, self.player)
        panel.widened.connect(self._main.setHidden)
        self.searched.connect(panel.show_result)
        panel.show_result(self.result)
        return panel

    def _build_cases(self) -> "CasesPanel":
        from .cases_panel import CasesPanel

        panel = CasesPanel()
        panel.chosen.connect(self.play)
        self.history.indexChanged.connect(panel.table.clearSelection)
        panel.status_message.connect(self.status_message)
        panel.error_message.connect(self.error_message)
        return panel

    @property
    def search(self) -> "SearchPanel":
        return cast("SearchPanel", self.side.page(SEARCH))

    @property
    def cases(self) -> "CasesPanel":
        return cast("CasesPanel", self.side.page(CASES))

    @cached_property
    def trial(self) -> "Trial":
        from .trial import Trial

        trial = Trial(self.editor, self.player, self.worker, self.moves)
        trial.reported.connect(self._report)
        self._stack.addWidget(trial)
        for one, following in pairwise([self.editor.stage, *trial.controls]):
            self.setTabOrder(one, following)
        return trial

    @property
    def kind(self) -> str:
        return self.document.puzzle.kind

    @property
    def is_trying(self) -> bool:
        return self.mode is Mode.TRYING

    @property
    def puzzle(self) -> Puzzle[Any] | None:
        return None if self.problem else self.document.puzzle

    def load(
        self, document: Document, caption: Text | None = None, path: str | None = None
    ) -> None:
        """Undo brings back what was there."""
        self._opened, self._caption, self.path = document, caption or _caption_of(document), path
        self.editor.change(self.editor.draft_of(document.puzzle))

    def set_up(self, puzzle: Puzzle[Any], caption: Text | None = None) -> None:
        self.load(Document(puzzle), caption)

    def play(self, puzzle: Puzzle[Any], caption: Text | None = None) -> None:
        self.set_up(puzzle, caption)
        self.solve()

    def save_state(self) -> None:
        self.player.seek(0)
        settings.write(f"puzzles/{self.kind}", dumps(self.document))

    def focus(self) -> None:
        if self.is_trying:
            self.editor.stage.setFocus()
        elif self.player.last:
            self.transport.play.setFocus()
        else:
            self.editor.focus()

    def show_panel(self, index: int) -> None:
        self.side.setCurrentIndex(index)
        panel = self.side.page(index)
        for control in (*panel.findChildren(Table), *panel.findChildren(Button)):
            if control.isVisible() and control.isEnabled():
                control.setFocus()
                return

    def solve(self) -> None:
        if (puzzle := self._validated()) is not None:
            self.return_to_editing()
            self.banner.show_message(Tone.BUSY, Text("Searching…"))
            self.worker.start(puzzle.solve, self._on_result)

    def toggle_trying(self) -> None:
        if self.is_trying:
            result = self.result
            self.return_to_editing()
            if result:
                self._show_result(result)
        elif (puzzle := self._validated()) is not None:
            self.worker.cancel()
            self._narrow()
            self._set_mode(Mode.TRYING)
            self.trial.begin(puzzle)
        if not self.problem:
            self.focus()

    def undo(self) -> None:
        if self.is_trying:
            self.trial.undo.click()
        else:
            self.history.undo()

    def redo(self) -> None:
        if self.is_trying:
            self.trial.redo.click()
        else:
            self.history.redo()

    def return_to_editing(self) -> None:
        """Reads the inputs afresh, and drops every answer to what they held before."""
        had_focus = self.transport.isAncestorOf(self.window().focusWidget()) and self.isVisible()
        self.worker.cancel()
        if self.is_trying:
            self.trial.end()
        self.result = None
        self.player.load(())
        self.searched.emit(None)
        try:
            puzzle, self.problem = self.editor.read(), None
        except InputError as error:
            self.problem = error
        else:
            self.document = self._opened if puzzle == self._opened.puzzle else Document(puzzle)
            self.moves.puzzle = puzzle
        self._set_mode(Mode.EDITING)
        if self.problem and not self.editor.explains_in_place:
            self.banner.show_message(Tone.PROBLEM, self.problem.text)
        else:
            self.banner.show_message(Tone.PLAIN, self.editor.prompt)
        self._remark(self._caption if self.document is self._opened else None)
        if had_focus:
            self.editor.focus()

    def _validated(self) -> Puzzle[Any] | None:
        self.editor.finish_typing()
        if self.problem:
            self.banner.show_message(Tone.PROBLEM, self.problem.text)
            self._reveal_rules()
            self.editor.focus(self.problem.field)
        return self.puzzle

    def _set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.editor.set_mode(mode)
        self.mode_label.set_text(_MODE_NAMES[mode])
        offer = Text("Stop trying") if self.is_trying else Text("Try it yourself")
        set_translated(self.try_button, text=offer)
        self.changed.emit()

    def _on_edit(self, field: object) -> None:
        before, self._draft = self._draft, self.editor.draft()
        if self._draft != before:
            self.history.push(Edit(self._show_draft, before, self._draft, field))
        else:
            self.return_to_editing()

    def _show_draft(self, draft: Any) -> None:
        self._draft = draft
        self.editor.show_draft(draft)
        self._reveal_rules()
        self.return_to_editing()

    def _reveal_rules(self) -> None:
        if self.editor.has_more_rules() and not self.more.isChecked():
            self.more.click()

    def _show_more_rules(self) -> None:
        is_open = self.more.isChecked()
        self.editor.more_rules.setVisible(is_open)
        set_translated(self.more, text=Text("More rules ▾") if is_open else Text("More rules ▸"))

    def _narrow(self) -> None:
        if self._main.isHidden():
            self.search.widen.click()

    def _show_frame(self) -> None:
        self.editor.stage.show_frame(self.player.frame)

    def _on_result(self, result: Result[Any]) -> None:
        self._show_result(result)
        self.player.play()

    def _show_result(self, result: Result[Any]) -> None:
        self.result = result
        self.banner.show_message(_TONES[result.answer], result.verdict)
        self.player.load(result.states)
        self.searched.emit(result)
        if (
            result.length
            and self.isVisible()
            and not isinstance(self.window().focusWidget(), Table)
        ):
            self.transport.play.setFocus()
        self._set_mode(Mode.WATCHING if result.states else Mode.EDITING)

    def _report(self, tone: Tone, score: Text, remark: Text) -> None:
        self.banner.show_message(tone, score)
        self._remark(remark)

    def _remark(self, text: Text | None) -> None:
        self.note.set_text(text)
        self.note.setVisible(bool(self.note.text()))

    def _on_progress(self, progress: Progress) -> None:
        if self.is_trying:
            self._remark(search_progress(progress))
        else:
            self.banner.show_message(Tone.BUSY, search_progress(progress))

    def _on_cancel(self) -> None:
        if not self.is_trying:
            self.banner.show_message(Tone.PLAIN, Text("Cancelled: the search did not finish."))

    def _on_failure(self, problem: Text) -> None:
        self.banner.show_message(Tone.PROBLEM, problem)


def _remembered(example: Puzzle[Any]) -> Document:
    with contextlib.suppress(InputError):
        saved = loads(settings.read(f"puzzles/{example.kind}"), PUZZLE_TYPES)
        if saved.puzzle.kind == example.kind:
            return saved
    return Document(example)


def _caption_of(document: Document) -> Text:
    """Only a built-in puzzle's words are ours to translate."""
    if document.title and document in library(PUZZLE_TYPES):
        return Text.joined([Text(document.title), Text(document.description)], " — ")
    return verbatim(excerpt(" — ".join(filter(None, (document.title, document.description))), 200))
