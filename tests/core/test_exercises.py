from math import gcd
from random import Random

import pytest

from pourjump.core.judge import FORMATS
from pourjump.core.teaching.exercises import make_exercises, parse_lengths
from pourjump.core.text import InputError

import reference


def make(kind, lengths, count, impossible=False):
    return make_exercises(FORMATS[kind], parse_lengths(lengths), count, Random(1), impossible)


def test_cola_exercises_differ_by_more_than_scale_and_cup_order():
    volumes = [puzzle.capacities for puzzle in make("cola", "3-15", 15, impossible=True)]
    lengths = [reference.fewest_pours(one) for one in volumes]
    possible = [length for length in lengths if length]
    assert (len(possible), possible) == (12, sorted(possible))
    assert set(possible) == set(range(3, 16, 2))
    assert len({(s // gcd(n, m), min(n, m) // gcd(n, m)) for s, n, m in volumes}) == 15


def test_checkers_exercises_differ_by_more_than_a_turn_of_the_board():
    shapes, lengths = set(), []
    for puzzle in make("checkers", "0-4", 25, impossible=True):
        ends = [reference.from_mask(end) for end in (puzzle.start, puzzle.goal)]
        lengths.append(reference.fewest_hops(*ends, puzzle.limit))
        for _ in range(4):
            ends = [frozenset((c, 9 - r) for r, c in end) for end in ends]
            shapes.add(tuple(ends))
    assert [lengths.count(n) for n in (0, 1, 2, 3, 4, None)] == [4, 4, 4, 4, 4, 5]
    assert len(shapes) == 100


def test_long_checkers_exercises_have_their_length():
    assert [puzzle.solve().length for puzzle in make("checkers", "15-16", 2)] == [15, 16]


@pytest.mark.parametrize(
    ("kind", "lengths", "count", "words"),
    [
        ("cola", "3-11", 10, "8 exist"),
        ("checkers", "28-30", 1, "0 exist"),
        ("cola", "9-3", 1, "backwards"),
        ("cola", "3 to", 1, "not a length"),
        ("cola", "3-99", 101, "from 1 to 100"),
    ],
)
def test_what_cannot_be_made_is_explained(kind, lengths, count, words):
    with pytest.raises(InputError, match=words):
        make(kind, lengths, count)


@pytest.mark.parametrize("text", ["7", "+7", "0007", " 7 "])
def test_one_length_is_any_integer(text):
    assert parse_lengths(text) == range(7, 8)
