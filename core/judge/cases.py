"""The cases of one input."""

from array import array
from collections.abc import Iterator

from ..progress import Watch, unwatched
from ..puzzle import AnyPuzzle
from ..text import Text
from .problem import JudgeProblem


class Cases:
    def __init__(self, judge: JudgeProblem) -> None:
        self.judge = judge
        self.values = array(judge.typecode)
        self.notes: list[Text] = []
        """What the reader skipped."""

    @property
    def kind(self) -> str:
        return self.judge.kind

    def __len__(self) -> int:
        return len(self.values) // self.judge.width

    def _case(self, index: int) -> list[int]:
        return self.values[index * self.judge.width : (index + 1) * self.judge.width].tolist()

    def lines(self, index: int) -> list[str]:
        return self.judge.lines(self._case(index))

    def puzzle(self, index: int) -> AnyPuzzle:
        return self.judge.puzzle(self._case(index))

    def answers(self, watch: Watch = unwatched, first: int = 0) -> Iterator[str]:
        return self.judge.answers(memoryview(self.values)[first * self.judge.width :], watch)
