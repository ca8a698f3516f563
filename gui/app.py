"""The QApplication, set up to share a process with busy Python threads."""

import gc
import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from .. import resources
from ..core.cli.exit_status import ANSWERED, BAD_INPUT, INTERRUPTED, STOPPED
from ..core.document import Document
from ..core.judge.input import parse_file
from ..core.progress import unwatched
from ..core.result import Outcome
from ..core.text import InputError, Text, verbatim
from .export.solution import solution
from .export.worksheet import Worksheet, check_count, usual_paper
from .kinds import KINDS, puzzle_types
from .services import errors, files, language, settings, theme
from .window.main_window import Window

_COLLECT_EVERY_MS = 200


def prepare(app: QApplication) -> None:
    app.setApplicationName("Pour & Jump")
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
    errors.install_hooks(_print_message)  # until there is a window to show them in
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


def export_file(source: str, target: str) -> int:
    """`pourjump FILE --export OUT`. Gives the exit status."""
    errors.install_hooks(_print_message)
    language.use_language(settings.read("language"))
    try:
        found = parse_file(source, puzzle_types(), unwatched)
        title = verbatim(found.title) if isinstance(found, Document) and found.title else None
        is_worksheet = target.lower().endswith(".pdf")
        if isinstance(found, Document):
            puzzles = [found.puzzle]
        else:
            for note in found.notes:
                _print_message(note)
            if is_worksheet:
                check_count(len(found))
            elif len(found) > 1:
                _print_message(Text("Only the first of the {n:,} cases is exported.", n=len(found)))
            puzzles = list(map(found.puzzle, range(len(found) if is_worksheet else 1)))
        kind = next(kind for kind in KINDS if kind.name == puzzles[0].kind)
        if is_worksheet:
            data = Worksheet(kind, puzzles, usual_paper(), None, unwatched).pdf(unwatched)
        elif (result := puzzles[0].solve_quickest()).outcome is Outcome.STOPPED:
            _print_message(result.verdict)
            return STOPPED
        else:
            data = solution(kind, result, title, False, target, theme.LIGHT, unwatched)
        files.write(target, data)
    except InputError as error:
        _print_message(error.text)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return ANSWERED


def _print_message(text: Text) -> None:
    print(f"pourjump: {language.tr(text)}", file=sys.stderr, flush=True)
