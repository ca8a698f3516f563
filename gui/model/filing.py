"""The puzzle as a document: its title, its file, and saving it."""

from pathlib import Path

from ...core.document import Document, PuzzleTypes, dumps, library, load
from ...core.files import read_file
from ...core.text import InputError, Text, excerpt, verbatim
from ..services import files
from ..services.changes import Changes
from .editing import Editing


class Filing:
    def __init__(self, changes: Changes, editing: Editing, types: PuzzleTypes) -> None:
        self._changes = changes
        self._editing = editing
        self._types = types

    @property
    def path(self) -> str | None:
        return self._editing.source.path

    @property
    def document(self) -> Document | None:
        """A user's own title survives an edit. The library's would no longer be true."""
        puzzle = self._editing.puzzle
        if puzzle is None:
            return None
        opened = self._editing.source.document
        if puzzle != opened.puzzle and self.path is None and self._is_built_in:
            return Document(puzzle)
        return opened._replace(puzzle=puzzle)

    @property
    def is_modified(self) -> bool:
        return self.path is not None and self.document != self._editing.source.document

    @property
    def title(self) -> Text | None:
        document = self.document
        if document is None or not document.title:
            return None
        if self._is_built_in:  # only these words are ours to translate
            return Text(document.title)
        return verbatim(excerpt(" ".join(document.title.split()), 80))

    @property
    def caption(self) -> Text | None:
        source = self._editing.source
        if source.caption:
            return source.caption if self._editing.puzzle == source.document.puzzle else None
        document = self.document or source.document
        if document.title and self._is_built_in:
            return Text.joined([Text(document.title), Text(document.description)], " — ")
        words = " — ".join(filter(None, (document.title, document.description)))
        return verbatim(words) if words else None

    @property
    def _is_built_in(self) -> bool:
        opened = self._editing.source.document
        return bool(opened.title) and any(
            opened == entry.document for entry in library(self._types)
        )

    def file_has_changed(self) -> bool:
        """Return whether the file holds something other than what was opened or last saved."""
        if self.path is None or not Path(self.path).exists():
            return False
        try:
            return load(read_file(self.path), self._types) != self._editing.source.document
        except InputError:
            return True

    def save(self, path: str) -> None:
        document = self.document
        assert document is not None
        files.write(path, dumps(document).encode())
        self._editing.history.end_run()
        source = self._editing.source
        source.document = document
        source.path = path
        source.caption = None
        self._changes.announce()
