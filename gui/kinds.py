"""The puzzles, in the order of their tabs."""

from collections.abc import Iterable

from ..core.document import PuzzleTypes
from . import checkers, cola
from .views.kind import Kind

KINDS = cola.KIND, checkers.KIND


def puzzle_types(kinds: Iterable[Kind] = KINDS) -> PuzzleTypes:
    return tuple(type(kind.example) for kind in kinds)
