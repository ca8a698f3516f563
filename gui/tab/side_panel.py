"""What stands beside the stage: the rules or the moves, the coach's buttons, and any cases."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...core.text import Text
from ..model.tab import TabModel, View
from ..services.actions import make_action
from ..services.language import set_translated
from ..views.draft import Draft
from ..widgets.controls import ActionButton, Label, segments
from ..widgets.layouts import STRETCH, column, row, set_visible
from ..widgets.messages import Messages
from .cases_panel import CasesPanel
from .commands import TabCommands
from .moves_panel import MovesPanel
from .rules_panel import RulesPanel


class SidePanel(QFrame):
    def __init__(self, model: TabModel, commands: TabCommands, messages: Messages) -> None:
        super().__init__()
        self._model = model
        self._shows_cases = False
        self.setProperty("variant", "card")
        self.title = Label(variant="bold")
        self.title.setContentsMargins(8, 4, 0, 4)
        self._pages = [
            make_action(self, text, partial(self.show_cases, on))
            for text, on in ((Text("Moves"), False), (Text("Cases"), True))
        ]
        for action in self._pages:
            action.setCheckable(True)
        self._switch = segments(*self._pages)
        self.rules = RulesPanel()
        self.moves = MovesPanel(model)
        self.cases = CasesPanel(model.cases)
        self.why = ActionButton(commands.why, "question")
        self.back_to_best = _wide_button(commands.back_to_best)
        self.another = ActionButton(commands.another, "link")
        self.next_puzzle = _wide_button(commands.next_puzzle)
        self._coach, self._history = QWidget(), QWidget()
        hint, labels, finish = map(_wide_button, (commands.hint, commands.labels, commands.finish))
        column(row(hint, labels, spacing=6), finish, on=self._coach, spacing=6)
        row(
            *map(_wide_button, (commands.undo, commands.redo, commands.restart)),
            on=self._history,
            spacing=6,
        )
        heading = row(self.title, self._switch, STRETCH)
        stack = column(
            heading,
            self.why,
            self._coach,
            self.next_puzzle,
            self.moves,
            self.rules,
            self.another,
            self.back_to_best,
            self._history,
            self.cases,
            on=self,
            spacing=6,
        )
        stack.setStretchFactor(self.cases, 1)
        stack.setContentsMargins(8, 8, 8, 8)
        self.cases.chosen.connect(model.play)
        self.cases.status_message.connect(messages.show_status)
        self.cases.error_message.connect(messages.show_error)
        self._shown_draft: Draft | None = None
        model.changes.changed.connect(self._refresh)
        self._refresh()

    @property
    def has_cases(self) -> bool:
        return self._model.cases.cases is not None

    def show_cases(self, on: bool) -> None:
        self._shows_cases = on
        self._refresh()

    def _show_draft(self) -> None:
        puzzle = self._model.editing.puzzle
        if puzzle or self.rules.is_empty:
            kind = self._model.kind
            self.rules.show_rules(kind.rule_cards(puzzle or kind.example))
        self.cases.table.clearSelection()

    def _refresh(self) -> None:
        model = self._model
        if model.editing.draft != self._shown_draft:
            self._shown_draft = model.editing.draft
            self._show_draft()
        is_trying = model.view is View.TRY
        cases = self._shows_cases and not is_trying
        offers_next = model.next_puzzle() is not None
        if is_trying:
            has_moves = model.player.last > 0 or model.coaching.labels_on
        else:
            has_moves = model.path is not None
        title = Text("Moves") if has_moves else Text("Rules")
        self.title.set_text(Text("Your moves") if is_trying else title)
        set_translated(self._pages[0], text=title)
        for action, is_current in zip(self._pages, (not cases, cases), strict=True):
            action.setChecked(is_current)
        has_switch = self.has_cases and not is_trying
        result = model.solving.result
        has_answer = result is not None and result.answer is not None
        visible: dict[QWidget, bool] = {
            self.title: not has_switch,
            self._switch: has_switch,
            self._coach: is_trying and not offers_next,
            self.next_puzzle: offers_next,
            self._history: is_trying,
            self.rules: not (has_moves or cases),
            self.another: model.player.last > 0 and not (cases or is_trying),
            self.why: has_answer and not (cases or is_trying),
            self.back_to_best: model.coaching.last_best_move is not None,
            self.moves: has_moves and not cases,
            self.cases: cases,
        }
        set_visible(visible)


def _wide_button(action: QAction) -> ActionButton:
    button = ActionButton(action)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return button
