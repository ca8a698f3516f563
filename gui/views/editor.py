"""The widgets that a puzzle supplies to its tab."""

from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ...core.text import InputError
from ..widgets.headline import Headline
from .stage import Mode, Stage


class Editor(QObject):
    """Shows a draft and proposes new ones. The tab's model decides what becomes of them."""

    edited = Signal(object, str)
    """The new draft, and the name of the field typed in: a run of keys there is undone as one."""

    inputs: QWidget
    """Stands on one line, left of Solve."""
    more_rules: QWidget
    """Unfolds under that line."""
    area: QWidget
    """Fills the tab's main card, and holds the stage and the headline."""
    stage: Stage[Any]

    def __init__(self, headline: Headline, edit_action: QAction) -> None:
        """The action returns to editing, for an editor that is hidden while the solution plays."""
        super().__init__()
        self.headline, self.edit_action = headline, edit_action

    def show_draft(self, draft: Any, puzzle: Any, error: InputError | None) -> None:
        """Fills the inputs and the stage. Either the draft's puzzle or its error is given."""
        raise NotImplementedError

    def has_more_rules(self) -> bool:
        """Whether anything in `more_rules` differs from its default, and so must be in sight."""
        raise NotImplementedError

    def focus(self, field: str = "") -> None:
        """Gives the keyboard to the input that an InputError names, or else to the first."""
        raise NotImplementedError

    def set_mode(self, mode: Mode) -> None:
        self.stage.set_mode(mode)

    def set_presenting(self, on: bool) -> None:
        """Hides whatever `area` holds beside the stage and the headline."""
