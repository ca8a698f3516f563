"""What is said of a search stays true in the corners of a user's own problem."""

import pytest

from pourjump.core.own_problem import load_problem
from pourjump.core.search.table import ALGORITHMS, algorithms_for
from pourjump.core.teaching.comparison import conclusion
from pourjump.core.teaching.narration import Stride, narrate
from pourjump.core.teaching.recorder import record, run_search
from pourjump.core.teaching.table import StepTable

DETOUR = """
roads = {"S": dict(A=1, B=3), "A": dict(B=1), "B": dict(C=1), "C": dict(G=9)}
start = "S"
def successors(town): return [(to, to, cost) for to, cost in roads[town].items()]
def is_goal(town): return town == "G"
def heuristic(town): return 5 if town == "A" else 0
"""
LINE = """
start = 0
def successors(n): return [("left", n - 1), ("right", n + 1)]
def is_goal(n): return n == 3
def heuristic(n): return abs(3 - n)
"""
ENDLESS = """
from itertools import count
start = 0
def successors(n): return (("add", n + more) for more in count(1))
def is_goal(n): return False
"""


@pytest.fixture
def load(tmp_path):
    def load(source):
        (tmp_path / "problem.py").write_text(source)
        return load_problem(str(tmp_path / "problem.py"))

    return load


def last_closed(problem, search):
    return list(StepTable(record(problem, ALGORITHMS[search])).text_rows())[-1][-1]


def test_closed_lists_every_state_though_their_labels_are_equal(load):
    problem = load(DETOUR + "def label(town): return 'town'")
    assert last_closed(problem, "bfs") == "town; town; town; town"


def test_closed_lists_a_reopened_state_once(load):
    assert last_closed(load(DETOUR), "astar") == "S; B; C; A"


def test_no_search_hopes_for_a_shorter_way_when_the_start_is_a_goal(load):
    problem = load(LINE + "start = 3")
    for algorithm in algorithms_for(problem):
        trace = record(problem, algorithm)
        assert "no move is needed" in str(narrate(trace, trace.last).caption)


def test_a_state_whose_recording_is_cut_short_is_not_called_finished(load):
    trace = record(load(ENDLESS), ALGORITHMS["bfs"], limit=2)
    assert str(narrate(trace, trace.last - 1, Stride.STATE).heading) == "add gives 99."


def test_a_star_is_not_called_lucky(load):
    problem = load(LINE)
    results = {name: run_search(problem, ALGORITHMS[name]) for name in ("bfs", "astar")}
    assert str(conclusion(results)).startswith(
        "A* expanded the fewest states, 3, and in seeking the least cost it found a shortest"
    )
