"""The one table of algorithms. To add a search, write its function and add its row here."""

from ..problem import Feature, Problem, State
from ..result import Guarantee
from ..text import InputError, Text
from . import textbook
from .algorithm import Act, Algorithm, FrontierWords, Line

_QUEUE = FrontierWords(
    title=Text("Queue"),
    name=Text("queue"),
    order=Text("front first"),
    take=Text("Take {state} from the front of the queue."),
    add=Text("It is new, so it joins the back of the queue."),
    why_later=Text("That state must wait: older ones stand before it in the queue."),
)
_STACK = FrontierWords(
    title=Text("Stack"),
    name=Text("stack"),
    order=Text("top first"),
    take=Text("Take {state} from the top of the stack."),
    add=Text("It is new, so it goes on top of the stack."),
    why_later=Text("That state lies under newer ones, and depth-first takes the newest."),
)

_SEEN_BEFORE = Text("It was seen before, at depth {depth:,}, so it is skipped.")
_REACHED_AS_CHEAPLY = Text("It was reached before with g = {g}. This way is no cheaper.")
_NOT_BY_LAYERS = Text("Depth-first does not go layer by layer, so there may be a shorter way.")

_WHILE_QUEUE = Line(0, Text("while the queue is not empty:"))
_GOAL_TEST = Line(1, Text("if state is a goal: return its path"), Act.FIND_GOAL)
_EACH_MOVE = Line(1, Text("for each move from state:"))
_IF_UNSEEN = Line(2, Text("if next is not in seen:"), Act.SKIP)
_RETURN_NO = Line(0, Text("return NO"), Act.RUN_DRY)

_ROWS = (
    Algorithm(
        id="bfs",
        name=Text("Breadth-first"),
        run=textbook.breadth_first,
        guarantee=Guarantee.FEWEST_MOVES,
        is_layered=True,
        frontier=_QUEUE,
        skip=_SEEN_BEFORE,
        conclusion=Text("Every shallower state was taken first, so no goal is nearer."),
        pseudocode=(
            Line(0, Text("queue ← [start];  seen ← [start]"), Act.BEGIN),
            _WHILE_QUEUE,
            Line(1, Text("state ← take from the front"), Act.TAKE),
            _GOAL_TEST,
            _EACH_MOVE,
            _IF_UNSEEN,
            Line(3, Text("add next to seen and the queue"), Act.ADD),
            _RETURN_NO,
        ),
    ),
    Algorithm(
        id="dfs",
        name=Text("Depth-first"),
        run=textbook.depth_first,
        frontier=_STACK,
        skip=_SEEN_BEFORE,
        conclusion=_NOT_BY_LAYERS,
        pseudocode=(
            Line(0, Text("stack ← [start];  seen ← [start]"), Act.BEGIN),
            Line(0, Text("while the stack is not empty:")),
            Line(1, Text("state ← take from the top"), Act.TAKE),
            _GOAL_TEST,
            _EACH_MOVE,
            _IF_UNSEEN,
            Line(3, Text("add next to seen and the stack"), Act.ADD),
            _RETURN_NO,
        ),
    ),
    Algorithm(
        id="astar",
        name=Text("A*"),
        run=textbook.a_star,
        needs=Feature.HEURISTIC,
        guarantee=Guarantee.LEAST_COST_IF_ADMISSIBLE,
        scores="ghf",
        frontier=_QUEUE._replace(
            order=Text("least g + h first"),
            take=Text("Take {state}, whose g + h is the least: {g} + {h} = {f}."),
            add=Text("It joins the queue, with a cost so far of g = {g} and h = {h} to come."),
            why_later=Text("Its g + h is {f}, and A* takes the least."),
        ),
        tie_rule=Text("A tie goes to the least h, and then to the oldest."),
        skip=_REACHED_AS_CHEAPLY,
        conclusion=Text(
            "Nothing in the queue has a lower g + h. As long as h is never too high, "
            "no way is cheaper."
        ),
        pseudocode=(
            Line(0, Text("queue ← [start];  g(start) ← 0"), Act.BEGIN),
            _WHILE_QUEUE,
            Line(1, Text("state ← take the least g + h"), Act.TAKE),
            _GOAL_TEST,
            _EACH_MOVE,
            Line(2, Text("if next is new, or its g falls:"), Act.SKIP),
            Line(3, Text("set g(next); add it to the queue"), Act.ADD),
            _RETURN_NO,
        ),
    ),
    Algorithm(
        id="two-way",
        name=Text("Two-way"),
        run=textbook.two_way,
        needs=Feature.REVERSIBLE,
        guarantee=Guarantee.FEWEST_MOVES,
        is_layered=True,
        frontier=_QUEUE,
        tie_rule=Text("If the queues are equally long, the start’s goes first."),
        skip=_SEEN_BEFORE,
        conclusion=Text("The first touch gives a shortest way."),
        pseudocode=(
            Line(0, Text("start and goal each begin a queue"), Act.BEGIN),
            Line(0, Text("while the queues share no state:"), Act.RUN_DRY),
            Line(1, Text("side ← shorter queue (start, on a tie)")),
            Line(1, Text("take each state of its layer:"), Act.TAKE),
            _EACH_MOVE._replace(indent=2),
            Line(3, Text("if that side has not seen next:"), Act.SKIP),
            Line(4, Text("add next to its seen and queue"), Act.ADD),
            Line(0, Text("return the two paths, joined"), Act.FIND_GOAL),
        ),
    ),
)

ALGORITHMS = {algorithm.id: algorithm for algorithm in _ROWS}

_WITHOUT = {
    Feature.HEURISTIC: Text("It has no heuristic, that is, no estimate of the cost to come."),
    Feature.COSTS: Text("Every move costs the same, so that would be breadth-first search."),
    Feature.REVERSIBLE: Text(
        "A move cannot always be undone, and many states may be goals, "
        "so no search can work back from the goal."
    ),
}


def algorithms_for(problem: Problem[State]) -> list[Algorithm]:
    return [algorithm for algorithm in ALGORITHMS.values() if algorithm.can_run_on(problem)]


def usual_algorithm(problem: Problem[State]) -> Algorithm:
    """Return the search that is shown unless the user chooses another."""
    return ALGORITHMS["two-way" if Feature.REVERSIBLE in problem.features else "bfs"]


def check_can_run(algorithm: Algorithm, problem: Problem[State]) -> None:
    if not algorithm.can_run_on(problem):
        raise InputError(
            Text(
                "{name} search is not offered for this puzzle. {why}",
                name=algorithm.name,
                why=_WITHOUT[algorithm.needs],
            )
        )
