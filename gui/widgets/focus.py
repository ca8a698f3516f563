"""Where the keyboard is, and which keys belong to the control there."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QPushButton,
    QSlider,
    QTabBar,
    QTableView,
    QWidget,
)

from .controls import ENTER, ActionButton, outline

_LARGER_THAN_ANY = 10_000


class FocusRing(QWidget):
    """Makes the keyboard's place plain on controls whose own focus mark is faint."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def _follow(self, _old: QWidget | None, new: QWidget | None) -> None:
        self.hide()
        is_faint = isinstance(new, QAbstractButton | QComboBox | QSlider | QTableView | QTabBar)
        if new is not None and is_faint and new.window() is self.window():
            self.setParent(new)
            # Its parent clips it, so it covers the control whatever size that takes.
            self.setGeometry(0, 0, _LARGER_THAN_ANY, _LARGER_THAN_ANY)
            self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        if control := self.parentWidget():
            box = (
                control.tabRect(control.currentIndex())
                if isinstance(control, QTabBar)
                else control.rect()
            )
            outline(self, box, QPalette.ColorRole.Highlight, 2)


def keeps_key(focus: QWidget | None, event: QKeyEvent) -> bool:
    """Whether the focused control has its own use for a key that is also a shortcut."""
    key = event.key()
    if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
        return False
    if handles_key := getattr(focus, "handles_key", None):
        return bool(handles_key(key))
    if isinstance(focus, QTabBar):
        return key in (Qt.Key.Key_Left, Qt.Key.Key_Right)
    if key in ENTER:
        return isinstance(focus, QPushButton | ActionButton)
    return key == Qt.Key.Key_Space and isinstance(focus, QAbstractButton | QComboBox)
