"""Beam search: breadth-first search that keeps only the most promising keys of each layer.

Its cost grows with the depth and not with the size of the puzzle. The way that it finds is a real
one, but need not be shortest, and it may find none: `quickest.py` supplies the proof.
"""

from collections.abc import Sequence

import numpy as np

from .twoway import Bound, Keys, Side, Tick, in_pieces, meeting, path_through

_SCRAMBLE = np.uint64(0x9E37_79B9_7F4A_7C15)
"""2^64 over the golden ratio, whose multiples are spread evenly."""


class Beam(Side):
    def __init__(self, side: Side, bounds: Sequence[Bound], width: int) -> None:
        """Carries on from `side`. The bounds are to the other end."""
        super().__init__(side.end, side.neighbours)
        self.layers, self._bounds, self._width = list(side.layers), bounds, width

    def cross_to(self, other: Side, limit: int, tick: Tick, room: int) -> list[int]:
        """A way of at most `limit` moves from this end to the other's, or an empty list."""
        while len(self.layers[-1]) and self.depth + other.depth < limit:
            self._narrow(tick)
            self.grow(tick, room)
            if (key := meeting(self, other, tick)) is not None:
                return path_through(key, self, other)
        return []

    def _narrow(self, tick: Tick) -> None:
        layer, width = self.layers[-1], self._width
        if len(layer) > width:
            ranks = np.concatenate([self._rank(keys) for keys in in_pieces(layer, tick)])
            self.layers[-1] = np.sort(layer[ranks.argpartition(width)[:width]])

    def _rank(self, keys: Keys) -> Keys:
        """Lower is better: the highest bound counts most, and the others break its ties.

        Thousands of keys still tie. Taken in order they would be nearly alike and fail together,
        so they are taken in a scrambled order.
        """
        bounds = np.array([bound(keys) for bound in self._bounds], dtype=np.uint64)
        score = 2 * bounds.max(axis=0) + bounds.sum(axis=0)
        ranks: Keys = (score << 16) | (keys * _SCRAMBLE >> 48)
        return ranks
