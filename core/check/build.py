"""Building a source file as a judge does, in a scratch folder, with the user's own compilers."""

import sys
from collections.abc import Callable
from pathlib import Path

from ..files import decode, read_file
from ..text import Text
from .build_folder import BuildFolder, CompileError
from .java import build_java
from .native import NativeBuild
from .process import Ending, Program

__all__ = ["Build", "CompileError"]


class Build:
    """The source is copied, so saving it meanwhile changes nothing, and its folder stays clean."""

    def __init__(
        self, source: Path, scratch: Path, on_poll: Callable[[], None], megabytes: float
    ) -> None:
        """Raises CompileError, or InputError if the file or its compiler is missing."""
        folder = BuildFolder(source, scratch, on_poll)
        self.text = decode(read_file(str(source)), "surrogateescape")
        self.native: NativeBuild | None = None
        """Only C and C++ have this, and with it warnings and sanitizers."""
        self.note: Text | None = None
        match source.suffix.lower():
            case ".py":
                program = _build_python(folder, self.text)
            case ".java":
                program = build_java(folder, self.text, megabytes)
            case _:
                self.native = NativeBuild(folder, self.text, megabytes)
                self.note = Text.joined(self.native.notes) if self.native.notes else None
                program = self.native.program
        run_folder = scratch / "run"
        run_folder.mkdir()
        self.program = program._replace(folder=run_folder)


def _build_python(folder: BuildFolder, text: str) -> Program:
    names = ("py", "python") if sys.platform == "win32" else ("python3", "python")
    python = folder.find_tool(names, "--version", Text("Install Python 3."))
    copy = folder.scratch / "source.py"
    folder.write(copy.name, text)
    done = folder.call(python, "-m", "py_compile", copy.name)
    if done.ending is not Ending.CLEAN:
        raise folder.compile_error(done, copy.name)
    return Program(
        [python, str(copy)],
        variables={"PYTHONDONTWRITEBYTECODE": "1"},
        stderr_replacements={str(copy): folder.original.name},
    )
