"""Small parts that the tabs, panels and dialogs share."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QToolButton,
    QWidget,
)

from ...core.text import Text, excerpt, verbatim
from ..services import theme
from ..services.language import set_translated, tr
from .layouts import frame, row

NOTHING = verbatim("")
_ORDINARY_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def set_style(widget: QWidget, name: str, value: object) -> None:
    """Changes a property that the style sheet reads."""
    if (widget.property(name) or None) != (value or None):
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def escape(words: str) -> str:
    """As rich text."""
    return words.replace("&", "&amp;").replace("<", "&lt;")


class Label(QLabel):
    """Always plain text, so that nothing a user typed is taken for markup."""

    def __init__(self, text: Text = NOTHING, variant: str = "", wrap: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setProperty("variant", variant)
        if text is not NOTHING:
            set_translated(self, text=text)

    def set_text(self, text: Text | None) -> None:
        set_translated(self, text=text or NOTHING)


class Caption(Label):
    """Text of any length in a line or two, with the whole of it as a tooltip."""

    _MOST_CHARACTERS = 150

    def __init__(self) -> None:
        super().__init__(variant="muted", wrap=True)
        self._text: Text | None = None
        self.setMinimumWidth(1)  # or one long word would widen the window

    def set_text(self, text: Text | None) -> None:
        self._text, whole = text, excerpt(tr(text or NOTHING), 3000)
        short = excerpt(" ".join(whole.split()), self._MOST_CHARACTERS)
        self.setText(short)
        self.setToolTip(
            "" if short == whole else f"<p style='white-space:pre-wrap'>{escape(whole)}</p>"
        )
        self.setHidden(not short)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.set_text(self._text)
        super().changeEvent(event)


class LineEdit(QLineEdit):
    """A field that leaves shortcuts and drops to the window, where they act on the whole puzzle."""

    def __init__(self, name: Text = NOTHING, single_number: bool = False) -> None:
        super().__init__()
        self.single_number = single_number
        self.setAcceptDrops(False)
        set_translated(self, accessibleName=name)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)  # if it is too long, show its beginning

    def set_error(self, problem: Text | None) -> None:
        set_style(self, "invalid", problem is not None)
        set_translated(self, accessibleDescription=problem or NOTHING)

    def event(self, event: QEvent) -> bool:
        # A QLineEdit claims keys such as Ctrl+Z, and Ctrl+E under GNOME, before the window's
        # shortcuts see them. This field claims none, and still gets those that no shortcut uses.
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and _is_command_key(event):
            return False
        return super().event(event)


def _is_command_key(event: QKeyEvent) -> bool:
    """Return whether the key is pressed with Ctrl, or is another key for paste, undo or redo."""
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return True
    standard = QKeySequence.StandardKey
    return any(event.matches(key) for key in (standard.Paste, standard.Undo, standard.Redo))


class AmountEdit(LineEdit):
    """A number with its unit beside it, in a box that grows with the number."""

    def __init__(self, unit: Text) -> None:
        super().__init__(single_number=True)
        self.unit = unit
        self.setProperty("variant", "number")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.updateGeometry)

    def _width_for(self, text: str) -> int:
        return self.fontMetrics().horizontalAdvance(text) + self.fontMetrics().height()

    def sizeHint(self) -> QSize:
        digits = "0" * min(max(3, len(self.text())), 8)
        return QSize(self._width_for(f"{digits} {tr(self.unit)}"), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(self._width_for("00"), super().sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._width_for(f"{self.text()} {tr(self.unit)}") <= self.width():
            with QPainter(self) as painter:
                font = self.font()
                font.setBold(False)
                painter.setFont(font)
                painter.setPen(theme.current_colours().muted)
                box = self.rect().adjusted(0, 0, -font.pixelSize() // 2, 0)
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(box, right, tr(self.unit))


class SpinBox(QSpinBox):
    """A field for a whole number within a range."""

    def __init__(self, name: Text, least: int, most: int) -> None:
        super().__init__()
        self.setLineEdit(LineEdit(single_number=True))
        self.setRange(least, most)
        set_translated(self, accessibleName=name)

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        """Accept the full-width digits of a Chinese keyboard, and show them as ordinary ones."""
        return super().validate(text.translate(_ORDINARY_DIGITS), cursor)


class ComboBox(QComboBox):
    def __init__(self, name: Text, options: Sequence[tuple[Text, object]]) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # the usual one ignores the style sheet
        self._options: Sequence[tuple[Text, object]] = ()
        self.show_options(options)
        # Outside Windows, Qt gives screen readers the chosen item in place of the name.
        set_translated(self, accessibleName=name, accessibleDescription=name)

    def show_options(self, options: Sequence[tuple[Text, object]], chosen: object = None) -> None:
        """Fill the box and choose a value, without the signal that a user's choice sends."""
        with QSignalBlocker(self):
            if options != self._options:
                self._options = options
                self.clear()
                for text, value in options:
                    self.addItem(tr(text), value)
            if chosen is not None:
                self.setCurrentIndex(self.findData(chosen))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index, (text, _) in enumerate(self._options):
                self.setItemText(index, tr(text))
        super().changeEvent(event)


class CheckBox(QCheckBox):
    def __init__(self, text: Text) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if text is not NOTHING:
            set_translated(self, text=text)


class Button(QPushButton):
    def __init__(self, text: Text, pressed: Callable[[], object], variant: str = "") -> None:
        super().__init__(autoDefault=False)
        self.setProperty("variant", variant)
        # A click leaves the focus where it was, so that Enter and Space keep their meaning.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: pressed())
        if text is not NOTHING:
            set_translated(self, text=text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:  # Qt gives Enter only to a dialog's default button
            self.click()
        else:
            super().keyPressEvent(event)


class ActionButton(QToolButton):
    """Takes its words, its state and its effect from the action."""

    def __init__(self, action: QAction, variant: str = "") -> None:
        super().__init__()
        self.setProperty("variant", variant)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setDefaultAction(action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.defaultAction().trigger()
        else:
            super().keyPressEvent(event)


def segments(*actions: QAction) -> QWidget:
    """A switch among checkable actions."""
    buttons = (ActionButton(action, "segment") for action in actions)
    made = frame("segments", row(*buttons, spacing=0), 2, 2, 2, 2)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return made
