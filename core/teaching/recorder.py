"""The one observer of the textbook searches.

It counts all that a search does, and writes the first part of it into a trace. Whenever the
frontier changes it looks at the search's own, so what is shown is what the search really holds.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import islice
from typing import cast

from ..limits import MOST_STATE_BYTES, MOST_TRACED, TEXTBOOK_BUDGET
from ..problem import Path, Problem, State, Step
from ..progress import REPORT_EVERY, OverBudget, Progress, Watch, unwatched
from ..result import GoalSide, Guarantee, Result
from ..search.algorithm import Act, Algorithm
from ..search.table import check_can_run
from ..search.textbook import Frontier, Observer
from .trace import Event, Node, Snapshot, Trace

FRONTIER_SHOWN = 24
"""How much of the front of a frontier is kept at each moment."""
_EVENTS_PER_STATE = 50
"""On average. This ends the recording of a problem whose states have endless successors."""


def record(
    problem: Problem[State],
    algorithm: Algorithm,
    watch: Watch = unwatched,
    limit: int = MOST_TRACED,
    shown: int = FRONTIER_SHOWN,
) -> Trace:
    """Run a search until it ends or has taken `limit` states, and return its trace."""
    with problem.guard(watch) as watch:
        recorder = _Recorder(problem, algorithm, watch, TEXTBOOK_BUDGET, limit, shown)
        recorder.run()
    return recorder.trace


def run_search(
    problem: Problem[State],
    algorithm: Algorithm,
    watch: Watch = unwatched,
    budget: int = TEXTBOOK_BUDGET,
) -> Result[State]:
    """Run a search until it ends or has seen `budget` states, and return its result."""
    with problem.guard(watch) as watch:
        return cast(Result[State], _Counter(problem, algorithm, watch, budget).run())


class _Counter(Observer):
    """Counts what a search does, and stops it at the budget."""

    def __init__(
        self, problem: Problem[State], algorithm: Algorithm, watch: Watch, budget: int
    ) -> None:
        check_can_run(algorithm, problem)
        self._problem = cast(Problem[Hashable], problem)
        self._algorithm = algorithm
        self._watch = watch
        self._budget = budget
        self._frontiers: tuple[Frontier, ...] = ()
        self._depths: list[dict[Hashable, int]] = []
        """For each side, the depth of every state that it has reached."""
        self._side = 0
        self._depth = 0
        """The side and the depth of the state that was last taken."""
        self._rounds = 0
        self._cut_off = 0
        self._taken = 0
        self._tried = 0
        """How many moves have been tried since then."""
        self._seen = 0
        self._bytes = 0
        self._waiting = 0
        self._largest_frontier = 0

    def run(self) -> Result[Hashable]:
        try:
            steps = self._algorithm.run(self._problem, self)
        except OverBudget:
            return self._result(None, exhausted=False)
        return self._result(steps, exhausted=steps is None)

    def begin(self, *frontiers: Frontier) -> None:
        self._frontiers = frontiers
        self._rounds += 1
        if self._rounds == 1:
            self._depths = [dict.fromkeys(frontier, 0) for frontier in frontiers]
            self._seen = self._largest_frontier = len(frontiers)

    def take(self, state: Hashable, side: int = 0) -> None:
        self._side = side
        self._depth = self._depths[side][state]
        # Iterative deepening takes the same few states over and over.
        if max(self._seen, self._taken) > self._budget or self._bytes > MOST_STATE_BYTES:
            raise OverBudget
        self._taken += 1
        self._tried = 0
        # The other side stands still while this one grows.
        self._waiting = len(self._frontiers[1 - side]) if len(self._frontiers) > 1 else 0
        self._watch(Progress(self._seen))

    def add(self, state: State, step: Step[State]) -> None:
        depths = self._depths[self._side]
        if step.state not in depths:
            self._seen += 1
            self._bytes += self._problem.size_of(step.state)
        depths[step.state] = depths[state] + 1
        size = self._waiting + len(self._frontiers[self._side])
        if size > self._largest_frontier:
            self._largest_frontier = size
        self._count_try()

    def skip(self, state: State, step: Step[State]) -> None:
        self._count_try()

    def cut_off(self, state: Hashable) -> None:
        self._cut_off += 1

    def _count_try(self) -> None:
        """Keep even a single state with endless successors within the budget."""
        self._tried += 1
        if self._tried % REPORT_EVERY == 0:
            self._watch(Progress(self._seen))
            if self._tried > self._budget or self._bytes > MOST_STATE_BYTES:
                raise OverBudget

    def _result(self, steps: list[Step[Hashable]] | None, exhausted: bool) -> Result[Hashable]:
        guarantee = self._algorithm.guarantee_on(self._problem)
        layers = self._layers()
        if steps is not None and (guarantee is Guarantee.FEWEST_MOVES or not steps):
            ruled_out = len(steps) - 1
        elif self._algorithm.is_layered:
            # The layer of the last state taken has not all been tested.
            ruled_out = max(0, self._depth - 1)
        else:
            ruled_out = max(0, self._rounds - 2)  # the depth limit of the last finished round
        expanded = self._taken - self._cut_off
        ended_on_taking = steps is not None and self._taken > 0 and self._tried == 0
        return Result(
            problem=self._problem,
            path=None if steps is None else Path.of_steps(self._problem.start, steps),
            exhausted=exhausted,
            ruled_out=ruled_out,
            expanded=expanded - 1 if ended_on_taking else expanded,
            seen=self._seen,
            guarantee=guarantee,
            cost=None if steps is None else sum(step.cost for step in steps),
            largest_frontier=self._largest_frontier,
            layers=layers[0],
            goal_side=GoalSide(layers[1]) if len(layers) > 1 else GoalSide(),
        )

    def _layers(self) -> list[tuple[int, ...]]:
        if not self._algorithm.is_layered:
            return [()]
        sizes = [tuple(Counter(depths.values()).values()) for depths in self._depths]
        if len(sizes) > 1:
            return sizes
        return [sizes[0][: self._depth + 1]]  # any deeper layer is unfinished


class _Recorder(_Counter):
    """Also writes every act into a trace, and stops the search when that is long enough."""

    def __init__(
        self,
        problem: Problem[State],
        algorithm: Algorithm,
        watch: Watch,
        budget: int,
        limit: int,
        shown: int,
    ) -> None:
        super().__init__(problem, algorithm, watch, budget)
        self.trace = Trace(self._problem, algorithm, limit, shown)
        self._nodes: list[dict[Hashable, Node]] = []
        """For each side, the latest node that was added for each state."""
        self._snapshots: list[Snapshot] = []

    def run(self) -> Result[Hashable]:
        result = super().run()
        latest = self.trace.events[self.trace.takes[-1] if self.trace.takes else 0].node
        if result.path:
            self._trace_back(result.path.states)
        else:
            self._write(Act.RUN_DRY if result.exhausted else Act.END_RECORDING, latest)
        self.trace.result = None if self.trace.is_cut_short else result
        return result

    def begin(self, *frontiers: Frontier) -> None:
        super().begin(*frontiers)
        roots = [self._new_node(next(iter(each)), side) for side, each in enumerate(frontiers)]
        self.trace.roots += roots
        self._nodes = [{root.state: root} for root in roots]
        self._snapshots = [Snapshot(1, (root,)) for root in roots]
        self._write(Act.BEGIN, roots[0])

    def take(self, state: Hashable, side: int = 0) -> None:
        if self._taken == self.trace.limit:
            raise OverBudget
        super().take(state, side)
        node = self._nodes[side][state]
        node.number = self._taken
        node.left_at = len(self.trace.events)
        self.trace.takes.append(node.left_at)
        self.trace.children[node] = []
        self._look_at_frontier()
        self._write(Act.TAKE, node)

    def add(self, state: State, step: Step[State]) -> None:
        super().add(state, step)
        node = self._new_node(step.state, self._side)
        self._attach(node, state, step)
        if node.earlier and node.earlier.left_at is None:
            node.earlier.left_at = node.made_at
        self._nodes[self._side][step.state] = node
        self._look_at_frontier()
        self._write(Act.ADD, node)

    def skip(self, state: State, step: Step[State]) -> None:
        super().skip(state, step)
        earlier = self._nodes[self._side][step.state]
        node = Node(earlier.state, earlier.label, len(self.trace.events), self._side, h=earlier.h)
        node.is_repeat = True
        self._attach(node, state, step)
        self._write(Act.SKIP, node)

    def cut_off(self, state: Hashable) -> None:
        super().cut_off(state)
        self._leave(Act.CUT_OFF, state)

    def backtrack(self, state: Hashable) -> None:
        self._leave(Act.BACKTRACK, state)

    def _leave(self, act: Act, state: Hashable) -> None:
        self._look_at_frontier()
        self._write(act, self._nodes[0][state])
        if self._algorithm.deepens:  # it forgets the state, and may come upon it again as new
            del self._nodes[0][state]

    def _new_node(self, state: Hashable, side: int) -> Node:
        # The label is made now, so that the window never has to run a problem's own code.
        node = Node(state, self._problem.label(state), len(self.trace.events), side)
        if "h" in self._algorithm.scores:
            node.h = self._problem.heuristic(state)
        return node

    def _attach(self, node: Node, state: State, step: Step[State]) -> None:
        if len(self.trace.events) > _EVENTS_PER_STATE * self.trace.limit:
            raise OverBudget
        parent = self._nodes[self._side][state]
        node.parent = parent
        node.action = step.action
        node.depth = parent.depth + 1
        node.g = parent.g + step.cost
        node.earlier = self._nodes[self._side].get(step.state)
        self.trace.children[parent].append(node)

    def _look_at_frontier(self) -> None:
        frontier = self._frontiers[self._side]
        front = map(self._nodes[self._side].__getitem__, islice(frontier, self.trace.shown))
        self._snapshots[self._side] = Snapshot(len(frontier), tuple(front))

    def _write(self, act: Act, node: Node) -> None:
        self.trace.events.append(Event(act, node, tuple(self._snapshots), self._seen))

    def _trace_back(self, states: Iterable[Hashable]) -> None:
        # This is the goal or, in a two-way search, the state at which the sides met.
        shared = [state for state in states if all(state in nodes for nodes in self._nodes)]
        halves = [nodes[shared[-1]].path() for nodes in self._nodes]
        self.trace.path = halves[0] + [node for half in halves[1:] for node in reversed(half)]
        self._write(Act.FIND_GOAL, halves[0][-1])
        for half in halves:
            for node in reversed(half[:-1]):
                self._write(Act.TRACE_BACK, node)
