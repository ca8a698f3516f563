"""Judging a user's program, and narrowing a fault down to one case."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .. import checkers, cola
from ..checkers.suite import suite as checkers_suite
from ..cola.suite import suite as cola_suite
from ..judge import FORMATS
from ..judge_format import Case, JudgeFormat
from ..search import Progress, Watch, unwatched
from ..text import InputError, Text, join_lines
from . import program
from .program import Ending, Run
from .report import Failure, Report, Tally

SUITES = {cola.Puzzle.kind: cola_suite, checkers.Puzzle.kind: checkers_suite}

Answer = tuple[Case, str | None]


def check(
    kind: str,
    command: Sequence[str],
    style: str = "hdu",
    seconds: float = 30,
    watch: Watch = unwatched,
    cases: Sequence[Case] | None = None,
) -> Report:
    judge = FORMATS[kind]
    if style not in judge.input_styles:
        styles = ", ".join(judge.input_styles).upper()
        raise InputError(
            Text("The input style for {kind} must be {styles}.", kind=judge.name, styles=styles)
        )
    checking = _Checking(judge, program.resolve(command), style, watch)
    cases = SUITES[kind]() if cases is None else cases
    if style == "poj":
        worst, failure, judged = checking.one_by_one(cases, seconds)
    else:
        worst, failure, judged = checking.all_at_once(cases, seconds)
    outcomes = Counter((case.family, passed) for case, passed in judged)
    tallies = tuple(
        Tally(family, outcomes[family, True], outcomes[family, False], total)
        for family, total in Counter(case.family for case in cases).items()
    )
    return Report(
        judge, style, seconds, worst.run, len(worst.cases), worst.accepted, tallies, failure
    )


@dataclass(frozen=True)
class _Attempt:
    cases: Sequence[Case]
    run: Run

    @property
    def accepted(self) -> bool:
        expected = [case.expected for case in self.cases]
        return self.run.ending is Ending.CLEAN and self.run.lines == expected

    @property
    def answers(self) -> list[Answer]:
        return list(zip(self.cases, self.run.lines, strict=False))

    def crashed(self) -> bool:
        return self.run.ending is Ending.CRASH

    def fell_short(self) -> bool:
        return len(self.run.lines) < len(self.cases)


Finding = tuple[_Attempt, Failure | None, list[tuple[Case, bool]]]
"""The run to report, its failing case, and whether each case that could be judged passed."""


@dataclass(frozen=True)
class _Checking:
    judge: JudgeFormat
    command: list[str]
    style: str
    watch: Watch

    def one_by_one(self, cases: Sequence[Case], seconds: float) -> Finding:
        attempts = []
        for done, case in enumerate(cases):
            attempts.append(self._attempt([case], seconds, Progress(done, len(cases))))
            if attempts[-1].run.was_cut_short:
                break
        worst = min(
            attempts, key=lambda a: (a.accepted, -a.run.ending.value, a.cases[0].complexity)
        )
        failure = Failure(worst.cases[0], next(iter(worst.run.lines), None), fails_alone=True)
        judged = [(attempt.cases[0], attempt.accepted) for attempt in attempts]
        return worst, None if worst.accepted else failure, judged

    def all_at_once(self, cases: Sequence[Case], seconds: float) -> Finding:
        whole = self._attempt(cases, seconds)
        deadline = time.monotonic() + seconds  # shared by all further runs
        answers = self._in_step(whole, deadline)
        judged = [(case, actual == case.expected) for case, actual in answers]
        wrong = [(case, actual) for case, actual in answers if actual != case.expected]
        if not wrong:
            return whole, None, judged
        case, actual = min(wrong, key=lambda answer: answer[0].complexity)
        if whole.run.was_cut_short:
            return whole, Failure(case, actual, fails_alone=None), judged
        if whole.crashed():
            case, actual = wrong[-1]
        alone = self._attempt([case], deadline - time.monotonic())
        fails_alone = None if alone.run.ending is Ending.TIME else not alone.accepted
        return whole, Failure(case, actual, fails_alone), judged

    def _in_step(self, whole: _Attempt, deadline: float) -> list[Answer]:
        """The cases whose lines can be told: those up to a crash, or a line lost or added."""
        if whole.crashed():
            return self._bisect(whole, _Attempt.crashed, deadline)
        if len(whole.run.lines) == len(whole.cases):
            return whole.answers
        if whole.fell_short() and not whole.run.was_cut_short:
            return self._bisect(whole, _Attempt.fell_short, deadline)
        return _up_to_first_fault(whole)

    def _bisect(
        self, whole: _Attempt, fails: Callable[[_Attempt], bool], deadline: float
    ) -> list[Answer]:
        """Finds the shortest beginning of the input that fails, since buffered output is lost."""
        answers: list[Answer] = []
        sound, failing = 0, len(whole.cases)
        while failing - sound > 1:
            middle = (sound + failing) // 2
            part = self._attempt(whole.cases[:middle], deadline - time.monotonic())
            if part.run.was_cut_short:
                return _up_to_first_fault(whole)
            if fails(part):
                failing = middle
            else:
                sound, answers = middle, part.answers
        return [*answers, (whole.cases[sound], None)]

    def _attempt(
        self, cases: Sequence[Case], seconds: float, progress: Progress | None = None
    ) -> _Attempt:
        lines = [line for case in cases for line in case.lines]
        if self.judge.last_line:
            lines.append(self.judge.last_line)
        if self.style == "spoj":
            lines.insert(0, str(len(cases)))
        report = progress or Progress(0)
        text = join_lines(lines)
        return _Attempt(cases, program.run(self.command, text, seconds, lambda: self.watch(report)))


def _up_to_first_fault(attempt: _Attempt) -> list[Answer]:
    answers: list[Answer] = []
    lines = iter(attempt.run.lines)
    for case in attempt.cases:
        answers.append((case, next(lines, None)))
        if answers[-1][1] != case.expected:
            break
    return answers
