"""What checking a program found, as lines of text and as JSON."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from ..judge.problem import Case
from ..text import Text, excerpt, verbatim

_MAX_OUTPUT_LINES = 8
_MAX_OUTPUT_WIDTH = 60
_MAX_ERROR_WIDTH = 200
_MAX_INPUT_LINES = 10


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
    """The score in one family of cases. A case that was not reached neither passed nor failed."""

    family: Text
    passed: int
    failed: int
    total: int

    @property
    def reached(self) -> int:
        return self.passed + self.failed

    @property
    def failure_rate(self) -> float:
        return self.failed / self.reached if self.reached else 0.0


class Failure(NamedTuple):
    """The simplest failing case, with an input that reproduces the failure."""

    case: Case
    actual: str | None
    """The whole output for the case. If it has several lines, newlines separate them."""
    fails_alone: bool
    input: str
    """The program's whole input: any earlier cases that the failure needs, and then the case."""
    why: Text | None = None
    """What is wrong with the output, if there is more to say than that it differs."""


def briefly(output: str) -> str:
    """Put an output on one line, and leave out the middle of a long one."""
    lines = [excerpt(line, _MAX_OUTPUT_WIDTH) for line in output.split("\n")]
    if len(lines) > _MAX_OUTPUT_LINES:
        lines = [*lines[: _MAX_OUTPUT_LINES - 2], "…", lines[-1]]
    return " / ".join(lines)


class Report(NamedTuple):
    """Everything that a check found out about a program."""

    verdict: Verdict
    reason: Text
    seconds: float = 0
    """The processor time that the program used."""
    megabytes: float = 0
    style: str | None = None
    """The input style in which the program was run."""
    failure: Failure | None = None
    findings: Sequence[Text] = ()
    errors: Sequence[str] = ()
    """The compiler's first errors, or the end of the program's standard error."""
    tallies: Sequence[Tally] = ()
    clue: Text | None = None
    """A guess at the mistake, from the families that fail most."""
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
        """Yield the lines under the headline, with a blank line between sections."""
        sections = self._usage(), self.findings, self._failure(), self._errors(), self._families()
        is_first = True
        for section in sections:
            lines = list(section)
            if not lines:
                continue
            if not is_first:
                yield verbatim("")
            yield from lines
            is_first = False

    def as_json(self) -> dict[str, object]:
        failure = self.failure
        return {
            "verdict": self.verdict.value,
            "seconds": round(self.seconds, 3),
            "megabytes": round(self.megabytes, 1),
            "input_style": self.style,
            "case": failure.input if failure else None,
            "expected": failure.case.expected if failure else None,
            "actual": failure.actual if failure else None,
            "findings": self._findings_for_json(),
        }

    def _findings_for_json(self) -> list[str]:
        if self.verdict is Verdict.COMPILE_ERROR:
            return list(self.errors)
        findings = list(self.findings)
        if self.failure and self.failure.why:
            findings.append(self.failure.why)
        if self.clue:
            findings.append(self.clue)
        return [str(finding) for finding in findings]

    def _usage(self) -> Iterator[Text]:
        if self.verdict is Verdict.COMPILE_ERROR:
            return
        if self.megabytes == 0:  # The program ended before the first sample.
            yield Text(
                "Processor time: {seconds:.2f} s. Peak memory: the run was too short to measure.",
                seconds=self.seconds,
            )
        else:
            yield Text(
                "Processor time: {seconds:.2f} s. Peak memory: {mb:,.1f} MB.",
                seconds=self.seconds,
                mb=self.megabytes,
            )

    def _failure(self) -> Iterator[Text]:
        if self.failure is None:
            return
        case, actual, fails_alone, input_text, why = self.failure
        yield Text("Simplest failing case:")
        yield from (verbatim(f"    {line}") for line in case.lines)
        if case.moves is not None:
            yield Text("Fewest possible: {best}", best=case.moves)
        yield Text("Expected: {answer}", answer=briefly(case.expected))
        if actual is None:
            yield Text("Actual: nothing")
        else:
            yield Text("Actual: “{answer}”", answer=briefly(actual))
        if why:
            yield why
        if not fails_alone:
            yield Text("It fails only after other cases.")
        elif actual == case.expected:
            yield Text("That answer is right: the fault comes after it.")
        else:
            yield Text("It also fails when run alone.")
        input_lines = input_text.splitlines()
        if not fails_alone and len(input_lines) <= _MAX_INPUT_LINES:
            yield Text("This input is enough:")
            yield from (verbatim(f"    {line}") for line in input_lines)

    def _errors(self) -> Iterator[Text]:
        if not self.errors:
            return
        if self.verdict is Verdict.COMPILE_ERROR:
            yield Text("The first errors:")
        else:
            yield Text("The end of standard error:")
        yield from (verbatim(f"    {excerpt(line, _MAX_ERROR_WIDTH)}") for line in self.errors)

    def _families(self) -> Iterator[Text]:
        if len(self.tallies) < 2:
            return
        yield Text("Cases passed, by family of similar cases:")
        for tally in self.tallies:
            if not tally.reached:
                continue
            mark = "!!" if tally.failed else "ok"
            score = f"{mark} {tally.passed:>4}/{tally.reached:<4}"
            if tally.reached == tally.total:
                yield Text("    {score} {family}", score=score, family=tally.family)
            else:
                yield Text(
                    "    {score} {family} ({n:,} not reached)",
                    score=score,
                    family=tally.family,
                    n=tally.total - tally.reached,
                )
        if self.clue:
            yield self.clue
