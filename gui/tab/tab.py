"""One puzzle's tab, as a view of its model. It is the same for every puzzle."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QSplitter, QWidget

from ...core.text import Text
from ..services.language import set_translated
from ..services.status import Status, Tone
from ..views.editor import Editor
from ..views.stage import Mode
from ..widgets.confetti import Confetti
from ..widgets.controls import STRETCH, ActionButton, Button, Caption, column, row
from ..widgets.messages import Messages
from ..widgets.pages import Pages
from ..widgets.status import JobProgress, StatusLabel
from ..widgets.table import Table
from ..widgets.transport import Transport
from .cases_panel import CasesPanel
from .commands import TabCommands
from .model import TabModel
from .moves_panel import MovesPanel
from .search_panel import SearchPanel

MOVES, SEARCH, CASES = range(3)


class Tab(QWidget):
    def __init__(self, model: TabModel, commands: TabCommands, messages: Messages) -> None:
        super().__init__()
        self.model, self._messages = model, messages
        self.editor: Editor = model.kind.editor()
        self.editor.setParent(self)
        self._build(commands)
        stage, hand_play = self.editor.stage, model.hand_play
        self.editor.edited.connect(model.edit)
        self.editor.interrupted.connect(model.clear_result)
        stage.played.connect(hand_play.play)
        stage.error_message.connect(hand_play.show_remark)
        hand_play.won.connect(self._show_confetti)
        for player in (model.solution_player, hand_play.player):
            player.ticked.connect(self._show_frame)
        model.draft_changed.connect(self._show_draft)
        model.input_needed.connect(self._focus_problem)
        model.view_changed.connect(self._show_view)
        model.result_changed.connect(self._show_result)
        model.changed.connect(self._refresh)
        self._show_draft()
        self._show_view()
        self._refresh()

    def _build(self, commands: TabCommands) -> None:
        editor, model = self.editor, self.model
        self.solve_button = ActionButton(commands.solve)
        self.more = Button(Text("More rules ▸"), self._on_more_rules, checkable=True)
        self.more.setFlat(True)
        self.banner, self.note = StatusLabel(), Caption()
        self.progress = JobProgress(model.worker)
        self.moves = MovesPanel(model)
        self.transport = Transport(
            commands.playback, (model.solution_player, model.hand_play.player)
        )
        self.try_button = ActionButton(commands.try_it)
        self.confetti = Confetti(editor.stage)
        self.try_bar = QWidget()
        coaching = commands.hint, commands.labels, commands.finish
        buttons = [
            ActionButton(action)
            for action in (*coaching, commands.undo, commands.redo, commands.restart)
        ]
        row(*buttons[:3], STRETCH, *buttons[3:], on=self.try_bar)

        inputs = row(editor.inputs, self.solve_button, STRETCH, self.more)
        for part in (self.solve_button, self.more):
            inputs.setAlignment(part, Qt.AlignmentFlag.AlignTop)
        verdict = row(self.banner, self.progress)
        verdict.setStretch(0, 1)
        verdict.addStrut(self.solve_button.sizeHint().height())
        self._main = QWidget()
        parts = inputs, editor.more_rules, verdict, self.note, editor.area, self.try_bar
        column(*parts, on=self._main).setStretchFactor(editor.area, 1)
        editor.more_rules.hide()
        self.side = Pages(
            [
                (Text("Moves"), lambda: self.moves),
                (Text("Search"), self._build_search),
                (Text("Cases"), self._build_cases),
            ]
        )
        self.side.page(MOVES)
        self.side.setMinimumWidth(15 * self.fontMetrics().height())
        self.side.currentChanged.connect(self._narrow)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=10)
        splitter.addWidget(self._main)
        splitter.addWidget(self.side)
        splitter.setSizes([6800, 3200])
        layout = column(splitter, row(self.transport, self.try_button), on=self)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 10, 10, 8)
        for one, following in pairwise([editor.stage, *buttons]):
            self.setTabOrder(one, following)

    def _build_search(self) -> SearchPanel:
        panel = SearchPanel(self.model.kind, self.model.solution_player)
        panel.widened.connect(self._main.setHidden)
        panel.show_result(self.model.result)
        return panel

    def _build_cases(self) -> CasesPanel:
        panel = CasesPanel()
        panel.chosen.connect(self.model.play)
        self.model.draft_changed.connect(panel.table.clearSelection)
        panel.status_message.connect(self._messages.show_status)
        panel.error_message.connect(self._messages.show_error)
        return panel

    @property
    def search(self) -> SearchPanel:
        panel: SearchPanel = self.side.page(SEARCH)
        return panel

    @property
    def cases(self) -> CasesPanel:
        panel: CasesPanel = self.side.page(CASES)
        return panel

    def focus(self) -> None:
        if self.model.is_trying:
            self.editor.stage.setFocus()
        elif self.model.player.last:
            self.transport.play.setFocus()
        else:
            self.editor.focus()

    def show_panel(self, index: int) -> None:
        self.side.setCurrentIndex(index)
        panel = self.side.page(index)
        for control in (*panel.findChildren(Table), *panel.findChildren(Button)):
            if control.isVisible() and control.isEnabled():
                control.setFocus()
                return

    def _show_draft(self) -> None:
        model = self.model
        self.editor.show_draft(model.draft, model.puzzle, model.problem)
        if self.editor.has_more_rules():
            self._show_more_rules(True)

    def _focus_problem(self) -> None:
        assert self.model.problem is not None
        self.editor.focus(self.model.problem.field)

    def _on_more_rules(self) -> None:
        self._show_more_rules(self.more.isChecked())

    def _show_more_rules(self, is_open: bool) -> None:
        self.more.setChecked(is_open)
        self.editor.more_rules.setVisible(is_open)
        set_translated(self.more, text=Text("More rules ▾") if is_open else Text("More rules ▸"))

    def _narrow(self) -> None:
        if self._main.isHidden():
            self.search.set_wide(False)

    def _show_view(self) -> None:
        is_typing = isinstance(self.window().focusWidget(), QLineEdit | QAbstractSpinBox)
        self.try_bar.setVisible(self.model.is_trying)
        self.transport.follow(self.model.player)
        self._narrow()
        self._show_mode()
        self._show_frame()
        if self.isVisible() and (self.model.is_trying or not is_typing):
            self.focus()

    def _show_result(self) -> None:
        if SEARCH in self.side.built:
            self.search.show_result(self.model.result)
        self._show_mode()
        focus = self.window().focusWidget()
        wants_focus = self.model.player.last or self.transport.isAncestorOf(focus)
        if wants_focus and self.isVisible() and not isinstance(focus, Table):
            self.focus()

    def _show_mode(self) -> None:
        watching = Mode.WATCHING if self.model.player.states else Mode.EDITING
        self.editor.set_mode(Mode.TRYING if self.model.is_trying else watching)

    def _show_frame(self) -> None:
        self.editor.stage.show_frame(self.model.player.frame)

    def _show_confetti(self) -> None:
        if not self.model.player.reduced_motion:
            self.confetti.start()

    def _refresh(self) -> None:
        model, hand_play = self.model, self.model.hand_play
        if model.is_trying:
            self.editor.stage.offer(hand_play.options, hand_play.hint)
            status, note = hand_play.status, hand_play.remark or model.kind.how_to_play
            self.note.set_text(note)
        else:
            if model.problem and not model.kind.explains_in_place:
                status = Status(Tone.PROBLEM, model.problem.text)
            else:
                status = model.status or Status(Tone.PLAIN, model.kind.prompt)
            self.note.set_text(model.caption)
        self.banner.show_message(*status)
