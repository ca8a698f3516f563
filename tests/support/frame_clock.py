"""A clock that stands in for the `time` module of the animation player during tests."""

from contextlib import contextmanager

from pourjump.gui.services import player

FRAME_SECONDS = 1 / 60
HURRIED_FRAME_SECONDS = 0.3


class FrameClock:
    """A clock that advances by one frame each time it is read.

    A test therefore sees the same frames on a busy machine as on an idle one.
    """

    def __init__(self):
        self._now = 0.0
        self._frame_seconds = FRAME_SECONDS

    def install(self, set_attribute):
        """Make the player read this clock, using a function such as `monkeypatch.setattr`."""
        set_attribute(player, "time", self)

    def perf_counter(self):
        self._now += self._frame_seconds
        return self._now

    @contextmanager
    def hurried(self):
        """Lengthen the frames inside the `with` block, so that a move takes only a few of them."""
        self._frame_seconds = HURRIED_FRAME_SECONDS
        try:
            yield
        finally:
            self._frame_seconds = FRAME_SECONDS
