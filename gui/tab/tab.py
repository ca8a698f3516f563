"""One puzzle's tab, as a view of its model. It is the same for every puzzle."""

from collections.abc import Hashable

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget

from ...core.puzzle import ends_of
from ...core.result import Result
from ...core.text import IncompleteInput, Text
from ..model import feedback
from ..model.search import Page
from ..model.tab import TabModel, View
from ..search.view import SearchView
from ..services.language import set_translated
from ..services.player import Player, frame_at
from ..services.status import Status, Tone
from ..views.draft import Draft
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
from .move_words import move_in_words
from .side_panel import SidePanel


class Tab(QWidget):
    def __init__(self, model: TabModel, commands: TabCommands, messages: Messages) -> None:
        super().__init__()
        self.model, self._is_presenting = model, False
        self.progress = JobProgress(model.solving.worker)
        self.headline = Headline(self.progress)
        self.editor: Editor = model.kind.editor(self.headline, commands.edit)
        self.editor.setParent(self)
        self._build(commands, messages)
        stage, hand_play = self.editor.stage, model.hand_play
        self.editor.edited.connect(model.editing.edit)
        stage.played.connect(hand_play.play)
        stage.error_message.connect(hand_play.reject_move)
        stage.try_requested.connect(self._start_trying)
        hand_play.won.connect(self._show_confetti)
        for player in (model.solving.player, hand_play.player):
            player.ticked.connect(self._show_frame)
        self.search.status_message.connect(messages.show_status)
        model.failed.connect(messages.show_error)
        model.input_needed.connect(self._focus_error)
        model.replayed.connect(self._focus_transport)
        model.changes.changed.connect(self._refresh)
        self._shown_draft: Draft | None = None
        self._shown_view: tuple[View, Page, bool] | None = None
        self._shown_result: Result[Hashable] | None = None
        self._refresh()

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
        self.transport = Transport(commands.playback, model.findChildren(Player))
        self.confetti = Confetti(editor.stage)
        self.search = SearchView(model.search, model.kind)
        self.transport.add_control(self.search.stride)
        stack = column(self._inputs, self._body, self.search, self.transport, on=self, spacing=12)
        stack.setStretchFactor(self._body, 1)
        stack.setStretchFactor(self.search, 1)
        stack.setContentsMargins(14, 12, 14, 10)

    def focus(self) -> None:
        model = self.model
        if model.view is View.TRY:
            self.editor.stage.setFocus()
        elif model.view is View.SEARCH and model.search.is_asking:
            self.search.quiz.setFocus()
        elif model.view is View.SEARCH and self.search.walk_buttons.isVisible():
            self.search.walk_buttons.setFocus()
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
        editing = self.model.editing
        self.editor.show_draft(editing.draft, editing.puzzle, editing.error)
        self.headline.set_goal(editing.puzzle.goal_text if editing.puzzle else None)
        self.search.show_input_error(editing.error.text if editing.error else None)
        if self.editor.has_more_rules():
            self._show_more_rules(True)

    def _focus_error(self) -> None:
        assert self.model.editing.error is not None
        self.editor.focus(self.model.editing.error.field)

    def _toggle_more_rules(self) -> None:
        self._show_more_rules(self.editor.more_rules.isHidden())

    def _show_more_rules(self, is_open: bool) -> None:
        self.editor.more_rules.setVisible(is_open)
        set_translated(self.more, text=Text("More rules ▾") if is_open else Text("More rules ▸"))

    def _refresh(self) -> None:
        model = self.model
        focus = self.window().focusWidget()  # before hiding anything moves it
        is_search = model.view is View.SEARCH
        self._show_mode()
        if model.editing.draft != self._shown_draft:
            self._shown_draft = model.editing.draft
            self._show_draft()
        set_visible(
            {
                self._body: not is_search,
                self.search: is_search,
                self.search.stride: is_search
                and model.search.shows_trace
                and not model.search.walk,
            }
        )
        self.transport.show_player(model.player)
        if not is_search:
            self._show_frame()
            self._show_headline()
        self._follow_with_focus(focus)

    def _follow_with_focus(self, focus: QWidget | None) -> None:
        """Give the keyboard to whatever a new view or a new answer has brought."""
        model = self.model
        view = model.view, model.search.page, model.is_editing
        is_new_view = view != self._shown_view
        is_new_result = model.solving.result is not self._shown_result
        self._shown_view = view
        self._shown_result = model.solving.result
        # Leaving hand play by typing must not take the keyboard from the field.
        is_typing = isinstance(focus, QLineEdit | QAbstractSpinBox) and model.view is View.SOLUTION
        has_moves_to_play = model.player.last > 0 or focus is self.transport
        if (is_new_view and not is_typing) or (
            is_new_result and model.view is View.SOLUTION and has_moves_to_play
        ):
            self._move_focus_from(focus)

    def _focus_transport(self) -> None:
        if self.model.player.last > 0:
            self._move_focus_from(self.window().focusWidget())

    def _move_focus_from(self, focus: QWidget | None) -> None:
        """A list of cases keeps the keyboard, so that the arrows can go on through it."""
        if self.isVisible() and not (focus is self.side.cases.table and focus.isVisible()):
            self.focus()

    def _show_mode(self) -> None:
        model = self.model
        is_watching = model.path and not model.is_editing
        mode = Mode.WATCHING if is_watching else Mode.EDITING
        self.editor.set_mode(Mode.TRYING if model.view is View.TRY else mode)

    def _show_frame(self) -> None:
        path = self.model.path
        self.editor.stage.show_frame(frame_at(path, self.model.player.position) if path else None)

    def _show_confetti(self) -> None:
        if not self.model.player.reduced_motion:
            self.confetti.start()

    def _show_headline(self) -> None:
        model = self.model
        puzzle = model.editing.puzzle
        if model.view is View.TRY:
            play = model.hand_play
            hint = model.coaching.hint
            self.editor.stage.offer(model.coaching.options, ends_of(hint) if hint else None)
            remark = feedback.remark(play, model.coaching)
            self.headline.show_status(
                feedback.status(play, model.coaching),
                remark or self._move_in_words() or model.kind.how_to_play,
                is_error=remark is not None and remark is play.rejection,
            )
        elif model.is_editing and model.solving.result:
            remark = Text("The answer stays until you change the puzzle.")
            self.headline.show_status(self._status(), remark)
        else:
            start = Text("Start") if model.player.last else None
            self.headline.show_status(self._status(), self._move_in_words() or start)
        note = model.filing.caption or (puzzle.note if puzzle else None)
        self.headline.caption.set_text(
            Text("Esc leaves the full screen.") if self._is_presenting else note
        )

    def _status(self) -> Status:
        model = self.model
        if model.solving.status:
            return model.solving.status
        if model.editing.error:
            is_unfinished = isinstance(model.editing.error, IncompleteInput)
            return Status(Tone.PLAIN if is_unfinished else Tone.PROBLEM, model.editing.error.text)
        prompt = Text("Press Enter to solve.") if self._is_presenting else model.kind.prompt
        return Status(Tone.PLAIN, model.kind.question, prompt)

    def _move_in_words(self) -> Text | None:
        path = self.model.path
        index = self.model.player.index
        return move_in_words(path, index) if path and index else None
