"""Running a suite in parts, so that slow is told from hanging and a crash does not end the check.

Parts grow while they stay quick. Each begins with the last case of the one before, and a program
that is quick enough also gets the whole suite in one run, so state that leaks between cases shows.
Where a part ends badly, its shortest beginning that does so gives the case, since the program's
buffered output is lost.

The quickest part stands for the start-up time. That is left out of the time for each case, or a
program that fills a table before it reads would be started once for every case.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..judge.problem import Case
from .process import Ending, Run
from .runner import Attempt, Runner

_FIRST_PART, _GROWTH, _LARGEST_PART = 8, 8, 5000
_PART_SECONDS = 2.0
_MOST_CRASHES = 12


class Fault(NamedTuple):
    given: Sequence[Case]
    reached: int
    """How many of the cases given lead up to the fault, the one at fault included."""
    actual: str | None
    run: Run

    @property
    def case(self) -> Case:
        return self.given[self.reached - 1]


class SuiteRun:
    def __init__(
        self, runner: Runner, cases: Sequence[Case], report: Callable[[int], None]
    ) -> None:
        self._runner, self._cases, self._report = runner, cases, report
        self.answers: dict[int, str | None] = {}
        """By place in the suite, for the cases that were reached. A wrong one is never replaced."""
        self.wrong: list[Fault] = []
        self.crashes: list[Fault] = []
        self.limit: Fault | None = None
        """The time, memory or output limit that ended the check."""
        self.out_of_step: Attempt | None = None
        """A run with lines missing or added, which ended the check."""
        self.processor_seconds = self.megabytes = self._elapsed = 0.0
        self._run_in_parts()
        is_quick = self._elapsed < runner.seconds / 3 and len(cases) <= 20 * _LARGEST_PART
        if self.is_right and is_quick and runner.style != "poj" and len(cases) > _FIRST_PART:
            self.processor_seconds = 0
            self._run_part(0, len(cases), runner.seconds)

    @property
    def is_right(self) -> bool:
        return not (self.wrong or self.crashes or self.limit or self.out_of_step)

    def _run_in_parts(self) -> None:
        runner, done, size, pace = self._runner, 0, _FIRST_PART, 0.0
        overlap, startup = False, 0.0
        while done < len(self._cases) and not (
            self.limit or self.out_of_step or len(self.crashes) >= _MOST_CRASHES
        ):
            self._report(done)
            first = done - overlap
            stop = min(len(self._cases), done + (1 if runner.style == "poj" else size))
            patience = min(runner.seconds, _PART_SECONDS + 3 * (startup + pace * (stop - first)))
            crashes, elapsed = len(self.crashes), self._elapsed
            done = max(done + 1, self._run_part(first, stop, patience))
            elapsed = self._elapsed - elapsed
            startup = min(startup or elapsed, elapsed)
            pace = (elapsed - startup) / max(1, done - first - 1)
            overlap = runner.style != "poj" and len(self.crashes) == crashes
            quick_enough = int(
                min(max(_PART_SECONDS, startup), runner.seconds / 3) / max(pace, 1e-6)
            )
            size = max(1, min((done - first) * _GROWTH, quick_enough, _LARGEST_PART))

    def _attempt(self, cases: Sequence[Case], seconds: float) -> Attempt:
        attempt = self._runner.attempt(cases, seconds)
        self.megabytes = max(self.megabytes, attempt.run.megabytes)
        return attempt

    def _run_part(self, first: int, stop: int, patience: float) -> int:
        """Gives the place of the first case that is still to be run."""
        cases, limit = self._cases[first:stop], self._runner.seconds
        bad = self._attempt(cases, limit if len(cases) == 1 else patience)
        if bad.is_in_step:
            self._judge(first, bad)
            return stop
        if bad.run.ending is Ending.CLEAN and len(bad.run.lines) > len(cases):
            self._judge_until_fault(first, bad)
            return stop
        good, was_patient = None, len(cases) == 1
        while len(bad.cases) - (sound := len(good.cases) if good else 0) > 1:
            attempt = self._attempt(cases[: (sound + len(bad.cases)) // 2], patience)
            good, bad = (attempt, bad) if attempt.is_in_step else (good, attempt)
        if bad.run.ending is Ending.TIME and not was_patient:  # perhaps it is only slow
            bad = self._attempt(bad.cases, limit + (good.run.elapsed if good else 0))
        if bad.is_in_step:
            self._judge(first, bad)
        else:
            if good:
                self._judge(first, good)
            self._record_ending(first, bad)
        return first + len(bad.cases)

    def _judge(self, first: int, attempt: Attempt) -> None:
        self._count_time(attempt.run)
        for offset, (case, actual) in enumerate(
            zip(attempt.cases, attempt.run.lines, strict=False)
        ):
            if self.answers.get(first + offset, case.expected) == case.expected:
                self.answers[first + offset] = actual
                if actual != case.expected:
                    self.wrong.append(Fault(attempt.cases, offset + 1, actual, attempt.run))

    def _judge_until_fault(self, first: int, attempt: Attempt) -> None:
        """After a stray line, no line can be told to its case."""
        pairs = enumerate(zip(attempt.cases, attempt.run.lines, strict=False), 1)
        count = next(
            (n for n, (case, line) in pairs if line.upper() != case.expected), len(attempt.cases)
        )
        self._judge(first, attempt._replace(cases=attempt.cases[:count]))
        self.out_of_step = attempt

    def _record_ending(self, first: int, bad: Attempt) -> None:
        run, count = bad.run, len(bad.cases)
        if run.ending is Ending.CLEAN and len(run.lines) > count:
            self._judge_until_fault(first, bad)
            return
        self._count_time(run)
        fault = Fault(
            bad.cases, count, run.lines[count - 1] if len(run.lines) >= count else None, run
        )
        self.answers[first + count - 1] = None
        if run.ending is Ending.CRASH:
            self.crashes.append(fault)
        elif run.ending is Ending.CLEAN:
            self.wrong.append(fault)
            self.out_of_step = bad
        else:
            self.limit = fault

    def _count_time(self, run: Run) -> None:
        self.processor_seconds += run.processor_seconds
        self._elapsed += run.elapsed
