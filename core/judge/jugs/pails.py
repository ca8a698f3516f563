"""USACO's Milk Pails (Silver): how near to M the total in two pails can come within K moves."""

from collections import deque
from collections.abc import Iterator
from itertools import product

from ...cola.goal import Amounts, Goal, GoalType
from ...cola.puzzle import Puzzle
from ...cola.unit import Unit
from ...puzzle import AnyPuzzle
from ...text import Text
from ..problem import Framing
from .problem import Field, Numbers
from .two_jugs import TwoJugProblem, shortest_states, with_tap

_MOST = 100


def _nearest_total(x: int, y: int, most_moves: int, wanted: int) -> int:
    """Search breadth first. Of two totals equally near, return the one that is reached sooner."""
    pails = with_tap(x, y, Goal(GoalType.TOTAL, wanted))
    moves_to = {pails.start: 0}
    frontier = deque([pails.start])
    while frontier and moves_to[frontier[0]] < most_moves:
        state = frontier.popleft()
        for successor in pails.next_states(state):
            if successor not in moves_to:
                moves_to[successor] = moves_to[state] + 1
                frontier.append(successor)
    return min(map(sum, moves_to), key=lambda total: abs(total - wanted))


class Pails(TwoJugProblem):
    id = "pails"
    name = Text("Milk Pails")
    title = Text("Milk Pails (USACO Silver)")
    framings = (Framing.ONE_CASE,)
    file_name = "pails"
    fields = Field("X", 1, _MOST), Field("Y", 1, _MOST), Field("K", 1, _MOST), Field("M", 1, 200)
    easy = (14, 50, 2, 32), (3, 7, 3, 2), (3, 5, 6, 4)
    short_lengths = 1, 2
    lengths = range(3, 100, 2)  # only filling and emptying change the total
    puzzle_note = Text("The goal here is the nearest total that K moves can reach.")

    def answer(self, case: Numbers) -> str:
        return str(abs(_nearest_total(*case) - case[3]))

    def puzzle(self, case: Numbers) -> Puzzle:
        """The goal is the nearest total that K moves can reach."""
        return with_tap(case[0], case[1], Goal(GoalType.TOTAL, _nearest_total(*case)), Unit.NONE)

    def case_of(self, puzzle: AnyPuzzle) -> list[int]:
        """K is just enough moves to reach M."""
        assert isinstance(puzzle, Puzzle)
        x, y, total = super().case_of(puzzle)
        return [x, y, len(shortest_states(puzzle)) - 1, total]

    def cases_ending_at(self, a: int, b: int, state: Amounts, moves: int) -> list[Numbers]:
        return [(a, b, moves, sum(state))]

    def suite_cases(self) -> Iterator[Numbers]:
        for (x, y), moves in product([(2, 5), (5, 3)], range(1, 6)):
            yield from ((x, y, moves, wanted) for wanted in range(1, x + y + 2))
        yield from [(1, 1, 1, 1), (4, 4, 1, 7), (4, 4, 2, 7), (4, 4, 9, 1), (9, 7, 1, 2)]
        yield from [(4, 6, 20, 5), (7, 11, 8, 1), (7, 11, 7, 1), (11, 7, 13, 9), (3, 10, 6, 4)]
        yield from product((1, _MOST), (99, _MOST), (1, _MOST), (1, 200))
        yield from [(99, 100, 100, 50), (1, 100, 99, 50), (100, 1, 98, 50), (97, 89, 100, 140)]

    def family(self, case: Numbers, answer: str) -> Text:
        x, y, _, wanted = case
        if wanted > x + y:
            return Text("the target is above both jugs")
        if x == y:
            return Text("equal jugs")
        if 2 * max(x, y) > _MOST:
            return Text("the largest sizes")
        if answer == "0":
            return Text("the target is within reach")
        if answer != self.answer((x, y, _MOST, wanted)):
            return Text("more moves would come nearer")
        return Text("a common factor rules the target out")
