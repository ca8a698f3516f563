"""The conclusion to draw from several searches of one problem."""

from collections.abc import Hashable, Mapping
from operator import attrgetter
from typing import NamedTuple

from ..cola.puzzle import Puzzle as Pouring
from ..numbers import format_cost
from ..problem import Feature, Problem
from ..result import Guarantee, Result
from ..search.table import ALGORITHMS
from ..text import Text

_BY_WORK = attrgetter("result.expanded")


class _Run(NamedTuple):
    name: Text
    result: Result[Hashable]


def meaning_of_cost(problem: Problem[Hashable]) -> Text | None:
    """Say what the cost of a solution is, if the problem has costs."""
    if Feature.COSTS not in problem.features:
        return None
    if isinstance(problem, Pouring):
        return Text("Solution length counts the moves. Solution cost is the total volume moved.")
    return Text("Solution length counts the moves. Solution cost adds up their costs.")


def conclusion(results: Mapping[str, Result[Hashable]]) -> Text:
    """Sum up these results, which are given by the ids of their algorithms."""
    runs = [_Run(row.name, results[key]) for key, row in ALGORITHMS.items() if key in results]
    solved = [run for run in runs if run.result.path]
    finished = [run for run in runs if run.result.exhausted]
    if solved:
        sentences = _on_length(solved)
        if remark := _on_cost(solved):
            sentences.append(remark)
        return Text.joined(sentences)
    if finished:
        return Text(
            "There is no solution. So each search has to see every reachable state, {n:,} in all.",
            n=finished[0].result.seen,
        )
    return Text("No search found a solution before it was stopped.")


def _on_length(solved: list[_Run]) -> list[Text]:
    quickest = min(solved, key=_BY_WORK)
    length = quickest.result.length
    fewest = Text(
        "{name} expanded the fewest states: {n:,}.", name=quickest.name, n=quickest.result.expanded
    )
    sure = [run for run in solved if run.result.guarantee is Guarantee.FEWEST_MOVES]
    if not sure:
        return [fewest, Text("Its solution, of length {n:,}, may not be the shortest.", n=length)]
    best = min(sure, key=_BY_WORK)
    promise = Text(
        "{name} always finds a shortest solution, and expanded {n:,}.",
        name=best.name,
        n=best.result.expanded,
    )
    if best.result.expanded == quickest.result.expanded:
        return [promise, Text("No search expanded fewer states.")]
    if length != best.result.length:
        verdict = Text(
            "But its solution has {n:,} moves, and the shortest has {shortest:,}.",
            n=length,
            shortest=best.result.length,
        )
    elif _minds_cost(quickest):
        verdict = Text("It seeks the least cost, and here that gave a shortest solution.")
    else:
        verdict = Text("It found a shortest solution by luck.")
    return [fewest, verdict, promise]


def _on_cost(solved: list[_Run]) -> Text | None:
    """Say so if a search that minds the cost found something cheaper than the shortest."""
    if Feature.COSTS not in solved[0].result.problem.features:
        return None
    cheapest = min(solved, key=lambda run: (run.result.cost, not _minds_cost(run)))
    sure = [run for run in solved if run.result.guarantee is Guarantee.FEWEST_MOVES]
    if not sure or not _minds_cost(cheapest) or cheapest.result.cost == sure[0].result.cost:
        return None
    return Text(
        "{name} found the cheapest solution, at a cost of {cost}.",
        cost=format_cost(cheapest.result.cost or 0),
        name=cheapest.name,
    )


def _minds_cost(run: _Run) -> bool:
    return run.result.guarantee in (Guarantee.LEAST_COST, Guarantee.LEAST_COST_IF_ADMISSIBLE)
