"""The problems of online judges: their input, their answers and their suites of cases."""

from .checkers import Checkers
from .cola import Cola
from .problem import JudgeProblem

PROBLEMS: dict[str, JudgeProblem] = {problem.id: problem for problem in (Cola(), Checkers())}
