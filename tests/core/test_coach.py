import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pourjump.core import checkers, cola
from pourjump.core.coach import Coach
from pourjump.core.search import OverBudget, twoway, unwatched

import reference
from strategies import boards, pouring


@given(pouring(), st.randoms(use_true_random=True))
def test_pouring_labels_along_a_random_game(rules, random):
    coach, state = Coach(cola.Puzzle(**rules)), rules["start"]
    for _ in range(3):
        advice = coach.advise(state)
        legal = reference.pours(rules["capacities"], state, rules["tap"])
        assert advice.remaining == reference.fewest_pours(**{**rules, "start": state})
        assert advice.labels == {a: reference.fewest_pours(**{**rules, "start": a}) for a in legal}
        if advice.remaining:
            assert advice.labels[advice.hint] == advice.remaining - 1
        state = random.choice([state, *advice.labels])


@settings(max_examples=25)
@given(boards(pieces=(1, 5), steps=3))
def test_checkers_labels(pair):
    puzzle = checkers.Puzzle.parse(*map(reference.spelled, pair))
    depths = reference.depths(pair[1], reference.hops, limit=4)
    labels = Coach(puzzle).advise(puzzle.start).labels
    assert {reference.from_mask(after): left for after, left in labels.items()} == {
        after: depths[after] for after in reference.hops(pair[0])
    }


def test_labels_stay_exact_when_the_goal_cannot_grow_all_the_way(monkeypatch):
    monkeypatch.setattr(twoway._SearchToSharedGoal, "_CHEAP", 0)
    puzzle = checkers.Puzzle.parse("1 1 1 2 2 1", "7 8 8 7 8 8")
    depths = reference.depths(reference.from_mask(puzzle.goal), reference.hops)
    labels = Coach(puzzle).advise(puzzle.start).labels
    assert labels == {
        after: depths[reference.from_mask(after)] for after in puzzle.moves(puzzle.start)
    }


def test_a_pour_that_cannot_be_undone_may_lose_the_goal():
    advice = Coach(cola.Puzzle((4, 4, 4), start=(2, 1, 1), goal="any=3")).advise((2, 1, 1))
    assert (advice.remaining, advice.labels[2, 2, 0]) == (1, None)


def test_a_near_goal_is_measured_even_if_the_whole_puzzle_is_too_large():
    puzzle = cola.Puzzle((1000, 499, 501), goal="any=2")
    assert puzzle.distance_to_goal(budget=50)(puzzle.start, unwatched) == 2


@pytest.mark.parametrize(
    "puzzle", [cola.Puzzle((100, 49, 51)), checkers.Puzzle.parse("1 1 1 2", "8 7 8 8")]
)
def test_past_the_budget(puzzle):
    with pytest.raises(OverBudget):
        puzzle.distance_to_goal(budget=50)(puzzle.start, unwatched)
