"""A long-lived QThread that runs one cancellable job at a time."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QThread, Signal, Slot

from ...core.progress import Cancelled, Progress, Watch
from ...core.text import InputError, Text
from .changes import Changes
from .errors import log_exception

T = TypeVar("T")

_REPORT_SECONDS = 0.1


class _Job(NamedTuple):
    number: int
    task: Callable[[Watch], object]
    cancelled: threading.Event


class _Runner(QObject):
    """Lives on the thread. Each signal carries a (job number, value) pair."""

    progressed = Signal(object)
    finished = Signal(object)
    failed = Signal(object)

    @Slot(object)
    def run(self, job: _Job) -> None:
        next_report = time.perf_counter() + _REPORT_SECONDS

        def watch(progress: Progress) -> None:
            nonlocal next_report
            if job.cancelled.is_set():
                raise Cancelled
            if time.perf_counter() >= next_report:
                next_report = time.perf_counter() + _REPORT_SECONDS
                self.progressed.emit((job.number, progress))

        try:
            if not job.cancelled.is_set():
                self.finished.emit((job.number, job.task(watch)))
        except Cancelled:
            pass
        except InputError as error:
            self.failed.emit((job.number, error.text))
        except Exception as error:
            self.failed.emit((job.number, log_exception(error)))


class Worker(QObject):
    """Everything here, callbacks included, happens on the GUI thread; only tasks leave it.

    One thread serves all of a worker's jobs, because a thread for each job deadlocks under rapid
    cancelling. A task must not touch a widget.
    """

    progressed = Signal(object)
    failed = Signal(object)
    cancelled = Signal()
    """By `abort`, that is, because the user asked."""
    busy_changed = Signal()
    idle = Signal()
    """A job has ended, its outcome is delivered, and none waits."""
    _submitted = Signal(object)

    def __init__(self, parent: QObject, changes: Changes | None = None) -> None:
        """The end of a job, with all that its callbacks do, counts as one of `changes`."""
        super().__init__(parent)
        self._changes = changes or Changes(self)
        self.busy_changed.connect(self._changes.announce)
        self._number = 0
        self._cancelled = threading.Event()
        self._then: Callable[[Any], None] | None = None
        self._waiting: deque[tuple[Callable[[Watch], object], Callable[[Any], None]]] = deque()
        self._thread: QThread | None = None

    @property
    def busy(self) -> bool:
        return self._then is not None

    def start(self, task: Callable[[Watch], T], then: Callable[[T], None]) -> None:
        """Replaces the job under way, whose result will never be delivered."""
        self.cancel()
        self.enqueue(task, then)

    def enqueue(self, task: Callable[[Watch], T], then: Callable[[T], None]) -> None:
        """Runs once the jobs before it have ended."""
        self._waiting.append((task, then))
        self._start_next()

    def cancel(self) -> None:
        """Drops every job, silently."""
        self._waiting.clear()
        self._drop_job()

    def abort(self) -> None:
        """The user's Cancel, which ends only the job under way."""
        if self.busy:
            self._end_job(self.cancelled.emit)

    def _end_job(self, deliver: Callable[[], object]) -> None:
        with self._changes.together():
            self._drop_job()
            deliver()
            self._start_next()
            if not self.busy:
                self.idle.emit()

    def _start_next(self) -> None:
        if self._waiting and not self.busy:
            self._ensure_thread()
            task, self._then = self._waiting.popleft()
            self._cancelled = threading.Event()
            self._submitted.emit(_Job(self._number, task, self._cancelled))
            self.busy_changed.emit()

    def stop(self) -> None:
        self.cancel()
        if self._thread is not None:
            self._thread.quit()
            self._thread.wait()

    def _ensure_thread(self) -> None:
        if self._thread is None:
            self._thread = QThread(self)
            self._runner = runner = _Runner()
            runner.moveToThread(self._thread)
            self._submitted.connect(runner.run)
            runner.progressed.connect(self._on_progress)
            runner.finished.connect(self._on_finish)
            runner.failed.connect(self._on_failure)
            app = QCoreApplication.instance()
            assert app is not None
            app.aboutToQuit.connect(self.stop)
        self._thread.start()

    def _drop_job(self) -> None:
        """Whatever is still queued under the old number will be dropped."""
        self._cancelled.set()
        self._number += 1
        if self.busy:
            self._then = None
            self.busy_changed.emit()

    @Slot(object)
    def _on_progress(self, report: tuple[int, Progress]) -> None:
        if report[0] == self._number:
            self.progressed.emit(report[1])

    @Slot(object)
    def _on_finish(self, report: tuple[int, object]) -> None:
        then = self._then
        if report[0] == self._number and then is not None:
            self._end_job(lambda: then(report[1]))

    @Slot(object)
    def _on_failure(self, report: tuple[int, Text]) -> None:
        if report[0] == self._number:
            self._end_job(lambda: self.failed.emit(report[1]))
