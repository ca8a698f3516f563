"""A puzzle as it is being typed."""

from typing import Any, Protocol, Self

from ...core.puzzle import AnyPuzzle


class Draft(Protocol):
    """Everything as typed, valid or not.

    It is a NamedTuple of strings, whole numbers, booleans and tuples of those, so that undo can
    keep it and the settings can store it. Its field names are stored too: add, but never rename.
    """

    @classmethod
    def from_puzzle(cls, puzzle: Any) -> Self:
        """What a user would type to get this puzzle."""

    def to_puzzle(self) -> AnyPuzzle:
        """Raises InputError, whose `field` tells the editor which input is at fault."""

    def completed(self) -> Self:
        """The draft once typing has ended, as on Solve. Most drafts return themselves."""

    def fits_editor(self) -> bool:
        """Whether the editor's controls can show it. A damaged stored draft may not fit."""

    def _asdict(self) -> dict[str, object]: ...
