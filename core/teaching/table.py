"""A trace as the command line gives it: a row for each state taken."""

from collections.abc import Iterator
from typing import Any

from ..search.textbook import Method
from .trace import Action, Trace


def _added(trace: Trace, take: int) -> list[int]:
    return [trace.nodes[step] for step in trace.tries(take) if trace.actions[step] != Action.SEEN]


def trace_as_json(trace: Trace) -> list[dict[str, Any]]:
    def state(node: int) -> object:
        return trace.puzzle.state_as_json(trace.states[node])

    return [
        {"state": state(trace.nodes[step]), "added": list(map(state, _added(trace, take)))}
        for take, step in enumerate(trace.takes)
    ]


def trace_table(trace: Trace) -> Iterator[str]:
    def name(node: int) -> str:
        cost = f" {trace.depth[node]}+{trace.estimate[node]}" * (trace.method is Method.A_STAR)
        return f"[{trace.puzzle.name_state(trace.states[node])}]{cost}"

    def names(nodes: list[int], count: int) -> str:
        more = f" and {count - len(nodes):,} more" * (count > len(nodes))
        return " ".join(map(name, nodes)) + more if nodes else "-"

    is_stack = trace.method is Method.DEPTH_FIRST
    rows = [
        (
            "Step",
            "State taken",
            "States added",
            "Stack, top first" if is_stack else "Queue, front first",
        )
    ]
    for take, step in enumerate(trace.takes):
        node, added = trace.nodes[step], _added(trace, take)
        length, front = trace.queue(trace.tries(take).stop - 1, trace.side[node])
        side = (" from the start", " from the goal")[trace.side[node]] * (len(trace.sides) > 1)
        rows.append(
            (str(take + 1), name(node) + side, names(added, len(added)), names(front, length))
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
    if trace.action(len(trace) - 1) is Action.LIMIT:
        yield f"The table ends here, after {trace.limit:,} states."
