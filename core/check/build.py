"""Building a source file as a judge does, in a scratch folder, with the user's own compilers."""

import sys
from collections.abc import Callable
from pathlib import Path

from ..files import decode, read_file
from ..text import Text
from .java import build_java
from .native import NativeBuild
from .process import Ending, Program
from .workshop import CompileError, Workshop

__all__ = ["Build", "CompileError"]


class Build:
    """The source is copied, so saving it meanwhile changes nothing, and its folder stays clean."""

    def __init__(
        self, source: Path, scratch: Path, on_poll: Callable[[], None], megabytes: float
    ) -> None:
        """Raises CompileError, or InputError if the file or its compiler is missing."""
        workshop = Workshop(source, scratch, on_poll)
        self.text = decode(read_file(str(source)), "surrogateescape")
        self.native: NativeBuild | None = None
        """Only C and C++ have this, and with it warnings and sanitizers."""
        self.note: Text | None = None
        match source.suffix.lower():
            case ".py":
                program = _build_python(workshop, self.text)
            case ".java":
                program = build_java(workshop, self.text, megabytes)
            case _:
                self.native = NativeBuild(workshop, self.text, megabytes)
                self.note = Text.joined(self.native.notes) if self.native.notes else None
                program = self.native.program
        folder = scratch / "run"
        folder.mkdir()
        self.program = program._replace(folder=folder)


def _build_python(workshop: Workshop, text: str) -> Program:
    names = ("py", "python") if sys.platform == "win32" else ("python3", "python")
    python = workshop.find_tool(names, "--version", Text("Install Python 3."))
    copy = workshop.scratch / "source.py"
    workshop.write(copy.name, text)
    done = workshop.call(python, "-m", "py_compile", copy.name)
    if done.ending is not Ending.CLEAN:
        raise workshop.compile_error(done, copy.name)
    return Program(
        [python, str(copy)],
        variables={"PYTHONDONTWRITEBYTECODE": "1"},
        stderr_replacements={str(copy): workshop.original.name},
    )
