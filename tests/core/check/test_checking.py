import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from pourjump.core import checkers
from pourjump.core.check import program
from pourjump.core.check.checking import check
from pourjump.core.checkers.suite import FAMILIES, suite
from pourjump.core.cola.suite import suite as cola_suite
from pourjump.core.search import Cancelled
from pourjump.core.text import InputError

TESTS = Path(__file__).parents[2]


def cola(fault, *arguments, **options):
    return check(
        "cola",
        [sys.executable, str(TESTS / "support/cola_solver.py"), fault, *arguments],
        **options,
    )


def misreading(mistake, family, count, **options):
    cases = [case for case in suite() if case.family == FAMILIES[family]]
    command = [sys.executable, str(TESTS / "support/misread.py"), mistake]
    return check("checkers", command, cases=cases[:count], **{"style": "hdu", **options})


def report_text(report):
    return "\n".join(map(str, [report.headline, *report.details()]))


@pytest.mark.parametrize("style", ["right", "windows"])
def test_a_right_program_is_accepted(style):
    assert report_text(cola(style)).startswith("Accepted: all 4,950 cases")


@pytest.mark.parametrize(
    ("fault", "case", "says"),
    [
        ("ignores-gcd", "4 2 2", ["Wrong Answer", "Expected: 1", "Actual: “3”", "also fails"]),
        ("lower-case", "3 1 2", ["Wrong Answer", "letter case"]),
        ("leaks", "4 2 2", ["Wrong Answer", "state leaks"]),
        ("small-array", "100 1 99", ["Wrong Answer: 75 of 4,950"]),
        ("silent", "2 1 1", ["Wrong Answer", "Actual: nothing"]),
        (
            "crashes",
            "64 9 55",
            ["Runtime Error: exit status 7", "index out of range", "also fails"],
        ),
        ("skips", "64 9 55", ["the number of lines", "Actual: nothing"]),
        ("double-spaces", "3 1 2", ["blank lines", "only after other cases"]),
        ("reads-one", "3 1 2", ["only the first case", "only after other cases"]),
        ("floods", "2 1 1", ["Output Limit"]),
        ("answers-terminator", None, ["Wrong Answer", "stop at 0 0 0"]),
    ],
)
def test_cola_faults_are_narrowed_down(fault, case, says):
    report = cola(fault)
    assert not report.accepted
    assert (report.failure and report.failure.case.lines[0]) == case
    assert [words for words in says if words not in report_text(report)] == []


@pytest.mark.parametrize(
    ("mistake", "family"),
    [
        *((name, name) for name in ("two-pieces", "chained", "diagonal-step", "diagonal-jump")),
        *((name, name) for name in ("wrap", "next-row", "empty-jump", "stack")),
        ("no-jumps", "jump"),
        ("jump-wraps", "wrap"),
        ("step-wraps", "wrap"),
        ("jump-runs-on", "next-row"),
        ("step-runs-on", "next-row"),
        ("small-board", "edges"),
        ("labelled", "order"),
        ("seven", "eight"),
        ("nine", "nine"),
        ("zero-is-false", "same"),
    ],
)
def test_each_misread_rule_fails_its_family(mistake, family):
    report = misreading(mistake, family, 16 if mistake.startswith(("jump-", "step-")) else 3)
    assert report_text(report).startswith("Wrong Answer")
    assert report.failure.fails_alone


@pytest.mark.parametrize("style", ["hdu", "poj", "spoj"])
def test_the_true_rules_pass_in_every_style(style):
    assert misreading("none", "two-pieces", 3, style=style).accepted
    assert not misreading("two-pieces", "two-pieces", 3, style=style).accepted


def test_the_suite_agrees_with_the_search():
    cases = suite()
    for case in cases:
        length = checkers.Puzzle.parse(*case.lines).solve().length
        assert (case.complexity, case.expected) == (length, "YES" if length <= 8 else "NO")
    assert Counter(case.family for case in cases).keys() == set(FAMILIES.values())


def test_checking_goes_on_after_a_crash():
    tallies = cola("crashes").tallies
    assert (sum(t.passed for t in tallies), sum(t.failed for t in tallies)) == (4949, 1)


def test_slow_is_not_hanging():
    assert cola("slow", seconds=1.5, cases=cola_suite()[:30]).accepted


@pytest.mark.parametrize(
    ("fault", "case", "says"),
    [
        ("stalls", "9 4 5", ["Time Limit", "also fails when run alone"]),
        ("stalls-second", "3 1 2", ["Time Limit", "state leaks"]),
        ("wrong-then-stalls", "4 1 3", ["Wrong Answer", "ended at 9 4 5 with Time Limit"]),
    ],
)
def test_the_hanging_case_is_found_behind_buffered_output(fault, case, says):
    report = cola(fault, seconds=1, cases=cola_suite()[:40])
    assert (report_text(report).split(":")[0], report.failure.case.lines[0]) == (says[0], case)
    assert [words for words in says if words not in report_text(report)] == []


def test_a_family_is_a_clue_only_if_it_fails_while_others_pass():
    assert cola("small-array").clue is None
    assert cola("silent").clue is None
    cases = [case for case in suite() if case.complexity <= 3]
    command = [sys.executable, str(TESTS / "support/misread.py"), "blocked-move-stays"]
    report = check("checkers", command, cases=cases)
    assert "“start = goal”" in str(report.clue)


def survivors(record):
    def is_running(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False

    for _ in range(200):
        if not (running := list(filter(is_running, record.read_text().split()))):
            break
        time.sleep(0.02)
    return running


@pytest.mark.parametrize(("fault", "verdict"), [("hangs", "Time Limit"), ("abandons", "Accepted")])
def test_no_process_is_left(tmp_path, fault, verdict):
    record = tmp_path / "pids"
    assert report_text(cola(fault, str(record), seconds=2 if fault == "hangs" else 30)).startswith(
        verdict
    )
    assert survivors(record) == []


def test_cancelling_ends_the_program(tmp_path):
    record = tmp_path / "pids"

    def watch(_):
        if record.exists() and record.read_text():
            raise Cancelled

    with pytest.raises(Cancelled):
        cola("hangs", str(record), watch=watch)
    assert survivors(record) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sol.rs", "rustc -O sol.rs -o sol"),
        ("absent.cpp", "no such file"),
        ("./absent", "no program called"),
        ("my sol.js", "node .my sol.js."),
        ("python3 absent.py", "no file called"),
        ("notes.txt", "not an executable"),
        ("'open", "quote"),
        ("", "Name a program"),
    ],
)
def test_a_command_that_cannot_run_is_bad_input(tmp_path, monkeypatch, line, cause):
    monkeypatch.chdir(tmp_path)
    for name in ("sol.rs", "my sol.js", "notes.txt"):
        (tmp_path / name).touch()
    with pytest.raises(InputError, match=cause):
        check("cola", program.split_command(line))


def test_there_is_no_shell(tmp_path):
    report = check("cola", program.split_command(f"echo $HOME > {tmp_path}/made"))
    assert report.failure.actual.startswith("$HOME >")
    assert not (tmp_path / "made").exists()
