"""The goal tests of `goal.py`, applied with NumPy to many states at once."""

import numpy as np
from numpy.typing import NDArray

from ..fast.layered import Integers
from .goal import Goal, GoalType


def are_goals(goal: Goal, total: int, amounts: Integers) -> NDArray[np.bool_]:
    """Return which states are goals. `amounts` has a row per vessel and a column per state."""
    match goal.type:
        case GoalType.SHARES:
            met = (amounts * goal.number == total).sum(axis=0) >= goal.number
        case GoalType.ANY:
            met = (amounts == goal.number).any(axis=0)
        case GoalType.TOTAL:
            met = amounts.sum(axis=0) == goal.number
        case GoalType.PATTERN:
            met = np.ones(amounts.shape[1], np.bool_)
            for vessel, amount in goal.fixed_amounts.items():
                met &= amounts[vessel] == amount
    return np.asarray(met)
