"""Sequences that make each item only when it is asked for, since a path may have a million."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar, overload

T = TypeVar("T")


class LazySequence(Sequence[T]):
    @abstractmethod
    def item(self, index: int) -> T:
        """Return one item. The index is in range, and not negative."""

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        chosen = range(len(self))[index]
        return list(map(self.item, chosen)) if isinstance(chosen, range) else self.item(chosen)


class Spliced(LazySequence[T]):
    """The first `count` items of one sequence and then all of another, with neither copied."""

    def __init__(self, head: Sequence[T], count: int, tail: Sequence[T]) -> None:
        earlier = head._pieces if isinstance(head, Spliced) else [(0, head)]
        self._pieces: list[tuple[int, Sequence[T]]] = [p for p in earlier if p[0] < count]
        """Each piece comes with the index at which it begins."""
        self._pieces.append((count, tail))
        self._length = count + len(tail)

    def __len__(self) -> int:
        return self._length

    def item(self, index: int) -> T:
        first, piece = next(p for p in reversed(self._pieces) if p[0] <= index)
        return piece[index - first]
