"""The checkers moves for a whole array of positions at once."""

from collections.abc import Callable

import numpy as np

from ..fast.twoway import Keys

_NOT_FIRST_COLUMN = np.uint64(0xFEFE_FEFE_FEFE_FEFE)
_NOT_LAST_COLUMN = np.uint64(0x7F7F_7F7F_7F7F_7F7F)
_COLUMN, _ROW = np.uint64(1), np.uint64(8)
_DIRECTIONS: tuple[Callable[[Keys], Keys], ...] = (
    lambda bits: bits >> _ROW,
    lambda bits: bits << _ROW,
    lambda bits: (bits & _NOT_FIRST_COLUMN) >> _COLUMN,
    lambda bits: (bits & _NOT_LAST_COLUMN) << _COLUMN,
)


def each_piece(positions: Keys) -> Keys:
    """A row for each piece, with its bit alone. All positions must have as many pieces."""
    pieces = np.empty((int(positions[0]).bit_count(), len(positions)), dtype=np.uint64)
    rest = positions
    for piece in pieces:
        np.bitwise_and(rest, -rest, out=piece)
        rest = rest ^ piece
    return pieces


def neighbours(positions: Keys) -> Keys:
    """Every position one move away, with repeats."""
    pieces = each_piece(positions)
    others, empty = positions ^ pieces, ~positions
    found = []
    for shift in _DIRECTIONS:
        step = shift(pieces)
        landing = (step | shift(step & positions)) & empty
        found.append((others | landing)[landing != 0])
    return np.concatenate(found)
