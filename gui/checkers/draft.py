"""A checkers puzzle as typed or clicked."""

import contextlib
from typing import NamedTuple, Self

from ...core.checkers import Puzzle, board
from ...core.checkers.board import Position
from ...core.limits import MOST_MOVE_LIMIT, MOST_PIECES
from ...core.numbers import words
from ...core.text import IncompleteInput, InputError, Text

SIDE_TITLES = {"start": Text("Start"), "goal": Text("Goal")}


class CheckersDraft(NamedTuple):
    start: str
    goal: str
    pieces: int
    limit: int

    @classmethod
    def from_puzzle(cls, puzzle: Puzzle) -> Self:
        return cls(as_typed(puzzle.start), as_typed(puzzle.goal), puzzle.pieces, puzzle.limit)

    def to_puzzle(self) -> Puzzle:
        for side, title in SIDE_TITLES.items():
            if problem := self.problem(side):
                raise type(problem)(Text("{name}: {cause}", name=title, cause=problem.cause), side)
        return Puzzle.parse(self.start, self.goal, self.limit)

    def fits_editor(self) -> bool:
        return 1 <= self.pieces <= MOST_PIECES and 0 <= self.limit <= MOST_MOVE_LIMIT

    def completed(self) -> Self:
        return self

    def problem(self, side: str) -> InputError | None:
        try:
            missing = self.pieces - board.read_position(getattr(self, side)).bit_count()
        except InputError as error:
            return error
        if missing < 0:
            return InputError(
                Text("Too many pieces: remove {n}, or allow more under More rules.", n=-missing)
            )
        if missing == 1:
            return IncompleteInput(Text("1 piece is missing. Click a square to place it."))
        if missing:
            return IncompleteInput(
                Text("{n} pieces are missing. Click squares to place them.", n=missing)
            )
        return None

    def position(self, side: str) -> Position:
        """The pieces that do make sense, even if the field is half typed or mistyped."""
        typed, position = words(getattr(self, side)), 0
        for pair in zip(typed[::2], typed[1::2], strict=False):
            with contextlib.suppress(InputError):
                position |= board.read_position(" ".join(pair))
        return position


def as_typed(position: Position) -> str:
    return "  ".join(f"{row} {column}" for row, column in board.pairs_of(position))
