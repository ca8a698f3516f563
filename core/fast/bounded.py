"""A side of a two-way search that drops every key which cannot arrive in time.

A key's depth plus its bound is the least that any way through it can take. If that is past the
limit, the key is dropped. A move lowers a bound by at most 1, so nothing on a shortest way to a
kept key was dropped: what is kept has its true depth, and no way within the limit is lost.
"""

from collections.abc import Sequence

import numpy as np

from .twoway import Bound, Keys, Side, Tick, in_pieces


class BoundedSide(Side):
    def __init__(self, side: Side, bounds: Sequence[Bound], limit: int, tick: Tick) -> None:
        """Carries on from `side`. The bounds are to the other end, and the cheapest is first."""
        super().__init__(side.end, side.neighbours)
        self._bounds, self._limit = bounds, limit
        self.layers = list(side.layers)
        self._prune(bounds, tick)

    def grow(self, tick: Tick, room: int) -> None:
        """The dearer bounds wait for the merged layer, where they see each key only once."""
        super().grow(tick, room)
        self._prune(self._bounds[1:], tick)

    def _new_among(self, keys: Keys) -> Keys:
        return super()._new_among(keys[self._bounds[0](keys) < self._limit - self.depth])

    def _prune(self, bounds: Sequence[Bound], tick: Tick) -> None:
        left = self._limit - self.depth
        for bound in bounds:
            if kept := [keys[bound(keys) <= left] for keys in in_pieces(self.layers[-1], tick)]:
                self.layers[-1] = np.concatenate(kept)
