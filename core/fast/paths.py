"""The fast searches keep only states. This looks up the actions between them, when asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from ..lazy import LazySequence
from ..problem import Action, Path, Problem, State


def path_along(problem: Problem[State], states: Sequence[State]) -> Path[State] | None:
    """Return the path through these states, or None if there are none."""
    return Path(states, _Actions(problem, states)) if states else None


@dataclass(frozen=True)
class _Actions(LazySequence[Action], Generic[State]):
    problem: Problem[State]
    states: Sequence[State]

    def __len__(self) -> int:
        return len(self.states) - 1

    def item(self, index: int) -> Action:
        after = self.states[index + 1]
        steps = self.problem.successors(self.states[index])
        return next(step.action for step in steps if step.state == after)
