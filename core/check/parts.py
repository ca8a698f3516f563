"""Running a suite in parts, so that slow is told from hanging and a crash does not end the check.

Parts grow while they stay quick. Each begins with the last case of the one before, and a program
that is quick enough also gets the whole suite in one run, so state that leaks between cases shows.
Where a part ends badly, bisection finds the case, since the program's buffered output is lost.

A part that takes too long is bisected impatiently. That only picks a suspect, which then gets the
whole time limit. So a hang costs the limit once, and a wrong guess never changes the verdict.

The quickest run stands for the start-up time. That is left out of the time for each case, or a
program that fills a table before it reads would be started once for every case.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..judge.problem import Case, CaseResult
from .process import Ending, RunResult
from .runner import Runner, Trial

_FIRST_PART = 8
_GROWTH = 8
_LARGEST_PART = 5000
_LARGEST_SINGLE_RUN = 100_000
_PART_SECONDS = 2.0
_SLACK_SECONDS = 0.1
_SAFE_SLACK_SECONDS = 0.5
"""For a run whose time-out decides which case is blamed."""
_MOST_CRASHES = 12


class Fault(NamedTuple):
    given: Sequence[Case]
    reached: int
    """How many of the cases given lead up to the fault, the one at fault included."""
    actual: str | None
    run: RunResult

    @property
    def case(self) -> Case:
        return self.given[self.reached - 1]


class SuiteRun:
    def __init__(
        self, runner: Runner, cases: Sequence[Case], report: Callable[[int], None]
    ) -> None:
        self._runner = runner
        self._cases = cases
        self._report = report
        self._results: dict[int, CaseResult] = {}
        """By place in the suite. A wrong one is never replaced."""
        self.wrong: list[Fault] = []
        self.crashes: list[Fault] = []
        self.limit: Fault | None = None
        """The time, memory or output limit that ended the check."""
        self.out_of_step: Trial | None = None
        """A run with answers missing or added, which ended the check."""
        self.processor_seconds = 0.0
        self.megabytes = 0.0
        self._elapsed = 0.0
        self._startup = 0.0
        self._pace = 0.0
        """The seconds that a case took in the latest part."""
        self._run_in_parts()
        is_quick = self._elapsed < runner.seconds / 3
        fits_one_run = _FIRST_PART < len(cases) <= (runner.max_cases or _LARGEST_SINGLE_RUN)
        if self.is_right and is_quick and fits_one_run:
            self.processor_seconds = 0
            self._run_part(0, len(cases), self._patience(self._elapsed))

    @property
    def is_right(self) -> bool:
        return not (self.wrong or self.crashes or self.limit or self.out_of_step)

    @property
    def results(self) -> list[CaseResult]:
        """The result of each case that was reached."""
        return list(self._results.values())

    @property
    def has_hung(self) -> bool:
        return self.limit is not None and self.limit.run.ending is Ending.TIME

    def ample_seconds(self, count: int) -> float:
        """Return a time in which this many ordinary cases should be answered with ease."""
        return _SLACK_SECONDS + 2 * (self._startup + self._pace * count)

    def _run_in_parts(self) -> None:
        runner = self._runner
        largest = min(_LARGEST_PART, runner.max_cases or _LARGEST_PART)
        done = 0
        first = 0
        size = _FIRST_PART
        while done < len(self._cases) and not self._must_stop():
            self._report(done)
            stop = min(len(self._cases), done + size, first + largest)
            expected = self._startup + self._pace * (stop - first)
            patience = self._patience(expected)
            crashes = len(self.crashes)
            began = self._elapsed
            done = max(done + 1, self._run_part(first, stop, patience))
            self._pace = max(0, self._elapsed - began - self._startup) / max(1, done - first - 1)
            part_seconds = min(max(_PART_SECONDS, self._startup), runner.seconds / 3)
            quick_enough = int(part_seconds / max(self._pace, 1e-6))
            size = max(1, min((done - first) * _GROWTH, quick_enough))
            overlaps = largest > 1 and len(self.crashes) == crashes
            first = done - 1 if overlaps else done

    def _patience(self, expected: float) -> float:
        """Return how long to wait for a part that should take this many seconds."""
        limit = self._runner.seconds
        return min(limit, min(_PART_SECONDS, limit / 4) + 3 * expected)

    def _must_stop(self) -> bool:
        return bool(self.limit or self.out_of_step) or len(self.crashes) >= _MOST_CRASHES

    def _run_cases(self, cases: Sequence[Case], seconds: float) -> Trial:
        trial = self._runner.run_cases(cases, seconds)
        self.megabytes = max(self.megabytes, trial.run.megabytes)
        return trial

    def _run_part(self, first: int, stop: int, patience: float) -> int:
        """Run these cases, and return the place of the first one that is still to be run."""
        cases = self._cases[first:stop]
        if len(cases) == 1:
            return self._record(first, self._run_cases(cases, self._runner.seconds))
        trial = self._run_cases(cases, patience)
        if trial.is_in_step or trial.has_extra_output:
            return self._record(first, trial)
        if trial.run.ending is Ending.TIME:
            return self._find_slow_case(first, stop)
        return self._find_bad_ending(first, trial, patience)

    def _find_slow_case(self, first: int, stop: int) -> int:
        """Bisect a part that took too long, and give its first slow case the whole limit."""
        limit = self._runner.seconds
        began = self._elapsed
        suspect = first
        while stop - suspect > 1:
            middle = (suspect + stop) // 2
            seconds = min(limit, self.ample_seconds(middle - suspect))
            trial = self._run_cases(self._cases[suspect:middle], seconds)
            if trial.is_in_step:
                suspect = self._record(suspect, trial)
            else:
                stop = middle
        ample = self.ample_seconds(1)
        alone = self._run_cases(self._cases[suspect:stop], limit)
        self._record(suspect, alone)
        if suspect == first or not alone.is_in_step or alone.run.elapsed_seconds > ample:
            return stop
        # No case is slow by itself, so perhaps the program hangs only after earlier cases.
        patience = _SAFE_SLACK_SECONDS + 2 * (self._elapsed - began)
        together = self._run_cases(self._cases[first:stop], limit + patience)
        if together.is_in_step or together.has_extra_output:
            return self._record(first, together)
        return self._find_bad_ending(first, together, patience)

    def _find_bad_ending(self, first: int, bad: Trial, patience: float) -> int:
        """Bisect for the shortest beginning of a run that also ends badly, and record it."""
        good = None
        sound = 0
        has_hung = bad.run.ending is Ending.TIME
        while len(bad.cases) - sound > 1:
            trial = self._run_cases(bad.cases[: (sound + len(bad.cases)) // 2], patience)
            if trial.is_in_step:
                good = trial
                sound = len(trial.cases)
            else:
                bad = trial
        if bad.run.ending is Ending.TIME and not has_hung:  # perhaps it is only slow
            bad = self._run_cases(bad.cases, self._runner.seconds + patience)
        if good and not bad.is_in_step:
            self._record(first, good)
        return self._record(first, bad)

    def _record(self, first: int, trial: Trial) -> int:
        """Note what a run shows, and return the place of the case after it."""
        self.processor_seconds += trial.run.processor_seconds
        self._elapsed += trial.run.elapsed_seconds
        if trial.is_in_step:
            self._startup = min(
                self._startup or trial.run.elapsed_seconds, trial.run.elapsed_seconds
            )
            self._judge(first, trial)
        elif trial.has_extra_output:
            self._judge_until_fault(first, trial)
        else:
            self._record_ending(first, trial)
        return first + len(trial.cases)

    def _judge(self, first: int, trial: Trial) -> None:
        for offset, (case, actual) in enumerate(zip(trial.cases, trial.outputs, strict=False)):
            earlier = self._results.get(first + offset)
            if earlier is None or earlier.is_right:
                is_right = self._runner.is_right(case, actual)
                self._results[first + offset] = CaseResult(case, actual, is_right)
                if not is_right:
                    self.wrong.append(Fault(trial.cases, offset + 1, actual, trial.run))

    def _judge_until_fault(self, first: int, trial: Trial) -> None:
        """Judge up to the first wrong answer: after a stray line, no answer has a known case."""
        count = 0
        for case, output in zip(trial.cases, trial.outputs, strict=False):
            count += 1
            if not self._runner.is_nearly_right(case, output):
                break
        self._judge(first, trial._replace(cases=trial.cases[:count]))
        self.out_of_step = trial

    def _record_ending(self, first: int, bad: Trial) -> None:
        count = len(bad.cases)
        actual = bad.outputs[count - 1] if len(bad.outputs) >= count else None
        fault = Fault(bad.cases, count, actual, bad.run)
        self._results[first + count - 1] = CaseResult(fault.case, None, False)
        if bad.run.ending is Ending.CRASH:
            self.crashes.append(fault)
        elif bad.run.ending is Ending.CLEAN:
            self.wrong.append(fault)
            self.out_of_step = bad
        else:
            self.limit = fault
