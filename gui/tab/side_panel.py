"""What stands beside the stage: the rules or the moves, the coach's buttons, and any cases."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...core.text import Text
from ..model.tab import TabModel, View
from ..services.actions import make_action
from ..services.language import set_translated
from ..widgets.controls import ActionButton, Button, Label, segments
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
        self.cases = CasesPanel()
        self.why = Button(Text("See why in the search"), partial(model.set_view, View.SEARCH))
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
            self._coach,
            self.next_puzzle,
            self.moves,
            self.rules,
            self.another,
            self.why,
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
        model.draft_changed.connect(self.cases.table.clearSelection)
        model.draft_changed.connect(self._show_rules)
        model.changed.connect(self._refresh)
        self._show_rules()
        self._refresh()

    @property
    def has_cases(self) -> bool:
        return self.cases.cases is not None

    def show_cases(self, on: bool) -> None:
        self._shows_cases = on
        self._refresh()

    def _show_rules(self) -> None:
        if self._model.puzzle or self.rules.widget() is None:
            kind = self._model.kind
            self.rules.show_rules(kind.rule_cards(self._model.puzzle or kind.example))

    def _refresh(self) -> None:
        model = self._model
        cases = self._shows_cases and not model.is_trying
        if model.is_trying:
            has_moves = model.player.last > 0 or model.hand_play.labels_on
        else:
            has_moves = bool(model.solution_player.states)
        title = Text("Moves") if has_moves else Text("Rules")
        self.title.set_text(Text("Your moves") if model.is_trying else title)
        set_translated(self._pages[0], text=title)
        for action, is_current in zip(self._pages, (not cases, cases), strict=True):
            action.setChecked(is_current)
        has_switch = self.has_cases and not model.is_trying
        is_no = model.result is not None and not (has_moves or model.is_trying)
        visible: dict[QWidget, bool] = {
            self.title: not has_switch,
            self._switch: has_switch,
            self._coach: model.is_trying and not model.next_puzzle,
            self.next_puzzle: bool(model.next_puzzle),
            self._history: model.is_trying,
            self.rules: not (has_moves or cases),
            self.another: model.player.last > 0 and not (cases or model.is_trying),
            self.why: is_no and not cases,
            self.moves: has_moves and not cases,
            self.cases: cases,
        }
        set_visible(visible)


def _wide_button(action: QAction) -> ActionButton:
    button = ActionButton(action)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return button
