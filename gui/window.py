"""The main window."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QMainWindow,
    QPushButton,
    QTabBar,
    QWidget,
)

from ..core.document import Document
from ..core.puzzle import Puzzle
from ..core.text import Text
from . import language, settings, theme
from .intake import Intake
from .kinds import KINDS
from .language import tr
from .menus import Menus
from .search_panel import LayerSlider
from .stage import Stage
from .status import Activity, Notice
from .tab import Tab
from .table import Table
from .widgets import ENTER, FocusRing, Pages, column
from .worker import Worker

if TYPE_CHECKING:
    from .check_dialog import CheckDialog
    from .new_dialog import NewDialog

_MESSAGE_MS = 15_000
Key = Qt.Key


class Window(QMainWindow):
    def __init__(self) -> None:
        theme.use_theme(settings.choice("theme"))
        language.use_language(settings.choice("language"))
        super().__init__()
        self.tabs: dict[str, Tab] = {}
        """Each is built when first shown, which brings the first paint forward."""
        self.reading, self.exporting = Worker(self), Worker(self)
        self.intake = Intake(self)
        self.notice = Notice()
        self.pages = Pages({QWidget(): kind.title for kind in KINDS.values()})
        self.pages.setDocumentMode(True)
        self.setCentralWidget(QWidget())
        column(self.notice, self.pages, on=self.centralWidget()).setStretch(1, 1)
        self.menus = Menus(self)
        for worker in (self.reading, self.exporting):
            self.statusBar().addPermanentWidget(Activity(worker))
            worker.failed.connect(self.refuse)
            worker.cancelled.connect(self._on_cancel)
        self.setAcceptDrops(True)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(FocusRing(self).follow)
        self.resize(1040, 680)
        self.restoreGeometry(settings.geometry())
        self.pages.currentChanged.connect(self._on_switch)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self._on_switch()

    @property
    def tab(self) -> Tab:
        return self.tabs[list(KINDS)[self.pages.currentIndex()]]

    def switch_to(self, kind: str) -> Tab:
        self.pages.setCurrentIndex(list(KINDS).index(kind))
        return self.tab

    def show_panel(self, index: int) -> None:
        self.tab.side.setCurrentIndex(index)
        self.tab.side.currentWidget().focusNextChild()

    def show_puzzle(
        self, document: Document, caption: Text | None = None, path: str | None = None
    ) -> Tab:
        self.notice.hide()
        tab = self.switch_to(document.puzzle.kind)
        tab.load(document, caption, path)
        return tab

    def tell(self, text: Text) -> None:
        self.statusBar().showMessage(tr(text), _MESSAGE_MS)

    def refuse(self, problem: Text) -> None:
        self.statusBar().clearMessage()
        self.notice.say(problem)

    def cancel(self) -> None:
        """The search if there is one, or else whatever other work is in view."""
        tab = self.tab
        workers = tab.worker, tab.search.worker, tab.cases.worker, self.reading, self.exporting
        for worker in filter(lambda worker: worker.busy, workers):
            worker.give_up()
            return
        self.notice.hide()

    def prefer(self, key: str, value: str) -> None:
        settings.remember(key, value)
        if key == "theme":
            theme.use_theme(value)
        elif key == "language":
            language.use_language(value)
            language.reword(self)
            self.statusBar().clearMessage()
        else:
            for tab in self.tabs.values():
                tab.player.reduced_motion = value == "reduced"

    def check_program(self) -> None:
        self.check_dialog.present(self.tab.kind)

    def new_puzzle(self) -> None:
        self.new_dialog.present(self.tab.kind)

    @cached_property
    def check_dialog(self) -> "CheckDialog":
        from .check_dialog import CheckDialog

        dialog = CheckDialog(self)
        dialog.chosen.connect(self._on_failing_case)
        return dialog

    @cached_property
    def new_dialog(self) -> "NewDialog":
        from .new_dialog import NewDialog

        dialog = NewDialog(self)
        dialog.made.connect(self._on_new_puzzle)
        return dialog

    def _on_failing_case(self, puzzle: Puzzle[Any], caption: Text) -> None:
        self.show_puzzle(Document(puzzle), caption).solve()

    def _on_new_puzzle(self, puzzle: Puzzle[Any], caption: Text) -> None:
        self.show_puzzle(Document(puzzle), caption)

    def _on_switch(self) -> None:
        name, kind = list(KINDS.items())[self.pages.currentIndex()]
        if name not in self.tabs:
            self.tabs[name] = tab = Tab(kind.editor(), settings.puzzle(kind.editor.example))
            tab.player.reduced_motion = settings.choice("motion") == "reduced"
            column(tab, on=self.pages.currentWidget())
            tab.changed.connect(self._refresh)
            tab.cases.chosen.connect(self.intake.play_case)
            tab.cases.told.connect(self.tell)
            tab.cases.refused.connect(self.refuse)
            tab.show()
        if not self.pages.tabBar().hasFocus() or self.tab.player.last:
            self.tab.focus()
        self._refresh()

    def _refresh(self) -> None:
        self.menus.refresh()
        # Qt would take [*] in a file's name for its mark of unsaved changes.
        name = Path(self.tab.path).name.replace("[*]", "[*][*]") + " — " if self.tab.path else ""
        self.setWindowTitle(f"{name}Pour & Jump")

    def _apply_theme(self) -> None:
        theme.use_theme(settings.choice("theme"))

    def _on_cancel(self) -> None:
        self.tell(Text("Cancelled."))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
            if is_plain and _wants(self.focusWidget(), event.key()):
                event.accept()
                return True
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.intake.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        workers = self.findChildren(Worker)
        for worker in workers:
            worker.cancel()
        settings.remember("geometry", self.saveGeometry())
        for tab in self.tabs.values():
            tab.player.seek(0)
            settings.remember_puzzle(tab.document)
        for worker in workers:
            worker.stop()
        super().closeEvent(event)


def _wants(focus: QWidget | None, key: int) -> bool:
    """Whether the focused control has its own use for a key that is also a shortcut."""
    if isinstance(focus, Stage | Table | LayerSlider):
        return focus.wants(key)
    if isinstance(focus, QTabBar):
        return key in (Key.Key_Left, Key.Key_Right)
    if key in ENTER:
        return isinstance(focus, QPushButton)
    return key == Key.Key_Space and isinstance(focus, QAbstractButton | QComboBox)
