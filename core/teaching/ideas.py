"""Questions on why a search works. Each is about one take, or is None if that take has none."""

from random import Random

from ..result import Guarantee
from ..text import Text, verbatim
from .mechanics import REPEATS
from .narration import why_added
from .question import Choice, Question
from .trace import Trace

_DEPTH = Text("What depth means: click a state in the tree, and count the moves to it.")
_LAYERS = Text("Which searches go layer by layer: step by a layer, in more than one search.")
_OTHER_SEARCHES = Text("How the searches differ: open the Table for two of them.")
_GUARANTEE = Text("What each search guarantees: see Compare.")
_MOST_WAITING = 5


def how_deep(trace: Trace, take: int, random: Random) -> Question | None:
    node = trace.events[take].node
    if node.depth < 2 or node.side:
        return None
    names = [each.name for each in node.path()]
    path = " → ".join(names if len(names) <= 5 else [*names[:2], "…", *names[-2:]])
    why = Text(
        "Depth counts the moves from the start, not the states or the order of taking. "
        "{path} makes {n:,}.",
        path=path,
        n=node.depth,
    )
    depths = sorted({node.depth - 1, node.depth, node.depth + 1, node.number or 0})
    choices = [
        Choice(verbatim(f"{depth:,}"), depth == node.depth, why if depth == node.depth else None)
        for depth in depths
    ]
    prompt = Text("How deep is {state} in the search tree?", state=node.name)
    return Question(_DEPTH, take, prompt, choices, subject=node)


def deeper_yet(trace: Trace, take: int, random: Random) -> Question | None:
    """This is asked of a search without layers only where it has really happened."""
    node = trace.events[take].node
    earlier = (trace.events[moment].node for moment in trace.takes[: trace.taken(take) - 1])
    expanded = (each for each in earlier if trace.children[each])
    deeper = next((each for each in expanded if each.depth > node.depth), None)
    if node.depth == 0 or trace.is_two_way:  # the goal's side may be deeper, and farther away
        return None
    if trace.algorithm.is_layered:
        why = Text(
            "This search finishes each depth before it begins the next, because deeper states "
            "join the queue behind shallower ones."
        )
    elif deeper:
        why = Text(
            "{state}, at depth {depth:,}, was expanded earlier. This search does not expand "
            "states in the order of their depth.",
            state=deeper.name,
            depth=deeper.depth,
        )
    else:
        return None
    prompt = Text(
        "{state} lies at depth {depth:,}. Can a deeper state have been expanded yet?",
        state=node.name,
        depth=node.depth,
    )
    choices = _one_right(why, 1 if trace.algorithm.is_layered else 0, Text("Yes"), Text("No"))
    return Question(_LAYERS, take, prompt, choices, subject=node)


def why_not_added(trace: Trace, take: int, random: Random) -> Question | None:
    parent = trace.events[take].node
    repeats = [child for child in trace.children[parent] if child.is_repeat]
    if not repeats:
        return None
    node = random.choice(repeats)
    assert node.action is not None
    if trace.algorithm.deepens:
        reason = Text("It is on the current path")
    elif "g" in trace.algorithm.scores:
        reason = Text("It was reached as cheaply")
    else:
        reason = Text("It was reached before")
    why = Text.joined([why_added(trace, node), trace.algorithm.repeat_rule])
    choices = [
        Choice(reason, True),
        Choice(Text("It is not a goal"), False, why),
        Choice(Text("That move is not allowed"), False, why),
        Choice(Text("It leads away from the goal"), False, why),
    ]
    random.shuffle(choices)
    prompt = Text(
        "From {parent}, the move “{move}” gives {state}. Why was that not added?",
        parent=parent.name,
        move=node.action.name,
        state=node.name,
    )
    return Question(REPEATS, node.made_at, prompt, choices)


def what_another_takes(trace: Trace, take: int, random: Random) -> Question | None:
    node = trace.events[take].node
    if trace.algorithm.is_recursive:
        return _what_breadth_first_does(trace, take, random)
    size, front = trace.events[take - 1].frontiers[node.side]
    if not 2 <= size == len(front):
        return None
    waiting = sorted(front, key=lambda each: each.made_at)
    if node is waiting[0]:
        right = waiting[-1]
        prompt = Text("If these states lay on a stack, which would depth-first search take next?")
        why = Text("A stack gives back its newest state, and that is {state}.", state=right.name)
    else:
        right = waiting[0]
        prompt = Text("If these states stood in a queue, which would breadth-first search take?")
        why = Text("A queue gives back its oldest state, and that is {state}.", state=right.name)
    listed = waiting if size <= _MOST_WAITING else [*waiting[:2], *waiting[-2:]]
    names = [each.name for each in listed]
    if size > _MOST_WAITING:
        names.insert(2, "…")
    note = Text("They were added in this order: {states}", states=" · ".join(names))
    choices = [
        Choice(verbatim(each.name), each is right, why if each is right else None, each)
        for each in random.sample(listed, len(listed))
    ]
    return Question(_OTHER_SEARCHES, take - 1, prompt, choices, note=note)


def _what_breadth_first_does(trace: Trace, take: int, random: Random) -> Question | None:
    node = trace.events[take].node
    if node.depth == 0:
        return None
    why = Text("Breadth-first search takes every state of one depth before any deeper state.")
    choices = [
        Choice(Text("The rest of depth {n:,}", n=node.depth), True),
        Choice(Text("The states at depth {n:,}", n=node.depth + 1), False, why),
        Choice(Text("The start again"), False, why),
    ]
    random.shuffle(choices)
    prompt = Text(
        "After taking a state at depth {n:,}, what would breadth-first search take first?",
        n=node.depth,
    )
    return Question(_OTHER_SEARCHES, take, prompt, choices, subject=node)


def is_it_shortest(trace: Trace) -> Question:
    """Ask about the end of the search."""
    algorithm = trace.algorithm
    if trace.result and trace.result.exhausted:
        why = Text(
            "It has seen every state that can be reached. Another search would see the same "
            "ones, only in another order."
        )
        prompt = Text("This search found no goal. Could another search find one?")
        choices = _one_right(why, 1, Text("Yes"), Text("No"))
        return Question(_GUARANTEE, trace.last, prompt, choices)
    guarantee = algorithm.guarantee_on(trace.problem)
    is_cheapest = guarantee in (Guarantee.LEAST_COST, Guarantee.LEAST_COST_IF_ADMISSIBLE)
    if guarantee is Guarantee.FEWEST_MOVES:
        right = 0
    elif is_cheapest:
        right = 1
    else:
        right = 2
    answers = Text("Yes"), Text("No, but it costs least"), Text("No, nor need it cost least")
    choices = _one_right(algorithm.conclusion, right, *answers)
    suppositions = []
    if is_cheapest:  # a user's own moves may all cost 1, and then the cheapest is the shortest
        suppositions.append(Text("Suppose that moves may differ in cost."))
    if guarantee is Guarantee.LEAST_COST_IF_ADMISSIBLE:
        suppositions.append(Text("Suppose that h is never too high."))
    note = Text.joined(suppositions) if suppositions else None
    if trace.result and (trace.result.length or 0) > 1:  # a shorter path is surely the shortest
        prompt = Text("Does this search guarantee that the path just found has the fewest moves?")
    else:
        prompt = Text("Does this search guarantee that any path it finds has the fewest moves?")
    return Question(_GUARANTEE, trace.last, prompt, choices, note=note)


def _one_right(why: Text, right: int, *answers: Text) -> list[Choice]:
    return [
        Choice(answer, index == right, why if index == right else None)
        for index, answer in enumerate(answers)
    ]
