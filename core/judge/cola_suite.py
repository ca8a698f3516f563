"""Every legal input of the judge, in families that each expose one mistake."""

from ..limits import JUDGE_ML
from ..text import Text
from .cola import fewest_pours
from .format import Case


def suite() -> list[Case]:
    odd, stuck = Text("S is odd"), Text("S is even, yet NO")
    equal, smaller, larger = Text("equal cups"), Text("N < M, solvable"), Text("N > M, solvable")
    cases = []
    for bottle in range(2, JUDGE_ML + 1):
        for n in range(1, bottle):
            m = bottle - n
            pours = fewest_pours(n, m)
            if pours is None:
                family = odd if bottle % 2 else stuck
            else:
                family = equal if n == m else smaller if n < m else larger
            cases.append(Case(family, (f"{bottle} {n} {m}",), str(pours or "NO"), bottle))
    return cases
