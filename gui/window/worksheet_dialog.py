"""Worksheet: choose the exercises, look through the pages, and print or save them."""

from collections.abc import Callable
from contextlib import suppress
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
from ...core.search.table import ALGORITHMS, algorithms_for
from ...core.teaching.exercises import make_exercises
from ...core.teaching.sources import SOURCES, PuzzleSource
from ...core.teaching.tracing import Tracing, make_tracings
from ...core.text import InputError, Text, verbatim
from ..export.pages import PAPERS, Pages, usual_paper
from ..export.tracing_sheet import TracingSheet
from ..export.worksheet import Worksheet, check_count
from ..model.tab import TabModel
from ..search.order_dialog import OrderDialog
from ..services import files
from ..services.language import set_translated, tr
from ..services.status import Tone
from ..services.theme import WHITE, current_colours
from ..services.worker import Worker
from ..views.canvas import Canvas
from ..views.drawing import PaintStyle, around, pen, placed_at, rounded
from ..widgets import dialogs
from ..widgets.controls import Button, CheckBox, ComboBox, Label, SpinBox
from ..widgets.layouts import STRETCH, column, form, row, set_visible
from ..widgets.status import JobProgress, StatusLabel
from .exporting import Exporter
from .tabs import Tabs

_TYPING_PAUSE_MS = 250


class _Preview(Canvas[Pages]):
    def __init__(self) -> None:
        super().__init__()
        self.worksheet: Pages | None = None
        self.page = 0
        self.setMinimumSize(260, 300)
        set_translated(self, accessibleName=Text("Preview"))

    def lay_out(self, size: QSizeF, style: PaintStyle) -> Pages | None:
        return self.worksheet

    def paint_backdrop(self, painter: QPainter, worksheet: Pages) -> None:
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


def _nothing() -> Label:
    """Make an empty label that lets its row close up when the field beside it is hidden."""
    label = Label()
    label.hide()
    return label


class WorksheetDialog(QDialog):
    def __init__(self, parent: QWidget, tabs: Tabs, exporter: Exporter) -> None:
        super().__init__(parent)
        set_translated(self, windowTitle=Text("Worksheet"))
        self._tabs, self._exporter = tabs, exporter
        self._order = ""
        """The move order of a tracing sheet. It begins as that of the Search view."""
        self.worker, self.preview = Worker(self), _Preview()
        self.debounce = QTimer(self, interval=_TYPING_PAUSE_MS, singleShot=True)
        self._build()
        self.debounce.timeout.connect(self._make)
        self.worker.failed.connect(self._on_failure)
        self.worker.cancelled.connect(self._on_cancel)
        self.rejected.connect(self.worker.cancel)
        for change in (
            self.kind.currentIndexChanged,
            self.task.currentIndexChanged,
            self.search.currentIndexChanged,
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
        self.kind = ComboBox(Text("Puzzle"), [(each.title, each.name) for each in SOURCES.values()])
        self.task = ComboBox(
            Text("Ask for"),
            [(Text("The fewest moves"), False), (Text("A trace of a search"), True)],
        )
        self.search = ComboBox(Text("Search"), [])
        self.order_button = Button(Text("Move order…"), self._ask_for_order)
        self.order_label = Label(variant="muted", wrap=True)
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
        search_label = Label(Text("Search"))
        lengths_label = Label(Text("Fewest moves"))
        dash = Label(verbatim("–"))
        self._for_traces: list[QWidget] = [search_label, self.search]
        self._for_answers: list[QWidget] = [
            lengths_label,
            self.shortest,
            dash,
            self.longest,
            self.impossible,
        ]
        fields = form(
            (Label(Text("Puzzle")), self.kind),
            (Label(Text("Ask for")), self.task),
            (search_label, self.search),
            (_nothing(), row(self.order_button, STRETCH)),
            (_nothing(), self.order_label),
            (Label(), self.loaded),
            (Label(Text("Exercises")), self.count),
            (lengths_label, row(self.shortest, dash, self.longest, STRETCH)),
            (_nothing(), self.impossible),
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
        if kind != self._source.example.kind:
            self.kind.setCurrentIndex(max(0, self.kind.findData(kind)))
            self.longest.setValue(self._source.example.limit or 13)
        search = self._tab_model.search
        is_stale = self.preview.worksheet is None or self._loaded_cases() is not None
        self._order = search.order
        self.open()
        if is_stale or self.task.currentData():
            self._on_change()

    @property
    def _source(self) -> PuzzleSource:
        return SOURCES[self.kind.currentData()]

    @property
    def _tab_model(self) -> TabModel:
        models = (tab.model for tab in self._tabs.puzzle_tabs)
        return next(model for model in models if model.kind.name == self._source.example.kind)

    def _loaded_cases(self) -> Cases | None:
        """Two jugs are no judge's problem, so they have no cases."""
        model = self._tab_model
        return model.cases.cases if self._source.name == model.kind.name else None

    def _ordered_example(self) -> AnyPuzzle:
        example = self._source.example
        with suppress(InputError):  # the order names moves that only another puzzle has
            example = example.in_order(self._order)
        return example

    def _ask_for_order(self) -> None:
        OrderDialog(self, self._ordered_example(), self._set_order).open()

    def _set_order(self, order: str) -> None:
        self._order = order
        self._on_change()

    def _show_choices(self) -> None:
        example = self._ordered_example()
        searches = {algorithm.id: algorithm.name for algorithm in algorithms_for(example)}
        chosen = self.search.currentData()
        self.search.show_options(
            [(name, key) for key, name in searches.items()], chosen if chosen in searches else "bfs"
        )
        set_translated(self.order_label, text=example.order_text)
        is_trace = self.task.currentData()
        has_order = is_trace and bool(example.ordered_moves)
        set_visible(
            dict.fromkeys(self._for_traces, is_trace)
            | dict.fromkeys(self._for_answers, not is_trace)
            | {self.order_button: has_order, self.order_label: has_order}
        )

    def _on_change(self) -> None:
        self.worker.cancel()
        self._show_choices()
        self.loaded.setEnabled(self._loaded_cases() is not None)
        is_loaded = self.loaded.isEnabled() and self.loaded.isChecked()
        for control in (self.count, self.shortest, self.longest, self.impossible, self.seed):
            control.setEnabled(not is_loaded)
        self._show(None)
        self.banner.show_message(Tone.BUSY, Text("Making the exercises…"))
        self.debounce.start()

    def _make(self) -> None:
        with files.catch_input_errors(self._on_failure):
            job = self._tracing_job() if self.task.currentData() else self._answer_job()
            if self.isVisible():
                self.worker.start(job, self._show)

    def _chosen_cases(self) -> list[AnyPuzzle] | None:
        cases = self._loaded_cases()
        if cases is None or not self.loaded.isChecked():
            return None
        check_count(len(cases))
        return [cases.puzzle(index) for index in range(len(cases))]

    def _seeded(self) -> tuple[Random, Text]:
        seed = read_number(self.seed.text())
        return Random(seed), Text("Seed {seed}", seed=seed)

    def _answer_job(self) -> Callable[[Watch], Pages]:
        """Read the choices now, because the job runs on another thread."""
        source = self._source
        kind = self._tab_model.kind
        paper = self.paper.currentData()
        has_key = self.key.isChecked()
        if cases := self._chosen_cases():
            return partial(Worksheet, source.title, kind, cases, paper, None, has_key=has_key)
        random, remark = self._seeded()
        lengths = range(self.shortest.value(), self.longest.value() + 1)
        count = self.count.value()
        some_impossible = self.impossible.isChecked()

        def job(watch: Watch) -> Pages:
            puzzles = make_exercises(source, lengths, count, random, some_impossible, watch)
            return Worksheet(source.title, kind, puzzles, paper, remark, watch, has_key)

        return job

    def _tracing_job(self) -> Callable[[Watch], Pages]:
        source = self._source
        algorithm = ALGORITHMS[self.search.currentData()]
        order = ", ".join(map(str, self._ordered_example().ordered_moves))
        paper = self.paper.currentData()
        has_key = self.key.isChecked()
        count = self.count.value()
        cases = self._chosen_cases()
        random, remark = (Random(), None) if cases else self._seeded()

        def job(watch: Watch) -> Pages:
            if cases:
                puzzles = [case.in_order(order) if order else case for case in cases]
                tracings = [Tracing(puzzle, algorithm, watch) for puzzle in puzzles]
            else:
                tracings = make_tracings(source, algorithm, order, count, random, watch)
            return TracingSheet(source.title, tracings, paper, remark, watch, has_key)

        return job

    def _show(self, worksheet: Pages | None) -> None:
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
        self.banner.show_message(Tone.ERROR, problem)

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
