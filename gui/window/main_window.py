"""The main window. It puts the parts together, and hands each what it needs."""

from collections.abc import Hashable, Sequence
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow

from ...core import problem
from ...core.document import Document
from ...core.puzzle import AnyPuzzle
from ...core.text import Text, excerpt
from ..kinds import KINDS
from ..model.tab import View
from ..services import language, settings
from ..services.actions import make_action, set_keys
from ..services.worker import Worker
from ..tab.problem_tab import ProblemTab
from ..tab.tab import Tab
from ..views.kind import Kind
from ..widgets import dialogs
from ..widgets.focus import keeps_key
from ..widgets.messages import Messages
from ..widgets.number_row import numbered_action
from ..widgets.screen_fit import ScreenFit, room_for
from . import help
from .check_dialog import CheckDialog
from .exporting import Exporter
from .library_dialog import LibraryDialog
from .menus import SEPARATOR, make_menu, recent_menu
from .new_dialog import NewDialog
from .opening import Opener
from .preferences import Preferences
from .problem_loader import ProblemLoader
from .saving import Saver
from .tabs import Tabs
from .worksheet_dialog import WorksheetDialog


class Window(QMainWindow):
    def __init__(self, kinds: Sequence[Kind] = KINDS) -> None:
        super().__init__()
        settings.keep_open(self)
        self.messages = Messages(self)  # first, to hear of any damaged setting
        self.preferences = Preferences(self)
        self.tabs = Tabs(kinds, self.messages)
        self.opener = Opener(self.tabs, self.messages)
        self.problem_loader = ProblemLoader(self.tabs, self.messages)
        self.exporter = Exporter(self.tabs, self.messages)
        self.setCentralWidget(ScreenFit(self.tabs, self.menuBar()))
        self._build_menus()
        self.setAcceptDrops(True)
        self.resize(QSize(1200, 740).boundedTo(room_for(self)))
        settings.restore_geometry(self)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        self.preferences.changed.connect(self._apply_preferences)
        self.opener.source_opened.connect(self._check_source)
        self.tabs.changed.connect(self._show_title)
        self.tabs.commands.solve.triggered.connect(self.messages.clear_error)
        self._show_title()
        # Last, because a style sheet is applied afresh each time a widget gets a new parent.
        self.preferences.apply_theme()
        self.tab.focus()

    @property
    def tab(self) -> Tab | ProblemTab:
        return self.tabs.current

    def _build_menus(self) -> None:
        tabs, commands, saver = self.tabs, self.tabs.commands, Saver(self.tabs, self.messages)
        menu, action = partial(make_menu, self), partial(make_action, self)
        quit_action = action(Text("&Quit"), self.close, "Ctrl+Q")
        quit_action.setMenuRole(QAction.MenuRole.QuitRole)
        about = action(Text("&About"), partial(help.show_about, self))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        full_screen = QKeySequence.StandardKey.FullScreen  # macOS keeps F11 for itself
        self.present = action(Text("&Present"), self._toggle_presenting, full_screen, "F11")
        self.present.setCheckable(True)
        self._cases = action(Text("&Cases"), self._show_cases)
        puzzles = [action(kind.title, partial(tabs.switch_to, kind.name)) for kind in tabs.kinds]
        numbered = *puzzles, commands.views[View.SOLUTION], commands.views[View.SEARCH], self._cases
        for number, place in enumerate(numbered, 1):
            set_keys(place, f"Ctrl+{number}")
        for top in (
            menu(
                Text("&File"),
                self.opener.open_action,
                recent_menu(self, self.opener.open),
                self.problem_loader.action,
                saver.save_action,
                saver.save_as_action,
                SEPARATOR,
                menu(Text("&Export"), *self.exporter.export_actions),
                action(
                    Text("&Worksheet…"),
                    lambda: self.worksheet_dialog.show_for(self.tabs.kind_name),
                    "Ctrl+P",
                ),
                SEPARATOR,
                quit_action,
            ),
            menu(
                Text("&Edit"),
                commands.undo,
                commands.redo,
                SEPARATOR,
                self.opener.paste_action,
                self.exporter.copy_action,
                self.exporter.copy_picture_action,
            ),
            menu(
                Text("&Puzzle"),
                commands.solve,
                commands.edit,
                commands.another,
                commands.why,
                action(Text("Cancel the Search"), self._cancel, "Esc"),
                menu(Text("&Playback"), *commands.playback),
                SEPARATOR,
                commands.toggle_trying,
                commands.hint,
                commands.labels,
                commands.finish,
                commands.back_to_best,
                commands.restart,
                commands.next_puzzle,
                SEPARATOR,
                action(
                    Text("&Library…"),
                    lambda: self.library_dialog.show_for(self.tabs.kind_name),
                    "Ctrl+B",
                ),
                action(
                    Text("&New Puzzle…"),
                    lambda: self.new_dialog.show_for(self.tabs.kind_name),
                    QKeySequence.StandardKey.New,
                ),
                action(
                    Text("&Check My Program…"),
                    lambda: self.check_dialog.show_for(self.tabs.kind_name),
                    "Ctrl+K",
                ),
            ),
            menu(
                Text("&View"),
                *puzzles,
                SEPARATOR,
                *commands.views.values(),
                self._cases,
                SEPARATOR,
                self.present,
                *self.preferences.text_sizes,
                SEPARATOR,
                menu(Text("T&heme"), *self.preferences.themes),
                menu(Text("&Language"), *self.preferences.languages),
                self.preferences.reduce_motion,
            ),
            menu(
                Text("&Help"),
                action(Text("&Rules"), partial(help.show_rules, self, tabs.kinds), "F1"),
                action(Text("&Keys"), partial(help.show_keys, self, self.menuBar())),
                about,
            ),
        ):
            self.menuBar().addMenu(top)
            self.addAction(top.menuAction())  # so that its keys work while the bar is hidden

    @cached_property
    def check_dialog(self) -> CheckDialog:
        dialog = CheckDialog(self)
        dialog.chosen.connect(self._on_failing_case)
        dialog.moves_chosen.connect(self._on_failing_moves)
        return dialog

    @cached_property
    def library_dialog(self) -> LibraryDialog:
        return LibraryDialog(self, self.tabs)

    @cached_property
    def worksheet_dialog(self) -> WorksheetDialog:
        return WorksheetDialog(self, self.tabs, self.exporter)

    @cached_property
    def new_dialog(self) -> NewDialog:
        dialog = NewDialog(self, self.tabs.kinds)
        dialog.made.connect(self._on_new_puzzle)
        return dialog

    def workers(self) -> list[Worker]:
        """The present tab's come first."""
        return [
            *self.tab.model.findChildren(Worker),
            *self.tab.findChildren(Worker),
            *self.findChildren(Worker),
        ]

    def shut_down(self) -> None:
        """Stores the user's work and ends every thread, without a question."""
        workers = self.workers()
        for worker in workers:
            worker.cancel()
        settings.write("geometry", self.saveGeometry())
        self.tabs.save_state()
        for worker in workers:
            worker.stop()

    def _cancel(self) -> None:
        """Presenting first, then the search, then the nearest other work."""
        if self.present.isChecked():
            self._set_presenting(False)
        elif worker := next((worker for worker in self.workers() if worker.busy), None):
            worker.abort()
        else:
            self.messages.clear_error()

    def _show_cases(self) -> None:
        if isinstance(self.tab, Tab) and self.tab.side.has_cases:
            self.tab.show_cases()
            self.tab.side.cases.table.setFocus()
        else:
            self.messages.show_status(Text("Paste, open or drop judge input to list its cases."))

    def _toggle_presenting(self) -> None:
        self._set_presenting(self.present.isChecked())

    def _set_presenting(self, on: bool) -> None:
        self.present.setChecked(on)
        self.menuBar().setHidden(on)
        self.tabs.set_presenting(on)
        full, state = Qt.WindowState.WindowFullScreen, self.windowState()
        self.setWindowState(state | full if on else state & ~full)

    def _check_source(self, path: str) -> None:
        self.check_dialog.show_for(self.tabs.kind_name)
        self.check_dialog.check_file(path, is_problem_a_guess=True)

    def _on_failing_case(self, puzzle: AnyPuzzle, caption: Text) -> None:
        model = self.tabs.switch_to(puzzle.kind).model
        model.set_view(View.SOLUTION)
        model.play(puzzle, caption)

    def _on_failing_moves(
        self, puzzle: AnyPuzzle, caption: Text, path: problem.Path[Hashable]
    ) -> None:
        self.tabs.switch_to(puzzle.kind).model.play_path(puzzle, path, caption)

    def _on_new_puzzle(self, puzzle: AnyPuzzle, caption: Text) -> None:
        model = self.tabs.switch_to(puzzle.kind).model
        model.load(Document(puzzle), caption=caption, keep_view=True)
        self.messages.show_status(caption)

    def _apply_preferences(self) -> None:
        # A visible bar refills its overflow menu in the middle of a title's change, and Qt then
        # reads freed memory.
        was_hidden = self.menuBar().isHidden()
        self.menuBar().hide()
        language.retranslate(self)
        self.menuBar().setHidden(was_hidden)
        self.messages.status_bar.clearMessage()
        self.tabs.apply_motion_setting()

    def _show_title(self) -> None:
        filing = self.tab.model.filing if isinstance(self.tab, Tab) else None
        path = filing.path if filing else None
        # Qt takes [*] for the place of its mark of unsaved changes, and [*][*] for the text.
        name = excerpt(Path(path).name, 255).replace("[*]", "[*][*]") + "[*] — " if path else ""
        self.setWindowTitle(f"{name}Pour & Jump")
        self.setWindowModified(filing is not None and filing.is_modified)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowUnblocked and self.isVisible():
            self.activateWindow()  # after a dialog, which a bare X server does not do itself
        # Qt sends this event before it looks for a shortcut. Accepting it stops that search.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if action := numbered_action(self, event):
                action.trigger()
            if action or keeps_key(self.focusWidget(), event):
                event.accept()
                return True
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.open_data(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_quit():
            self.shut_down()
        else:
            event.ignore()

    def _may_quit(self) -> bool:
        """Asks first if quitting would lose something."""
        quit_anyway = Text("Quit Anyway")
        if self.exporter.worker.busy:
            question = Text("An export is still being written. Quitting now loses it.")
            if dialogs.ask(self, question, Text("Keep Exporting"), quit_anyway) != quit_anyway:
                return False
        self.tabs.save_state()
        if self.tabs.has_unsaved_work and not settings.is_all_written():
            question = Text(
                "Your unsaved puzzle cannot be stored in {path}. Quitting now loses it.",
                path=settings.path(),
            )
            return dialogs.ask(self, question, Text("Cancel"), quit_anyway) == quit_anyway
        return True
