"""Steps and jumps, for one position at a time."""

from functools import cache
from typing import NamedTuple

from .board import SIDE, Position, Square, coordinates, square_at, squares_of


class Move(NamedTuple):
    source: Square
    target: Square

    @property
    def is_jump(self) -> bool:
        return abs(self.source - self.target) not in (1, SIDE)


def move_between(before: Position, after: Position) -> Move:
    return Move((before & ~after).bit_length() - 1, (after & ~before).bit_length() - 1)


@cache
def _steps_and_jumps(square: Square) -> list[tuple[Position, Position]]:
    """For each direction that stays on the board: the next square, and the one behind it or 0."""
    row, column = coordinates(square)

    def bit(down: int, right: int) -> Position:
        is_on_board = 1 <= row + down <= SIDE and 1 <= column + right <= SIDE
        return 1 << square_at(row + down, column + right) if is_on_board else 0

    ways = (-1, 0), (1, 0), (0, -1), (0, 1)
    return [
        (bit(down, right), bit(2 * down, 2 * right)) for down, right in ways if bit(down, right)
    ]


def legal_moves(state: Position) -> list[Position]:
    """The position after each."""
    following = []
    for source in squares_of(state):
        others = state ^ 1 << source
        for step, jump in _steps_and_jumps(source):
            if not state & step:
                following.append(others | step)
            elif jump and not state & jump:
                following.append(others | jump)
    return following
