"""New puzzles within the judges' rules whose shortest solution has a chosen length."""

from random import Random
from typing import TYPE_CHECKING

from .. import checkers, cola
from ..checkers import board
from ..limits import CHECKERS_BUDGET, JUDGE_ML, JUDGE_PIECES
from ..search import Progress, Watch, unwatched
from ..text import InputError, Text
from . import cola_formula

if TYPE_CHECKING:
    from ..search.twoway import Side

LONGEST_CHECKERS = 27
_END_OF_LONGEST = ((1, 1), (1, 2), (1, 3), (1, 4))


def generate(
    kind: str, moves: int, seed: int | None = None, watch: Watch = unwatched
) -> cola.Puzzle | checkers.Puzzle:
    random = Random(seed)
    return _cola(moves, random) if kind == "cola" else _checkers(moves, random, watch)


def judge_form(puzzle: cola.Puzzle | checkers.Puzzle) -> list[str]:
    if isinstance(puzzle, cola.Puzzle):
        return [puzzle.format_state(puzzle.capacities)]
    return [puzzle.format_state(puzzle.start), puzzle.format_state(puzzle.goal)]


def _cola(pours: int, random: Random) -> cola.Puzzle:
    fitting = [
        (n + m, n, m)
        for n in range(1, JUDGE_ML)
        for m in range(1, JUDGE_ML + 1 - n)
        if cola_formula(n, m) == pours
    ]
    if not fitting:
        raise InputError(
            Text(
                "No cola case within the judge's rules takes exactly {n} pours. "
                "Choose an odd number from 1 to {most}.",
                n=pours,
                most=JUDGE_ML - 1,
            )
        )
    return cola.Puzzle(random.choice(fitting))


def _checkers(moves: int, random: Random, watch: Watch) -> checkers.Puzzle:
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
    return checkers.Puzzle(_random_position(side, 0, random), _random_position(side, moves, random))


def _grow_to(start: board.Position, depth: int, watch: Watch) -> "Side":
    from ..checkers import bitboards
    from ..search import twoway

    side = twoway.Side(start, bitboards.neighbours)
    while side.depth < depth and len(side.layers[-1]):
        side.grow(lambda: watch(Progress(side.visited, depth=side.depth)), CHECKERS_BUDGET)
    return side


def _random_position(side: "Side", depth: int, random: Random) -> board.Position:
    layer = side.layers[depth]
    return int(layer[random.randrange(len(layer))])


def _random_symmetry(pairs: tuple[tuple[int, int], ...], random: Random) -> board.Position:
    """Under one of the board's eight symmetries."""
    for _ in range(random.randrange(4)):
        pairs = tuple((column, board.SIDE + 1 - row) for row, column in pairs)
    if random.randrange(2):
        pairs = tuple((column, row) for row, column in pairs)
    return board.position_of(board.square_at(*pair) for pair in pairs)
