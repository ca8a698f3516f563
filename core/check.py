"""Judging a user's program, and narrowing a fault down to one case."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from . import judge, program
from .program import Ending, Run
from .report import Failure, Report, Tally
from .search import Progress, Watch, unwatched
from .suites import Case, suite
from .text import InputError, Text

STYLES = {"cola": ("hdu",), "checkers": ("hdu", "poj", "spoj")}


def check(
    kind: str,
    command: Sequence[str],
    style: str = "hdu",
    seconds: float = 30,
    watch: Watch = unwatched,
    cases: Sequence[Case] | None = None,
) -> Report:
    if style not in STYLES[kind]:
        raise InputError(Text("Cola has only the HDU input style: lines of S N M, then 0 0 0."))
    checking = _Checking(kind, program.resolve(command), style, seconds, watch)
    cases = suite(kind) if cases is None else cases
    attempts: list[_Attempt] = []
    for group in [[case] for case in cases] if style == "poj" else [cases]:
        checking.progress = Progress(len(attempts), len(cases) if style == "poj" else 0)
        attempts.append(checking.attempt(group, seconds))
        if attempts[-1].run.ending in (Ending.TIME, Ending.OUTPUT):
            break

    passed = Counter(case.family for attempt in attempts for case in attempt.passed)
    totals = Counter(case.family for case in cases)
    tallies = tuple(Tally(family, passed[family], total) for family, total in totals.items())
    faulty = [attempt for attempt in attempts if not attempt.accepted]
    if not faulty:
        return Report(kind, Ending.CLEAN, seconds, tallies)
    worst = min(faulty, key=lambda one: (-one.run.ending.value, one.cases[0].complexity))
    return Report(
        kind,
        worst.run.ending,
        seconds,
        tallies,
        accepted=False,
        failure=checking.narrow_down(worst),
        extra_lines=tuple(worst.lines[len(worst.cases) :]),
        status=worst.run.status,
        error_tail=worst.run.error_tail,
    )


@dataclass(frozen=True)
class _Attempt:
    cases: Sequence[Case]
    run: Run
    lines: list[str]

    @property
    def wrong(self) -> list[tuple[Case, str | None]]:
        answered = zip_longest(self.cases, self.lines[: len(self.cases)])
        return [(case, line) for case, line in answered if line != case.expected]

    @property
    def accepted(self) -> bool:
        expected = [case.expected for case in self.cases]
        return self.run.ending is Ending.CLEAN and self.lines == expected

    @property
    def passed(self) -> list[Case]:
        if len(self.cases) == 1:
            return list(self.cases) if self.accepted else []
        answered = zip(self.cases, self.lines, strict=False)
        return [case for case, line in answered if line == case.expected]


@dataclass
class _Checking:
    kind: str
    command: list[str]
    style: str
    seconds: float
    watch: Watch
    progress: Progress = Progress(0)  # noqa: RUF009 (immutable)

    def attempt(self, cases: Sequence[Case], seconds: float) -> _Attempt:
        lines = [line for case in cases for line in case.lines]
        if self.kind == "cola":
            lines.append("0 0 0")
        if self.style == "spoj":
            lines.insert(0, str(len(cases)))
        run = program.run(
            self.command, judge.output(lines), seconds, lambda: self.watch(self.progress)
        )
        return _Attempt(cases, run, [line.rstrip() for line in run.output.rstrip().splitlines()])

    def narrow_down(self, attempt: _Attempt) -> Failure | None:
        """Further runs share one more time limit between them."""
        self.progress = Progress(0)
        deadline = time.monotonic() + self.seconds
        ending, wrong = attempt.run.ending, attempt.wrong
        if len(attempt.cases) == 1:
            return Failure(attempt.cases[0], next(iter(attempt.lines), None), fails_alone=True)
        if ending is Ending.CRASH and (index := self._first_crash(attempt, deadline)) is not None:
            wrong = [(attempt.cases[index], next(iter(attempt.lines[index:]), None))]
        if not wrong:
            return None
        # With lines missing or added, everything after the first fault may be out of step.
        in_step = len(attempt.lines) == len(attempt.cases)
        case, actual = min(wrong, key=lambda pair: pair[0].complexity) if in_step else wrong[0]
        if ending in (Ending.TIME, Ending.OUTPUT):
            return Failure(case, actual, fails_alone=None)
        alone = self.attempt([case], deadline - time.monotonic())
        return Failure(
            case, actual, None if alone.run.ending is Ending.TIME else not alone.accepted
        )

    def _first_crash(self, attempt: _Attempt, deadline: float) -> int | None:
        """Bisects the input, since a crash loses whatever output was still buffered."""
        survives, crashes = 0, len(attempt.cases)
        while crashes - survives > 1:
            middle = (survives + crashes) // 2
            ending = self.attempt(attempt.cases[:middle], deadline - time.monotonic()).run.ending
            if ending is Ending.TIME:
                return None
            survives, crashes = (survives, middle) if ending is Ending.CRASH else (middle, crashes)
        return crashes - 1
