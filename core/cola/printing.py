"""The lines of a very long solution, thousands at a time.

A million lines share a few sentences, a singular and a plural for each source and target. So each
is built and translated once, with gaps for its numbers. NumPy finds the sentence and the numbers
for a whole block of moves, and one use of % fills in the block.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np

from ..problem import move_line
from ..text import Translate
from .goal import Amounts, format_amounts
from .pour import DRAIN, TAP, Pour
from .unit import Unit

_BLOCK = 2000


def move_lines(
    states: Sequence[Amounts], names: str, unit: Unit, translate: Translate
) -> Iterator[str]:
    vessels = len(states[0])
    gaps = format_amounts(["%d"] * vessels)

    def pattern(source: int, target: int, amount: int) -> str:
        sentence = Pour(source, target, amount, names).sentence_for(unit.amount(amount, "%d"))
        return move_line("%d", sentence, gaps).render(translate)

    patterns = np.array(
        [
            [
                [pattern(source, target, 1), pattern(source, target, 2)]
                for target in (*range(vessels), DRAIN)
            ]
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
        moved = changes.max(axis=1)
        is_plural = (moved > 1).astype(int)
        block = "\n".join(patterns[changes.argmin(axis=1), changes.argmax(axis=1), is_plural])
        numbers = np.arange(first, first + len(changes)), moved, amounts[1:]
        yield from (block % tuple(np.column_stack(numbers).ravel().tolist())).split("\n")
