"""A running program and its children: what they use, and ending them all."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from typing import Any

import psutil

if sys.platform == "win32":
    from .windows_job import Job
else:
    import resource

_CHILDREN_EVERY = 0.05
_CREATE_SUSPENDED = 4
_MOST_STACK_MB = 2048
"""Each thread reserves as much as the main stack may take, and Linux refuses absurd amounts."""


@contextlib.contextmanager
def _stack_limit(megabytes: float) -> Iterator[None]:
    """A program started meanwhile inherits this limit. Other systems fix it when linking.

    Setting it in the child instead would need Popen's preexec_fn, which is unsafe beside threads.
    """
    if sys.platform == "linux":
        soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
        size = int(min(megabytes, _MOST_STACK_MB) * 2**20)
        if hard != resource.RLIM_INFINITY:
            size = min(size, hard)
        resource.setrlimit(resource.RLIMIT_STACK, (size, hard))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_STACK, (soft, hard))
    else:
        yield


class ProcessTree:
    """Use is sampled while it runs, since no system call gives a child's own peak memory."""

    def __init__(self, command: Sequence[str], stack_megabytes: float, **options: Any) -> None:
        """The options are Popen's. Raises OSError."""
        if sys.platform == "win32":
            # It must be in the job before it can start a child.
            flags = subprocess.CREATE_NO_WINDOW | _CREATE_SUSPENDED
            self._popen = subprocess.Popen(command, creationflags=flags, **options)
            self._job, self._main = Job(), psutil.Process(self._popen.pid)
            self._job.add(self._popen.pid)
            self._main.resume()
        else:
            with _stack_limit(stack_megabytes):
                self._popen = subprocess.Popen(command, start_new_session=True, **options)
            self._main = psutil.Process(self._popen.pid)
        self._children: set[psutil.Process] = set()
        self.seconds = self.megabytes = 0.0
        self._next_look = time.monotonic() + _CHILDREN_EVERY

    def _is_running(self) -> bool:
        if sys.platform == "win32":
            return self._popen.poll() is None
        try:  # one that has ended keeps its times until it is waited for
            return self._main.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False

    def sample(self) -> bool:
        """Gives whether it still runs."""
        seconds, held, is_running = 0.0, 0, self._is_running()
        if time.monotonic() > self._next_look:
            with contextlib.suppress(psutil.Error, OSError):
                self._children.update(self._main.children(recursive=True))
            self._next_look = time.monotonic() + _CHILDREN_EVERY
        for process in (self._main, *self._children):
            with contextlib.suppress(psutil.Error, OSError):
                seconds += sum(process.cpu_times()[:4])
                held += process.memory_info().rss
        self.seconds, self.megabytes = max(self.seconds, seconds), max(self.megabytes, held / 2**20)
        return is_running

    def end(self) -> int:
        """Gives the exit status. A group has children too quick to be seen, but they may leave."""
        if sys.platform == "win32":
            self._job.close()
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._popen.pid, signal.SIGKILL)
        for child in self._children:
            with contextlib.suppress(psutil.Error, OSError):
                child.kill()
        self._popen.kill()
        return self._popen.wait()
