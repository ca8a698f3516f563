"""Running a user's Python file, and wording whatever goes wrong in it."""

import ast
import importlib
import io
import os
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import ParamSpec, TypeVar

from .files import read_file
from .progress import Cancelled, OverBudget
from .text import InputError, Text, excerpt, verbatim

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_MODULE_NAME = "__problem__"
"""It is not "__main__", so the file's own demonstration does not run."""
_LONGEST_MESSAGE = 300
_BREAKS = re.compile(r"\r\n|[\t-\r\x85\u2028\u2029]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(words: str) -> str:
    """Make a user's words safe to show: one line, with nothing that a terminal would obey."""
    if words.isprintable():
        return words
    return _CONTROLS.sub("\ufffd", _BREAKS.sub(" ", words))


class OwnFile:
    """A file that has been run. Use `call` to run any more of its code."""

    def __init__(self, path: str) -> None:
        source = read_file(path)
        self.path = str(Path(path).absolute())
        self._folder, name = os.path.split(self.path)
        self.name = one_line(name)
        self._tree = ast.Module([], [])
        module = ModuleType(_MODULE_NAME)
        module.__file__ = self.path
        self.names: dict[str, object] = vars(module)

        sys.modules[_MODULE_NAME] = module  # dataclasses look for their module here
        sys.stdin = io.TextIOWrapper(io.BytesIO())  # waiting for a key could not be cancelled
        _siblings.import_from(self._folder)
        self.call("", self._run, source)

    def _run(self, source: bytes) -> None:
        self._tree = ast.parse(source, self.path)
        for node in ast.walk(self._tree):
            # A bare `except:` in a loop would swallow Cancel and Ctrl+C, and go on for ever.
            if isinstance(node, ast.ExceptHandler) and node.type is None:
                node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        exec(compile(self._tree, self.path, "exec"), self.names)

    def call(
        self,
        name: str,
        function: Callable[Arguments, Value],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Value:
        """Call a function that runs the user's code, and turn any exception into an InputError.

        If the exception has no line in the file, the definition of `name` is blamed.
        """
        try:
            return function(*arguments, **keywords)
        except (Cancelled, OverBudget):
            raise
        except BaseException as error:
            on_main_thread = threading.current_thread() is threading.main_thread()
            if isinstance(error, KeyboardInterrupt) and on_main_thread:
                raise
            raise self._explain(error, name) from None

    @contextmanager
    def explaining_faults(self) -> Iterator[None]:
        """Wrap a search, whose dictionaries run a state's own `__eq__` without using `call`."""
        try:
            yield
        except Exception as error:
            if self._line_reached(error) is None:
                raise
            raise self._explain(error) from None

    def _explain(self, error: BaseException, name: str = "") -> InputError:
        """Word an exception, with the last line of the user's file that it passed through."""
        if isinstance(error, SyntaxError) and error.filename == self.path:
            return self.fault(_quote(error, error.msg), error.lineno)
        cause = _describe(error)
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            folder, file = os.path.split(frame.f_code.co_filename)
            if folder == self._folder:
                if frame.f_code.co_filename != self.path:  # it is a module beside the file
                    place = Text("{file}, line {line}", file=one_line(file), line=line)
                    cause = Text("{cause} (in {place})", cause=cause, place=place)
                break
        return self.fault(cause, self._line_reached(error) or self.line_of(name))

    def _line_reached(self, error: BaseException) -> int | None:
        """Return the last line of this file in an exception's traceback, if there is one."""
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.path]
        return lines[-1] if lines else None

    def line_of(self, name: str) -> int | None:
        """Return the line of the last statement at the top level that defines this name."""
        for statement in reversed(self._tree.body):
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                if statement.name == name:
                    return statement.lineno
            else:
                for node in ast.walk(statement):
                    if name == _name_defined_by(node):
                        return getattr(node, "lineno", None)
        return None

    def fault(self, cause: Text, line: int | None) -> InputError:
        place = verbatim(self.name)
        if line:
            place = Text("{file}, line {line}", file=self.name, line=line)
        return InputError(Text("{place}: {cause}", place=place, cause=cause))


def _name_defined_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.FunctionDef(name=name):
            return name
        case ast.alias():
            return node.asname or node.name
    return None


def _describe(error: BaseException) -> Text:
    if isinstance(error, SystemExit):
        return Text("The file calls exit(), but a problem must let the search go on.")
    try:
        message = str(error)
    except Exception:  # an exception of the user's own may have a faulty __str__
        message = ""
    if isinstance(error, EOFError) and message == "EOF when reading a line":
        return Text("A problem cannot read input(). Write the values in the file.")
    return _quote(error, message)


def _quote(error: BaseException, message: str) -> Text:
    words = type(error).__name__
    if message:
        words += f": {message}"
    return verbatim(excerpt(one_line(words), _LONGEST_MESSAGE))


class _Siblings:
    """Lets the latest file import the modules beside it, afresh each time that it is loaded."""

    def __init__(self) -> None:
        self._folder: str | None = None
        self._imported_before: set[str] = set()

    def import_from(self, folder: str) -> None:
        if self._folder is not None:
            self._forget(self._folder)
        self._folder = folder
        self._imported_before = set(sys.modules)
        # These two outlast the loading, because a function may import when it is called.
        sys.dont_write_bytecode = True
        sys.path.append(folder)  # last, so that a user's queue.py cannot replace Python's
        importlib.invalidate_caches()

    def _forget(self, folder: str) -> None:
        if folder in sys.path:
            sys.path.remove(folder)
        for name in set(sys.modules) - self._imported_before:
            stem = Path(folder, name.partition(".")[0])
            if Path(f"{stem}.py").is_file() or stem.is_dir():
                del sys.modules[name]


_siblings = _Siblings()
