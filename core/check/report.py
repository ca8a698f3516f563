"""What checking a program found, and how that is told."""

import signal
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..judge_format import Case, JudgeFormat
from ..text import Text, excerpt, verbatim
from .program import MOST_OUTPUT_MB, Ending, Run

STYLE_NAMES = {
    "hdu": Text("HDU: all cases in one run"),
    "poj": Text("POJ: one case a run"),
    "spoj": Text("SPOJ: a count, then the cases"),
}


class Tally(NamedTuple):
    """Cases after a crash, a hang or a stray line are neither passed nor failed."""

    family: Text
    passed: int
    failed: int
    total: int


class Failure(NamedTuple):
    case: Case
    actual: str | None
    fails_alone: bool | None
    """None where the case could not be run alone in the time allowed."""


@dataclass(frozen=True)
class Report:
    judge: JudgeFormat
    style: str
    seconds: float
    run: Run
    """The one that decided the verdict."""
    cases_in_run: int
    accepted: bool
    tallies: tuple[Tally, ...]
    failure: Failure | None

    @property
    def _out_of_step(self) -> bool:
        return self.run.ending is Ending.CLEAN and len(self.run.lines) != self.cases_in_run

    @property
    def verdict(self) -> Text:
        failed = sum(tally.failed for tally in self.tallies)
        total, status = sum(tally.total for tally in self.tallies), self.run.status
        match self.run.ending:
            case Ending.TIME:
                return Text("Time Limit: still running after {seconds:g} s", seconds=self.seconds)
            case Ending.OUTPUT:
                return Text("Output Limit: it printed more than {n} MB", n=MOST_OUTPUT_MB)
            case Ending.CRASH if status < 0:
                return Text("Runtime Error: {signal}", signal=signal.strsignal(-status))
            case Ending.CRASH:
                return Text("Runtime Error: exit status {status}", status=status)
            case Ending.CLEAN if self.accepted:
                return Text("Accepted: all {total:,} cases are right", total=total)
            case Ending.CLEAN if self._out_of_step:
                return Text(
                    "Wrong Answer: the number of lines is {n:,}, and should be {cases:,}",
                    n=len(self.run.lines),
                    cases=self.cases_in_run,
                )
            case Ending.CLEAN:
                return Text("Wrong Answer: {n:,} of {total:,} cases failed", n=failed, total=total)

    def details(self) -> Iterator[Text]:
        """The lines under the verdict, with a blank one before each section."""
        for section in (self._failure(), self._advice(), self._errors(), self._families()):
            lines = list(section)
            if lines:
                yield verbatim("")
                yield from lines

    def _failure(self) -> Iterator[Text]:
        if self.failure is None:
            return
        case, actual, fails_alone = self.failure
        is_unsure = self.run.was_cut_short and actual is None and not fails_alone
        yield (
            Text("The output stops before this case:")
            if is_unsure
            else Text("Simplest failing case:")
        )
        yield from (verbatim(f"    {line}") for line in case.lines)
        yield Text("Expected: {answer}", answer=case.expected)
        if actual is None:
            yield Text("Actual: nothing")
        else:
            yield Text("Actual: “{answer}”", answer=excerpt(actual))
            if actual != case.expected and actual.upper() == case.expected:
                yield Text("Only the letter case is wrong: the judge wants capitals.")
        if is_unsure:
            yield Text(
                "Output waits in a buffer, so the case at fault may be a later one. To be sure, "
                "flush after each answer (fflush(stdout), endl, python -u) and check again."
            )
        elif fails_alone:
            yield Text("It also fails when run alone.")
        elif fails_alone is None:
            yield Text("It was not run alone, since the limit was reached.")
        elif self._out_of_step:
            yield Text("It passes when run alone.")
        else:
            yield Text(
                "It passes when run alone, so state leaks between cases: "
                "reset every array, queue and counter for each case."
            )

    def _advice(self) -> Iterator[Text]:
        if self.accepted:
            return
        lines = self.run.lines
        if "" in lines:
            yield Text("It prints blank lines, and the judge expects none.")
        elif len(lines) == 1 and self._out_of_step:
            yield Text("It answers only the first case. It should go on reading cases.")
        elif len(lines) > self.cases_in_run:
            yield Text("The output ends with “{line}”.", line=excerpt(lines[-1]))
        if self.failure is None and self.judge.last_line:
            yield Text(
                "Every case was answered right. Does the program stop at {line}?",
                line=self.judge.last_line,
            )
        elif self.failure is None:
            yield Text("Every case was answered right. Does it stop at the end of the input?")
        if len(self.judge.input_styles) > 1:
            yield Text(
                "The input style was “{style}”. Is that what it reads?",
                style=STYLE_NAMES[self.style],
            )

    def _errors(self) -> Iterator[Text]:
        if not self.accepted and self.run.error_tail.strip():
            yield Text("The end of standard error:")
            for line in self.run.error_tail.rstrip().splitlines()[-12:]:
                yield verbatim(f"    {excerpt(line, 200)}")

    def _families(self) -> Iterator[Text]:
        if self.accepted:
            yield Text("Passes by family:")
        else:
            yield Text("Passes by family, worst first; the top one is the best clue:")
        for family, passed, failed, total in sorted(
            self.tallies, key=lambda t: -t.failed / t.total
        ):
            judged = passed + failed
            score = f"{'!!' if failed else 'ok' if passed else '  '} {passed:>4}/{judged:<4}"
            if judged == total:
                yield Text("    {score} {family}", score=score, family=family)
            else:
                yield Text(
                    "    {score} {family} ({n:,} not reached)",
                    score=score,
                    family=family,
                    n=total - judged,
                )
