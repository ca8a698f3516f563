"""The `pourjump-cli` command. Each group of its subcommands has a file of its own."""

import argparse
import os
from collections.abc import Sequence

from .. import __version__
from ..text import InputError
from . import check, judge, problem, solve
from .exit_status import ANSWERED, BAD_INPUT, INTERRUPTED
from .output import print_note


def main(argv: Sequence[str] | None = None) -> int:
    """Run the subcommand that the arguments name, and return the exit status."""
    # NumPy's threads for linear algebra are never used, and would double the time to import it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
    except InputError as error:
        print_note(error.text)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # The reader has seen enough, as `head` does. That is no error.
        return ANSWERED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pourjump-cli",
        description="Solve pouring and checkers puzzles by breadth-first search.",
        epilog="Exit status: 0 answered (NO is an answer), 1 check found a fault, 2 bad input, "
        "3 stopped at the search budget.",
    )
    version = f"pourjump-cli {__version__}"
    parser.add_argument("--version", action="version", version=version)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (*solve.COMMANDS, *problem.COMMANDS, *judge.COMMANDS, *check.COMMANDS):
        subparser = subparsers.add_parser(
            command.name, help=command.summary, description=command.summary
        )
        subparser.add_argument("--version", action="version", version=version)
        subparser.set_defaults(run=command.run)
        command.add_arguments(subparser)
    return parser
