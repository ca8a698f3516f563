"""`pourjump`. Qt is imported late, so that a machine that cannot run it gets a plain sentence."""

import argparse
import ctypes
import gc
import io
import os
import sys
from collections.abc import Sequence

from ..core import __version__
from ..core.cli.exit_status import NO_WINDOW
from ..core.search.table import ALGORITHMS

_ADVICE = {
    "win32": "It needs 64-bit Windows 10 or 11 and Microsoft's Visual C++ runtime. If you have "
    "those, install Pour & Jump again.",
    "darwin": "It needs macOS 13 or later. If you have that, install Pour & Jump again.",
}.get(
    sys.platform,
    "It needs a running display and its system libraries. On Debian or Ubuntu: sudo apt install "
    "libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0",
)
_WITHOUT_A_WINDOW = "pourjump-cli and pourjump FILE --export OUT work without one."


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None and sys.stderr is None:  # as for any windowed program on Windows
        sys.stdout = sys.stderr = _HeldOutput()
    try:
        status = _run(argv)
    except SystemExit:  # from --help, --version or a bad argument
        _show_held_output()
        raise
    if status:
        _show_held_output()
    return status


class _HeldOutput(io.StringIO):
    """What would have been printed, where there is nowhere to print."""


def _show_held_output() -> None:
    """In a box of the system's own, since Qt may be what failed."""
    if sys.platform == "win32" and isinstance(sys.stderr, _HeldOutput):
        ctypes.windll.user32.MessageBoxW(None, sys.stderr.getvalue(), "Pour & Jump", 0)


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="pourjump", description="Solve pouring and checkers puzzles, and watch them play."
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", metavar="FILE", help="a saved puzzle, or judge input")
    source.add_argument(
        "--problem", metavar="FILE.py", help="run this Python file, and search its problem"
    )
    parser.add_argument(
        "--export",
        metavar="OUT",
        help="with no window, write FILE's solution as .gif, .svg or .png, or a worksheet as .pdf",
    )
    parser.add_argument(
        "--search",
        choices=list(ALGORITHMS),
        metavar="NAME",
        help="export this search instead: its whole tree as .svg or .png, its animation as .gif, "
        "its table as .csv, or a sheet for tracing it by hand as .pdf. "
        f"NAME is one of {', '.join(ALGORITHMS)}",
    )
    parser.add_argument(
        "--order", help='the order in which --search tries pouring moves, such as "fill, pour B A"'
    )
    parser.add_argument("--version", action="version", version=f"pourjump {__version__}")
    arguments = parser.parse_args(argv)
    if arguments.export is not None and not (arguments.file or arguments.problem):
        parser.error("--export needs a FILE to solve, or --problem")
    if arguments.search is not None and arguments.export is None:
        parser.error("--search needs --export")
    if arguments.order is not None and arguments.search is None:
        parser.error("--order needs --search and --export")
    return arguments


def _run(argv: Sequence[str] | None) -> int:
    arguments = _parse(argv)
    if sys.platform == "linux":
        if arguments.export is not None:
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        elif not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
            _print_error(
                f"There is no display. Run this from a desktop, or over ssh -X. {_WITHOUT_A_WINDOW}"
            )
            return NO_WINDOW
    # A collection that began on a worker would destroy Qt objects there, and crash. See app.py.
    gc.disable()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads would only compete
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler

        from . import app
        from .export.command import Request, export_file
    except ImportError as error:
        _print_error(f"Qt could not be loaded ({error}). {_ADVICE}")
        return NO_WINDOW

    def explain_failure(kind: QtMsgType, _context: object, _message: str) -> None:
        # Qt aborts after this message, and blames one library whichever is missing.
        if kind == QtMsgType.QtFatalMsg:
            _print_error(f"Qt could not open a window. {_ADVICE}")
            _show_held_output()
            os._exit(NO_WINDOW)

    qInstallMessageHandler(explain_failure)
    application = app.Application()
    qInstallMessageHandler(None)
    app.prepare(application)
    if arguments.export is not None:
        request = Request(
            source=arguments.file or arguments.problem,
            is_own_problem=arguments.problem is not None,
            target=arguments.export,
            search=arguments.search,
            order=arguments.order,
        )
        return export_file(request)
    return app.run(application, arguments.file, arguments.problem)


def _print_error(message: str) -> None:
    print(f"pourjump: {message}", file=sys.stderr, flush=True)
