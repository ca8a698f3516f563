"""A puzzle as a picture, on the screen or in an export.

place   a vessel or a square, by number
ends    the two places of a move: from and to
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainter

from ...core.problem import State, Step
from ...core.puzzle import Ends
from ..services.player import Frame
from .drawing import PaintStyle


class Option(NamedTuple):
    """A legal move."""

    step: Step[Hashable]
    left: float | None = None
    """The moves that would remain, if labels are on: infinite where there is no way."""
    best: bool = False

    @property
    def label(self) -> str:
        if self.left is None:
            return ""
        return "∞" if self.left == math.inf else str(self.left)


class Marks(NamedTuple):
    options: Mapping[Ends, Option] = {}
    hint: Ends | None = None
    selected: int | None = None
    cursor: int | None = None
    dragged_to: QPointF | None = None
    hovered: int | None = None
    trace: Ends | None = None
    """The move just made, for a still picture in which it would not otherwise show."""

    @property
    def inspected(self) -> int | None:
        """The place whose every move is shown: the one picked up, or else the one pointed at."""
        sources = {source for source, _ in self.options}
        return next((p for p in (self.selected, self.hovered, self.cursor) if p in sources), None)

    def labelled(self) -> dict[Ends, Option]:
        """All the moves from the inspected place or, at a glance, the best from each place."""
        known = {ends: option for ends, option in self.options.items() if option.left is not None}
        if (source := self.inspected) is not None:
            return {ends: option for ends, option in known.items() if ends[0] == source}
        # While labels are still being found, a place's best so far may not be its best.
        pending = {ends[0] for ends in self.options if ends not in known}
        sure = (ends for ends in known if known[ends].best or ends[0] not in pending)
        worst_first = sorted(sure, key=lambda ends: -(known[ends].left or 0))
        return {ends: known[ends] for ends in {ends[0]: ends for ends in worst_first}.values()}


class Scene(ABC, Generic[State]):
    """Paints from its arguments alone, so that the screen and the exports share it."""

    @abstractmethod
    def paint_backdrop(self, painter: QPainter) -> None:
        """What is the same in every frame. The stage keeps it as a pixmap."""

    @abstractmethod
    def paint(self, painter: QPainter, frame: Frame[State], marks: Marks) -> None:
        """One moment of a move, with what hand play adds to it."""

    @abstractmethod
    def place_at(self, point: QPointF) -> int | None:
        """The place under the mouse, if any."""

    @abstractmethod
    def centre_of(self, place: int) -> QPointF:
        """A point that lies in this place."""


SceneMaker = Callable[[Any, QSizeF, PaintStyle], Scene[State]]
"""Lays a puzzle of its own kind out for one size."""
