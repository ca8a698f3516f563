"""A user's own problem: a Python file that defines `start`, `successors` and `is_goal`.

The searches trust a problem, so everything that the file hands over is checked here first.
"""

import gc
import math
import operator
import reprlib
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import GeneratorType
from typing import SupportsFloat, cast

from .interrupt import interruptible
from .numbers import format_count
from .own_file import OwnFile, one_line
from .problem import Feature, NamedAction, Problem, Step
from .progress import OverBudget, Watch
from .text import InputError, Text, excerpt, verbatim

_LONGEST_LABEL = 120
"""In the tree and the table. A solution and JSON give each label whole."""
_MOST_BITS_WRITTEN = 14_000
"""Python refuses to write a whole number that is much longer."""
_SMALL_PART_BYTES = 256
_MOST_BYTES_IN_A_STATE = 1 << 20
"""A number that is squared at each move would soon take hours to compute."""
_NO_MORE = object()


def load_problem(path: str) -> "OwnProblem":
    """Run a user's file and return its problem, or raise an InputError that says what is wrong."""
    return OwnProblem(OwnFile(path))


class OwnProblem(Problem[Hashable]):
    """Its methods run the user's code, so they may raise an InputError or never return."""

    def __init__(self, file: OwnFile) -> None:
        self.file = file
        for name in ("start", "successors", "is_goal"):
            if name not in file.names:
                cause = Text(
                    "“{name}” is not defined. A problem needs start, successors and is_goal.",
                    name=name,
                )
                raise file.fault(cause, None)
        self._successors = self._function("successors")
        self._is_goal = self._function("is_goal")
        self._heuristic = self._function("heuristic") if "heuristic" in file.names else None
        self._label = self._function("label") if "label" in file.names else _write
        self.start = file.names["start"]
        self._check_state(self.start, "start")
        self._shared_parts = {id(part): part for part in _parts_of(self.start)}

        docstring = file.names.get("__doc__")
        lines = docstring.strip().splitlines() if isinstance(docstring, str) else []
        self._title = one_line(lines[0].strip()) if lines else file.name

    @property
    def features(self) -> Feature:
        return Feature.COSTS if self._heuristic is None else Feature.COSTS | Feature.HEURISTIC

    @property
    def statement(self) -> Text:
        return verbatim(self._title)

    def successors(self, state: Hashable) -> Iterator[Step[Hashable]]:
        given = self.file.call("successors", self._successors, state)
        if not isinstance(given, Iterable):
            cause = Text(
                "successors returned {value}. It must yield its moves, or return a list of them.",
                value=self._show(given),
            )
            raise self._fault(cause, "successors")
        moves = self.file.call("successors", lambda: iter(given))
        while (move := self.file.call("successors", lambda: next(moves, _NO_MORE))) is not _NO_MORE:
            yield self._step(move, moves)

    def is_goal(self, state: Hashable) -> bool:
        return self.file.call("is_goal", lambda: bool(self._is_goal(state)))

    def heuristic(self, state: Hashable) -> float:
        if self._heuristic is None:
            return 0
        given = self.file.call("heuristic", self._heuristic, state)
        estimate = self.file.call("heuristic", _as_number, given)
        if math.isnan(estimate) or estimate < 0:
            cause = Text(
                "heuristic returned {value} for {state}. It must return a number, 0 or more.",
                value=self._show(given),
                state=self.label(state),
            )
            raise self._fault(cause, "heuristic")
        return estimate

    def label(self, state: Hashable) -> str:
        whole = self.format_state(state)
        return whole if len(whole) <= _LONGEST_LABEL else whole[:_LONGEST_LABEL] + "…"

    def format_state(self, state: Hashable) -> str:
        return one_line(self.file.call("label", lambda: str(self._label(state))))

    def state_as_json(self, state: Hashable) -> object:
        return self.format_state(state)

    def size_of(self, state: Hashable) -> int:
        """Count a state's large parts too, unless it shares them with the start, as a map is."""
        size = sys.getsizeof(state)
        for part in _parts_of(state):
            part_size = sys.getsizeof(part)
            if part_size > _SMALL_PART_BYTES and id(part) not in self._shared_parts:
                size += part_size
        if size > _MOST_BYTES_IN_A_STATE:
            raise OverBudget
        return size

    @contextmanager
    def guard(self, watch: Watch) -> Iterator[Watch]:
        with self.file.explaining_faults(), interruptible(watch) as watch:
            yield watch

    def _function(self, name: str) -> Callable[[Hashable], object]:
        function = self.file.names[name]
        if not callable(function):
            cause = Text(
                "“{name}” must be a function of a state, but it is {value}.",
                name=name,
                value=self._show(function),
            )
            raise self._fault(cause, name)
        return cast(Callable[[Hashable], object], function)

    def _step(self, move: object, moves: Iterator[object]) -> Step[Hashable]:
        """Check one move, which has just come from `moves`."""
        if not isinstance(move, tuple | list) or len(move) not in (2, 3):
            cause = Text(
                "A move must be “action, state” or “action, state, cost”, but this is {value}.",
                value=self._show(move),
            )
            raise self._fault(cause, "successors", moves)
        self._check_state(move[1], "successors", moves)
        cost = self.file.call("successors", _as_number, move[2]) if len(move) == 3 else 1
        if not 0 <= cost < math.inf:  # NaN fails every comparison
            cause = Text(
                "A cost must be a finite number and not negative, but this is {value}.",
                value=self._show(move[2]),
            )
            raise self._fault(cause, "successors", moves)
        return Step(_action(self.file.call("successors", _write, move[0])), move[1], cost)

    def _check_state(self, state: object, name: str, moves: object = None) -> None:
        if not self.file.call(name, self._can_be_hashed, state):
            cause = Text(
                "The state {value} cannot be hashed. Use a tuple for a list, a frozenset for a "
                "set, and frozen=True for a dataclass.",
                value=self._show(state),
            )
            raise self._fault(cause, name, moves)

    def _can_be_hashed(self, state: object) -> bool:
        try:
            hash(state)
        except TypeError as error:
            if "unhashable" not in str(error):  # the fault is in the user's own __hash__
                raise
            return False
        operator.eq(state, state)  # a faulty __eq__ should fail here, and not within a search
        return True

    def _show(self, value: object) -> str:
        return excerpt(one_line(self.file.call("", reprlib.repr, value)), 60)

    def _fault(self, cause: Text, name: str, moves: object = None) -> InputError:
        """Blame the `yield` at which `moves` is paused, or else the definition of `name`."""
        line = self.file.line_of(name)
        while isinstance(moves, GeneratorType) and moves.gi_frame:
            if moves.gi_code.co_filename == self.file.path:
                line = moves.gi_frame.f_lineno
            moves = moves.gi_yieldfrom
        return self.file.fault(cause, line)


@lru_cache(maxsize=1024)
def _action(name: str) -> NamedAction:
    """Most problems have few actions, so their steps can share them."""
    return NamedAction(verbatim(one_line(name)))


def _write(value: object) -> str:
    """Do as `str` does, but shorten a huge number, which a depth-first search soon reaches."""
    if isinstance(value, int) and value.bit_length() > _MOST_BITS_WRITTEN:
        return format_count(value) if value > 0 else "-" + format_count(-value)
    try:
        return str(value)
    except ValueError:
        if not isinstance(value, tuple):
            raise
        return f"({', '.join(map(_write, value))})"


def _as_number(value: object) -> float:
    """Return a plain int or float for any kind of number, and NaN for anything else."""
    if not hasattr(value, "__float__"):
        return math.nan
    number = float(cast(SupportsFloat, value))
    if isinstance(value, int):
        return int(value)  # a float would lose the last digits of a long one
    return int(number) if number.is_integer() else number


def _parts_of(state: object) -> list[object]:
    """Return what a state holds, and what that holds in turn."""
    parts = [part for part in gc.get_referents(state) if not isinstance(part, type)]
    return parts + [part for part in gc.get_referents(*parts) if not isinstance(part, type)]
