"""Which of the library's puzzles the user has solved by hand, and which to offer next."""

from collections.abc import Hashable

from ...core.document import LibraryEntry, PuzzleTypes, library
from ...core.puzzle import Puzzle
from ..services import settings


def is_solved(entry: LibraryEntry) -> bool:
    return settings.read(f"solved/{entry.name}") == "yes"


def mark_solved(puzzle: Puzzle[Hashable], types: PuzzleTypes) -> None:
    for entry in library(types):
        if entry.document.puzzle == puzzle:
            settings.write(f"solved/{entry.name}", "yes")


def next_to_solve(puzzle: Puzzle[Hashable], types: PuzzleTypes) -> LibraryEntry | None:
    """The first after this puzzle that can be won and has not been, or else an earlier one."""
    entries = [entry for entry in library(types) if entry.document.puzzle.kind == puzzle.kind]
    after = next((n + 1 for n, entry in enumerate(entries) if entry.document.puzzle == puzzle), 0)
    others = (
        entry for entry in entries[after:] + entries[:after] if entry.document.puzzle != puzzle
    )
    return next((entry for entry in others if entry.can_be_won and not is_solved(entry)), None)
