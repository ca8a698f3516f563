"""Helpers for the problems that have three jugs and no tap. Only the third jug starts full."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import permutations
from random import Random

from ...cola.goal import Amounts, Goal
from ...cola.puzzle import Puzzle
from ...cola.unit import Unit

PourCost = Callable[[int], int]
"""A function that gives the cost of a pour from the amount poured."""

_SOURCES_AND_TARGETS = tuple(permutations(range(3), 2))
_MAX_TRIES = 1_500
_SPARE_CAPACITY = 12
"""Random jugs hold up to this much more than the number of moves, so short cases stay small."""


def third_full(capacities: Amounts, goal: Goal) -> Puzzle:
    """Make the puzzle in which the third jug starts full, and the other two empty."""
    return Puzzle(capacities, start=(0, 0, capacities[2]), goal=goal, unit=Unit.LITRES)


def one_per_pour(amount: int) -> int:
    return 1


def water_poured(amount: int) -> int:
    return amount


@lru_cache(maxsize=8)
def least_costs(capacities: Amounts, pour_cost: PourCost) -> dict[Amounts, int]:
    """Return the least cost of every reachable state, with the cheapest states first.

    This is Dijkstra's algorithm. The searches in `core/search` stop at a goal, but these problems
    ask about all the states.
    """
    start = 0, 0, capacities[2]
    costs: dict[Amounts, int] = {}
    frontier: list[tuple[int, Amounts]] = [(0, start)]
    while frontier:
        cost, state = heappop(frontier)
        if state in costs:  # It has already been reached at least as cheaply.
            continue
        costs[state] = cost
        for amount, successor in _pours(state, capacities):
            if successor not in costs:
                heappush(frontier, (cost + pour_cost(amount), successor))
    return costs


def _pours(state: Amounts, capacities: Amounts) -> Iterator[tuple[int, Amounts]]:
    """Yield the amount and the resulting state of each possible pour.

    `Puzzle.successors` would take several times as long, because it describes each pour in full.
    """
    for source, target in _SOURCES_AND_TARGETS:
        room = capacities[target] - state[target]
        if state[source] > 0 and room > 0:
            amount = min(state[source], room)
            successor = list(state)
            successor[source] -= amount
            successor[target] += amount
            yield amount, tuple(successor)


def random_capacities(moves: int, max_capacity: int, random: Random) -> Iterator[Amounts]:
    """Yield capacities of jugs in which some state may be this many pours away."""
    largest = min(max_capacity, moves + _SPARE_CAPACITY)
    # A solution takes at most about one pour for each litre in the third jug.
    smallest = max(1, min(moves, largest) - 2)
    for _ in range(_MAX_TRIES):
        c = random.randint(smallest, largest)
        a = random.randint(1, c)
        # Solutions are longest when the third jug holds about as much as the other two together.
        b = c - a + random.randint(-3, 3)
        if 1 <= b <= max_capacity:
            yield a, b, c
