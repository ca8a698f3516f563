"""One signal for a tab, sent once when a change is complete."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal


class Changes(QObject):
    """The parts of a tab's model share one of these, so that no view sees a change half made."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._depth = 0

    @contextmanager
    def together(self) -> Iterator[None]:
        """Treat everything inside the block, other such blocks included, as one change."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
        self.announce()

    def announce(self) -> None:
        if self._depth == 0:
            self.changed.emit()
