from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings

from pourjump.core import checkers, cola
from pourjump.core.progress import Outcome
from pourjump.core.search.textbook import Method
from pourjump.core.teaching.recorder import run_search

import reference
from strategies import boards, pouring


def board(pair):
    return checkers.Puzzle.parse(*map(reference.spelled, pair))


def in_turn(solutions, first):
    """Each solution once, after which the first comes round again."""
    paths = [list(first)]
    for _ in range(solutions.count):
        paths.append(solutions.after(paths[-1]))
    assert paths.pop() == list(first)
    return paths


def is_a_solution(puzzle, path):
    legal = all(after in puzzle.moves(before) for before, after in pairwise(path))
    return legal and path[0] == puzzle.start and puzzle.is_goal(path[-1])


@settings(max_examples=200)
@given(pouring())
def test_pouring_has_the_engines_layers_and_length(rules):
    puzzle = cola.Puzzle(**rules)
    engine = puzzle.solve()
    wide, deep = (run_search(puzzle, m) for m in (Method.BREADTH_FIRST, Method.DEPTH_FIRST))
    assert wide.result(puzzle).length == engine.length == reference.fewest_pours(**rules)
    assert (tuple(wide.layers[0]), str(wide.result(puzzle).verdict)) == (
        engine.layers,
        str(engine.verdict),
    )
    if engine.length is None:
        assert deep.seen == deep.expanded == wide.seen == sum(engine.layers)
        assert deep.result(puzzle).verdict == engine.verdict
    else:
        assert is_a_solution(puzzle, wide.path)
        assert is_a_solution(puzzle, deep.path)
        assert len(deep.path) >= len(wide.path)


@given(boards(pieces=(1, 6), steps=4))
def test_checkers_has_the_engines_layers_and_length(pair):
    puzzle = board(pair)
    both = puzzle.solve()
    one = Counter(reference.depths(pair[0], reference.hops, both.length).values())
    runs = [run_search(puzzle, m) for m in (Method.TWO_WAY, Method.BREADTH_FIRST, Method.A_STAR)]
    assert runs[0].layers == [list(both.layers), list(both.goal_layers)]
    assert (runs[0].expanded, runs[1].layers) == (both.expanded, [list(one.values())])
    for run in runs:
        assert len(run.path) - 1 == reference.fewest_hops(*pair, most=4)
        assert is_a_solution(puzzle, run.path)


@given(boards(pieces=(1, 6), steps=6))
def test_the_estimate_never_overestimates_and_falls_by_at_most_one(pair):
    puzzle = board(pair)
    h = puzzle.estimator()
    assert h(puzzle.goal) == 0 <= h(puzzle.start) <= reference.fewest_hops(*pair, most=6)
    assert all(abs(h(after) - h(puzzle.start)) <= 1 for after in puzzle.moves(puzzle.start))


def test_a_star_is_shortest_far_from_the_goal():
    puzzle = checkers.Puzzle.parse("1 1 1 2 5 1", "8 8 2 7 6 3")
    depths = reference.depths(reference.from_mask(puzzle.start), reference.hops)
    assert (
        len(run_search(puzzle, Method.A_STAR).path) - 1 == depths[reference.from_mask(puzzle.goal)]
    )


@pytest.mark.parametrize("method", Method)
def test_a_search_stops_at_its_budget(method):
    run = run_search(
        checkers.Puzzle.parse("1 1 1 2 1 3 1 4", "6 8 8 1 8 7 8 8"), method, budget=500
    )
    assert (run.outcome, run.path) == (Outcome.STOPPED, [])
    assert 500 < run.seen <= 516


def test_the_figures_of_a_search_counted_by_hand():
    run = run_search(cola.Puzzle((4, 1, 3)), Method.BREADTH_FIRST)
    assert (run.expanded, run.largest_queue, run.seen) == (7, 3, 8)


@given(pouring())
def test_pouring_solutions_are_counted_and_numbered(rules):
    puzzle, length = cola.Puzzle(**rules), reference.fewest_pours(**rules)
    solutions = puzzle.shortest_solutions()
    expected = (
        set()
        if length is None
        else reference.shortest_paths(
            rules["start"],
            lambda s: reference.pours(rules["capacities"], s, rules["tap"]),
            lambda s: reference.meets(rules["goal"], s),
            length,
        )
    )
    paths = in_turn(solutions, puzzle.solve().states)
    assert (set(map(tuple, paths)), len(paths)) == (expected, len(expected))


@settings(max_examples=25)
@given(boards(pieces=(1, 4), steps=4))
def test_checkers_solutions_are_counted(pair):
    expected = reference.shortest_paths(
        pair[0], reference.hops, pair[1].__eq__, reference.fewest_hops(*pair)
    )
    solutions = board(pair).shortest_solutions()
    found = in_turn(solutions, board(pair).solve().states)
    paths = [tuple(map(reference.from_mask, path)) for path in found]
    assert (set(paths), len(paths)) == (expected, len(expected))
