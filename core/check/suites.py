"""The cases on which a user's program is checked, in families that each expose one mistake."""

from dataclasses import dataclass

from ... import resources
from .. import judge
from ..judge.reader import read_cases
from ..limits import JUDGE_ML
from ..text import Text

CHECKERS_FAMILIES = {
    "sample": Text("the sample and short cases"),
    "same": Text("start = goal"),
    "order": Text("pieces listed in another order"),
    "eight": Text("exactly 8 moves"),
    "nine": Text("exactly 9 moves"),
    "jump": Text("a jump needed, in each direction"),
    "edges": Text("every edge and corner"),
    "repeated": Text("a case repeated"),
    "far": Text("far beyond the limit"),
    "two-pieces": Text("no jumping two pieces"),
    "chained": Text("each jump of a chain is a move"),
    "diagonal-step": Text("no diagonal steps"),
    "diagonal-jump": Text("no diagonal jumps"),
    "wrap": Text("no wrapping round an edge"),
    "next-row": Text("no running on into the next row"),
    "stack": Text("no landing on a piece"),
    "empty-jump": Text("no jumping an empty square"),
}


@dataclass(frozen=True)
class Case:
    family: Text
    lines: tuple[str, ...]
    expected: str
    complexity: int
    """Lower is easier to follow by hand: the bottle's size, or the true number of moves."""


def suite(kind: str) -> list[Case]:
    return _cola() if kind == "cola" else _checkers()


def _cola() -> list[Case]:
    odd, stuck = Text("S is odd"), Text("S is even, yet NO")
    equal, smaller, larger = Text("equal cups"), Text("N < M, solvable"), Text("N > M, solvable")
    cases = []
    for bottle in range(2, JUDGE_ML + 1):
        for n in range(1, bottle):
            m = bottle - n
            pours = judge.cola_formula(n, m)
            if pours is None:
                family = odd if bottle % 2 else stuck
            else:
                family = equal if n == m else smaller if n < m else larger
            cases.append(Case(family, (f"{bottle} {n} {m}",), str(pours or "NO"), bottle))
    return cases


def _checkers() -> list[Case]:
    table = (resources.FOLDER / "checkers-suite.tsv").read_text("utf-8")
    rows = [line.split("\t") for line in table.splitlines()[1:]]
    cases = read_cases(judge.output(f"{start} {goal}" for _, start, goal, _ in rows), "checkers")
    return [
        Case(CHECKERS_FAMILIES[family], (start, goal), expected, int(moves))
        for (family, start, goal, moves), expected in zip(rows, judge.answers(cases), strict=True)
    ]
