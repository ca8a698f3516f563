"""Making a graph from the words of its lines. docs/graphs.md describes the format."""

from collections.abc import Sequence
from typing import TypeVar

from ..common.limits import MAX_GRAPH_EDGES, MAX_GRAPH_STATES
from ..common.text import InputError, Text
from .graph import Graph, Point
from .lines import KEYWORDS, NOT_ONE_EDGE, Words, is_number

Value = TypeVar("Value")
Moves = dict[str, dict[str, float]]

_EXAMPLES = {"start": "start S", "goal": "goal G", "h": "h S 7", "at": "at S 0 1"}
_WORD_COUNTS = {"start": 2, "h": 3, "at": 4}


def read_graph(title: str, lines: Sequence[Words], is_directed: bool, heading_line: int) -> Graph:
    edge_lines, keyword_lines = _sort_lines(lines)
    if not edge_lines:
        raise InputError(Text("The graph needs an edge, such as “S A 1”."), line=heading_line)
    _check_not_estimates(edge_lines, keyword_lines)
    _check_arrows_agree(edge_lines, is_directed)
    moves = _read_edges(edge_lines, is_directed)
    starts: dict[str, str] = {}
    goals: list[str] = []
    estimates: dict[str, float] = {}
    places: dict[str, Point] = {}
    for line in keyword_lines:
        keyword = line.keyword or ""
        if len(line.words) != _WORD_COUNTS.get(keyword, max(2, len(line.words))):
            cause = Text(
                "Write this line as in “{example}”. Put a name that has spaces in quotes.",
                example=_EXAMPLES[keyword],
            )
            raise line.fault(cause)
        state = _known_state(line.words[1], moves, line)
        if keyword == "start":
            _set_once(starts, "start", state, line)
        elif keyword == "goal":
            goals += [_known_state(word, moves, line) for word in line.words[1:]]
        elif keyword == "h":
            _set_once(estimates, state, line.read_number(line.words[2], allow_infinity=True), line)
        else:
            x, y = (line.read_number(word, signed=True) for word in line.words[2:])
            _set_once(places, state, (x, y), line)
    for keyword, found in (("start", starts), ("goal", goals)):
        if not found:
            cause = Text("The graph needs a line such as “{example}”.", example=_EXAMPLES[keyword])
            raise InputError(cause, line=heading_line)
    if estimates:
        estimates = {goal: estimates.get(goal, 0) for goal in goals} | estimates
        _check_all_estimated(estimates, edge_lines)
    return Graph(
        title=title,
        start=starts["start"],
        goals=tuple(dict.fromkeys(goals)),
        moves=moves,
        is_directed=is_directed,
        has_costs=len(edge_lines[0].words) == 3,
        estimates=estimates,
        places=places,
    )


def _sort_lines(lines: Sequence[Words]) -> tuple[list[Words], list[Words]]:
    """Return the edges and the other lines. That takes care where a state is named h or Start."""
    lines = [line for line in lines if not _is_column_headings(line)]
    plain_edges = [line for line in lines if not line.keyword]
    names = {word for line in plain_edges for word in line.words[:2]}
    ends = [line for line in lines if line.keyword in ("start", "goal")]
    names.update(word for line in ends for word in line.words[1:] if word.lower() in KEYWORDS)
    edge_lengths = {len(line.words) for line in plain_edges} or {2, 3}
    edges, others = [], []
    for line in lines:
        first, *rest = line.words
        may_be_edge = first in names and not line.mark and len(line.words) in edge_lengths
        if line.keyword and not may_be_edge:
            others.append(line)
        elif line.keyword and _may_be_keyword_line(line, names):
            keyword_form = f"h({rest[0]}) = {rest[1]}" if first == "h" else f"{first}: {rest[0]}"
            cause = Text(
                "“{word}” is also the name of a state, so this line is ambiguous. Write “{edge}” "
                "for an edge, or else “{other}”.",
                word=first,
                edge=f"{first} -> {' '.join(rest)}",
                other=keyword_form,
            )
            raise line.fault(cause)
        else:
            edges.append(line)
    return edges, others


def _is_column_headings(line: Words) -> bool:
    first, *rest = map(str.lower, line.words)
    is_pair = first in ("from", "source") and rest[:1] in (["to"], ["target"])
    return is_pair and not line.arrow and not any(map(is_number, rest))


def _check_not_estimates(edges: Sequence[Words], others: Sequence[Words]) -> None:
    """Refuse estimates such as “S 7”, which would be read as edges to numbered states."""
    sources = [line.words[0] for line in edges] + [
        word for line in others for word in line.words[1:2]
    ]
    pairs = [line for line in edges if len(line.words) == 2 and not line.arrow]
    suspects = [line for line in pairs if is_number(line.words[1])]
    if len(suspects) > 1 and not any(map(is_number, sources)):
        state, number = suspects[0].words
        cause = Text(
            "Write “h {state} {number}” for an estimate, or “{state} -> {number}” for an edge.",
            state=state,
            number=number,
        )
        raise suspects[0].fault(cause)


def _check_arrows_agree(edges: Sequence[Words], is_directed: bool) -> None:
    """Where both arrows and long dashes are used, the writer means a difference between them."""
    arrows = [line for line in edges if line.arrow.endswith((">", "→"))]
    dashes = [line for line in edges if line.arrow in ("--", "---", "—")]
    dashes += [line for line in edges if line.arrow == "-" and not is_directed]
    if arrows and dashes:
        cause = Text(
            "Some edges have an arrow and some a dash. To mix one-way and two-way edges, begin "
            "with “directed”, and write “A <-> B” for both ways."
        )
        raise (dashes if is_directed else arrows)[0].fault(cause)


def _may_be_keyword_line(line: Words, names: set[str]) -> bool:
    if line.keyword == "goal":
        return line.words[-1] in names or not is_number(line.words[-1])
    return len(line.words) == _WORD_COUNTS[line.keyword or ""]


def _read_edges(lines: Sequence[Words], is_directed: bool) -> Moves:
    if len(lines) > MAX_GRAPH_EDGES:
        cause = Text("A graph has at most {most:,} edges.", most=MAX_GRAPH_EDGES)
        raise lines[MAX_GRAPH_EDGES].fault(cause)
    has_costs = 2 * sum(len(line.words) > 2 for line in lines) >= len(lines)
    moves: Moves = {}
    for line in lines:
        if len(line.words) not in (2, 3) or (line.mark == ":" and not line.arrow):
            raise line.fault(NOT_ONE_EDGE)
        source, target, *rest = line.words
        cost = line.read_number(rest[0]) if rest else 1
        if bool(rest) != has_costs:
            cause = Text(
                "Give a cost on every edge, or on none. Put a name such as “Room 1” in quotes."
            )
            raise line.fault(cause)
        for state in (source, target):
            moves.setdefault(state, {})
        points_back = line.arrow.startswith(("<", "←", "↔"))
        points_on = not points_back or line.arrow.endswith((">", "↔"))
        if points_on or not is_directed:
            _add_move(moves, source, target, cost, line)
        if points_back or not is_directed:
            _add_move(moves, target, source, cost, line)
        if len(moves) > MAX_GRAPH_STATES:
            raise line.fault(Text("A graph has at most {most:,} states.", most=MAX_GRAPH_STATES))
    return moves


def _add_move(moves: Moves, source: str, target: str, cost: float, line: Words) -> None:
    if moves[source].setdefault(target, cost) != cost:
        cause = Text(
            "An earlier line gives {edge} another cost. Keep one of the two, or put a name such as "
            "“Room 1” in quotes.",
            edge=f"{source} → {target}",
        )
        raise line.fault(cause)


def _set_once(values: dict[str, Value], key: str, value: Value, line: Words) -> None:
    if values.setdefault(key, value) != value:
        raise line.fault(Text("An earlier line gives this another value. Keep one of the two."))


def _known_state(name: str, moves: Moves, line: Words) -> str:
    if name in moves:
        return name
    sentences = [Text("No edge has a state named “{name}”.", name=name)]
    for state in moves:
        if state.casefold() == name.casefold():
            sentences.append(Text("Names keep their case: did you mean “{name}”?", name=state))
            break
    raise line.fault(Text.joined(sentences))


def _check_all_estimated(estimates: dict[str, float], edge_lines: Sequence[Words]) -> None:
    for line in edge_lines:
        for state in line.words[:2]:
            if state not in estimates:
                cause = Text(
                    "{state} has no h. Give one for every state, as in “h({state}) = 3”, or none.",
                    state=state,
                )
                raise line.fault(cause)
