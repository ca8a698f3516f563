"""Steps and jumps, for one position at a time."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..problem import Step
from ..text import Text, verbatim
from .board import SIDE, Position, Square, coordinates, square_at, square_name, squares_of

_DIRECTIONS = (-1, 0), (1, 0), (0, -1), (0, 1)


class Move(NamedTuple):
    source: Square
    target: Square

    @property
    def is_jump(self) -> bool:
        return abs(self.source - self.target) not in (1, SIDE)

    @property
    def name(self) -> Text:
        return verbatim("{},{}→{},{}".format(*coordinates(self.source), *coordinates(self.target)))

    @property
    def summary(self) -> Text:
        a, b = map(square_name, self)
        if self.is_jump:
            return Text("Jump {a} → {b}", a=a, b=b)
        return Text("Step {a} → {b}", a=a, b=b)

    @property
    def sentence(self) -> Text:
        a, b = map(square_name, self)
        if self.is_jump:
            over = square_name((self.source + self.target) // 2)
            return Text("Jump from {a} over {over} to {b}", a=a, over=over, b=b)
        return Text("Step from {a} to {b}", a=a, b=b)


@cache
def _steps_and_jumps(square: Square) -> list[tuple[Move, Move | None]]:
    """Return the step in each direction that stays on the board, with the jump if that does too."""
    row, column = coordinates(square)

    def move(down: int, right: int) -> Move | None:
        is_on_board = 1 <= row + down <= SIDE and 1 <= column + right <= SIDE
        return Move(square, square_at(row + down, column + right)) if is_on_board else None

    pairs = ((move(down, right), move(2 * down, 2 * right)) for down, right in _DIRECTIONS)
    return [(step, jump) for step, jump in pairs if step]


def successors(position: Position) -> Iterator[Step[Position]]:
    for source in squares_of(position):
        others = position ^ 1 << source
        for step, jump in _steps_and_jumps(source):
            move = jump if position >> step.target & 1 else step
            if move and not position >> move.target & 1:
                yield Step(move, others | 1 << move.target)
