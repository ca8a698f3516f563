"""A two-way search that finds some way early, and then has only to rule out a shorter one.

1. The plain search goes first, while it is cheap. It ends most puzzles.
2. A beam crosses the gap between the two sides. Say that its way takes n moves.
3. The sides grow on, but drop every key whose bounds show that it needs n moves or more.

If the sides meet, they have found a shorter way, and breadth-first search makes it a shortest one.
If one runs dry, or their depths add up to n - 1, no shorter way exists and the beam's is the
answer. Where the bound at the start is n already, that happens at once.

Step 3 takes nearly all the time. It is skipped if the caller knows that no way is shorter than n.
"""

from collections.abc import Callable, Sequence
from functools import cache

from ..progress import Watch
from .beam import Beam
from .bounded import BoundedSide
from .twoway import Bound, Search, Side

BEAMS = (20_000, 400), (200_000, 2_000)
"""The size of layer past which a beam is tried, and its width. The second is for a miss."""
_LONGEST_BEAM = 100
"""A beam forgets what it has seen, and so could go round for ever."""


class QuickestSearch(Search):
    def __init__(
        self,
        near: Side,
        far: Side,
        watch: Watch,
        budget: int,
        bounds_to: Callable[[int], Sequence[Bound]],
        at_least: int = 0,
    ) -> None:
        super().__init__(near, far, watch, budget)
        self._bounds_to, self._beams = cache(bounds_to), list(BEAMS)
        self._at_least = at_least
        self.beam_expanded = 0
        self.whole_layers: tuple[int, int] | None = None
        """How many layers each side had finished before it began to drop keys, if it has."""

    def _advance(self) -> bool:
        ruled_out = max(self.near.depth + self.far.depth, self._at_least - 1)
        if self.path and ruled_out >= len(self.path) - 2:
            return False
        if self._beams and len(self._next_side().layers[-1]) > self._beams[0][0]:
            self._try_beam(self._beams.pop(0)[1])
            return True
        return super()._advance()

    def _try_beam(self, width: int) -> None:
        near, far = self.near, self.far
        limit = len(self.path) - 2 if self.path else _LONGEST_BEAM
        beam = Beam(near, self._bounds_to(far.end), width)
        path = beam.cross_to(far, limit, self.tick, self._budget - near.visited - far.visited)
        self.beam_expanded += sum(beam.sizes[near.depth : -1])
        if path:
            self.path, limit = path, len(path) - 2
            self.whole_layers = self.whole_layers or (near.depth, far.depth)
            self.near = BoundedSide(near, self._bounds_to(far.end), limit, self.tick)
            self.far = BoundedSide(far, self._bounds_to(near.end), limit, self.tick)
