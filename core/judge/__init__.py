"""The answers that the judges expect."""

from collections.abc import Iterable, Iterator
from math import gcd

from ..search import Progress, Watch, unwatched
from .reader import Cases

STOPPED = "?"
"""Stands for the answer to a case whose search ran past the budget."""


def cola_formula(cup: int, other_cup: int) -> int | None:
    """The fewest pours where the bottle holds exactly both cups, or None for NO."""
    units = (cup + other_cup) // gcd(cup, other_cup)
    return None if units % 2 else units - 1


def answers(cases: Cases, watch: Watch = unwatched) -> Iterator[str]:
    return _cola(cases, watch) if cases.kind == "cola" else _checkers(cases, watch)


def output(lines: Iterable[str]) -> str:
    return "".join([f"{line}\n" for line in lines])


def _cola(cases: Cases, watch: Watch) -> Iterator[str]:
    values = iter(cases.values)
    for index, (bottle, cup, other_cup) in enumerate(zip(values, values, values, strict=True)):
        if index % 1024 == 0:
            watch(Progress(index, len(cases)))
        if bottle == cup + other_cup:
            yield str(cola_formula(cup, other_cup) or "NO")
        else:
            yield _by_search(cases, index, watch)


def _by_search(cases: Cases, index: int, watch: Watch) -> str:
    from ..cola.goal import Goal
    from ..cola.impossible import why_impossible

    capacities = tuple(cases.numbers(index))
    if why_impossible(capacities, (capacities[0], 0, 0), False, Goal()):
        return "NO"
    result = cases.puzzle(index).solve(lambda _: watch(Progress(index, len(cases))))
    return STOPPED if result.answer is None else str(result.length or "NO")


def _checkers(cases: Cases, watch: Watch) -> Iterator[str]:
    from ..checkers.batch import verdicts

    done = 0
    for batch in verdicts(memoryview(cases.values)):
        yield from ["YES" if reachable else "NO" for reachable in batch]
        done += len(batch)
        watch(Progress(done, len(cases)))
