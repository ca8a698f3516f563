"""Giving cases to a program in one of the judges' input styles, and finding out which it reads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..judge.problem import Case, JudgeProblem
from ..text import Text, join_lines
from .process import Ending, Program, Run, run

STYLE_NAMES = {
    "hdu": Text("HDU: all cases in one run"),
    "poj": Text("POJ: one case a run"),
    "spoj": Text("SPOJ: a count, then the cases"),
}
PROBE_SECONDS = 4


class Attempt(NamedTuple):
    cases: Sequence[Case]
    run: Run

    @property
    def is_in_step(self) -> bool:
        """Whether it ended well, with a line for each case."""
        return self.run.ending is Ending.CLEAN and len(self.run.lines) == len(self.cases)

    @property
    def is_right(self) -> bool:
        return self.is_in_step and self.run.lines == [case.expected for case in self.cases]


@dataclass(frozen=True)
class Runner:
    program: Program
    judge: JudgeProblem
    style: str
    seconds: float
    megabytes: float
    tick: Callable[[], None]

    def input_for(self, cases: Sequence[Case]) -> str:
        count = [str(len(cases))] * (self.style == "spoj")
        lines = (line for case in cases for line in case.lines)
        return join_lines([*count, *lines, *filter(None, [self.judge.terminator])])

    def attempt(self, cases: Sequence[Case], seconds: float | None = None) -> Attempt:
        text = self.input_for(cases)
        return Attempt(
            cases, run(self.program, text, seconds or self.seconds, self.megabytes, self.tick)
        )


def find_style(runner: Runner, easy: Sequence[Case]) -> str:
    """By which input it answers rightly or, if it is wrong on even these, with the right count."""
    attempts = {}
    for style in ("hdu", "spoj", "poj"):
        cases = easy[:1] if style == "poj" else easy
        attempts[style] = attempt = replace(runner, style=style).attempt(
            cases, min(runner.seconds, PROBE_SECONDS)
        )
        answers = [line.upper() for line in attempt.run.lines if line]
        prints_one = style != "poj" or len(attempts["hdu"].run.lines) == 1
        if answers[: len(cases)] == [case.expected for case in cases] and prints_one:
            return style
    counts = {style: len(attempt.run.lines) for style, attempt in attempts.items()}
    if counts["hdu"] == 1:  # it took the first coordinate for a count, or it reads one case
        return (
            "spoj"
            if counts["spoj"] == len(easy)
            else "poj"
            if attempts["hdu"].run.ending is Ending.CLEAN
            else "hdu"
        )
    return "hdu"
