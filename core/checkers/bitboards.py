"""The moves of checkers, made with NumPy on a whole array of positions at once.

A position is a bitboard: a 64-bit number with a bit for each square. Shifting it moves its pieces.
"""

from collections.abc import Callable

import numpy as np

from ..fast.twoway import Keys

_NOT_FIRST_COLUMN = np.uint64(0xFEFE_FEFE_FEFE_FEFE)
_NOT_LAST_COLUMN = np.uint64(0x7F7F_7F7F_7F7F_7F7F)
_COLUMN = np.uint64(1)
_ROW = np.uint64(8)
_DIRECTIONS: tuple[Callable[[Keys], Keys], ...] = (
    lambda bits: bits >> _ROW,
    lambda bits: bits << _ROW,
    lambda bits: (bits & _NOT_FIRST_COLUMN) >> _COLUMN,
    lambda bits: (bits & _NOT_LAST_COLUMN) << _COLUMN,
)
"""Each moves bits by one square: up, down, left or right. A bit that leaves the board is lost."""


def each_piece(positions: Keys) -> Keys:
    """Split positions into single bits, with a row for each piece and a column for each position.

    All the positions must have the same number of pieces.
    """
    piece_count = int(positions[0]).bit_count()
    pieces = np.empty((piece_count, len(positions)), dtype=np.uint64)
    rest = positions
    for piece in pieces:
        np.bitwise_and(rest, -rest, out=piece)  # x & -x is the lowest set bit of x
        rest = rest ^ piece
    return pieces


def neighbours(positions: Keys) -> Keys:
    """Return every position that is one move from any of these. Some may be repeated."""
    pieces = each_piece(positions)
    other_pieces = positions ^ pieces
    empty = ~positions
    found = []
    for shift in _DIRECTIONS:
        adjacent = shift(pieces)
        # A piece steps to the adjacent square or, if that is occupied, jumps to the next one.
        landing = (adjacent | shift(adjacent & positions)) & empty
        found.append((other_pieces | landing)[landing != 0])
    return np.concatenate(found)
