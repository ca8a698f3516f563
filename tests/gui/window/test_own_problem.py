"""A user's own problem in the window."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest
from PySide6.QtWidgets import QApplication, QTableView

from driving import cells
from seeing import Drawing, buttons, look_at, named, sentences

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"
TEN = """\
"Reach <b>{goal}</b> & stop"
start = 1
def successors(n):
    yield "add 1", n + 1
    yield "double", 2 * n
def is_goal(n): return n == {goal}
"""


def open_problem(user, path, settle=True):
    user.will_pick(path)
    user.choose("File", "Open Python Problem")
    user.wait(user.window.isActiveWindow)
    if settle:
        user.settle()


def solution(user):
    """Return the states of the solution, or none while a reload has the table hidden."""
    user.press("End")
    tables = [t for t in user.window.findChildren(QTableView) if t.accessibleName() == "Solution"]
    return [state for table in tables if table.isVisible() for state in cells(table, 2)]


@pytest.fixture
def ten(tmp_path):
    (tmp_path / "ten.py").write_text(TEN.format(goal=10))
    return tmp_path / "ten.py"


@pytest.mark.parametrize(
    ("name", "search", "verdict"),
    [
        ("missionaries", "Breadth-first", "Solved in 11 moves"),
        ("eight_puzzle", "A*", "length 26 and cost 26"),
        ("romania", "A*", "length 4 and cost 418"),
    ],
)
def test_the_examples_are_solved(user, name, search, verdict):
    open_problem(user, EXAMPLES / f"{name}.py", settle=False)
    user.wait(lambda: user.window.tabs.bar.currentIndex() == 2)
    named(user.window, "Kind of search").setCurrentText(search)
    user.settle()
    assert not any(verdict in words for words in sentences(user.window))
    user.press("End")
    assert any(verdict in words for words in sentences(user.window))


def test_it_gets_the_whole_search_view(user, ten, tmp_path):
    open_problem(user, ten)
    assert "Reach <b>10</b> & stop" in sentences(user.window)
    assert solution(user) == ["1", "2", "4", "5", "10"]
    user.choose("View", "Reduce Motion")
    user.press("Home", *["Right"] * 6)
    assert "double gives 4." in sentences(user.window)
    assert {"3", "4"} <= set(look_at(named(user.window, "Queue")).texts)
    user.press("Ctrl+Shift+C")
    user.settle()
    assert QApplication.clipboard().text().splitlines()[-1] == "4. double: 10"
    user.ask_to_export("Picture", then=partial(user.will_pick, tmp_path / "tree.svg"))
    user.settle()
    assert "double" in Drawing((tmp_path / "tree.svg").read_bytes()).texts
    user.practise("Quiz me")
    assert any(words.startswith("Question 1") for words in sentences(user.window))


def test_saving_reloads_it_and_a_fault_keeps_what_was_there(user, ten):
    open_problem(user, ten)
    ten.write_text(TEN.format(goal=3))
    user.wait(lambda: solution(user) == ["1", "2", "3"])
    ten.write_text(TEN.format(goal=7).replace("2 * n", "2 * m"))
    user.wait(lambda: user.error_bar)
    assert user.error_bar == "ten.py, line 5: NameError: name 'm' is not defined"
    assert solution(user) == ["1", "2", "3"]
    ten.write_text(TEN.format(goal=2))
    user.wait(lambda: solution(user) == ["1", "2"])
    assert user.error_bar == ""


def children():
    found = []
    for child in psutil.Process().children():
        with suppress(psutil.Error, OSError):  # It may be only just starting, or have ended.
            if "own.child" in " ".join(child.cmdline()):
                found.append(child)
    return found


def test_esc_ends_a_file_that_loops_for_ever(user, ten):
    before = children()
    ten.write_text("while True: pass")
    open_problem(user, ten, settle=False)
    user.wait(lambda: "Cancel" in buttons(user.window) and children() != before)
    user.press("Esc")
    user.wait(lambda: set(children()) <= set(before))
    assert "Cancel" not in buttons(user.window)
    ten.write_text(TEN.format(goal=2))
    user.wait(lambda: user.window.tabs.bar.count() == 3)


def test_quitting_does_not_wait_for_a_long_call(user, ten):
    before = children()
    ten.write_text("import time\ntry: time.sleep(600)\nexcept BaseException: time.sleep(600)")
    open_problem(user, ten, settle=False)
    user.wait(lambda: children() != before)
    user.restart()
    assert set(children()) <= set(before)


def test_the_window_outlives_a_file_that_ends_its_process(user, ten):
    user.solve()
    ten.write_text(TEN.format(goal="__import__('os')._exit(0)"))
    open_problem(user, ten)
    assert user.error_bar.startswith("ten.py: It ended the program")
    assert user.verdict == "Split in 7 pours"


def test_neither_a_launch_nor_its_pasted_text_runs_the_file(user, ten, tmp_path):
    mark = tmp_path / "it-ran"
    ten.write_text(TEN.format(goal=10) + f"open({str(mark)!r}, 'w').close()")
    open_problem(user, ten)
    mark.unlink()
    user.restart()
    user.paste(ten.read_text())
    assert (user.window.tabs.bar.count(), mark.exists()) == (2, False)


def test_closing_it_returns_to_the_puzzles(user, ten):
    before = children()
    open_problem(user, ten)
    assert not user.commands.solve.isEnabled()
    user.click(named(user.window, "Close"))
    assert set(children()) <= set(before)
    user.solve()
    assert (user.window.tabs.bar.count(), user.verdict) == (2, "Split in 7 pours")


@pytest.mark.parametrize("height", [600, 615])
def test_no_row_of_the_solution_is_cut_in_half(user, height):
    open_problem(user, EXAMPLES / "missionaries.py")
    user.window.resize(900, height)
    user.settle()
    user.press("End")
    table = named(user.window, "Solution")
    whole_rows, spare = divmod(table.viewport().height(), table.rowHeight(0))
    assert whole_rows >= 2
    assert spare == 0
