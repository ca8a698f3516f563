"""What undo steps through: each draft, with the file it belongs to and the attempt at it."""

from dataclasses import dataclass
from itertools import pairwise

from ...core.document import Document
from ...core.text import Text
from ..views.draft import Draft
from .attempt import Attempt


@dataclass(eq=False)
class Source:
    """Where a puzzle came from. Its later edits share this object, so saving one saves for all."""

    document: Document
    """As it was opened, or last saved."""
    path: str | None = None
    caption: Text | None = None
    """A remark in place of the title, such as the seed of a new puzzle."""


@dataclass
class Version:
    draft: Draft
    source: Source
    field: str = ""
    """Where the typing happened that led here."""
    attempt: Attempt | None = None

    @property
    def has_unsaved_work(self) -> bool:
        has_moves = self.attempt and any(game.path.length for game in self.attempt.games)
        return bool(has_moves) or self.draft != self.draft.from_puzzle(self.source.document.puzzle)


class History:
    def __init__(self, *versions: Version) -> None:
        self._versions = list(versions)
        self._at = len(versions) - 1

    @property
    def current(self) -> Version:
        return self._versions[self._at]

    def replaced_work(self) -> list[Version]:
        """The last version of each earlier source, if it is saved nowhere else. Oldest first."""
        earlier = pairwise(self._versions[: self._at + 1])
        return [
            old for old, new in earlier if old.source is not new.source and old.has_unsaved_work
        ]

    def unsaved_work(self) -> list[Version]:
        """The replaced work, and then the current version if that is unsaved too."""
        versions = [*self.replaced_work(), self.current]
        return [version for version in versions if version.has_unsaved_work]

    def end_run(self) -> None:
        """Makes the next key begin a new version, so that undo stops at the current one."""
        self.current.field = ""

    def can_step(self, direction: int) -> bool:
        return 0 <= self._at + direction < len(self._versions)

    def step(self, direction: int) -> None:
        if self.can_step(direction):
            self._at += direction

    def push(self, version: Version) -> None:
        """A run of keys in one field makes one version, or none if it ends where it began."""
        is_same_run = version.field and version.field == self.current.field
        if is_same_run and self._at and not self.can_step(1) and self.current.attempt is None:
            self._at -= 1
        del self._versions[self._at + 1 :]
        if (version.draft, version.source) != (self.current.draft, self.current.source):
            self._versions.append(version)
            self._at += 1
