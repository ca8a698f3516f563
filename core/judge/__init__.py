"""The problems of online judges: their input, their answers and their suites of cases."""

from .checkers import Checkers
from .cola import Cola
from .jugs import JUG_PROBLEMS
from .problem import JudgeProblem

MAIN_PROBLEMS: tuple[JudgeProblem, ...] = Cola(), Checkers()
"""The problems that the tabs are named after. Input that names no problem is for one of these."""

PROBLEMS: dict[str, JudgeProblem] = {
    problem.id: problem for problem in (*MAIN_PROBLEMS, *JUG_PROBLEMS)
}
"""Every problem, by its name on the command line."""
