"""Judge input, from a file, a pipe or the clipboard.

A case never takes numbers from another line than its own (for checkers, its own two), so one
missing number is an error at its line and not a file of wrong answers.
"""

import json
from array import array
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, BinaryIO

from ..checkers import board
from ..limits import MOST_INPUT_MB, MOST_ML, MOST_ML_BY_FORMULA
from ..numbers import read_numbers, words
from ..search import Progress, Watch, unwatched
from ..text import InputError, Text, excerpt

if TYPE_CHECKING:
    from ..puzzle import Puzzle

_MOST_BYTES = MOST_INPUT_MB << 20
_LONGEST_LINE = 10_000
_BLOCK = 1 << 14
_KIND_BY_NUMBERS = {3: "cola", 8: "checkers", 16: "checkers"}
_UNREADABLE: dict[type, Text] = {
    FileNotFoundError: Text("there is no such file"),
    IsADirectoryError: Text("it is a folder"),
    PermissionError: Text("permission is denied"),
}


class Cases:
    """Cases of one puzzle, packed: three volumes each, or the start's and goal's four squares."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.values = array("q" if kind == "cola" else "b")
        self.notes: list[Text] = []
        self._width = 3 if kind == "cola" else 8

    def __len__(self) -> int:
        return len(self.values) // self._width

    def numbers(self, index: int) -> list[int]:
        return self.values[index * self._width : (index + 1) * self._width].tolist()

    def lines(self, index: int) -> list[str]:
        """One case in judge form, with the pieces in the order given."""
        numbers = self.numbers(index)
        if self.kind == "cola":
            return [" ".join(map(str, numbers))]
        pairs = ["{} {}".format(*board.coordinates(square)) for square in numbers]
        return [" ".join(pairs[:4]), " ".join(pairs[4:])]

    def puzzle(self, index: int) -> "Puzzle[Any]":
        from .. import checkers, cola

        if self.kind == "cola":
            return cola.Puzzle(self.numbers(index))
        start, goal = self.lines(index)
        return checkers.Puzzle.parse(start, goal)


def read_text(stream: BinaryIO) -> str:
    data = stream.read(_MOST_BYTES + 1)
    _check_size(len(data))
    return data.decode(json.detect_encoding(data), errors="replace")


def read_file(path: str) -> str:
    try:
        with open(path, "rb") as stream:  # noqa: PTH123 (pathlib is slow to import)
            return read_text(stream)
    except OSError as error:
        why = _UNREADABLE.get(type(error), error.strerror)
        cause = Text("Cannot read {path}: {why}.", path=path, why=why)
        raise InputError(cause) from error


def read_cases(text: str, kind: str | None = None, watch: Watch = unwatched) -> Cases:
    """Without a kind, the numbers on the first case's line tell which puzzle it is."""
    _check_size(len(text))
    reading = _Reading(kind)
    lines = enumerate(_lines(text, watch), 1)
    for number, line in lines:
        try:
            if not reading.take(number, line):
                break
        except InputError as error:
            raise InputError(error.cause, line=error.line or number) from None
    skipped = next((number for number, line in lines if words(line[:_LONGEST_LINE])), None)
    return reading.finish(skipped)


def _check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise InputError(Text("The input is larger than the limit of {n} MB.", n=MOST_INPUT_MB))


def _lines(text: str, watch: Watch) -> Iterator[str]:
    at = 0
    while at < len(text):
        watch(Progress(at, len(text)))
        end = text.find("\n", at + _BLOCK) + 1 or len(text)
        yield from text[at:end].splitlines()
        at = end


class _Reading:
    def __init__(self, kind: str | None) -> None:
        self._kind = kind
        self._cases: Cases | None = None
        self._titles: list[tuple[int, str]] = []
        self._count: tuple[int, int] | None = None
        self._awaiting_goal: int | None = None
        self._ended = False

    def take(self, number: int, line: str) -> bool:
        """False at `0 0 0`."""
        if len(line) > _LONGEST_LINE:
            raise InputError(Text("This line is far too long. Put each case on its own line."))
        try:
            numbers = read_numbers(line)
        except InputError:
            if not _is_title(line):
                raise
            self._take_title(number, line)
            return True
        if numbers == [0, 0, 0]:
            self._ended = True
        elif len(numbers) == 1 and self._cases is None and self._count is None:
            self._count = number, numbers[0]
        elif numbers:
            if self._cases is None:
                self._cases = Cases(self._kind or _kind_of(numbers))
            if self._cases.kind == "cola":
                self._cases.values.extend(_volumes(numbers))
            else:
                self._cases.values.extend(self._squares(number, numbers))
        return not self._ended

    def _take_title(self, number: int, line: str) -> None:
        if self._cases is not None:
            word = excerpt(words(line)[0])
            raise InputError(
                Text("“{word}” is not a number. Text may stand only above the cases.", word=word)
            )
        columns = [word.upper() for word in words(line)]
        if sorted(columns) == ["M", "N", "S"] and columns[0] != "S":
            raise InputError(Text("The columns must be in the order S N M."))
        self._titles.append((number, excerpt(line.strip())))

    def _squares(self, number: int, numbers: list[int]) -> list[int]:
        if len(numbers) == 8:
            self._awaiting_goal = None if self._awaiting_goal else number
            return board.squares_from(numbers)
        if len(numbers) == 16:
            self._require_goal()
            return board.squares_from(numbers[:8]) + board.squares_from(numbers[8:])
        raise InputError(
            Text(
                "A checkers line has 8 numbers, a row and a column for each of four pieces. "
                "This one has {n}.",
                n=len(numbers),
            )
        )

    def _require_goal(self) -> None:
        if self._awaiting_goal:
            raise InputError(
                Text("This start has no goal line after it."), line=self._awaiting_goal
            )

    def finish(self, skipped_from: int | None) -> Cases:
        self._require_goal()
        cases = self._cases or Cases(self._kind or "cola")
        if self._count and self._count[1] != len(cases):
            line, said = self._count
            cause = Text(
                "The count of cases says {said}, but the input has {n}.", said=said, n=len(cases)
            )
            raise InputError(cause, line=line)
        if self._titles:
            line, title = self._titles[0]
            if not (cases or self._ended or self._count):
                cause = Text("“{title}” is not a case, and no case follows it.", title=title)
                raise InputError(cause, line=line)
            cases.notes.append(
                Text("Skipped the title on line {line}: “{title}”.", line=line, title=title)
                if len(self._titles) == 1
                else Text(
                    "Skipped {n} title lines, from “{title}” to “{last}”.",
                    n=len(self._titles),
                    title=title,
                    last=self._titles[-1][1],
                )
            )
        if skipped_from:
            cases.notes.append(Text("Skipped what follows 0 0 0, from line {n}.", n=skipped_from))
        return cases


def _is_title(line: str) -> bool:
    return any(word[0].isalpha() or word[0] in "#＃" for word in words(line)[:1])


def _kind_of(numbers: list[int]) -> str:
    if len(numbers) not in _KIND_BY_NUMBERS:
        raise InputError(
            Text(
                "A line has 3 numbers for cola or 8 for checkers. This one has {n}.", n=len(numbers)
            )
        )
    return _KIND_BY_NUMBERS[len(numbers)]


def _volumes(numbers: list[int]) -> list[int]:
    if len(numbers) != 3:
        raise InputError(
            Text("A cola line has 3 numbers, S N M. This one has {n}.", n=len(numbers))
        )
    if 0 in numbers:
        raise InputError(Text("A vessel cannot hold 0 ml. Only the closing 0 0 0 has zeros."))
    bottle, cup, other_cup = numbers
    if max(numbers) > (MOST_ML_BY_FORMULA if bottle == cup + other_cup else MOST_ML):
        raise InputError(
            Text("A vessel holds at most {most:,} ml, or 10^18 ml where S = N + M.", most=MOST_ML)
        )
    return numbers
