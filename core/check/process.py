"""Running a program once, without a shell, within limits, and leaving nothing of it behind."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from io import StringIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from ..text import InputError, Text
from .crashes import check_started, ran_out_of_heap
from .process_tree import ProcessTree

MOST_OUTPUT_MB = 4
_MOST_ERROR_BYTES = 64 << 20
_MOST_FILE_BYTES = 256 << 20
_KEPT_ERROR_BYTES = 64 << 10
_STACK_MARGIN_MB = 256
"""With this, an endless recursion is seen to pass the memory limit before its stack ends."""
_FIRST_POLL, _LONGEST_POLL = 0.0005, 0.01
_ENCODING = "mbcs" if sys.platform == "win32" else "utf-8"
"""What programs print. On Windows that is the system's code page."""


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
    spare_megabytes: float = 0
    """What it may hold beyond the limit, for a virtual machine or a sanitizer's records."""
    stack_megabytes: float | None = None
    """Without this, the stack may take all the memory that is allowed."""
    real_names: Mapping[str, str] = {}
    """What to call our copy of its source, where its standard error names that."""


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
            is_too_large = process.megabytes > megabytes + program.spare_megabytes
            return Ending.MEMORY if is_too_large else None

        began, pause, ending = time.monotonic(), _FIRST_POLL, None
        stack_megabytes = program.stack_megabytes or megabytes + _STACK_MARGIN_MB
        process = _start(program, stack_megabytes, stdin, stdout, stderr)
        try:
            while ending is None and process.sample():
                tick()
                ending = limit_passed() or (
                    Ending.TIME if time.monotonic() - began > seconds else None
                )
                time.sleep(pause := min(pause * 1.3, _LONGEST_POLL))
        finally:
            status = process.end()
        errors = _both_ends(stderr)
        for copy, original in program.real_names.items():
            errors = errors.replace(copy, original)
        check_started(Path(program.command[0]).name, status, errors)
        if ran_out_of_heap(errors):
            ending = Ending.MEMORY
        ending = ending or limit_passed() or (Ending.CRASH if status else Ending.CLEAN)
        stdout.seek(0)
        output = stdout.read(most_output_mb << 20).decode(_ENCODING, "replace")
        # Only at line feeds: a program that prints CRLF on Windows gives CR CR LF.
        lines = [line.rstrip() for line in StringIO(output.rstrip())]
        return Run(
            ending,
            status,
            lines,
            errors,
            time.monotonic() - began,
            process.seconds,
            process.megabytes,
        )


def _start(
    program: Program, stack_megabytes: float, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
) -> ProcessTree:
    try:
        return ProcessTree(
            program.command,
            stack_megabytes,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=program.folder,
            env={**os.environ, **program.variables},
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
    return (data + file.read(_KEPT_ERROR_BYTES)).decode(_ENCODING, "replace")
