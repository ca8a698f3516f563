"""Unexpected exceptions: a traceback in the log file, and a message that names the file."""

import re
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from ...core import __version__
from ...core.text import Text, excerpt
from . import settings
from .language import tr

_MOST_LOG_BYTES = 1 << 20


def log_path() -> Path:
    return settings.path().with_name("pourjump.log")


def log_exception(error: BaseException) -> Text:
    """Safe on any thread."""
    summary = traceback.format_exception_only(error)[-1].strip()
    what = excerpt(re.sub(r"Error calling Python override of \S+ ", "", summary), 200)
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Pour & Jump {__version__} on {sys.platform}\n"
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # An exception while painting recurs with every frame.
        if path.exists() and path.stat().st_size > _MOST_LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.writelines([heading, *traceback.format_exception(error), "\n"])
    except OSError as failure:
        return Text(
            "Something went wrong: {error}. The details could not be written to {path}: {why}.",
            error=what,
            path=path,
            why=failure.strerror,
        )
    return Text("Something went wrong: {error}. The details are in {path}.", error=what, path=path)


def install_hooks(show: Callable[[Text], object]) -> None:
    """`show` is called on the thread of the exception."""

    def report(error: BaseException | None) -> None:
        if error is not None:
            show(log_exception(error))

    sys.excepthook = lambda _type, error, _traceback: report(error)
    threading.excepthook = lambda caught: report(caught.exc_value)
    sys.unraisablehook = lambda caught: report(caught.exc_value)


def print_message(text: Text) -> None:
    print(f"pourjump: {tr(text)}", file=sys.stderr, flush=True)
