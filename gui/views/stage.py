"""The widget on which a puzzle is shown and played by hand."""

from collections.abc import Mapping
from enum import Enum, auto

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from ...core.problem import Problem, State
from ...core.puzzle import Ends, Puzzle
from ...core.text import Text
from ..services.language import set_translated, tr
from ..services.player import Frame
from ..widgets.controls import ENTER
from ..widgets.status import announce
from .scene import Marks, Option, SceneMaker
from .scene_view import SceneView

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class Mode(Enum):
    EDITING = auto()
    WATCHING = auto()
    TRYING = auto()


class Stage(SceneView[State]):
    played = Signal(object)
    """The step of a move made by hand."""
    error_message = Signal(object)
    """Why a click or key made no move; or None, once something has been picked up."""

    try_requested = Signal()
    """A place was clicked outside hand play, on a stage where that starts it."""

    click_starts_trying = False

    def __init__(self, name: Text, scene: SceneMaker[State]) -> None:
        super().__init__(scene)
        self.mode = Mode.EDITING
        self.cursor_place = 0
        self._keyboard_in_use = False
        self._pressed: tuple[int, QPointF] | None = None
        self.setMinimumSize(150, 150)
        self.setMouseTracking(True)
        set_translated(self, accessibleName=name)

    def describe(self, state: State) -> Text:
        """A state in words, for screen readers."""
        raise NotImplementedError

    def name_of(self, place: int) -> Text:
        """A place in words, for screen readers."""
        raise NotImplementedError

    def describe_place(self, place: int) -> Text:
        """Its name and what is in it, for screen readers."""
        raise NotImplementedError

    def neighbour(self, place: int, down: int, right: int) -> int:
        """Where an arrow key takes the cursor."""
        raise NotImplementedError

    def takes_input(self) -> bool:
        return self.mode is Mode.TRYING

    def set_mode(self, mode: Mode) -> None:
        if mode is not self.mode:
            self.mode, self.marks, self._pressed = mode, Marks(), None
        policy = Qt.FocusPolicy.StrongFocus if self.takes_input() else Qt.FocusPolicy.NoFocus
        self.setFocusPolicy(policy)
        self.update()

    def show_puzzle(self, puzzle: Problem[State]) -> None:
        if puzzle != self.puzzle:  # the old marks may name places that this puzzle lacks
            self.marks = Marks()
            self._pressed = None
        super().show_puzzle(puzzle)
        self.update_description()

    def show_frame(self, frame: Frame[State] | None) -> None:
        before = self.state
        super().show_frame(frame)
        if self.state != before:
            self.update_description()

    def offer(self, options: Mapping[Ends, Option], hint: Ends | None) -> None:
        steps = [option.step for option in options.values()]
        same_moves = steps == [option.step for option in self.marks.options.values()]
        is_new_hint = hint is not None and hint != self.marks.hint
        kept = self.marks if same_moves and not is_new_hint else Marks()
        self.marks = kept._replace(options=options, hint=hint)
        self.update()

    def update_description(self) -> None:
        """Tells screen readers what is painted."""
        if self.state is None:
            return
        said = [self.describe(self.state)]
        if self.takes_input():
            said.append(Text("Cursor on {place}.", place=self.name_of(self.cursor_place)))
        if self.marks.selected is not None:
            said.append(Text("Picked up {place}.", place=self.name_of(self.marks.selected)))
        set_translated(self, accessibleDescription=Text.joined(said))

    def visible_marks(self) -> Marks:
        marks = self.marks if self.frame is None or self.frame.progress == 1 else Marks()
        if self.hasFocus() and self.takes_input() and self._keyboard_in_use:
            marks = marks._replace(cursor=self.cursor_place)
        return marks

    def can_pick(self, place: int) -> bool:
        return any(source == place for source, _ in self.marks.options)

    def click_place(self, place: int) -> None:
        """A click, or Space: picks a place up, or puts down what was picked."""
        source = self.marks.selected
        if source == place:
            self.select(None)
        elif source is not None and (source, place) in self.marks.options:
            self.make_move(source, place)
        elif self.can_pick(place) and (source is None or self.may_switch_to(place)):
            self.select(place)
            self.error_message.emit(None)
        else:
            self.make_move(source, place)

    def may_switch_to(self, place: int) -> bool:
        """Whether clicking another source picks that one instead of being a mistake."""
        return True

    def make_move(self, source: int | None, target: int) -> None:
        self.select(None)
        if source is not None and (source, target) in self.marks.options:
            self.played.emit(self.marks.options[source, target].step)
        elif isinstance(self.puzzle, Puzzle) and self.marks.options:
            self.error_message.emit(self.puzzle.why_illegal(self.state, source, target))

    def select(self, place: int | None, dragged_to: QPointF | None = None) -> None:
        self.marks = self.marks._replace(selected=place, dragged_to=dragged_to)
        self.update_description()
        self.update()

    def _place_under(self, event: QMouseEvent) -> int | None:
        return self.picture.place_at(event.position()) if self.picture else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._place_under(event)
        if event.button() == Qt.MouseButton.LeftButton and place is not None:
            if self.click_starts_trying and not self.takes_input():
                self.try_requested.emit()
            if self.takes_input():
                self._pressed, self.cursor_place = (place, event.position()), place
        self._keyboard_in_use = False
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._place_under(event))
        if self._pressed and self.can_pick(self._pressed[0]):
            place, origin = self._pressed
            far = (event.position() - origin).manhattanLength() > QApplication.startDragDistance()
            if far or self.marks.dragged_to is not None:
                self.select(place, event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or event.button() != Qt.MouseButton.LeftButton:
            return
        (source, _), target = self._pressed, self._place_under(event)
        self._pressed = None
        dragged = self.marks.dragged_to is not None
        if target == source and not dragged:
            self.click_place(source)
        elif target not in (None, source) and self.can_pick(source):
            assert target is not None
            self.cursor_place = target
            self.make_move(source, target)
        else:
            self.select(source if target == source and self.mode is Mode.TRYING else None)

    def handles_key(self, key: int) -> bool:
        """Whether this key means something here, rather than playback or Solve."""
        if key in ENTER:
            return self.mode is Mode.TRYING
        if key == Qt.Key.Key_Escape:
            return self.marks.selected is not None
        return self.takes_input() and (key in _ARROWS or key == Qt.Key.Key_Space)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if not self.handles_key(key):
            super().keyPressEvent(event)
            return
        self._keyboard_in_use = True
        if key in _ARROWS:
            self.cursor_place = self.neighbour(self.cursor_place, *_ARROWS[key])
            self.select(self.marks.selected)
            self._announce_cursor()
        elif key == Qt.Key.Key_Escape:
            self.select(None)
        else:
            self.click_place(self.cursor_place)
            if self.marks.selected is not None:
                announce(self, tr("Picked up {place}.", place=self.name_of(self.cursor_place)))
            elif self.mode is Mode.EDITING:
                self._announce_cursor()

    def _announce_cursor(self) -> None:
        """With the label of the move to it or, if nothing is picked up, of its best move."""
        place, source = self.cursor_place, self.marks.selected
        labels = [
            option.label
            for ends, option in self.marks._replace(hovered=None).labelled().items()
            if ends == (source, place) or (source is None and ends[0] == place)
        ]
        said = [self.describe_place(place), *(Text("Moves left: {n}.", n=n) for n in labels)]
        announce(self, tr(Text.joined(said)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._keyboard_in_use = True
        super().focusInEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, place: int | None) -> None:
        is_live = place is not None and (self.takes_input() or self.click_starts_trying)
        place = place if is_live else None
        if place != self.marks.hovered:
            self.marks = self.marks._replace(hovered=place)
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if is_live else Qt.CursorShape.ArrowCursor
            )
            self.update()
