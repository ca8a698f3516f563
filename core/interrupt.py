"""Cancelling code that never reports its progress, such as `while True: pass` in a user's file."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from .progress import Cancelled, Progress, Watch

_POLL_SECONDS = 0.1
_GRACE_SECONDS = 0.2
"""How long cancelled work has to stop by itself, which is tidier than being interrupted."""


@contextmanager
def interruptible(watch: Watch) -> Iterator[Watch]:
    """Raise `Cancelled` in the block once `watch` raises it, even if the block never calls it.

    A helper thread polls `watch`, which must therefore be thread-safe. The block should report
    through the callback that this function provides. The helper then only repeats the latest
    report, so a progress display does not jump.

    The exception arrives between any two Python instructions, so the block should hold nothing
    that needs cleaning up. One long call into C, such as `time.sleep`, finishes first.
    """
    working_thread = threading.get_ident()
    ended = threading.Event()
    latest = Progress(0)

    def remember_and_watch(progress: Progress) -> None:
        nonlocal latest
        latest = progress
        watch(progress)

    def poll() -> None:
        try:
            while not ended.wait(_POLL_SECONDS):
                watch(latest)
        except Cancelled:
            if not ended.wait(_GRACE_SECONDS):
                _cancel_thread(working_thread)

    helper = threading.Thread(target=poll, name="interruptible", daemon=True)
    helper.start()
    try:
        yield remember_and_watch
    finally:
        # No exception can arrive after the block. Either we wait here until the helper has ended,
        # or its exception cuts these lines short, and it never raises a second one.
        ended.set()
        helper.join()


def _cancel_thread(thread_id: int) -> None:
    """Raise `Cancelled` in another thread. Python offers this only through its C interface."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread_id), ctypes.py_object(Cancelled)
    )
