"""A lower bound on the moves between two positions, from their rows and columns alone.

Look only at rows: the pieces stand on a line of 8, where they may share a square and may jump
wherever another is adjacent. Every vertical move is a move of this small puzzle, and horizontal
moves leave it alone. Columns likewise, so the two distances add up to no more than the true one.
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache

from .board import SIDE, Position, squares_of

Line = tuple[int, ...]
"""The row, or the column, of each piece, from 0 to 7 and in rising order."""


def _line_moves(line: Line) -> Iterator[Line]:
    for piece, at in enumerate(line):
        for way in (-1, 1):
            for to in (at + way, at + 2 * way) if at + way in line else (at + way,):
                if 0 <= to < SIDE:
                    yield tuple(sorted((*line[:piece], to, *line[piece + 1 :])))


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
    return tuple([s // SIDE for s in squares]), tuple(sorted([s % SIDE for s in squares]))


def lower_bound_to(goal: Position) -> Callable[[Position], int]:
    by_rows, by_columns = map(line_distances, rows_and_columns(goal))

    def lower_bound(position: Position) -> int:
        rows, columns = rows_and_columns(position)
        return by_rows[rows] + by_columns[columns]

    return lower_bound
