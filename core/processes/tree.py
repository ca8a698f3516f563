"""Starting a program, measuring it together with its child processes, and killing them all."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from typing import IO, Any

import psutil

from .bundle import dll_search_without_bundle

if sys.platform == "win32":
    from .windows_job import Job
else:
    import resource

MEGABYTE = 2**20

_CHILD_SEARCH_SECONDS = 0.05
"""The time between two searches for child processes, which are too slow to do at every poll."""
_CREATE_SUSPENDED = 4
"""A Windows process creation flag for which `subprocess` has no name."""
_MAX_STACK_MB = 2048
"""The largest stack. Every thread reserves as much, and Linux refuses to reserve far more."""


@contextlib.contextmanager
def _stack_limit(megabytes: float) -> Iterator[None]:
    """Change our own stack limit for a while, so that a program started meanwhile inherits it.

    Setting the limit in the child instead would need Popen's `preexec_fn`, which is unsafe when
    there are threads. This is done only on Linux: other systems set the size at link time.
    """
    if sys.platform == "linux":
        soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_STACK)
        size = int(min(megabytes, _MAX_STACK_MB) * MEGABYTE)
        if hard_limit != resource.RLIM_INFINITY:
            size = min(size, hard_limit)
        resource.setrlimit(resource.RLIMIT_STACK, (size, hard_limit))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_STACK, (soft_limit, hard_limit))
    else:
        yield


def _has_started(process: psutil.Process) -> bool:
    # While a process is starting, Wine gives it our memory use and a creation time in the future.
    return sys.platform != "win32" or process.create_time() <= time.time()


def _processor_seconds(processes: Sequence[psutil.Process]) -> float:
    seconds = 0.0
    for process in processes:
        with contextlib.suppress(psutil.Error, OSError):
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
    return seconds


def _resident_bytes(processes: Sequence[psutil.Process]) -> int:
    total = 0
    for process in processes:
        with contextlib.suppress(psutil.Error, OSError):
            total += process.memory_info().rss
    return total


class ProcessTree:
    """A running program and all the processes that it starts.

    Time and memory are sampled while the program runs, because no system call reports the peak
    memory of a child alone.
    """

    def __init__(self, command: Sequence[str], stack_megabytes: float, **options: Any) -> None:
        """Start the program, passing the options on to Popen. Raise OSError if that fails."""
        if sys.platform == "win32":
            # The program starts suspended, so that it is in the job before it can start a child.
            flags = subprocess.CREATE_NO_WINDOW | _CREATE_SUSPENDED
            with dll_search_without_bundle():
                self._popen = subprocess.Popen(command, creationflags=flags, **options)
            self._job = Job()
            self._main = psutil.Process(self._popen.pid)
            self._job.add(self._popen.pid)
            self._main.resume()
        else:
            with _stack_limit(stack_megabytes):
                self._popen = subprocess.Popen(command, start_new_session=True, **options)
            self._main = psutil.Process(self._popen.pid)
        self._children: set[psutil.Process] = set()
        self._next_child_search = time.perf_counter() + _CHILD_SEARCH_SECONDS
        self._is_killed = False
        self.processor_seconds = 0.0
        self.megabytes = 0.0
        self.peak_megabytes = 0.0

    def pipes(self) -> tuple[IO[bytes], IO[bytes]]:
        """Return the program's standard input and output, which must have been made pipes."""
        assert self._popen.stdin is not None and self._popen.stdout is not None
        return self._popen.stdin, self._popen.stdout

    def is_running(self) -> bool:
        if sys.platform == "win32":
            return self._popen.poll() is None
        # Popen.poll would reap a process that has ended, and its processor time would be lost.
        try:
            return self._main.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False

    def measure(self) -> None:
        if time.perf_counter() > self._next_child_search:
            with contextlib.suppress(psutil.Error, OSError):
                self._children.update(filter(_has_started, self._main.children(recursive=True)))
            self._next_child_search = time.perf_counter() + _CHILD_SEARCH_SECONDS
        processes = [self._main, *self._running_children()]
        if sys.platform == "win32":  # There a parent's times leave out its ended children.
            seconds = self._job.processor_seconds()
        else:
            seconds = _processor_seconds(processes)
        self.processor_seconds = max(self.processor_seconds, seconds)
        self.megabytes = _resident_bytes(processes) / MEGABYTE
        self.peak_megabytes = max(self.peak_megabytes, self.megabytes)

    def _running_children(self) -> Iterator[psutil.Process]:
        """Leave out the children that have ended, whose numbers other programs may now have."""
        for child in self._children:
            with contextlib.suppress(psutil.Error, OSError):
                if child.is_running():
                    yield child

    def kill(self) -> int:
        """Kill the process group, then any known child that has left it. Return the exit status.

        The group includes children that were started too recently for `measure` to have seen them.
        """
        if self._is_killed:  # By now the system may have given its number to another process.
            return self._popen.wait()
        self._is_killed = True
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
