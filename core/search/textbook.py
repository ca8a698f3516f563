"""Searches as a textbook gives them. Copy this file anywhere: it needs only Python itself.

problem    any object with a `start`, `successors(state)` and `is_goal(state)`
step       one successor, which has an `action`, the next `state` and a `cost`
frontier   the states that have been reached but not yet taken: a queue, a stack or a heap
parents    for each state reached, the state before it and the step between them

Each search returns the steps from the start to a goal, or None if there is no way. The lines that
call `observer` only let the window watch. Delete them, and the search still works.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

State = TypeVar("State", bound=Hashable)

if TYPE_CHECKING:
    from ..problem import Problem, Step

    Parents = dict[State, tuple[State, Step[State]] | None]


class Frontier(Protocol):
    """The states that wait. It iterates in the order in which they would be taken."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Hashable]: ...


class Observer:
    """Is told what a search does. This one ignores it all."""

    def begin(self, *frontiers: Frontier) -> None:
        """The search begins. A two-way search has a frontier for each side."""

    def take(self, state: Hashable, side: int = 0) -> None:
        """The search turns to this state. Side 0 is the start's, and side 1 the goal's."""

    def add(self, state: State, step: Step[State]) -> None:
        """This step from this state has just put its successor in the frontier."""

    def skip(self, state: State, step: Step[State]) -> None:
        """This step from this state leads to a repeat, which is not added."""

    def cut_off(self, state: Hashable) -> None:
        """The depth limit keeps this state from being expanded, so its call has returned."""

    def backtrack(self, state: Hashable) -> None:
        """Every move from this state has been tried, so its call has returned."""


NOBODY = Observer()


def path_to(state: State, parents: Parents[State]) -> list[Step[State]]:
    """Follow the parents back to the start, and return the steps in their forward order."""
    steps = []
    while (link := parents[state]) is not None:
        state, step = link
        steps.append(step)
    return steps[::-1]


def breadth_first(problem: Problem[State], observer: Observer = NOBODY) -> list[Step[State]] | None:
    """Take the oldest state first. The first goal taken is then a nearest one."""
    queue = deque([problem.start])
    parents: Parents[State] = {problem.start: None}
    observer.begin(queue)
    while queue:
        state = queue.popleft()
        observer.take(state)
        if problem.is_goal(state):
            return path_to(state, parents)
        for step in problem.successors(state):
            if step.state in parents:
                observer.skip(state, step)
            else:
                parents[step.state] = state, step
                queue.append(step.state)
                observer.add(state, step)
    return None


def breadth_first_early(
    problem: Problem[State], observer: Observer = NOBODY
) -> list[Step[State]] | None:
    """Test each state as it is added. This finds the same path, and saves expanding a layer."""
    queue = deque([problem.start])
    parents: Parents[State] = {problem.start: None}
    observer.begin(queue)
    if problem.is_goal(problem.start):
        return []
    while queue:
        state = queue.popleft()
        observer.take(state)
        for step in problem.successors(state):
            if step.state in parents:
                observer.skip(state, step)
            else:
                parents[step.state] = state, step
                queue.append(step.state)
                observer.add(state, step)
                if problem.is_goal(step.state):
                    return path_to(step.state, parents)
    return None


def depth_first(problem: Problem[State], observer: Observer = NOBODY) -> list[Step[State]] | None:
    """Take the newest state first. This is breadth-first search with a stack for its queue."""
    stack = deque([problem.start])  # its top is on the left
    parents: Parents[State] = {problem.start: None}
    observer.begin(stack)
    while stack:
        state = stack.popleft()
        observer.take(state)
        if problem.is_goal(state):
            return path_to(state, parents)
        for step in problem.successors(state):
            if step.state in parents:
                observer.skip(state, step)
            else:
                parents[step.state] = state, step
                stack.appendleft(step.state)
                observer.add(state, step)
    return None


def depth_first_in_order(
    problem: Problem[State], observer: Observer = NOBODY
) -> list[Step[State]] | None:
    """Put a state's new successors on the front of OPEN together, so the first move goes first."""
    open_list = deque([problem.start])
    parents: Parents[State] = {problem.start: None}  # its keys are OPEN and CLOSED together
    observer.begin(open_list)
    while open_list:
        state = open_list.popleft()
        observer.take(state)
        if problem.is_goal(state):
            return path_to(state, parents)
        added = 0
        for step in problem.successors(state):
            if step.state in parents:
                observer.skip(state, step)
            else:
                parents[step.state] = state, step
                open_list.insert(added, step.state)
                added += 1
                observer.add(state, step)
    return None


def depth_first_recursive(
    problem: Problem[State], observer: Observer = NOBODY
) -> list[Step[State]] | None:
    """Enter each new successor at once, and try the next move only after it has returned.

    The calls are kept on a stack of our own, because Python's has room for only about a thousand.
    """
    calls = deque([problem.start])  # the innermost call is on the left
    parents: Parents[State] = {problem.start: None}
    untried: dict[State, Iterator[Step[State]]] = {}
    observer.begin(calls)
    while calls:
        state = calls[0]
        if state not in untried:  # its call has just begun
            observer.take(state)
            if problem.is_goal(state):
                return path_to(state, parents)
            untried[state] = iter(problem.successors(state))
        step = next(untried[state], None)
        if step is None:
            del untried[calls.popleft()]
            observer.backtrack(state)
        elif step.state in parents:
            observer.skip(state, step)
        else:
            parents[step.state] = state, step
            calls.appendleft(step.state)
            observer.add(state, step)
    return None


def iterative_deepening(
    problem: Problem[State], observer: Observer = NOBODY
) -> list[Step[State]] | None:
    """Search depth-first to a limit of 0, 1, 2 and so on. The first goal found is a nearest one."""
    limit = 0
    while True:
        steps, reached_limit = depth_limited(problem, limit, observer)
        if steps is not None or not reached_limit:
            return steps
        limit += 1


def depth_limited(
    problem: Problem[State], limit: int, observer: Observer = NOBODY
) -> tuple[list[Step[State]] | None, bool]:
    """Return any path of at most `limit` moves, and whether the limit cut a branch off.

    This is recursive depth-first search that remembers only the states on its current path.
    """
    calls = deque([problem.start])
    parents: Parents[State] = {problem.start: None}
    untried: dict[State, Iterator[Step[State]]] = {}
    reached_limit = False
    observer.begin(calls)
    while calls:
        state = calls[0]
        if state not in untried:
            observer.take(state)
            if problem.is_goal(state):
                return path_to(state, parents), reached_limit
            if len(calls) > limit:
                reached_limit = True
                del parents[calls.popleft()]
                observer.cut_off(state)
                continue
            untried[state] = iter(problem.successors(state))
        step = next(untried[state], None)
        if step is None:
            del untried[state], parents[calls.popleft()]
            observer.backtrack(state)
        elif step.state in parents:
            observer.skip(state, step)
        else:
            parents[step.state] = state, step
            calls.appendleft(step.state)
            observer.add(state, step)
    return None, reached_limit


def uniform_cost(problem: Problem[State], observer: Observer = NOBODY) -> list[Step[State]] | None:
    """Take the state with the least cost so far, g, first. This is Dijkstra's algorithm."""
    queue = PriorityQueue(problem.start)
    parents: Parents[State] = {problem.start: None}
    g: dict[State, float] = {problem.start: 0}
    observer.begin(queue)
    while queue:
        state = queue.pop()
        observer.take(state)
        if problem.is_goal(state):
            return path_to(state, parents)
        for step in problem.successors(state):
            cost = g[state] + step.cost
            if step.state in g and g[step.state] <= cost:
                observer.skip(state, step)
            else:
                parents[step.state] = state, step
                g[step.state] = cost
                queue.add(step.state, cost)
                observer.add(state, step)
    return None


def greedy(problem: Problem[State], observer: Observer = NOBODY) -> list[Step[State]] | None:
    """Take the state that looks nearest to a goal first, whatever it cost to get there."""
    queue = PriorityQueue(problem.start)
    parents: Parents[State] = {problem.start: None}
    observer.begin(queue)
    while queue:
        state = queue.pop()
        observer.take(state)
        if problem.is_goal(state):
            return path_to(state, parents)
        for step in problem.successors(state):
            if step.state in parents:
                observer.skip(state, step)
            else:
                parents[step.state] = state, step
                queue.add(step.state, problem.heuristic(step.state))
                observer.add(state, step)
    return None


def a_star(problem: Problem[State], observer: Observer = NOBODY) -> list[Step[State]] | None:
    """Take the least g + h first, where g is the cost so far and h estimates the cost to come."""
    queue = PriorityQueue(problem.start)
    parents: Parents[State] = {problem.start: None}
    g: dict[State, float] = {problem.start: 0}
    observer.begin(queue)
    while queue:
        state = queue.pop()
        observer.take(state)
        if problem.is_goal(state):
            return path_to(state, parents)
        for step in problem.successors(state):
            cost = g[state] + step.cost
            if step.state in g and g[step.state] <= cost:
                observer.skip(state, step)
            else:
                parents[step.state] = state, step
                g[step.state] = cost
                h = problem.heuristic(step.state)
                queue.add(step.state, cost + h, tie_break=h)
                observer.add(state, step)
    return None


def two_way(problem: Problem[State], observer: Observer = NOBODY) -> list[Step[State]] | None:
    """Search from the start and from the only goal until they meet. Moves must be reversible."""
    queues = deque([problem.start]), deque([problem.only_goal])
    parents: list[Parents[State]] = [{problem.start: None}, {problem.only_goal: None}]
    observer.begin(*queues)
    while queues[0] and queues[1]:
        for state in queues[0]:
            if state in parents[1]:
                return path_to(state, parents[0]) + path_from(state, parents[1], problem)
        side = 0 if len(queues[0]) <= len(queues[1]) else 1
        for _ in range(len(queues[side])):  # one whole layer
            state = queues[side].popleft()
            observer.take(state, side)
            for step in problem.successors(state):
                if step.state in parents[side]:
                    observer.skip(state, step)
                else:
                    parents[side][step.state] = state, step
                    queues[side].append(step.state)
                    observer.add(state, step)
    return None


def path_from(state: State, parents: Parents[State], problem: Problem[State]) -> list[Step[State]]:
    """Return the steps that undo the goal's side of a two-way search, from this state."""
    steps = []
    while (link := parents[state]) is not None:
        parent = link[0]
        steps.append(next(step for step in problem.successors(state) if step.state == parent))
        state = parent
    return steps


class PriorityQueue(Generic[State]):
    """Gives out the state with the least priority. Of equals, the oldest goes first.

    Adding a state again replaces its entry. The old one stays in the heap, and is passed over.
    """

    def __init__(self, first: State) -> None:
        self._heap: list[tuple[float, float, int, State]] = []
        self._ages = count()
        self._age_of: dict[State, int] = {}
        self.add(first, 0)

    def add(self, state: State, priority: float, tie_break: float = 0) -> None:
        self._age_of[state] = next(self._ages)
        heappush(self._heap, (priority, tie_break, self._age_of[state], state))

    def pop(self) -> State:
        while True:
            _, _, age, state = heappop(self._heap)
            if self._age_of.get(state) == age:
                del self._age_of[state]
                return state

    def __len__(self) -> int:
        return len(self._age_of)

    def __iter__(self) -> Iterator[State]:
        """Walk down the heap in order. Showing its front then needs no sort of the whole."""
        candidates = [(entry, 0) for entry in self._heap[:1]]
        while candidates:
            (_, _, age, state), index = heappop(candidates)
            if self._age_of.get(state) == age:
                yield state
            for child in (2 * index + 1, 2 * index + 2):
                if child < len(self._heap):
                    heappush(candidates, (self._heap[child], child))
