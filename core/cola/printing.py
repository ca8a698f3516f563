"""The lines of a very long solution, thousands at a time.

A million lines share a few sentences, one for each source and target. So each is built and
translated once, with gaps for its numbers. NumPy finds the sentence and the numbers for a whole
block of moves, and one use of % fills in the block.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np

from ..problem import move_line
from ..text import Translate
from .goal import Amounts, format_amounts
from .pour import DRAIN, TAP, Pour

_BLOCK = 2000


def move_lines(states: Sequence[Amounts], names: str, translate: Translate) -> Iterator[str]:
    vessels = len(states[0])
    gaps = format_amounts(["%d"] * vessels)

    def pattern(source: int, target: int) -> str:
        sentence = Pour(source, target, 0, names).sentence_for("%d")
        return move_line("%d", sentence, gaps).render(translate)

    patterns = np.array(
        [
            [pattern(source, target) for target in (*range(vessels), DRAIN)]
            for source in (*range(vessels), TAP)
        ],
        dtype=object,
    )
    remaining, last = islice(states, 1, None), states[0]
    for first in range(1, len(states), _BLOCK):
        amounts = np.fromiter(chain(last, *islice(remaining, _BLOCK)), int).reshape(-1, vessels)
        changes, last = np.diff(amounts, axis=0), amounts[-1]
        # The tap and the drain are one more vessel, which loses what the others gain.
        changes = np.column_stack((changes, -changes.sum(axis=1)))
        block = "\n".join(patterns[changes.argmin(axis=1), changes.argmax(axis=1)])
        numbers = np.arange(first, first + len(changes)), changes.max(axis=1), amounts[1:]
        yield from (block % tuple(np.column_stack(numbers).ravel().tolist())).split("\n")
