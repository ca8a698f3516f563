"""A widget that shows one moment of a puzzle."""

from typing import Any

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from ...core.puzzle import Puzzle
from ..services.player import Frame
from .canvas import Canvas
from .drawing import PaintStyle
from .scene import Marks, Scene, SceneMaker


class SceneView(Canvas[Scene]):
    def __init__(self, scene: SceneMaker) -> None:
        super().__init__()
        self._scene = scene
        self.puzzle: Puzzle[Any] | None = None
        self.frame: Frame | None = None
        """Without one, the puzzle's start is shown."""
        self.marks = Marks()

    @property
    def state(self) -> Any:
        if self.frame:
            return self.frame.after
        return self.puzzle.start if self.puzzle else None

    def show_puzzle(self, puzzle: Puzzle[Any]) -> None:
        if puzzle != self.puzzle:
            self.puzzle, self.frame = puzzle, None
            self.invalidate()

    def show_frame(self, frame: Frame | None) -> None:
        self.frame = frame
        self.update()

    def visible_marks(self) -> Marks:
        return self.marks

    def lay_out(self, size: QSizeF, style: PaintStyle) -> Scene | None:
        return self._scene(self.puzzle, size, style) if self.puzzle else None

    def paint_backdrop(self, painter: QPainter, picture: Scene) -> None:
        picture.paint_backdrop(painter)

    def paint_moving(self, painter: QPainter, picture: Scene) -> None:
        picture.paint(painter, self.frame or Frame(self.state, self.state), self.visible_marks())
