"""The command `check`, which judges a user's own program."""

import argparse
import json
import signal

from .. import files
from ..check import checking, program
from ..judge import PROBLEMS
from ..limits import CHECK_MEGABYTES, CHECK_SECONDS
from ..progress import Progress
from .command import Command
from .exit_status import ANSWERED, FAULT_FOUND
from .output import print_lines
from .progress import progress_line


def _arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", choices=PROBLEMS)
    add(
        "--time-limit",
        type=_positive,
        default=CHECK_SECONDS,
        metavar="SECONDS",
        help="how long one case may take (default: %(default)s)",
    )
    add(
        "--memory-limit",
        type=_positive,
        default=CHECK_MEGABYTES,
        metavar="MB",
        help="how much it may hold (default: %(default)s)",
    )
    add(
        "--input-style",
        choices=("hdu", "poj", "spoj"),
        help="hdu: all cases in one run; poj: one case a run; spoj: a count first "
        "(default: find out)",
    )
    add("--cases", metavar="FILE", help="use this judge input in place of the built-in cases")
    add("--save-case", metavar="FILE", help="write the failing input, if there is one")
    add("--json", action="store_true", help="print one JSON object")
    add(
        "command",
        nargs="+",
        metavar="COMMAND",
        help="after --: a C, C++, Java or Python source file, a program, or a command",
    )


def _positive(text: str) -> float:
    try:
        if 0 < float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("must be a number above 0")


def _describe(progress: Progress) -> str:
    if progress.total:
        return f"Checked {progress.done:,} of {progress.total:,} cases..."
    return "Preparing your program..."


def _check(arguments: argparse.Namespace) -> int:
    # The program runs in a session of its own, so these must unwind for it to be ended.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    given = arguments.command
    kind = arguments.kind
    cases = None if arguments.cases is None else checking.own_cases(kind, arguments.cases)
    with progress_line(_describe) as watch:
        report = checking.check(
            kind,
            program.split_command(given[0]) if len(given) == 1 else given,
            arguments.input_style,
            arguments.time_limit,
            arguments.memory_limit,
            cases,
            watch,
        )
    print_lines(
        [json.dumps(report.as_json())] if arguments.json else [report.headline, *report.details()]
    )
    if arguments.save_case is not None and report.failure:
        files.write_file(arguments.save_case, report.failure.input.encode())
    return ANSWERED if report.accepted else FAULT_FOUND


COMMANDS = (Command("check", "find the case on which your own program fails", _arguments, _check),)
