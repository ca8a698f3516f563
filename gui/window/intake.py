"""Puzzles and cases on their way in and out: paste, open, drop, the library, save."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSpinBox, QApplication

from ...core import document
from ...core.document import Document
from ...core.files import decode, read_file
from ...core.judge import reader
from ...core.judge.cases import Cases
from ...core.limits import MOST_ML
from ...core.numbers import read_number, words
from ...core.search import Watch
from ...core.text import InputError, Text
from ..kinds import PUZZLE_TYPES
from ..services import files, settings
from ..services.language import tr
from ..tab.tab import CASES
from ..widgets.controls import LineEdit

if TYPE_CHECKING:
    from .main_window import Window

_LONGEST_FIELD = 200


def parse_input(text: str, watch: Watch) -> Document | Cases:
    if document.looks_saved(text):
        return document.loads(text, PUZZLE_TYPES)
    cases = reader.read_cases(text, watch=watch)
    if not cases:
        raise InputError(Text("There is no case in it."))
    return cases


def parse_file(path: str, watch: Watch) -> Document | Cases:
    data = read_file(path)
    text = decode(data)
    try:
        is_json = Path(path).suffix.lower() == ".json" and not text.lstrip().startswith("[")
        if is_json or document.looks_saved(text):
            return document.load(data, PUZZLE_TYPES)
        return parse_input(text, watch)
    except InputError as error:
        raise InputError(
            Text("{name} was not opened. {why}", name=Path(path).name, why=error.text)
        ) from None


def _parse_paste(text: str, watch: Watch) -> Document | Cases:
    try:
        return parse_input(text, watch)
    except InputError as error:
        raise InputError(Text("The pasted text was not used. {why}", why=error.text)) from None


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


class Intake(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window

    def paste(self) -> None:
        clipboard, focus = QGuiApplication.clipboard(), QApplication.focusWidget()
        field = focus.findChild(LineEdit) if isinstance(focus, QAbstractSpinBox) else focus
        if isinstance(field, LineEdit) and _belongs_in(field, text := clipboard.text()):
            field.insert(text.strip())
        else:
            self.take(clipboard.mimeData())

    def take(self, data: QMimeData | None) -> None:
        paths = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if len(paths) > 1:
            self._window.show_error(Text("Open one file at a time."))
        elif paths:
            self.open(paths[0])
        else:
            task = partial(_parse_paste, data.text() if data else "")
            self._window.reading.start(task, partial(self._show, None))

    def ask_to_open(self) -> None:
        if path := files.ask_to_open(self._window, tr("Open a Puzzle or Judge Input")):
            self.open(path)

    def open(self, path: str) -> None:
        path = str(Path(path).absolute())
        self._window.reading.start(partial(parse_file, path), partial(self._show, path))

    def _show(self, path: str | None, found: Document | Cases) -> None:
        window = self._window
        if path:
            settings.add_recent_file(path)
        if isinstance(found, Document):
            window.show_puzzle(found, path=path)
            return
        window.error_bar.hide()
        tab = window.switch_to(found.kind)
        is_one_to_play = len(found) == 1 and max(found.values) <= MOST_ML
        if not is_one_to_play:
            tab.side.setCurrentIndex(CASES)
        if path or not is_one_to_play:
            tab.cases.show_cases(found)
            tab.cases.choose(0)
        else:
            tab.play(found.puzzle(0))
        window.show_status(Text.joined(found.notes))

    def save(self) -> None:
        self._save(self._window.tab.path)

    def save_as(self) -> None:
        self._save(None)

    def _save(self, path: str | None) -> None:
        window, tab = self._window, self._window.tab
        tab.editor.finish_typing()
        if tab.problem:
            window.show_error(
                Text("The puzzle is not ready to be saved. {why}", why=tab.problem.text)
            )
            return
        name = str(Path(tab.path).with_suffix("")) if tab.path else tab.kind
        path = path or files.ask_to_save(window, tr("Save Puzzle"), name, {"json": tr("Puzzle")})
        if path:
            with files.catch_input_errors(window.show_error):
                files.write(path, document.dumps(tab.document).encode())
                tab.path = path
                settings.add_recent_file(path)
                window.error_bar.hide()
                window.show_status(Text("Saved {path}.", path=path))
                tab.changed.emit()
