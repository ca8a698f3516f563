"""The four kinds of goal in a pouring puzzle, and how they are written."""

import unicodedata
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from ..numbers import parse_integer, read_number, words
from ..text import InputError, Text, excerpt
from .unit import Unit

Amounts = tuple[int, ...]


def format_amounts(amounts: Iterable[object]) -> str:
    """Write a state as courses do: (8, 0, 0)."""
    return f"({', '.join(map(str, amounts))})"


class GoalType(StrEnum):
    SHARES = "shares"
    ANY = "any"
    TOTAL = "total"
    PATTERN = "pattern"


class Goal(NamedTuple):
    type: GoalType = GoalType.SHARES
    number: int = 2
    pattern: tuple[int | None, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads `shares=K`, `any=X`, `total=X`, or an amount per vessel with `*` for any."""
        name, equals, value = text.replace("＝", "=").partition("=")
        name = unicodedata.normalize("NFKC", name).strip().lower()
        if equals and name in (GoalType.SHARES, GoalType.ANY, GoalType.TOTAL):
            return cls(GoalType(name), read_number(value, "goal"))
        if equals or name[:1].isalpha():
            raise InputError(
                Text(
                    "“{goal}” is not a goal. Write shares=K, any=X, total=X, "
                    "or an amount for each vessel, such as *,*,2,2.",
                    goal=excerpt(text),
                ),
                "goal",
            )
        return cls.parse_pattern(text)

    @classmethod
    def parse_pattern(cls, text: str) -> Self:
        pattern = (
            None if word in ("*", "＊") else parse_integer(word, "goal") for word in words(text)
        )
        return cls(GoalType.PATTERN, 0, tuple(pattern))

    @classmethod
    def in_vessel(cls, amount: int, vessel: int, vessels: int) -> Self:
        """Make the pattern that asks for an amount in one vessel, and anything in the others."""
        pattern = (amount if each == vessel else None for each in range(vessels))
        return cls(GoalType.PATTERN, 0, tuple(pattern))

    @property
    def fixed_amounts(self) -> dict[int, int]:
        """The amount that a pattern asks of each vessel that is not marked `*`."""
        return {vessel: amount for vessel, amount in enumerate(self.pattern) if amount is not None}

    @property
    def value(self) -> str:
        if self.type is GoalType.PATTERN:
            return ",".join("*" if amount is None else str(amount) for amount in self.pattern)
        return str(self.number)

    def __str__(self) -> str:
        return self.value if self.type is GoalType.PATTERN else f"{self.type}={self.value}"

    def test(self, total: int) -> Callable[[Amounts], bool]:
        """The goal as a quick test on states, given all the liquid that there is to share."""
        number = self.number
        match self.type:
            case GoalType.SHARES:
                share, left_over = divmod(total, number)
                return lambda state: not left_over and state.count(share) >= number
            case GoalType.ANY:
                return lambda state: number in state
            case GoalType.TOTAL:
                return lambda state: sum(state) == number
            case GoalType.PATTERN:
                fixed = list(self.fixed_amounts.items())
                return lambda state: all(state[i] == amount for i, amount in fixed)

    def amounts(self, total: int) -> list[int]:
        """The numbers that `test` looks for."""
        if self.type is GoalType.PATTERN:
            return list(self.fixed_amounts.values())
        return [total // self.number if self.type is GoalType.SHARES else self.number]

    def accepts_everything(self, total: int, tap: bool) -> bool:
        if self.type is GoalType.TOTAL:
            return not tap and self.number == total
        return self.type is GoalType.PATTERN and set(self.pattern) == {None}

    def levels(self, vessels: int, total: int) -> tuple[float | None, ...]:
        """For each vessel, the amount that would count toward the goal."""
        match self.type:
            case GoalType.SHARES:
                return (total / self.number,) * vessels
            case GoalType.ANY:
                return (self.number,) * vessels
            case GoalType.TOTAL:
                return (None,) * vessels
            case GoalType.PATTERN:
                return self.pattern

    def describe(self, total: int, names: str, unit: Unit) -> Text:
        number = self.number
        match self.type:
            case GoalType.SHARES if total % number:
                return Text("Goal: {total} in {k} equal shares", total=unit.amount(total), k=number)
            case GoalType.SHARES if number > 1:
                share = unit.amount(total // number)
                return Text("Goal: {share} in each of {k} vessels", share=share, k=number)
            case GoalType.SHARES | GoalType.ANY:
                amount = unit.amount(number if self.type is GoalType.ANY else total)
                return Text("Goal: {amount} in any vessel", amount=amount)
            case GoalType.TOTAL:
                amount = unit.amount(number)
                return Text("Goal: {amount} in all the vessels together", amount=amount)
            case GoalType.PATTERN:
                parts = [
                    Text("{amount} in {name}", amount=unit.amount(wanted), name=names[vessel])
                    for vessel, wanted in self.fixed_amounts.items()
                ]
                if not parts:
                    return Text("Goal: any amounts at all")
                return Text("Goal: {amounts}", amounts=Text.joined(parts, ", "))
