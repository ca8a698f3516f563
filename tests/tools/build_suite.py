"""Writes resources/checkers-suite.tsv. Run: uv run python tests/tools/build_suite.py

A case for a misread rule is found by walking at most eight moves under that rule and keeping the
walk if its end truly needs more than eight.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random

from pourjump.core import checkers

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
import misread
import reference

Pieces = frozenset[tuple[int, int]]
Pair = tuple[Pieces, Pieces]
Moves = Callable[[Pieces], Iterable[Pieces]]

TARGET = Path(__file__).parents[2] / "resources" / "checkers-suite.tsv"
SAMPLE = ("4 4 4 5 5 4 6 5", "2 4 3 3 3 6 4 6")
JUMPS_TWO = ("1 1 1 2 1 3 8 8", "1 2 1 3 1 4 5 4")
random = Random(1401)


def length(pair: Pair) -> int:
    return checkers.Puzzle.parse(*map(reference.spelled, pair)).solve().length


def huddle(top: int = 0, left: int = 0) -> Pieces:
    top, left = top or random.randint(1, 6), left or random.randint(1, 6)
    return frozenset(random.sample([(top + r, left + c) for r in range(3) for c in range(3)], 4))


def scatter() -> Pieces:
    return frozenset(random.sample(reference.SQUARES, 4))


def march(start: Pieces, steps: int, moves: Moves = reference.hops) -> Pair:
    """Mostly away from the start, since a plain random walk gets nowhere."""
    position = start
    for _ in range(steps):
        options = sorted(moves(position), key=sorted)
        position = max(options, key=lambda p: misread.steps_between(start, p) + 2 * random.random())
    return start, frozenset(position)


def some(count: int, make: Callable[[], Pair], wanted: Callable[[Pair], bool]) -> list[Pair]:
    return list(islice(filter(wanted, iter(make, None)), count))


def exactly(moves: int, count: int, start: Callable[[], Pieces]) -> list[Pair]:
    return some(count, lambda: march(start(), moves), lambda pair: length(pair) == moves)


def turned(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Each case in all four directions."""
    for pair in pairs:
        for _ in range(4):
            yield pair
            pair = tuple(frozenset((c, 9 - r) for r, c in position) for position in pair)


def only_under(moves: Moves, shape: Callable[[Pieces], Pieces] = frozenset) -> list[Pair]:
    def flips(pair: Pair) -> bool:
        return len(pair[1]) == 4 and length(pair) in (9, 10)

    return list(turned(some(4, lambda: march(shape(huddle()), 8, moves), flips)))


def needs_jumps_rightward() -> list[Pair]:
    rightward = misread.rule(lambda at, piece: [misread.landing(at, piece, (0, 1))])

    def tight(pair: Pair) -> bool:
        return length(pair) == 8 and misread.steps_between(*pair) > 8

    return some(5, lambda: march(huddle(left=1), 8, rightward), tight)


def on_the_edges() -> list[Pair]:
    def in_top_row() -> Pieces:
        return frozenset((1, column) for column in random.sample(range(1, 7), 4))

    def along(pair: Pair) -> bool:
        return (1, 8) in pair[1] and length(pair) == 8 and misread.steps_between(*pair) > 8

    sideways = misread.rule(lambda at, p: [misread.landing(at, p, (0, way)) for way in (1, -1)])
    pairs = some(2, lambda: march(in_top_row(), 8, sideways), along)
    for moves in (3, 8, 9):
        pairs += exactly(moves, 1, lambda: frozenset([(1, 1), *sorted(huddle(1, 1))[1:]]))
    return [*pairs, *(pair[::-1] for pair in pairs)]


def apart() -> Pieces:
    """No two pieces are adjacent, so no move is blocked and none is a jump."""
    while True:
        position = scatter()
        if not any(
            misread.ahead(p, way) in position for p in position for way in misread.DIRECTIONS
        ):
            return position


def needs_a_jump_onto_the_edge() -> list[Pair]:
    rightward = misread.rule(lambda at, piece: [misread.landing(at, piece, (0, 1))])
    shy = misread.RULES["no-jump-onto-the-edge"]

    def tight(pair: Pair) -> bool:
        return length(pair) == 8 and reference.fewest_hops(*pair, 8, shy) is None

    return some(1, lambda: march(huddle(left=4), 8, either(rightward)), tight)


def either(moves: Moves) -> Moves:
    """These moves, or any once none of them is left."""
    return lambda position: list(moves(position)) or reference.hops(position)


def families() -> Iterator[tuple[str, Iterable[Pair]]]:
    yield "sample", [tuple(map(reference.pieces, SAMPLE))]
    yield "sample", [pair for moves in range(1, 8) for pair in exactly(moves, 2, huddle)]
    yield "same", [(position, position) for position in (huddle(), scatter(), huddle(6, 6))]
    yield "order", [pair for moves in (0, 1, 2, 4, 6, 8) for pair in exactly(moves, 2, scatter)]
    for name, moves in (("eight", 8), ("nine", 9)):
        yield name, exactly(moves, 12, huddle) + exactly(moves, 12, scatter)
    yield "jump", turned(needs_jumps_rightward())
    yield "edges", turned(on_the_edges())
    for moves in (2, 8, 9):
        (pair,) = exactly(moves, 1, huddle)
        yield "repeated", [pair, pair, pair[::-1], (pair[0], scatter()), pair]
    yield "far", some(8, lambda: (huddle(), scatter()), lambda pair: length(pair) > 12)
    yield "two-pieces", [tuple(map(reference.pieces, JUMPS_TWO))]
    for name, rule in misread.PERMISSIVE.items():
        yield name, only_under(rule)
    yield "stack", only_under(misread.stacking, lambda position: tuple(sorted(position)))
    corners = reference.pieces("1 1 1 8 8 1 8 8")
    yield "same", [(position, position) for position in (corners, apart(), apart())]
    yield "sample", [pair for moves in (1, 2, 3) for pair in exactly(moves, 1, apart)]
    (pair,) = exactly(3, 1, apart)
    yield "repeated", [pair, pair, pair[::-1]]
    yield "far", some(2, lambda: (apart(), apart()), lambda pair: length(pair) > 12)
    pairs = needs_a_jump_onto_the_edge()
    yield "edges", turned([*pairs, *(pair[::-1] for pair in pairs)])


def main() -> None:
    lines = ["family\tstart\tgoal\tmoves"]
    for family, pairs in families():
        for pair in pairs:
            start, goal = map(sorted, pair)
            if family == "order":
                start, goal = random.sample(start, 4), goal[::-1]
            fields = family, reference.spelled(start), reference.spelled(goal), str(length(pair))
            lines.append("\t".join(fields))
    TARGET.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
