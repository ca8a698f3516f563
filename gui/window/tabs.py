"""The window's tabs, each built when it is first shown."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from ...core.document import Document
from ...core.text import Text
from ..kinds import puzzle_types
from ..services import settings
from ..services.player import Player
from ..tab.commands import TabCommands
from ..tab.storage import Autosave, restore_model
from ..tab.tab import Tab
from ..views.kind import Kind
from ..widgets.messages import Messages
from ..widgets.pages import Pages


class Tabs(Pages):
    changed = Signal()
    """Another tab is shown, or a tab's model has changed."""

    def __init__(self, kinds: Sequence[Kind], messages: Messages) -> None:
        super().__init__([(kind.title, partial(self._build_tab, kind)) for kind in kinds])
        self.kinds, self.types, self._messages = kinds, puzzle_types(kinds), messages
        self.commands = TabCommands(self)
        self._autosaves: list[Autosave] = []
        self.setDocumentMode(True)
        for index, kind in enumerate(kinds):
            if kind.name == settings.read("tab"):
                self.setCurrentIndex(index)
        self.commands.follow(self.current.model)
        self.currentChanged.connect(self._on_switch)

    @property
    def current(self) -> Tab:
        tab: Tab = self.page(self.currentIndex())
        return tab

    def switch_to(self, name: str) -> Tab:
        self.setCurrentIndex([kind.name for kind in self.kinds].index(name))
        return self.current

    def show_document(self, document: Document, path: str | None = None) -> Tab:
        self._messages.clear_error()
        tab = self.switch_to(document.puzzle.kind)
        if tab.model.is_modified:
            self._messages.show_status(Text("Undo brings back the unsaved puzzle that was here."))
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

    def _on_switch(self) -> None:
        settings.write("tab", self.current.model.kind.name)
        self.commands.follow(self.current.model)
        if not self.tabBar().hasFocus():
            self.current.focus()
        self.changed.emit()


def _apply_motion_setting(tab: Tab) -> None:
    for player in tab.model.findChildren(Player):
        player.reduced_motion = settings.read("motion") == "reduced"
