"""A textbook search recorded step by step, so that it can be shown at any moment.

node   a state as it entered a queue, by number. A* may add a state again, by a shorter way.
step   one thing that the search did, by number
"""

from array import array
from bisect import bisect_left, bisect_right, insort
from enum import IntEnum
from typing import Any

from ..limits import MOST_TRACED
from ..progress import Progress, Watch, unwatched
from ..puzzle import Puzzle
from ..search.textbook import Events, Found, Method, Took
from .recorder import events_of, roots_of

QUEUE_SHOWN = 24
"""How much of the front of a queue is kept."""
_NEVER = 2**31 - 1


class Action(IntEnum):
    START = 0
    TAKE = 1
    NEW = 2
    SHORTER = 3
    SEEN = 4
    FOUND = 5
    BACK = 6
    """One parent nearer the start or, on the goal's side, the goal."""
    EMPTY = 7
    LIMIT = 8


TRIES = Action.NEW, Action.SHORTER, Action.SEEN


class Trace:
    """Flat arrays, because a hundred thousand objects would stall the window's collector."""

    def __init__(
        self,
        puzzle: Puzzle[Any],
        method: Method,
        watch: Watch = unwatched,
        limit: int = MOST_TRACED,
    ) -> None:
        self.puzzle, self.method, self.limit = puzzle, method, limit
        events, roots = events_of(puzzle, method), roots_of(puzzle, method)
        self._estimate = puzzle.estimator() if method is Method.A_STAR else lambda _: 0
        self.sides = range(len(roots))
        self.states: list[Any] = []
        self.parent, self.depth, self.estimate = array("i"), array("i"), array("i")
        self.side, self.added_at, self.left_at = bytearray(), array("i"), array("i")
        self.layers: list[list[list[int]]] = [[] for _ in roots]
        """The nodes of each side at each depth, oldest first."""
        self.actions, self.nodes = bytearray(), array("i")
        """For each step: what happened, and to which node."""
        self.takes = array("i")
        """The steps at which a state was taken."""
        self.path: list[int] = []
        """Nodes from the start to the goal. Where two sides touch, both have a node."""
        self.node_of: list[dict[Any, int]] = [{} for _ in roots]
        self._waiting: list[list[tuple[int, ...]]] = [[] for _ in roots]
        self._queues: list[list[tuple[int, list[int]]]] = []
        """Each side's length and front: at the start, and after each take."""
        self._repeats = array("i")
        for side, root in enumerate(roots):
            self._add(root, -1, side)
        self._step(Action.START, 0)
        self._keep_queues()
        self._record(events, watch)
        del self._waiting

    def __len__(self) -> int:
        return len(self.actions)

    def _record(self, events: Events, watch: Watch) -> None:
        taken = 0
        for event in events:
            if isinstance(event, Found):
                self._trace_back(event.state)
                return
            if isinstance(event, Took):
                if len(self.takes) == self.limit:
                    self._step(Action.LIMIT, taken)
                    return
                taken = self.node_of[event.side][event.state]
                self._remove(taken)
                self.takes.append(len(self))
                self._step(Action.TAKE, taken)
                self._keep_queues()
                watch(Progress(len(self.states)))
                continue
            known = self.node_of[self.side[taken]].get(event.state)
            if known is None:
                self._step(Action.NEW, self._add(event.state, taken, self.side[taken]))
            elif event.is_added:
                self._remove(known)
                self._repeats.append(len(self))
                self._step(Action.SHORTER, self._add(event.state, taken, self.side[taken]))
            else:
                self._step(Action.SEEN, known)
        self._step(Action.EMPTY, taken)

    def _step(self, action: Action, node: int) -> None:
        self.actions.append(action)
        self.nodes.append(node)

    def _add(self, state: Any, parent: int, side: int) -> int:
        node, depth = len(self.states), self.depth[parent] + 1 if parent >= 0 else 0
        self.states.append(state)
        self.parent.append(parent)
        self.depth.append(depth)
        self.estimate.append(self._estimate(state))
        self.side.append(side)
        self.added_at.append(len(self))
        self.left_at.append(_NEVER)
        self.node_of[side][state] = node
        if depth == len(self.layers[side]):
            self.layers[side].append([])
        self.layers[side][depth].append(node)
        insort(self._waiting[side], self._priority(node))
        return node

    def _remove(self, node: int) -> None:
        waiting = self._waiting[self.side[node]]
        del waiting[bisect_left(waiting, self._priority(node))]
        self.left_at[node] = len(self)

    def _priority(self, node: int) -> tuple[int, ...]:
        """The least is taken first. It ends with the node."""
        if self.method is Method.A_STAR:
            return self.depth[node] + self.estimate[node], self.estimate[node], node
        return (-node, node) if self.method is Method.DEPTH_FIRST else (node,)

    def _keep_queues(self) -> None:
        self._queues.append(
            [(len(w), [entry[-1] for entry in w[:QUEUE_SHOWN]]) for w in self._waiting]
        )

    def _trace_back(self, state: Any) -> None:
        halves = [self.way_to(nodes[state]) for nodes in self.node_of]
        self.path = halves[0] + [node for half in halves[1:] for node in reversed(half)]
        self._step(Action.FOUND, halves[0][-1])
        for half in halves:
            for node in reversed(half[:-1]):
                self._step(Action.BACK, node)

    def way_to(self, node: int) -> list[int]:
        """From its side's first node."""
        way = [node]
        while self.parent[way[-1]] >= 0:
            way.append(self.parent[way[-1]])
        return way[::-1]

    def name_of(self, node: int) -> str:
        """For a sentence, with spaces that neither break nor look like none."""
        return self.puzzle.name_state(self.states[node]).replace(" ", "\u00a0\u202f")

    def action(self, step: int) -> Action:
        return Action(self.actions[step])

    @property
    def length(self) -> int | None:
        return len(self.path) - len(self.sides) if self.path else None

    def taken(self, step: int) -> int:
        """How many states have been taken, up to and including this step."""
        return bisect_right(self.takes, step)

    def added(self, step: int) -> int:
        """How many nodes there are by this step."""
        return bisect_right(self.added_at, step)

    def seen(self, step: int) -> int:
        return self.added(step) - bisect_right(self._repeats, step)

    def tries(self, take: int) -> range:
        """The steps that try the moves of one state. Takes count from 0."""
        end = first = self.takes[take] + 1
        while self.actions[end] in TRIES:
            end += 1
        return range(first, end)

    def queue(self, step: int, side: int = 0) -> tuple[int, list[int]]:
        """Its length, and its front in the order in which it will be taken."""
        taken = self.taken(step)
        length, front = self._queues[taken][side]
        since = range(self.takes[taken - 1] + 1, step + 1) if taken else ()
        added = [
            s
            for s in since
            if self.actions[s] in (Action.NEW, Action.SHORTER) and self.side[self.nodes[s]] == side
        ]
        waiting = [
            node for node in (*front, *(self.nodes[s] for s in added)) if self.left_at[node] > step
        ]
        length += sum(self.actions[s] == Action.NEW for s in added)
        return length, sorted(waiting, key=self._priority)[:QUEUE_SHOWN]

    def state_stops(self) -> list[int]:
        """The steps that end the work on one state, with the first step and the last few."""
        return sorted({0, *(take - 1 for take in self.takes), *self._ending()})

    def layer_stops(self) -> list[int]:
        """The steps after which the search goes on to another depth or side."""
        places = [
            (self.side[node], self.depth[node]) for node in map(self.nodes.__getitem__, self.takes)
        ]
        changes = (self.takes[n] - 1 for n in range(1, len(places)) if places[n] != places[n - 1])
        return sorted({0, *changes, self._ending()[0], self._ending()[1], len(self) - 1})

    def _ending(self) -> range:
        """From the last step of the search proper."""
        last = len(self) - 1
        return range(last - 1 - (self.length or 0), last + 1)
