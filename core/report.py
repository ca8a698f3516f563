"""What checking a program found, and how that is told."""

import signal
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .program import MOST_OUTPUT_MB, Ending
from .suites import Case
from .text import Text, excerpt, verbatim


class Tally(NamedTuple):
    family: Text
    passed: int
    total: int


class Failure(NamedTuple):
    case: Case
    actual: str | None
    fails_alone: bool | None
    """None where the case could not be run alone in the time allowed."""


@dataclass(frozen=True)
class Report:
    kind: str
    ending: Ending
    seconds: float
    tallies: tuple[Tally, ...]
    accepted: bool = True
    failure: Failure | None = None
    extra_lines: tuple[str, ...] = ()
    status: int = 0
    error_tail: str = ""

    @property
    def verdict(self) -> Text:
        passed = sum(tally.passed for tally in self.tallies)
        total = sum(tally.total for tally in self.tallies)
        match self.ending:
            case Ending.TIME:
                return Text("Time Limit: still running after {seconds:g} s", seconds=self.seconds)
            case Ending.OUTPUT:
                return Text("Output Limit: it printed more than {n} MB", n=MOST_OUTPUT_MB)
            case Ending.CRASH if self.status < 0:
                return Text("Runtime Error: {signal}", signal=signal.strsignal(-self.status))
            case Ending.CRASH:
                return Text("Runtime Error: exit status {status}", status=self.status)
            case Ending.CLEAN if self.accepted:
                return Text("Accepted: all {total:,} cases are right", total=total)
            case Ending.CLEAN if passed == total:
                return Text("Wrong Answer: it printed more lines than there are cases")
            case Ending.CLEAN:
                return Text(
                    "Wrong Answer: {n:,} of {total:,} cases failed", n=total - passed, total=total
                )

    def details(self) -> Iterator[Text]:
        """The lines under the verdict, with a blank one before each section."""
        for section in (self._failure(), self._ending(), self._errors(), self._families()):
            lines = list(section)
            if lines:
                yield verbatim("")
                yield from lines

    def _failure(self) -> Iterator[Text]:
        if self.failure is None:
            return
        case, actual, fails_alone = self.failure
        cut_short = self.ending in (Ending.TIME, Ending.OUTPUT)
        if cut_short:
            yield Text("First case without the right answer ({family}):", family=case.family)
        else:
            yield Text("Simplest failing case ({family}):", family=case.family)
        yield from (verbatim(f"    {line}") for line in case.lines)
        yield Text("Expected: {answer}", answer=case.expected)
        if actual is None:
            yield Text("Actual: nothing")
        else:
            yield Text("Actual: “{answer}”", answer=excerpt(actual))
            if actual != case.expected and actual.upper() == case.expected:
                yield Text("Only the letter case is wrong: the judge wants capitals.")
        if fails_alone:
            yield Text("It also fails when run alone.")
        elif fails_alone is False:
            yield Text(
                "It passes when run alone, so state leaks between cases: "
                "reset every array, queue and counter for each case."
            )
        elif cut_short and actual is None:
            yield Text("Output may be held in a buffer, so the case at fault may be a later one.")
        else:
            yield Text("It was not run alone, since the limit was reached.")

    def _ending(self) -> Iterator[Text]:
        if self.extra_lines:
            yield Text(
                "Lines printed beyond the last answer: {n:,}, starting with “{line}”.",
                n=len(self.extra_lines),
                line=excerpt(self.extra_lines[0]),
            )
        if not self.accepted and self.failure is None:
            if self.kind == "cola":
                yield Text("Every case was answered right. Does the program stop at 0 0 0?")
            else:
                yield Text("Every case was answered right. Does it stop at the end of the input?")

    def _errors(self) -> Iterator[Text]:
        if self.error_tail.strip():
            yield Text("The end of standard error:")
            for line in self.error_tail.rstrip().splitlines()[-12:]:
                yield verbatim(f"    {excerpt(line, 200)}")

    def _families(self) -> Iterator[Text]:
        yield Text("Passes by family:")
        for family, passed, total in sorted(self.tallies, key=lambda one: one.passed == one.total):
            score = f"{'ok' if passed == total else '!!'} {passed:>4}/{total:<4}"
            yield Text("    {score} {family}", score=score, family=family)
