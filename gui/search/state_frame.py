"""Which state, or which move, the Search view's picture of the puzzle shows."""

from collections.abc import Hashable

from ...core.teaching.narration import Stride
from ...core.teaching.trace import TRIES, Node, Trace
from ..services.player import Frame


def frame_of(trace: Trace, moment: int, selected: Node | None, stride: Stride) -> Frame[Hashable]:
    """Return what the words beside it are about."""
    act, node = trace.events[moment][:2]
    if selected:
        node = selected
    elif trace.path and moment == trace.last:
        node = trace.path[-1]
    elif act in TRIES and node.parent:
        if stride is Stride.MOVE:
            return Frame(node.parent.state, node.state, action=node.action)
        node = node.parent
    return Frame(node.state, node.state)


def layer_frame(trace: Trace, moment: int) -> Frame[Hashable]:
    """Return the goal if it has been found, and otherwise the first state that waits."""
    front = trace.events[moment].frontiers[0].front
    if trace.path and moment == trace.last:
        node = trace.path[-1]
    else:
        node = front[0] if front else trace.events[moment].node
    return Frame(node.state, node.state)
