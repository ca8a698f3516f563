"""The case on which a user's program failed, in the form in which a tab plays it."""

from collections.abc import Hashable

from ...core.check.report import Failure, briefly
from ...core.judge.problem import JudgeProblem
from ...core.judge.reader import read_cases
from ...core.problem import Path
from ...core.puzzle import AnyPuzzle
from ...core.search.table import ALGORITHMS
from ...core.teaching.recorder import run_search
from ...core.text import Text, excerpt, join_lines


def puzzle_of(judge: JudgeProblem, failure: Failure) -> AnyPuzzle:
    """A count goes first, or a number on a line of its own would be taken for the count."""
    return read_cases(join_lines(["1", *failure.case.lines]), judge.id).puzzle(0)


def has_moves(judge: JudgeProblem, failure: Failure) -> bool:
    """Return whether the program's output begins with a move that can be played."""
    return bool(judge.moves_printed(failure.case, failure.actual or ""))


def printed_path(judge: JudgeProblem, failure: Failure) -> Path[Hashable]:
    """Follow the program's own moves from the start, as far as they are legal."""
    puzzle = puzzle_of(judge, failure)
    state = puzzle.start
    steps = []
    for action in judge.moves_printed(failure.case, failure.actual or ""):
        # A judge may allow a move that changes nothing, but there is nothing to watch in it.
        for step in puzzle.successors(state):
            if step.action == action:
                steps.append(step)
                state = step.state
    return Path.of_steps(puzzle.start, steps)


def cheapest_path(puzzle: AnyPuzzle) -> Path[Hashable] | None:
    return run_search(puzzle, ALGORITHMS["ucs"]).path


def caption_for(judge: JudgeProblem, failure: Failure) -> Text:
    """Say what was expected and what was printed, above the right solution."""
    expected = failure.case.expected
    if "\n" in expected:
        what = Text("Your program fails on this case, and this is a right answer.")
    elif failure.why:
        what = failure.why
    elif failure.actual is None:
        what = Text("The judge expects {expected}; your program gave no answer.", expected=expected)
    else:
        what = Text(
            "The judge expects {expected}; your program printed “{actual}”.",
            expected=excerpt(expected, 80),
            actual=excerpt(briefly(failure.actual)),
        )
    return Text.joined([what, judge.puzzle_note or Text("Check My Program still has the report.")])


def caption_for_moves(failure: Failure) -> Text:
    """Say whose moves these are, and what is wrong with them."""
    whose = Text("Your program’s moves.")
    return Text.joined([whose, failure.why]) if failure.why else whose
