"""Finding out why a program gets almost nothing right, by running it on other kinds of input."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..judge import PROBLEMS
from ..judge.problem import Case, Framing, JudgeProblem
from ..text import Text
from .findings import chose_its_status, does_it_stop
from .parts import SuiteRun
from .process import Ending
from .report import Failure
from .runner import Runner

_GLANCE_SECONDS = 0.15
_PROBE_SECONDS = 2
_PROBE_SECONDS_AFTER_A_HANG = 0.5
_MOST_SLOW_PROBES = 3


def is_almost_all_wrong(suite_run: SuiteRun) -> bool:
    """Allow for chance: a program for another problem may print the right -1 or 0 many times."""
    results = suite_run.results
    right = [result.output for result in results if result.is_right]
    if 2 * len(right) < len(results):
        return True
    return len(set(right)) <= 1 and not suite_run.has_hung


def other_problem(runner: Runner, suite_run: SuiteRun) -> JudgeProblem | None:
    """Return the problem that the program seems to be written for, if it is another one.

    Foreign input often makes a program hang. So each problem first gets only a moment, and then a
    few of those for which that was too short get longer.
    """
    others = [
        replace(runner, judge=judge, framing=framing)
        for judge in PROBLEMS.values()
        if judge is not runner.judge
        for framing in judge.framings
    ]
    seconds = _probe_seconds(runner, suite_run)
    match = None
    too_slow = []
    for other in others:
        answers_rightly = _answers_easy_cases(other, _GLANCE_SECONDS)
        if answers_rightly:
            match = other
            break
        if answers_rightly is None:
            too_slow.append(other)
    if match is None:
        # After a hang, a program that was too slow for every problem simply hangs.
        is_hopeless = suite_run.has_hung and len(too_slow) == len(others)
        match = None if is_hopeless else _first_match(too_slow, seconds)
    # Two problems may differ only in their limits, and then easy cases cannot tell them apart.
    if match is None or _answers_easy_cases(runner, seconds):
        return None
    return match.judge


def about_another_problem(judge: JudgeProblem) -> Text:
    return Text(
        "It answers {kind} cases rightly, so it seems to be a program for that puzzle. "
        "Check it as one.",
        kind=judge.name,
    )


def _first_match(runners: Sequence[Runner], seconds: float) -> Runner | None:
    timeouts = 0
    for runner in runners:
        answers_rightly = _answers_easy_cases(runner, seconds)
        if answers_rightly:
            return runner
        if answers_rightly is None:
            timeouts += 1
        if timeouts == _MOST_SLOW_PROBES:
            break
    return None


def _answers_easy_cases(runner: Runner, seconds: float) -> bool | None:
    """Return whether it answers its problem's easy cases rightly, or None if time ran out."""
    easy = runner.judge.easy_cases()
    size = runner.max_cases or len(easy)
    for start in range(0, len(easy), size):
        trial = runner.run_cases(easy[start : start + size], seconds)
        if trial.run.ending is Ending.TIME:
            return None
        if not runner.is_all_right(trial):
            return False
    return True


def _probe_seconds(runner: Runner, suite_run: SuiteRun) -> float:
    seconds = _PROBE_SECONDS_AFTER_A_HANG if suite_run.has_hung else _PROBE_SECONDS
    return min(runner.seconds, seconds)


def about_the_input(suite_run: SuiteRun, failure: Failure, runner: Runner) -> Iterator[Text]:
    """Say whether the program reads something other than what it is given."""
    if not failure.fails_alone:
        return
    seconds = _probe_seconds(runner, suite_run)
    framings = runner.judge.framings
    has_answered = any(result.output for result in suite_run.results)
    has_ended_badly = bool(suite_run.crashes or suite_run.limit)
    if Framing.COUNT_FIRST not in framings and _needs(Framing.COUNT_FIRST, runner, seconds):
        yield Text("Your program reads a count of cases first, but this problem has no count.")
    elif framings == (Framing.COUNT_FIRST,) and _needs(Framing.END_OF_INPUT, runner, seconds):
        yield Text("The input begins with a count of cases, which your program does not read.")
    elif has_ended_badly and _answers_then_goes_on(runner, failure.case, seconds):
        yield does_it_stop(runner)
    elif suite_run.crashes and not has_answered:
        yield Text(
            "It answered no case. It was checked as a program for {kind}.", kind=runner.judge.name
        )


def _needs(framing: Framing, runner: Runner, seconds: float) -> bool:
    """Return whether it answers easy cases in this framing, and not in the problem's own."""
    if not _answers_easy_cases(replace(runner, framing=framing), seconds):
        return False
    return not _answers_easy_cases(runner, seconds)


def _answers_then_goes_on(runner: Runner, case: Case, seconds: float) -> bool:
    """A crash loses buffered output, so stdbuf, where there is one, turns the buffer off."""
    if stdbuf := shutil.which("stdbuf"):
        program = runner.program._replace(command=[stdbuf, "-oL", *runner.program.command])
        runner = replace(runner, program=program)
    trial = runner.run_cases([case], seconds)
    if not trial.outputs or trial.run.ending is Ending.CLEAN:
        return False
    has_only_a_bad_status = chose_its_status(trial.run) and len(trial.outputs) == 1
    return runner.is_right(case, trial.outputs[0]) and not has_only_a_bad_status
