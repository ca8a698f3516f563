"""A set of different cases, with their lengths spread evenly over a range."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from ..limits import MOST_EXERCISES
from ..progress import Progress, Watch, unwatched
from ..puzzle import AnyPuzzle
from ..text import InputError, Text, excerpt
from .sources import PuzzleSource

_ONE_IN = 5
"""The part of a mixed set whose answer is NO."""


def parse_lengths(text: str) -> range:
    """`7`, or `5-9`."""
    with suppress(ValueError):
        return range(int(text), int(text) + 1)
    match = re.fullmatch(r"\s*(\d{1,3})\s*(?:[-–—~～－]|\.\.)\s*(\d{1,3})\s*", text)
    if match is None:
        raise InputError(
            Text(
                "“{word}” is not a length, such as 7, or a range, such as 5-9.", word=excerpt(text)
            )
        )
    return range(int(match[1]), int(match[2]) + 1)


def check_number(count: int) -> None:
    if not 1 <= count <= MOST_EXERCISES:
        raise InputError(Text("The number of cases must be from 1 to {most}.", most=MOST_EXERCISES))


def make_exercises(
    source: PuzzleSource,
    lengths: range,
    count: int,
    random: Random,
    some_impossible: bool = False,
    watch: Watch = unwatched,
) -> list[AnyPuzzle]:
    """Shortest first, with any impossible ones scattered among them."""
    check_number(count)
    if not lengths:
        raise InputError(Text("The range of lengths runs backwards."))
    found: list[tuple[int, AnyPuzzle]] = []
    impossible: list[AnyPuzzle] = []

    def tick(_: Progress) -> None:
        watch(Progress(len(impossible) + len(found), count))

    wanted = max(1, count // _ONE_IN) if some_impossible and count > 1 else 0
    impossible.extend(islice(source.impossible(lengths, random, tick), wanted))
    if len(impossible) < wanted:
        raise InputError(Text("Too few cases are longer than that to include impossible ones."))
    solvable = source.lookalikes if wanted else source.solvable
    supplies: dict[int, Iterator[AnyPuzzle]] = {
        n: solvable(n, random, tick) for n in random.sample(lengths, len(lengths))
    }
    while supplies and len(found) < count - wanted:
        for length, supply in list(supplies.items()):
            if len(found) < count - wanted:
                if puzzle := next(supply, None):
                    found.append((length, puzzle))
                else:
                    del supplies[length]
    if len(found) < count - wanted:
        raise InputError(
            Text(
                "Different cases of {low} to {high} moves: {n} exist, and {wanted} solvable ones "
                "are needed. Widen the range, or ask for fewer.",
                low=lengths[0],
                high=lengths[-1],
                n=len(found),
                wanted=count - wanted,
            )
        )
    puzzles = [puzzle for _, puzzle in sorted(found, key=lambda entry: entry[0])]
    for puzzle in impossible:
        puzzles.insert(random.randint(1, len(puzzles)), puzzle)
    return [source.with_limit(puzzle, lengths) for puzzle in puzzles]
