"""Every state's distance to a goal, where moves cannot always be undone.

Searching outward from the goal would follow moves the wrong way. So the first pass lists every
move among the reachable states, and the second runs breadth-first from the goals against them.
"""

from array import array
from collections.abc import Callable, Iterable
from typing import Generic

from ..progress import REPORT_EVERY, OverBudget, Progress, Watch
from .bfs import Key

_NONE = -1
_MOVES_PER_STATE = 5
"""Bounds the time and memory spent on listing moves, as a multiple of the state budget."""


class DistanceTable(Generic[Key]):
    def __init__(
        self,
        start: Key,
        neighbours: Callable[[Key], Iterable[Key]],
        is_goal: Callable[[Key], bool],
        watch: Watch,
        budget: int,
    ) -> None:
        self._numbers = numbers = {start: 0}
        states = [start]
        # The moves into each state form a linked list in flat arrays: lists of lists would
        # take ten times the memory.
        last_into, earlier_into, source_of = array("i", [_NONE]), array("i"), array("i")
        goals = []
        for source, state in enumerate(states):
            if is_goal(state):
                goals.append(source)
            for neighbour in neighbours(state):
                target = numbers.setdefault(neighbour, len(states))
                if target == len(states):
                    states.append(neighbour)
                    last_into.append(_NONE)
                earlier_into.append(last_into[target])
                last_into[target] = len(source_of)
                source_of.append(source)
            if len(states) > budget or len(source_of) > _MOVES_PER_STATE * budget:
                raise OverBudget
            if source % REPORT_EVERY == 0:
                watch(Progress(len(states)))

        self._distances = distances = array("i", [_NONE]) * len(states)
        for goal in goals:
            distances[goal] = 0
        queue = array("i", goals)
        for done, target in enumerate(queue):
            move = last_into[target]
            while move != _NONE:
                source = source_of[move]
                if distances[source] == _NONE:
                    distances[source] = distances[target] + 1
                    queue.append(source)
                move = earlier_into[move]
            if done % REPORT_EVERY == 0:
                watch(Progress(len(states), depth=distances[target]))

    def distance(self, state: Key) -> int | None:
        """The fewest moves from a reachable state to a goal, or None if there is no way."""
        moves = self._distances[self._numbers[state]]
        return None if moves == _NONE else moves
