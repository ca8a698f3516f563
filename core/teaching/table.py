"""A trace as the command line gives it: a row for each state taken."""

from collections.abc import Iterator, Sequence

from .trace import Node, Trace


def trace_as_json(trace: Trace) -> list[dict[str, object]]:
    as_json = trace.problem.state_as_json
    return [
        {
            "state": as_json(node.state),
            "added": [as_json(child.state) for child in trace.added_by(node)],
        }
        for node in trace.children
    ]


def trace_table(trace: Trace) -> Iterator[str]:
    def name(node: Node) -> str:
        scores = "+".join(node.score(letter) for letter in trace.algorithm.scores[:2])
        label = node.label if node.label.startswith("(") else f"[{node.label}]"
        return f"{label} {scores}".rstrip()

    def names(nodes: Sequence[Node], count: int) -> str:
        listed = " ".join(map(name, nodes)) or "-"
        return f"{listed} and {count - len(nodes):,} more" if count > len(nodes) else listed

    words = trace.algorithm.frontier
    rows = [("Step", "State taken", "States added", f"{words.title}, {words.order}")]
    for index, node in enumerate(trace.children):
        added = trace.added_by(node)
        size, front = trace.events[trace.end_of_take(index)].frontiers[node.side]
        taken = name(node)
        if trace.is_two_way:
            taken += " from the goal" if node.side else " from the start"
        rows.append((str(index + 1), taken, names(added, len(added)), names(front, size)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
    if trace.is_cut_short:
        yield f"The table ends here, after {len(trace.takes):,} states."
