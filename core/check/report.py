"""What checking a program found, as lines of text and as JSON."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from ..judge.problem import Case
from ..text import Text, excerpt, verbatim

_MOST_OUTPUT_LINES = 8
_WIDEST_LINE = 60
_MOST_INPUT_LINES = 10


class Verdict(Enum):
    """The judges' own names, which stay English in every language."""

    ACCEPTED = "Accepted"
    WRONG_ANSWER = "Wrong Answer"
    RUNTIME_ERROR = "Runtime Error"
    TIME_LIMIT = "Time Limit"
    MEMORY_LIMIT = "Memory Limit"
    OUTPUT_LIMIT = "Output Limit"
    COMPILE_ERROR = "Compile Error"


class Tally(NamedTuple):
    """Cases that were not reached are neither passed nor failed."""

    family: Text
    passed: int
    failed: int
    total: int


class Failure(NamedTuple):
    case: Case
    actual: str | None
    """The whole output for the case. If it has several lines, newlines separate them."""
    fails_alone: bool
    input: str
    """As the program reads it. It ends with the case, after any others that it takes to fail."""
    why: Text | None = None
    """What is wrong with the output, if there is more to say than that it differs."""


def briefly(output: str) -> str:
    """Put an output on one line, and leave out the middle of a long one."""
    lines = [excerpt(line, _WIDEST_LINE) for line in output.split("\n")]
    if len(lines) > _MOST_OUTPUT_LINES:
        lines[_MOST_OUTPUT_LINES - 2 : -1] = ["…"]
    return " / ".join(lines)


class Report(NamedTuple):
    verdict: Verdict
    reason: Text
    seconds: float = 0
    """Of processor time."""
    megabytes: float = 0
    style: str | None = None
    failure: Failure | None = None
    findings: Sequence[Text] = ()
    errors: Sequence[str] = ()
    """The compiler's first errors, or the end of the program's standard error."""
    tallies: Sequence[Tally] = ()
    clue: Text | None = None
    is_mostly_wrong: bool = False
    """Whether most answers are wrong or missing, as those of a program for another problem are."""
    written_for: str | None = None
    """The id of another problem, if the program seems to be written for that one."""

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def headline(self) -> Text:
        return Text("{name}: {cause}", name=self.verdict.value, cause=self.reason)

    def details(self) -> Iterator[Text]:
        """The lines under the headline: facts first, and the one guess last."""
        sections = self._usage(), self.findings, self._failure(), self._errors(), self._families()
        for number, lines in enumerate(filter(None, map(list, sections))):
            if number:
                yield verbatim("")
            yield from lines

    def as_json(self) -> dict[str, object]:
        failure = self.failure
        findings: Sequence[object] = self.errors
        if self.verdict is not Verdict.COMPILE_ERROR:
            last = [failure.why if failure else None, self.clue]
            findings = [*self.findings, *filter(None, last)]
        return {
            "verdict": self.verdict.value,
            "seconds": round(self.seconds, 3),
            "megabytes": round(self.megabytes, 1),
            "input_style": self.style,
            "case": failure and failure.input,
            "expected": failure and failure.case.expected,
            "actual": failure and failure.actual,
            "findings": list(map(str, findings)),
        }

    def _usage(self) -> Iterator[Text]:
        if self.verdict is not Verdict.COMPILE_ERROR:
            yield Text(
                "Processor time: {seconds:.2f} s. Peak memory: {mb:,.1f} MB.",
                seconds=self.seconds,
                mb=self.megabytes,
            )

    def _failure(self) -> Iterator[Text]:
        if self.failure is None:
            return
        case, actual, fails_alone, given, why = self.failure
        yield Text("Simplest failing case:")
        yield from (verbatim(f"    {line}") for line in case.lines)
        if case.moves is not None:
            yield Text("Fewest possible: {best}", best=case.moves)
        yield Text("Expected: {answer}", answer=briefly(case.expected))
        yield (
            Text("Actual: nothing")
            if actual is None
            else Text("Actual: “{answer}”", answer=briefly(actual))
        )
        if why:
            yield why
        if not fails_alone:
            yield Text("It fails only after other cases.")
        elif actual == case.expected:
            yield Text("That answer is right: the fault comes after it.")
        else:
            yield Text("It also fails when run alone.")
        if not fails_alone and len(lines := given.splitlines()) <= _MOST_INPUT_LINES:
            yield Text("This input is enough:")
            yield from (verbatim(f"    {line}") for line in lines)

    def _errors(self) -> Iterator[Text]:
        if self.errors:
            is_unbuilt = self.verdict is Verdict.COMPILE_ERROR
            yield Text("The first errors:") if is_unbuilt else Text("The end of standard error:")
            yield from (verbatim(f"    {excerpt(line, 200)}") for line in self.errors)

    def _families(self) -> Iterator[Text]:
        if len(self.tallies) < 2:
            return
        yield Text("Passes by family:")
        for family, passed, failed, total in self.tallies:
            judged = passed + failed
            score = f"{'!!' if failed else 'ok'} {passed:>4}/{judged:<4}"
            if not judged:
                continue
            if judged == total:
                yield Text("    {score} {family}", score=score, family=family)
            else:
                yield Text(
                    "    {score} {family} ({n:,} not reached)",
                    score=score,
                    family=family,
                    n=total - judged,
                )
        if self.clue:
            yield self.clue
