"""What the window says outside its tabs: errors above them, and other news below."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QStatusBar

from ...core.text import Text
from ..services.language import tr
from ..services.status import Tone
from ..services.worker import Worker
from .controls import Button, row
from .status import JobProgress, StatusLabel

_STATUS_MS = 15_000


class ErrorBar(QFrame):
    """Says why a file or a paste was refused, without blocking the window."""

    def __init__(self) -> None:
        super().__init__(frameShape=QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.banner = StatusLabel(scale=1)
        layout = row(self.banner, Button(Text("Dismiss"), self.hide), on=self)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 4, 6, 4)
        self.hide()

    def show_message(self, problem: Text) -> None:
        self.banner.show_message(Tone.PROBLEM, problem)
        self.show()


class Messages(QObject):
    error_posted = Signal(object)
    """May be emitted on any thread, to show an error."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.error_bar, self.status_bar = ErrorBar(), QStatusBar()
        self.error_posted.connect(self.show_error)

    def show_status(self, text: Text, lasting: bool = False) -> None:
        self.status_bar.showMessage(tr(text), 0 if lasting else _STATUS_MS)

    def show_error(self, problem: Text) -> None:
        self.status_bar.clearMessage()
        self.error_bar.show_message(problem)

    def clear_error(self) -> None:
        self.error_bar.hide()

    def new_worker(self) -> Worker:
        """One whose progress and failures are shown here."""
        worker = Worker(self)
        worker.failed.connect(self.show_error)
        worker.cancelled.connect(self._on_cancel)
        self.status_bar.addPermanentWidget(progress := JobProgress(worker))
        progress.hide()
        return worker

    def _on_cancel(self) -> None:
        self.show_status(Text("Cancelled."))
