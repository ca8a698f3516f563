"""Building C and C++, in whichever of the judges' dialects the program was written."""

import re
import sys
from typing import NamedTuple

from ..text import Text
from . import headers
from .build_folder import BuildFolder
from .process import Ending, Program, RunResult

_INSTALL = Text(
    "Install g++: build-essential on Debian or Ubuntu, MinGW-w64 on Windows, "
    "or Xcode’s command line tools on macOS."
)
_PREPROCESSED_MB = 64
_MOST_LINKED_STACK_MB = 256
_UNDECLARED = r"declar|not a member|no member|does not name|no template|unknown type|incomplete"
_UNKNOWN_STANDARD = r"(unrecognized|invalid value).*-std="
_I64_FORMAT = r'((?:%[-+ #0-9.*]*|"))I64(?=[diouxX])'


class Language(NamedTuple):
    suffix: str
    compilers: tuple[str, ...]
    standards: dict[str, str]
    """The name of each by its flag, in the order in which they are tried."""
    unasked_headers: tuple[str, ...]
    """What old compilers included by themselves."""


_C = Language(
    ".c",
    ("gcc", "clang", "cc"),
    {"-std=gnu11": "C11", "-std=gnu89": "C89"},
    ("stdio.h", "stdlib.h", "string.h", "math.h", "limits.h", "ctype.h", "time.h"),
)
_CPP = Language(
    ".cpp",
    ("g++", "clang++", "c++"),
    {
        "-std=gnu++17": "C++17",
        "-std=gnu++11": "C++11",
        "-std=gnu++98": "C++98",
        "-std=gnu++2a": "C++20",
    },
    (*_C.unasked_headers, "algorithm", "string"),
)


class NativeBuild:
    def __init__(self, folder: BuildFolder, text: str, megabytes: float) -> None:
        """Raises CompileError, or InputError if there is no compiler."""
        language = _C if folder.original.suffix == ".c" else _CPP
        self._folder = folder
        self._megabytes = megabytes
        self.name = f"source{language.suffix}"
        """The name of the copy, as the compiler's messages have it."""
        self.notes: list[Text] = []
        self._compiler = [
            folder.find_tool(language.compilers, "--version", _INSTALL),
            "-DONLINE_JUDGE",
            *("-iquote", str(folder.original.parent)),
            *("-idirafter", "include"),  # searched only for what the compiler itself lacks
        ]
        self._dialect = [next(iter(language.standards))]
        folder.write("include/bits/stdc++.h", headers.EVERYTHING)
        folder.write(self.name, text)
        self._accept_windows_names(text)
        self.messages = self._compile(language).stderr
        """What the compiler said of the program, although it accepted it."""
        self.program = Program(
            [str(folder.scratch / "program.exe")],
            stderr_replacements={
                f"{self.name}:": f"{folder.original.name}:",
                "program.exe: ": "",
            },
        )

    def _accept_windows_names(self, text: str) -> None:
        """HDU and POJ run on Windows, where these are right. Elsewhere they are translated."""
        if not re.search(r"I64|__int64|scanf_s", text):
            return
        code = "\n".join(self.live_lines("-dD").values())  # with its #define lines
        used = []
        flags = []
        if _borrows(code, "__int64"):
            used.append("__int64")
            flags += ["-D__int64=long long"]
        if re.search(_I64_FORMAT, code):
            used.append("%I64d")
        if _borrows(code, "scanf_s"):
            used.append("scanf_s")
            flags += ["-include", "include/scanf_s.h"]
        if not used:
            return
        note = Text(
            "It uses {names}, which only a judge on Windows, such as HDU or POJ, accepts. It was "
            "checked as it would run there. Other judges need long long, %lld and scanf.",
            names=", ".join(used),
        )
        self.notes.append(note)
        if sys.platform != "win32":
            self._compiler += flags
            self._folder.write("include/scanf_s.h", headers.SCANF_S)
            self._folder.write(self.name, re.sub(_I64_FORMAT, r"\1ll", text))

    def _compile(self, language: Language) -> RunResult:
        included = [word for header in language.unasked_headers for word in ("-include", header)]
        failures: list[RunResult] = []
        extras = [[], included]
        for standard in language.standards:
            for extra in extras:
                self._dialect = [standard, *extra]
                done = self._link("program.exe", "-O2", "-Wall")
                if done.ending is Ending.CLEAN:
                    self.notes += _dialect_notes(language, standard, bool(extra))
                    return done
                if done.ending is not Ending.CRASH:
                    raise self._folder.compile_error(done, self.name)
                failures.append(done)
                if not re.search(_UNDECLARED, done.stderr):
                    break
                if extra and _error_count(done) >= _error_count(failures[-2]):
                    extras = [[]]  # the headers did not help, and each try takes a while
        # The dialect with the fewest errors is the one that it was written in.
        known = [done for done in failures if not re.search(_UNKNOWN_STANDARD, done.stderr)]
        closest = min(known or failures, key=_error_count)
        raise self._folder.compile_error(closest, self.name)

    def _call(self, *flags: str) -> RunResult:
        command = *self._compiler, *self._dialect, self.name, *flags
        return self._folder.call(*command, max_output_mb=_PREPROCESSED_MB)

    def _link(self, target: str, *flags: str) -> RunResult:
        return self._call(*flags, *_stack_flags(self._megabytes), "-o", target, "-lm")

    def with_sanitizers(self) -> Program | None:
        """Gives None where the compiler has no sanitizers."""
        done = self._link("checked.exe", "-O0", "-g", "-w", "-fsanitize=address,undefined")
        if done.ending is not Ending.CLEAN:
            return None
        # Their records take a byte for every eight, and a little more. The stack ends before the
        # memory does, so that they can name the line of an endless recursion.
        return Program(
            [str(self._folder.scratch / "checked.exe")],
            variables={"ASAN_OPTIONS": "detect_leaks=0:quarantine_size_mb=16"},
            extra_megabytes=self._megabytes / 8 + 64,
            stack_megabytes=self._megabytes * 3 / 4,
        )

    def live_lines(self, *flags: str) -> dict[int, str]:
        """Gives the code by line number, without its comments or what #if leaves out."""
        lines: dict[int, str] = {}
        number = 0
        is_ours = False
        for line in self._call("-E", *flags).lines:
            if marker := re.match(r'# (\d+) "(.*)"', line):
                number = int(marker[1])
                is_ours = marker[2] == self.name
            else:
                if is_ours:
                    lines[number] = lines.get(number, "") + line
                number += 1
        return lines


def _error_count(done: RunResult) -> int:
    return done.stderr.count("error:")


def _borrows(code: str, name: str) -> bool:
    """Whether the code uses this name without defining it."""
    definition = rf"#define {name}\b|\btypedef\b[^;{{]*\b{name}\s*;|\busing\s+{name}\s*="
    return bool(re.search(rf"\b{name}\b", code)) and not re.search(definition, code)


def _dialect_notes(language: Language, standard: str, has_added_headers: bool) -> list[Text]:
    notes = []
    usual = next(iter(language.standards.values()))
    name = language.standards[standard]
    if name != usual:
        notes.append(
            Text("It does not build as {usual}, so it was built as {name}.", usual=usual, name=name)
        )
    if has_added_headers:
        notes.append(
            Text("It lacks an #include that old compilers supplied unasked, so that was added.")
        )
    return notes


def _stack_flags(megabytes: float) -> list[str]:
    """Windows and macOS fix the size of the stack when a program is linked."""
    size = max(1, int(min(megabytes, _MOST_LINKED_STACK_MB))) << 20
    by_system = {"win32": [f"-Wl,--stack={size}"], "darwin": [f"-Wl,-stack_size,{size:#x}"]}
    return by_system.get(sys.platform, [])
