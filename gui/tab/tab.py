"""One puzzle's tab, as a view of its model. It is the same for every puzzle."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget

from ...core.text import IncompleteInput, Text
from ..model.search import Page
from ..model.tab import TabModel, View, move_in_words
from ..search.view import SearchView
from ..services.language import set_translated
from ..services.status import Status, Tone
from ..views.editor import Editor
from ..views.stage import Mode
from ..widgets.confetti import Confetti
from ..widgets.controls import ActionButton, Button, segments
from ..widgets.headline import Headline
from ..widgets.layouts import STRETCH, column, frame, row, set_visible
from ..widgets.messages import Messages
from ..widgets.status import JobProgress
from ..widgets.transport import Transport
from .commands import TabCommands
from .side_panel import SidePanel


class Tab(QWidget):
    def __init__(self, model: TabModel, commands: TabCommands, messages: Messages) -> None:
        super().__init__()
        self.model, self._is_presenting = model, False
        self.progress = JobProgress(model.worker)
        self.headline = Headline(self.progress)
        self.editor: Editor = model.kind.editor(self.headline, commands.edit)
        self.editor.setParent(self)
        self._build(commands, messages)
        stage, hand_play = self.editor.stage, model.hand_play
        self.editor.edited.connect(model.edit)
        stage.played.connect(hand_play.play)
        stage.error_message.connect(hand_play.reject_move)
        stage.try_requested.connect(self._start_trying)
        hand_play.won.connect(self._show_confetti)
        for player in (model.solution_player, hand_play.player):
            player.ticked.connect(self._show_frame)
        model.draft_changed.connect(self._show_draft)
        model.failed.connect(messages.show_error)
        model.input_needed.connect(self._focus_problem)
        model.view_changed.connect(self._show_view)
        model.result_changed.connect(self._show_result)
        model.changed.connect(self._refresh)
        self._show_draft()
        self._show_view()

    def _build(self, commands: TabCommands, messages: Messages) -> None:
        editor, model = self.editor, self.model
        self.solve_button = ActionButton(commands.solve, "primary")
        self.more = Button(Text("More rules ▸"), self._toggle_more_rules, "flat")
        self._inputs, self._body = QWidget(), QWidget()
        line = row(
            editor.inputs, self.solve_button, self.more, STRETCH, segments(*commands.views.values())
        )
        column(line, editor.more_rules, on=self._inputs)
        editor.more_rules.hide()
        self.side = SidePanel(model, commands, messages)
        card = frame("card", column(editor.area), 10, 10, 10, 10)
        row(card, self.side, on=self._body, spacing=12).setStretch(0, 1)
        self.transport = Transport(commands.playback, model.players)
        self.confetti = Confetti(editor.stage)
        self.search = SearchView(model)
        self.transport.add_control(self.search.unit)
        stack = column(self._inputs, self._body, self.search, self.transport, on=self, spacing=12)
        stack.setStretchFactor(self._body, 1)
        stack.setStretchFactor(self.search, 1)
        stack.setContentsMargins(14, 12, 14, 10)

    def focus(self) -> None:
        model = self.model
        if model.is_trying:
            self.editor.stage.setFocus()
        elif model.view is View.SEARCH and model.search.is_asking:
            self.search.quiz.setFocus()
        elif model.view is View.SEARCH or (model.player.last and not model.is_editing):
            self.transport.setFocus()
        else:
            self.editor.focus()

    def show_cases(self) -> None:
        self.model.set_view(View.SOLUTION)
        self.side.show_cases(True)

    def set_presenting(self, on: bool) -> None:
        self._is_presenting = on
        self._inputs.setHidden(on)
        self.side.setHidden(on)
        self.editor.set_presenting(on)
        self._fit_text()
        self._refresh()

    def _fit_text(self) -> None:
        """The headline grows with the window, and more so for the back of a room."""
        em = self.font().pixelSize()
        room = min(self.height() / (46 * em), self.width() / (80 * em))
        self.headline.set_zoom(max(1, room * (1.6 if self._is_presenting else 1)))
        sheet = f"font-size: {round(em * max(1, room))}px" if self._is_presenting else ""
        if self.transport.styleSheet() != sheet:
            self.transport.setStyleSheet(sheet)
        width = round(max(18 * em, min(self.width() / 4, 27 * em)))
        self.side.setFixedWidth(width)

    def minimumSizeHint(self) -> QSize:
        """Parts that were sized for a wide window must not keep it from being made narrow."""
        least = super().minimumSizeHint()
        return QSize(min(least.width(), 62 * self.font().pixelSize()), least.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_text()

    def _start_trying(self) -> None:
        self.model.set_view(View.TRY)

    def _show_draft(self) -> None:
        model = self.model
        self.editor.show_draft(model.draft, model.puzzle, model.problem)
        self.headline.set_goal(model.puzzle.goal_text if model.puzzle else None)
        if self.editor.has_more_rules():
            self._show_more_rules(True)

    def _focus_problem(self) -> None:
        assert self.model.problem is not None
        self.editor.focus(self.model.problem.field)

    def _toggle_more_rules(self) -> None:
        self._show_more_rules(self.editor.more_rules.isHidden())

    def _show_more_rules(self, is_open: bool) -> None:
        self.editor.more_rules.setVisible(is_open)
        set_translated(self.more, text=Text("More rules ▾") if is_open else Text("More rules ▸"))

    def _show_view(self) -> None:
        model, focus = self.model, self.window().focusWidget()
        is_search = model.view is View.SEARCH
        set_visible(
            {
                self._body: not is_search,
                self.search: is_search,
                self.search.unit: is_search and model.search.page is Page.TREE,
            }
        )
        self.transport.follow(model.player)
        self._show_mode()
        self._show_frame()
        self._refresh()
        # Leaving hand play by typing must not take the keyboard from the field.
        is_typing = isinstance(focus, QLineEdit | QAbstractSpinBox)
        if not (is_typing and model.view is View.SOLUTION):
            self._move_focus_from(focus)

    def _show_result(self) -> None:
        focus = self.window().focusWidget()
        self._show_mode()
        if self.model.view is View.SOLUTION and (self.model.player.last or focus is self.transport):
            self._move_focus_from(focus)

    def _move_focus_from(self, focus: QWidget | None) -> None:
        """A list of cases keeps the keyboard, so that the arrows can go on through it."""
        if self.isVisible() and not (focus is self.side.cases.table and focus.isVisible()):
            self.focus()

    def _show_mode(self) -> None:
        model = self.model
        is_watching = model.solution_player.states and not model.is_editing
        mode = Mode.WATCHING if is_watching else Mode.EDITING
        self.editor.set_mode(Mode.TRYING if model.is_trying else mode)

    def _show_frame(self) -> None:
        if self.model.view is not View.SEARCH:
            self.editor.stage.show_frame(self.model.player.frame)

    def _show_confetti(self) -> None:
        if not self.model.player.reduced_motion:
            self.confetti.start()

    def _refresh(self) -> None:
        model, hand_play = self.model, self.model.hand_play
        if model.view is View.SEARCH:
            return
        if model.is_trying:
            self.editor.stage.offer(hand_play.options, hand_play.hint)
            line = hand_play.remark or self._move_in_words() or model.kind.how_to_play
            self.headline.show_status(hand_play.status, line, hand_play.is_rejecting)
        elif model.is_editing and model.result:
            remark = Text("The answer stays until you change the puzzle.")
            self.headline.show_status(self._status(), remark)
        else:
            start = Text("Start") if model.player.last else None
            self.headline.show_status(self._status(), self._move_in_words() or start)
        note = model.caption or (model.puzzle.note if model.puzzle else None)
        self.headline.caption.set_text(
            Text("Esc leaves the full screen.") if self._is_presenting else note
        )

    def _status(self) -> Status:
        model = self.model
        if model.status:
            return model.status
        if model.problem:
            is_unfinished = isinstance(model.problem, IncompleteInput)
            return Status(Tone.PLAIN if is_unfinished else Tone.PROBLEM, model.problem.text)
        prompt = Text("Press Enter to solve.") if self._is_presenting else model.kind.prompt
        return Status(Tone.PLAIN, model.kind.question, prompt)

    def _move_in_words(self) -> Text | None:
        player, puzzle = self.model.player, self.model.puzzle
        if not (puzzle and player.index):
            return None
        return move_in_words(puzzle, player.states, player.index)
