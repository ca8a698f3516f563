"""The QApplication, set up to share a process with busy Python threads."""

import gc
import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from .. import resources
from .window.main_window import Window

_COLLECT_EVERY_MS = 200


def prepare(app: QApplication) -> None:
    app.setApplicationName("Pour & Jump")
    # Painting hands the interpreter to a searching thread many times a frame, and waits this long
    # each time to get it back.
    sys.setswitchinterval(0.0002)


def start_garbage_collection(window: Window) -> None:
    """Collects garbage on the GUI thread. Its ticking is also what lets Python notice Ctrl+C."""

    def tick() -> None:
        is_due = gc.get_count()[0] > gc.get_threshold()[0]
        if is_due and not any(worker.busy for worker in window.workers()):
            gc.collect()

    timer = QTimer(window, interval=_COLLECT_EVERY_MS)
    timer.timeout.connect(tick)
    timer.start()


def run(app: QApplication, path: str | None) -> int:
    window = Window()

    def finish_starting() -> None:
        _show_icon()
        gc.freeze()
        if path:
            window.intake.open(path)

    window.settled.connect(finish_starting)
    window.show()
    start_garbage_collection(window)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, lambda: _quit(app, window)))
    return app.exec()


def _show_icon() -> None:
    from PySide6.QtGui import QIcon, QPixmap

    icon = QPixmap()
    icon.loadFromData(resources.FOLDER.joinpath("icon.svg").read_bytes())
    QApplication.setWindowIcon(QIcon(icon))


def _quit(app: QApplication, window: Window) -> None:
    window.close()
    app.exit()
