"""The scratch folder in which a source file is built, and the user's tools that build it."""

import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..text import InputError, Text
from .process import MAX_OUTPUT_MB, Ending, Program, RunResult, run

UTF8_LOCALE = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
"""Messages are read in English, and the name of a file may be in any script."""

_TOOL_SECONDS = 120
_TOOL_MEGABYTES = 4096
_TOOL_STACK_MEGABYTES = 64
_MOST_ERROR_LINES = 12


class CompileError(Exception):
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines[:_MOST_ERROR_LINES]


@dataclass(frozen=True)
class BuildFolder:
    original: Path
    scratch: Path
    on_poll: Callable[[], None]

    def call(self, *command: str, max_output_mb: int = MAX_OUTPUT_MB) -> RunResult:
        tool = Program(command, self.scratch, UTF8_LOCALE, stack_megabytes=_TOOL_STACK_MEGABYTES)
        return run(tool, "", _TOOL_SECONDS, _TOOL_MEGABYTES, self.on_poll, max_output_mb)

    def write(self, name: str, text: str) -> None:
        """Bytes that are not UTF-8, such as Chinese in GBK, reach the compiler as they were."""
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", "surrogateescape", newline="")

    def find_tool(self, names: Sequence[str], version_flag: str, advice: Text) -> str:
        """Gives the first of these tools that can tell its version.

        Windows has a python, and macOS a g++ and a javac, even where none is installed. Such a
        stub only offers to install the real one, and its failure is not the program's fault.
        """
        for name in names:
            path = shutil.which(name)
            if path and self.call(path, version_flag).ending is Ending.CLEAN:
                return path
        raise missing_tool(names[0], advice)

    def compile_error(self, done: RunResult, copy_name: str) -> CompileError:
        """Gives the compiler's messages from its first error on, about the user's own file."""
        lines = done.stderr.replace(copy_name, self.original.name).splitlines()
        first = next(
            (n for n, line in enumerate(lines) if re.search(r"error:|undefined ref", line)), 0
        )
        return CompileError(
            lines[first:] or [f"The compiler did not finish ({done.ending.name.lower()})."]
        )


def missing_tool(name: str, advice: Text) -> InputError:
    return InputError(
        Text("This file needs {name}, which was not found. {advice}", name=name, advice=advice)
    )
