"""Widgets that say how things stand: a verdict line, a job's progress, a notice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from ...core.progress import Progress
from ...core.text import Text
from ..services.language import set_translated
from ..services.status import Tone
from ..services.worker import Worker
from .controls import Button, Label, set_style
from .layouts import row

SIGNS = {Tone.YES: "✓", Tone.WON: "★", Tone.NO: "✗", Tone.UNKNOWN: "?", Tone.PROBLEM: "⚠"}
"""So that no meaning rests on colour alone."""
_VARIANTS = {
    Tone.PLAIN: "muted",
    Tone.BUSY: "",
    Tone.YES: "good",
    Tone.NO: "bad",
    Tone.PROBLEM: "bad",
}


def announce(widget: QWidget, words: str) -> None:
    """To a screen reader, if one is listening."""
    if words and widget.isVisible() and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


class StatusLabel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sign, self.label = Label(), Label(wrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row(self._sign, self.label, on=self).setStretch(1, 1)

    def show_message(self, tone: Tone, text: Text | None) -> None:
        before = self.label.text()
        self._sign.setText(SIGNS.get(tone, ""))
        self._sign.setVisible(tone in SIGNS)
        self.label.set_text(text)
        for label in (self._sign, self.label):
            set_style(label, "variant", _VARIANTS.get(tone, "bold"))
        if tone in SIGNS and self.label.text() != before:
            announce(self, self.label.text())


class JobProgress(QWidget):
    """A progress bar and Cancel. It appears only once a job has lasted long enough to report."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self.bar = set_translated(QProgressBar(textVisible=False), accessibleName=Text("Progress"))
        self.bar.setMaximumWidth(120)
        self.cancel = Button(Text("Cancel"), worker.abort, "link")
        row(self.bar, self.cancel, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.hide()
        worker.progressed.connect(self._advance)
        worker.busy_changed.connect(self.hide)

    def _advance(self, progress: Progress) -> None:
        self.bar.setMaximum(progress.total)
        self.bar.setValue(progress.done if progress.total else 0)
        self.show()
