"""Two jugs and a tap, by arithmetic. A bottle that holds both jugs is a tap and a drain too.

Call the capacities A and B. Fill A whenever it is empty, empty B whenever it is full, and between
those pour A into B. From empty jugs this passes through every reachable state but one, both jugs
full, and then returns. Each of its moves can be undone, so those states form one cycle.

Filling adds A to the total and emptying takes B away, which is the same thing modulo A + B. So
after n of them the jugs hold n·A mod (A + B). That lies as far as it can in A at place 2n - 1 of
the cycle, and after the pour, at place 2n, as far as it can in B. With the inverse of A, a state
gives its place just as directly.

Every other move ends in a corner, where each jug is full or empty, and no corner is more than two
moves from anywhere. So some shortest way is at most two moves of any kind, and then a walk along
the cycle. From empty jugs, breadth-first search simply walks it in both directions.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from math import gcd

from ..lazy import LazySequence
from .goal import Amounts


class Cycle:
    def __init__(self, capacities: Amounts, moves: Callable[[Amounts], list[Amounts]]) -> None:
        """The last two capacities are the jugs'. One before them is a bottle, which starts full."""
        *self._bottle, self._a, self._b = capacities
        self._moves, self._unit = moves, gcd(self._a, self._b)
        self.units = (self._a + self._b) // self._unit
        self._length = 2 * self.units - 1

    def state_at(self, place: int) -> Amounts:
        """Negative places count backward from empty jugs."""
        place %= self._length
        a, b = self._a, self._b
        total = (place + 1) // 2 * a % (a + b)
        in_a = (total if total < a else a) if place % 2 else (total - b if total > b else 0)
        if self._bottle:
            return self._bottle[0] - total, in_a, total - in_a
        return in_a, total - in_a

    def _places_holding(self, total: int) -> list[int]:
        if total % self._unit or not 0 <= total < self._a + self._b:
            return []
        n = total // self._unit * pow(self._a // self._unit, -1, self.units) % self.units
        return [2 * n - 1, 2 * n] if n else [0]

    def _places_with(self, amount: int) -> Iterator[int]:
        """Where a jug, the bottle or both jugs together may hold this. A whole edge is left out.

        An edge is where a jug is empty or full. It is one move from anywhere, so needs no walk.
        """
        beside = [amount + other for other in (0, self._a, self._b)]
        for total in (*beside, *(bottle - amount for bottle in self._bottle)):
            yield from self._places_holding(total)

    def shortest_path(
        self, start: Amounts, is_goal: Callable[[Amounts], bool], amounts: Sequence[int]
    ) -> Sequence[Amounts]:
        """Empty if there is none. A goal has one of `amounts` in a vessel, or as its total."""
        goals = [p for ml in amounts for p in self._places_with(ml) if is_goal(self.state_at(p))]
        paths: list[Sequence[Amounts]] = []
        beginnings = [[start]]
        for made in beginnings:
            if is_goal(made[-1]):
                paths.append(made)
            elif len(made) <= 2:
                beginnings += ([*made, after] for after in self._moves(made[-1]))
            for place in self._places_holding(sum(made[-1][-2:])):
                if self.state_at(place) == made[-1]:
                    paths += (
                        _Walk(self, made, place, way, (goal - place) * way % self._length)
                        for way in (1, -1)  # breadth-first search also tries filling A first
                        for goal in goals
                    )
        return min(paths, key=len, default=())

    def layers(self, depth: int) -> tuple[int, ...]:
        """From empty jugs to this depth, at least 2: a state each way, and both jugs full."""
        return (1, 2, 3) + (2,) * (depth - 2)

    def state_seen(self, number: int) -> tuple[Amounts, int]:
        """With its depth, counting from 0 in the order of those layers."""
        if number == 4:
            rest = (bottle - self._a - self._b for bottle in self._bottle)
            return (*rest, self._a, self._b), 2
        number -= number > 4
        depth = (number + 1) // 2
        return self.state_at(depth if number % 2 else -depth), depth


class _Walk(LazySequence[Amounts]):
    """Some states, and then so many steps along the cycle from the last of them."""

    def __init__(self, cycle: Cycle, made: list[Amounts], place: int, way: int, steps: int) -> None:
        self._state_at, self._before = cycle.state_at, made[:-1]
        self._places = range(place, place + way * (steps + 1), way)

    def __len__(self) -> int:
        return len(self._before) + len(self._places)

    def __iter__(self) -> Iterator[Amounts]:
        return chain(self._before, map(self._state_at, self._places))

    def item(self, index: int) -> Amounts:
        walked = index - len(self._before)
        return self._before[index] if walked < 0 else self._state_at(self._places[walked])
