"""The commands `cola` and `checkers`, which solve one puzzle."""

import json
from argparse import ArgumentParser, Namespace
from itertools import chain

from .. import checkers, cola
from ..limits import JUDGE_MOVES, POURING_BUDGET, TEXTBOOK_BUDGET
from ..numbers import format_count, read_number, read_numbers
from ..problem import State
from ..progress import OverBudget
from ..puzzle import Puzzle
from ..result import Outcome, Result
from ..search.algorithm import Algorithm
from ..search.table import ALGORITHMS, check_can_run, usual_algorithm
from ..teaching.recorder import record, run_search
from ..teaching.table import StepTable, trace_as_json
from ..text import InputError, Text
from .command import Command
from .exit_status import ANSWERED, STOPPED
from .output import print_lines
from .progress import progress_line

_QUICKEST = "quickest"
"""This is not a row of the table of algorithms, but whatever Solve runs."""
_MOST_JSON_DIGITS = 4300
"""Python will neither write nor read a longer whole number."""


def add_search_options(parser: ArgumentParser, default: str, *others: str) -> None:
    names = *ALGORITHMS, *others
    add = parser.add_argument
    add("--search", choices=names, metavar="NAME", help=f"{', '.join(names)} (default: {default})")
    add("--trace", action="store_true", help="also list each state taken, up to 10,000")
    add("--json", action="store_true", help="print one JSON object")


def report(
    result: Result[State],
    algorithm: Algorithm,
    arguments: Namespace,
    more_fields: dict[str, object] | None = None,
    last_lines: tuple[str, ...] = (),
) -> int:
    """Print a result as the search options ask, and return the exit status."""
    with progress_line() as watch:
        trace = record(result.problem, algorithm, watch) if arguments.trace else None
    if arguments.json:
        fields = result.as_json()
        if arguments.search:
            fields["expanded"] = result.expanded
        if trace:
            fields["trace"] = trace_as_json(trace)
        print_lines([json.dumps(fields | (more_fields or {}))])
    else:
        table = [*StepTable(trace).lines(), ""] if trace else []
        print_lines(chain(table, result.transcript(), last_lines))
    return STOPPED if result.outcome is Outcome.STOPPED and result.answer is None else ANSWERED


def _add_puzzle_options(parser: ArgumentParser, default: str) -> None:
    add_search_options(parser, default, _QUICKEST)
    parser.add_argument(
        "--order", help='the order of pouring moves, such as "fill, empty, pour B A"'
    )
    parser.add_argument(
        "--count-solutions", action="store_true", help="also count the shortest solutions"
    )


def _solve(puzzle: Puzzle[State], arguments: Namespace) -> int:
    name = arguments.search
    if arguments.order is not None:
        puzzle = puzzle.in_order(arguments.order)
        if name == _QUICKEST:
            raise InputError(
                Text("--search quickest follows no --order. Choose another search, such as bfs.")
            )
    algorithm = ALGORITHMS.get(name) or usual_algorithm(puzzle)
    check_can_run(algorithm, puzzle)
    with progress_line() as watch:
        if arguments.order is not None:  # only the textbook searches follow an order
            result = run_search(puzzle, algorithm, watch, _budget_for(algorithm))
        elif name == _QUICKEST or (name is None and not arguments.json):
            result = puzzle.solve_quickest(watch)  # but JSON promises whole layers
        elif name in (None, "two-way"):  # the fast two-way search takes the textbook's very steps
            result = puzzle.solve(watch)
        else:
            result = run_search(puzzle, algorithm, watch, _budget_for(algorithm))
    if not arguments.count_solutions:
        return report(result, algorithm, arguments)
    try:
        count = 0 if result.outcome is Outcome.IMPOSSIBLE else _count_solutions(puzzle)
    except OverBudget:
        value: int | str | None = None
        words = "unknown, past the budget"
    else:
        words = format_count(count)
        value = count if count < 10**_MOST_JSON_DIGITS else words
    last_line = f"Shortest solutions: {words}"
    return report(result, algorithm, arguments, {"solutions": value}, (last_line,))


def _count_solutions(puzzle: Puzzle[State]) -> int:
    with progress_line() as watch:
        return puzzle.shortest_solutions(watch).count


def _budget_for(algorithm: Algorithm) -> int:
    """An unfinished call takes several times the memory of a state in a queue."""
    return TEXTBOOK_BUDGET if algorithm.is_recursive else POURING_BUDGET


def _cola_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("capacities", nargs="+", metavar="CAPACITY", help="such as 8 5 3")
    add("--start", metavar="A,B,...", help="starting amounts (default: the first vessel is full)")
    add("--tap", action="store_true", help="filling and emptying are moves; needs --goal")
    add(
        "--goal",
        default="shares=2",
        help="shares=K, any=X, total=X, or amounts such as '*,*,2,2' (default: shares=2)",
    )
    add("--unit", default="ml", help="ml, litres, gallons or none (default: ml)")
    _add_puzzle_options(parser, _QUICKEST)


def _cola(arguments: Namespace) -> int:
    given = arguments.capacities
    if len(given) == 1:
        capacities = read_numbers(given[0])
    else:
        capacities = [read_number(word.rstrip(",")) for word in given if word != ","]
    start = None if arguments.start is None else read_numbers(arguments.start)
    puzzle = cola.Puzzle(
        capacities, start=start, tap=arguments.tap, goal=arguments.goal, unit=arguments.unit
    )
    return _solve(puzzle, arguments)


def _checkers_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("start", metavar="START", help='row and column pairs in quotes, such as "4 4 4 5 5 4 6 5"')
    add("goal", metavar="GOAL", help='such as "2 4 3 3 3 6 4 6"')
    add("--limit", type=int, default=JUDGE_MOVES, help="the most moves for YES (default: 8)")
    _add_puzzle_options(parser, "quickest, or two-way with --json")


def _checkers(arguments: Namespace) -> int:
    puzzle = checkers.Puzzle.parse(arguments.start, arguments.goal, arguments.limit)
    return _solve(puzzle, arguments)


COMMANDS = (
    Command("cola", "find the fewest pours", _cola_arguments, _cola),
    Command("checkers", "find the fewest steps and jumps", _checkers_arguments, _checkers),
)
