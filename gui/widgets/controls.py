"""Small parts that the tabs, panels and dialogs share."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QStyle,
    QStyleOptionButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ...core.text import Text, excerpt, verbatim
from ..services import theme
from ..services.language import set_translated, tr

NOTHING = verbatim("")
STRETCH = None
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Label(QLabel):
    """Always plain text, so that nothing a user typed is taken for markup."""

    def __init__(
        self,
        text: Text = NOTHING,
        role: QPalette.ColorRole = QPalette.ColorRole.WindowText,
        wrap: bool = False,
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setForegroundRole(role)
        self.set_text(text)

    def set_text(self, text: Text | None) -> None:
        set_translated(self, text=text or NOTHING)

    def bold(self, scale: float = 1) -> "Label":
        font = self.font()
        font.setBold(True)
        font.setPointSizeF(self.fontInfo().pointSizeF() * scale)
        self.setFont(font)
        return self


class Caption(Label):
    """Text of any length in a few lines, with the whole of it as a tooltip."""

    _MOST_CHARACTERS = 200

    def __init__(self) -> None:
        super().__init__(role=theme.MUTED, wrap=True)
        self.setMinimumWidth(1)  # or one long word would widen the window

    def set_text(self, text: Text | None) -> None:
        self._text, whole = text, tr(text or NOTHING)
        short = excerpt(" ".join(whole[: 9 * self._MOST_CHARACTERS].split()), self._MOST_CHARACTERS)
        self.setText(short)
        self.setToolTip(
            ""
            if short == whole
            else f"<p style='white-space:pre-wrap'>{escape(excerpt(whole, 3000))}</p>"
        )
        self.setHidden(not short)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.set_text(self._text)
        super().changeEvent(event)


class LineEdit(QLineEdit):
    """Leaves paste, drops, undo and redo to the window, where they act on the whole puzzle."""

    def __init__(self, name: Text = NOTHING, single_number: bool = False) -> None:
        super().__init__()
        self.single_number = single_number
        self.has_error = False
        self.setAcceptDrops(False)
        set_translated(self, accessibleName=name)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)

    def set_error(self, problem: Text | None) -> None:
        self.has_error = problem is not None
        set_translated(self, accessibleDescription=problem or NOTHING)
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            if any(map(event.matches, (keys.Paste, keys.Undo, keys.Redo))):
                return False
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.has_error:
            outline(self, self.rect(), theme.BAD, 2)


class SpinBox(QSpinBox):
    def __init__(self, name: Text, least: int, most: int) -> None:
        super().__init__()
        self.setLineEdit(LineEdit(single_number=True))
        self.setRange(least, most)
        set_translated(self, accessibleName=name)


class ComboBox(QComboBox):
    def __init__(self, name: Text, options: Sequence[tuple[Text, object]]) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._texts = [text for text, _ in options]
        for text, value in options:
            self.addItem(tr(text), value)
        set_translated(self, accessibleName=name)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index, text in enumerate(self._texts):
                self.setItemText(index, tr(text))
        super().changeEvent(event)


class CheckBox(QCheckBox):
    """Outlines its box, which the style leaves all but invisible on a dark window."""

    def __init__(self, text: Text) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_translated(self, text=text)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        option = QStyleOptionButton()
        self.initStyleOption(option)
        box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
        outline(self, box, theme.MUTED, 1)


def outline(widget: QWidget, box: QRect, role: QPalette.ColorRole, width: float) -> None:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(widget.palette().color(role), width))
        inset = width / 2
        painter.drawRoundedRect(QRectF(box).adjusted(inset, inset, -inset, -inset), 2, 2)


class Button(QPushButton):
    def __init__(self, text: Text, pressed: Callable[[], object], checkable: bool = False) -> None:
        super().__init__(autoDefault=False)
        self.setCheckable(checkable)
        # A click leaves the focus where it was, so that Enter and Space keep their meaning.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: pressed())
        set_translated(self, text=text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:  # Qt gives Enter only to a dialog's default button
            self.click()
        else:
            super().keyPressEvent(event)


class ActionButton(QToolButton):
    """Takes its words, its state and its effect from the action."""

    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setDefaultAction(action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.defaultAction().trigger()
        else:
            super().keyPressEvent(event)


def row(*parts: QWidget | QLayout | None, on: QWidget | None = None) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, on)


def column(*parts: QWidget | QLayout | None, on: QWidget | None = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, on)


def _filled(
    layout: QBoxLayout, parts: Sequence[QWidget | QLayout | None], on: QWidget | None
) -> QBoxLayout:
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addStretch(1)
    if on is not None:
        on.setLayout(layout)
        if not on.inherits("QDialog"):
            layout.setContentsMargins(0, 0, 0, 0)
    return layout
