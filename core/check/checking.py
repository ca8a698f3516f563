"""Judging a user's program, and narrowing a fault down to one case and its cause."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ..files import decode, read_file
from ..judge import PROBLEMS
from ..judge.problem import STOPPED, Case
from ..judge.reader import read_cases
from ..limits import CHECK_MEGABYTES, CHECK_SECONDS, MOST_OWN_CASES
from ..progress import Progress, Watch, unwatched
from ..text import InputError, Text
from . import diagnosis, findings
from .build import Build, CompileError
from .parts import Fault, SuiteRun
from .process import Ending, Program
from .program import resolve, source_of
from .report import Failure, Report, Verdict
from .runner import PROBE_SECONDS, Runner, find_style

_MOST_SANITIZED = 20


def check(
    kind: str,
    command: Sequence[str],
    style: str | None = None,
    seconds: float = CHECK_SECONDS,
    megabytes: float = CHECK_MEGABYTES,
    cases: Sequence[Case] | None = None,
    watch: Watch = unwatched,
) -> Report:
    """The command is a source file, or a program and its arguments. No style means find it out."""
    judge, progress = PROBLEMS[kind], Progress(0)
    if style not in (None, *judge.input_styles):
        styles = ", ".join(judge.input_styles).upper()
        raise InputError(
            Text("The input style for {kind} must be {styles}.", kind=judge.name, styles=styles)
        )
    suite = judge.suite() if cases is None else cases

    def tick() -> None:
        watch(progress)

    def note_progress(done: int) -> None:
        nonlocal progress
        progress = Progress(done, len(suite))

    with TemporaryDirectory(prefix="pourjump-", ignore_cleanup_errors=True) as scratch:
        source = source_of(command)
        try:
            build = Build(source, Path(scratch), tick, megabytes) if source else None
        except CompileError as error:
            return Report(Verdict.COMPILE_ERROR, Text("it could not be built"), errors=error.lines)
        program = (
            build.program._replace(command=[*build.program.command, *command[1:]])
            if build
            else Program(resolve(command))
        )
        runner = Runner(program, judge, style or judge.input_styles[0], seconds, megabytes, tick)
        is_found = style is None and len(judge.input_styles) > 1
        if is_found:
            runner = replace(runner, style=find_style(runner, judge.easy_cases()))
        return _report(SuiteRun(runner, suite, note_progress), suite, runner, build, is_found)


def own_cases(kind: str, path: str, watch: Watch = unwatched) -> list[Case]:
    """A user's judge input, with our answers to it."""
    text = decode(read_file(path))
    try:
        cases = read_cases(text, kind, watch)
        if not 0 < len(cases) <= MOST_OWN_CASES:
            raise InputError(Text("It must have from 1 to {most:,} cases.", most=MOST_OWN_CASES))
        answers = list(cases.answers(watch))
        if STOPPED in answers:
            raise InputError(
                Text("Case {n} stopped at the search budget.", n=answers.index(STOPPED) + 1)
            )
    except InputError as error:
        raise InputError(
            Text("{name} was not opened. {why}", name=Path(path).name, why=error.text)
        ) from None
    return [
        Case(Text("your cases"), tuple(cases.lines(n)), answer, n)
        for n, answer in enumerate(answers)
    ]


def _report(
    outcome: SuiteRun,
    suite: Sequence[Case],
    runner: Runner,
    build: Build | None,
    is_style_found: bool,
) -> Report:
    verdict, reason = findings.verdict_of(outcome, len(suite), runner)
    # A letter case that is wrong everywhere must not hide an answer that is wrong in itself.
    truly_wrong = [f for f in outcome.wrong if (f.actual or "").upper() != f.case.expected]
    faults = outcome.crashes or truly_wrong or outcome.wrong or list(filter(None, [outcome.limit]))
    if verdict is Verdict.WRONG_ANSWER and not outcome.wrong:
        faults = []  # only a line too many, at the end
    faults = sorted(faults, key=lambda fault: fault.case.complexity)
    failure = _narrow(faults[0], runner) if faults else None
    report = Report(
        verdict, reason, outcome.processor_seconds, outcome.megabytes, runner.style, failure
    )
    if failure and (other := _other_puzzle_answered(runner, outcome, suite)):
        return report._replace(findings=[other])
    facts = list(diagnosis.risky_calls(build)) if build else []
    facts += findings.about_the_input(outcome, failure, suite, runner)
    facts += findings.about_the_depth(outcome, suite)
    facts += findings.about_the_edges(outcome)
    if build:
        facts += _sanitize(build, failure, faults, runner)
    # Where a fact explains the failure, the families would only point elsewhere.
    has_families = verdict is Verdict.ACCEPTED or (
        not (facts or outcome.out_of_step) and bool(truly_wrong or outcome.crashes)
    )
    tallies = findings.tallies(outcome, suite) if has_families else []
    if build and verdict is not Verdict.ACCEPTED:
        facts += diagnosis.warnings(build)
    facts += findings.about_the_output(outcome, failure, runner)
    notes = [build.note] if build and build.note else []
    notes += findings.about_the_style(runner, is_style_found, verdict)
    return report._replace(
        findings=[*facts, *notes],
        errors=faults[0].run.errors.rstrip().splitlines()[-12:] if faults else [],
        tallies=tallies,
        clue=findings.clue(tallies) if failure and failure.fails_alone else None,
    )


def _other_puzzle_answered(runner: Runner, outcome: SuiteRun, suite: Sequence[Case]) -> Text | None:
    """Tried only on a program that got nothing right."""
    if any(actual == suite[at].expected for at, actual in outcome.answers.items()):
        return None
    for kind in PROBLEMS.keys() - {runner.judge.id}:
        other = replace(runner, judge=PROBLEMS[kind], style="hdu")
        easy = other.judge.easy_cases()
        if other.attempt(easy, min(runner.seconds, PROBE_SECONDS)).is_right:
            return Text(
                "It answers {kind} cases rightly, so it seems to be a program for that puzzle. "
                "Check it as one.",
                kind=other.judge.name,
            )
    return None


def _narrow(fault: Fault, runner: Runner) -> Failure:
    """The least input that still fails: the case alone, or with the one before, or with all."""
    cases = fault.given[: fault.reached]
    # What finishes at all does so in a moment, compared with the limit that this run passed.
    seconds = min(runner.seconds, 5) if fault.run.ending is Ending.TIME else runner.seconds
    for count in (1, 2):
        if count >= len(cases) or not runner.attempt(cases[-count:], seconds).is_right:
            cases = cases[-count:]
            break
    return Failure(fault.case, fault.actual, len(cases) == 1, runner.input_for(cases))


def _sanitize(
    build: Build, failure: Failure | None, faults: Sequence[Fault], runner: Runner
) -> list[Text]:
    if failure is None:
        return []
    others = [fault.case for fault in faults[1:_MOST_SANITIZED]] if runner.style != "poj" else []
    inputs = [failure.input, *([runner.input_for(others)] if others else [])]
    return diagnosis.sanitizer_findings(
        build, inputs, runner.seconds, runner.megabytes, runner.tick
    )
