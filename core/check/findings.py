"""What a program's output shows: its verdict, facts about it, and which families fail."""

import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..checkers.board import SIDE
from ..judge.problem import Case
from ..limits import JUDGE_MOVES
from ..numbers import read_numbers
from ..text import Text, excerpt
from .crashes import crash_name, describe_status
from .parts import SuiteRun
from .process import MOST_OUTPUT_MB, Ending, Run
from .report import Failure, Tally, Verdict
from .runner import STYLE_NAMES, Runner

_MOST_CLUES = 3
_FEWEST_FOR_AN_EDGE = 8
_BRIEF_SECONDS = 2


def verdict_of(outcome: SuiteRun, total: int, runner: Runner) -> tuple[Verdict, Text]:
    """A crash or a wrong answer outranks the limit that a later case reached."""
    if outcome.crashes:
        status = min(outcome.crashes, key=lambda fault: fault.case.complexity).run.status
        return Verdict.RUNTIME_ERROR, describe_status(status)
    if attempt := outcome.out_of_step:
        lines, cases = len(attempt.run.lines), len(attempt.cases)
        return Verdict.WRONG_ANSWER, Text(
            "the number of lines is {n:,}, and should be {cases:,}", n=lines, cases=cases
        )
    if outcome.wrong:
        return Verdict.WRONG_ANSWER, Text(
            "{n:,} of {total:,} cases failed", n=len(outcome.wrong), total=len(outcome.answers)
        )
    if outcome.limit:
        return _limit(outcome.limit.run.ending, runner)
    if len(runner.judge.input_styles) > 1:  # a judge with another style would not accept it
        return Verdict.ACCEPTED, Text(
            "all {total:,} cases are right as {style} input",
            total=total,
            style=runner.style.upper(),
        )
    return Verdict.ACCEPTED, Text("all {total:,} cases are right", total=total)


def _limit(ending: Ending, runner: Runner) -> tuple[Verdict, Text]:
    if ending is Ending.TIME:
        return Verdict.TIME_LIMIT, Text(
            "one case was still running after {seconds:g} s", seconds=runner.seconds
        )
    if ending is Ending.MEMORY:
        return Verdict.MEMORY_LIMIT, Text("it held more than {n:,.0f} MB", n=runner.megabytes)
    return Verdict.OUTPUT_LIMIT, Text("it printed more than {n} MB", n=MOST_OUTPUT_MB)


def about_the_input(
    outcome: SuiteRun, failure: Failure | None, suite: Sequence[Case], runner: Runner
) -> Iterator[Text]:
    """Whether it reads something other than what it is given. These run it again."""
    if failure is None or not failure.fails_alone:
        return
    brief = replace(runner, seconds=min(runner.seconds, _BRIEF_SECONDS))
    if (
        len(runner.judge.input_styles) == 1
        and replace(brief, style="spoj").attempt(suite[:8]).is_right
    ):
        yield Text("Your program reads a count of cases first, but this problem has no count.")
    elif (outcome.crashes or outcome.limit) and _answers_then_goes_on(brief, failure):
        yield _does_it_stop(runner)
    elif outcome.crashes and not any(outcome.answers.values()):
        yield Text(
            "It answered no case. It was checked as a program for {kind}.", kind=runner.judge.name
        )


def _answers_then_goes_on(runner: Runner, failure: Failure) -> bool:
    """A crash loses buffered output, so stdbuf, where there is one, turns the buffer off."""
    if stdbuf := shutil.which("stdbuf"):
        runner = replace(
            runner,
            program=runner.program._replace(command=[stdbuf, "-oL", *runner.program.command]),
        )
    run = runner.attempt([failure.case]).run
    has_only_a_bad_status = _chose_its_status(run) and len(run.lines) == 1
    return (
        run.lines[:1] == [failure.case.expected]
        and run.ending is not Ending.CLEAN
        and not has_only_a_bad_status
    )


def _chose_its_status(run: Run) -> bool:
    """Python and Java also end with a plain status after an exception."""
    has_raised = "Traceback" in run.errors or "Exception in thread" in run.errors
    return run.ending is Ending.CRASH and not crash_name(run.status) and not has_raised


def about_the_depth(outcome: SuiteRun, suite: Sequence[Case]) -> Iterator[Text]:
    said = {
        answer: [
            suite[at].moves
            for at, actual in outcome.answers.items()
            if (actual or "").upper() == answer
        ]
        for answer in ("YES", "NO")
    }
    yes, no = ([moves for moves in said[answer] if moves is not None] for answer in said)
    if yes and no and max(yes) < min(no) and max(yes) != JUDGE_MOVES and outcome.wrong:
        yield Text(
            "It says YES exactly when at most {n} moves are needed, and the limit is {limit}: "
            "its depth is off.",
            n=max(yes),
            limit=JUDGE_MOVES,
        )


def about_the_edges(outcome: SuiteRun) -> Iterator[Text]:
    """About half of all boards touch any one edge, so nearly all of many do not by chance."""
    boards = [read_numbers(" ".join(f.case.lines)) for f in outcome.wrong if f.case.moves]
    for edge in (1, SIDE) if len(boards) >= _FEWEST_FOR_AN_EDGE else ():
        for axis, line in enumerate((Text("row {n}", n=edge), Text("column {n}", n=edge))):
            touching = sum(edge in numbers[axis::2] for numbers in boards)
            if touching >= 0.9 * len(boards):
                yield Text(
                    "{n} of the {total} failing cases have a piece in {line}. "
                    "Is its test for that edge of the board right?",
                    n=touching,
                    total=len(boards),
                    line=line,
                )


def about_the_output(outcome: SuiteRun, failure: Failure | None, runner: Runner) -> Iterator[Text]:
    for fault in (f for f in outcome.wrong if (f.actual or "").upper() == f.case.expected):
        yield Text(
            "It prints “{actual}” for {expected}: "
            "the letter case is wrong, and the judge wants capitals.",
            actual=fault.actual,
            expected=fault.case.expected,
        )
        break
    if outcome.out_of_step:
        yield from _about_stray_lines(outcome, failure, runner)
    elif failure and not failure.fails_alone:
        yield Text(
            "The failing case passes when run alone, so state leaks between cases: "
            "reset every array, queue and counter for each case."
        )
    if outcome.crashes and all(
        f.actual == f.case.expected and _chose_its_status(f.run) for f in outcome.crashes
    ):
        yield Text(
            "It printed the right answer first, so it fails while ending. Does main return 0?"
        )
    if outcome.crashes and outcome.wrong:
        yield Text("Apart from that, answers that were wrong: {n:,}.", n=len(outcome.wrong))
    if limit := outcome.limit:
        if outcome.crashes or outcome.wrong:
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
    outcome: SuiteRun, failure: Failure | None, runner: Runner
) -> Iterator[Text]:
    assert outcome.out_of_step is not None
    lines, count = outcome.out_of_step.run.lines, len(outcome.out_of_step.cases)
    if "" in lines:
        yield Text("It prints blank lines, and the judge expects none.")
    elif len(lines) == 1 < count:
        yield Text("It answers only the first case. It should go on reading cases.")
    elif not lines:
        yield Text("It printed nothing to standard output.")
    elif len(lines) > count:
        yield Text("The output ends with “{line}”.", line=excerpt(lines[-1]))
    if failure is None:
        yield _does_it_stop(runner)


def _does_it_stop(runner: Runner) -> Text:
    if last := runner.judge.terminator:
        return Text("The answers were right, but it went on. Does it stop at {line}?", line=last)
    return Text("The answers were right, but it went on. Does it stop at the end of the input?")


def about_the_style(runner: Runner, is_found: bool, verdict: Verdict) -> Iterator[Text]:
    name = STYLE_NAMES[runner.style]
    if is_found:
        yield Text(
            "Its input style seems to be “{style}”, so it was run in that.",
            style=name,
        )
    elif len(runner.judge.input_styles) > 1 and verdict is not Verdict.ACCEPTED:
        yield Text("The input style was “{style}”. Is that what it reads?", style=name)


def tallies(outcome: SuiteRun, suite: Sequence[Case]) -> list[Tally]:
    """Letter case aside, since that has its own finding. The worst comes first."""
    counts = Counter(
        (suite[at].family, (actual or "").upper() == suite[at].expected)
        for at, actual in outcome.answers.items()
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
    if len(worst) > _MOST_CLUES:
        return None
    return Text(
        "A clue: it fails most on “{families}”, while other families pass.",
        families=Text.joined(worst, "”, “"),
    )
