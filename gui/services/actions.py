"""Making the one QAction that a command's menu item, button and key all share."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from ...core.text import Text
from .language import set_translated

Key = str | QKeySequence.StandardKey


def make_action(
    parent: QObject, text: Text, run: Callable[[], object], *keys: Key, label: Text | None = None
) -> QAction:
    """`label` is for its button, where the menu's wording does not suit."""
    action = set_translated(QAction(parent), text=text)
    if label:
        set_translated(action, iconText=label, toolTip=label)
    action.triggered.connect(lambda: run())
    set_keys(action, *keys)
    return action


def set_keys(action: QAction, *keys: Key) -> None:
    sequences = [
        sequence
        for key in keys
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]
    # A sequence listed twice would be ambiguous, and then does nothing.
    action.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
