"""Random four-piece cases whose shortest solution has a chosen length."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import TYPE_CHECKING

from ..limits import CHECKERS_BUDGET, JUDGE_PIECES
from ..progress import Progress, Watch
from ..text import InputError, Text
from . import board
from .puzzle import Puzzle

if TYPE_CHECKING:
    from ..fast.twoway import Side

LONGEST_CHECKERS = 27
_Pairs = tuple[tuple[int, int], ...]
_ENDS_OF_LONGEST: tuple[_Pairs, ...] = (
    ((1, 1), (1, 2), (1, 3), (1, 4)),
    ((1, 1), (1, 2), (1, 3), (1, 7)),
    ((1, 1), (1, 2), (1, 3), (1, 8)),
    ((1, 1), (1, 2), (1, 4), (1, 8)),
    ((1, 1), (1, 2), (1, 8), (3, 1)),
    ((1, 1), (1, 3), (1, 4), (1, 8)),
    ((1, 1), (1, 5), (1, 6), (1, 7)),
)
"""Up to symmetry, every position with another 27 moves away, from a search of all positions."""
_LONGEST_FROM_RANDOM_STARTS = 14
"""Beyond this, too many random starts have no position so far away."""
_SYMMETRIES = [(turns, mirrored) for turns in range(4) for mirrored in (False, True)]
_searched_ends: dict[_Pairs, Side] = {}


def generate(moves: int, random: Random, watch: Watch) -> Puzzle:
    if not 0 <= moves <= LONGEST_CHECKERS:
        raise InputError(
            Text(
                "No four-piece case takes exactly {n} moves. Choose a number from 0 to {most}.",
                n=moves,
                most=LONGEST_CHECKERS,
            )
        )
    start = board.position_of(random.sample(range(board.SIDE**2), JUDGE_PIECES))
    side = _grow_to(start, moves, watch)
    # Few positions have another so far away. Those farthest from a random one often do, and an
    # end of the longest pair always does.
    if not len(side.layers[-1]):
        side = _grow_to(_random_position(side, side.depth - 1, random), moves, watch)
    if not len(side.layers[-1]):
        side = _grow_to(_random_symmetry(_ENDS_OF_LONGEST[0], random), moves, watch)
    return Puzzle(_random_position(side, 0, random), _random_position(side, moves, random))


def different_cases(moves: int, random: Random, watch: Watch) -> Iterator[Puzzle]:
    """No two are the same but for a turn or mirror image of the board."""
    if not 0 <= moves <= LONGEST_CHECKERS:
        return
    if moves <= _LONGEST_FROM_RANDOM_STARTS:
        cases: Iterator[Puzzle] = (generate(moves, random, watch) for _ in count())
    else:
        cases = _cases_from_ends(moves, random, watch)
    seen = set()
    for case in cases:
        images = [(_image(case.start, *how), _image(case.goal, *how)) for how in _SYMMETRIES]
        if min(images) not in seen:
            seen.add(min(images))
            yield Puzzle(*random.choice(images))


def _cases_from_ends(moves: int, random: Random, watch: Watch) -> Iterator[Puzzle]:
    """One from each end in turn, so that neighbouring exercises start differently."""
    ends = random.sample(_ENDS_OF_LONGEST, len(_ENDS_OF_LONGEST))
    goals: dict[_Pairs, list[board.Position]] = {}
    while ends:
        end = ends.pop(0)
        if end not in _searched_ends:
            _searched_ends[end] = _grow_to(_position_at(end), LONGEST_CHECKERS, watch)
        if end not in goals:
            goals[end] = _searched_ends[end].layers[moves].tolist()
        if left := goals[end]:
            yield Puzzle(_position_at(end), left.pop(random.randrange(len(left))))
            ends.append(end)


def _grow_to(start: board.Position, depth: int, watch: Watch) -> Side:
    from ..fast import twoway
    from . import bitboards

    side = twoway.Side(start, bitboards.neighbours)
    while side.depth < depth and len(side.layers[-1]):
        side.grow(lambda: watch(Progress(side.visited, depth=side.depth)), CHECKERS_BUDGET)
    return side


def _random_position(side: Side, depth: int, random: Random) -> board.Position:
    layer = side.layers[depth]
    return int(layer[random.randrange(len(layer))])


def _position_at(pairs: _Pairs) -> board.Position:
    return board.position_of(board.square_at(*pair) for pair in pairs)


def _random_symmetry(pairs: _Pairs, random: Random) -> board.Position:
    return _image(_position_at(pairs), random.randrange(4), bool(random.randrange(2)))


def _image(position: board.Position, turns: int, mirrored: bool) -> board.Position:
    pairs = tuple(board.coordinates(square) for square in board.squares_of(position))
    for _ in range(turns):
        pairs = tuple((column, board.SIDE + 1 - row) for row, column in pairs)
    return _position_at(tuple((column, row) for row, column in pairs) if mirrored else pairs)
