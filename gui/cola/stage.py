"""The vessels as a widget."""

from typing import Any

from ...core.cola.goal import Amounts
from ...core.cola.pour import TAP
from ...core.cola.puzzle import Puzzle
from ...core.text import Text
from ..views.stage import Stage
from .layout import places_of
from .scene import ColaScene


class ColaStage(Stage):
    puzzle: Puzzle
    click_starts_trying = True

    def __init__(self) -> None:
        super().__init__(Text("Vessels"), ColaScene)

    def show_puzzle(self, puzzle: Any) -> None:
        self.cursor_place = places_of(puzzle)[0]
        super().show_puzzle(puzzle)

    def describe(self, state: Amounts) -> Text:
        held = (self._holds(vessel, amount) for vessel, amount in enumerate(state))
        return Text.joined([Text("{goal}.", goal=self.puzzle.goal_text), *held])

    def describe_place(self, place: int) -> Text:
        return self.name_of(place) if place < 0 else self._holds(place, self.state[place])

    def _holds(self, vessel: int, amount: int) -> Text:
        return Text(
            "{name} holds {amount} of {capacity} ml.",
            name=self.name_of(vessel),
            amount=amount,
            capacity=self.puzzle.capacities[vessel],
        )

    def name_of(self, place: int) -> Text:
        return self.puzzle.title_of(place)

    def neighbour(self, place: int, down: int, right: int) -> int:
        places = places_of(self.puzzle)
        return places[max(0, min(places.index(place) + right, len(places) - 1))]

    def may_switch_to(self, place: int) -> bool:
        return place == TAP
