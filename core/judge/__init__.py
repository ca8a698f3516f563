"""Judge input and its answers, for any puzzle that has a judge format."""

from ..checkers.judge import CheckersFormat
from ..cola.judge import ColaFormat
from ..judge_format import JudgeFormat

FORMATS: dict[str, JudgeFormat] = {judge.kind: judge for judge in (ColaFormat(), CheckersFormat())}
