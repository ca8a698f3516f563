"""Random four-piece cases whose shortest solution has a chosen length."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..limits import CHECKERS_BUDGET, JUDGE_PIECES
from ..search import Progress, Watch
from ..text import InputError, Text
from . import board
from .puzzle import Puzzle

if TYPE_CHECKING:
    from random import Random

    from ..search.twoway import Side

LONGEST_CHECKERS = 27
_END_OF_LONGEST = ((1, 1), (1, 2), (1, 3), (1, 4))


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
        side = _grow_to(_random_symmetry(_END_OF_LONGEST, random), moves, watch)
    return Puzzle(_random_position(side, 0, random), _random_position(side, moves, random))


def _grow_to(start: board.Position, depth: int, watch: Watch) -> Side:
    from ..search import twoway
    from . import bitboards

    side = twoway.Side(start, bitboards.neighbours)
    while side.depth < depth and len(side.layers[-1]):
        side.grow(lambda: watch(Progress(side.visited, depth=side.depth)), CHECKERS_BUDGET)
    return side


def _random_position(side: Side, depth: int, random: Random) -> board.Position:
    layer = side.layers[depth]
    return int(layer[random.randrange(len(layer))])


def _random_symmetry(pairs: tuple[tuple[int, int], ...], random: Random) -> board.Position:
    """Under one of the board's eight symmetries."""
    for _ in range(random.randrange(4)):
        pairs = tuple((column, board.SIDE + 1 - row) for row, column in pairs)
    if random.randrange(2):
        pairs = tuple((column, row) for row, column in pairs)
    return board.position_of(board.square_at(*pair) for pair in pairs)
