"""Millions of answers, kept as the text that a judge would print."""

from functools import lru_cache

from ..text import join_lines
from .problem import STOPPED

_BLOCK = 1024
_lines_of = lru_cache(2)(str.splitlines)


class Answers:
    """One thread may append while another reads."""

    def __init__(self) -> None:
        self.stopped = 0
        self._count = 0
        self._blocks: list[str | list[str]] = [[]]
        """The last is still being filled."""

    def __len__(self) -> int:
        return self._count

    def append(self, answer: str) -> None:
        block = self._blocks[-1]
        assert isinstance(block, list)
        block.append(answer)
        if len(block) == _BLOCK:
            self._blocks[-1:] = join_lines(block), []
        self.stopped += answer == STOPPED
        self._count += 1

    def __getitem__(self, index: int) -> str:
        block = self._blocks[index // _BLOCK]
        return (_lines_of(block) if isinstance(block, str) else block)[index % _BLOCK]

    def text(self) -> str:
        return "".join(b if isinstance(b, str) else join_lines(b) for b in self._blocks)
