"""What a program's output shows: its verdict, facts about it, and which families fail."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ..judge.problem import Case, Framing
from ..text import Text, excerpt
from .crashes import crash_name, describe_status
from .parts import SuiteRun
from .process import MAX_OUTPUT_MB, Ending, RunResult
from .report import Failure, Tally, Verdict, briefly
from .runner import STYLE_NAMES, Runner

_MOST_CLUES = 3
_LEAST_CLUE_SHARE = 0.1
"""A family that nearly always passes is no clue, even if the others do better still."""
_FEWEST_FOR_A_PATTERN = 3


def verdict_of(suite_run: SuiteRun, total: int, runner: Runner) -> tuple[Verdict, Text]:
    """A crash or a wrong answer outranks the limit that a later case reached."""
    if suite_run.crashes:
        status = min(suite_run.crashes, key=lambda fault: fault.case.complexity).run.status
        return Verdict.RUNTIME_ERROR, describe_status(status)
    if trial := suite_run.out_of_step:
        lines = len(trial.run.lines)
        cases = len(trial.cases)
        if lines != len(trial.outputs) or any("\n" in case.expected for case in trial.cases):
            return Verdict.WRONG_ANSWER, Text(
                "the number of answers is {n:,}, and should be {cases:,}",
                n=len(trial.outputs),
                cases=cases,
            )
        return Verdict.WRONG_ANSWER, Text(
            "the number of lines is {n:,}, and should be {cases:,}", n=lines, cases=cases
        )
    if suite_run.wrong:
        return Verdict.WRONG_ANSWER, Text(
            "{n:,} of {total:,} cases failed", n=len(suite_run.wrong), total=len(suite_run.results)
        )
    if suite_run.limit:
        return _limit(suite_run.limit.run.ending, runner)
    if len(runner.judge.input_styles) > 1:  # a judge with another style would not accept it
        return Verdict.ACCEPTED, Text(
            "all {total:,} cases are right as {style} input",
            total=total,
            style=runner.framing.style.upper(),
        )
    return Verdict.ACCEPTED, Text("all {total:,} cases are right", total=total)


def _limit(ending: Ending, runner: Runner) -> tuple[Verdict, Text]:
    if ending is Ending.TIME:
        return Verdict.TIME_LIMIT, Text(
            "one case was still running after {seconds:g} s", seconds=runner.seconds
        )
    if ending is Ending.MEMORY:
        return Verdict.MEMORY_LIMIT, Text("it held more than {n:,.0f} MB", n=runner.megabytes)
    return Verdict.OUTPUT_LIMIT, Text("it printed more than {n} MB", n=MAX_OUTPUT_MB)


def chose_its_status(run: RunResult) -> bool:
    """Python and Java also end with a plain status after an exception."""
    has_raised = "Traceback" in run.stderr or "Exception in thread" in run.stderr
    return run.ending is Ending.CRASH and not crash_name(run.status) and not has_raised


def about_the_numbers(suite_run: SuiteRun, runner: Runner) -> Iterator[Text]:
    """Say so if all the wrong answers are numbers that err in the same direction."""
    errors = []
    for fault in suite_run.wrong:
        if runner.is_nearly_right(fault.case, fault.actual):
            continue
        actual = _as_number(fault.actual or "")
        expected = _as_number(fault.case.expected)
        if actual is None or expected is None:
            return
        errors.append(actual - expected)
    if len(errors) < _FEWEST_FOR_A_PATTERN:
        return
    # An answer that is always one too large is miscounted, though its way may be the shortest.
    has_right_counts = any(
        result.is_right and (_as_number(result.case.expected) or 0) > 1
        for result in suite_run.results
    )
    is_miscounted = set(errors) == {1} and not has_right_counts
    if set(errors) == {-1}:
        yield Text("Every wrong answer is exactly one too small.")
    elif max(errors) < 0:
        yield Text("Every wrong answer is too small.")
    elif min(errors) > 0 and runner.judge.counts_moves and not is_miscounted:
        yield Text("Every wrong answer is too large, so the way found is not the shortest.")
    elif set(errors) == {1}:
        yield Text("Every wrong answer is exactly one too large.")
    elif min(errors) > 0:
        yield Text("Every wrong answer is too large.")


def _as_number(output: str) -> int | None:
    """Return the number that an output consists of. A -1 means NO, so it is no number."""
    return int(output) if re.fullmatch(r"[0-9]{1,18}", output) else None


def _about_the_letter_case(suite_run: SuiteRun, runner: Runner) -> Iterator[Text]:
    fault = next((f for f in suite_run.wrong if runner.is_nearly_right(f.case, f.actual)), None)
    if fault is None:
        return
    actual = briefly(fault.actual or "")
    expected = briefly(fault.case.expected)
    if expected.isupper():
        yield Text(
            "It prints “{actual}” for {expected}: "
            "the letter case is wrong, and the judge wants capitals.",
            actual=actual,
            expected=expected,
        )
    else:
        yield Text(
            "It prints “{actual}” for “{expected}”: the letter case is wrong.",
            actual=actual,
            expected=expected,
        )


def about_the_output(
    suite_run: SuiteRun, failure: Failure | None, runner: Runner
) -> Iterator[Text]:
    yield from _about_the_letter_case(suite_run, runner)
    if suite_run.out_of_step:
        yield from _about_stray_lines(suite_run, failure, runner)
    elif failure and not failure.fails_alone:
        yield Text(
            "The failing case passes when run alone, so state leaks between cases: "
            "reset every array, queue and counter for each case."
        )
    if suite_run.crashes and all(
        runner.is_right(f.case, f.actual) and chose_its_status(f.run) for f in suite_run.crashes
    ):
        yield Text(
            "It printed the right answer first, so it fails while ending. Does main return 0?"
        )
    if suite_run.crashes and suite_run.wrong:
        yield Text("Apart from that, answers that were wrong: {n:,}.", n=len(suite_run.wrong))
    if limit := suite_run.limit:
        if suite_run.crashes or suite_run.wrong:
            verdict, reason = _limit(limit.run.ending, runner)
            case = " / ".join(limit.case.lines)
            yield Text(
                "Checking then ended at {case} with {verdict}: {reason}.",
                case=case,
                verdict=verdict.value,
                reason=reason,
            )
        elif limit.run.ending is Ending.MEMORY:
            yield Text("Does its search mark the states that it has seen? If not, it never ends.")


def _about_stray_lines(
    suite_run: SuiteRun, failure: Failure | None, runner: Runner
) -> Iterator[Text]:
    assert suite_run.out_of_step is not None
    lines = suite_run.out_of_step.run.lines
    answers = len(suite_run.out_of_step.outputs)
    count = len(suite_run.out_of_step.cases)
    if "" in lines:
        yield Text("It prints blank lines, and the judge expects none.")
    elif answers == 1 < count:
        yield Text("It answers only the first case. It should go on reading cases.")
    elif not lines and runner.judge.file_name:
        yield Text(
            "It wrote nothing to {name}.out or standard output.", name=runner.judge.file_name
        )
    elif not lines:
        yield Text("It printed nothing to standard output.")
    elif answers > count:
        yield Text("The output ends with “{line}”.", line=excerpt(lines[-1]))
    if failure is None:
        yield does_it_stop(runner)


def does_it_stop(runner: Runner) -> Text:
    if runner.framing is Framing.ONE_CASE:
        return Text("The answer was right, but it went on. Does it stop after one case?")
    if runner.framing is Framing.COUNT_FIRST:
        return Text("The answers were right, but it went on. Does it stop after the last case?")
    if last := runner.judge.terminator:
        return Text("The answers were right, but it went on. Does it stop at {line}?", line=last)
    return Text("The answers were right, but it went on. Does it stop at the end of the input?")


def about_the_style(runner: Runner, is_found: bool, verdict: Verdict) -> Iterator[Text]:
    name = STYLE_NAMES[runner.framing.style]
    if is_found:
        yield Text(
            "Its input style seems to be “{style}”, so it was run in that.",
            style=name,
        )
    elif len(runner.judge.input_styles) > 1 and verdict is not Verdict.ACCEPTED:
        yield Text("The input style was “{style}”. Is that what it reads?", style=name)


def tallies(suite_run: SuiteRun, suite: Sequence[Case], runner: Runner) -> list[Tally]:
    """Letter case aside, since that has its own finding. The worst comes first."""
    counts = Counter(
        (case.family, is_right or runner.is_nearly_right(case, output))
        for case, output, is_right in suite_run.results
    )
    found = (
        Tally(family, counts[family, True], counts[family, False], total)
        for family, total in Counter(case.family for case in suite).items()
    )
    return sorted(found, key=lambda tally: -tally.failed / max(1, tally.passed + tally.failed))


def clue(families: Sequence[Tally]) -> Text | None:
    """The families that fail most, if most of those that were run pass."""
    run = [tally for tally in families if tally.passed + tally.failed]
    failing = [tally for tally in run if tally.failed]
    if not failing or 2 * len(failing) > len(run):
        return None
    top = failing[0]
    worst = [t.family for t in failing if t.failed * top.passed == top.failed * t.passed]
    if len(worst) > _MOST_CLUES or top.failed < _LEAST_CLUE_SHARE * (top.failed + top.passed):
        return None
    return Text(
        "A clue: it fails most on “{families}”, while other families pass.",
        families=Text.joined(worst, "”, “"),
    )
