"""Judge input, from a file, a pipe or the clipboard.

A case never takes numbers from another line than its own (for checkers, its own two), so one
missing number is an error at its line and not a file of wrong answers.
"""

from collections.abc import Iterator

from ..files import check_size
from ..judge_format import JudgeFormat
from ..numbers import read_numbers, words
from ..search import Progress, Watch, unwatched
from ..text import InputError, Text, excerpt
from . import FORMATS
from .cases import Cases

_LONGEST_LINE = 10_000
_BLOCK = 1 << 14


def read_cases(text: str, kind: str | None = None, watch: Watch = unwatched) -> Cases:
    """Without a kind, the numbers on the first case's line tell which puzzle it is."""
    check_size(len(text))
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


def _lines(text: str, watch: Watch) -> Iterator[str]:
    at = 0
    while at < len(text):
        watch(Progress(at, len(text)))
        end = text.find("\n", at + _BLOCK) + 1 or len(text)
        yield from text[at:end].splitlines()
        at = end


class _Reading:
    def __init__(self, kind: str | None) -> None:
        self._judge = FORMATS[kind] if kind else None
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
                self._cases = Cases(self._judge or _judge_of(numbers))
            self._add(self._cases, number, numbers)
        return not self._ended

    def _take_title(self, number: int, line: str) -> None:
        if self._cases is not None:
            word = excerpt(words(line)[0])
            raise InputError(
                Text("“{word}” is not a number. Text may stand only above the cases.", word=word)
            )
        given = [word.upper() for word in words(line)]
        for columns in (judge.columns for judge in FORMATS.values()):
            if sorted(given) == sorted(columns) and given[0] != columns[0]:
                raise InputError(
                    Text("The columns must be in the order {order}.", order=" ".join(columns))
                )
        self._titles.append((number, excerpt(line.strip())))

    def _add(self, cases: Cases, number: int, numbers: list[int]) -> None:
        part = cases.judge.read_line(numbers)
        if len(part) == cases.judge.width:
            self._require_goal()
        else:
            self._awaiting_goal = None if self._awaiting_goal else number
        cases.values.extend(part)

    def _require_goal(self) -> None:
        if self._awaiting_goal:
            raise InputError(
                Text("This start has no goal line after it."), line=self._awaiting_goal
            )

    def finish(self, skipped_from: int | None) -> Cases:
        self._require_goal()
        cases = self._cases or Cases(self._judge or next(iter(FORMATS.values())))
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


def _judge_of(numbers: list[int]) -> JudgeFormat:
    for judge in FORMATS.values():
        if len(numbers) in judge.line_lengths:
            return judge
    counts = [
        Text("{n} for {kind}", n=judge.line_lengths[0], kind=judge.name)
        for judge in FORMATS.values()
    ]
    raise InputError(
        Text(
            "The count of numbers on a line is {counts}. This one has {n}.",
            counts=Text.joined(counts, ", "),
            n=len(numbers),
        )
    )
