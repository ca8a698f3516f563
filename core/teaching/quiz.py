"""Questions about a recorded search: which state is taken next, and which moves add one."""

from random import Random
from typing import NamedTuple

from ..search.textbook import Method
from ..text import Text
from .trace import Action, Trace

MOST_STATES = 16
MOST_CHOICES = 5


class Question(NamedTuple):
    step: int
    """Where the search waits."""
    choices: list[int]
    """Nodes that might be taken or, if `is_about_moves`, the steps that try some moves."""
    right: frozenset[int]
    is_about_moves: bool
    answer_step: int
    """Where the search stands once the answer is shown."""


def questions(trace: Trace, step: int) -> list[Question]:
    """About the next few states to be taken after this step."""
    random, found = Random(len(trace.takes)), []
    for take in range(trace.taken(step), len(trace.takes))[:MOST_STATES]:
        at, tries = trace.takes[take], trace.tries(take)
        choices = _candidates(trace, at)
        random.shuffle(choices)
        if len(choices) > 1:
            found.append(Question(at - 1, choices, frozenset([trace.nodes[at]]), False, at))
        if tries:
            new, seen = (
                [s for s in tries if (trace.actions[s] == Action.SEEN) is wanted]
                for wanted in (False, True)
            )
            some_seen = random.sample(seen, min(len(seen), max(2, MOST_CHOICES - len(new))))
            some_new = random.sample(new, min(len(new), MOST_CHOICES - len(some_seen)))
            found.append(
                Question(at, sorted(some_seen + some_new), frozenset(some_new), True, tries[-1])
            )
    return found


def _candidates(trace: Trace, at: int) -> list[int]:
    """The right one, both ends of its queue, the other side's front, and one that is done with."""
    right, step = trace.nodes[at], at - 1
    front = trace.queue(step, trace.side[right])[1]
    newest = (
        n
        for n in reversed(range(trace.added(step)))
        if trace.side[n] == trace.side[right] and trace.left_at[n] > step
    )
    others = [
        node
        for side in trace.sides
        if side != trace.side[right]
        for node in trace.queue(step, side)[1][:1]
    ]
    done = [trace.nodes[trace.takes[n]] for n in range(trace.taken(step))[-1:]]
    by_state = {
        trace.states[n]: n
        for n in reversed([right, next(newest), front[-1], *others, *done, *front[:2]])
    }
    return sorted(by_state.values(), key=lambda node: node != right)[:4]


def explain_choice(trace: Trace, question: Question, node: int) -> Text:
    """Why this node is not the one taken next."""
    (right,), step, method = question.right, question.step, trace.method
    if trace.left_at[node] <= step:
        return Text("That state has been taken already, and none is taken twice.")
    if trace.side[node] != trace.side[right]:
        return Text(
            "That is the other side’s queue. A side finishes its whole layer. Then the shorter "
            "queue goes next, or the start’s if they are equally long."
        )
    if method is Method.A_STAR:
        total, least = (trace.depth[n] + trace.estimate[n] for n in (node, right))
        if total > least:
            return Text(
                "Its g + h is {total}, and A* takes the least, {least}.", total=total, least=least
            )
        return Text("Its g + h is as low, but a tie goes to the least h, and then to the oldest.")
    length, front = trace.queue(step, trace.side[node])
    is_last = node not in front or (node == front[-1] and length == len(front))
    if method is Method.DEPTH_FIRST:
        if is_last:
            return Text("That is the oldest state in the stack: breadth-first would take it.")
        return Text("That state lies under newer ones, and depth-first takes the newest.")
    if is_last:
        return Text("That is the back of the queue: depth-first would take it.")
    return Text("That state must wait: older ones stand before it in the queue.")


def explain_move(trace: Trace, step: int) -> Text:
    """Why the move tried at this step does, or does not, add a state."""
    node = trace.nodes[step]
    state = trace.name_of(node)
    if trace.action(step) is Action.SHORTER:
        return Text(
            "You left out {state}: this way to it is shorter, so it is added again.", state=state
        )
    if trace.action(step) is Action.NEW:
        return Text("You left out {state}: it has not been seen, so it is new.", state=state)
    if trace.method is Method.A_STAR:
        return Text("{state} is not added: it was reached before, by a way as short.", state=state)
    if trace.left_at[node] > step:
        return Text("{state} is not new: it is waiting to be taken.", state=state)
    return Text(
        "{state} is not new: it was seen at depth {depth}.", state=state, depth=trace.depth[node]
    )
