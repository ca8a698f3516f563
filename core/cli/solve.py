"""What `pourjump-cli cola` and `pourjump-cli checkers` print."""

import json
from collections.abc import Iterable
from itertools import chain
from typing import Any

from ..limits import POURING_BUDGET
from ..numbers import format_count
from ..progress import Outcome, OverBudget
from ..puzzle import Puzzle, Result
from ..search.textbook import Method
from ..teaching.recorder import run_search
from ..teaching.table import trace_as_json, trace_table
from ..teaching.trace import Trace

_MOST_JSON_DIGITS = 4300
"""Python will neither write nor read a longer whole number."""


def solve(
    puzzle: Puzzle[Any], search: str | None, with_trace: bool, with_count: bool, as_json: bool
) -> tuple[Result[Any], Iterable[object]]:
    method = puzzle.usual_method if search in (None, "quickest") else Method(str(search))
    if search == "quickest" or (search is None and not as_json):  # JSON promises whole layers
        result = puzzle.solve_quickest()
        expanded = result.expanded
    # The two-way engine takes the very steps of the textbook's search, only far more quickly.
    elif search is None or method is puzzle.usual_method is Method.TWO_WAY:
        result = puzzle.solve()
        expanded = result.expanded
    else:
        run = run_search(puzzle, method, budget=POURING_BUDGET)
        result, expanded = run.result(puzzle), run.expanded
    trace = Trace(puzzle, method) if with_trace else None
    count = _count_solutions(result) if with_count else None
    if as_json:
        fields = result.as_json()
        fields |= {"expanded": expanded} if search else {}
        fields |= {"trace": trace_as_json(trace)} if trace else {}
        fields |= {"solutions": _count_as_json(count)} if with_count else {}
        return result, [json.dumps(fields)]
    table = [*trace_table(trace), ""] if trace else []
    counted = "Shortest solutions: " + (
        "unknown, past the budget" if count is None else format_count(count)
    )
    return result, chain(table, result.transcript(), [counted] * with_count)


def _count_as_json(count: int | None) -> int | str | None:
    is_too_long = count is not None and count >= 10**_MOST_JSON_DIGITS
    return format_count(count or 0) if is_too_long else count


def _count_solutions(result: Result[Any]) -> int | None:
    if result.outcome is Outcome.IMPOSSIBLE:
        return 0
    try:
        return result.puzzle.shortest_solutions().count
    except OverBudget:
        return None
