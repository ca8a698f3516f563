"""Shortcuts such as Ctrl+1, on any keyboard layout.

On French and Czech keyboards the number row types digits only with Shift. Without it, the key of
the 1 types & or +, so Qt does not match it with Ctrl+1. We go by the key's position instead.
"""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

_DIGITS = "1234567890"
_NATIVE_CODES = {
    "win32": (2, 3, 4, 5, 6, 7, 8, 9, 10, 11),
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    "linux": (10, 11, 12, 13, 14, 15, 16, 17, 18, 19),
}
"""Each system's codes for the keys of the number row, from left to right."""


def numbered_action(window: QWidget, event: QKeyEvent) -> QAction | None:
    """Return the action whose shortcut is Ctrl with the digit on the pressed key, if any."""
    digit = _digit_on_key(event)
    if digit is None or event.modifiers() != Qt.KeyboardModifier.ControlModifier:
        return None
    shortcut = QKeySequence(f"Ctrl+{digit}")
    for action in window.findChildren(QAction):
        if shortcut in action.shortcuts():
            return action
    return None


def _digit_on_key(event: QKeyEvent) -> str | None:
    """Return the digit of a key in the number row, or None for any other key."""
    # macOS has no scan codes. There it is the virtual key that does not depend on the layout.
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    codes = _NATIVE_CODES.get(sys.platform, ())
    return _DIGITS[codes.index(code)] if code in codes else None
