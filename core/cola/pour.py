"""What one move did, read from the states before and after it."""

from typing import NamedTuple

from .goal import Amounts

TAP, DRAIN = -1, -2


class Pour(NamedTuple):
    source: int
    target: int
    amount: int


def pour_between(before: Amounts, after: Amounts) -> Pour:
    changes = [new - old for old, new in zip(before, after, strict=True)]
    lost, gained = min(changes), max(changes)
    return Pour(
        changes.index(lost) if lost < 0 else TAP,
        changes.index(gained) if gained > 0 else DRAIN,
        max(gained, -lost),
    )
