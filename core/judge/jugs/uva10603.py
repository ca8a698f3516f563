"""UVa 10603, Fill: the least water poured to have d in a jug, or else the nearest amount below."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from ...cola.goal import Goal, GoalType
from ...cola.puzzle import Puzzle
from ...text import Text
from ..problem import Framing
from .problem import Field, JugProblem, Numbers
from .three_jugs import least_costs, random_sizes, third_full

_MOST = 200


def _cheapest(case: Numbers, by_water: bool) -> tuple[int, int]:
    """Return the least cost of d′, and d′: the largest amount up to d that a jug can hold."""
    a, b, c, target = case
    costs = least_costs((a, b, c), by_water)
    nearest = max(amount for state in costs for amount in state if amount <= target)
    return next(cost for state, cost in costs.items() if nearest in state), nearest


class Uva10603(JugProblem):
    id = "uva10603"
    name = Text("UVa 10603")
    title = Text("Fill (UVa 10603)")
    framings = (Framing.COUNT_FIRST,)
    fields = tuple(Field(name, 1, _MOST) for name in "abcd")
    easy = (2, 3, 4, 2), (96, 97, 199, 62), (2, 4, 6, 3)
    lengths = range(199)
    wants_least_cost = True
    puzzle_note = Text("This way pours the least water, though it may take more pours.")

    def answer(self, case: Numbers) -> str:
        water, nearest = _cheapest(case, by_water=True)
        return f"{water} {nearest}"

    def puzzle(self, case: Numbers) -> Puzzle:
        """The goal is d′, which can always be reached."""
        _, nearest = _cheapest(case, by_water=True)
        return third_full(tuple(case[:3]), Goal(GoalType.ANY, nearest))

    def fewest_moves(self, case: Numbers) -> int:
        pours, _ = _cheapest(case, by_water=False)
        return pours

    def candidates(self, moves: int, random: Random) -> Iterator[Numbers]:
        for sizes in random_sizes(moves, _MOST, random):
            pours_to: dict[int, int] = {}
            for state, pours in least_costs(sizes, by_water=False).items():
                for amount in state:
                    pours_to.setdefault(amount, pours)
            targets = [amount for amount, pours in pours_to.items() if pours == moves]
            if targets:
                yield (*sizes, random.choice(targets))

    def suite_cases(self) -> Iterator[Numbers]:
        for a, b, c in product(range(1, 5), range(1, 5), range(1, 7)):
            yield from ((a, b, c, target) for target in range(1, c + 2))
        for a, b, c in combinations(range(1, 10), 3):
            yield from ((a, b, c, target) for target in range(1, c))
        # In these, the way with the fewest pours does not pour the least water.
        yield from [(1, 6, 7, 4), (1, 12, 15, 7), (14, 2, 16, 13), (12, 3, 15, 9)]
        yield from [(_MOST, _MOST, _MOST, _MOST), (_MOST, _MOST, _MOST, 1), (1, 1, 1, _MOST)]
        yield from [(99, 101, _MOST, 100), (1, 199, _MOST, 100), (199, _MOST, _MOST, 100)]
        random = Random(10603)
        for most in (20, _MOST):
            for _ in range(40):
                a, b, target, c = sorted(random.randint(1, most) for _ in range(4))
                yield from [(a, b, c, target), (target, a, c, b)]

    def family(self, case: Numbers, answer: str) -> Text:
        a, b, c, target = case
        nearest = int(answer.split()[1])
        if target >= c:
            return Text("the target is all the water, or more")
        if nearest == 0:
            return Text("only 0 is within reach")
        if nearest < target:
            return Text("only a smaller amount is within reach")
        if 2 * max(a, b, c) > _MOST:
            return Text("the largest sizes")
        return Text("the target is within reach")
