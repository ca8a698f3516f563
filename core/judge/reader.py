"""Judge input, from a file, a pipe or the clipboard.

A case never takes numbers from another line than its own (for checkers, its own two), so one
missing number is an error at its line and not a file of wrong answers. Where a judge puts each
number on a line of its own, the count of cases shows that one is missing.
"""

from collections.abc import Iterator

from ..files import check_size
from ..numbers import read_numbers, words
from ..progress import Progress, Watch, unwatched
from ..text import InputError, Text, excerpt
from . import OWN_PROBLEMS, PROBLEMS
from .cases import Cases
from .problem import JudgeProblem
from .text_lines import has_extra_column, is_output_heading, is_title, labelled_case

_LONGEST_LINE = 10_000
_BLOCK = 1 << 14
_UNREADABLE = "\ufffd"
"""Decoding puts this character in place of bytes from another encoding."""


def read_cases(text: str, kind: str | None = None, watch: Watch = unwatched) -> Cases:
    """Read the input of the named problem. With no name, it must be cola or checkers."""
    check_size(len(text))
    reading = _Reading(kind)
    lines = enumerate(_lines(text, watch), 1)
    for number, line in lines:
        try:
            if not reading.take(number, line):
                break
        except InputError as error:
            raise InputError(error.cause, line=error.line or number) from None
    return reading.finish(lines)


def _lines(text: str, watch: Watch) -> Iterator[str]:
    at = 0
    while at < len(text):
        watch(Progress(at, len(text)))
        end = text.find("\n", at + _BLOCK) + 1 or len(text)
        yield from text[at:end].splitlines()
        at = end


class _Reading:
    def __init__(self, kind: str | None) -> None:
        self._judge = PROBLEMS[kind] if kind else None
        self._cases: Cases | None = None
        self._titles: list[tuple[int, str]] = []
        self._count: tuple[int, int] | None = None
        self._unfinished_from: int | None = None
        self._ended = False
        self._labelled: int | None = None
        self._output_from: int | None = None

    def take(self, number: int, line: str) -> bool:
        """False at `0 0 0`, or where a sample's output begins."""
        if len(line) > _LONGEST_LINE:
            raise InputError(Text("This line is far too long. Put each case on its own line."))
        try:
            numbers = read_numbers(line)
        except InputError as error:
            if self._cases is not None and is_output_heading(line):
                self._output_from = number
                return False
            numbers = self._take_text(number, line, error)
        if numbers == [0, 0, 0] and self._judges[0] in OWN_PROBLEMS:
            self._ended = True
        elif len(numbers) == 1 and self._cases is None and self._count is None:
            self._take_count(number, numbers[0])
        elif numbers:
            if self._cases is None or len(numbers) not in self._cases.judge.line_lengths:
                self._refuse_extra_column(" ".join(map(str, numbers)))
            if self._cases is None:
                self._cases = Cases(self._judge or _judge_of(numbers))
            self._add(self._cases, number, numbers)
        return not self._ended

    @property
    def _judges(self) -> list[JudgeProblem]:
        """The formats that the input could still be in."""
        known = self._cases.judge if self._cases is not None else self._judge
        return [known] if known else list(OWN_PROBLEMS)

    @property
    def _lengths(self) -> set[int]:
        """How many numbers mark a line as a case. A title may well have one number in it."""
        return {length for judge in self._judges for length in judge.line_lengths} - {1}

    def _take_count(self, number: int, count: int) -> None:
        most = self._judge.max_cases if self._judge else None
        if most is not None and count > most:
            raise InputError(
                Text("The count of cases is at most {most}, not {n}.", most=most, n=count)
            )
        self._count = number, count

    def _take_text(self, number: int, line: str, error: InputError) -> list[int]:
        """The numbers behind a label, or none for a title."""
        if numbers := labelled_case(line, self._lengths):
            self._labelled = self._labelled or number
            return numbers
        is_number_due = self._count is not None and 1 in self._judges[0].line_lengths
        if is_number_due and len(words(line)) == 1:
            raise error
        if not is_title(line, self._lengths):
            self._refuse_extra_column(line)
            raise error
        if self._cases is not None:
            word = excerpt(next(word for word in words(line) if not word.isdecimal()))
            if _UNREADABLE in word:
                raise error
            raise InputError(
                Text("“{word}” is not a number. Text may stand only above the cases.", word=word)
            )
        for judge in self._judges:
            judge.check_header(line)
        self._titles.append((number, excerpt(line.strip())))
        return []

    def _refuse_extra_column(self, line: str) -> None:
        if has_extra_column(line, self._lengths):
            raise InputError(
                Text(
                    "This line has an extra column: a case has {wanted} numbers, and it has {n} "
                    "entries. Remove any labels, row numbers or answers.",
                    wanted=len(words(line)) - 1,
                    n=len(words(line)),
                )
            )

    def _add(self, cases: Cases, number: int, numbers: list[int]) -> None:
        part = cases.judge.read_line(numbers)
        if len(part) == cases.judge.width:
            self._require_whole_cases()
        elif (len(cases.values) + len(part)) % cases.judge.width:
            self._unfinished_from = self._unfinished_from or number
        else:
            self._unfinished_from = None
        cases.values.extend(part)

    def _require_whole_cases(self) -> None:
        if self._unfinished_from:
            raise InputError(self._judges[0].unfinished_case, line=self._unfinished_from)

    def finish(self, rest: Iterator[tuple[int, str]]) -> Cases:
        self._require_whole_cases()
        cases = self._cases or Cases(self._judge or OWN_PROBLEMS[0])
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
                if _UNREADABLE in title:
                    cause = Text("This is not UTF-8 or UTF-16 text. Save the file as UTF-8.")
                raise InputError(cause, line=line)
            cases.notes.append(self._title_note())
        if self._labelled:
            cases.notes.append(
                Text("Read line {n} as a case, without its label.", n=self._labelled)
            )
        return self._skip(rest, cases)

    def _title_note(self) -> Text:
        """Say what was skipped. A title in another encoding cannot be quoted."""
        line, first = self._titles[0]
        last = self._titles[-1][1]
        count = len(self._titles)
        if _UNREADABLE in first + last:
            if count == 1:
                return Text("Skipped the title on line {line}.", line=line)
            return Text("Skipped {n} title lines.", n=count)
        if count == 1:
            return Text("Skipped the title on line {line}: “{title}”.", line=line, title=first)
        return Text(
            "Skipped {n} title lines, from “{title}” to “{last}”.", n=count, title=first, last=last
        )

    def _skip(self, rest: Iterator[tuple[int, str]], cases: Cases) -> Cases:
        lines = ((number, found) for number, line in rest if (found := words(line[:_LONGEST_LINE])))
        if self._output_from:
            for number, found in lines:
                if sum(map(str.isdecimal, found)) in self._lengths:
                    cause = Text("This case stands after the sample’s output. Remove the output.")
                    raise InputError(cause, line=number)
            cases.notes.append(
                Text("Skipped the sample’s output, from line {n}.", n=self._output_from)
            )
        elif first := next(lines, None):
            cases.notes.append(Text("Skipped what follows 0 0 0, from line {n}.", n=first[0]))
        return cases


def _judge_of(numbers: list[int]) -> JudgeProblem:
    for judge in OWN_PROBLEMS:
        if len(numbers) in judge.line_lengths:
            return judge
    counts = [
        Text("{n} for {kind}", n=judge.line_lengths[0], kind=judge.name) for judge in OWN_PROBLEMS
    ]
    raise InputError(
        Text(
            "The count of numbers on a line is {counts}. This one has {n}.",
            counts=Text.joined(counts, ", "),
            n=len(numbers),
        )
    )
