"""How long work is watched, cancelled and kept within its budget."""

from collections.abc import Callable
from typing import NamedTuple

REPORT_EVERY = 512
"""A tight loop calls its watcher once in this many turns."""


class Cancelled(BaseException):
    """Raised by a watcher to end the work that it watches.

    Like KeyboardInterrupt it is no Exception, so a user's `except Exception` lets it through.
    """


class OverBudget(Exception):
    """The answer needs more states than the budget allows."""


class Progress(NamedTuple):
    """A search gives the states it has seen and its depth; other work gives `done` of `total`."""

    done: int
    total: int = 0
    depth: int = 0


Watch = Callable[[Progress], None]


def unwatched(_progress: Progress) -> None:
    """The watcher for work that nobody follows."""
