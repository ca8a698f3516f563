"""The signal that tells a tab's views to refresh, sent once for each complete change."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal


class Changes(QObject):
    """The notifier that all parts of a tab's model share, so that no view sees half a change."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._open_blocks = 0

    @contextmanager
    def together(self) -> Iterator[None]:
        """Treat everything inside the `with` block as one change, and announce it at the end.

        Blocks may be nested. Only the outermost one emits `changed`.
        """
        self._open_blocks += 1
        try:
            yield
        finally:
            self._open_blocks -= 1
        self.announce()

    def announce(self) -> None:
        """Emit `changed`, unless an enclosing `together` block is going to."""
        if self._open_blocks == 0:
            self.changed.emit()
