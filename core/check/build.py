"""Building a source file as a judge does, in a scratch folder, with the user's own compilers."""

import re
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..files import decode, read_file
from ..text import InputError, Text
from .process import Ending, Program, Run, run

_BUILD_SECONDS, _BUILD_MEGABYTES, _PREPROCESSED_MB = 120, 4096, 64
_MOST_ERROR_LINES = 12
_OLD_C_HEADERS = "stdio.h", "stdlib.h", "string.h", "math.h", "limits.h", "ctype.h", "time.h"
_JAVA_MAIN = b"([Ljava/lang/String;)V"


class Dialect(NamedTuple):
    flags: tuple[str, ...] = ()
    note: Text | None = None


def _dialects(standard: str, name: str, headers: Sequence[str]) -> list[Dialect]:
    """Today's first, and then what the judges' old compilers accepted."""
    included = tuple(word for header in headers for word in ("-include", header))
    old = Text("It does not build as today’s language, so it was built as {name}.", name=name)
    unasked = Text("It lacks an #include that old compilers supplied unasked, so that was added.")
    return [
        Dialect(),
        Dialect(included, unasked),
        Dialect((standard,), old),
        Dialect((standard, *included), Text.joined([old, unasked])),
    ]


class CompileError(Exception):
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines[:_MOST_ERROR_LINES]


class Build:
    """The source is copied, so saving it meanwhile changes nothing, and its folder stays clean."""

    def __init__(self, source: Path, scratch: Path, tick: Callable[[], None]) -> None:
        """Raises CompileError, or InputError if the file or its compiler is missing."""
        self._original, self._scratch, self._tick = source, scratch, tick
        self.text = decode(read_file(str(source)), "surrogateescape")
        self.name = f"source{source.suffix.lower()}"
        """Of the copy, as the compiler's messages have it."""
        self.note: Text | None = None
        self.messages = ""
        """What the compiler said of a program that it accepted."""
        self._compiler: list[str] = []
        (folder := scratch / "run").mkdir()
        builders = {".py": self._build_python, ".java": self._build_java}
        command = builders.get(source.suffix.lower(), self._build_native)()
        self.program = Program(command, folder, {"PYTHONDONTWRITEBYTECODE": "1"})

    def _call(self, *command: str, most_output_mb: int = 4) -> Run:
        tool = Program(command, self._scratch, {"LC_ALL": "C"})  # its messages are read in English
        return run(tool, "", _BUILD_SECONDS, _BUILD_MEGABYTES, self._tick, most_output_mb)

    def _copy(self, errors: str = "surrogateescape") -> None:
        """Bytes that are not UTF-8, such as Chinese in GBK, reach the compiler as they were."""
        (self._scratch / self.name).write_text(self.text, "utf-8", errors, newline="")

    def _failure(self, done: Run) -> CompileError:
        lines = done.errors.replace(self.name, self._original.name).splitlines()
        first = next(
            (n for n, line in enumerate(lines) if re.search(r"error:|undefined ref", line)), 0
        )
        return CompileError(
            lines[first:] or [f"The compiler did not finish ({done.ending.name.lower()})."]
        )

    def _build_python(self) -> list[str]:
        # Windows has a "python" even with none installed, which only opens its store.
        names = ("py", "python") if sys.platform == "win32" else ("python3", "python")
        python = _find(names, Text("Install Python 3."))
        self._copy()
        if (done := self._call(python, "-m", "py_compile", self.name)).ending is not Ending.CLEAN:
            raise self._failure(done)
        return [python, str(self._scratch / self.name)]

    def _build_java(self) -> list[str]:
        advice = Text("Install a Java Development Kit; on Debian or Ubuntu, default-jdk.")
        javac, java = _find(["javac"], advice), _find(["java"], advice)
        public = re.search(r"^public\s+(?:final\s+)?class\s+(\w+)", self.text, re.MULTILINE)
        self.name, classes = f"{public[1] if public else 'Main'}.java", self._scratch / "classes"
        classes.mkdir()
        self._copy("replace")  # javac refuses them even in a comment
        done = self._call(
            javac, "-encoding", "UTF-8", "-J-Duser.language=en", "-d", str(classes), self.name
        )
        if done.ending is not Ending.CLEAN:
            raise self._failure(done)
        mains = [
            path for path in sorted(classes.rglob("*.class")) if _JAVA_MAIN in path.read_bytes()
        ]
        main = next((path for path in mains if path.stem == Path(self.name).stem), None) or next(
            iter(mains), None
        )
        if main is None:
            raise CompileError(["No class has a main method."])
        name = ".".join(main.relative_to(classes).with_suffix("").parts)
        return [java, "-DONLINE_JUDGE=true", "-Xss64m", "-cp", str(classes), name]

    def _build_native(self) -> list[str]:
        if self._original.suffix == ".c":
            names, dialects = ("gcc", "clang", "cc"), _dialects("-std=gnu89", "C89", _OLD_C_HEADERS)
        else:
            self.name, names = "source.cpp", ("g++", "clang++", "c++")
            dialects = _dialects("-std=gnu++98", "C++98", (*_OLD_C_HEADERS, "algorithm", "string"))
        advice = Text(
            "Install g++: build-essential on Debian or Ubuntu, MinGW-w64 on Windows, "
            "or Xcode’s command line tools on macOS."
        )
        usual = [_find(names, advice), "-DONLINE_JUDGE", "-iquote", str(self._original.parent)]
        self._copy()
        target, failures = str(self._scratch / "program.exe"), []
        for dialect in dialects:
            self._compiler = [*usual, *dialect.flags, self.name]
            done = self._call(*self._compiler, "-O2", "-Wall", "-o", target, "-lm")
            if done.ending is Ending.CLEAN:
                self.note, self.messages = dialect.note, done.errors
                return [target]
            failures.append(done)
            if done.ending is not Ending.CRASH:
                break
        # The dialect with the fewest errors is the one that it was written in.
        raise self._failure(min(failures, key=lambda done: done.errors.count("error:")))

    def with_sanitizers(self) -> Program | None:
        """None for other languages, and where the compiler has no sanitizers."""
        target, flags = (
            str(self._scratch / "checked.exe"),
            ("-O0", "-g", "-w", "-fsanitize=address,undefined"),
        )
        if (
            not self._compiler
            or self._call(*self._compiler, *flags, "-o", target, "-lm").ending is not Ending.CLEAN
        ):
            return None
        return Program([target], self.program.folder, {"ASAN_OPTIONS": "detect_leaks=0"})

    def live_lines(self) -> dict[int, str]:
        """Of C or C++, by number: the code without its comments or what #if leaves out."""
        lines: dict[int, str] = {}
        number, is_ours = 0, False
        for line in (
            self._call(*self._compiler, "-E", most_output_mb=_PREPROCESSED_MB).lines
            if self._compiler
            else ()
        ):
            if marker := re.match(r'# (\d+) "(.*)"', line):
                number, is_ours = int(marker[1]), marker[2] == self.name
            else:
                if is_ours:
                    lines[number] = lines.get(number, "") + line
                number += 1
        return lines


def _find(names: Sequence[str], advice: Text) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise InputError(
        Text("This file needs {name}, which was not found. {advice}", name=names[0], advice=advice)
    )
