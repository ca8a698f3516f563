"""Running a program on a suite of cases, and finding the cases on which it fails.

The suite is run in parts, so that a slow program can be told from one that hangs, and a crash does
not end the check. A part is a slice of the suite that is given to one run of the program.

Parts grow for as long as they finish quickly. Each part begins with the last case of the previous
one, and a quick program also gets the whole suite in one run. Both reveal state that leaks from
one case to the next.

A program that crashes or is killed loses its buffered output, so the output does not show which
case is at fault. Bisection finds that case. A part that takes too long is bisected with short
timeouts. This only picks a suspect, which then gets the whole time limit. So a hang costs the
limit only once, and a wrong suspect never changes the verdict.

The time of a run is estimated as a start-up time, taken from the quickest run so far, plus a time
for each case. Without the first term, a program that fills a table before it reads would seem slow
on every case, and would be started once for each.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..judge.problem import Case, CaseResult
from .process import Ending
from .runner import Runner, Trial

SAFE_SLACK_SECONDS = 0.5
"""The time added to an estimate when a timeout would decide which case is blamed."""
_SLACK_SECONDS = 0.1
"""The time added to an estimate when a timeout would only pick a suspect."""
_PART_SECONDS = 2.0
"""How long a part should take."""
_MIN_SECONDS_PER_CASE = 1e-6
_FIRST_PART_SIZE = 8
_PART_GROWTH = 8
_MAX_PART_SIZE = 5000
_MAX_CASES_IN_ONE_RUN = 100_000
_MAX_CRASHES = 12


class Fault(NamedTuple):
    """A case that failed, and the trial in which it did."""

    trial: Trial
    position: int
    """The index of the case among the cases of the trial."""

    @property
    def case(self) -> Case:
        return self.trial.cases[self.position]

    @property
    def actual(self) -> str | None:
        """The program's answer to the case, or None if it gave none."""
        outputs = self.trial.outputs
        return outputs[self.position] if self.position < len(outputs) else None


class SuiteRun:
    """The results of one program on a suite. They are empty until `run` is called.

    In the methods below, `start` and `stop` are indexes in the suite, as in a slice.
    """

    def __init__(
        self, runner: Runner, cases: Sequence[Case], on_progress: Callable[[int], None]
    ) -> None:
        self.runner = runner
        self.cases = cases
        self.wrong: list[Fault] = []
        self.crashes: list[Fault] = []
        self.over_limit: Fault | None = None
        """The case that passed the time, memory or output limit, which ends the check."""
        self.miscounted_trial: Trial | None = None
        """The trial with too few or too many answers, which ends the check."""
        self.processor_seconds = 0.0
        self.megabytes = 0.0
        self._on_progress = on_progress
        self._results: dict[int, CaseResult] = {}
        """The results by index in the suite. A right answer never replaces a wrong one."""
        self._elapsed_seconds = 0.0
        """The total time of the trials that have been recorded."""
        self._startup_seconds = 0.0
        self._seconds_per_case = 0.0

    def run(self) -> None:
        """Run the suite in parts, and then all at once if the program is right and quick."""
        self._run_in_parts()
        is_right = not (self.wrong or self.crashes or self.over_limit or self.miscounted_trial)
        is_quick = self._elapsed_seconds < self.runner.seconds / 3
        max_cases = self.runner.max_cases or _MAX_CASES_IN_ONE_RUN
        if is_right and is_quick and _FIRST_PART_SIZE < len(self.cases) <= max_cases:
            self.processor_seconds = 0  # Report the time of this run alone, as a judge would.
            self._run_part(0, len(self.cases), self._timeout_for(self._elapsed_seconds))

    @property
    def results(self) -> list[CaseResult]:
        """The result of each case that was reached."""
        return list(self._results.values())

    @property
    def wrong_beyond_letter_case(self) -> list[Fault]:
        """The wrong answers, other than those whose only mistake is their letter case."""
        return [
            fault
            for fault in self.wrong
            if not self.runner.is_nearly_right(fault.case, fault.actual)
        ]

    @property
    def has_hung(self) -> bool:
        return self.over_limit is not None and self.over_limit.trial.run.ending is Ending.TIME

    def ample_seconds(self, case_count: int) -> float:
        """Return a time in which this many ordinary cases should be answered with ease."""
        return _SLACK_SECONDS + 2 * self._expected_seconds(case_count)

    def _expected_seconds(self, case_count: int) -> float:
        return self._startup_seconds + self._seconds_per_case * case_count

    def _timeout_for(self, expected_seconds: float) -> float:
        """Return how long to wait for a part: three times its estimate, plus an allowance."""
        limit = self.runner.seconds
        allowance = min(_PART_SECONDS, limit / 4)
        return min(limit, allowance + 3 * expected_seconds)

    def _run_in_parts(self) -> None:
        max_size = min(_MAX_PART_SIZE, self.runner.max_cases or _MAX_PART_SIZE)
        start = 0
        done = 0
        new_cases = _FIRST_PART_SIZE
        while done < len(self.cases) and not self._must_stop():
            self._on_progress(done)
            stop = min(len(self.cases), done + new_cases, start + max_size)
            crashes_before = len(self.crashes)
            seconds_before = self._elapsed_seconds
            timeout = self._timeout_for(self._expected_seconds(stop - start))
            reached = self._run_part(start, stop, timeout)
            done = max(done + 1, reached)  # Move on even if the repeated case was at fault.

            self._update_seconds_per_case(done - start, self._elapsed_seconds - seconds_before)
            new_cases = self._next_part_size(done - start)
            has_crashed = len(self.crashes) > crashes_before
            repeats_last_case = max_size > 1 and not has_crashed
            start = done - 1 if repeats_last_case else done

    def _must_stop(self) -> bool:
        return bool(self.over_limit or self.miscounted_trial) or len(self.crashes) >= _MAX_CRASHES

    def _update_seconds_per_case(self, part_size: int, part_seconds: float) -> None:
        # The start-up time comes from a run with at least one case, so it covers the first.
        seconds_after_startup = max(0, part_seconds - self._startup_seconds)
        self._seconds_per_case = seconds_after_startup / max(1, part_size - 1)

    def _next_part_size(self, last_size: int) -> int:
        """Let the parts grow, but only to a size that should end well within the time limit."""
        wanted_seconds = min(max(_PART_SECONDS, self._startup_seconds), self.runner.seconds / 3)
        size_in_time = int(wanted_seconds / max(self._seconds_per_case, _MIN_SECONDS_PER_CASE))
        return max(1, min(last_size * _PART_GROWTH, size_in_time))

    def _run_cases(self, cases: Sequence[Case], timeout: float) -> Trial:
        trial = self.runner.run_cases(cases, timeout)
        self.megabytes = max(self.megabytes, trial.run.megabytes)
        return trial

    def _run_part(self, start: int, stop: int, timeout: float) -> int:
        """Run a part, and return the index of the first case that is still to be run."""
        cases = self.cases[start:stop]
        if len(cases) == 1:
            return self._record(start, self._run_cases(cases, self.runner.seconds))
        trial = self._run_cases(cases, timeout)
        if trial.is_complete or trial.has_extra_output:
            return self._record(start, trial)
        if trial.run.ending is Ending.TIME:
            return self._find_slow_case(start, stop)
        return self._find_failing_prefix(start, trial, timeout)

    def _find_slow_case(self, start: int, stop: int) -> int:
        """Bisect a part that took too long, and give its first slow case the whole time limit.

        Return the index of the first case that is still to be run.
        """
        limit = self.runner.seconds
        seconds_before = self._elapsed_seconds
        suspect = start
        while stop - suspect > 1:
            middle = (suspect + stop) // 2
            first_half = self.cases[suspect:middle]
            trial = self._run_cases(first_half, min(limit, self.ample_seconds(len(first_half))))
            if trial.is_complete:
                self._record(suspect, trial)
                suspect = middle
            else:
                stop = middle

        ample_for_one = self.ample_seconds(1)
        alone = self._run_cases([self.cases[suspect]], limit)
        self._record(suspect, alone)
        is_quick_alone = alone.is_complete and alone.run.elapsed_seconds <= ample_for_one
        if suspect == start or not is_quick_alone:
            return stop

        # No case is slow by itself, so perhaps the program hangs only after earlier cases.
        timeout = SAFE_SLACK_SECONDS + 2 * (self._elapsed_seconds - seconds_before)
        together = self._run_cases(self.cases[start:stop], limit + timeout)
        if together.is_complete or together.has_extra_output:
            return self._record(start, together)
        return self._find_failing_prefix(start, together, timeout)

    def _find_failing_prefix(self, start: int, failed: Trial, timeout: float) -> int:
        """Bisect an incomplete trial for its shortest incomplete prefix, and record that.

        The last case of that prefix is the one at fault. Return the index of the case after it.
        """
        had_timed_out = failed.run.ending is Ending.TIME
        passed = None
        passed_count = 0
        while len(failed.cases) - passed_count > 1:
            middle = (passed_count + len(failed.cases)) // 2
            trial = self._run_cases(failed.cases[:middle], timeout)
            if trial.is_complete:
                passed = trial
                passed_count = middle
            else:
                failed = trial
        if failed.run.ending is Ending.TIME and not had_timed_out:
            # The prefix may only be slow, since it has not been given the whole time limit yet.
            failed = self._run_cases(failed.cases, self.runner.seconds + timeout)
        if passed and not failed.is_complete:
            self._record(start, passed)
        return self._record(start, failed)

    def _record(self, start: int, trial: Trial) -> int:
        """Record the results of a trial, and return the index of the case after its last."""
        seconds = trial.run.elapsed_seconds
        self._elapsed_seconds += seconds
        self.processor_seconds += trial.run.processor_seconds
        if trial.is_complete:
            if self._startup_seconds == 0 or seconds < self._startup_seconds:
                self._startup_seconds = seconds
            self._record_answers(start, trial, len(trial.cases))
        elif trial.has_extra_output:
            # After a stray line, there is no telling which answer belongs to which case.
            self._record_answers(start, trial, self._count_up_to_first_wrong(trial))
            self.miscounted_trial = trial
        else:
            self._blame_last_case(start, trial)
        return start + len(trial.cases)

    def _record_answers(self, start: int, trial: Trial, count: int) -> None:
        """Judge the first `count` answers of a trial."""
        for position in range(count):
            previous = self._results.get(start + position)
            if previous is not None and not previous.is_right:
                continue
            case = trial.cases[position]
            output = trial.outputs[position]
            is_right = self.runner.is_right(case, output)
            self._results[start + position] = CaseResult(case, output, is_right)
            if not is_right:
                self.wrong.append(Fault(trial, position))

    def _count_up_to_first_wrong(self, trial: Trial) -> int:
        """Count the answers up to and including the first wrong one, ignoring letter case."""
        for position, case in enumerate(trial.cases):
            if not self.runner.is_nearly_right(case, trial.outputs[position]):
                return position + 1
        return len(trial.cases)

    def _blame_last_case(self, start: int, trial: Trial) -> None:
        """Record a trial that crashed, passed a limit or printed too few answers."""
        fault = Fault(trial, len(trial.cases) - 1)
        self._results[start + fault.position] = CaseResult(fault.case, None, is_right=False)
        if trial.run.ending is Ending.CRASH:
            self.crashes.append(fault)
        elif trial.run.ending is Ending.CLEAN:
            self.wrong.append(fault)
            self.miscounted_trial = trial
        else:
            self.over_limit = fault
