"""The states being shown, the place among them, and the clock that moves it."""

import math
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_FRAME_MS = 16


class Frame(NamedTuple):
    """A moment of one move. At the very start, `before` and `after` are the same."""

    before: Any
    after: Any
    progress: float = 1.0


def frame_at(states: Sequence[Any], position: float) -> Frame:
    index = math.ceil(position)
    return Frame(states[max(0, index - 1)], states[index], 1 - (index - position))


class Player(QObject):
    loaded = Signal()
    changed = Signal()
    """The index, or whether the clock runs."""
    ticked = Signal()

    def __init__(self, parent: QObject, seconds_per_move: float) -> None:
        super().__init__(parent)
        self.states: Sequence[Any] = ()
        self.speed = 1.0
        self.reduced_motion = False
        self.playing = False
        self._seconds_per_move = seconds_per_move
        self._position = 0.0
        self._target = 0
        self._last_tick = 0.0
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def last(self) -> int:
        return max(0, len(self.states) - 1)

    @property
    def position(self) -> float:
        """In moves: 2.5 is halfway through the third."""
        return math.floor(self._position) if self.reduced_motion else self._position

    @property
    def index(self) -> int:
        """The state that is shown, or being moved to."""
        return self._target if self.moving and not self.playing else math.ceil(self.position)

    @property
    def moving(self) -> bool:
        return self._timer.isActive()

    @property
    def frame(self) -> Frame | None:
        return frame_at(self.states, self.position) if self.states else None

    def load(self, states: Sequence[Any], index: int = 0) -> None:
        self._timer.stop()
        self.states, self._position, self.playing = states, index, False
        self.loaded.emit()
        self._announce()

    def play(self) -> None:
        if self._position == self.last:
            self._position = 0
        self._head_for(self.last, playing=True)

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def pause(self) -> None:
        if self.playing:
            self._rest_at(self.position)

    def step(self, way: int) -> None:
        if self.moving and not self.playing:
            self._position = self._target
        target = math.floor(self.position) + 1 if way > 0 else math.ceil(self.position) - 1
        if self.reduced_motion or not 0 <= target <= self.last:
            self.seek(target)
        else:
            self._head_for(target, playing=False)

    def seek(self, index: int) -> None:
        self._rest_at(max(0, min(index, self.last)))

    def _rest_at(self, position: float) -> None:
        self._timer.stop()
        self._position, self.playing = position, False
        self._announce()

    def _head_for(self, target: int, playing: bool) -> None:
        if target == self._position:
            self._rest_at(target)
            return
        self._target, self.playing, self._last_tick = target, playing, time.monotonic()
        self._timer.start()
        self._announce()

    def _tick(self) -> None:
        now, index, shown = time.monotonic(), self.index, self.position
        travel = (now - self._last_tick) * self.speed / self._seconds_per_move
        self._last_tick = now
        remaining = self._target - self._position
        if travel >= abs(remaining):
            self._rest_at(self._target)
            return
        self._position += math.copysign(travel, remaining)
        if self.index != index:
            self.changed.emit()
        if self.position != shown:
            self.ticked.emit()

    def _announce(self) -> None:
        self.changed.emit()
        self.ticked.emit()
