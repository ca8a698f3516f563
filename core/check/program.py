"""The command that a user names: splitting it into words, and finding its program."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ..limits import SOURCE_SUFFIXES
from ..text import InputError, Text

_BUILT_BY_HAND = {
    ".d": "dmd -O {source} -of={program}",
    ".dpr": "fpc -O2 -Mdelphi {source}",
    ".f90": "gfortran -O2 {source} -o {program}",
    ".go": "go build -o {program} {source}",
    ".hs": "ghc -O {source} -o {program}",
    ".ml": "ocamlopt {source} -o {program}",
    ".pas": "fpc -O2 {source}",
    ".pp": "fpc -O2 {source}",
    ".rs": "rustc -O {source} -o {program}",
    ".swift": "swiftc -O {source} -o {program}",
}
_OTHER_SOURCES = ".adb", ".asm", ".bas", ".cs", ".fs", ".kt", ".nim", ".scala", ".ts", ".vb", ".zig"
_WINDOWS_PROGRAMS = ".exe", ".com", ".bat", ".cmd"
_INTERPRETERS = {
    ".jar": "java -jar",
    ".java": "java",
    ".js": "node",
    ".lua": "lua",
    ".php": "php",
    ".pl": "perl",
    ".py": "python" if sys.platform == "win32" else "python3",
    ".rb": "ruby",
}


def quote(word: str) -> str:
    return subprocess.list2cmdline([word]) if sys.platform == "win32" else shlex.quote(word)


def split_command(line: str) -> list[str]:
    """A typed command as its words. The path of a file is one word, spaces and all."""
    if os.path.isfile(line.strip()):  # noqa: PTH113 (Path.is_file raises on a long line)
        return [line.strip()]
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape, lexer.quotes = "", '"'  # an apostrophe is part of a name, as `quote` has it
    try:
        return [os.path.expanduser(word) for word in lexer]  # noqa: PTH111 (Path drops "./")
    except ValueError:
        raise InputError(Text("The command has a quote that is never closed.")) from None


def command_for(path: str) -> str:
    """What to type in order to run this file."""
    suffix = Path(path).suffix.lower()
    interpreter = "" if suffix in SOURCE_SUFFIXES else _INTERPRETERS.get(suffix, "")
    return f"{interpreter} {quote(path)}".lstrip()


def is_source_code(path: str) -> bool:
    """Whether the file is a program in a language that we know of, built here or not."""
    known = *SOURCE_SUFFIXES, *_BUILT_BY_HAND, *_OTHER_SOURCES, *_INTERPRETERS
    return Path(path).suffix.lower() in known


def source_file(command: Sequence[str]) -> Path | None:
    """The file to build, if the command names one. A script that can run by itself is run so."""
    if not command or Path(command[0]).suffix.lower() not in SOURCE_SUFFIXES:
        return None
    path = Path(command[0]).absolute()
    is_script = os.access(path, os.X_OK) and path.is_file() and path.read_bytes().startswith(b"#!")
    return None if is_script and sys.platform != "win32" else path


def resolve(command: Sequence[str]) -> list[str]:
    """The command with its program found, or an error that says what to do."""
    if not command:
        raise InputError(Text("Name a program, or a command such as python sol.py."))
    name, *arguments = command
    suffix = Path(name).suffix.lower()
    if suffix in _BUILT_BY_HAND:
        program = quote(str(Path(name).with_suffix("")))
        cause = Text(
            "{name} is source code. Compile it with “{command}”, then check “{program}”.",
            name=Path(name).name,
            command=_BUILT_BY_HAND[suffix].format(source=quote(name), program=program),
            program=program,
        )
        raise InputError(cause)
    found = _find_program(name) or _find_program(str(Path.cwd() / name))
    if found is None and not os.path.isfile(name):  # noqa: PTH113
        raise InputError(Text("There is no program called {name}.", name=name))
    if found is None and suffix in _INTERPRETERS:
        cause = Text(
            "{name} cannot run by itself. Use “{command}”.", name=name, command=command_for(name)
        )
        raise InputError(cause)
    if found is None and suffix in _OTHER_SOURCES:
        cause = Text(
            "{name} is source code that is not built here. Compile it, then check its "
            "executable, or the command that runs it.",
            name=Path(name).name,
        )
        raise InputError(cause)
    if found is None:
        raise InputError(Text("{name} is not an executable program.", name=name))
    for script in arguments[:1]:
        if Path(script).suffix.lower() in _INTERPRETERS and not os.path.isfile(script):  # noqa: PTH113
            raise InputError(Text("There is no file called {name}.", name=script))
    return [found, *arguments]


def _find_program(name: str) -> str | None:
    if sys.platform != "win32" or name.lower().endswith(_WINDOWS_PROGRAMS):
        return shutil.which(name)
    # By itself, `which` takes any file for a program, and before 3.12 adds no suffix to a path.
    return next(filter(None, (shutil.which(name + suffix) for suffix in _WINDOWS_PROGRAMS)), None)
