"""The moves that a user has made by hand."""

from dataclasses import dataclass
from typing import Any

from ...core.puzzle import Puzzle


@dataclass
class Game:
    """From the start, or from a restart."""

    states: list[Any]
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

    def continue_with(self, states: list[Any]) -> None:
        """Replaces whatever lay ahead."""
        del self.games[self.at + 1 :]
        self.game.states = [*self.game.states[: self.game.index + 1], *states]

    def restart(self) -> None:
        self.at += 1
        self.games[self.at :] = [Game([self.puzzle.start])]

    def has_move(self, way: int) -> bool:
        return 0 <= self.game.index + way < len(self.game.states)

    def has_game(self, way: int) -> bool:
        return 0 <= self.at + way < len(self.games)
