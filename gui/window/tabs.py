"""The window's tabs, each built when it is first shown."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QStackedLayout, QTabBar, QWidget

from ...core.document import Document
from ...core.text import Text
from ..kinds import puzzle_types
from ..services import settings
from ..services.language import tr
from ..tab.commands import TabCommands
from ..tab.storage import Autosave, restore_model
from ..tab.tab import Tab
from ..views.kind import Kind
from ..widgets.layouts import column, frame, row
from ..widgets.messages import Messages


class Tabs(QWidget):
    changed = Signal()
    """Another tab is shown, or a tab's model has changed."""

    def __init__(self, kinds: Sequence[Kind], messages: Messages) -> None:
        super().__init__()
        self.kinds, self.types, self._messages = kinds, puzzle_types(kinds), messages
        self.commands = TabCommands(self)
        self.built: dict[int, Tab] = {}
        self._autosaves: list[Autosave] = []
        self._is_presenting = False
        self.bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        for kind in kinds:
            index = self.bar.addTab(tr(kind.title))
            if kind.name == settings.read("tab"):
                self.bar.setCurrentIndex(index)
        self._header = frame("header", row(self.bar, messages.status_bar, spacing=24), 6, 0, 12, 0)
        self._pages = QStackedLayout()
        column(self._header, messages.error_bar, self._pages, on=self, spacing=0).setStretch(2, 1)
        self._show_current()
        self.bar.currentChanged.connect(self._on_switch)

    @property
    def current(self) -> Tab:
        return self.built[self.bar.currentIndex()]

    def switch_to(self, name: str) -> Tab:
        self.bar.setCurrentIndex([kind.name for kind in self.kinds].index(name))
        return self.current

    def set_presenting(self, on: bool) -> None:
        self._is_presenting = on
        self._header.setHidden(on)
        self.current.set_presenting(on)
        self.current.focus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index, kind in enumerate(self.kinds):
                self.bar.setTabText(index, tr(kind.title))

    def show_document(self, document: Document, path: str | None = None) -> Tab:
        self._messages.clear_error()
        tab = self.switch_to(document.puzzle.kind)
        if tab.model.is_modified:
            self._messages.show_status(Text("Undo brings back the unsaved puzzle that was here."))
        tab.side.show_cases(False)
        tab.model.load(document, path)
        return tab

    def apply_motion_setting(self) -> None:
        for tab in self.built.values():
            _apply_motion_setting(tab)

    def save_state(self) -> None:
        for autosave in self._autosaves:
            autosave.save_state()

    def _build_tab(self, kind: Kind) -> Tab:
        model = restore_model(kind, self.types, self)
        model.changed.connect(self.changed)
        self._autosaves.append(Autosave(model))
        tab = Tab(model, self.commands, self._messages)
        _apply_motion_setting(tab)
        return tab

    def _show_current(self) -> None:
        index = self.bar.currentIndex()
        if index not in self.built:
            self.built[index] = self._build_tab(self.kinds[index])
            self._pages.addWidget(self.current)
        self.current.set_presenting(self._is_presenting)
        self._pages.setCurrentWidget(self.current)
        self.commands.follow(self.current.model)

    def _on_switch(self) -> None:
        for tab in self.built.values():
            tab.model.player.pause()
        self._show_current()
        settings.write("tab", self.current.model.kind.name)
        if not self.bar.hasFocus():
            self.current.focus()
        self.changed.emit()


def _apply_motion_setting(tab: Tab) -> None:
    for player in tab.model.players:
        player.reduced_motion = settings.read("motion") == "reduced"
