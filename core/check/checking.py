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
from . import diagnosis, findings, probes
from .build import Build, CompileError
from .parts import Fault, SuiteRun
from .process import Ending, Program
from .program import resolve, source_file
from .report import Failure, Report, Verdict
from .runner import Runner, find_framing
from .shrinking import shrink

_MOST_SANITIZED = 20
_SANITIZER_SECONDS_AFTER_A_HANG = 0.5


def check(
    kind: str,
    command: Sequence[str],
    style: str | None = None,
    seconds: float = CHECK_SECONDS,
    megabytes: float = CHECK_MEGABYTES,
    cases: Sequence[Case] | None = None,
    watch: Watch = unwatched,
) -> Report:
    """Judge a program on the problem whose id is `kind`.

    The command is a source file, or a program and its arguments. Without a style, the input style
    that the program reads is found out.
    """
    judge = PROBLEMS[kind]
    progress = Progress(0)
    if style not in (None, *judge.input_styles):
        styles = ", ".join(judge.input_styles).upper()
        raise InputError(
            Text("The input style for {kind} must be {styles}.", kind=judge.name, styles=styles)
        )
    suite = judge.suite() if cases is None else cases

    def on_poll() -> None:
        watch(progress)

    def note_progress(done: int) -> None:
        nonlocal progress
        progress = Progress(done, len(suite))

    with TemporaryDirectory(prefix="pourjump-", ignore_cleanup_errors=True) as scratch:
        source = source_file(command)
        try:
            build = Build(source, Path(scratch), on_poll, megabytes) if source else None
        except CompileError as error:
            return Report(Verdict.COMPILE_ERROR, Text("it could not be built"), errors=error.lines)
        program = (
            build.program._replace(command=[*build.program.command, *command[1:]])
            if build
            else Program(resolve(command))
        )
        framing = judge.framings[judge.input_styles.index(style) if style else 0]
        folder = Path(scratch, "files")
        folder.mkdir()
        runner = Runner(program, judge, framing, seconds, megabytes, folder, on_poll)
        is_found = style is None and len(judge.framings) > 1
        if is_found:
            runner = replace(runner, framing=find_framing(runner))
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
    suite_run: SuiteRun,
    suite: Sequence[Case],
    runner: Runner,
    build: Build | None,
    is_style_found: bool,
) -> Report:
    verdict, reason = findings.verdict_of(suite_run, len(suite), runner)
    # A letter case that is wrong everywhere must not hide an answer that is wrong in itself.
    truly_wrong = [f for f in suite_run.wrong if not runner.is_nearly_right(f.case, f.actual)]
    faults = suite_run.crashes or truly_wrong or suite_run.wrong
    if not faults and suite_run.limit:
        faults = [suite_run.limit]
    faults = sorted(faults, key=lambda fault: fault.case.complexity)
    failure = shrink(faults[0], runner, suite_run) if faults else None
    style = runner.framing.style
    report = Report(
        verdict, reason, suite_run.processor_seconds, suite_run.megabytes, style, failure
    )
    results = suite_run.results
    nearly_right = sum(runner.is_nearly_right(each.case, each.output) for each in results)
    report = report._replace(is_mostly_wrong=2 * nearly_right < len(results))
    facts = list(diagnosis.risky_calls(build, runner.judge.file_name)) if build else []
    if failure and probes.is_almost_all_wrong(suite_run):
        if other := probes.other_problem(runner, suite_run):
            finding = probes.about_another_problem(other)
            return report._replace(findings=[finding], written_for=other.id)
        facts += probes.about_the_input(suite_run, failure, runner)
    # State that leaks between cases makes patterns in the answers that mean nothing.
    has_leak = failure is not None and not failure.fails_alone
    if not has_leak:
        facts += findings.about_the_numbers(suite_run, runner)
        facts += runner.judge.findings(suite_run.results)
    if build and failure:
        facts += _sanitize(build, failure, faults, runner)
    # Where a fact explains the failure, the families would only point elsewhere.
    has_families = verdict is Verdict.ACCEPTED or (
        not (facts or has_leak or suite_run.out_of_step) and bool(truly_wrong or suite_run.crashes)
    )
    tallies = findings.tallies(suite_run, suite, runner) if has_families else []
    if build and verdict is not Verdict.ACCEPTED:
        facts += diagnosis.warnings(build)
    facts += findings.about_the_output(suite_run, failure, runner)
    notes = [build.note] if build and build.note else []
    notes += findings.about_the_style(runner, is_style_found, verdict)
    return report._replace(
        findings=[*facts, *notes],
        errors=faults[0].run.stderr.rstrip().splitlines()[-12:] if faults else [],
        tallies=tallies,
        clue=findings.clue(tallies) if failure else None,
    )


def _sanitize(
    build: Build, failure: Failure, faults: Sequence[Fault], runner: Runner
) -> list[Text]:
    inputs = [failure.input]
    others = [fault.case for fault in faults[1:_MOST_SANITIZED]][: runner.max_cases]
    if others and runner.max_cases != 1:
        inputs.append(runner.input_for(others))
    seconds = runner.seconds
    if faults[0].run.ending is Ending.TIME:
        seconds = min(seconds, _SANITIZER_SECONDS_AFTER_A_HANG)
    with runner.prepared(failure.input):
        return diagnosis.sanitizer_findings(
            build, inputs, seconds, runner.megabytes, runner.on_poll
        )
