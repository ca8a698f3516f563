"""Why a solution is the shortest, or why there is none, as a few captioned views of a search.

Every figure in a caption comes from a real run. Breadth-first search is recorded for the tree, and
the layers that lie beyond the recording are counted by running it on.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ..progress import Watch
from ..result import Result
from ..search.table import ALGORITHMS
from ..text import Text
from .narration import Narration
from .recorder import record, run_search
from .trace import Trace

_MOST_LAYERS_SHOWN = 8
"""More layers than this are summed up, after the first few."""
_FIRST_FEW = 3
_MOST_CHARACTERS_LISTED = 48


class Stop(NamedTuple):
    """One step of the explanation: a moment of a search, and what to say there."""

    trace: Trace
    moment: int
    words: Narration
    goal: Hashable | None = None
    """The goal that the words speak of, if the tree does not reach it."""


def walk_the_layers(solved: Result[Hashable], watch: Watch) -> list[Stop]:
    """Explain a result of Solve, whose answer must be YES or NO."""
    problem = solved.problem
    trace = record(problem, ALGORITHMS["bfs"], watch)
    if trace.result:
        run = trace.result
    elif len(solved.goal_side.layers) == 1:  # Solve itself went layer by layer from the start
        run = solved
    else:
        run = run_search(problem, ALGORITHMS["bfs"], watch)
    # The layers down to this depth hold no goal, and are all that the explanation needs.
    if solved.answer:
        needed = solved.ruled_out
    else:
        needed = len(run.layers) - 1 if problem.limit is None else problem.limit
    counted = needed if run.exhausted else min(needed, run.ruled_out)
    ends = _ends_of_layers(trace)
    shown = min(counted, len(ends) - 1)
    if shown > _MOST_LAYERS_SHOWN:
        shown = _FIRST_FEW
    stops = [Stop(trace, ends[depth], _layer(trace, ends[depth])) for depth in range(shown + 1)]
    if shown < counted:
        moment = ends[min(counted, len(ends) - 1)]
        words = _summary(run.layers, shown + 1, counted, is_drawn=counted < len(ends))
        stops.append(Stop(trace, moment, words))
    if solved.answer and trace.path:
        stops.append(Stop(trace, trace.last, _goal_appears(solved, run)))
    elif run.exhausted:
        stops.append(Stop(trace, trace.last, _runs_dry(run)))
    else:
        moment = stops[-1].moment if stops else 0
        words = _ending_out_of_sight(solved, run, needed, counted)
        stops.append(Stop(trace, moment, words, _goal_of(solved) if solved.answer else None))
    return stops


def what_depth_first_does(solved: Result[Hashable], watch: Watch) -> Stop:
    """Return the last stop of the explanation of a solution."""
    depth_first = ALGORITHMS["dfs"]
    trace = record(solved.problem, depth_first, watch)
    run = trace.result or run_search(solved.problem, depth_first, watch)
    how = Text("It dives along one branch, and leaves shallower states waiting.")
    if run.length is None:
        heading = Text("Depth-first search gets lost.")
        outcome = Text("It was stopped after {n:,} states, with no solution at all.", n=run.seen)
    elif run.length == solved.length:
        heading = Text("Depth-first search is lucky here: length {n:,} too.", n=run.length)
        outcome = Text("So it cannot tell that no way is shorter. Going layer by layer can.")
    else:
        heading = Text("Depth-first search finds a longer way: {n:,} moves.", n=run.length)
        outcome = Text(
            "So the first goal that it meets need not be a nearest one. Going layer by layer "
            "is what makes {n:,} sure.",
            n=solved.length,
        )
    sentences = []
    limit = solved.problem.limit
    if run.length is not None and limit is not None and run.length > limit:
        sentences.append(Text("That is past the limit of {n:,}, so it would not count.", n=limit))
    words = Narration(heading, Text.joined([*sentences, how, outcome]))
    return Stop(trace, trace.last, words, None if trace.path else _goal_of(run))


def _goal_of(result: Result[Hashable]) -> Hashable | None:
    return result.path.states[-1] if result.path else None


def _ends_of_layers(trace: Trace) -> list[int]:
    """For each depth, return the moment at which the queue holds exactly that layer."""
    ends: list[int] = []
    for take in trace.takes:
        if trace.events[take].node.depth == len(ends):
            ends.append(take - 1)
    return ends


def _layer(trace: Trace, moment: int) -> Narration:
    size, front = trace.events[moment].frontiers[0]
    depth = front[0].depth
    if depth == 0:
        return Narration(
            Text("The start is not a goal."),
            Text(
                "To miss nothing, breadth-first search lists every state one move away, then "
                "every state two moves away, and so on."
            ),
        )
    if depth == 1:
        heading = Text("These are all the states 1 move away.")
        verdict = Text("None is a goal, so 1 move is not enough.")
    else:
        heading = Text("These are all the states {n:,} moves away.", n=depth)
        verdict = Text("None is a goal, so {n:,} moves are not enough.", n=depth)
    names = [node.name for node in front]
    if size == len(front) and sum(map(len, names)) <= _MOST_CHARACTERS_LISTED:
        states = "; ".join(names)
        listing = Text("The row at depth {depth:,}: {states}.", depth=depth, states=states)
    else:
        listing = Text("The row at depth {depth:,} has {n:,} states.", depth=depth, n=size)
    sentences = [listing, verdict]
    if depth == 2:
        sentences.append(Text("A state that is already in the tree is not listed again."))
    return Narration(heading, Text.joined(sentences))


def _summary(layers: Sequence[int], first: int, last: int, is_drawn: bool) -> Narration:
    states = sum(layers[first : last + 1])
    if first == last:
        count = Text("At depth {depth:,} there are {n:,} more states.", depth=last, n=states)
    else:
        count = Text(
            "At depths {first:,} to {last:,} there are {n:,} more states.",
            first=first,
            last=last,
            n=states,
        )
    sentences = [count, Text("None is a goal, so {n:,} moves are not enough.", n=last)]
    if not is_drawn:
        sentences.append(Text("They are too many to draw, so the tree ends sooner."))
    return Narration(Text("And so on, down to depth {n:,}.", n=last), Text.joined(sentences))


def _goal_appears(solved: Result[Hashable], run: Result[Hashable]) -> Narration:
    if solved.length == 0:
        return Narration(Text("The start is the goal"), Text("No solution can have fewer moves."))
    return Narration(
        Text("A goal first appears at depth {n:,}.", n=solved.length),
        Text(
            "Every state that takes fewer moves has been listed, {states:,} in all, and none was "
            "a goal. So {n:,} is the fewest.",
            states=sum(run.layers[: solved.length]),
            n=solved.length,
        ),
    )


def _runs_dry(run: Result[Hashable]) -> Narration:
    return Narration(
        Text("The queue has run dry."),
        Text(
            "Every move now leads to a state that is already listed. So these states, {n:,} in "
            "all, are the only ones that can ever be reached, and none is a goal.",
            n=run.seen,
        ),
    )


def _ending_out_of_sight(
    solved: Result[Hashable], run: Result[Hashable], needed: int, counted: int
) -> Narration:
    """Say how it ends when the tree does not get that far, or need not."""
    if reason := solved.problem.why_impossible:
        return Narration(
            Text("The search would go on for a long time."),
            Text("But arithmetic shows that it would run dry. {reason}.", reason=reason),
        )
    if solved.answer:
        heading, caption = _goal_appears(solved, run)
    else:
        heading = Text("The next layer lies past the limit of {n:,}.", n=needed)
        caption = Text(
            "Every state within the limit has been listed, {n:,} in all, and none is a goal. "
            "So the answer is NO.",
            n=sum(run.layers[: needed + 1]),
        )
    if counted < needed:
        caption = Text(
            "The layers grow too large to list from the start alone. So Solve lists them from the "
            "goal’s end too, and shows in that way that {n:,} moves are not enough.",
            n=needed,
        )
    if solved.answer:
        caption = Text.joined([caption, Text("The tree is not drawn that deep.")])
    return Narration(heading, caption)
