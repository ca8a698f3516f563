"""The arithmetic for two jugs is compared with the search, on puzzles small enough for both."""

from itertools import pairwise, product
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pourjump.core.cola import Puzzle, solver

import reference


@st.composite
def two_jugs(draw):
    """Draw the rules of a puzzle with two jugs, and either a tap or a bottle that holds both."""
    scale = draw(st.integers(1, 3))
    tap = draw(st.booleans())
    jugs = [scale * draw(st.integers(1, 14)) for _ in range(2)]
    capacities = tuple(jugs if tap else [sum(jugs) + draw(st.sampled_from([0, 0, 1, 4])), *jugs])
    levels = [st.sampled_from(["*", "*", 0, c]) | st.integers(0, c) for c in capacities]
    goal = st.one_of(
        st.tuples(*levels).map(lambda amounts: ",".join(map(str, amounts))),
        st.integers(0, sum(jugs)).map("any={}".format),
        st.integers(0, sum(jugs)).map("total={}".format),
        st.nothing() if tap else st.integers(1, 3).map("shares={}".format),
    )
    return {"capacities": capacities, "tap": tap, "goal": draw(goal)}


@settings(max_examples=300)
@given(rules=two_jugs())
@patch.object(solver, "_MAX_UNITS_SEARCHED", 2)
def test_the_path_from_every_reachable_state_is_a_shortest_one(rules):
    jugs = Puzzle(**rules)

    def moves(state):
        return list(reference.pours(rules["capacities"], state, rules["tap"]))

    for state in reference.depths(jugs.start, moves):
        found = jugs.shortest_path(state)
        fewest = reference.fewest_pours(start=state, **rules)
        path = found.states if found else ()
        assert len(path) == (0 if fewest is None else fewest + 1)
        assert list(path) == [path[n] for n in range(len(path))]
        assert all(after in moves(before) for before, after in pairwise(path))
        assert not path or (path[0] == state and reference.meets(rules["goal"], path[-1]))


def test_the_result_is_the_one_that_the_search_gives(monkeypatch):
    by_arithmetic = 0
    for a, b, amount, tap in product(range(1, 10), range(1, 10), range(12), (True, False)):
        capacities = (a, b) if tap else (a + b, a, b)
        pattern = f"{amount},1" if tap else f"*,{amount},1"
        for goal in (f"any={amount}", f"total={amount}", pattern):
            jugs = Puzzle(capacities, tap=tap, goal=goal)
            results = []
            for most in (2, 100):
                monkeypatch.setattr(solver, "_MAX_UNITS_SEARCHED", most)
                results.append(jugs.solve())
            quick, plain = results
            assert (quick.as_json(), quick.verdict) == (plain.as_json(), plain.verdict)
            assert sorted(quick.sample) == sorted(plain.sample)
            if "arithmetic" in str(quick.how_found):
                by_arithmetic += 1
    assert by_arithmetic > 500


def test_a_million_millilitres_need_no_search():
    def watch(progress):
        pytest.fail("a search ran")

    split = Puzzle((1_000_000, 499_999, 500_001)).solve(watch)
    assert (split.length, sorted(split.states[-1])) == (999_999, [0, 500_000, 500_000])
    jugs = Puzzle((999_979, 999_983), tap=True, goal="total=123455").solve(watch)
    assert (jugs.length, sum(jugs.states[-1])) == (876_525, 123_455)


def test_a_case_of_the_judge_is_searched():
    assert (
        str(Puzzle((100, 49, 51)).solve().how_found) == "The answer came from breadth-first search."
    )
