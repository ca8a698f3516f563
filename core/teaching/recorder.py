"""Running a textbook search on a puzzle, and measuring it."""

from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from ..fast.bfs import REPORT_EVERY
from ..limits import TEXTBOOK_BUDGET
from ..progress import Outcome, Progress, Watch, unwatched
from ..puzzle import Puzzle, Result
from ..search import textbook
from ..search.textbook import Events, Found, Method, Took
from ..text import InputError, Text

METHOD_NAMES = {
    Method.BREADTH_FIRST: Text("Breadth-first"),
    Method.DEPTH_FIRST: Text("Depth-first"),
    Method.TWO_WAY: Text("Two-way"),
    Method.A_STAR: Text("A*"),
}


def events_of(puzzle: Puzzle[Any], method: Method) -> Events:
    if why := puzzle.why_not_searched(method):
        name = METHOD_NAMES[method]
        raise InputError(
            Text("{name} search is not offered for this puzzle. {why}", name=name, why=why)
        )
    rules = puzzle.start, puzzle.moves, puzzle.is_goal
    match method:
        case Method.BREADTH_FIRST:
            return textbook.breadth_first(*rules)
        case Method.DEPTH_FIRST:
            return textbook.depth_first(*rules)
        case Method.TWO_WAY:
            return textbook.two_way(puzzle.start, puzzle.only_goal, puzzle.moves)
        case Method.A_STAR:
            return textbook.a_star(*rules, puzzle.estimator())


def roots_of(puzzle: Puzzle[Any], method: Method) -> list[Any]:
    """The first state of each side."""
    return [puzzle.start, puzzle.only_goal] if method is Method.TWO_WAY else [puzzle.start]


class Run(NamedTuple):
    method: Method
    outcome: Outcome
    path: list[Any]
    layers: list[list[int]]
    """For each side, how many states were seen at each depth."""
    expanded: int
    """How many states had their moves listed."""
    largest_queue: int
    """Of both sides together."""
    seen: int
    ruled_out: int
    """No solution has this many moves or fewer."""

    def result(self, puzzle: Puzzle[Any]) -> Result[Any]:
        """For a search from the start alone. Only breadth-first search has layers to report."""
        is_layered = self.method is Method.BREADTH_FIRST
        layers = tuple(self.layers[0]) if is_layered else ()
        result = puzzle.result_of(self.outcome, self.path, layers, self.ruled_out)
        is_unproven = self.method is Method.DEPTH_FIRST and len(self.path) > 1
        return replace(result, is_shortest=not is_unproven, seen=self.seen)


def run_search(
    puzzle: Puzzle[Any], method: Method, watch: Watch = unwatched, budget: int = TEXTBOOK_BUDGET
) -> Run:
    events = events_of(puzzle, method)
    parents: list[dict[Any, Any]] = [{root: None} for root in roots_of(puzzle, method)]
    depths = [dict.fromkeys(side, 0) for side in parents]
    seen = largest_queue = len(parents)
    outcome, path, taken, side, state = Outcome.IMPOSSIBLE, [], 0, 0, puzzle.start
    for event in events:
        if isinstance(event, Took):
            state, side = event
            if seen > budget:
                outcome = Outcome.STOPPED
                break
            taken += 1
            if taken % REPORT_EVERY == 0:
                watch(Progress(seen))
        elif isinstance(event, Found):
            halves = [_way_back(event.state, side) for side in parents]
            outcome, path = Outcome.SOLVED, halves[0][::-1] + [s for h in halves[1:] for s in h[1:]]
            taken -= method is not Method.TWO_WAY  # a goal is taken, but not expanded
        elif event.is_added:
            seen += event.state not in parents[side]
            parents[side][event.state] = state
            depths[side][event.state] = depths[side][state] + 1
            largest_queue = max(largest_queue, seen - taken)
    layers = [[n for _, n in sorted(Counter(found.values()).items())] for found in depths]
    ruled_out = -1 if len(path) == 1 else 0
    if method is Method.BREADTH_FIRST:  # the layer after the last state taken is unfinished
        del layers[0][depths[0][state] + 1 :]
        # The rest of the last state's own layer has not been tested either.
        ruled_out = depths[0][state] - 1
    return Run(method, outcome, path, layers, taken, largest_queue, seen, ruled_out)


def _way_back(state: Any, parents: dict[Any, Any]) -> list[Any]:
    way = [state]
    while (parent := parents[way[-1]]) is not None:
        way.append(parent)
    return way
