"""The kinds of exercise, and where the puzzles of each come from."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import gcd
from random import Random
from typing import ClassVar

from ..checkers import board
from ..checkers.generate import different_cases
from ..checkers.puzzle import Puzzle as Checkers
from ..cola.goal import Goal
from ..cola.puzzle import Puzzle as Pouring
from ..cola.unit import Unit
from ..judge.jugs.problem import JugProblem
from ..judge.problem import JudgeProblem
from ..limits import JUDGE_ML, JUDGE_MOVES
from ..progress import Watch
from ..puzzle import AnyPuzzle
from ..text import Text

_LARGEST_BOTTLE = 24
_LARGEST_JUG = 13
_CORNER = 3
"""A checkers puzzle to trace has its pieces within this many rows and columns of a corner."""


class PuzzleSource(ABC):
    name: ClassVar[str]
    title: ClassVar[Text]
    example: ClassVar[AnyPuzzle]
    """It has the moves and the features that all the others have."""

    @abstractmethod
    def solvable(self, moves: int, random: Random, watch: Watch) -> Iterator[AnyPuzzle]:
        """Yield puzzles of this length in a random order, no two alike, until none is left."""

    @abstractmethod
    def impossible(self, lengths: range, random: Random, watch: Watch) -> Iterator[AnyPuzzle]:
        """Yield different puzzles whose answer is NO, to stand among puzzles of these lengths."""

    @abstractmethod
    def small(self) -> list[AnyPuzzle]:
        """Return different puzzles among which some have a search short enough to trace."""

    def lookalikes(self, moves: int, random: Random, watch: Watch) -> Iterator[AnyPuzzle]:
        """Yield solvable puzzles from which an impossible one cannot be told at a glance."""
        return self.solvable(moves, random, watch)

    def with_limit(self, puzzle: AnyPuzzle, lengths: range) -> AnyPuzzle:
        """Return the puzzle with the move limit that it has among puzzles of these lengths."""
        return puzzle


class ColaSource(PuzzleSource):
    name = "cola"
    title = Text("Cola")
    example = Pouring((8, 5, 3))

    def solvable(self, moves: int, random: Random, watch: Watch) -> Iterator[Pouring]:
        """These are the judge's cases, in lowest terms and with the larger cup first."""
        if moves % 2 == 0 or moves >= JUDGE_ML:
            return
        bottle = moves + 1
        smaller = [cup for cup in range(1, bottle // 2 + 1) if gcd(cup, bottle) == 1]
        random.shuffle(smaller)
        smaller.sort(key=lambda cup: cup == 1)  # a cup of 1 always takes the same dull pattern
        for cup in smaller:
            yield Pouring((bottle, bottle - cup, cup))

    def impossible(self, lengths: range, random: Random, watch: Watch) -> Iterator[Pouring]:
        """Where S = N + M, arithmetic explains every NO. So these have larger cups."""
        yield from _small_first(_with_large_cups(), None, random)

    def lookalikes(self, moves: int, random: Random, watch: Watch) -> Iterator[Pouring]:
        yield from _small_first(_with_large_cups(), moves, random)
        yield from self.solvable(moves, random, watch)

    def small(self) -> list[AnyPuzzle]:
        return [puzzle for puzzle in _colas() if puzzle.capacities[2] > 1]


class JugSource(PuzzleSource):
    name = "jugs"
    title = Text("Two jugs and a tap")
    example = Pouring((4, 3), tap=True, goal="any=2", unit=Unit.LITRES)

    def solvable(self, moves: int, random: Random, watch: Watch) -> Iterator[Pouring]:
        return _small_first(_jugs_by_length(), moves, random)

    def impossible(self, lengths: range, random: Random, watch: Watch) -> Iterator[Pouring]:
        """With a tap, only a common factor keeps an amount out of reach. It is never 2 here."""
        puzzles = [
            _jugs(factor * large, factor * small, amount)
            for factor in (3, 7)
            for small, large in ((2, 3), (3, 4), (2, 5), (3, 5))
            for amount in range(2, factor * large)
            if amount % factor
        ]
        random.shuffle(puzzles)
        yield from puzzles

    def lookalikes(self, moves: int, random: Random, watch: Watch) -> Iterator[Pouring]:
        """Some are tripled, so that a common factor does not always mean NO."""
        for puzzle in self.solvable(moves, random, watch):
            factor = random.choice((1, 3))
            large, small = puzzle.capacities
            yield _jugs(factor * large, factor * small, factor * puzzle.goal.fixed_amounts[0])

    def small(self) -> list[AnyPuzzle]:
        """Goals that name both amounts are added, because some are only three moves away."""
        exact = [
            Pouring((large, small), tap=True, goal=goal, unit=Unit.LITRES)
            for small, large in combinations(range(2, _LARGEST_JUG + 1), 2)
            if gcd(large, small) == 1
            for goal in (f"{large - small},0", f"{small},{small}")
        ]
        return [*_jugs_by_length(), *exact]


class CheckersSource(PuzzleSource):
    name = "checkers"
    title = Text("Checkers")
    example = Checkers.parse("1 1 1 2", "2 1 2 2")

    def solvable(self, moves: int, random: Random, watch: Watch) -> Iterator[Checkers]:
        return different_cases(moves, random, watch)

    def impossible(self, lengths: range, random: Random, watch: Watch) -> Iterator[Checkers]:
        """These take one move more than the limit."""
        return different_cases(_limit_for(lengths) + 1, random, watch)

    def with_limit(self, puzzle: AnyPuzzle, lengths: range) -> AnyPuzzle:
        assert isinstance(puzzle, Checkers)
        return replace(puzzle, limit=_limit_for(lengths))

    def small(self) -> list[AnyPuzzle]:
        """These have one piece or two. More would have too many moves to write down."""
        lines = range(1, _CORNER + 1)
        squares = [board.square_at(row, column) for row in lines for column in lines]
        starts = [board.position_of([square]) for square in squares]
        starts += [board.position_of(pair) for pair in combinations(squares[:5], 2)]
        goals = [board.position_of([square]) for square in range(4 * board.SIDE)]
        goals += [board.position_of(pair) for pair in combinations(squares, 2)]
        return [
            Checkers(start, goal)
            for start in starts
            for goal in goals
            if start.bit_count() == goal.bit_count() and not start & goal
        ]


class JudgeSource(PuzzleSource):
    """The legal cases of another judge's jug problem."""

    def __init__(self, problem: JugProblem) -> None:
        self._problem = problem

    def solvable(self, moves: int, random: Random, watch: Watch) -> Iterator[Pouring]:
        return self._problem.different_puzzles(moves, random, watch)

    def impossible(self, lengths: range, random: Random, watch: Watch) -> Iterator[AnyPuzzle]:
        puzzles = [puzzle for puzzle in self.small() if puzzle.why_impossible]
        return iter(random.sample(puzzles, len(puzzles)))

    def small(self) -> list[AnyPuzzle]:
        puzzles = (self._problem.puzzle(case.numbers) for case in self._problem.suite())
        return list(dict.fromkeys(puzzles))


SOURCES = {source.name: source for source in (ColaSource(), JugSource(), CheckersSource())}


def source_of(problem: JudgeProblem) -> PuzzleSource:
    """Return the source whose puzzles are legal cases of a judge's problem."""
    return JudgeSource(problem) if isinstance(problem, JugProblem) else SOURCES[problem.id]


def _limit_for(lengths: range) -> int:
    return max(JUDGE_MOVES, lengths[-1])


@cache
def _colas() -> list[Pouring]:
    """Return the small cola puzzles in lowest terms that arithmetic does not rule out."""
    puzzles = (
        Pouring((bottle, large, small))
        for bottle in range(4, _LARGEST_BOTTLE + 1, 2)
        for small, large in combinations(range(1, bottle), 2)
        if gcd(bottle, large, small) == 1
    )
    return [puzzle for puzzle in puzzles if not puzzle.why_impossible]


@cache
def _with_large_cups() -> dict[Pouring, int | None]:
    """Return the fewest pours of those whose cups together hold more than the bottle.

    Where both cups hold more than half of it, the answer is always NO, so those are left out.
    """
    return {
        puzzle: puzzle.solve().length
        for puzzle in _colas()
        if sum(puzzle.capacities[1:]) > puzzle.capacities[0] > 2 * puzzle.capacities[2]
    }


def _jugs(large: int, small: int, amount: int) -> Pouring:
    goal = Goal.in_vessel(amount, 0, 2)
    return Pouring((large, small), tap=True, goal=goal, unit=Unit.LITRES)


@cache
def _jugs_by_length() -> dict[Pouring, int | None]:
    """Return the fewest moves of each small jug puzzle. The amount is wanted in the larger jug."""
    puzzles = (
        _jugs(large, small, amount)
        for small, large in combinations(range(2, _LARGEST_JUG + 1), 2)
        if gcd(large, small) == 1
        for amount in range(1, large)
    )
    return {puzzle: puzzle.solve().length for puzzle in puzzles}


def _small_first(
    lengths: dict[Pouring, int | None], moves: int | None, random: Random
) -> Iterator[Pouring]:
    """Yield the puzzles of one length in a random order that favours small numbers."""
    puzzles = [puzzle for puzzle, length in lengths.items() if length == moves]
    return iter(sorted(puzzles, key=lambda puzzle: puzzle.capacities[0] * random.uniform(1, 2)))
