"""A pouring puzzle as typed."""

from collections.abc import Callable
from typing import NamedTuple, Self, TypeVar

from ...core.cola.goal import Goal, GoalType
from ...core.cola.puzzle import Puzzle, usual_start, vessel_names, vessel_title
from ...core.limits import MOST_VESSELS
from ...core.numbers import read_number, read_numbers, words
from ...core.text import InputError, Text

T = TypeVar("T")

_SPARE_CAPACITIES = "8", "5", "3", "2", "4", "6"


class ColaDraft(NamedTuple):
    capacities: tuple[str, ...]
    """Always six, so that a vessel taken away and added again has kept its volume."""
    vessels: int = 3
    start: str = ""
    tap: bool = False
    goal_type: GoalType = GoalType.SHARES
    goal: str = "2"

    @classmethod
    def from_puzzle(cls, puzzle: Puzzle) -> Self:
        usual = usual_start(puzzle.capacities, puzzle.tap)
        return cls(
            (*map(str, puzzle.capacities), *_SPARE_CAPACITIES[len(puzzle.capacities) :]),
            len(puzzle.capacities),
            "" if puzzle.start == usual else " ".join(map(str, puzzle.start)),
            puzzle.tap,
            puzzle.goal.type,
            puzzle.goal.value.replace(",", " "),
        )

    @property
    def has_standard_rules(self) -> bool:
        return self == ColaDraft(self.capacities)

    def title_of(self, vessel: int) -> Text:
        return vessel_title(vessel_names(self.vessels, self.tap), vessel, self.has_standard_rules)

    def to_puzzle(self) -> Puzzle:
        capacities = [
            _read_field(self.title_of(vessel), read_number, text, f"capacity{vessel}")
            for vessel, text in enumerate(self.capacities[: self.vessels])
        ]
        start = _read_field(Text("Starting amounts"), read_numbers, self.start, "start")
        if self.goal_type is GoalType.PATTERN:
            goal = _read_field(
                Text("Goal"), lambda text, _: Goal.parse_pattern(text), self.goal, "goal"
            )
        else:
            goal = Goal(self.goal_type, _read_field(Text("Goal"), read_number, self.goal, "goal"))
        return Puzzle(capacities, start=start or None, tap=self.tap, goal=goal)

    def fits_editor(self) -> bool:
        return 2 <= self.vessels <= MOST_VESSELS

    def completed(self) -> Self:
        """Spreads "8,5,3" from the first field over all of them."""
        typed = words(self.capacities[0])
        try:
            read_number(self.capacities[0])
        except InputError:
            if len(typed) == self.vessels:
                return self._replace(capacities=(*typed, *self.capacities[len(typed) :]))
        return self


def _read_field(name: Text, read: Callable[[str, str], T], text: str, field: str) -> T:
    """Reads a field, naming it in any error."""
    try:
        return read(text, field)
    except InputError as error:
        raise type(error)(Text("{name}: {cause}", name=name, cause=error.cause), field) from None
