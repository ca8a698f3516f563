"""Check My Program."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from ...core.check import checking, program
from ...core.check.report import STYLE_NAMES, Report
from ...core.judge import FORMATS, reader
from ...core.text import Text, excerpt, join_lines
from ..services import files, settings
from ..services.language import set_translated, tr
from ..services.status import Tone
from ..services.worker import Worker
from ..views.kind import Kind
from ..widgets import dialogs
from ..widgets.controls import Button, ComboBox, Label, SpinBox
from ..widgets.layouts import STRETCH, column, row
from ..widgets.status import JobProgress, StatusLabel


class CheckDialog(QDialog):
    chosen = Signal(object, object)
    """The failing case as a puzzle, and a caption for it."""

    def __init__(self, parent: QWidget, kinds: Sequence[Kind]) -> None:
        super().__init__(parent)
        set_translated(self, windowTitle=Text("Check My Program"))
        self.report: Report | None = None
        self.worker = Worker(self)
        self.kind = ComboBox(
            Text("Puzzle"),
            [(kind.title, kind.name) for kind in kinds if kind.name in checking.SUITES],
        )
        self.command = set_translated(
            QLineEdit(settings.read("check/command")),
            accessibleName=Text("Program"),
            placeholderText=Text("an executable, or a command such as python sol.py"),
        )
        self.input_style = ComboBox(
            Text("Input style"), [(name, style) for style, name in STYLE_NAMES.items()]
        )
        self.seconds = set_translated(SpinBox(Text("Time limit"), 1, 3600), suffix=Text(" s a run"))
        self.seconds.setValue(30)
        self.run = Button(Text("Check"), self._run)
        self.run.setDefault(True)
        self.banner = StatusLabel()
        self.details = set_translated(
            QPlainTextEdit(readOnly=True, tabChangesFocus=True), accessibleName=Text("Report")
        )
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.play = Button(Text("Play the failing case"), self._play)

        form = QFormLayout()
        form.addRow(
            Label(Text("Program")), row(self.command, Button(Text("Browse…"), self._browse))
        )
        form.addRow(Label(Text("Puzzle")), row(self.kind, self.input_style, STRETCH))
        form.addRow(
            Label(Text("Time limit")),
            row(self.seconds, STRETCH, JobProgress(self.worker), self.run),
        )
        close = Button(Text("Close"), self.reject)
        column(form, self.banner, self.details, row(self.play, STRETCH, close), on=self)
        self.resize(self.fontMetrics().height() * 40, self.fontMetrics().height() * 33)
        self.kind.currentIndexChanged.connect(self._offer_styles)
        self.worker.failed.connect(self._on_failure)
        self.worker.cancelled.connect(self._on_cancel)
        for change in (
            self.command.textChanged,
            self.kind.currentIndexChanged,
            self.input_style.currentIndexChanged,
        ):
            change.connect(self._clear_report)
        self._offer_styles()
        self._clear_report()

    def show_for(self, kind: str) -> None:
        if not (self.worker.busy or self.report):
            self.kind.setCurrentIndex(max(0, self.kind.findData(kind)))
        self.show()
        self.raise_()
        self.activateWindow()
        self.command.setFocus()

    def reject(self) -> None:
        self.worker.abort()
        super().reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel) and self.worker.busy:
            self.worker.abort()
        else:
            super().keyPressEvent(event)

    def _clear_report(self) -> None:
        """A verdict must never stand under the name of another program."""
        self.worker.cancel()
        self._show_report(None)
        self.banner.show_message(
            Tone.PLAIN, Text("Your program reads standard input and prints the answers.")
        )

    def _offer_styles(self) -> None:
        has_choice = len(FORMATS[self.kind.currentData()].input_styles) > 1
        self.input_style.setEnabled(has_choice)
        if not has_choice:
            self.input_style.setCurrentIndex(0)

    def _browse(self) -> None:
        if path := dialogs.ask_to_open(self, tr("Choose Your Program")):
            self.command.setText(program.command_for(path))

    def _run(self) -> None:
        settings.write("check/command", self.command.text())
        self._show_report(None)
        with files.catch_input_errors(self._on_failure):
            task = partial(
                checking.check,
                self.kind.currentData(),
                program.split_command(self.command.text()),
                self.input_style.currentData(),
                self.seconds.value(),
            )
            self.banner.show_message(Tone.BUSY, Text("Running your program…"))
            self.worker.start(task, self._show_report)

    def _show_report(self, report: Report | None) -> None:
        self.report = report
        lines = list(report.details())[1:] if report else []
        set_translated(self.details, plainText=Text.joined(lines, "\n"))
        self.play.setEnabled(report is not None and report.failure is not None)
        if report:
            self.banner.show_message(Tone.YES if report.accepted else Tone.NO, report.verdict)

    def _on_failure(self, problem: Text) -> None:
        self.banner.show_message(Tone.PROBLEM, problem)

    def _on_cancel(self) -> None:
        self.banner.show_message(Tone.PLAIN, Text("Cancelled: your program was stopped."))

    def _play(self) -> None:
        assert self.report and self.report.failure
        case, actual, _ = self.report.failure
        if actual is None:
            caption = Text(
                "The judge expects {expected}; your program gave no answer.", expected=case.expected
            )
        else:
            caption = Text(
                "The judge expects {expected}; your program printed “{actual}”.",
                expected=case.expected,
                actual=excerpt(actual),
            )
        self.hide()
        self.chosen.emit(
            reader.read_cases(join_lines(case.lines)).puzzle(0),
            Text.joined([caption, Text("Check My Program still has the report.")]),
        )
