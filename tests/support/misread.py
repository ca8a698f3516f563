"""Checkers under rules that people get wrong. As a script, a solver that believes one of them."""

import sys
from itertools import permutations

import reference
from reference import DIRECTIONS

DIAGONALS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def on_board(square, high=8):
    return min(square) >= 1 and max(square) <= high


def ahead(square, way, n=1):
    return square[0] + n * way[0], square[1] + n * way[1]


def landing(position, piece, way, go=ahead):
    return go(piece, way, 2) if go(piece, way, 1) in position else go(piece, way, 1)


def rule(targets, high=8):
    """Moves, from a function that lists where one piece may go."""

    def moves(position):
        for piece in position:
            for to in targets(position, piece):
                if to not in position and on_board(to, high):
                    yield position - {piece} | {to}

    return moves


def honest(position, piece):
    return [landing(position, piece, way) for way in DIRECTIONS]


def over_any_number(position, piece):
    for way in DIRECTIONS:
        yield next(to for n in range(1, 6) if (to := ahead(piece, way, n)) not in position)


def chained(position, piece):
    others = position - {piece}

    def jumps(square):
        for way in DIRECTIONS:
            to = ahead(square, way, 2)
            if ahead(square, way) in others and to not in others and on_board(to):
                yield to

    return [*honest(position, piece), *reference.depths(piece, jumps)]


def round_the_edge(square, way, n):
    return tuple((x - 1) % 8 + 1 for x in ahead(square, way, n))


def along_a_flat_array(square, way, n):
    row, column = divmod((square[0] - 1 + n * way[0]) * 8 + square[1] - 1 + n * way[1], 8)
    return row + 1, column + 1


def stacking(position):
    """A jump lands without looking, so positions are multisets."""
    for index, piece in enumerate(position):
        for to in honest(position, piece):
            if on_board(to):
                yield tuple(sorted((*position[:index], to, *position[index + 1 :])))


def stacked_way(position, goal, left, tried):
    """Depth first, since stacking cannot be undone and so cannot be searched from both ends."""
    if position == goal:
        return True
    if (position, left) in tried or steps_between(position, goal) > 2 * left:
        return False
    tried.add((position, left))
    return any(stacked_way(after, goal, left - 1, tried) for after in stacking(position))


def steps_between(start, goal):
    return min(
        sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(start, order, strict=True))
        for order in permutations(goal)
    )


def labelled(position):
    for index, piece in enumerate(position):
        for to in honest(position, piece):
            if to not in position and on_board(to):
                yield (*position[:index], to, *position[index + 1 :])


PERMISSIVE = {
    "two-pieces": rule(over_any_number),
    "chained": rule(chained),
    "diagonal-step": rule(lambda at, p: honest(at, p) + [ahead(p, way) for way in DIAGONALS]),
    "diagonal-jump": rule(
        lambda at, p: honest(at, p) + [ahead(p, way, 2) for way in DIAGONALS if ahead(p, way) in at]
    ),
    "wrap": rule(lambda at, p: [landing(at, p, way, round_the_edge) for way in DIRECTIONS]),
    "next-row": rule(lambda at, p: [landing(at, p, way, along_a_flat_array) for way in DIRECTIONS]),
    "empty-jump": rule(lambda at, p: [ahead(p, way, n) for way in DIRECTIONS for n in (1, 2)]),
}


def only(kind, go):
    """The edge is missed by steps alone, or by jumps alone."""

    def targets(position, piece):
        for way in DIRECTIONS:
            is_jump = go(piece, way, 1) in position
            yield landing(position, piece, way, go if is_jump == (kind == "jump") else ahead)

    return rule(targets)


HALF_PERMISSIVE = {
    "wrap": {f"{kind}-wraps": only(kind, round_the_edge) for kind in ("jump", "step")},
    "next-row": {f"{kind}-runs-on": only(kind, along_a_flat_array) for kind in ("jump", "step")},
}
RULES = {
    **HALF_PERMISSIVE["wrap"],
    **HALF_PERMISSIVE["next-row"],
    **PERMISSIVE,
    "no-jumps": rule(lambda at, p: [ahead(p, way) for way in DIRECTIONS]),
    "no-jump-onto-the-edge": rule(
        lambda at, p: [to for to in honest(at, p) if {to[1], p[1]} != {6, 8}]
    ),
    "small-board": rule(honest, high=7),
}


def answer(mistake, start, goal):
    if mistake == "stack":
        return stacked_way(tuple(sorted(start)), tuple(sorted(goal)), 8, set())
    if mistake == "blocked-move-stays" and set(start) == set(goal):
        # It tests for the goal only after a move, and a blocked jump leaves the piece where it was.
        return any(ahead(piece, way) in start for piece in start for way in DIRECTIONS)
    if mistake == "labelled":
        return reference.fewest_hops(tuple(start), tuple(goal), 8, labelled) is not None
    most = {"seven": 7, "nine": 9}.get(mistake, 8)
    moves = RULES.get(mistake, reference.hops)
    found = reference.fewest_hops(frozenset(start), frozenset(goal), most, moves)
    return bool(found) if mistake == "zero-is-false" else found is not None


if __name__ == "__main__":
    numbers = [int(word) for word in sys.stdin.read().split()]
    numbers = numbers[len(numbers) % 16 :]
    pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
    for at in range(0, len(pairs), 8):
        print("YES" if answer(sys.argv[1], pairs[at : at + 4], pairs[at + 4 : at + 8]) else "NO")
