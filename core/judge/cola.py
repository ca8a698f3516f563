"""HDU 1495: lines of `S N M`, then `0 0 0`."""

import re
from collections.abc import Iterator, Sequence
from math import gcd
from operator import add, ne
from random import Random

from ..cola.goal import Goal
from ..cola.impossible import why_impossible
from ..cola.puzzle import Puzzle
from ..limits import JUDGE_ML, MOST_ML, MOST_ML_BY_FORMULA
from ..progress import Progress, Watch, unwatched
from ..puzzle import AnyPuzzle
from ..text import InputError, Text
from .problem import STOPPED, Case, Framing, JudgeProblem


def fewest_pours(cup: int, other_cup: int) -> int | None:
    """By formula, where the bottle holds exactly both cups. None is NO."""
    units = (cup + other_cup) // gcd(cup, other_cup)
    return None if units % 2 else units - 1


class Cola(JudgeProblem):
    id = "cola"
    kind = Puzzle.kind
    name = Text("cola")
    title = Text("Cola (HDU 1495)")
    width = 3
    framings = (Framing.TERMINATOR,)
    line_lengths = (3,)
    terminator = "0 0 0"
    counts_moves = True

    def read_line(self, numbers: list[int]) -> list[int]:
        if len(numbers) != 3:
            raise InputError(
                Text("A cola line has 3 numbers, S N M. This one has {n}.", n=len(numbers))
            )
        if 0 in numbers:
            raise InputError(Text("A vessel cannot hold 0 ml. Only the closing 0 0 0 has zeros."))
        bottle, cup, other_cup = numbers
        if max(numbers) > (MOST_ML_BY_FORMULA if bottle == cup + other_cup else MOST_ML):
            raise InputError(
                Text(
                    "A vessel holds at most {most:,} ml, or 10^18 ml where S = N + M.", most=MOST_ML
                )
            )
        return numbers

    def check_header(self, line: str) -> None:
        letters = re.findall(r"(?<![A-Z'’])[SNM](?![A-Z])", line.upper())
        vessels = re.findall(r"(bottle|total|瓶|总)|(?:cup|glass|杯)", line.lower())
        is_by_letter = len(set(letters)) == 3 and letters[0] != "S"
        is_by_name = vessels.count("") == 2 and len(vessels) > 2 and not vessels[0]
        if is_by_letter or is_by_name:  # the two cups may change places
            raise InputError(Text("The columns must be in the order {order}.", order="S N M"))

    def lines(self, case: Sequence[int]) -> list[str]:
        return [" ".join(map(str, case))]

    def puzzle(self, case: Sequence[int]) -> Puzzle:
        return Puzzle(case)

    def case_of(self, puzzle: AnyPuzzle) -> list[int]:
        assert isinstance(puzzle, Puzzle)
        return list(puzzle.capacities)

    def answers(self, values: memoryview, watch: Watch) -> Iterator[str]:
        each, count = iter(values), len(values) // self.width
        for index, (bottle, cup, other_cup) in enumerate(zip(each, each, each, strict=True)):
            if index % 1024 == 0:
                watch(Progress(index, count))
            if bottle == cup + other_cup:
                yield str(fewest_pours(cup, other_cup) or "NO")
            else:
                yield _by_search((bottle, cup, other_cup), Progress(index, count), watch)

    def note_on(self, values: memoryview) -> Text | None:
        both_cups = map(add, values[1::3], values[2::3])
        if not any(map(ne, values[::3], both_cups)):
            return None
        return Text(
            "A case has S ≠ N + M, which HDU 1495 never gives. If this is another judge’s input, "
            "name its problem in place of cola: pour1, poj3414, uva571, milk3 or boj2251."
        )

    def generate(self, moves: int, random: Random, watch: Watch = unwatched) -> Puzzle:
        fitting = [
            (n + m, n, m)
            for n in range(1, JUDGE_ML)
            for m in range(1, JUDGE_ML + 1 - n)
            if fewest_pours(n, m) == moves
        ]
        if not fitting:
            raise InputError(
                Text(
                    "No cola case within the judge's rules takes exactly {n} pours. "
                    "Choose an odd number from 1 to {most}.",
                    n=moves,
                    most=JUDGE_ML - 1,
                )
            )
        return Puzzle(random.choice(fitting))

    def suite(self) -> list[Case]:
        """List every legal input of the judge."""
        odd, stuck = Text("S is odd"), Text("S is even, yet NO")
        equal, smaller, larger = (
            Text("equal cups"),
            Text("N < M, solvable"),
            Text("N > M, solvable"),
        )
        cases = []
        for bottle in range(2, JUDGE_ML + 1):
            for n in range(1, bottle):
                m = bottle - n
                pours = fewest_pours(n, m)
                if pours is None:
                    family = odd if bottle % 2 else stuck
                else:
                    family = equal if n == m else smaller if n < m else larger
                cases.append(Case(family, (f"{bottle} {n} {m}",), str(pours or "NO"), bottle))
        return cases


def _by_search(capacities: tuple[int, int, int], progress: Progress, watch: Watch) -> str:
    if why_impossible(capacities, (capacities[0], 0, 0), False, Goal()):
        return "NO"
    result = Puzzle(capacities).solve(lambda _: watch(progress))
    return STOPPED if result.answer is None else str(result.length or "NO")
