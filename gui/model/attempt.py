"""The moves that a user has made by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...core.lazy import Spliced
from ...core.puzzle import Puzzle


@dataclass
class Game:
    """From the start, or from a restart."""

    states: Sequence[Any]
    index: int = 0
    """The states after this one are there to be redone."""
    helped: bool = False
    """Whether Finish for Me has shown the way. Undo does not make the user forget it."""


class Attempt:
    """Restart begins another game and keeps the last, so that it can be undone."""

    def __init__(self, puzzle: Puzzle[Any]) -> None:
        self.puzzle = puzzle
        self.games = [Game([puzzle.start])]
        self.at = 0

    @property
    def game(self) -> Game:
        return self.games[self.at]

    @property
    def state(self) -> Any:
        return self.game.states[self.game.index]

    def continue_with(self, path: Sequence[Any]) -> None:
        """Replace whatever lay ahead with a path that begins at the present state."""
        del self.games[self.at + 1 :]
        self.game.states = Spliced(self.game.states, self.game.index, path)

    def restart(self) -> None:
        self.at += 1
        self.games[self.at :] = [Game([self.puzzle.start])]

    def has_move(self, way: int) -> bool:
        return 0 <= self.game.index + way < len(self.game.states)

    def has_game(self, way: int) -> bool:
        return 0 <= self.at + way < len(self.games)
