"""The QApplication, set up to share a process with busy Python threads."""

import gc
import signal
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from .. import resources
from .services import errors, theme
from .window.main_window import Window

_COLLECT_EVERY_MS = 200


def prepare(app: QApplication) -> None:
    app.setApplicationName("Pour & Jump")
    # GNOME and Wayland take a window's name and icon from the .desktop file of this name.
    app.setDesktopFileName("pourjump")
    # On macOS, Tab would otherwise reach only text fields and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    theme.load_fonts()
    app.setFont(theme.font())
    # Painting hands the interpreter to a searching thread many times a frame, and waits this long
    # each time to get it back.
    sys.setswitchinterval(0.0002)


def start_garbage_collection(window: Window) -> None:
    """Collects garbage on the GUI thread. Its ticking is also what lets Python notice Ctrl+C."""

    def tick() -> None:
        if any(worker.busy for worker in window.workers()):
            return
        # As Python itself does, look at old objects only now and then. A trace has very many.
        counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
        due = [generation for generation, (count, most) in enumerate(counts) if count > most]
        if due:
            gc.collect(max(due))

    timer = QTimer(window, interval=_COLLECT_EVERY_MS)
    timer.timeout.connect(tick)
    timer.start()


def run(app: QApplication, path: str | None, problem_path: str | None) -> int:
    errors.install_hooks(errors.print_message)  # until there is a window to show them in
    app.setWindowIcon(QIcon(str(resources.FOLDER / "icons" / "app.svg")))
    window = Window()
    errors.install_hooks(window.messages.error_posted.emit)
    window.show()
    window.activateWindow()  # with no window manager, nothing else would, and no key would work
    if path:
        window.opener.open(path)
    if problem_path:
        window.problem_loader.open(problem_path)
    gc.freeze()
    start_garbage_collection(window)

    def quit_at_once() -> None:
        window.shut_down()
        app.exit()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, quit_at_once))
    return app.exec()
