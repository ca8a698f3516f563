"""The time that animations see in tests."""

from contextlib import contextmanager

from pourjump.gui.services import player

FRAME_SECONDS = 1 / 60
HURRIED_FRAME_SECONDS = 0.3


class FrameClock:
    """Advances by one frame when it is read, so a busy machine shows what an idle one does."""

    def __init__(self):
        self._now = 0.0
        self._frame_seconds = FRAME_SECONDS

    def install(self, set_attribute):
        set_attribute(player, "time", self)

    def perf_counter(self):
        self._now += self._frame_seconds
        return self._now

    @contextmanager
    def hurried(self):
        """A move takes only a few frames meanwhile."""
        self._frame_seconds = HURRIED_FRAME_SECONDS
        try:
            yield
        finally:
            self._frame_seconds = FRAME_SECONDS
