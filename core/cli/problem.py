"""The command `problem`, which searches a user's own problem."""

from argparse import ArgumentParser, Namespace

from ..own_problem import load_problem
from ..search.table import ALGORITHMS, USUAL_SEARCH
from ..teaching.recorder import run_search
from .command import Command
from .output import reserve_output
from .progress import progress_line
from .solve import add_search_options, report


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE.py", help="Python that defines start, successors and is_goal"
    )
    add_search_options(parser, USUAL_SEARCH)


def _search(arguments: Namespace) -> int:
    reserve_output()
    problem = load_problem(arguments.file)
    algorithm = ALGORITHMS[arguments.search or USUAL_SEARCH]
    with progress_line() as watch:
        result = run_search(problem, algorithm, watch)
    return report(result, algorithm, arguments)


COMMANDS = (Command("problem", "run a Python file and search its problem", _arguments, _search),)
