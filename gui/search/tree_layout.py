"""Which nodes of the search tree are in sight at one step, and in which rows. No pixels.

column   one depth of one side. The goal's side runs from the right, toward the start's.
fold     stands for the nodes of a column that lie above, or below, those in sight
"""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from ...core.search.algorithm import Act
from ...core.teaching.trace import TRIES, Node, Trace
from .chips import Role

_MADE_AT = attrgetter("made_at")


@lru_cache(2)
def layers_of(trace: Trace) -> list[list[list[Node]]]:
    """Return the nodes of each side at each depth, oldest first."""
    layers = [[[root]] for root in trace.roots]
    for event in trace.events:
        if event.act is Act.ADD:
            side = layers[event.node.side]
            if event.node.depth == len(side):
                side.append([])
            side[event.node.depth].append(event.node)
    return layers


class Item(NamedTuple):
    node: Node
    role: Role
    is_latest: bool = False


class Column(NamedTuple):
    side: int
    depth: int
    items: list[Item]
    above: int
    below: int
    """The nodes in each fold."""


class TreeLayout:
    def __init__(self, trace: Trace, step: int, selected: Node | None) -> None:
        self._trace, self._step = trace, step
        self.layers = layers_of(trace)
        self.columns = sum(map(len, self.layers)) + (not trace.is_two_way)
        act, node = trace.events[step][:2]
        self.expanding = node if act is Act.TAKE else node.parent if act in TRIES else None
        children = trace.children[self.expanding] if self.expanding else []
        self._tries = [child for child in children if child.made_at <= step]
        self.traced: set[Node] = set()
        """The part of the path that has been traced back."""
        if act in (Act.FIND_GOAL, Act.TRACE_BACK):
            meeting = trace.events[trace.ending].node.state
            self.traced = {event.node for event in trace.events[trace.ending : step + 1]}
            self.traced |= {node for node in trace.path if node.state == meeting}
        self.focus = selected or self.expanding or node
        self.way = self.focus.path() if selected or not self.traced else trace.path
        """The nodes that must not be folded away."""
        if act is Act.RUN_DRY and selected is None:
            self.way = [node]
        self._anchors = {self.column_of(n): n for n in self.way}

    def column_of(self, node: Node, deeper: int = 0) -> int:
        depth = node.depth + deeper
        return self.columns - 1 - depth if node.side else depth

    def column(self, index: int, rows: int, scrolled: Mapping[int, int]) -> Column:
        """`scrolled` gives, for some columns, the place of the first node in sight."""
        trace = self._trace
        side = int(trace.is_two_way and index >= len(self.layers[0]))
        depth = self.columns - 1 - index if side else index
        layer = self.layers[side][depth] if depth < len(self.layers[side]) else []
        is_growing = self.expanding is not None and self.column_of(self.expanding, 1) == index
        tries = self._tries if is_growing else []
        older = bisect_left(layer, tries[0].made_at if tries else self._step + 1, key=_MADE_AT)
        count = older + len(tries)
        first, shown = 0, count
        if count > rows:
            shown, anchor = max(1, rows - 2), self._anchors.get(index)
            centre = (
                count
                if anchor is None or (tries and self.focus == self.expanding)
                else bisect_left(layer, anchor.made_at, key=_MADE_AT)
            )
            first = max(0, min(scrolled.get(index, centre - shown // 2), count - shown))
            if first <= 1 or first + shown >= count - 1:  # one fold is enough
                shown += 1
                first = 0 if first <= 1 else count - shown
        items = [
            self._node_item(layer[at]) if at < older else self._try_item(tries[at - older])
            for at in range(first, first + shown)
        ]

        def nodes_among(places: range) -> int:
            tried = tries[max(0, places.start - older) : max(0, places.stop - older)]
            return len(places) - sum(node.is_repeat for node in tried)

        return Column(
            side, depth, items, nodes_among(range(first)), nodes_among(range(first + shown, count))
        )

    def _node_item(self, node: Node) -> Item:
        role = Role.WAITING if node.is_waiting(self._step) else Role.DONE
        if node in self.traced or node == self.expanding:
            role = Role.ON_PATH if node in self.traced else Role.EXPANDING
        return Item(node, role)

    def _try_item(self, node: Node) -> Item:
        role = Role.SEEN_BEFORE if node.is_repeat else Role.NEW
        return Item(node, role, node.made_at == self._step)
