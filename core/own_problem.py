"""A user's own problem: a Python file that defines `start`, `successors` and `is_goal`.

The searches trust a problem, so every value that the file's functions return is checked here first.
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
"""The most characters of a label in the tree and the table. Solutions and JSON have no limit."""
_MAX_BITS_WRITTEN = 14_000
"""Python refuses to convert an integer to text if it is much longer than this."""
_LONGEST_QUOTED_VALUE = 60
_SMALL_PART_BYTES = 256
"""The size up to which an object inside a state is left out of the state's size."""
_MAX_BYTES_IN_A_STATE = 2**20
"""The size at which a search stops. A number that is squared at each move would soon take hours."""
_NO_MORE = object()
"""The value that marks the end of the moves. None would not do, since a file might yield it."""


def load_problem(path: str) -> "OwnProblem":
    """Run a user's file and return its problem, or raise an InputError that says what is wrong."""
    return OwnProblem(OwnFile(path))


class OwnProblem(Problem[Hashable]):
    """The problem that a user's file defines.

    Its methods run the user's code, so they may raise an InputError or never return.
    """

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
        self._label = self._function("label") if "label" in file.names else _to_string
        self.start = file.names["start"]
        self._check_state(self.start, "start")
        self._shared_parts = {id(part): part for part in _parts_of(self.start)}
        """The objects inside the start, by id. Keeping them alive stops their ids being reused."""

        docstring = file.names.get("__doc__")
        lines = docstring.strip().splitlines() if isinstance(docstring, str) else []
        self._title = one_line(lines[0].strip()) if lines else file.name

    @property
    def features(self) -> Feature:
        if self._heuristic is None:
            return Feature.COSTS
        return Feature.COSTS | Feature.HEURISTIC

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
        # A `for` loop would resume the user's generator without going through `call`.
        moves = self.file.call("successors", lambda: iter(given))
        while True:
            move = self.file.call("successors", lambda: next(moves, _NO_MORE))
            if move is _NO_MORE:
                return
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
        """Estimate the bytes in a state and its large parts. Raise OverBudget if it is huge.

        A part that the state shares with the start, such as the map of a maze, is not counted.
        """
        size = sys.getsizeof(state)
        for part in _parts_of(state):
            part_size = sys.getsizeof(part)
            if part_size > _SMALL_PART_BYTES and id(part) not in self._shared_parts:
                size += part_size
        if size > _MAX_BYTES_IN_A_STATE:
            raise OverBudget
        return size

    @contextmanager
    def guard(self, watch: Watch) -> Iterator[Watch]:
        with self.file.explaining_faults(), interruptible(watch) as guarded_watch:
            yield guarded_watch

    def _function(self, name: str) -> Callable[[Hashable], object]:
        """Return the file's function of this name, or raise InputError if it is not callable."""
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
        """Check a move that has just come from `moves`, and return it as a `Step`."""
        if not isinstance(move, tuple | list) or len(move) not in (2, 3):
            cause = Text(
                "A move must be “action, state” or “action, state, cost”, but this is {value}.",
                value=self._show(move),
            )
            raise self._fault(cause, "successors", moves)
        action, state = move[:2]
        self._check_state(state, "successors", moves)
        cost = self._cost(move[2], moves) if len(move) == 3 else 1
        action_name = self.file.call("successors", _to_string, action)
        return Step(_action(action_name), state, cost)

    def _cost(self, given: object, moves: Iterator[object]) -> float:
        """Check the cost of a move that has just come from `moves`, and return it as a number."""
        cost = self.file.call("successors", _as_number, given)
        if not 0 <= cost < math.inf:  # This refuses NaN too, which fails every comparison.
            cause = Text(
                "A cost must be a finite number and not negative, but this is {value}.",
                value=self._show(given),
            )
            raise self._fault(cause, "successors", moves)
        return cost

    def _check_state(self, state: object, name: str, moves: object = None) -> None:
        """Raise InputError if a state cannot be a dict key. `name` and `moves` go to `_fault`."""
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
            if "unhashable" not in str(error):  # The fault is in the user's own __hash__.
                raise
            return False
        operator.eq(state, state)  # A faulty __eq__ should fail here, and not within a search.
        return True

    def _show(self, value: object) -> str:
        """Return a short form of one of the user's values, to quote in an error message."""
        shortened = self.file.call("", reprlib.repr, value)
        return excerpt(one_line(shortened), _LONGEST_QUOTED_VALUE)

    def _fault(self, cause: Text, name: str, moves: object = None) -> InputError:
        """Return an error that points to the line of the file that is at fault.

        If `moves` is a generator, that is the `yield` at which it is paused. Otherwise it is the
        definition of `name`.
        """
        line = self.file.line_of(name)
        while isinstance(moves, GeneratorType) and moves.gi_frame:
            if moves.gi_code.co_filename == self.file.path:
                line = moves.gi_frame.f_lineno
            moves = moves.gi_yieldfrom  # Follow a `yield from` into the inner generator.
        return self.file.fault(cause, line)


@lru_cache(maxsize=1024)
def _action(name: str) -> NamedAction:
    """Return the action with this name. Most problems have few, so the cache lets steps share."""
    return NamedAction(verbatim(one_line(name)))


def _to_string(value: object) -> str:
    """Return `str(value)`, with huge integers abbreviated. Depth-first search soon reaches them."""
    if isinstance(value, int) and value.bit_length() > _MAX_BITS_WRITTEN:
        return format_count(value) if value > 0 else "-" + format_count(-value)
    try:
        return str(value)
    except ValueError:  # A tuple may hold an integer that is too long to convert.
        if not isinstance(value, tuple):
            raise
        return f"({', '.join(map(_to_string, value))})"


def _as_number(value: object) -> float:
    """Return a plain int or float for any kind of number, and NaN for anything else."""
    if not hasattr(value, "__float__"):
        return math.nan
    number = float(cast(SupportsFloat, value))
    if isinstance(value, int):
        return int(value)  # A float would lose the last digits of a long integer.
    return int(number) if number.is_integer() else number


def _parts_of(state: object) -> list[object]:
    """Return the objects that a state refers to, and the objects that those refer to."""
    parts = _referents(state)
    return parts + _referents(*parts)


def _referents(*objects: object) -> list[object]:
    """Return the objects that these refer to directly, leaving out classes."""
    return [referent for referent in gc.get_referents(*objects) if not isinstance(referent, type)]
