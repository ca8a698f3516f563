"""The menus, and with them every shortcut."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from ...core import document
from ...core.text import Text, verbatim
from ..kinds import KINDS, PUZZLE_TYPES
from ..services import language, settings
from ..services.language import set_translated, tr
from ..tab.tab import Tab
from . import help, sharing

if TYPE_CHECKING:
    from .main_window import Window

Standard = QKeySequence.StandardKey
Condition = Callable[[Tab], object]


def _playable(tab: Tab) -> bool:
    return tab.player.last > 0


def _may_reveal(tab: Tab) -> bool:
    """Enter also makes moves, and a stray one must not give the answer away."""
    return not tab.is_trying


def _coached(tab: Tab) -> bool:
    return tab.is_trying


class Menus(QObject):
    def __init__(self, window: "Window", top_menus: list[QMenu]) -> None:
        super().__init__(window)
        self._window = window
        self.actions: list[QAction] = []
        self._conditions: list[tuple[QAction, Condition]] = []
        fillers = self._file, self._edit, self._puzzle, self._view, self._help
        for fill, menu in zip(fillers, top_menus, strict=True):
            fill(menu)
        self.refresh()

    def refresh(self) -> None:
        for action, condition in self._conditions:
            action.setEnabled(bool(condition(self._window.tab)))

    def _menu(self, parent: QMenu, title: Text) -> QMenu:
        menu = set_translated(QMenu(parent), title=title)
        parent.addMenu(menu)
        return menu

    def _add(
        self,
        menu: QMenu,
        text: Text,
        act: Callable[[], object],
        *keys: str | Standard,
        when: Condition | None = None,
    ) -> QAction:
        action = set_translated(QAction(menu), text=text)
        menu.addAction(action)
        action.triggered.connect(lambda: act())
        if keys:
            sequences = [
                sequence
                for key in keys
                for sequence in (
                    [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
                )
            ]
            # A sequence listed twice would be ambiguous, and then does nothing.
            action.setShortcuts(
                list({sequence.toString(): sequence for sequence in sequences}.values())
            )
            self.actions.append(action)
        if when:
            self._conditions.append((action, when))
        return action

    def _file(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        add(menu, Text("&Open…"), window.intake.ask_to_open, Standard.Open)
        self.recent = self._menu(menu, Text("Open &Recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        add(menu, Text("&Save"), window.intake.save, Standard.Save)
        add(menu, Text("Save &As…"), window.intake.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        export = self._menu(menu, Text("&Export"))
        add(export, Text("&Animation (GIF)…"), partial(sharing.export_animation, window))
        add(export, Text("&Sheet of Steps (PNG, SVG)…"), partial(sharing.export_sheet, window))
        add(export, Text("Search &Picture (PNG, SVG)…"), partial(sharing.export_search, window))
        menu.addSeparator()
        add(menu, Text("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in settings.recent_files():
            label = verbatim(path.replace("&", "&&").replace("\t", " "))
            self._add(self.recent, label, partial(self._window.intake.open, path))
        if self.recent.isEmpty():
            self.recent.addAction(tr("No recent files")).setEnabled(False)

    def _edit(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        add(
            menu,
            Text("&Undo"),
            lambda: window.tab.undo(),
            Standard.Undo,
            when=lambda tab: _coached(tab) or tab.history.canUndo(),
        )
        add(
            menu,
            Text("&Redo"),
            lambda: window.tab.redo(),
            "Ctrl+Shift+Z",
            Standard.Redo,
            when=lambda tab: _coached(tab) or tab.history.canRedo(),
        )
        menu.addSeparator()
        add(menu, Text("&Paste Cases"), window.intake.paste, Standard.Paste)
        add(
            menu,
            Text("&Copy Solution"),
            partial(sharing.copy_solution, window),
            "Ctrl+Shift+C",
            when=lambda tab: tab.result,
        )

    def _puzzle(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        add(menu, Text("&Solve"), lambda: window.tab.solve(), "Return", "Enter", when=_may_reveal)
        add(menu, Text("Cancel the Search"), window.cancel, "Esc")
        playback = self._menu(menu, Text("&Playback"))
        add(
            playback,
            Text("Play or Pause"),
            lambda: window.tab.player.toggle(),
            "Space",
            when=_playable,
        )
        add(playback, Text("Step back"), lambda: window.tab.player.step(-1), "Left", when=_playable)
        add(
            playback,
            Text("Step forward"),
            lambda: window.tab.player.step(1),
            "Right",
            when=_playable,
        )
        add(
            playback,
            Text("Go to start"),
            lambda: window.tab.transport.first.click(),
            "Home",
            when=_playable,
        )
        add(
            playback,
            Text("Go to end"),
            lambda: window.tab.transport.last.click(),
            "End",
            when=_playable,
        )
        menu.addSeparator()
        add(menu, Text("&Try It Yourself, or Stop"), lambda: window.tab.toggle_trying(), "Ctrl+T")
        add(menu, Text("&Hint"), lambda: window.tab.trial.hint.click(), "Ctrl+I", when=_coached)
        add(
            menu,
            Text("La&bel Moves"),
            lambda: window.tab.trial.labels.click(),
            "Ctrl+L",
            when=_coached,
        )
        add(
            menu,
            Text("&Finish for Me"),
            lambda: window.tab.trial.finish.click(),
            "Ctrl+F",
            when=_coached,
        )
        add(
            menu,
            Text("&Restart"),
            lambda: window.tab.trial.restart.click(),
            "Ctrl+R",
            when=_coached,
        )
        menu.addSeparator()
        self.library = self._menu(menu, Text("&Library"))
        self.library.aboutToShow.connect(self._list_library)
        add(menu, Text("&New Puzzle…"), window.new_puzzle, Standard.New)
        add(menu, Text("&Check My Program…"), window.check_program, "Ctrl+K")

    def _list_library(self) -> None:
        if not self.library.isEmpty():
            return
        entries = document.library(PUZZLE_TYPES)
        for kind in KINDS:
            set_translated(self.library.addSection(""), text=KINDS[kind].title)
            for entry in (entry for entry in entries if entry.puzzle.kind == kind):
                action = self._add(
                    self.library, Text(entry.title), partial(self._window.show_puzzle, entry)
                )
                set_translated(action, statusTip=Text(entry.description))

    def _view(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        for number, (name, kind) in enumerate(KINDS.items(), 1):
            add(menu, kind.title, partial(window.switch_to, name), f"Ctrl+{number}")
        menu.addSeparator()
        for index, title in enumerate(
            (Text("&Moves Panel"), Text("&Search Panel"), Text("&Cases Panel"))
        ):
            add(menu, title, partial(self._show_panel, index), f"Ctrl+{len(KINDS) + index + 1}")
        menu.addSeparator()
        themes = {"light": Text("Light"), "dark": Text("Dark")}
        self._choices(self._menu(menu, Text("&Theme")), "theme", themes)
        languages = {code: verbatim(name) for code, name in language.NAMES.items()}
        self._choices(self._menu(menu, Text("&Language")), "language", languages)
        motion = add(
            menu,
            Text("&Reduce Motion"),
            lambda: window.set_preference("motion", "reduced" if motion.isChecked() else ""),
        )
        motion.setCheckable(True)
        motion.setChecked(settings.read("motion") == "reduced")

    def _show_panel(self, index: int) -> None:
        self._window.tab.show_panel(index)

    def _choices(self, menu: QMenu, key: str, options: dict[str, Text]) -> None:
        group, chosen = QActionGroup(menu), settings.read(key)
        for value, text in {"": Text("Follow the System"), **options}.items():
            action = group.addAction(
                self._add(menu, text, partial(self._window.set_preference, key, value))
            )
            action.setCheckable(True)
            action.setChecked(value in ("", chosen))

    def _help(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        add(menu, Text("&Rules"), partial(help.show_rules, window), "F1")
        add(menu, Text("&Keys"), partial(help.show_keys, window, self.actions))
        add(menu, Text("&About"), partial(help.show_about, window)).setMenuRole(
            QAction.MenuRole.AboutRole
        )
