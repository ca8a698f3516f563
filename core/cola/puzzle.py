"""Pouring puzzles: the cola problem and its family.

vessel   a bottle, cup or jug, known by its index; it has a capacity and no marks
state    the amount in each vessel
pour     runs until its source is empty or its target is full
tap      with one, filling a vessel and emptying it down the drain are moves too
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice, repeat
from math import prod
from typing import Any, ClassVar, Self

from .. import puzzle
from ..fast import bfs
from ..fast.backward import DistanceTable
from ..fast.packed import PackedGraph, PackedPath
from ..fast.paths import path_along
from ..limits import JUDGE_ML, LAYERED_BUDGET, POURING_BUDGET
from ..problem import Feature, Path, Step
from ..progress import Watch, unwatched
from ..puzzle import SavedField, is_integer_list
from ..result import Outcome, Result
from ..text import Text, Translate
from .cycle import Cycle
from .goal import Amounts, Goal, GoalType, format_amounts
from .impossible import why_impossible
from .order import name_move, parse_order, usual_order
from .pour import DRAIN, TAP, Pour
from .unit import Unit
from .validation import check_goal, check_start, check_vessels

_ILLUSTRATION_BUDGET = 20_000
"""Where arithmetic has already said NO, the search runs only so that it can be drawn."""
_MOST_SAMPLED = 2_000
_MOST_UNITS_SEARCHED = JUDGE_ML
_MOST_PRINTED_PLAINLY = 10_000
"""Fewer lines take less time than importing NumPy."""
_MOST_SEARCHED_PLAINLY = 20_000
"""Fewer states take about as long as importing NumPy."""
_MOST_PROBED = 100_000
"""A puzzle that is still thin after so many states counts as thin."""
_MOST_TABULATED = 500_000
"""With more states, a layered search for each label is done long before a table of them all."""


def _stride(layers: Sequence[int]) -> int:
    """Odd, so that a sample takes from both directions of a search round a cycle."""
    return -(-sum(layers) // _MOST_SAMPLED) | 1


def usual_start(capacities: Amounts, tap: bool) -> Amounts:
    return tuple(0 if tap or vessel else full for vessel, full in enumerate(capacities))


def vessel_names(count: int, tap: bool) -> str:
    return "SNM" if count == 3 and not tap else "ABCDEF"[:count]


def vessel_title(names: str, vessel: int, is_classic: bool) -> Text:
    if vessel in (TAP, DRAIN):
        return Text("Tap") if vessel == TAP else Text("Drain")
    if not is_classic:
        return Text("Jug {name}", name=names[vessel])
    return Text("Cup {name}", name=names[vessel]) if vessel else Text("Bottle S")


@dataclass(frozen=True)
class Puzzle(puzzle.Puzzle[Amounts]):
    kind = "cola"
    saved_fields: ClassVar = {
        "capacities": SavedField(
            Text("a list of whole numbers, such as [8, 5, 3]"), is_integer_list, required=True
        ),
        "start": SavedField(Text("a list of whole numbers, such as [8, 0, 0]"), is_integer_list),
        "tap": SavedField(Text("true or false"), lambda value: isinstance(value, bool)),
        "goal": SavedField(
            Text('text in quotes: "shares=2", "any=4", "total=4" or amounts such as "*,2,2"'),
            lambda value: isinstance(value, str),
        ),
        "unit": SavedField(
            Text('one of "ml", "litres", "gallons" and "none"'), list(Unit).__contains__, since=2
        ),
    }
    capacities: Amounts
    start: Amounts
    tap: bool
    unit: Unit
    goal: Goal
    order: tuple[puzzle.Ends, ...] = field(compare=False, repr=False)
    """A textbook search tries the moves in this order. It is no part of the puzzle itself."""

    def __init__(
        self,
        capacities: Iterable[int],
        *,
        start: Iterable[int] | None = None,
        tap: bool = False,
        goal: Goal | str = "shares=2",
        unit: str = Unit.ML,
    ) -> None:
        capacities = tuple(capacities)
        start = usual_start(capacities, tap) if start is None else start
        goal = Goal.parse(goal) if isinstance(goal, str) else goal
        # A frozen dataclass refuses plain assignment, even in its own constructor.
        object.__setattr__(self, "capacities", capacities)
        object.__setattr__(self, "start", tuple(start))
        object.__setattr__(self, "tap", tap)
        object.__setattr__(self, "unit", Unit.parse(unit))
        object.__setattr__(self, "goal", goal)
        check_vessels(capacities, self.names, self.unit)
        object.__setattr__(self, "order", usual_order(len(capacities), tap))
        check_start(self.start, capacities, self.names, self.unit)
        check_goal(goal, len(capacities), tap)

    @classmethod
    def from_saved(cls, fields: Mapping[str, Any]) -> Self:
        return cls(**fields)

    def to_saved(self) -> dict[str, object]:
        saved: dict[str, object] = {
            "capacities": self.capacities,
            "start": self.start,
            "tap": self.tap,
            "goal": str(self.goal),
        }
        if self.unit is not Unit.ML:
            saved["unit"] = self.unit
        return saved

    @cached_property
    def names(self) -> str:
        return vessel_names(len(self.capacities), self.tap)

    def title_of(self, place: int) -> Text:
        return vessel_title(self.names, place, self.is_classic)

    @property
    def is_classic(self) -> bool:
        """A full bottle and two empty cups, to be split in two."""
        return self.start == (self.capacities[0], 0, 0) and self.goal == Goal()

    @property
    def in_judge_range(self) -> bool:
        return self.is_classic and sum(self.capacities[1:]) == self.capacities[0] <= JUDGE_ML

    @property
    def note(self) -> Text | None:
        outside = Text("Outside the judge’s range, which is S = N + M ≤ 100.")
        return outside if self.is_classic and not self.in_judge_range else None

    @property
    def goal_levels(self) -> tuple[float | None, ...]:
        return self.goal.levels(len(self.capacities), sum(self.start))

    @property
    def goal_text(self) -> Text:
        return self.goal.describe(sum(self.start), self.names, self.unit)

    @property
    def statement(self) -> Text:
        sizes = [
            Text("{name} = {capacity}", name=name, capacity=self.unit.short_amount(capacity))
            for name, capacity in zip(self.names, self.capacities, strict=True)
        ]
        return Text(
            "Capacities: {sizes}. {goal}.", sizes=Text.joined(sizes, ", "), goal=self.goal_text
        )

    @property
    def features(self) -> Feature:
        return Feature.COSTS

    def successors(self, state: Amounts) -> Iterator[Step[Amounts]]:
        """A move costs the amount that is filled, emptied or poured."""
        for source, target in self.order:
            after = list(state)
            available = self.capacities[target] if source == TAP else state[source]
            room = available if target == DRAIN else self.capacities[target] - state[target]
            amount = min(available, room)
            if amount:
                if source != TAP:
                    after[source] -= amount
                if target != DRAIN:
                    after[target] += amount
                pour = Pour(source, target, amount, self.names, self.unit)
                yield Step(pour, tuple(after), amount)

    @property
    def ordered_moves(self) -> list[Text]:
        return [name_move(move, self.names) for move in self.order]

    def in_order(self, order: str) -> Self:
        reordered = copy(self)
        object.__setattr__(reordered, "order", parse_order(order, self.names, self.tap))
        return reordered

    def next_states(self, state: Amounts) -> list[Amounts]:
        """Return the states of `successors` in the usual order, several times as fast."""
        following = []
        for target, capacity in enumerate(self.capacities):
            room = capacity - state[target]
            if room:
                for source, held in enumerate(state):
                    if held and source != target:
                        amount = held if held < room else room
                        after = list(state)
                        after[source] -= amount
                        after[target] += amount
                        following.append(tuple(after))
            if self.tap:
                for level in (capacity, 0):
                    if level != state[target]:
                        following.append((*state[:target], level, *state[target + 1 :]))
        return following

    def is_goal(self, state: Amounts) -> bool:
        return self.goal.test(sum(self.start))(state)

    def starting_at(self, state: Amounts) -> Self:
        return type(self)(
            self.capacities, start=state, tap=self.tap, goal=self.goal, unit=self.unit
        )

    def solve(self, watch: Watch = unwatched, budget: int = LAYERED_BUDGET) -> Result[Amounts]:
        if self.why_impossible:
            budget = min(budget, _ILLUSTRATION_BUDGET)
        elif cycle := self._cycle():
            path = self.shortest_path(self.start)
            if path is None or path.length > 2:  # a nearer goal is left to the search, ties and all
                return self._result_on(cycle, path)
        graph = self._graph()
        most = min(budget, POURING_BUDGET)
        found = bfs.search(
            graph.start, graph.neighbours, graph.is_goal, watch, most, self._is_large
        )
        if self._gave_up(found, most):
            return self._solve_by_layers(watch, budget)
        depths = (d for depth, size in enumerate(found.layers) for d in repeat(depth, size))
        sample = islice(zip(found.states, depths, strict=False), 0, None, _stride(found.layers))
        return replace(
            found.result(self, PackedPath(found.path, graph.packing)),
            sample=tuple((graph.packing.unpack(key), depth) for key, depth in sample),
        )

    def _is_large(self, seen: int) -> bool:
        """Say whether a wide search with so many states would do better to begin again in NumPy."""
        return seen > _MOST_SEARCHED_PLAINLY and self._possible_keys < 2**63

    @property
    def _possible_keys(self) -> int:
        """How many keys the layered search has for these vessels. No more states can exist."""
        with_digits = self.capacities if self.tap else self.capacities[1:]
        return prod(capacity + 1 for capacity in with_digits)

    def _gave_up(self, found: bfs.Search[bytes], budget: int) -> bool:
        """Say whether the plain search stopped for being wide, with some of its budget left."""
        return found.outcome is Outcome.STOPPED and len(found.states) <= budget

    def _solve_by_layers(self, watch: Watch, budget: int) -> Result[Amounts]:
        from ..fast.layered import LayeredSearch, Vessels
        from .goal_arrays import are_goals

        search = LayeredSearch(Vessels(self.capacities, self.start, self.tap), watch, budget)
        found = search.run(partial(are_goals, self.goal, sum(self.start)))
        sample = tuple(search.sample(_stride(found.layers)))
        return replace(found.result(self, found.path), sample=sample)

    def _outgrows_table(self, watch: Watch) -> bool:
        """Say whether the puzzle is wide and has too many reachable states to tabulate."""
        if self._possible_keys <= _MOST_TABULATED:
            return False
        graph = self._graph()
        found = bfs.search(
            graph.start, graph.neighbours, lambda _: False, watch, _MOST_PROBED, self._is_large
        )
        if not self._gave_up(found, _MOST_PROBED):
            return False
        from ..fast.layered import LayeredSearch, Vessels

        vessels = Vessels(self.capacities, self.start, self.tap)
        search = LayeredSearch(vessels, watch, _MOST_TABULATED)
        # No vessel ever holds less than nothing, so this search meets no goal.
        return search.run(lambda amounts: amounts[0] < 0).outcome is Outcome.STOPPED

    def _cycle(self) -> Cycle | None:
        """If the states form one, and are more than any case of the judge has."""
        *others, a, b = self.capacities
        has_tap = not others if self.tap else len(others) == 1 and others[0] >= a + b
        if not has_tap or self.start != usual_start(self.capacities, self.tap):
            return None
        cycle = Cycle(self.capacities, self.next_states)
        return cycle if cycle.units > _MOST_UNITS_SEARCHED else None

    def _result_on(self, cycle: Cycle, path: Path[Amounts] | None) -> Result[Amounts]:
        depth = path.length if path else cycle.units - 1
        layers = cycle.layers(depth)
        return Result(
            problem=self,
            path=path,
            exhausted=path is None,
            ruled_out=depth - 1 if path else depth,
            expanded=sum(layers[:-1]),
            seen=sum(layers),
            layers=layers,
            sample=tuple(map(cycle.state_seen, range(0, sum(layers), _stride(layers)))),
            how_found=Text(
                "Solve needed no search. These states form one cycle, so arithmetic gives the "
                "layers that breadth-first search would find."
            ),
        )

    def shortest_path(self, state: Amounts, watch: Watch = unwatched) -> Path[Amounts] | None:
        if self.why_impossible:
            return None
        if cycle := self._cycle():
            total = sum(self.start)
            states = cycle.shortest_path(state, self.goal.test(total), self.goal.amounts(total))
            return path_along(self, states)
        return super().shortest_path(state, watch)

    def distance_table(self, watch: Watch) -> puzzle.DistanceToGoal[Amounts] | None:
        if self._cycle() or self.why_impossible or self._outgrows_table(watch):
            return None
        graph = self._graph()
        table = DistanceTable(graph.start, graph.neighbours, graph.is_goal, watch, POURING_BUDGET)
        return lambda state, _watch: table.distance(graph.packing.pack(*state))

    @property
    def why_impossible(self) -> Text | None:
        return why_impossible(self.capacities, self.start, self.tap, self.goal, self.unit)

    def _graph(self) -> PackedGraph:
        return PackedGraph(self.start, self.next_states, self.goal.test(sum(self.start)))

    def why_illegal(self, state: Amounts, source: int | None, target: int) -> Text:
        if target == TAP or (target == DRAIN and source in (None, TAP)):
            return Text("Water goes from the tap into a vessel, and from a vessel down the drain.")
        if source is not None:
            return Text("{name} is already full.", name=self.title_of(target))
        if state[target]:
            return Text("Every other vessel is full.")
        return Text(
            "{name} is empty. Pick a vessel with something in it.", name=self.title_of(target)
        )

    def solved_in(self, moves: int) -> Text:
        if self.goal.type is GoalType.SHARES:
            return Text("Split in 1 pour") if moves == 1 else Text("Split in {n} pours", n=moves)
        if self.tap:
            return super().solved_in(moves)
        return Text("Solved in 1 pour") if moves == 1 else Text("Solved in {n} pours", n=moves)

    def label(self, state: Amounts) -> str:
        return format_amounts(state)

    def state_as_json(self, state: Amounts) -> object:
        return list(state)

    def move_lines(self, path: Path[Amounts], translate: Translate) -> Iterator[str]:
        if path.length < _MOST_PRINTED_PLAINLY:
            return super().move_lines(path, translate)
        from .printing import move_lines

        return move_lines(path.states, self.names, self.unit, translate)
