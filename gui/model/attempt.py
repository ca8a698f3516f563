"""The moves that a user has made by hand."""

from collections.abc import Hashable
from dataclasses import dataclass

from ...core.lazy import Spliced
from ...core.problem import Path
from ...core.puzzle import Puzzle


@dataclass
class Game:
    """The moves since the start, or since a restart."""

    path: Path[Hashable]
    made: int = 0
    """The moves after so many are there to be redone."""
    helped: bool = False
    """Whether Finish for Me has shown the way. Undo does not make the user forget it."""


class Attempt:
    """Restart begins another game and keeps the last, so that it can be undone."""

    def __init__(self, puzzle: Puzzle[Hashable]) -> None:
        self.puzzle = puzzle
        self.games = [Game(Path([puzzle.start]))]
        self.at = 0

    @property
    def game(self) -> Game:
        return self.games[self.at]

    @property
    def state(self) -> Hashable:
        return self.game.path.states[self.game.made]

    @property
    def at_goal(self) -> bool:
        return self.puzzle.is_goal(self.state)

    def continue_with(self, path: Path[Hashable]) -> None:
        """Replace whatever lay ahead with a path that begins at the present state."""
        del self.games[self.at + 1 :]
        game = self.game
        states = Spliced(game.path.states, game.made, path.states)
        actions = Spliced(game.path.actions, game.made, path.actions)
        game.path = Path(states, actions)

    def restart(self) -> None:
        self.at += 1
        self.games[self.at :] = [Game(Path([self.puzzle.start]))]

    def has_move(self, direction: int) -> bool:
        return 0 <= self.game.made + direction <= self.game.path.length

    def has_game(self, direction: int) -> bool:
        return 0 <= self.at + direction < len(self.games)
