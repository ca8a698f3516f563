"""Four searches as a textbook gives them. Each is a generator that reports what it does.

A search that ends without a `Found` has run out of states: the answer is NO.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from enum import StrEnum
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

State = Any
Moves = Callable[[State], Iterable[Hashable]]
IsGoal = Callable[[State], bool]


class Method(StrEnum):
    BREADTH_FIRST = "bfs"
    DEPTH_FIRST = "dfs"
    TWO_WAY = "two-way"
    A_STAR = "astar"


class Took(NamedTuple):
    """A state leaves the queue. Side 0 searches from the start, and side 1 from the goal."""

    state: State
    side: int = 0


class Tried(NamedTuple):
    """A move from the state just taken gives this state."""

    state: State
    is_added: bool


class Found(NamedTuple):
    """A goal, or a state that both sides have reached."""

    state: State


Events = Iterator[Took | Tried | Found]


def breadth_first(start: State, moves: Moves, is_goal: IsGoal) -> Events:
    queue, seen = deque([start]), {start}
    while queue:
        state = queue.popleft()
        yield Took(state)
        if is_goal(state):
            yield Found(state)
            return
        for after in moves(state):
            yield Tried(after, is_added=after not in seen)
            if after not in seen:
                seen.add(after)
                queue.append(after)


def depth_first(start: State, moves: Moves, is_goal: IsGoal) -> Events:
    """Breadth-first search with one word changed: it takes the newest state, not the oldest."""
    stack, seen = deque([start]), {start}
    while stack:
        state = stack.pop()
        yield Took(state)
        if is_goal(state):
            yield Found(state)
            return
        for after in moves(state):
            yield Tried(after, is_added=after not in seen)
            if after not in seen:
                seen.add(after)
                stack.append(after)


def two_way(start: State, goal: State, moves: Moves) -> Events:
    """For moves that can be undone. The side with the shorter queue grows by a whole layer."""
    queues, seen = (deque([start]), deque([goal])), ({start}, {goal})
    while queues[0] and queues[1]:
        if shared := seen[1].intersection(queues[0]):
            yield Found(min(shared))
            return
        side = 0 if len(queues[0]) <= len(queues[1]) else 1
        for _ in range(len(queues[side])):
            state = queues[side].popleft()
            yield Took(state, side)
            for after in moves(state):
                yield Tried(after, is_added=after not in seen[side])
                if after not in seen[side]:
                    seen[side].add(after)
                    queues[side].append(after)


def a_star(start: State, moves: Moves, is_goal: IsGoal, h: Callable[[State], int]) -> Events:
    """g counts the moves made, and h never overestimates those left. Least g + h goes first."""
    g, order = {start: 0}, count()
    queue = [(h(start), h(start), next(order), start)]  # ties: least h, then oldest
    while queue:
        total, _, _, state = heappop(queue)
        if total > g[state] + h(state):
            continue  # a shorter way to it has been found since
        yield Took(state)
        if is_goal(state):
            yield Found(state)
            return
        for after in moves(state):
            is_better = after not in g or g[state] + 1 < g[after]
            yield Tried(after, is_added=is_better)
            if is_better:
                g[after] = g[state] + 1
                heappush(queue, (g[after] + h(after), h(after), next(order), after))
