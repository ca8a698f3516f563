"""The commands `judge` and `random`, which read and write a judge's input."""

import sys
from argparse import ArgumentParser, Namespace
from itertools import takewhile
from random import Random

from .. import files
from ..judge import PROBLEMS
from ..judge.problem import STOPPED as UNANSWERED
from ..judge.problem import Framing
from ..judge.reader import read_cases
from ..teaching.exercises import make_exercises, parse_lengths
from ..teaching.sources import source_of
from ..text import Text
from .command import Command
from .exit_status import ANSWERED, STOPPED
from .output import print_lines, print_note


def _judge_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=PROBLEMS)
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")


def _judge(arguments: Namespace) -> int:
    piped = arguments.file in (None, "-")
    data = files.read_stream(sys.stdin.buffer) if piped else files.read_file(arguments.file)
    cases = read_cases(files.decode(data), arguments.kind)
    for note in cases.notes:
        print_note(note)
    if warning := cases.judge.note_on(memoryview(cases.values)):
        print_note(warning)
    answered = print_lines(takewhile(lambda answer: answer != UNANSWERED, cases.answers()))
    if answered < len(cases):
        print_note(Text("Case {n} stopped at the search budget.", n=answered + 1))
        return STOPPED
    return ANSWERED


def _random_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", choices=PROBLEMS)
    add("--moves", required=True, metavar="N|A-B", help="the length of a best solution, or a range")
    add("--count", type=int, default=1, metavar="K", help="how many different cases (default: 1)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same case")


def _random(arguments: Namespace) -> int:
    judge = PROBLEMS[arguments.kind]
    lengths = parse_lengths(arguments.moves)
    random = Random(arguments.seed)
    if len(lengths) == 1 and arguments.count == 1:  # a seed must keep giving the case that it gave
        puzzles = [judge.generate(lengths[0], random)]
    else:
        puzzles = make_exercises(source_of(judge), lengths, arguments.count, random)
    if judge.framings[0] is Framing.COUNT_FIRST:
        print_lines([len(puzzles)])
    print_lines(line for puzzle in puzzles for line in judge.lines(judge.case_of(puzzle)))
    return ANSWERED


COMMANDS = (
    Command("judge", "answer judge input as an accepted solution does", _judge_arguments, _judge),
    Command("random", "make cases of a chosen length", _random_arguments, _random),
)
