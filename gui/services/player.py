"""The clock that plays a sequence of moves, and one moment of a move."""

import math
import time
from typing import Generic, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...core.problem import Action, Path, State
from .changes import Changes

_FRAME_MS = 16


class Frame(NamedTuple, Generic[State]):
    """A moment of one move. A state at rest has no action, and is both `before` and `after`."""

    before: State
    after: State
    progress: float = 1.0
    action: Action | None = None


def frame_at(path: Path[State], position: float) -> Frame[State]:
    index = math.ceil(position)
    if index == 0:
        return Frame(path.states[0], path.states[0])
    progress = 1 - (index - position)
    return Frame(path.states[index - 1], path.states[index], progress, path.actions[index - 1])


class Player(QObject):
    """Moves a position between 0 and `last`. Its owner knows what the numbers stand for."""

    moved = Signal()
    """The index has changed, or the clock has started or stopped."""
    ticked = Signal()
    """The position has changed between two indexes."""

    def __init__(self, parent: QObject, changes: Changes, seconds_per_move: float) -> None:
        super().__init__(parent)
        self.last = 0
        self.speed = 1.0
        self.reduced_motion = False
        self.playing = False
        self._changes = changes
        self._seconds_per_move = seconds_per_move
        self._position = 0.0
        self._target = 0
        self._last_tick = 0.0
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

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

    def load(self, last: int, index: int = 0) -> None:
        self.last = last
        self._rest_at(index)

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

    def step(self, direction: int) -> None:
        if self.moving and not self.playing:
            self._position = self._target
        target = math.floor(self.position) + 1 if direction > 0 else math.ceil(self.position) - 1
        if self.reduced_motion or not 0 <= target <= self.last:
            self.seek(target)
        else:
            self._head_for(target, playing=False)

    def seek(self, index: int) -> None:
        self._rest_at(max(0, min(index, self.last)))

    def _rest_at(self, position: float) -> None:
        self._timer.stop()
        self._position = position
        self.playing = False
        self._announce()

    def _head_for(self, target: int, playing: bool) -> None:
        if target == self._position:
            self._rest_at(target)
            return
        self._target = target
        self.playing = playing
        self._last_tick = time.perf_counter()
        self._timer.start()
        self._announce()

    def _tick(self) -> None:
        now = time.perf_counter()
        index = self.index
        shown = self.position
        travel = (now - self._last_tick) * self.speed / self._seconds_per_move
        self._last_tick = now
        remaining = self._target - self._position
        if travel >= abs(remaining):
            self._rest_at(self._target)
            return
        self._position += math.copysign(travel, remaining)
        if self.index != index:
            self._announce()
        elif self.position != shown:
            self.ticked.emit()

    def _announce(self) -> None:
        with self._changes.together():
            self.moved.emit()
