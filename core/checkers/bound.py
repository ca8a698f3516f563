"""A lower bound on the moves between two positions, from their rows and columns alone.

Look only at rows: the pieces stand on a line of 8, where they may share a square and may jump
wherever another is adjacent. Every vertical move is a move of this small puzzle, and horizontal
moves leave it alone. Columns likewise, so the two distances add up to no more than the true one.
"""

from collections import deque
from functools import cache, lru_cache

from .board import SIDE, Position, squares_of

Line = int
"""How many pieces each row, or each column, has: one octal digit for each."""


@cache
def _line_moves(line: Line) -> list[Line]:
    occupied = [at for at in range(SIDE) if line >> 3 * at & 7]
    return [
        line - 8**at + 8**to
        for at in occupied
        for way in (-1, 1)
        for to in ((at + way, at + 2 * way) if at + way in occupied else (at + way,))
        if 0 <= to < SIDE
    ]


@lru_cache(8)
def line_distances(goal: Line) -> dict[Line, int]:
    """To the goal from every line, of which six pieces have 1,716."""
    distances, queue = {goal: 0}, deque([goal])
    while queue:
        line = queue.popleft()
        for after in _line_moves(line):
            if after not in distances:
                distances[after] = distances[line] + 1
                queue.append(after)
    return distances


def rows_and_columns(position: Position) -> tuple[Line, Line]:
    squares = squares_of(position)
    return sum(1 << 3 * (s // SIDE) for s in squares), sum(1 << 3 * (s % SIDE) for s in squares)


def lower_bound(position: Position, goal: Position) -> int:
    rows, columns = rows_and_columns(position)
    to_rows, to_columns = _distances_to(goal)
    return to_rows[rows] + to_columns[columns]


@lru_cache(4)
def _distances_to(goal: Position) -> list[dict[Line, int]]:
    return [line_distances(line) for line in rows_and_columns(goal)]
