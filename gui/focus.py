"""Where the keyboard is, and which keys belong to the control there."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFocusFrame,
    QPushButton,
    QSlider,
    QTabBar,
    QTableView,
    QWidget,
)

from .widgets import ENTER, outline


class FocusRing(QFocusFrame):
    """Makes the keyboard's place plain on controls whose own focus mark is faint."""

    def follow(self, _old: QWidget | None, new: QWidget | None) -> None:
        is_faint = isinstance(new, QAbstractButton | QComboBox | QSlider | QTableView)
        if new is not None and new.window() is self.window():
            self.setWidget(new if is_faint else None)  # type: ignore[arg-type]

    def paintEvent(self, event: QPaintEvent) -> None:
        outline(self, self.rect(), QPalette.ColorRole.Highlight, 2)


def keeps_key(focus: QWidget | None, event: QKeyEvent) -> bool:
    """Whether the focused control has its own use for a key that is also a shortcut."""
    key = event.key()
    if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
        return False
    if wants := getattr(focus, "wants", None):
        return bool(wants(key))
    if isinstance(focus, QTabBar):
        return key in (Qt.Key.Key_Left, Qt.Key.Key_Right)
    if key in ENTER:
        return isinstance(focus, QPushButton)
    return key == Qt.Key.Key_Space and isinstance(focus, QAbstractButton | QComboBox)
