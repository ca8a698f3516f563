"""States that are tuples of small numbers, packed as bytes for searching.

Millions of tuples take three times the memory, and stall every thread while they are freed.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import starmap
from struct import Struct

from ..lazy import LazySequence

Numbers = tuple[int, ...]


class PackedGraph:
    def __init__(
        self,
        start: Numbers,
        moves: Callable[[Numbers], list[Numbers]],
        is_goal: Callable[[Numbers], bool],
    ) -> None:
        self.packing = Struct(f"{len(start)}I")
        pack, unpack = self.packing.pack, self.packing.unpack
        self.start = pack(*start)
        self.neighbours: Callable[[bytes], Iterable[bytes]]
        self.neighbours = lambda key: starmap(pack, moves(unpack(key)))
        self.is_goal: Callable[[bytes], bool] = lambda key: is_goal(unpack(key))


class PackedPath(LazySequence[Numbers]):
    def __init__(self, keys: list[bytes], packing: Struct) -> None:
        self._packed = bytearray()
        for key in keys:
            self._packed += key
        self._packing = packing

    def __len__(self) -> int:
        return len(self._packed) // self._packing.size

    def __iter__(self) -> Iterator[Numbers]:
        return self._packing.iter_unpack(self._packed)

    def item(self, index: int) -> Numbers:
        return self._packing.unpack_from(self._packed, index * self._packing.size)
