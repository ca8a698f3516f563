"""Widgets that say how things stand: a verdict line, a job's progress, a notice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPalette
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from ...core.search import Progress
from ...core.text import Text, verbatim
from ..services import theme
from ..services.language import set_translated
from ..services.status import Tone
from ..services.worker import Worker
from .controls import Button, Label, row

# Each tone has its own sign, so that no meaning rests on colour alone.
_SIGN_AND_ROLE = {
    Tone.PLAIN: ("", theme.MUTED),
    Tone.BUSY: ("…", QPalette.ColorRole.WindowText),
    Tone.PLAY: ("▸", QPalette.ColorRole.WindowText),
    Tone.YES: ("✓", theme.GOOD),
    Tone.WON: ("★", theme.GOOD),
    Tone.NO: ("✗", QPalette.ColorRole.WindowText),
    Tone.UNKNOWN: ("?", QPalette.ColorRole.WindowText),
    Tone.PROBLEM: ("⚠", theme.BAD),
}


class StatusLabel(QWidget):
    def __init__(self, scale: float = 1.1) -> None:
        super().__init__()
        self.tone = Tone.PLAIN
        self._sign = Label().bold(scale)
        self.label = Label(wrap=True).bold(scale)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row(self._sign, self.label, on=self).setStretch(1, 1)

    def show_message(self, tone: Tone, text: Text | None) -> None:
        self.tone, before = tone, self.label.text()
        sign, role = _SIGN_AND_ROLE[tone]
        self._sign.set_text(verbatim(sign))
        self._sign.setVisible(bool(sign))
        self.label.set_text(text)
        for label in (self._sign, self.label):
            label.setForegroundRole(role)
        font = self.label.font()
        font.setBold(tone not in (Tone.PLAIN, Tone.BUSY, Tone.PROBLEM))
        self.label.setFont(font)
        if tone not in (Tone.PLAIN, Tone.BUSY) and self.label.text() != before:
            self._announce()

    def _announce(self) -> None:
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.label.text()))


class JobProgress(QWidget):
    """A progress bar and Cancel. It appears only once a job has lasted long enough to report."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self.bar = set_translated(QProgressBar(textVisible=False), accessibleName=Text("Progress"))
        self.bar.setMaximumWidth(120)
        self.cancel = Button(Text("Cancel"), worker.abort)
        row(self.bar, self.cancel, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.hide()
        worker.progressed.connect(self._advance)
        worker.busy_changed.connect(self.hide)

    def _advance(self, progress: Progress) -> None:
        self.bar.setMaximum(progress.total)
        self.bar.setValue(progress.done if progress.total else 0)
        self.show()
