"""A lower bound from matching each piece to a square of the goal.

Suppose that a piece could always jump. To go r rows and c columns it would still need
ceil(r / 2) + ceil(c / 2) moves. Every piece must end on a goal square of its own, so the cheapest
way to share those squares out takes no more moves than any solution.

The row and column bound forgets which row goes with which column. It is 0 for pieces in two
opposite corners that must reach the other two, where this one is nearly exact.
"""

from itertools import combinations

import numpy as np

from ..fast.twoway import Bound, Keys, Moves
from .bitboards import each_piece
from .board import Position, squares_of


def matching_bound(goal: Position) -> Bound:
    targets = np.array(squares_of(goal), dtype=np.int8)[:, None]
    count = len(targets)

    def bound(positions: Keys) -> Moves:
        # For each set of targets, the least cost of filling it with the first so many pieces.
        least: dict[tuple[int, ...], Moves] = {(): np.zeros(len(positions), dtype=np.uint8)}
        for placed, piece in enumerate(each_piece(positions), 1):
            square = np.bitwise_count(piece - np.uint64(1)).view(np.int8)
            rows, columns = (square >> 3) - (targets >> 3), (square & 7) - (targets & 7)
            cost = list(
                (abs(rows).view(np.uint8) + 1 >> 1) + (abs(columns).view(np.uint8) + 1 >> 1)
            )
            earlier, least = least, {}
            for filled in combinations(range(count), placed):
                best = least[filled] = earlier[filled[1:]] + cost[filled[0]]
                for at in range(1, placed):
                    other = earlier[filled[:at] + filled[at + 1 :]] + cost[filled[at]]
                    np.minimum(best, other, out=best)
        return least[tuple(range(count))]

    return bound
