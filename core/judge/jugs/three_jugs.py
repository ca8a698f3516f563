"""Three jugs and no tap. The third starts full, and the other two empty."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import permutations
from random import Random

from ...cola.goal import Amounts, Goal
from ...cola.puzzle import Puzzle
from ...cola.unit import Unit

_POURS = tuple(permutations(range(3), 2))
_MOST_JUGS_TRIED = 1_500
_SPARE_SIZES = 12
"""Random jugs hold up to this much more than the number of moves, so short cases stay small."""


def third_full(sizes: Amounts, goal: Goal) -> Puzzle:
    return Puzzle(sizes, start=(0, 0, sizes[2]), goal=goal, unit=Unit.LITRES)


@lru_cache(maxsize=8)
def least_costs(sizes: Amounts, by_water: bool) -> dict[Amounts, int]:
    """Return the least water poured, or the fewest pours, to each state that can be reached.

    This is Dijkstra's algorithm, and the states come cheapest first. It makes its own moves,
    because `Puzzle.successors` takes several times as long to describe each of them.
    """
    costs: dict[Amounts, int] = {}
    frontier: list[tuple[int, Amounts]] = [(0, (0, 0, sizes[2]))]
    while frontier:
        cost, state = heappop(frontier)
        if state in costs:
            continue
        costs[state] = cost
        for source, target in _POURS:
            if state[source] and state[target] < sizes[target]:
                amount = min(state[source], sizes[target] - state[target])
                after = list(state)
                after[source] -= amount
                after[target] += amount
                successor = tuple(after)
                if successor not in costs:
                    heappush(frontier, (cost + (amount if by_water else 1), successor))
    return costs


def random_sizes(moves: int, most: int, random: Random) -> Iterator[Amounts]:
    """Yield sizes of jugs in which some state may be this many pours away."""
    largest = min(most, moves + _SPARE_SIZES)
    for _ in range(_MOST_JUGS_TRIED):
        # The way is longest where the third jug holds about as much as the other two.
        c = random.randint(max(1, min(moves, largest) - 2), largest)
        a = random.randint(1, c)
        b = c - a + random.randint(-3, 3)
        if 1 <= b <= most:
            yield a, b, c
