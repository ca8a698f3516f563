"""Puzzles and cases on their way in: open, paste and drop."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication

from ...core.check.program import is_source_code
from ...core.document import Document, PuzzleTypes
from ...core.judge import reader
from ...core.judge.cases import Cases
from ...core.judge.input import parse_file, parse_text
from ...core.numbers import read_number, words
from ...core.progress import Watch
from ...core.text import InputError, Text
from ..model.tab import View
from ..services import settings
from ..services.actions import make_action
from ..services.language import tr
from ..widgets import dialogs
from ..widgets.controls import LineEdit
from ..widgets.messages import Messages
from .tabs import Tabs

_LONGEST_FIELD = 200


class Opener(QObject):
    source_opened = Signal(str)
    """A program to check, and no puzzle."""

    def __init__(self, tabs: Tabs, messages: Messages) -> None:
        super().__init__(tabs)
        self._tabs, self._messages = tabs, messages
        self.worker = messages.new_worker()
        keys = QKeySequence.StandardKey
        self.open_action = make_action(self, Text("&Open…"), self._ask_to_open, keys.Open)
        self.paste_action = make_action(self, Text("&Paste Cases"), self._paste, keys.Paste)

    def open(self, path: str) -> None:
        path = str(Path(path).absolute())
        if is_source_code(path):
            self.source_opened.emit(path)
            return
        self.worker.start(partial(parse_file, path, self._tabs.types), partial(self._show, path))

    def open_data(self, data: QMimeData | None) -> None:
        """What was pasted or dropped: a file, or text."""
        paths = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if len(paths) > 1:
            self._messages.show_error(Text("Open one file at a time."))
        elif paths:
            self.open(paths[0])
        else:
            task = partial(_parse_paste, data.text() if data else "", self._tabs.types)
            self.worker.start(task, partial(self._show, None))

    def _ask_to_open(self) -> None:
        if path := dialogs.ask_to_open(self._tabs, tr("Open a Puzzle or Judge Input")):
            self.open(path)

    def _paste(self) -> None:
        clipboard, focus = QGuiApplication.clipboard(), QApplication.focusWidget()
        field = focus.findChild(LineEdit) if isinstance(focus, QAbstractSpinBox) else focus
        if isinstance(field, LineEdit) and _belongs_in(field, text := clipboard.text()):
            field.insert(text.strip())
        else:
            self.open_data(clipboard.mimeData())

    def _show(self, path: str | None, found: Document | Cases) -> None:
        if path:
            settings.add_recent_file(path)
        if isinstance(found, Document):
            self._tabs.show_document(found, path)
            return
        self._messages.clear_error()
        tab = self._tabs.switch_to(found.kind)
        if len(found) > 1:
            tab.model.set_view(View.SOLUTION)
        is_one_to_play = len(found) == 1 and _is_playable(found)
        if path or not is_one_to_play:
            tab.side.cases.show_cases(found)
            tab.side.show_cases(not is_one_to_play)
            tab.side.cases.choose(0)
        else:
            tab.model.play(found.puzzle(0))
        self._messages.show_status(Text.joined(found.notes))


def _parse_paste(text: str, types: PuzzleTypes, watch: Watch) -> Document | Cases:
    try:
        return parse_text(text, types, watch)
    except InputError as error:
        raise InputError(Text("The pasted text was not used. {why}", why=error.text)) from None


def _is_playable(cases: Cases) -> bool:
    try:
        cases.puzzle(0)
    except InputError:
        return False
    return True


def _belongs_in(field: LineEdit, text: str) -> bool:
    """Whether this is a piece of a puzzle for the field, and not meant as a whole case."""
    if len(text) > _LONGEST_FIELD or len(text.strip().splitlines()) > 1:
        return False
    try:
        if not field.single_number:
            return not reader.read_cases(text)
        read_number(text)
    except InputError:
        return len(words(text)) < (2 if field.single_number else 16)
    return True
