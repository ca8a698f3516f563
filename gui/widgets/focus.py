"""Deciding whether a key goes to the control that has the focus, or to a shortcut."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QTabBar, QToolButton, QWidget

from .controls import ENTER


def keeps_key(focus: QWidget | None, event: QKeyEvent) -> bool:
    """Return whether the focused control has its own use for a key, such as Space or Enter.

    Our own widgets answer for themselves, with a `handles_key` method.
    """
    key = event.key()
    has_modifier = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    if has_modifier:
        return False
    if handles_key := getattr(focus, "handles_key", None):
        return bool(handles_key(key))
    if isinstance(focus, QTabBar):
        return key in (Qt.Key.Key_Left, Qt.Key.Key_Right)
    if key in ENTER:
        return isinstance(focus, QPushButton | QToolButton)
    return key == Qt.Key.Key_Space and isinstance(focus, QCheckBox | QComboBox)
