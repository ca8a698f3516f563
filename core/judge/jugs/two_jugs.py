"""Two empty jugs and a tap. Their states form one cycle, so even the largest need no search."""

from collections.abc import Iterator, Sequence
from random import Random

from ...cola.cycle import Cycle
from ...cola.goal import Amounts, Goal, GoalType
from ...cola.puzzle import Puzzle
from ...cola.unit import Unit
from ...text import Text
from .problem import JugProblem, Numbers

_MOST_PAIRS_TRIED = 2_500
_SPARE_SIZES = 20
"""Random jugs hold up to this much more than the number of moves, so short cases stay small."""


def with_tap(a: int, b: int, goal: Goal, unit: Unit = Unit.LITRES) -> Puzzle:
    return Puzzle((a, b), tap=True, goal=goal, unit=unit)


def shortest_states(puzzle: Puzzle) -> Sequence[Amounts]:
    """Return the states of a shortest solution, or none if there is no solution."""
    cycle = Cycle(puzzle.capacities, puzzle.next_states)
    return cycle.shortest_path(puzzle.start, puzzle.goal.test(0), puzzle.goal.amounts(0))


class TwoJugProblem(JugProblem):
    """Unless a problem says otherwise, a case is two sizes and an amount wanted in either jug."""

    def puzzle(self, case: Numbers) -> Puzzle:
        a, b, target = case
        return with_tap(a, b, Goal(GoalType.ANY, target))

    def fewest_moves(self, case: Numbers) -> int | None:
        states = shortest_states(self.puzzle(case))
        return len(states) - 1 if states else None

    def cases_ending_at(self, a: int, b: int, state: Amounts, moves: int) -> list[Numbers]:
        """List the cases with these jugs that a state solves, if it is so many moves away."""
        return [(a, b, amount) for amount in state]

    def candidates(self, moves: int, random: Random) -> Iterator[Numbers]:
        """Walk that many moves round the cycle of random jugs, and ask for what they hold."""
        most = self.fields[0].most
        # No state is as many as a + b moves away, apart from both jugs full.
        sizes = range(max(1, moves - most), min(most, moves + _SPARE_SIZES) + 1)
        pairs = range(len(sizes) ** 2)
        for pair in random.sample(pairs, min(len(pairs), _MOST_PAIRS_TRIED)):
            a = sizes[pair // len(sizes)]
            b = sizes[pair % len(sizes)]
            cycle = Cycle((a, b), with_tap(a, b, Goal(GoalType.ANY)).next_states)
            if moves == 2:
                yield from self.cases_ending_at(a, b, (a, b), moves)
            if moves <= cycle.units:
                for place in random.sample((moves, -moves), 2):
                    yield from self.cases_ending_at(a, b, cycle.state_at(place), moves)

    def family(self, case: Numbers, answer: str) -> Text:
        a, b, target = case
        if target > max(a, b):
            return Text("the target is above both jugs")
        if a == b:
            return Text("equal jugs")
        if target in (a, b):
            return Text("the target is a whole jug")
        if self.fewest_moves(case) is None:
            return Text("a common factor rules the target out")
        if 2 * max(a, b) > self.fields[0].most:
            return Text("the largest sizes")
        if target > min(a, b):
            return Text("the target fits only the larger jug")
        return Text("the target fits either jug")
