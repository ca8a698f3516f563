"""The conclusion to draw from several searches of one problem."""

from collections.abc import Hashable, Mapping
from operator import attrgetter
from typing import NamedTuple

from ..numbers import format_cost
from ..problem import Feature
from ..result import Guarantee, Result
from ..search.table import ALGORITHMS
from ..text import Text

_BY_WORK = attrgetter("result.expanded")


class _Run(NamedTuple):
    name: Text
    result: Result[Hashable]


def conclusion(results: Mapping[str, Result[Hashable]]) -> Text:
    """Return one sentence on these results, which are given by the ids of their algorithms."""
    runs = [_Run(row.name, results[key]) for key, row in ALGORITHMS.items() if key in results]
    solved = [run for run in runs if run.result.path]
    finished = [run for run in runs if run.result.exhausted]
    if solved:
        sentence = _on_length(solved)
        if remark := _on_cost(solved):
            sentence = Text("{one}; {other}", one=sentence, other=remark)
    elif finished:
        sentence = Text(
            "There is no solution, so no order of searching can save work: each search has to "
            "see every reachable state, {n:,} in all",
            n=finished[0].result.seen,
        )
    else:
        sentence = Text("No search found a solution before it was stopped")
    return Text("{sentence}.", sentence=sentence)


def _on_length(solved: list[_Run]) -> Text:
    quickest = min(solved, key=_BY_WORK)
    sure = [run for run in solved if run.result.guarantee is Guarantee.FEWEST_MOVES]
    facts = {
        "quickest": quickest.name,
        "least": quickest.result.expanded,
        "length": quickest.result.length,
    }
    if not sure:
        return Text(
            "{quickest} expanded the fewest states, {least:,}, but nothing shows that its "
            "solution of length {length:,} is the shortest",
            **facts,
        )
    best = min(sure, key=_BY_WORK)
    facts |= {"best": best.name, "work": best.result.expanded, "shortest": best.result.length}
    if best.result.expanded == quickest.result.expanded:
        return Text(
            "{best} is sure to find a shortest solution, of length {shortest:,}, and here no "
            "search expanded fewer states than its {work:,}",
            **facts,
        )
    if quickest.result.length == best.result.length and _minds_cost(quickest):
        return Text(
            "{quickest} expanded the fewest states, {least:,}, and in seeking the least cost it "
            "found a shortest solution; {best} is sure to, and expanded {work:,}",
            **facts,
        )
    if quickest.result.length == best.result.length:
        return Text(
            "{quickest} expanded the fewest states, {least:,}, and was lucky to find a shortest "
            "solution; {best} is sure to, and expanded {work:,}",
            **facts,
        )
    return Text(
        "{quickest} expanded the fewest states, {least:,}, but its solution has length "
        "{length:,}; {best} is sure to find the shortest, {shortest:,}, and expanded {work:,}",
        **facts,
    )


def _on_cost(solved: list[_Run]) -> Text | None:
    """Say so if a search that minds the cost found something cheaper than the shortest."""
    if Feature.COSTS not in solved[0].result.problem.features:
        return None
    cheapest = min(solved, key=lambda run: (run.result.cost, not _minds_cost(run)))
    sure = [run for run in solved if run.result.guarantee is Guarantee.FEWEST_MOVES]
    if not sure or not _minds_cost(cheapest) or cheapest.result.cost == sure[0].result.cost:
        return None
    return Text(
        "the cheapest way, at a cost of {cost}, was found by {name}",
        cost=format_cost(cheapest.result.cost or 0),
        name=cheapest.name,
    )


def _minds_cost(run: _Run) -> bool:
    return run.result.guarantee in (Guarantee.LEAST_COST, Guarantee.LEAST_COST_IF_ADMISSIBLE)
