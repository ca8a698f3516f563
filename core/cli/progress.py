"""One line of progress on standard error, for long work that is run from a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..progress import Progress, Watch, unwatched

_SECONDS_BETWEEN_LINES = 0.25
"""The first line waits this long too, so quick work shows nothing."""


def describe_search(progress: Progress) -> str:
    if progress.depth:
        return f"Searching at depth {progress.depth:,}. States seen: {progress.done:,}"
    return f"Searching. States seen: {progress.done:,}"


@contextmanager
def progress_line(describe: Callable[[Progress], str] = describe_search) -> Iterator[Watch]:
    """Give a watcher that shows progress if standard error is a terminal. Erase it at the end."""
    shown = ""
    shown_at = time.monotonic()

    def show(line: str) -> None:
        nonlocal shown
        if line != shown:
            blank = " " * len(shown)
            sys.stderr.write(f"\r{blank}\r{line}")
            sys.stderr.flush()
            shown = line

    def watch(progress: Progress) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at >= _SECONDS_BETWEEN_LINES:
            show(f"{describe(progress)} ")  # the space sets apart whatever a user's file prints
            shown_at = time.monotonic()

    try:
        yield watch if sys.stderr.isatty() else unwatched
    finally:
        show("")
