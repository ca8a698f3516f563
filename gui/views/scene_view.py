"""A widget that shows one moment of a puzzle."""

from typing import Generic

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from ...core.problem import Problem, State
from ..services.player import Frame
from .canvas import Canvas
from .drawing import PaintStyle
from .scene import Marks, Scene, SceneMaker


class SceneView(Canvas[Scene[State]], Generic[State]):
    def __init__(self, scene: SceneMaker[State]) -> None:
        super().__init__()
        self._scene = scene
        self.puzzle: Problem[State] | None = None
        self.frame: Frame[State] | None = None
        """Without one, the puzzle's start is shown."""
        self.marks = Marks()

    @property
    def state(self) -> State | None:
        if self.frame:
            return self.frame.after
        return self.puzzle.start if self.puzzle else None

    def show_puzzle(self, puzzle: Problem[State]) -> None:
        if puzzle != self.puzzle:
            self.puzzle, self.frame = puzzle, None
            self.invalidate()

    def show_frame(self, frame: Frame[State] | None) -> None:
        if frame != self.frame:
            self.frame = frame
            self.update()

    def visible_marks(self) -> Marks:
        return self.marks

    def lay_out(self, size: QSizeF, style: PaintStyle) -> Scene[State] | None:
        return self._scene(self.puzzle, size, style) if self.puzzle else None

    def paint_backdrop(self, painter: QPainter, picture: Scene[State]) -> None:
        picture.paint_backdrop(painter)

    def paint_moving(self, painter: QPainter, picture: Scene[State]) -> None:
        if (state := self.state) is not None:
            picture.paint(painter, self.frame or Frame(state, state), self.visible_marks())
