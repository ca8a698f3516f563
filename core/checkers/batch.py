"""YES or NO for thousands of judge cases at once: four pieces, at most eight moves.

A judge wants no path, so most of the search can be skipped. Three bounds squeeze the distance:

upper   Match pieces to goal squares so that the Manhattan distances add up to the least. Steps
        alone can do it in that many moves: the pieces are identical, so when one blocks another
        they trade goals. A position whose upper bound fits in the moves left is YES.
lower   The row and column bound that `bound.py` explains, here between any two positions. A
        position whose lower bound does not fit in the moves left is dropped.
jumps   A step lowers the upper bound by at most 1 and a jump by at most 2, so every move by which
        it exceeds the moves left must be won back by a jump. But nothing can jump until two pieces
        are adjacent, and two are adjacent after the last jump: the steps that close the smallest
        gap here, and open it at the goal, are idle. With too few moves left to jump in, a position
        is dropped. This bound alone removes four fifths of what the other two leave.

What lies between the bounds is searched breadth-first. All the cases of a batch advance together,
so each NumPy call serves thousands of them. Coordinates are kept as rows of small integers, one
row of the array for each piece, because arithmetic on those is several times quicker than any
table look-up.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..limits import JUDGE_MOVES

Coordinates = NDArray[np.int8]
"""Shape (4, n): one coordinate, or the square, of each piece in n positions."""
Indices = NDArray[np.intp]

_BATCH = 1024
"""Few enough cases that their layers stay in the processor's cache."""
_FAR = 50
_PAIRS = tuple(combinations(range(4), 2))


class _Lines(NamedTuple):
    """The one-dimensional puzzle: 330 ways to put four identical pieces on a line of 8."""

    number: Indices
    """From four coordinates in any order, as octal digits, to that arrangement's number."""
    distance: NDArray[np.int8]
    """The fewest moves between two numbers, flattened."""
    size: int


def _octal(digits: NDArray[np.integer]) -> NDArray[np.int16]:
    wide = digits.astype(np.int16)
    code: NDArray[np.int16] = wide[0] << 9 | wide[1] << 6 | wide[2] << 3 | wide[3]
    return code


@cache
def _lines() -> _Lines:
    lines = np.array(list(combinations_with_replacement(range(8), 4)), dtype=np.int8).T
    size = lines.shape[1]
    every_order = np.indices((8,) * 4).reshape(4, -1)
    number = _octal(lines).searchsorted(_octal(np.sort(every_order, axis=0)))
    neighbours = []
    for piece in range(4):
        for way in (-1, 1):
            for reach, allowed in ((1, True), (2, (lines == lines[piece] + way).any(axis=0))):
                moved = lines.copy()
                target = lines[piece] + way * reach
                np.copyto(moved[piece], target, where=allowed & (target >= 0) & (target < 8))
                neighbours.append(number[_octal(moved)])
    distance = np.full((size, size), _FAR, dtype=np.int8)
    np.fill_diagonal(distance, 0)
    # Distances past the limit stay at _FAR, which prunes just as well.
    for _ in range(JUDGE_MOVES):
        distance = np.minimum(distance, distance[neighbours].min(axis=0) + 1)
    return _Lines(number, distance.ravel(), size)


def _line_distance(coordinates: Coordinates, goal_offset: Indices) -> NDArray[np.int8]:
    lines = _lines()
    return lines.distance.take(goal_offset + lines.number.take(_octal(coordinates)))


def _goal_offset(coordinates: Coordinates) -> Indices:
    lines = _lines()
    return lines.number.take(_octal(coordinates)) * lines.size


def lower_bound(squares: Coordinates, goals: Coordinates) -> NDArray[np.int8]:
    """Never above the true distance, as long as that is within the limit."""
    by_rows = _line_distance(squares >> 3, _goal_offset(goals >> 3))
    by_columns = _line_distance(squares & 7, _goal_offset(goals & 7))
    bound: NDArray[np.int8] = by_rows + by_columns
    return bound


def upper_bound(squares: Coordinates, goals: Coordinates) -> NDArray[np.int8]:
    cost = abs((squares >> 3)[:, None] - (goals >> 3)) + abs((squares & 7)[:, None] - (goals & 7))

    def cheaper_way(piece: int, a: int, b: int) -> NDArray[np.int8]:
        """For this piece and the next to take goals a and b."""
        one, other = cost[piece], cost[piece + 1]
        cheaper: NDArray[np.int8] = np.minimum(one[a] + other[b], one[b] + other[a])
        return cheaper

    # Read backwards, the pairs are each other's complements.
    splits = zip(_PAIRS, reversed(_PAIRS), strict=True)
    totals = [cheaper_way(0, *low) + cheaper_way(2, *high) for low, high in splits]
    least: NDArray[np.int8] = np.min(totals, axis=0)
    return least


def idle_moves(squares: Coordinates) -> NDArray[np.int8]:
    """The steps that must pass before any two pieces are adjacent, and so before any jump."""
    rows, columns = squares >> 3, squares & 7
    gaps = [abs(rows[a] - rows[b]) + abs(columns[a] - columns[b]) for a, b in _PAIRS]
    idle: NDArray[np.int8] = np.min(gaps, axis=0) - 1
    return idle


def _slide(
    along: Coordinates, across: Coordinates, goal_offset: Indices, allowance: NDArray[np.int8]
) -> tuple[Indices, Indices, NDArray[np.int8]]:
    """The moves along one axis that leave its line distance within the allowance.

    Gives the position, the piece and the signed length of each.
    """
    lines = _lines()
    # With 16 to a line, no piece is ever next to a piece on another line.
    place = across * np.int8(16) + along
    gaps = place[:, None] - place
    length = np.empty((2, *along.shape), dtype=np.int8)
    for side, way in enumerate((-1, 1)):
        adjacent = (gaps == way).any(axis=0)
        blocked = adjacent & (gaps == 2 * way).any(axis=0)
        reach = (adjacent.view(np.int8) + np.int8(1)) * np.int8(way)
        length[side] = reach * (~blocked & ((along + reach).view(np.uint8) < 8))
    digit = np.array([[512], [64], [8], [1]], dtype=np.int16)
    after = lines.number.take(_octal(along) + length * digit)
    after += goal_offset
    kept = np.flatnonzero((lines.distance.take(after) <= allowance) & (length != 0))
    move = kept // along.shape[1]
    return kept - move * along.shape[1], move & 3, length.take(kept)


def _without_repeats(case: Indices, squares: Coordinates) -> tuple[Indices, Coordinates]:
    """One entry for each case and position, whatever the order of its pieces."""
    ordered = list(squares)
    for low, high in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):
        a, b = ordered[low], ordered[high]
        ordered[low], ordered[high] = np.minimum(a, b), np.maximum(a, b)
    keys = case.astype("<i8") << 32
    key_bytes = keys.view(np.int8).reshape(-1, 8)
    for piece, square in enumerate(ordered):
        key_bytes[:, piece] = square
    keys.sort()
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return keys >> 32, np.ascontiguousarray(keys.view(np.int8).reshape(-1, 8)[:, :4].T)


def _decide(starts: Coordinates, goals: Coordinates) -> NDArray[np.bool_]:
    idle_at_goal = idle_moves(goals)
    yes = upper_bound(starts, goals) <= JUDGE_MOVES
    case = np.flatnonzero(~yes & (lower_bound(starts, goals) <= JUDGE_MOVES))
    squares = starts.take(case, axis=1)
    goal_rows, goal_columns = _goal_offset(goals >> 3), _goal_offset(goals & 7)
    for left in reversed(range(JUDGE_MOVES)):
        if not len(case):
            break
        rows, columns = squares >> 3, squares & 7
        to_rows, to_columns = goal_rows.take(case), goal_columns.take(case)
        vertical = _slide(rows, columns, to_rows, left - _line_distance(columns, to_columns))
        horizontal = _slide(columns, rows, to_columns, left - _line_distance(rows, to_rows))
        parent = np.concatenate((vertical[0], horizontal[0]))
        piece = np.concatenate((vertical[1], horizontal[1])).astype(np.int8)
        shift = np.concatenate((vertical[2] * np.int8(8), horizontal[2]))
        moved = squares.take(parent, axis=1) + shift * (
            piece == np.arange(4, dtype=np.int8)[:, None]
        )
        case, squares = _without_repeats(case.take(parent), moved)
        jumps_needed = upper_bound(squares, goals.take(case, axis=1)) - left
        yes[case[jumps_needed <= 0]] = True
        jumps_possible = left - idle_moves(squares) - idle_at_goal.take(case)
        undecided = np.flatnonzero(~yes.take(case) & (jumps_needed <= jumps_possible))
        case, squares = case.take(undecided), squares.take(undecided, axis=1)
    return yes


def verdicts(cases: bytes | memoryview) -> Iterator[list[bool]]:
    """Batch by batch, for cases of eight bytes each: the start's squares, then the goal's."""
    table = np.frombuffer(cases, dtype=np.int8).reshape(-1, 8)
    for at in range(0, len(table), _BATCH):
        batch = np.ascontiguousarray(table[at : at + _BATCH].T)
        yield _decide(batch[:4], batch[4:]).tolist()
