"""Which nodes of the search tree are in sight at one step, and in which rows. No pixels.

column   one depth of one side. The goal's side runs from the right, toward the start's.
fold     stands for the nodes of a column that lie above, or below, those in sight
"""

from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple

from ...core.teaching.trace import TRIES, Action, Trace
from .chips import Role
from .narration import expanding


class Item(NamedTuple):
    node: int
    parent: int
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
    def __init__(self, trace: Trace, step: int, selected: int | None) -> None:
        self._trace, self._step = trace, step
        self.columns = sum(map(len, trace.layers)) + (len(trace.sides) == 1)
        action, node = trace.action(step), trace.nodes[step]
        is_expanding = action is Action.TAKE or action in TRIES
        self.expanding = expanding(trace, step) if is_expanding else None
        self._tries = (
            range(trace.takes[trace.taken(step) - 1] + 1, step + 1) if is_expanding else range(0)
        )
        self.traced: set[int] = set()
        """The part of the path that has been traced back."""
        if action in (Action.FOUND, Action.BACK):
            found = len(trace) - 1 - (trace.length or 0)
            meeting = trace.states[trace.nodes[found]]
            self.traced = {
                *trace.nodes[found : step + 1],
                *(side[meeting] for side in trace.node_of),
            }
        self.focus = next(n for n in (selected, self.expanding, node) if n is not None)
        self.way = (
            trace.way_to(self.focus) if selected is not None or not self.traced else trace.path
        )
        """The nodes that must not be folded away."""
        if action is Action.EMPTY and selected is None:
            self.way = [node]
        self._anchors = {self.column_of(n): n for n in self.way}

    def column_of(self, node: int, deeper: int = 0) -> int:
        depth = self._trace.depth[node] + deeper
        return self.columns - 1 - depth if self._trace.side[node] else depth

    def column(self, index: int, rows: int, scrolled: Mapping[int, int]) -> Column:
        """`scrolled` gives, for some columns, the place of the first node in sight."""
        trace = self._trace
        side = int(len(trace.sides) > 1 and index >= len(trace.layers[0]))
        depth = self.columns - 1 - index if side else index
        layer = trace.layers[side][depth] if depth < len(trace.layers[side]) else []
        is_growing = self.expanding is not None and self.column_of(self.expanding, 1) == index
        tries = self._tries if is_growing else range(0)
        older = bisect_left(layer, trace.added(tries.start - 1 if tries else self._step))
        count = older + len(tries)
        first, shown = 0, count
        if count > rows:
            shown, anchor = max(1, rows - 2), self._anchors.get(index)
            centre = (
                count
                if anchor is None or (tries and self.focus == self.expanding)
                else bisect_left(layer, anchor)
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
            return len(places) - sum(trace.actions[step] == Action.SEEN for step in tried)

        return Column(
            side, depth, items, nodes_among(range(first)), nodes_among(range(first + shown, count))
        )

    def _node_item(self, node: int) -> Item:
        role = Role.WAITING if self._trace.left_at[node] > self._step else Role.DONE
        if node in self.traced or node == self.expanding:
            role = Role.ON_PATH if node in self.traced else Role.EXPANDING
        return Item(node, self._trace.parent[node], role)

    def _try_item(self, step: int) -> Item:
        assert self.expanding is not None
        role = Role.SEEN_BEFORE if self._trace.actions[step] == Action.SEEN else Role.NEW
        return Item(self._trace.nodes[step], self.expanding, role, step == self._step)
