import ctypes
import sys
import time
from collections import Counter
from pathlib import Path

import psutil
import pytest

from pourjump.core import checkers
from pourjump.core.check import command_line, process
from pourjump.core.check.checking import check
from pourjump.core.common.progress import Cancelled
from pourjump.core.common.text import InputError
from pourjump.core.judge.checkers import FAMILIES, Checkers
from pourjump.core.judge.cola import Cola
from pourjump.core.processes.crashes import describe_status

TESTS = Path(__file__).parents[2]
ON_WINDOWS = sys.platform == "win32"
ON_WINE = ON_WINDOWS and hasattr(ctypes.windll.ntdll, "wine_get_version")


def cola(fault, *arguments, **options):
    return check(
        "cola",
        [sys.executable, "-S", str(TESTS / "support/cola_solver.py"), fault, *arguments],
        **options,
    )


def misreading(mistake, family, count, **options):
    cases = [case for case in Checkers().suite() if case.family == FAMILIES[family]]
    command = [sys.executable, "-S", str(TESTS / "support/misread.py"), mistake]
    return check("checkers", command, cases=cases[:count], **{"style": "hdu", **options})


def report_text(report):
    return "\n".join(map(str, report.lines()))


def test_a_right_program_is_accepted_even_with_windows_line_ends():
    assert report_text(cola("windows")).startswith("Accepted: all 4,950 cases")


@pytest.mark.parametrize(
    ("fault", "case", "says"),
    [
        ("ignores-gcd", "4 2 2", ["Wrong Answer", "Expected: 1", "Actual: “3”"]),
        ("lower-case", "3 1 2", ["Wrong Answer", "letter case"]),
        ("leaks", "4 2 2", ["Wrong Answer", "state leaks"]),
        ("small-array", "100 1 99", ["Wrong Answer: 75 of 4,950"]),
        ("silent", "2 1 1", ["Wrong Answer", "Actual: nothing"]),
        (
            "crashes",
            "64 9 55",
            ["Runtime Error: exit status 7", "index out of range"],
        ),
        ("skips", "64 9 55", ["the number of lines", "Actual: nothing"]),
        ("double-spaces", "3 1 2", ["blank lines", "only after other cases"]),
        ("reads-one", "3 1 2", ["only the first case", "only after other cases"]),
        ("floods", "2 1 1", ["Output Limit"]),
        ("one-line", "3 1 2", ["all its answers on one line"]),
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
    cases = Checkers().suite()
    for case in cases:
        length = checkers.Puzzle.parse(*case.lines).solve().length
        assert (case.complexity, case.expected) == (length, "YES" if length <= 8 else "NO")
    assert Counter(case.family for case in cases).keys() == set(FAMILIES.values())


def test_checking_goes_on_after_a_crash():
    tallies = cola("crashes").tallies
    assert (sum(t.passed for t in tallies), sum(t.failed for t in tallies)) == (4949, 1)


def test_slow_is_not_hanging():
    assert cola("slow", "0.1", seconds=1, cases=Cola().suite()[:20]).accepted


def test_one_slow_case_among_quick_ones_is_not_hanging():
    assert cola("slow-case", seconds=5, cases=Cola().suite()[:60]).accepted


def test_a_hang_costs_the_limit_only_once(sleep_clock):
    assert cola("stalls", seconds=10, cases=Cola().suite()[:60]).failure.fails_alone
    assert sleep_clock.perf_counter() < 14


@pytest.mark.parametrize("code", ["import time; time.sleep(300)", "while True: pass"])
def test_the_real_clock_stops_a_program_that_never_ends(monkeypatch, code):
    monkeypatch.undo()
    endless = process.Program([sys.executable, "-c", code])
    result = process.run(endless, "", seconds=0.5, megabytes=1024, on_poll=lambda: None)
    assert result.ending is process.Ending.TIME
    if "sleep" in code:
        assert result.seconds_asleep > 0
    elif not ON_WINE:  # Wine reports no processor time.
        assert result.processor_seconds > 0


def test_memory_is_measured():
    # The program waits for its tick, so it cannot end before it has been measured.
    assert cola("slow", "0.1", cases=Cola().suite()[:1]).as_json()["megabytes"] > 1


def test_a_failure_is_shrunk_to_the_earlier_cases_that_matter():
    lines = cola("leaks-from-two", cases=Cola().suite()[:450]).failure.input.splitlines()
    assert [line.split()[0] for line in lines[1:]] == ["17", "30", "0"]
    assert lines[0].split()[0] in ("5", "10", "15", "20", "25")


def test_a_slow_start_is_not_paid_for_every_case(tmp_path):
    assert cola("slow-start", str(tmp_path / "starts"), cases=Cola().suite()[:300]).accepted
    assert len((tmp_path / "starts").read_text()) < 60


def test_a_program_for_another_problem_is_recognized_despite_a_slow_start(tmp_path):
    solver = [sys.executable, "-S", str(TESTS / "support/cola_solver.py")]
    command = [*solver, "slow-start", str(tmp_path / "starts")]
    assert (
        check("checkers", command, style="hdu", cases=Checkers().suite()[:1]).written_for == "cola"
    )


@pytest.mark.parametrize(
    ("fault", "case", "says"),
    [
        ("stalls", "9 4 5", ["Time Limit", "you allowed 1 s"]),
        ("stalls-second", "3 1 2", ["Time Limit", "state leaks"]),
        ("stalls-late", "8 1 7", ["Time Limit", "state leaks", "This input is enough"]),
        ("wrong-then-stalls", "4 1 3", ["Wrong Answer", "ended at 9 4 5 with Time Limit"]),
    ],
)
def test_the_hanging_case_is_found_behind_buffered_output(fault, case, says):
    report = cola(fault, seconds=1, cases=Cola().suite()[:40])
    assert (report_text(report).split(":")[0], report.failure.case.lines[0]) == (says[0], case)
    assert [words for words in says if words not in report_text(report)] == []


def test_a_family_is_a_clue_only_if_it_fails_while_others_pass():
    assert cola("small-array").clue is None
    assert cola("silent").clue is None
    cases = [case for case in Checkers().suite() if case.complexity <= 3]
    command = [sys.executable, "-S", str(TESTS / "support/misread.py"), "blocked-move-stays"]
    report = check("checkers", command, cases=cases)
    assert "“start = goal”" in str(report.clue)


def survivors(record):
    """Return the recorded processes that still run, after ample time for killed ones to end."""

    def is_running(pid):
        try:
            return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    for _ in range(3000):
        if not (running := list(filter(is_running, record.read_text().split()))):
            break
        time.sleep(0.02)
    return running


@pytest.mark.parametrize(("fault", "verdict"), [("hangs", "Time Limit"), ("abandons", "Accepted")])
def test_no_process_is_left(tmp_path, fault, verdict):
    record = tmp_path / "pids"
    options = {"seconds": 1, "cases": Cola().suite()[:1]} if fault == "hangs" else {}
    assert report_text(cola(fault, str(record), **options)).startswith(verdict)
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
        (f"{command_line.quote(sys.executable)} absent.py", "no file called"),
        ("notes.txt", "not an executable"),
        ('"open', "quote"),
        ("", "Name a program"),
    ],
)
def test_a_command_that_cannot_run_is_bad_input(tmp_path, monkeypatch, line, cause):
    monkeypatch.chdir(tmp_path)
    for name in ("sol.rs", "my sol.js", "notes.txt"):
        (tmp_path / name).touch()
    with pytest.raises(InputError, match=cause):
        check("cola", command_line.split_command(line))


def python(code, *arguments):
    return check("cola", [sys.executable, "-c", code, *arguments], cases=Cola().suite()[:1])


def test_there_is_no_shell(tmp_path):
    words = command_line.split_command(
        f"$HOME %PATH% > {command_line.quote(str(tmp_path / 'made'))}"
    )
    report = python("import sys; print(*sys.argv[1:])", *words)
    assert report.failure.actual.startswith("$HOME %PATH% >")
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize("name", ["O'Neil/sol.js", "a b/it's.js", "解 答/sol.js"])
def test_a_quoted_path_is_split_as_it_was(tmp_path, name):
    path = str(tmp_path / name)
    assert command_line.split_command(command_line.command_for(path)) == ["node", path]


def test_a_program_is_found_without_its_suffix(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    built = tmp_path / ("sol.exe" if ON_WINDOWS else "sol")
    built.touch(0o755)
    for name in ("./sol", "sol"):
        assert built.samefile(command_line.resolve([name])[0])


@pytest.mark.parametrize(
    ("status", "name"),
    [
        (0xC0000005, "access violation (0xC0000005)"),
        (0xC00000FD, "stack overflow (0xC00000FD)"),
        (0xC0000096, "a crash (0xC0000096)"),
        (0xFFFFFFFF, "exit status -1"),
    ],
)
def test_windows_crashes_are_named(status, name):
    assert str(describe_status(status)) == name


def test_a_crash_after_the_answer_is_named_and_not_blamed_on_main():
    crash = "os._exit(0xC0000005 - 2**32)" if ON_WINDOWS else "os.kill(os.getpid(), 11)"
    said = report_text(python(f"import os; print(1, flush=True); {crash}"))
    assert ("access violation" if ON_WINDOWS else "Segmentation fault") in said.splitlines()[0]
    assert "return 0" not in said


def test_a_missing_library_is_no_failing_case():
    status = 0xC0000135 - 2**32 if ON_WINDOWS else 127
    with pytest.raises(InputError, match="DLL or shared library"):
        python(
            f"import os; os.write(2, b'error while loading shared libraries'); os._exit({status})"
        )


def test_output_is_read_in_the_encoding_of_the_system():
    encoding = "mbcs" if ON_WINDOWS else "utf-8"  # the Latin and Chinese code pages have both signs
    report = python(f"import os; os.write(1, '±1°'.encode('{encoding}'))")
    assert report.failure.actual == "±1°"
