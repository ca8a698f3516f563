"""HDU 1401, POJ 1198 and SPOJ SOLIT: a line for the start, and one for the goal."""

from collections.abc import Iterator, Sequence
from random import Random

from ..checkers import board
from ..checkers.generate import generate
from ..checkers.puzzle import Puzzle
from ..progress import Progress, Watch, unwatched
from ..puzzle import AnyPuzzle
from ..text import InputError, Text
from . import checkers_findings, checkers_suite
from .problem import Case, CaseResult, Framing, JudgeProblem


class Checkers(JudgeProblem):
    """A case is the start's four squares and then the goal's, in the order given."""

    id = "checkers"
    kind = Puzzle.kind
    name = Text("checkers")
    title = Text("Checkers (HDU 1401, POJ 1198, SPOJ SOLIT)")
    width = 8
    typecode = "b"
    line_lengths = 8, 16
    framings = Framing.END_OF_INPUT, Framing.ONE_CASE, Framing.COUNT_FIRST

    def read_line(self, numbers: list[int]) -> list[int]:
        if len(numbers) not in self.line_lengths:
            raise InputError(
                Text(
                    "A checkers line has 8 numbers, a row and a column for each of four pieces. "
                    "This one has {n}.",
                    n=len(numbers),
                )
            )
        return board.squares_from(numbers[:8]) + board.squares_from(numbers[8:])

    def lines(self, case: Sequence[int]) -> list[str]:
        pairs = ["{} {}".format(*board.coordinates(square)) for square in case]
        return [" ".join(pairs[:4]), " ".join(pairs[4:])]

    def puzzle(self, case: Sequence[int]) -> Puzzle:
        return Puzzle(board.position_of(case[:4]), board.position_of(case[4:]))

    def case_of(self, puzzle: AnyPuzzle) -> list[int]:
        assert isinstance(puzzle, Puzzle)
        return board.squares_of(puzzle.start) + board.squares_of(puzzle.goal)

    def answers(self, values: memoryview, watch: Watch) -> Iterator[str]:
        from ..checkers.batch import verdicts

        done = 0
        for batch in verdicts(values):
            yield from ["YES" if reachable else "NO" for reachable in batch]
            done += len(batch)
            watch(Progress(done, len(values) // self.width))

    def generate(self, moves: int, random: Random, watch: Watch = unwatched) -> Puzzle:
        return generate(moves, random, watch)

    def suite(self) -> list[Case]:
        return checkers_suite.suite()

    def easy_cases(self) -> list[Case]:
        return checkers_suite.EASY_CASES

    def findings(self, results: Sequence[CaseResult]) -> Iterator[Text]:
        return checkers_findings.findings(results)
