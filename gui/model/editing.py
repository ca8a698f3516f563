"""The puzzle as it is being typed, with undo."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, Signal

from ...core.puzzle import Puzzle
from ...core.text import InputError
from ..services.changes import Changes
from ..views.draft import Draft
from .history import History, Source, Version


class Editing(QObject):
    puzzle_changed = Signal()
    """The draft now spells another puzzle, or none, so every answer is out of date."""

    def __init__(self, parent: QObject, changes: Changes, history: History) -> None:
        super().__init__(parent)
        self.history = history
        self.puzzle: Puzzle[Hashable] | None = None
        self.error: InputError | None = None
        """Why the draft is no puzzle."""
        self._changes = changes
        self._read_draft(history.current)

    @property
    def draft(self) -> Draft:
        return self.history.current.draft

    @property
    def source(self) -> Source:
        return self.history.current.source

    def edit(self, draft: Draft, field: str = "") -> None:
        if draft != self.draft:
            self.push(Version(draft, self.source, field))

    def push(self, version: Version) -> None:
        """Go on to a new version. Undo brings back the last, with its file and its attempt."""
        before = self.history.current
        self.history.push(version)
        self._read_draft(before)

    def step(self, direction: int) -> None:
        """Undo is -1 and redo is 1."""
        before = self.history.current
        self.history.step(direction)
        self._read_draft(before)

    def _read_draft(self, before: Version) -> None:
        old_puzzle = self.puzzle
        with self._changes.together():
            try:
                self.puzzle = self.draft.to_puzzle()
                self.error = None
            except InputError as error:
                self.puzzle = None
                self.error = error
            if self.puzzle is None or self.puzzle != old_puzzle:
                self.puzzle_changed.emit()
            elif before.attempt:
                self.history.current.attempt = before.attempt
