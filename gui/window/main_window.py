"""The main window."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QMenu,
    QVBoxLayout,
    QWidget,
)

from ...core.text import Text
from ..kinds import KINDS, Kind
from ..services import language, settings, theme
from ..services.language import set_translated, tr
from ..widgets.pages import Pages

if TYPE_CHECKING:
    from ...core.document import Document
    from ...core.puzzle import Puzzle
    from ..services.worker import Worker
    from ..tab.tab import Tab
    from ..widgets.status import ErrorBar
    from .check_dialog import CheckDialog
    from .intake import Intake
    from .menus import Menus
    from .new_dialog import NewDialog

_MESSAGE_MS = 15_000


class Window(QMainWindow):
    """The frame is painted first and filled straight after; all else is imported when needed."""

    settled = Signal()

    def __init__(self) -> None:
        theme.use_theme(settings.read("theme"))
        language.use_language(settings.read("language"))
        super().__init__()
        self.pages = Pages(
            [(kind.title, partial(self._build_tab, kind)) for kind in KINDS.values()]
        )
        self.pages.setDocumentMode(True)
        self.setCentralWidget(centre := QWidget())
        self._stack = QVBoxLayout(centre)
        self._stack.setContentsMargins(0, 0, 0, 0)
        self._stack.addWidget(self.pages, 1)
        self.statusBar()
        self.menus: Menus | None = None
        titles = Text("&File"), Text("&Edit"), Text("&Puzzle"), Text("&View"), Text("&Help")
        self._top_menus = [set_translated(QMenu(self.menuBar()), title=title) for title in titles]
        for menu in self._top_menus:
            self.menuBar().addMenu(menu)
        self.setAcceptDrops(True)
        self.resize(QSize(1040, 680).boundedTo(self.screen().availableSize() * 0.95))
        self.restoreGeometry(settings.geometry())
        self.pages.currentChanged.connect(self._on_switch)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.setWindowTitle("Pour & Jump")

    @property
    def tab(self) -> Tab:
        return cast("Tab", self.pages.page(self.pages.currentIndex()))

    @cached_property
    def intake(self) -> Intake:
        from .intake import Intake

        return Intake(self)

    @cached_property
    def error_bar(self) -> ErrorBar:
        from ..widgets.status import ErrorBar

        error_bar = ErrorBar()
        self._stack.insertWidget(0, error_bar)
        return error_bar

    @cached_property
    def reading(self) -> Worker:
        return self._new_worker()

    @cached_property
    def exporting(self) -> Worker:
        return self._new_worker()

    def _new_worker(self) -> Worker:
        from ..services.worker import Worker
        from ..widgets.status import JobProgress

        worker = Worker(self)
        worker.failed.connect(self.show_error)
        worker.cancelled.connect(self._on_cancel)
        self.statusBar().addPermanentWidget(progress := JobProgress(worker))
        progress.hide()
        return worker

    def workers(self) -> list[Worker]:
        """The present tab's come first."""
        from ..services.worker import Worker

        return [self.tab.worker, *self.tab.findChildren(Worker), *self.findChildren(Worker)]

    def _settle(self) -> None:
        from ..widgets.focus import FocusRing
        from .menus import Menus

        if self.menus is None:
            app = QApplication.instance()
            assert isinstance(app, QApplication)
            app.focusChanged.connect(FocusRing(self).follow)
            self.tab.focus()
            self.menus = Menus(self, self._top_menus)
            self.settled.emit()

    def switch_to(self, kind: str) -> Tab:
        self.pages.setCurrentIndex(list(KINDS).index(kind))
        return self.tab

    def show_puzzle(self, document: Document, path: str | None = None) -> Tab:
        self.error_bar.hide()
        tab = self.switch_to(document.puzzle.kind)
        tab.load(document, path=path)
        return tab

    def show_status(self, text: Text) -> None:
        self.statusBar().showMessage(tr(text), _MESSAGE_MS)

    def show_error(self, problem: Text) -> None:
        self.statusBar().clearMessage()
        self.error_bar.show_message(problem)

    def cancel(self) -> None:
        """The search if there is one, or else the nearest other work."""
        for worker in filter(lambda worker: worker.busy, self.workers()):
            worker.abort()
            return
        self.error_bar.hide()

    def set_preference(self, key: str, value: str) -> None:
        settings.write(key, value)
        if key == "theme":
            theme.use_theme(value)
        elif key == "language":
            language.use_language(value)
            language.retranslate(self)
            self.statusBar().clearMessage()
        else:
            for tab in self.pages.built.values():
                tab.player.reduced_motion = value == "reduced"

    def check_program(self) -> None:
        self.check_dialog.show_for(self.tab.kind)

    def new_puzzle(self) -> None:
        self.new_dialog.show_for(self.tab.kind)

    @cached_property
    def check_dialog(self) -> CheckDialog:
        from .check_dialog import CheckDialog

        dialog = CheckDialog(self)
        dialog.chosen.connect(self._on_failing_case)
        return dialog

    @cached_property
    def new_dialog(self) -> NewDialog:
        from .new_dialog import NewDialog

        dialog = NewDialog(self)
        dialog.made.connect(self._on_new_puzzle)
        return dialog

    def _on_failing_case(self, puzzle: Puzzle[Any], caption: Text) -> None:
        self.switch_to(puzzle.kind).play(puzzle, caption)

    def _on_new_puzzle(self, puzzle: Puzzle[Any], caption: Text) -> None:
        tab = self.switch_to(puzzle.kind)
        was_trying = tab.is_trying
        tab.set_up(puzzle, caption)
        if was_trying:
            tab.toggle_trying()
            self.show_status(caption)

    def _build_tab(self, kind: Kind) -> Tab:
        from ..tab.tab import Tab

        tab = Tab(kind.editor())
        tab.player.reduced_motion = settings.read("motion") == "reduced"
        tab.changed.connect(self._refresh)
        tab.status_message.connect(self.show_status)
        tab.error_message.connect(self.show_error)
        return tab

    def _on_switch(self) -> None:
        if not self.pages.tabBar().hasFocus():
            self.tab.focus()
        self._refresh()

    def _refresh(self) -> None:
        if self.menus:
            self.menus.refresh()
        # Qt would take [*] in a file's name for its mark of unsaved changes.
        name = Path(self.tab.path).name.replace("[*]", "[*][*]") + " — " if self.tab.path else ""
        self.setWindowTitle(f"{name}Pour & Jump")

    def _apply_theme(self) -> None:
        theme.use_theme(settings.read("theme"))

    def _on_cancel(self) -> None:
        self.show_status(Text("Cancelled."))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            from ..widgets.focus import keeps_key

            self._settle()
            if keeps_key(self.focusWidget(), event):
                event.accept()
                return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.menus is None:
            QTimer.singleShot(0, self, self._settle)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.intake.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        workers = self.workers()
        for worker in workers:
            worker.cancel()
        settings.write("geometry", self.saveGeometry())
        for tab in self.pages.built.values():
            tab.save_state()
        for worker in workers:
            worker.stop()
        super().closeEvent(event)
