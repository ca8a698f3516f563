"""Building a Java source file, whatever its classes are called, and the command that runs it."""

import os
import re
import shutil
from pathlib import Path

from ..text import InputError, Text
from .build_folder import UTF8_LOCALE, BuildFolder, CompileError, missing_tool
from .class_file import read_class
from .process import Ending, Program, RunResult

_INSTALL = Text("Install a Java Development Kit; on Debian or Ubuntu, default-jdk.")
_NEEDS_NEWER_JAVA = Text(
    "Its main method needs Java 25 or later, and this javac is older. "
    "Install a newer one, or write “public static void main(String[] args)” in a class."
)
_FIRST_WITH_SHORT_MAIN = 25
_SMALLEST_HEAP_MB, _LARGEST_HEAP_MB = 8, 30_000
_STACK_MB = 64
_OUTSIDE_THE_HEAP_MB = 256
"""Room for the stack, and for the virtual machine's own code and tables."""


def build_java(folder: BuildFolder, text: str, megabytes: float) -> Program:
    javac = folder.find_tool(["javac"], "-version", _INSTALL)
    java = _java_beside(javac)
    classes = folder.scratch / "classes"
    classes.mkdir()
    name = _compile(folder, javac, _as_unicode(text))
    heap = int(min(max(megabytes, _SMALLEST_HEAP_MB), _LARGEST_HEAP_MB))
    # Told the limit, Java collects its garbage before passing it. Only an eighth of the heap is
    # set aside for new objects, so that one large array can have most of the rest.
    memory = f"-Xmx{heap}m", f"-Xss{_STACK_MB}m", "-XX:+UseSerialGC", "-XX:NewRatio=7"
    main = _main_class(classes, name)
    return Program(
        [java, "-DONLINE_JUDGE=true", *memory, "-cp", str(classes), main],
        variables=UTF8_LOCALE,
        extra_megabytes=_OUTSIDE_THE_HEAP_MB,
        stderr_replacements={f"({name}.java:": f"({folder.original.name}:"},
    )


def _java_beside(javac: str) -> str:
    """The java on the PATH may be older than the javac, and would then refuse its classes."""
    folders = Path(javac).resolve().parent, Path(javac).parent
    if java := shutil.which("java", path=os.pathsep.join(map(str, folders))):
        return java
    raise missing_tool("java", _INSTALL)


def _as_unicode(text: str) -> str:
    """javac refuses stray bytes even in a comment, so what is not UTF-8 is read as Chinese."""
    data = text.encode("utf-8", "surrogateescape")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("gb18030", "replace")


def _compile(folder: BuildFolder, javac: str, text: str) -> str:
    """Gives the name of the copy. It must be that of the public class, which javac tells us."""

    def compile_as(name: str) -> RunResult:
        folder.write(f"{name}.java", text)
        options = "-encoding", "UTF-8", "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1"
        return folder.call(javac, *options, "-d", "classes", f"{name}.java")

    stem = folder.original.stem
    name = stem if stem.isidentifier() and f"class {stem}" in text else "Main"
    done = compile_as(name)
    if wanted := re.search(r"error: .* declared in a file named ([\w$]+)\.java", done.stderr):
        name = wanted[1]
        done = compile_as(name)
    if done.ending is Ending.CLEAN:
        return name
    is_outside_a_class = re.search(r"error: (class, interface|.* preview feature)", done.stderr)
    if is_outside_a_class and re.search(r"^\s*void\s+main\s*\(\s*\)", text, re.MULTILINE):
        raise InputError(_NEEDS_NEWER_JAVA)
    raise folder.compile_error(done, f"{name}.java")


def _main_class(classes: Path, public_name: str) -> str:
    """Among several with a main method, the public class comes first, and then Main."""
    found = {path: read_class(path.read_bytes()) for path in sorted(classes.rglob("*.class"))}
    if not any(each.has_main for each in found.values()):
        raise CompileError(["No class has a main method."])
    runnable = [
        path
        for path, each in found.items()
        if each.has_classic_main or (each.has_main and each.java_version >= _FIRST_WITH_SHORT_MAIN)
    ]
    if not runnable:
        raise InputError(_NEEDS_NEWER_JAVA)
    main = min(runnable, key=lambda path: (path.stem != public_name, path.stem != "Main"))
    return ".".join(main.relative_to(classes).with_suffix("").parts)
