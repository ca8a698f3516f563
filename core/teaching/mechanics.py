"""Quiz questions on what a search does next.

Each public function asks about one *take*: the moment at which a state is taken from the frontier.
It returns None if that take would make a dull question.
"""

from random import Random

from ..common.text import Text, unbroken, verbatim
from ..search.algorithm import Act
from .narration import follows_move_order, tie_between, why_added
from .question import MAX_CHOICES, Choice, Question
from .trace import Node, Trace

_MAX_LISTED_CHARACTERS = 160
_MAX_STATES_OFFERED = 4
_MAX_REPEATS_OFFERED = 3
_MIN_REPEATS_OFFERED = 2
_ORDER_TOPIC = Text(
    "Which state comes next: step through the search, and watch which state is taken."
)
REPEATS_TOPIC = Text("Why repeats are skipped: tick Repeats in the Tree, and step by single moves.")


def which_is_next(trace: Trace, take: int, random: Random) -> Question | None:
    """Ask, just before a take, which state will be taken."""
    if trace.has_call_stack:
        return _which_is_entered(trace, take, random)
    right = trace.events[take].node
    nodes = _plausible_next_nodes(trace, take)
    if len(nodes) < 2:
        return None
    random.shuffle(nodes)
    choices = [
        Choice(_with_scores(trace, node), node is right, _why_not_next(trace, take, node), node)
        for node in nodes
    ]
    sentences = [Text("Which state is taken next?")]
    if trace.adds_everything and trace.keeps_closed:
        sentences.append(Text("An entry that is dropped does not count."))
    if trace.algorithm.tie_rule:
        sentences.append(trace.algorithm.tie_rule)
    return Question(_ORDER_TOPIC, trace.before(take), Text.joined(sentences), choices)


def _plausible_next_nodes(trace: Trace, take: int) -> list[Node]:
    """Return the node that is taken here, followed by a few that a learner might expect instead."""
    right = trace.events[take].node
    frontiers = trace.events[trace.before(take)].frontiers
    front = frontiers[right.side].front
    candidates = [right, front[0], front[-1]]
    candidates += [frontier.front[0] for frontier in frontiers if frontier.size]
    earlier_takes = trace.takes[: trace.taken(take - 1)]
    if earlier_takes:
        candidates.append(trace.events[earlier_takes[-1]].node)
    candidates += front[:2]
    by_label: dict[str, Node] = {}  # two choices must not read the same
    for node in candidates:
        by_label.setdefault(node.label, node)
    return list(by_label.values())[:_MAX_STATES_OFFERED]


def _which_is_entered(trace: Trace, take: int, random: Random) -> Question | None:
    """Ask which successor of the current state a recursive search enters next."""
    right = trace.events[take].node
    if right.parent is None:
        return None
    siblings = trace.children[right.parent]
    index = siblings.index(right)
    # The wrong choices are the repeats tried just before the right move, and the moves after it.
    first = index
    while first > 0 and siblings[first - 1].is_repeat and index - first < _MAX_REPEATS_OFFERED:
        first -= 1
    nearby = siblings[first : first + MAX_CHOICES]
    # A second move to the same state would be a second right answer.
    asked = [node for node in nearby if node is right or node.label != right.label]
    if len(asked) < 2:
        return None
    choices = []
    for node in asked:
        if node is right:
            why = Text("Next comes {state}.", state=right.name)
        elif node.made_at > right.made_at:
            why = node.fill_in(trace.algorithm.frontier.why_later)
        else:
            why = why_added(trace, node)
        choices.append(Choice(_move_text(trace, node), node is right, why))
    prompt = Text("Which state does the search enter next from {state}?", state=right.parent.name)
    before_first_try = asked[0].made_at - 1
    if trace.keeps_closed:
        known = _seen_so_far(trace, before_first_try + 1, asked)
    else:
        on_path = verbatim(
            " · ".join(node.name for node in right.parent.path()[-MAX_CHOICES * 2 :])
        )
        known = Text("The current path ends: {states}", states=on_path)
    if asked[-1] is right:
        # The other choices are all skipped, so their order would only point at the answer.
        random.shuffle(choices)
        note = known
    else:
        in_order = Text("The moves are listed in the order in which they are tried.")
        note = Text.joined([in_order, known], "\n")
    return Question(_ORDER_TOPIC, before_first_try, prompt, choices, note=note, answer_moment=take)


def _move_text(trace: Trace, child: Node) -> Text:
    assert child.action is not None
    return Text("{move}:  {state}", move=child.action.name, state=_with_scores(trace, child))


def _with_scores(trace: Trace, node: Node) -> Text:
    """Return a node's name with its g and h, if the search uses them. The user works out f."""
    scores = [
        f"{letter} = {value}" for letter, value in trace.scores(node).items() if letter != "f"
    ]
    return verbatim("   ".join([unbroken(node.label), *scores]))


def _why_not_next(trace: Trace, take: int, node: Node) -> Text:
    """Explain why this node is not the one taken here or, if it is, say so."""
    right = trace.events[take].node
    if node is right:
        return Text("Next comes {state}.", state=right.name)
    if node.is_waiting(trace.before(take)):
        why = why_waiting_is_not_next(trace, take, node)
    else:
        why = Text("That state has been taken already.")
    return Text.joined([Text("Not {state}.", state=node.name), why])


def why_waiting_is_not_next(trace: Trace, take: int, node: Node) -> Text:
    right = trace.events[take].node
    algorithm = trace.algorithm
    if not node.is_waiting(take):
        return Text("It comes up first, but is dropped, because it has been expanded already.")
    if node.side != right.side:
        return Text(
            "That is the other side’s queue. A side finishes its whole layer. Then the shorter "
            "queue goes next, or the start’s if they are equally long."
        )
    if not trace.score_letters:
        sorts_them = node.parent is right.parent and not follows_move_order(algorithm)
        return (
            algorithm.tie_rule
            if sorts_them and algorithm.tie_rule
            else node.fill_in(algorithm.frontier.why_later)
        )
    if tie := tie_between(trace, right, node):
        return tie
    letter = trace.score_letters[-1]
    return Text(
        "{state} has {letter} = {score}, but {other} has {letter} = {less}.",
        state=node.name,
        other=right.name,
        letter=letter,
        score=node.score(letter),
        less=right.score(letter),
    )


def which_are_added(trace: Trace, take: int, random: Random) -> Question | None:
    """Ask which moves from the state just taken add a state to the frontier."""
    parent = trace.events[take].node
    children = trace.children[parent]
    if not children or trace.has_call_stack or trace.adds_everything:
        return None
    # The fate of a second move to one state depends on the first, which may not be on offer.
    fair = [child for child in children if not (child.earlier and child.earlier.parent is parent)]
    added = [child for child in fair if not child.is_repeat]
    repeats = [child for child in fair if child.is_repeat]
    room_for_repeats = max(_MIN_REPEATS_OFFERED, MAX_CHOICES - len(added))
    asked = random.sample(repeats, min(len(repeats), room_for_repeats))
    asked += random.sample(added, min(len(added), MAX_CHOICES - len(asked)))
    asked.sort(key=lambda child: child.made_at)
    prompt = Text(
        "Which of these moves from {state} add to the {frontier}? Tick all that do.",
        state=parent.name,
        frontier=trace.algorithm.frontier.name,
    )
    choices = [_move_as_choice(trace, child) for child in asked]
    note = _seen_so_far(trace, take, asked)
    return Question(
        REPEATS_TOPIC,
        take,
        prompt,
        choices,
        has_many_answers=True,
        note=note,
        answer_moment=children[-1].made_at,
    )


def _move_as_choice(trace: Trace, child: Node) -> Choice:
    """Return the move to this child as a choice, which is right if the child was added."""
    if child.is_repeat:
        mistake = Text("{state} is not added.", state=child.name)
    else:
        mistake = Text("You left out {state}.", state=child.name)
    why = Text.joined([mistake, why_added(trace, child)])
    return Choice(_move_text(trace, child), is_right=not child.is_repeat, why=why)


def _seen_so_far(trace: Trace, moment: int, asked: list[Node]) -> Text:
    """List the states seen, or as many as fit, because the quiz is not a test of memory."""
    seen = {
        event.node.label: event.node
        for event in trace.events[:moment]
        if event.act is Act.ADD and event.node.side == asked[0].side
    }
    root = asked[0].path()[0]
    nodes = [root, *seen.values()]
    needed = {child.label for child in asked}
    characters_each = len(str(_with_scores(trace, root)))
    room = max(MAX_CHOICES, _MAX_LISTED_CHARACTERS // characters_each)
    # The states that the answer depends on are sorted last, so they are the last to be left out.
    listed = sorted(nodes, key=lambda node: node.label in needed)[-room:]
    listed.sort(key=lambda node: node.made_at)
    names = Text.joined([_with_scores(trace, node) for node in listed], " · ")
    if len(listed) == len(nodes):
        return Text("Seen so far: {states}", states=names)
    return Text("Seen so far, among others: {states}", states=names)
