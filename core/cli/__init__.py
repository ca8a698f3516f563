"""The `pourjump-cli` command."""

import argparse
import errno
import json
import os
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import islice, takewhile
from random import Random
from typing import Any

from .. import __version__, checkers, cola, files
from ..check import checking, program
from ..judge import FORMATS
from ..judge.format import STOPPED as UNANSWERED
from ..judge.reader import read_cases
from ..limits import CHECK_MEGABYTES, CHECK_SECONDS, JUDGE_MOVES
from ..numbers import read_number, read_numbers
from ..puzzle import Puzzle
from ..search.textbook import Method
from ..teaching.exercises import make_exercises, parse_lengths
from ..text import InputError, Text, join_lines
from .exit_status import ANSWERED, BAD_INPUT, FAULT_FOUND, INTERRUPTED, STOPPED
from .solve import solve


def main(argv: Sequence[str] | None = None) -> int:
    # No linear algebra is done, and starting its threads would double the time to import NumPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
    except InputError as error:
        _note(error.text)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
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
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument("--version", action="version", version=version)
        added.set_defaults(run=run)
        return added

    add = command("cola", _cola, "find the fewest pours").add_argument
    add("capacities", nargs="+", metavar="CAPACITY", help="in ml, such as 8 5 3")
    add("--start", metavar="A,B,...", help="starting amounts (default: the first vessel is full)")
    add("--tap", action="store_true", help="filling and emptying are moves; needs --goal")
    add(
        "--goal",
        default="shares=2",
        help="shares=K, any=X, total=X, or amounts such as '*,*,2,2' (default: shares=2)",
    )
    _add_search_options(add, "bfs (default) or dfs")

    add = command("checkers", _checkers, "find the fewest steps and jumps").add_argument
    add("start", metavar="START", help='row and column pairs in quotes, such as "4 4 4 5 5 4 6 5"')
    add("goal", metavar="GOAL", help='such as "2 4 3 3 3 6 4 6"')
    add("--limit", type=int, default=JUDGE_MOVES, help="the most moves for YES (default: 8)")
    _add_search_options(add, "quickest (default; two-way with --json), two-way, bfs, dfs or astar")

    add = command("judge", _judge, "answer judge input as an accepted solution does").add_argument
    add("kind", choices=FORMATS)
    add("file", nargs="?", metavar="FILE", help="default: standard input")

    add = command("check", _check, "find the case on which your own program fails").add_argument
    add("kind", choices=FORMATS)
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

    add = command("random", _random, "make cases of a chosen length").add_argument
    add("kind", choices=FORMATS)
    add("--moves", required=True, metavar="N|A-B", help="the length of a best solution, or a range")
    add("--count", type=int, default=1, metavar="K", help="how many different cases (default: 1)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same case")
    return parser


def _add_search_options(add: Callable[..., object], searches: str) -> None:
    add("--search", choices=(*map(str, Method), "quickest"), metavar="NAME", help=searches)
    add("--trace", action="store_true", help="also list each state taken, up to 10,000")
    add("--count-solutions", action="store_true", help="also count the shortest solutions")
    add("--json", action="store_true", help="print one JSON object")


def _positive(text: str) -> float:
    try:
        if 0 < float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("must be a number above 0")


def _note(text: Text) -> None:
    sys.stderr.buffer.write(f"pourjump-cli: {text}\n".encode(errors="replace"))
    sys.stderr.buffer.flush()


def _print(lines: Iterable[object]) -> int:
    """Writes UTF-8 with bare line feeds on every system, and gives the number of lines."""
    remaining, count = map(str, lines), 0
    try:
        while block := list(islice(remaining, 1024)):
            sys.stdout.buffer.write(join_lines(block).encode(errors="replace"))
            count += len(block)
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting tries again
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is a closed pipe on Windows
            raise BrokenPipeError from error
        raise InputError(Text("Cannot write the output: {why}.", why=error.strerror)) from error
    return count


def _solve(puzzle: Puzzle[Any], arguments: argparse.Namespace) -> int:
    result, lines = solve(
        puzzle, arguments.search, arguments.trace, arguments.count_solutions, arguments.json
    )
    _print(lines)
    return STOPPED if result.outcome == "stopped" and result.answer is None else ANSWERED


def _cola(arguments: argparse.Namespace) -> int:
    given = arguments.capacities
    puzzle = cola.Puzzle(
        read_numbers(given[0]) if len(given) == 1 else _each_number(given),
        start=None if arguments.start is None else read_numbers(arguments.start),
        tap=arguments.tap,
        goal=arguments.goal,
    )
    return _solve(puzzle, arguments)


def _each_number(arguments: list[str]) -> list[int]:
    return [read_number(argument.rstrip(",")) for argument in arguments if argument != ","]


def _checkers(arguments: argparse.Namespace) -> int:
    puzzle = checkers.Puzzle.parse(arguments.start, arguments.goal, arguments.limit)
    return _solve(puzzle, arguments)


def _judge(arguments: argparse.Namespace) -> int:
    piped = arguments.file in (None, "-")
    data = files.read_stream(sys.stdin.buffer) if piped else files.read_file(arguments.file)
    cases = read_cases(files.decode(data), arguments.kind)
    for note in cases.notes:
        _note(note)
    answered = _print(takewhile(UNANSWERED.__ne__, cases.answers()))
    if answered < len(cases):
        _note(Text("Case {n} stopped at the search budget.", n=answered + 1))
        return STOPPED
    return ANSWERED


def _check(arguments: argparse.Namespace) -> int:
    # The program runs in a session of its own, so these must unwind for it to be ended.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    given, kind = arguments.command, arguments.kind
    report = checking.check(
        kind,
        program.split_command(given[0]) if len(given) == 1 else given,
        arguments.input_style,
        arguments.time_limit,
        arguments.memory_limit,
        None if arguments.cases is None else checking.own_cases(kind, arguments.cases),
    )
    _print(
        [json.dumps(report.as_json())] if arguments.json else [report.headline, *report.details()]
    )
    if arguments.save_case is not None and report.failure:
        files.write_file(arguments.save_case, report.failure.input.encode())
    return ANSWERED if report.accepted else FAULT_FOUND


def _random(arguments: argparse.Namespace) -> int:
    judge, lengths, random = (
        FORMATS[arguments.kind],
        parse_lengths(arguments.moves),
        Random(arguments.seed),
    )
    if len(lengths) == 1 and arguments.count == 1:  # a seed must keep giving the case that it gave
        puzzles = [judge.generate(lengths[0], random)]
    else:
        puzzles = make_exercises(judge, lengths, arguments.count, random)
    _print(line for puzzle in puzzles for line in judge.lines(judge.case_of(puzzle)))
    return ANSWERED
