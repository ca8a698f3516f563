"""The search tree at one moment, as rows of nodes. Nothing here knows about pixels.

row    the nodes at one depth of one side, in tree order, so that no two edges cross.
       The start's rows run down from the top, and the goal's rows up from the bottom.
focus  the node that the view follows
"""

from bisect import bisect_right
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ...core.search.algorithm import Act
from ...core.teaching.trace import TRIES, Node, Trace
from ...core.text import Text


class Role(Enum):
    DONE = auto()
    WAITING = auto()
    EXPANDING = auto()
    NEW = auto()
    SEEN_BEFORE = auto()
    REPLACED = auto()
    ON_PATH = auto()


class _Layers(NamedTuple):
    nodes: list[list[Node]]
    begun_at: list[int]
    """The moment at which each layer got its first node."""


@lru_cache(4)
def _layers_under(trace: Trace, root: Node, shows_repeats: bool) -> _Layers:
    """Return every node that will ever grow from a root, by depth."""
    layers = _Layers([], [])
    layer = [root]
    while layer:
        layers.nodes.append(layer)
        layers.begun_at.append(min(node.made_at for node in layer))
        layer = [
            child
            for node in layer
            for child in trace.children.get(node, ())
            if shows_repeats or not child.is_repeat
        ]
    return layers


class TreeRows:
    def __init__(
        self,
        trace: Trace,
        moment: int,
        shows_repeats: bool,
        selected: Node | None = None,
        is_at_rest: bool = False,
    ) -> None:
        """A tree at rest points out no move in progress, only the states that wait."""
        self.trace = trace
        self.moment = moment
        self.selected = selected
        self._shows_repeats = shows_repeats
        roots = trace.roots if trace.is_two_way else [trace.root_at(moment)]
        self.limit = trace.roots.index(roots[0]) if trace.algorithm.deepens else None
        """The depth limit of the round that is shown, if the search has rounds."""
        sides = [_layers_under(trace, root, shows_repeats) for root in roots]
        self._layers = [side.nodes for side in sides]
        heights = [bisect_right(side.begun_at, moment) for side in sides]
        self.count = sum(heights)
        self.start_count = heights[0]
        """How many of the rows belong to the start's side."""

        event = trace.events[moment]
        self.latest = event.node
        self.expanding = _being_expanded(event.act, event.node)
        waiting = event.frontiers[0].front
        if is_at_rest and self.expanding and waiting:
            self.expanding = None
            self.latest = waiting[0]
        self._is_cutting_off = event.act is Act.CUT_OFF
        self._calls: set[Node] = set()
        """In a recursive search, the nodes on the call stack."""
        if trace.algorithm.is_recursive and event.frontiers[0].front:
            self._calls = set(event.frontiers[0].front[0].path())
        self.traced: set[Node] = set()
        """The part of the solution that has been traced back."""
        self.ends: list[Node] = []
        """Once it is found, the goal, or the node of each side at which the two sides meet."""
        if event.act in (Act.FIND_GOAL, Act.TRACE_BACK):
            ending = trace.ending
            state = trace.events[ending].node.state
            self.ends = [node for node in trace.path if node.state == state]
            self.traced = {each.node for each in trace.events[ending : moment + 1]}
            self.traced.update(self.ends)

        self.focus = selected or self.expanding or self.latest
        if self.ends and moment == trace.last and selected is None:
            self.focus = self.ends[0]
        if self.focus.is_repeat and self.focus.parent and not shows_repeats:
            self.focus = self.focus.parent
        self.way = trace.path if self.ends and selected is None else self.focus.path()
        """The nodes that lead to the focus. They are never folded away unasked."""

    def row_of(self, node: Node) -> int:
        return self.count - 1 - node.depth if node.side else node.depth

    def side_of(self, row: int) -> int:
        return 0 if row < self.start_count else 1

    def depth_of(self, row: int) -> int:
        return self.count - 1 - row if self.side_of(row) else row

    def nodes(self, row: int) -> list[Node]:
        moment = self.moment
        layer = self._layers[self.side_of(row)][self.depth_of(row)]
        if self.trace.algorithm.is_layered:  # its rows can be huge, but are in order of age
            return layer[: bisect_right(layer, moment, key=lambda node: node.made_at)]
        return [node for node in layer if node.made_at <= moment]

    def children(self, node: Node) -> list[Node]:
        return [
            child
            for child in self.trace.children.get(node, ())
            if child.made_at <= self.moment and (self._shows_repeats or not child.is_repeat)
        ]

    def rows_to_follow(self) -> list[int]:
        """Return the rows that should be in sight, with the one that matters most at the end."""
        near: list[Node] = []
        if self.selected is None:
            near = self.ends if self.focus in self.ends else self.children(self.focus)[-1:]
        return [self.row_of(node) for node in (*near, self.focus)]

    def heading(self, row: int) -> Text:
        depth = self.depth_of(row)
        if not self.trace.is_two_way:
            return Text("depth {n:,}", n=depth)
        if self.side_of(row):
            return Text("{n} from goal", n=depth) if depth else Text("goal")
        return Text("{n} from start", n=depth) if depth else Text("start")

    def role(self, node: Node) -> Role:
        if node.is_repeat:
            return Role.SEEN_BEFORE
        if node in self.traced:
            return Role.ON_PATH
        if node is self.expanding:
            return Role.EXPANDING
        if node.is_waiting(self.moment):
            is_new = self.expanding is not None and node.parent is self.expanding
            return Role.NEW if is_new else Role.WAITING
        if node in self._calls:
            return Role.WAITING
        return Role.REPLACED if node.number is None else Role.DONE

    def number(self, node: Node) -> int | None:
        """Return its place in the order of taking, if it has been taken by now."""
        return None if node.is_waiting(self.moment) else node.number

    def tag(self, node: Node) -> Text | None:
        """Return the word to write under a node, if it needs one."""
        role = self.role(node)
        if role is Role.REPLACED:
            return Text("replaced")
        if role is Role.NEW and node is self.latest:
            return Text("new")
        if self._is_cutting_off and node is self.latest:
            return Text("cut off")
        return Text("goal") if self.ends == [node] else None


def _being_expanded(act: Act, node: Node) -> Node | None:
    if act is Act.TAKE:
        return node
    return node.parent if act in (*TRIES, Act.BACKTRACK) else None
