"""What stands beside the stage: the rules or the moves, the coach's buttons, and any cases."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...core.text import Text
from ..services.actions import make_action
from ..services.language import set_translated
from ..widgets.controls import ActionButton, Button, Label, segments
from ..widgets.layouts import STRETCH, column, row, set_visible
from ..widgets.messages import Messages
from .commands import TabCommands
from .model import TabModel, View
from .rules_panel import RulesPanel

if TYPE_CHECKING:
    from .cases_panel import CasesPanel
    from .moves_panel import MovesPanel


class SidePanel(QFrame):
    def __init__(self, model: TabModel, commands: TabCommands, messages: Messages) -> None:
        super().__init__()
        self._model, self._messages = model, messages
        self.has_cases = self._shows_cases = False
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
        self._stack = column(
            heading,
            self._coach,
            self.next_puzzle,
            self.rules,
            self.another,
            self.why,
            self._history,
            on=self,
            spacing=6,
        )
        self._stack.setContentsMargins(8, 8, 8, 8)
        model.draft_changed.connect(self._show_rules)
        model.changed.connect(self._refresh)
        self._show_rules()
        self._refresh()

    @cached_property
    def moves(self) -> "MovesPanel":
        """Loaded when first shown, as the cases are: Qt's tables would add 6% to the launch."""
        from .moves_panel import MovesPanel

        panel = MovesPanel(self._model)
        self._stack.insertWidget(self._stack.indexOf(self.rules), panel)
        return panel

    @cached_property
    def cases(self) -> "CasesPanel":
        from .cases_panel import CasesPanel

        panel = CasesPanel()
        panel.chosen.connect(self._model.play)
        self._model.draft_changed.connect(panel.table.clearSelection)
        panel.status_message.connect(self._messages.show_status)
        panel.error_message.connect(self._messages.show_error)
        self._stack.addWidget(panel, 1)
        self.has_cases = True
        return panel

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
        }
        if has_moves or "moves" in vars(self):
            visible[self.moves] = has_moves and not cases
        if self.has_cases:
            visible[self.cases] = cases
        set_visible(visible)


def _wide_button(action: QAction) -> ActionButton:
    button = ActionButton(action)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return button
