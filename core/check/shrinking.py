"""Shrinking a failing input to the few cases that matter, by delta debugging.

The failing case stays last. Blocks of the cases before it are left out, first halves and then ever
smaller blocks, and an omission is kept whenever the last case still fails.
"""

from collections.abc import Sequence

from ..judge.problem import NOT_EXPECTED, Case
from .parts import Fault, SuiteRun
from .process import Ending
from .report import Failure
from .runner import Runner

_MOST_RUNS = 80
_MOST_SECONDS = 10
_MOST_SECONDS_AFTER_A_HANG = 2


def shrink(fault: Fault, runner: Runner, suite_run: SuiteRun) -> Failure:
    """Return the failure with as few earlier cases as a bounded number of runs can find."""
    shrinker = _Shrinker(fault, runner, suite_run)
    shrinker.shrink()
    why = None if shrinker.actual is None else runner.judge.why_wrong(fault.case, shrinker.actual)
    return Failure(
        fault.case,
        shrinker.actual,
        fails_alone=not shrinker.earlier,
        input=runner.input_for([*shrinker.earlier, fault.case]),
        why=None if why == NOT_EXPECTED else why,
    )


class _Shrinker:
    def __init__(self, fault: Fault, runner: Runner, suite_run: SuiteRun) -> None:
        self.earlier = list(fault.given[: fault.reached - 1])
        self.actual = fault.actual
        self._fault = fault
        self._runner = runner
        self._suite_run = suite_run
        self._is_hang = fault.run.ending is Ending.TIME
        self._runs_left = _MOST_RUNS
        self._seconds_left: float = _MOST_SECONDS_AFTER_A_HANG if self._is_hang else _MOST_SECONDS

    def shrink(self) -> None:
        # Most cases fail alone, or after any other. A hang has already been tried alone.
        if not self.earlier or (not self._is_hang and self._try([])):
            return
        if len(self.earlier) > 1:
            self._try(self.earlier[-1:])
        size = len(self.earlier)
        while size > 1:
            size = (min(size, len(self.earlier)) + 1) // 2
            start = 0
            while start < len(self.earlier) and size < len(self.earlier):
                if self._runs_left <= 0 or self._seconds_left <= 0:
                    return
                if not self._try(self.earlier[:start] + self.earlier[start + size :]):
                    start += size

    def _try(self, earlier: Sequence[Case]) -> bool:
        """Keep only these earlier cases if the last case still fails, and say whether it does."""
        cases = [*earlier, self._fault.case]
        if self._is_hang:
            seconds = min(self._runner.seconds, 0.5 + self._suite_run.ample_seconds(len(cases)))
        else:
            seconds = self._runner.seconds + self._fault.run.elapsed_seconds
        trial = self._runner.run_cases(cases, seconds)
        self._runs_left -= 1
        self._seconds_left -= trial.run.elapsed_seconds
        if trial.is_in_step:
            if self._is_hang or self._runner.is_right(cases[-1], trial.outputs[-1]):
                return False
            self.actual = trial.outputs[-1]
        self.earlier = list(earlier)
        return True
