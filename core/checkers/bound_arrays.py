"""The row and column bound of `bound.py`, for a whole array of positions at once.

A position's rows and columns are each a sum over its pieces. So they can be looked up for 16
squares at a time and added, and then each line's distance is one more look-up.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..fast.twoway import Bound, Keys, Moves
from .board import SIDE, Position
from .bound import Line, line_distances, rows_and_columns

_SEVEN_DIGITS = 8**7 - 1
"""The number of pieces fixes a line's last digit, and tables without it are an eighth the size."""


@cache
def _lines_of_quarters() -> NDArray[np.int64]:
    """For each quarter of the board and each way to fill it: its rows and its columns."""
    lines = np.array([rows_and_columns(1 << square) for square in range(SIDE**2)]) & _SEVEN_DIGITS
    of_square = (lines[:, 0] | lines[:, 1] << 32).reshape(4, 16)
    table = np.zeros((4, 1), dtype=np.int64)
    for square in range(16):
        table = np.hstack((table, table + of_square[:, square, None]))
    return table


def _distance_table(goal: Line) -> Moves:
    distances = line_distances(goal)
    table = np.zeros(_SEVEN_DIGITS + 1, dtype=np.uint8)
    table[np.array(list(distances)) & _SEVEN_DIGITS] = list(distances.values())
    return table


def row_and_column_bound(goal: Position) -> Bound:
    by_rows, by_columns = map(_distance_table, rows_and_columns(goal))
    tables = _lines_of_quarters()

    def bound(positions: Keys) -> Moves:
        quarters = positions.view(np.uint16).reshape(-1, 4).T
        lines = tables[0].take(quarters[0])
        for table, quarter in zip(tables[1:], quarters[1:], strict=True):
            lines += table.take(quarter)
        moves: Moves = by_rows.take(lines & _SEVEN_DIGITS) + by_columns.take(lines >> 32)
        return moves

    return bound
