"""The Cases panel: judge input, a row for each case, answered in the background."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ...core.judge.cases import Cases
from ...core.text import InputError, Text
from ..model.cases import CaseList
from ..services import files
from ..services.language import tr
from ..widgets import dialogs
from ..widgets.controls import Button, Label
from ..widgets.layouts import STRETCH, column, row
from ..widgets.status import JobProgress
from ..widgets.table import Table


class CasesPanel(QWidget):
    chosen = Signal(object)
    """A puzzle to play."""
    status_message = Signal(object)
    error_message = Signal(object)

    def __init__(self, model: CaseList) -> None:
        super().__init__()
        self._model = model
        headings = Text("No."), Text("Answer"), Text("Case")
        self.table = Table(Text("Cases"), headings, self._cell, main_column=2)
        self.table.own_keys = (
            Qt.Key.Key_Home,
            Qt.Key.Key_End,
            Qt.Key.Key_PageUp,
            Qt.Key.Key_PageDown,
        )
        self.summary = Label(variant="small", wrap=True)
        self.copy = Button(Text("Copy answers"), self._copy)
        self.save = Button(Text("Save…"), self._save)
        self.resume = Button(Text("Answer the rest"), model.answer_the_rest)
        column(
            self.table,
            self.summary,
            row(JobProgress(self._model.worker), self.resume, self.copy, self.save, STRETCH),
            on=self,
        )
        self.table.chosen.connect(self.choose)
        self._model.worker.progressed.connect(self._refresh)
        self._model.worker.busy_changed.connect(self._refresh)
        self._model.worker.failed.connect(self.error_message)
        self._refresh()

    def show_cases(self, cases: Cases) -> None:
        self._model.load(cases)
        self.table.reset_rows(len(cases))

    def choose(self, index: int) -> None:
        assert self._model.cases is not None
        try:
            self.chosen.emit(self._model.cases.puzzle(index))
        except InputError as error:
            why = error.text
            self.error_message.emit(
                Text("This case is answered, but too large to play. {why}", why=why)
            )
        self.table.mark(index)

    def _cell(self, index: int, part: int) -> str:
        assert self._model.cases is not None
        if part == 0:
            return str(index + 1)
        if part == 1:
            return self._model.answers[index] if index < len(self._model.answers) else "…"
        return "  →  ".join(self._model.cases.lines(index))

    def _refresh(self, _: object = None) -> None:
        done, total, busy = (
            len(self._model.answers),
            len(self._model.cases or ()),
            self._model.worker.busy,
        )
        unfinished = not busy and done < total
        stopped = 0 if busy else self._model.answers.stopped
        if self._model.cases is None:
            text = Text("Paste, open or drop judge input to list its cases here.")
        elif stopped:
            text = Text("Cases marked ? stopped at the search budget: {n:,}.", n=stopped)
        else:
            text = Text("Answered {done:,} of {total:,}.", done=done, total=total)
        self.summary.set_text(text)
        self.resume.setVisible(unfinished)
        for control in (self.copy, self.save):
            control.setVisible(not busy and not unfinished)
            control.setEnabled(total > 0)
        self.table.fit_columns()
        self.table.viewport().update()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._model.answers.text())
        self.status_message.emit(Text("Copied the answers."))

    def _save(self) -> None:
        path = dialogs.ask_to_save(self, tr("Save Answers"), "answers", {"txt": tr("Text")})
        if path:
            with files.catch_input_errors(self.error_message.emit):
                files.write(path, self._model.answers.text().encode())
                self.status_message.emit(Text("Saved {path}.", path=path))
