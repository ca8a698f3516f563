"""Worksheet: choose the exercises, look through the pages, and print or save them."""

from collections.abc import Callable
from functools import partial
from random import Random, randrange

from PySide6.QtCore import QRectF, QSize, QSizeF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from ...core.judge.cases import Cases
from ...core.limits import MOST_EXERCISES
from ...core.numbers import read_number
from ...core.progress import Watch, unwatched
from ...core.puzzle import AnyPuzzle
from ...core.teaching.exercises import make_exercises
from ...core.teaching.sources import SOURCES
from ...core.text import Text, verbatim
from ..export.worksheet import PAPERS, Worksheet, check_count, usual_paper
from ..services import files
from ..services.language import set_translated, tr
from ..services.status import Tone
from ..services.theme import WHITE, current_colours
from ..services.worker import Worker
from ..views.canvas import Canvas
from ..views.drawing import PaintStyle, around, pen, placed_at, rounded
from ..views.kind import Kind
from ..widgets import dialogs
from ..widgets.controls import Button, CheckBox, ComboBox, Label, SpinBox
from ..widgets.layouts import STRETCH, column, form, row
from ..widgets.status import JobProgress, StatusLabel
from .exporting import Exporter
from .tabs import Tabs

_TYPING_PAUSE_MS = 250


class _Preview(Canvas[Worksheet]):
    def __init__(self) -> None:
        super().__init__()
        self.worksheet: Worksheet | None = None
        self.page = 0
        self.setMinimumSize(260, 300)
        set_translated(self, accessibleName=Text("Preview"))

    def lay_out(self, size: QSizeF, style: PaintStyle) -> Worksheet | None:
        return self.worksheet

    def paint_backdrop(self, painter: QPainter, worksheet: Worksheet) -> None:
        scale = min(
            (self.width() - 16) / worksheet.size.width(),
            (self.height() - 16) / worksheet.size.height(),
        )
        sheet = around(
            QRectF(self.rect()).center(),
            worksheet.size.width() * scale,
            worksheet.size.height() * scale,
        )
        painter.fillRect(self.rect(), current_colours().sunken)
        rounded(painter, sheet, 0, WHITE, pen(current_colours().border))
        with placed_at(painter, sheet):
            painter.scale(scale, scale)
            worksheet.paint_page(painter, self.page)


class WorksheetDialog(QDialog):
    def __init__(self, parent: QWidget, tabs: Tabs, exporter: Exporter) -> None:
        super().__init__(parent)
        set_translated(self, windowTitle=Text("Worksheet"))
        self._tabs, self._exporter = tabs, exporter
        self._kinds = [kind for kind in tabs.kinds if kind.name in SOURCES]
        self.worker, self.preview = Worker(self), _Preview()
        self.debounce = QTimer(self, interval=_TYPING_PAUSE_MS, singleShot=True)
        self._build()
        self.debounce.timeout.connect(self._make)
        self.worker.failed.connect(self._on_failure)
        self.worker.cancelled.connect(self._on_cancel)
        self.rejected.connect(self.worker.cancel)
        for change in (
            self.kind.currentIndexChanged,
            self.paper.currentIndexChanged,
            self.loaded.toggled,
            self.impossible.toggled,
            self.key.toggled,
            self.count.valueChanged,
            self.shortest.valueChanged,
            self.longest.valueChanged,
            self.seed.textChanged,
        ):
            change.connect(self._on_change)

    def _build(self) -> None:
        self.kind = ComboBox(Text("Puzzle"), [(kind.title, kind.name) for kind in self._kinds])
        self.loaded, self.impossible = (
            CheckBox(Text("Use the loaded cases")),
            CheckBox(Text("Some are impossible")),
        )
        self.key = CheckBox(Text("Answer key at the end"))
        self.key.setChecked(True)
        self.count = SpinBox(Text("Exercises"), 1, MOST_EXERCISES)
        self.shortest, self.longest = (
            SpinBox(Text("Shortest solution"), 0, 99),
            SpinBox(Text("Longest solution"), 0, 99),
        )
        for box, value in ((self.count, 10), (self.shortest, 3), (self.longest, 13)):
            box.setValue(value)
        self.seed = set_translated(QLineEdit(str(randrange(100_000))), accessibleName=Text("Seed"))
        self.paper = ComboBox(Text("Paper"), [(verbatim(name), name) for name in PAPERS])
        self.paper.setCurrentText(usual_paper())
        self.banner, self._page_number = StatusLabel(), Label(variant="muted")
        self.back, self.forward = (
            Button(Text("Previous page"), partial(self._turn, -1)),
            Button(Text("Next page"), partial(self._turn, 1)),
        )
        self.save, self.print_button = (
            Button(Text("Save PDF…"), self._save),
            Button(Text("Print…"), self._print),
        )
        fields = form(
            (Label(Text("Puzzle")), self.kind),
            (Label(), self.loaded),
            (Label(Text("Exercises")), self.count),
            (
                Label(Text("Fewest moves")),
                row(self.shortest, Label(verbatim("–")), self.longest, STRETCH),
            ),
            (Label(), self.impossible),
            (Label(Text("Seed")), self.seed),
            (Label(Text("Paper")), self.paper),
            (Label(), self.key),
        )
        choices = column(
            fields,
            self.banner,
            JobProgress(self.worker),
            STRETCH,
            row(self.save, self.print_button, Button(Text("Close"), self.reject)),
        )
        pages = column(
            self.preview, row(self.back, STRETCH, self._page_number, STRETCH, self.forward)
        )
        row(choices, pages, on=self, spacing=16).setStretch(1, 1)
        self.resize(
            (QSize(62, 50) * self.font().pixelSize()).boundedTo(
                self.screen().availableSize() * 0.95
            )
        )

    def show_for(self, kind: str) -> None:
        if kind != self.kind.currentData():
            self.kind.setCurrentIndex(max(0, self.kind.findData(kind)))
            self.longest.setValue(self._kinds[self.kind.currentIndex()].example.limit or 13)
        self.open()
        if self.preview.worksheet is None or self._loaded_cases() is not None:
            self._on_change()

    def _loaded_cases(self) -> Cases | None:
        kind = self._kinds[self.kind.currentIndex()]
        return self._tabs.puzzle_tabs[self._tabs.kinds.index(kind)].model.cases.cases

    def _on_change(self) -> None:
        self.worker.cancel()
        self.loaded.setEnabled(self._loaded_cases() is not None)
        is_loaded = self.loaded.isEnabled() and self.loaded.isChecked()
        for control in (self.count, self.shortest, self.longest, self.impossible, self.seed):
            control.setEnabled(not is_loaded)
        self._show(None)
        self.banner.show_message(Tone.BUSY, Text("Making the exercises…"))
        self.debounce.start()

    def _make(self) -> None:
        kind, paper = self._kinds[self.kind.currentIndex()], self.paper.currentData()
        with files.catch_input_errors(self._on_failure):
            (puzzles, remark), has_key = self._source(kind), self.key.isChecked()
            if self.isVisible():
                self.worker.start(
                    lambda watch: Worksheet(kind, puzzles(watch), paper, remark, watch, has_key),
                    self._show,
                )

    def _source(self, kind: Kind) -> tuple[Callable[[Watch], list[AnyPuzzle]], Text | None]:
        cases = self._loaded_cases()
        if cases is not None and self.loaded.isChecked():
            check_count(len(cases))
            return lambda _: list(map(cases.puzzle, range(len(cases)))), None
        seed, lengths = (
            read_number(self.seed.text()),
            range(self.shortest.value(), self.longest.value() + 1),
        )
        choices = (
            SOURCES[kind.name],
            lengths,
            self.count.value(),
            Random(seed),
            self.impossible.isChecked(),
        )
        return partial(make_exercises, *choices), Text("Seed {seed}", seed=seed)

    def _show(self, worksheet: Worksheet | None) -> None:
        self.preview.worksheet, self.preview.page = worksheet, 0
        for button in (self.save, self.print_button):
            button.setEnabled(worksheet is not None)
        self.banner.show_message(Tone.PLAIN, Text("The same seed gives the same exercises."))
        self._turn(0)

    def _turn(self, way: int) -> None:
        preview = self.preview
        preview.page += way
        pages = len(preview.worksheet.pages) if preview.worksheet else 0
        self.back.setEnabled(preview.page > 0)
        self.forward.setEnabled(preview.page < pages - 1)
        self._page_number.setText(f"{preview.page + 1} / {pages}" if pages else "")
        preview.invalidate()

    def _on_failure(self, problem: Text) -> None:
        self.banner.show_message(Tone.PROBLEM, problem)

    def _on_cancel(self) -> None:
        self.banner.show_message(Tone.PLAIN, Text("Cancelled. Change any choice to start again."))

    def _save(self) -> None:
        worksheet, name = self.preview.worksheet, f"{self.kind.currentData()}-worksheet"
        if worksheet and (
            path := dialogs.ask_to_save(self, tr("Save Worksheet"), name, {"pdf": "PDF"})
        ):
            self._exporter.write(path, worksheet.pdf)
            self.accept()

    def _print(self) -> None:
        worksheet, printer = self.preview.worksheet, QPrinter(QPrinter.PrinterMode.HighResolution)
        assert worksheet is not None
        printer.setPageSize(worksheet.paper)
        printer.setFullPage(True)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(worksheet.pages))
        if dialog.exec():
            pages = range(len(worksheet.pages))[
                max(0, printer.fromPage() - 1) : printer.toPage() or None
            ]
            with files.catch_input_errors(self._on_failure):
                worksheet.print_on(printer, pages, unwatched)
                self.banner.show_message(Tone.YES, Text("Sent to the printer."))
        dialog.deleteLater()
