"""Graphs and mazes as people write them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from pourjump.core.common.text import InputError
from pourjump.core.graphs import source
from pourjump.core.graphs.layout import places_of
from pourjump.core.search.rules import from_flags
from pourjump.core.search.table import ALGORITHMS
from pourjump.core.teaching.recorder import run_search

import graphs

COMMAND = Path(sys.executable).with_name("pourjump-cli")
HEAD = "directed\nstart S\ngoal G\n"


def read(text):
    return source.read(source.GraphText.of(text).text)


def solved(text, search="ucs", repeats="", ties=""):
    return run_search(read(text), from_flags(ALGORITHMS[search], repeats, ties))


@pytest.mark.parametrize(
    "edge",
    ["S G 2", "S -> G (2)", "S→G: 2", "S - G 2", "S-G 2", "S,G,2,,", "S\tG\t2.0", '"S";"G";"2"',
     "G <- S 2", "Ｓ　Ｇ　２", "S G 2  # the only road", "(S, G) = 2", "S G 2\r\nS G 2", "S->G 2"],
)  # fmt: skip
def test_an_edge_is_read_however_it_is_written(edge):
    assert read(HEAD + edge).moves == {"S": {"G": 2}, "G": {}}


@pytest.mark.parametrize(
    ("lines", "edges"),
    [
        ('S "New York" 1\nNew York,G,2', "S>New York New York>G"),
        ("S H 1\nH G 3", "S>H H>G"),
        ("S -> h 1\nh -> G 3\nh(h) = 1\nh(S) = 0", "S>h h>G"),
        ("S Cluj-Napoca\nCluj-Napoca G", "S>Cluj-Napoca Cluj-Napoca>G"),
        ("S Start 1\nStart Goal 2\nGoal G 5", "S>Start Start>Goal Goal>G"),
        ("S <-> G 1", "S>G G>S"),
        ("from,to,cost\nS,G,1\nh(S)=1, h(G)=0", "S>G"),
        ("S 1\nS 2\n1 G", "S>1 S>2 1>G"),
    ],
)
def test_names_that_look_like_something_else(lines, edges):
    assert " ".join(f"{a}>{b}" for a, b, _ in read(HEAD + lines).edges) == edges


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("My exam\n" + HEAD + "S G", "Line 1: .*title"),
        (HEAD + "S G 1,5", "Line 4: .*decimals"),
        (HEAD + "S G -1", "Line 4: .*negative"),
        (HEAD + "S A 1\nA G\nS G 9", "Line 5: .*cost on every edge"),
        (HEAD + "S G 1\nS G 2", "Line 5: .*S → G another cost"),
        (HEAD + "S - Room 1\nRoom 1 - G", "Line 5: .*in quotes"),
        (HEAD + "S - Room 1\nS - Room 2", "Line 5: .*in quotes"),
        (HEAD + "S - Room 1\nS - G", "Line 5: .*in quotes"),
        (HEAD + "S A\nA G\nS 2\nA 1", "Line 6: Write “h S 2” for an estimate"),
        (HEAD + "S -> A 1\nG -- A 1", "Line 5: .*arrow and some a dash"),
        ("undirected\nstart S\ngoal G\nS - A\nG -> A", "Line 5: .*arrow and some a dash"),
        ("undirected\nstart S\ngoal Goal\nS A\nGoal A", "Line 5: .*“Goal -> A”"),
        (HEAD + "S: A G", "Line 4: .*one edge"),
        (HEAD + "S -> A -> G", "Line 4: .*one edge"),
        (HEAD + "S g 1", "Line 3: .*did you mean “g”"),
        (HEAD + "S A 1\nA G 1\nh S 2", "Line 4: A has no h"),
        (HEAD + "S h 1\nh G 4", "Line 5: .*“h -> G 4”.*“h.G. = 4”"),
        (HEAD + 'S "G 1', "Line 4: .*not closed"),
        (HEAD + "S G 1\nstart G", "Line 5: .*another value"),
        ("directed\nstart S\nS G", "Line 1: .*goal G"),
        (HEAD + "".join(f"S a{n}\n" for n in range(5000)), "Line 5003: .*5,000 states"),
        ("maze\nS..\n.#\n..G", "Line 3: .*not as long"),
        ("maze\nS.x\n..G", "Line 2: “x”"),
        ("maze\nS..", "Line 1: .*a G"),
        ("maze\nS" + "." * 500 + "G", "Line 1: .*500 columns"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_refusal_names_the_line_and_the_cause(text, message):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert re.match(message, str(refusal.value))


@pytest.mark.parametrize(
    "rows",
    ["S#.\n.#G", "S#.  \n\n.#G \n", "  S#.\n  .#G", "S # .\n. # G", "S,#,\n,#,G", "S#\n #G"],
)
def test_a_maze_is_read_however_it_is_spaced(rows):
    assert read("Maze\n" + rows).rows == ["S#.", ".#G"]


def test_decimal_costs_tie_as_they_do_on_paper():
    result = solved(HEAD + "S A 0.1\nA B 0.2\nS C 0.3\nB G 1\nC G 1", ties="alphabetical")
    assert (list(result.states), result.cost) == (["S", "A", "B", "G"], 1.3)


def test_two_sides_that_never_meet_do_not_count_each_others_states():
    assert "one side ran out" in str(solved("maze\nS.#.G", "two-way").verdict)
    assert "all 2 reachable" in str(solved("maze\nS.#.G", "bfs").verdict)


def test_the_note_on_the_heuristic_agrees_with_a_plain_check():
    for seed in range(150):
        sample = graphs.random_graph(seed)
        note = str(read(sample.text).wording.heuristic_note)
        assert note.startswith("h is admissible") == sample.is_admissible
        assert ("admissible and consistent" in note) == sample.is_consistent
        for state, h, cost in re.findall(r"h\((\w+)\) = (\d+), but .* cost of (\d+)", note):
            assert sample.h[state] == int(h) > int(cost) == sample.true_costs()[state]
        for a, b, total in re.findall(r"On (\w+)\s→\s(\w+), .* = (\d+)\.", note):
            assert sample.h[a] > int(total) == sample.moves[a][b] + sample.h[b]


def test_a_layout_is_repeatable_and_has_the_start_on_the_left():
    script = (
        "import sys; from pourjump.core.graphs import layout, source\n"
        "graph = source.read(sys.argv[1]); assert 'networkx' not in sys.modules\n"
        "print(layout.places_of(graph))"
    )
    places = places_of(read(graphs.EXAM))
    assert min(places, key=places.get) == "S"
    elsewhere = subprocess.check_output([sys.executable, "-c", script, graphs.EXAM], text=True)
    assert elsewhere.strip() == str(places)


def test_the_examples_do_what_they_say():
    reopening, ties, romania, trap = (each.source.text for each in source.examples())
    assert solved(reopening, "astar").cost < solved(reopening, "astar", "closed").cost
    assert solved(ties, "astar").states != solved(ties, "astar", ties="alphabetical").states
    assert (solved(romania, "greedy").cost, solved(romania, "astar").cost) == (450, 418)
    assert solved(trap, "greedy").length > 1.5 * solved(trap, "astar").length


def test_the_command_reads_utf_16_and_runs_nothing(tmp_path):
    path = tmp_path / "exam.txt"
    path.write_text(graphs.EXAM, encoding="utf-16")
    output = subprocess.check_output([COMMAND, "problem", path, "--search", "astar", "--json"])
    assert (json.loads(output)["states"], json.loads(output)["cost"]) == (list("SACDG"), 9)
    path.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert subprocess.run([COMMAND, "problem", path], capture_output=True).returncode == 2
    assert not (tmp_path / "ran").exists()
