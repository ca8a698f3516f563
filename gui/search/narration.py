"""A search in words: its pseudocode, and a sentence on each step."""

from itertools import pairwise

from ...core.search.textbook import Method
from ...core.teaching.recorder import METHOD_NAMES
from ...core.teaching.trace import TRIES, Action, Trace
from ...core.text import Text
from ..model.search import Unit
from ..services.player import Frame

Code = list[tuple[int, Text]]
"""Lines, each with its indentation."""

_GOAL_TEST = 1, Text("if state is a goal: return its path")
_EACH_MOVE = Text("for each move from state:")
_IF_UNSEEN = 2, Text("if next is not in seen:")
_NO = 0, Text("return NO")
_WHILE_QUEUE = 0, Text("while the queue is not empty:")

PSEUDOCODE: dict[Method, Code] = {
    Method.BREADTH_FIRST: [
        (0, Text("queue ← [start];  seen ← [start]")),
        _WHILE_QUEUE,
        (1, Text("state ← take from the front")),
        _GOAL_TEST,
        (1, _EACH_MOVE),
        _IF_UNSEEN,
        (3, Text("add next to seen and the queue")),
        _NO,
    ],
    Method.DEPTH_FIRST: [
        (0, Text("stack ← [start];  seen ← [start]")),
        (0, Text("while the stack is not empty:")),
        (1, Text("state ← take from the top")),
        _GOAL_TEST,
        (1, _EACH_MOVE),
        _IF_UNSEEN,
        (3, Text("add next to seen and the stack")),
        _NO,
    ],
    Method.A_STAR: [
        (0, Text("queue ← [start];  g(start) ← 0")),
        _WHILE_QUEUE,
        (1, Text("state ← take the least g + h")),
        _GOAL_TEST,
        (1, _EACH_MOVE),
        (2, Text("if next is new, or its g falls:")),
        (3, Text("set g(next); add it to the queue")),
        _NO,
    ],
    Method.TWO_WAY: [
        (0, Text("start and goal each begin a queue")),
        (0, Text("while the queues share no state:")),
        (1, Text("side ← shorter queue (start, on a tie)")),
        (1, Text("take each state of its layer:")),
        (2, _EACH_MOVE),
        (3, Text("if that side has not seen next:")),
        (4, Text("add next to its seen and queue")),
        (0, Text("return the two paths, joined")),
    ],
}
_LINES = {
    Action.START: 0,
    Action.TAKE: 2,
    Action.FOUND: 3,
    Action.BACK: 3,
    Action.SEEN: 5,
    Action.NEW: 6,
    Action.SHORTER: 6,
    Action.EMPTY: 7,
    Action.LIMIT: 1,
}
_TWO_WAY_LINES = _LINES | {Action.TAKE: 3, Action.FOUND: 7, Action.BACK: 7}


def present_line(trace: Trace, step: int) -> int:
    return (_TWO_WAY_LINES if trace.method is Method.TWO_WAY else _LINES)[trace.action(step)]


def frame_of(trace: Trace, step: int, selected: int | None, unit: Unit) -> Frame:
    """The state that the words are about, or the move."""
    state = trace.states[trace.nodes[step] if selected is None else selected]
    if selected is None and trace.path and step == len(trace) - 1:
        state = trace.states[trace.path[-1]]
    elif selected is None and trace.action(step) in TRIES:
        parent = trace.states[expanding(trace, step)]
        return Frame(parent, state if unit is Unit.MOVE else parent)
    return Frame(state, state)


def narrate_by(trace: Trace, step: int, unit: Unit) -> tuple[Text, Text]:
    if unit is not Unit.MOVE and trace.action(step) in TRIES:
        return _summarise(trace, step, unit is Unit.LAYER)
    return _narrate(trace, step)


def _narrate(trace: Trace, step: int) -> tuple[Text, Text]:
    """What has just happened, and why it matters."""
    action, node = trace.action(step), trace.nodes[step]
    match action:
        case Action.START:
            return _start(trace)
        case Action.TAKE:
            return _take(trace, node)
        case Action.FOUND:
            return _found(trace, node)
        case Action.BACK if step < len(trace) - 1:
            parent = Text("Its parent is {state}.", state=trace.name_of(node))
            return parent, Text(
                "Each state remembers where it came from, so the path can be traced back."
            )
        case Action.BACK:
            return Text("The path is complete. Moves: {n:,}.", n=trace.length), _meaning(trace)
        case Action.EMPTY:
            is_stack = trace.method is Method.DEPTH_FIRST
            return (
                Text("The stack has run dry: NO.")
                if is_stack
                else Text("The queue has run dry: NO."),
                _with_goal(
                    trace,
                    Text(
                        "Every reachable state was seen, {n:,} in all, and none is a goal.",
                        n=trace.seen(step),
                    ),
                ),
            )
        case Action.LIMIT:
            return (
                Text("The recording ends here, after {n:,} states.", n=trace.limit),
                Text("The diagram takes over, with the layers of the whole search.")
                if trace.method is trace.puzzle.usual_method
                else Text(
                    "The diagram takes over. It shows another search, {name}, which Solve runs.",
                    name=METHOD_NAMES[trace.puzzle.usual_method],
                ),
            )
        case _:
            move = trace.puzzle.abbreviate(trace.states[expanding(trace, step)], trace.states[node])
            return Text("{move} gives {state}.", move=move, state=trace.name_of(node)), _tried(
                trace, action, node
            )


def _summarise(trace: Trace, step: int, is_layer: bool) -> tuple[Text, Text]:
    """For a step that tries a move, when stepping by more than one move at a time."""
    parent, is_done = expanding(trace, step), trace.actions[step + 1] not in TRIES
    side, depth = trace.side[parent], trace.depth[parent]
    if not is_done:
        return _narrate(trace, step)
    if is_layer and trace.method in (Method.BREADTH_FIRST, Method.TWO_WAY):
        deeper = trace.layers[side][depth + 1 : depth + 2]
        if deeper and trace.layers[side][depth][-1] == parent:
            return Text("Every state at depth {depth:,} has been expanded.", depth=depth), Text(
                "They gave the layer at depth {depth:,}. New states: {n:,}.",
                depth=depth + 1,
                n=len(deeper[0]),
            )
    added = sum(trace.actions[tried] != Action.SEEN for tried in trace.tries(trace.taken(step) - 1))
    heading = Text("Every move from {state} has been tried.", state=trace.name_of(parent))
    return heading, Text("States added: {n}.", n=added)


def expanding(trace: Trace, step: int) -> int:
    """The node that was last taken."""
    return trace.nodes[trace.takes[trace.taken(step) - 1]]


def describe_node(trace: Trace, node: int) -> tuple[Text, Text]:
    states, name = [trace.states[n] for n in trace.way_to(node)], trace.name_of(node)
    moves = [trace.puzzle.name_move(*pair) for pair in pairwise(states[-7:])]
    way = Text.joined([Text("…")] * (len(states) > 7) + moves, ",  ")
    heading = Text("{state} lies at depth {depth:,}.", state=name, depth=trace.depth[node])
    if not moves:
        return heading, Text("The search begins here.")
    return heading, Text("From the goal: {moves}", moves=way) if trace.side[node] else Text(
        "From the start: {moves}", moves=way
    )


def _start(trace: Trace) -> tuple[Text, Text]:
    if trace.method is Method.TWO_WAY:
        return Text("One search begins at the start, and one at the goal."), Text(
            "Press play, or step forward, to grow them until they touch."
        )
    heading = Text("The search begins at {state}.", state=trace.name_of(0))
    if trace.method is Method.A_STAR:
        return heading, Text("g counts the moves made, and h estimates those left: never too many.")
    return heading, _with_goal(trace, Text("Press play, or step forward, to see each move tried."))


def _with_goal(trace: Trace, sentence: Text) -> Text:
    goal = trace.puzzle.goal_text
    return Text.joined([sentence, Text("{goal}.", goal=goal)]) if goal else sentence


def _take(trace: Trace, node: int) -> tuple[Text, Text]:
    state, depth = trace.name_of(node), trace.depth[node]
    if trace.method is Method.TWO_WAY:
        heading = (
            Text("Take {state} from the goal’s queue.", state=state)
            if trace.side[node]
            else Text("Take {state} from the start’s queue.", state=state)
        )
        return heading, Text(
            "The side with the shorter queue, or else the start, expands a whole layer: {depth}.",
            depth=depth,
        )
    if trace.method is Method.A_STAR:
        g, h = depth, trace.estimate[node]
        heading = Text("Take {state}, whose g + h is the least.", state=state)
        if h:
            return heading, Text("Moves made, g: {g}. Moves left at the least, h: {h}.", g=g, h=h)
    elif trace.method is Method.DEPTH_FIRST:
        heading = Text("Take {state} from the top of the stack.", state=state)
    else:
        heading = Text("Take {state} from the front of the queue.", state=state)
    is_goal = trace.puzzle.is_goal(trace.states[node])
    return heading, Text("It is a goal!") if is_goal else Text(
        "It is not a goal, so its moves are tried."
    )


def _tried(trace: Trace, action: Action, node: int) -> Text:
    g, h = trace.depth[node], trace.estimate[node]
    if action is Action.SEEN:
        return Text("It was seen before, at depth {depth:,}, so it is skipped.", depth=g)
    if action is Action.SHORTER:
        return Text("This way to it is shorter, so its g + h falls to {g} + {h}.", g=g, h=h)
    if trace.method is Method.A_STAR:
        return Text(
            "It is new, so it joins the queue. Moves made, g: {g}. Estimate, h: {h}.", g=g, h=h
        )
    if trace.method is Method.DEPTH_FIRST:
        return Text("It is new, so it goes on top of the stack.")
    return Text("It is new, so it joins the back of the queue.")


def _found(trace: Trace, node: int) -> tuple[Text, Text]:
    state, depth = trace.name_of(node), trace.depth[node]
    if trace.method is Method.TWO_WAY:
        return Text("Both queues hold {state}: the searches touch.", state=state), Text(
            "It is {a} from the start and {b} from the goal. They had not touched a layer sooner.",
            a=depth,
            b=(trace.length or 0) - depth,
        )
    return Text("{state} is a goal, at depth {depth:,}.", state=state, depth=depth), _meaning(trace)


def _meaning(trace: Trace) -> Text:
    limit = trace.puzzle.limit
    if trace.method is Method.DEPTH_FIRST:
        return Text("Depth-first does not go layer by layer, so there may be a shorter way.")
    if limit is not None and (trace.length or 0) > limit:
        return Text("No way is shorter, so within {limit} moves the answer is NO.", limit=limit)
    if trace.method is Method.A_STAR:
        return Text("Nothing in the queue has a lower g + h, so no way is shorter.")
    if trace.method is Method.TWO_WAY:
        return Text("The first touch gives a shortest way.")
    return Text("Every shallower state was taken first, so no goal is nearer.")
