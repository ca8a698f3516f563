from random import Random

import numpy as np
from hypothesis import given

from pourjump.core import checkers
from pourjump.core.checkers import batch

import misread
import reference
from strategies import boards


def squares(position):
    return [reference.SQUARES.index(square) for square in position]


@given(boards(pieces=(4, 4), steps=8))
def test_each_bound_holds(pair):
    start, goal = (np.array(squares(position), dtype=np.int8)[:, None] for position in pair)
    distance = reference.fewest_hops(*pair)
    upper = batch.upper_bound(start, goal)[0]
    assert batch.lower_bound(start, goal)[0] <= distance <= upper
    assert upper == misread.steps_between(*pair)
    idle = batch.idle_moves(start)[0] + batch.idle_moves(goal)[0]
    assert upper - distance <= max(0, distance - idle)


def test_every_goal_from_one_start_gets_the_plain_verdict():
    start = reference.pieces("1 1 1 2 1 3 3 2")
    depths = reference.depths(start, reference.hops, limit=9)
    cases = bytes(square for goal in depths for square in squares(start) + squares(goal))
    verdicts = [verdict for answers in batch.verdicts(cases) for verdict in answers]
    assert verdicts == [depth <= 8 for depth in depths.values()]


def test_cases_that_only_jumps_can_win_match_the_unpruned_search():
    random = Random(6)
    pairs = []
    while len(pairs) < 400:
        start, goal = (random.sample(reference.SQUARES[:48], 4) for _ in range(2))
        if 9 <= misread.steps_between(start, goal) <= 11:
            pairs.append((start, goal))
    cases = bytes(square for start, goal in pairs for square in squares(start + goal))
    (verdicts,) = batch.verdicts(cases)
    expected = [checkers.Puzzle.parse(*map(reference.spelled, p)).solve().answer for p in pairs]
    assert verdicts == expected
    assert 40 < sum(expected) < 360
