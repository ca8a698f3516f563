"""What the answers of a wrong checkers program show about its search."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from ..checkers.board import SIDE
from ..limits import JUDGE_MOVES
from ..text import Text
from .problem import Case, CaseResult

_FEWEST_FOR_AN_EDGE = 8
_SHORT_WAY = 3


def findings(results: Sequence[CaseResult]) -> Iterator[Text]:
    """Yield the facts of the first kind that explains the wrong answers."""
    # A user's own cases do not know their number of moves.
    answered = [one for one in results if one.case.moves is not None and _said(one)]
    wrong = [one.case for one in answered if _said(one) != one.case.expected]
    if wrong:
        yield from (
            _about_the_depth(answered) or _about_the_edges(wrong) or _about_depth_first(wrong)
        )


def _said(result: CaseResult) -> str | None:
    word = (result.output or "").upper()
    return word if word in ("YES", "NO") else None


def _about_the_depth(answered: Sequence[CaseResult]) -> list[Text]:
    yes = [one.case.moves or 0 for one in answered if _said(one) == "YES"]
    no = [one.case.moves or 0 for one in answered if _said(one) == "NO"]
    if not (yes and no and max(yes) < min(no) and max(yes) != JUDGE_MOVES):
        return []
    return [
        Text(
            "It says YES exactly when at most {n} moves are needed, and the limit is {limit}: "
            "its depth is off.",
            n=max(yes),
            limit=JUDGE_MOVES,
        )
    ]


def _about_the_edges(wrong: Sequence[Case]) -> list[Text]:
    """About half of all boards touch any one edge, so nearly all of many do not by chance."""
    boards = [case.numbers for case in wrong if case.moves]
    if len(boards) < _FEWEST_FOR_AN_EDGE:
        return []
    found = []
    for edge in (1, SIDE):
        for axis, line in enumerate((Text("row {n}", n=edge), Text("column {n}", n=edge))):
            touching = sum(edge in numbers[axis::2] for numbers in boards)
            if touching >= 0.9 * len(boards):
                found.append(
                    Text(
                        "{n} of the {total} failing cases have a piece in {line}. "
                        "Is its test for that edge of the board right?",
                        n=touching,
                        total=len(boards),
                        line=line,
                    )
                )
    return found


def _about_depth_first(wrong: Sequence[Case]) -> list[Text]:
    """Recognize a search that misses only long ways, though it knows the moves that they need."""
    misses_only_long_ways = all(_SHORT_WAY < (case.moves or 0) <= JUDGE_MOVES for case in wrong)
    if not (misses_only_long_ways and any(map(_needs_only_plain_steps, wrong))):
        return []
    return [
        Text(
            "Every wrong answer is NO where there is a way, even where plain steps are enough. "
            "A depth-first search does this, since it marks a position as seen before it has found "
            "the shortest way there. Does yours use a queue, and move every piece?"
        )
    ]


def _needs_only_plain_steps(case: Case) -> bool:
    """Return whether the pieces can walk to the goal within the limit, without a jump."""
    numbers = case.numbers
    squares = list(zip(numbers[::2], numbers[1::2], strict=True))
    fewest_steps = min(
        sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(squares[:4], goal, strict=True))
        for goal in permutations(squares[4:])
    )
    return fewest_steps <= JUDGE_MOVES
