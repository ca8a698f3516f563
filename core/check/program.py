"""Running a user's own program once, without a shell, and leaving nothing of it behind."""

import contextlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from ..text import InputError, Text

MOST_OUTPUT_MB = 4
_MOST_ERROR_BYTES = 64 << 20
_ERROR_TAIL_BYTES = 1500
_POLL_SECONDS = 0.01

_COMPILERS = {
    ".c": "gcc -O2",
    ".cc": "g++ -O2",
    ".cpp": "g++ -O2",
    ".cxx": "g++ -O2",
    ".rs": "rustc -O",
}
_INTERPRETERS = {
    ".jar": "java -jar",
    ".java": "java",
    ".js": "node",
    ".py": "python" if sys.platform == "win32" else "python3",
    ".rb": "ruby",
}


class Ending(Enum):
    """In rising order of precedence in a report."""

    CLEAN = auto()
    CRASH = auto()
    TIME = auto()
    OUTPUT = auto()


@dataclass(frozen=True)
class Run:
    ending: Ending
    status: int
    lines: list[str]
    """Without trailing spaces, or blank lines at the end."""
    error_tail: str

    @property
    def was_cut_short(self) -> bool:
        return self.ending in (Ending.TIME, Ending.OUTPUT)


def quote(word: str) -> str:
    return subprocess.list2cmdline([word]) if sys.platform == "win32" else shlex.quote(word)


def split_command(line: str) -> list[str]:
    """A typed command as its words. The path of a file is one word, spaces and all."""
    if os.path.isfile(line.strip()):  # noqa: PTH113 (Path.is_file raises on a long line)
        return [line.strip()]
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    try:
        return [os.path.expanduser(word) for word in lexer]  # noqa: PTH111 (Path drops "./")
    except ValueError:
        raise InputError(Text("The command has a quote that is never closed.")) from None


def command_for(path: str) -> str:
    """What to type in order to run this file."""
    return f"{_INTERPRETERS.get(Path(path).suffix.lower(), '')} {quote(path)}".lstrip()


def resolve(command: Sequence[str]) -> list[str]:
    """The command with its program found, or an error that says what to do."""
    if not command:
        raise InputError(Text("Name a program, or a command such as python sol.py."))
    name, *arguments = command
    suffix = Path(name).suffix.lower()
    if suffix in _COMPILERS:
        program = quote(str(Path(name).with_suffix("")))
        cause = Text(
            "{name} is source code. Compile it with “{command}”, then check “{program}”.",
            name=Path(name).name,
            command=f"{_COMPILERS[suffix]} {quote(name)} -o {program}",
            program=program,
        )
        raise InputError(cause)
    found = shutil.which(name) or shutil.which(str(Path.cwd() / name))
    if found is None and not os.path.isfile(name):  # noqa: PTH113
        raise InputError(Text("There is no program called {name}.", name=name))
    if found is None and suffix in _INTERPRETERS:
        cause = Text(
            "{name} cannot run by itself. Use “{command}”.", name=name, command=command_for(name)
        )
        raise InputError(cause)
    if found is None:
        raise InputError(Text("{name} is not an executable program.", name=name))
    for script in arguments[:1]:
        if Path(script).suffix.lower() in _INTERPRETERS and not os.path.isfile(script):  # noqa: PTH113
            raise InputError(Text("There is no file called {name}.", name=script))
    return [found, *arguments]


def run(command: Sequence[str], text: str, seconds: float, tick: Callable[[], None]) -> Run:
    # Files, as on a judge. A pipe would block us if the program never read it, or if a child of
    # the program kept it open.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text.encode())
        stdin.seek(0)

        def flooded() -> bool:
            return _size(stdout) > MOST_OUTPUT_MB << 20 or _size(stderr) > _MOST_ERROR_BYTES

        deadline = time.monotonic() + seconds
        try:
            process = subprocess.Popen(
                command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            cause = Text("{name} cannot be started: {why}.", name=command[0], why=error.strerror)
            raise InputError(cause) from error
        try:
            while process.poll() is None and time.monotonic() < deadline and not flooded():
                tick()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
            status = process.poll()
        finally:
            _end_with_children(process)

        if flooded():
            ending = Ending.OUTPUT
        elif status is None:
            ending = Ending.TIME
        else:
            ending = Ending.CRASH if status else Ending.CLEAN
        stdout.seek(0)
        output = stdout.read(MOST_OUTPUT_MB << 20).decode(errors="replace")
        stderr.seek(max(0, _size(stderr) - _ERROR_TAIL_BYTES))
        return Run(
            ending,
            status or 0,
            [line.rstrip() for line in output.rstrip().splitlines()],
            stderr.read(_ERROR_TAIL_BYTES).decode(errors="replace"),
        )


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
