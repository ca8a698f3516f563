"""The vessels as a widget."""

from ...core.cola.goal import Amounts
from ...core.cola.pour import TAP
from ...core.cola.puzzle import Puzzle
from ...core.problem import Problem
from ...core.text import Text
from ..views.stage import Stage
from .layout import places_of
from .scene import ColaScene


class ColaStage(Stage[Amounts]):
    puzzle: Puzzle
    click_starts_trying = True

    def __init__(self) -> None:
        super().__init__(Text("Vessels"), ColaScene)

    def show_puzzle(self, puzzle: Problem[Amounts]) -> None:
        assert isinstance(puzzle, Puzzle)
        self.cursor_place = places_of(puzzle)[0]
        super().show_puzzle(puzzle)

    def describe(self, state: Amounts) -> Text:
        held = (self._holds(vessel, amount) for vessel, amount in enumerate(state))
        return Text.joined([Text("{goal}.", goal=self.puzzle.goal_text), *held])

    def describe_place(self, place: int) -> Text:
        if place < 0 or self.state is None:
            return self.name_of(place)
        return self._holds(place, self.state[place])

    def _holds(self, vessel: int, amount: int) -> Text:
        return Text(
            "{name} holds {amount} of {capacity}.",
            name=self.name_of(vessel),
            amount=amount,
            capacity=self.puzzle.unit.amount(self.puzzle.capacities[vessel]),
        )

    def name_of(self, place: int) -> Text:
        return self.puzzle.title_of(place)

    def neighbour(self, place: int, down: int, right: int) -> int:
        places = places_of(self.puzzle)
        return places[max(0, min(places.index(place) + right, len(places) - 1))]

    def may_switch_to(self, place: int) -> bool:
        return place == TAP
