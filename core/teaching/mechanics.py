"""Questions on what a search does next. Each is about one take, or is None if it would be dull."""

from random import Random

from ..search.algorithm import Act
from ..text import Text, verbatim
from .narration import why_added
from .question import MOST_CHOICES, Choice, Question
from .trace import Node, Trace

_MOST_LISTED_CHARACTERS = 160
_ORDER = Text("Which state comes next: step through the search, and watch which state is taken.")
REPEATS = Text("Why repeats are skipped: tick Repeats in the Tree, and step by single moves.")


def which_is_next(trace: Trace, take: int, random: Random) -> Question | None:
    if trace.algorithm.is_recursive:
        return _which_is_entered(trace, take, random)
    right = trace.events[take].node
    frontiers = trace.events[take - 1].frontiers
    front = frontiers[right.side].front
    candidates = [right, front[-1], *(frontier.front[0] for frontier in frontiers if frontier.size)]
    if taken := trace.taken(take - 1):
        candidates.append(trace.events[trace.takes[taken - 1]].node)
    by_label: dict[str, Node] = {}
    for node in (*candidates, *front[:2]):
        by_label.setdefault(node.label, node)
    nodes = list(by_label.values())[:4]
    if len(nodes) < 2:
        return None
    random.shuffle(nodes)
    choices = [
        Choice(_with_scores(trace, node), node is right, _why_not_next(trace, take, node), node)
        for node in nodes
    ]
    prompt = [Text("Which state is taken next?"), trace.algorithm.tie_rule]
    return Question(_ORDER, take - 1, Text.joined(list(filter(None, prompt))), choices)


def _which_is_entered(trace: Trace, take: int, random: Random) -> Question | None:
    right = trace.events[take].node
    if right.parent is None:
        return None
    moves = trace.children[right.parent]
    place = moves.index(right)
    # The question is asked before the repeats that stand just ahead of the right move are tried.
    first = place
    while first > 0 and moves[first - 1].is_repeat and place - first < 3:
        first -= 1
    nearby = moves[first : place + 2]
    # A second move to the same state would be a second right answer.
    asked = [each for each in nearby if each is right or each.label != right.label]
    if len(asked) < 2:
        return None
    choices = []
    for node in random.sample(asked, len(asked)):
        if node.made_at > right.made_at:
            why = node.fill(trace.algorithm.frontier.why_later)
        else:
            why = why_added(trace, node)
        choice = _move_as_choice(trace, node)
        choices.append(Choice(choice.text, node is right, why))
    prompt = Text("Which state does the search enter next from {state}?", state=right.parent.name)
    return Question(_ORDER, asked[0].made_at - 1, prompt, choices, answer_moment=take)


def _with_scores(trace: Trace, node: Node) -> Text:
    scores = [f"{letter} = {node.score(letter)}" for letter in trace.algorithm.scores[:2]]
    return verbatim("   ".join([node.name, *scores]))


def _why_not_next(trace: Trace, take: int, node: Node) -> Text:
    right = trace.events[take].node
    algorithm = trace.algorithm
    if node is right:
        return Text("Next comes {state}.", state=right.name)
    if not node.is_waiting(take - 1):
        why = Text("That state has been taken already.")
    elif node.side != right.side:
        why = Text(
            "That is the other side’s queue. A side finishes its whole layer. Then the shorter "
            "queue goes next, or the start’s if they are equally long."
        )
    elif algorithm.tie_rule and algorithm.scores and _is_tie(algorithm.scores[-1], node, right):
        why = algorithm.tie_rule
    else:
        why = node.fill(algorithm.frontier.why_later)
    return Text.joined([Text("Not {state}.", state=node.name), why])


def _is_tie(letter: str, one: Node, other: Node) -> bool:
    return one.score(letter) == other.score(letter)


def which_are_added(trace: Trace, take: int, random: Random) -> Question | None:
    parent = trace.events[take].node
    children = trace.children[parent]
    if not children or trace.algorithm.is_recursive:
        return None
    added = trace.added_by(parent)
    repeats = [child for child in children if child.is_repeat]
    asked = random.sample(repeats, min(len(repeats), max(2, MOST_CHOICES - len(added))))
    asked += random.sample(added, min(len(added), MOST_CHOICES - len(asked)))
    asked.sort(key=lambda child: child.made_at)
    prompt = Text(
        "Which of these moves from {state} add to the {frontier}? Tick all that do.",
        state=parent.name,
        frontier=trace.algorithm.frontier.name,
    )
    choices = [_move_as_choice(trace, child) for child in asked]
    note = _seen_so_far(trace, take, asked)
    return Question(REPEATS, take, prompt, choices, True, note, answer_moment=children[-1].made_at)


def _move_as_choice(trace: Trace, child: Node) -> Choice:
    assert child.action is not None
    if child.is_repeat:
        mistake = Text("{state} is not added.", state=child.name)
    else:
        mistake = Text("You left out {state}.", state=child.name)
    return Choice(
        Text("{move}:  {state}", move=child.action.name, state=_with_scores(trace, child)),
        not child.is_repeat,
        Text.joined([mistake, why_added(trace, child)]),
    )


def _seen_so_far(trace: Trace, moment: int, asked: list[Node]) -> Text:
    """List the states seen, or as many as fit, since the quiz is not a test of memory."""
    seen = {
        event.node.label: event.node
        for event in trace.events[:moment]
        if event.act is Act.ADD and event.node.side == asked[0].side
    }
    root = asked[0].path()[0]
    nodes = [root, *seen.values()]
    needed = {child.label for child in asked}
    room = max(MOST_CHOICES, _MOST_LISTED_CHARACTERS // len(str(_with_scores(trace, root))))
    listed = sorted(nodes, key=lambda node: node.label in needed)[-room:]
    listed.sort(key=lambda node: node.made_at)
    names = Text.joined([_with_scores(trace, node) for node in listed], " · ")
    if len(listed) == len(nodes):
        return Text("Seen so far: {states}", states=names)
    return Text("Seen so far, among others: {states}", states=names)
