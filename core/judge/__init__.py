"""Judge input and its answers, for any puzzle that has a judge format."""

from .checkers import CheckersFormat
from .cola import ColaFormat
from .format import JudgeFormat

FORMATS: dict[str, JudgeFormat] = {judge.kind: judge for judge in (ColaFormat(), CheckersFormat())}
