"""What a puzzle supplies to its tab: inputs, a stage, and pictures."""

from typing import Any, ClassVar

from PySide6.QtCore import QObject, QSize, QSizeF, Signal
from PySide6.QtGui import QUndoCommand
from PySide6.QtWidgets import QWidget

from ...core.puzzle import Puzzle, Result
from ...core.text import Text
from .drawing import PaintStyle
from .picture import Picture
from .scene import Scene
from .stage import Mode, Stage


class Editor(QObject):
    """A draft is everything as typed, valid or not: an immutable value that undo can restore."""

    edited = Signal(object)
    """The field typed in, so that a run of keys is undone as one; None for any other edit."""
    interrupted = Signal()
    """The user wants to get back to editing."""

    example: ClassVar[Puzzle[Any]]
    prompt: ClassVar[Text]
    how_to_play: ClassVar[Text]
    state_heading: ClassVar[Text | None] = None
    """The move list shows each state, under this heading, if states are short enough."""
    seconds_per_move: ClassVar[float]
    export_size: ClassVar[QSize]
    explains_in_place: ClassVar[bool] = False

    inputs: QWidget
    more_rules: QWidget
    area: QWidget
    stage: Stage

    @staticmethod
    def scene(puzzle: Any, size: QSizeF, style: PaintStyle) -> Scene:
        raise NotImplementedError

    @staticmethod
    def search_picture(result: Any, one_way: Any, size: QSizeF, style: PaintStyle) -> Picture:
        raise NotImplementedError

    @staticmethod
    def one_way_search(result: Result[Any]) -> Any:
        """The task that measures a one-way search, where the real one was two-way."""
        return None

    def draft(self) -> Any:
        raise NotImplementedError

    def draft_of(self, puzzle: Any) -> Any:
        raise NotImplementedError

    def show_draft(self, draft: Any) -> None:
        raise NotImplementedError

    def read(self) -> Puzzle[Any]:
        """Shows the draft on the stage, and marks the field at fault if it raises InputError."""
        raise NotImplementedError

    def has_more_rules(self) -> bool:
        raise NotImplementedError

    def focus(self, field: str = "") -> None:
        raise NotImplementedError

    def change(self, draft: Any) -> None:
        self.show_draft(draft)
        self.edited.emit(None)

    def finish_typing(self) -> None:
        """Called before solving."""

    def set_mode(self, mode: Mode) -> None:
        self.stage.set_mode(mode)


class Edit(QUndoCommand):
    def __init__(self, show: Any, before: object, after: object, field: object) -> None:
        super().__init__()
        self._show, self._before, self._after, self._field = show, before, after, field

    def id(self) -> int:
        return -1 if self._field is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Edit) or other._field is not self._field:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def undo(self) -> None:
        self._show(self._before)

    def redo(self) -> None:
        self._show(self._after)
