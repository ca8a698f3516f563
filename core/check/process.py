"""Running a program once, without a shell, within limits, and leaving nothing of it behind."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

import psutil

from ..text import InputError, Text

MOST_OUTPUT_MB = 4
_MOST_ERROR_BYTES = 64 << 20
_MOST_FILE_BYTES = 256 << 20
_KEPT_ERROR_BYTES = 64 << 10
_FIRST_POLL, _LONGEST_POLL, _CHILDREN_EVERY = 0.0005, 0.01, 0.05


class Ending(Enum):
    CLEAN = auto()
    CRASH = auto()
    TIME = auto()
    MEMORY = auto()
    OUTPUT = auto()


class Program(NamedTuple):
    command: Sequence[str]
    folder: Path | None = None
    """The scratch folder that it runs in; without one, ours."""
    variables: Mapping[str, str] = {}


class Run(NamedTuple):
    ending: Ending
    status: int
    lines: list[str]
    """Without trailing spaces, or blank lines at the end."""
    errors: str
    """Standard error: its beginning and its end, if it is long."""
    elapsed: float
    processor_seconds: float
    megabytes: float
    """The most that it and its children were seen to hold at once."""


class _Usage:
    """Sampled while the program runs, since no system call gives a child's own peak memory."""

    def __init__(self, pid: int) -> None:
        self._main = psutil.Process(pid)
        self.children: set[psutil.Process] = set()
        self.seconds = self.megabytes = 0.0
        self._next_look = time.monotonic() + _CHILDREN_EVERY

    def sample(self) -> bool:
        """Whether it still runs. One that has ended keeps its times until it is waited for."""
        seconds = held = 0.0
        try:
            is_running = self._main.status() != psutil.STATUS_ZOMBIE
            if time.monotonic() > self._next_look:
                self.children.update(self._main.children(recursive=True))
                self._next_look = time.monotonic() + _CHILDREN_EVERY
        except psutil.Error:
            return False
        for process in (self._main, *self.children):
            with contextlib.suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])
                held += process.memory_info().rss
        self.seconds, self.megabytes = max(self.seconds, seconds), max(self.megabytes, held / 2**20)
        return is_running


def run(
    program: Program,
    text: str,
    seconds: float,
    megabytes: float,
    tick: Callable[[], None],
    most_output_mb: int = MOST_OUTPUT_MB,
) -> Run:
    # Files, as on a judge. A pipe would block us if the program never read it, or if a child of
    # the program kept it open.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text.encode())
        stdin.seek(0)

        def limit_passed() -> Ending | None:
            if (
                _size(stdout) > most_output_mb << 20
                or _size(stderr) > _MOST_ERROR_BYTES
                or _bytes_in(program.folder) > _MOST_FILE_BYTES
            ):
                return Ending.OUTPUT
            return Ending.MEMORY if usage.megabytes > megabytes else None

        began, pause, ending = time.monotonic(), _FIRST_POLL, None
        process = _start(program, stdin, stdout, stderr)
        usage = _Usage(process.pid)
        try:
            while ending is None and usage.sample():
                tick()
                ending = limit_passed() or (
                    Ending.TIME if time.monotonic() - began > seconds else None
                )
                time.sleep(pause := min(pause * 1.3, _LONGEST_POLL))
        finally:
            _end_with_children(process, usage.children)
        ending = ending or limit_passed() or (Ending.CRASH if process.returncode else Ending.CLEAN)
        stdout.seek(0)
        output = stdout.read(most_output_mb << 20).decode(errors="replace")
        lines = [line.rstrip() for line in output.rstrip().splitlines()]
        return Run(
            ending,
            process.returncode,
            lines,
            _both_ends(stderr),
            time.monotonic() - began,
            usage.seconds,
            usage.megabytes,
        )


def _start(
    program: Program, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            program.command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=program.folder,
            env={**os.environ, **program.variables},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        cause = Text(
            "{name} cannot be started: {why}.", name=program.command[0], why=error.strerror
        )
        raise InputError(cause) from error


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _bytes_in(folder: Path | None) -> int:
    with contextlib.suppress(OSError):
        return sum(path.stat().st_size for path in folder.iterdir()) if folder else 0
    return 0


def _both_ends(file: IO[bytes]) -> str:
    file.seek(0)
    data = file.read(_KEPT_ERROR_BYTES)
    file.seek(max(len(data), _size(file) - _KEPT_ERROR_BYTES))
    return (data + file.read(_KEPT_ERROR_BYTES)).decode(errors="replace")


def _end_with_children(process: subprocess.Popen[bytes], children: set[psutil.Process]) -> None:
    """The group has the children that were too quick to be seen; the set, those that left it."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    for child in children:
        with contextlib.suppress(psutil.Error):
            child.kill()
    process.kill()
    process.wait()
