"""The vessels as a widget."""

from PySide6.QtCore import QSizeF

from ...core.cola.goal import Amounts
from ...core.cola.puzzle import DRAIN, TAP, Puzzle, vessel_title
from ...core.text import Text
from ..views.drawing import PaintStyle
from ..views.stage import Stage
from .layout import places_of
from .scene import ColaScene


class ColaStage(Stage):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(Text("Vessels"))
        self._puzzle = puzzle

    def show_puzzle(self, puzzle: Puzzle) -> None:
        self._puzzle, self.cursor_place = puzzle, places_of(puzzle)[0]
        self.update_description()
        self.invalidate()

    def lay_out(self, size: QSizeF, style: PaintStyle) -> ColaScene:
        return ColaScene(self._puzzle, size, style)

    def resting_state(self) -> Amounts:
        return self._puzzle.start

    def describe(self, state: Amounts) -> Text:
        said = Text("{goal}.", goal=self._puzzle.goal_text)
        for vessel, (amount, capacity) in enumerate(
            zip(state, self._puzzle.capacities, strict=True)
        ):
            said = Text(
                "{earlier} {name} holds {amount} of {capacity} ml.",
                earlier=said,
                name=self.name_of(vessel),
                amount=amount,
                capacity=capacity,
            )
        return said

    def name_of(self, place: int) -> Text:
        return vessel_title(self._puzzle.names, place)

    def neighbour(self, place: int, down: int, right: int) -> int:
        places = places_of(self._puzzle)
        return places[max(0, min(places.index(place) + right, len(places) - 1))]

    def may_switch_to(self, place: int) -> bool:
        return place == TAP

    def why_illegal(self, source: int | None, target: int) -> Text:
        if target == TAP or (target == DRAIN and source in (None, TAP)):
            return Text("Water goes from the tap into a vessel, and from a vessel down the drain.")
        if source is not None:
            return Text("{name} is already full.", name=self.name_of(target))
        if self.frame and self.frame.after[target]:
            return Text("Every other vessel is full.")
        return Text(
            "{name} is empty. Pick a vessel with something in it.", name=self.name_of(target)
        )
