"""The four kinds of goal in a pouring puzzle, and how they are written."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from ..numbers import read_number, whole, words
from ..text import InputError, Text, excerpt

Amounts = tuple[int, ...]


class Aim(StrEnum):
    SHARES = "shares"
    ANY = "any"
    TOTAL = "total"
    PATTERN = "pattern"


@dataclass(frozen=True)
class Goal:
    aim: Aim = Aim.SHARES
    number: int = 2
    pattern: tuple[int | None, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads `shares=K`, `any=X`, `total=X`, or an amount per vessel with `*` for any."""
        name, equals, value = text.replace("＝", "=").partition("=")
        name = unicodedata.normalize("NFKC", name).strip().lower()
        if equals and name in (Aim.SHARES, Aim.ANY, Aim.TOTAL):
            return cls(Aim(name), read_number(value, "goal"))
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
        pattern = (None if word in ("*", "＊") else whole(word, "goal") for word in words(text))
        return cls(Aim.PATTERN, 0, tuple(pattern))

    @property
    def value(self) -> str:
        if self.aim is Aim.PATTERN:
            return ",".join("*" if amount is None else str(amount) for amount in self.pattern)
        return str(self.number)

    def __str__(self) -> str:
        return self.value if self.aim is Aim.PATTERN else f"{self.aim}={self.value}"

    def test(self, total: int) -> Callable[[Amounts], bool]:
        """The goal as a quick test on states, given all the liquid that there is to share."""
        number = self.number
        match self.aim:
            case Aim.SHARES:
                share, left_over = divmod(total, number)
                return lambda state: not left_over and state.count(share) >= number
            case Aim.ANY:
                return lambda state: number in state
            case Aim.TOTAL:
                return lambda state: sum(state) == number
            case Aim.PATTERN:
                fixed = [(i, amount) for i, amount in enumerate(self.pattern) if amount is not None]
                return lambda state: all(state[i] == amount for i, amount in fixed)

    def levels(self, vessels: int, total: int) -> tuple[float | None, ...]:
        """For each vessel, the amount that would count toward the goal."""
        match self.aim:
            case Aim.SHARES:
                return (total / self.number,) * vessels
            case Aim.ANY:
                return (self.number,) * vessels
            case Aim.TOTAL:
                return (None,) * vessels
            case Aim.PATTERN:
                return self.pattern

    def describe(self, total: int, names: str) -> Text:
        match self.aim:
            case Aim.SHARES if total % self.number:
                return Text("Goal: {total} ml in {k} equal shares", total=total, k=self.number)
            case Aim.SHARES if self.number > 1:
                share = total // self.number
                return Text("Goal: {share} ml in each of {k} vessels", share=share, k=self.number)
            case Aim.SHARES | Aim.ANY:
                amount = self.number if self.aim is Aim.ANY else total
                return Text("Goal: {amount} ml in any vessel", amount=amount)
            case Aim.TOTAL:
                return Text("Goal: {amount} ml in all the vessels together", amount=self.number)
            case Aim.PATTERN:
                wanted = zip(names, self.pattern, strict=True)
                parts = [
                    Text("{ml} ml in {name}", ml=a, name=n) for n, a in wanted if a is not None
                ]
                return Text("Goal: {amounts}", amounts=Text.joined(parts, ", ") if parts else "*")
