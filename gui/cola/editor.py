"""The volumes and rules of a pouring puzzle, as typed."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ...core import cola
from ...core.cola.goal import Goal, GoalType
from ...core.cola.puzzle import usual_start, vessel_names
from ...core.limits import MOST_VESSELS
from ...core.numbers import read_number, read_numbers, words
from ...core.text import InputError, Text, verbatim
from ..services import theme
from ..services.language import set_translated
from ..views.drawing import PaintStyle
from ..views.editor import Editor
from ..views.picture import Picture
from ..widgets.controls import Button, CheckBox, ComboBox, Label, LineEdit, SpinBox, column, row
from .layout import vessel_title
from .scene import ColaScene
from .stage import ColaStage

T = TypeVar("T")

_GOAL_TYPES = {
    GoalType.SHARES: Text("This many equal shares"),
    GoalType.ANY: Text("This amount in any vessel"),
    GoalType.TOTAL: Text("This total in all vessels"),
    GoalType.PATTERN: Text("An amount for each vessel"),
}
_EXAMPLE = cola.Puzzle((8, 5, 3))


class Draft(NamedTuple):
    capacities: tuple[str, ...]
    """Always six, so that a vessel taken away and added again has kept its volume."""
    vessels: int = 3
    start: str = ""
    tap: bool = False
    goal_type: GoalType = GoalType.SHARES
    goal: str = "2"


class ColaEditor(Editor):
    example = _EXAMPLE
    prompt = Text("Type the volumes, then press Solve.")
    how_to_play = Text("Click or drag one vessel to another. Keys: arrows and Space.")
    state_heading = Text("Amounts")
    seconds_per_move = 1.7
    export_size = QSize(640, 400)

    def __init__(self) -> None:
        super().__init__()
        self.stage = self._stage = ColaStage(_EXAMPLE)
        self.note = Label(role=theme.MUTED, wrap=True)
        self.area = QWidget()
        column(self.stage, self.note, on=self.area).setStretch(0, 1)
        self._build_inputs()
        self._build_rules()

    def _build_inputs(self) -> None:
        self.inputs = QWidget()
        grid = QGridLayout(self.inputs)
        grid.setContentsMargins(0, 0, 0, 0)
        self.capacities = [LineEdit(single_number=True) for _ in range(MOST_VESSELS)]
        self._titles = [Label() for _ in range(MOST_VESSELS)]
        for vessel, (title, field) in enumerate(zip(self._titles, self.capacities, strict=True)):
            field.setFixedWidth(field.fontMetrics().horizontalAdvance("1000000") + 14)
            field.setAlignment(Qt.AlignmentFlag.AlignRight)
            field.textEdited.connect(self._on_typing)
            field.installEventFilter(self)
            title.setBuddy(field)
            grid.addWidget(title, vessel // 3, vessel % 3 * 2, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(field, vessel // 3, vessel % 3 * 2 + 1)
        grid.addWidget(Label(Text("ml"), theme.MUTED), 0, 6)

    def _build_rules(self) -> None:
        self.vessels = SpinBox(Text("Number of vessels"), 2, MOST_VESSELS)
        self.tap = CheckBox(Text("Tap and drain"))
        self.start = LineEdit(Text("Starting amounts"))
        self.goal_type = ComboBox(
            Text("Kind of goal"),
            [(text, goal_type.value) for goal_type, text in _GOAL_TYPES.items()],
        )
        self.goal = LineEdit(Text("Goal"))
        self.standard = Button(Text("Standard rules"), self._use_standard_rules)
        self.more_rules = QWidget()
        column(
            row(
                Label(Text("Vessels")),
                self.vessels,
                Label(Text("Start with")),
                self.start,
                self.tap,
            ),
            row(Label(Text("Goal")), self.goal_type, self.goal, self.standard),
            on=self.more_rules,
        )
        self.vessels.valueChanged.connect(self._on_choice)
        self.tap.clicked.connect(self._on_tap)
        self.goal_type.activated.connect(self._on_goal_type)
        self.start.textEdited.connect(self._on_typing)
        self.goal.textEdited.connect(self._on_typing)

    @staticmethod
    def scene(puzzle: cola.Puzzle, size: QSizeF, style: PaintStyle) -> ColaScene:
        return ColaScene(puzzle, size, style)

    @staticmethod
    def search_picture(
        result: cola.Result, one_way: object, size: QSizeF, style: PaintStyle
    ) -> Picture:
        from .diagram import picture_of

        return picture_of(result, size, style)

    def draft(self) -> Draft:
        return Draft(
            tuple(field.text() for field in self.capacities),
            self.vessels.value(),
            self.start.text(),
            self.tap.isChecked(),
            GoalType(self.goal_type.currentData()),
            self.goal.text(),
        )

    def draft_of(self, puzzle: cola.Puzzle) -> Draft:
        spare = ("8", "5", "3", "2", "4", "6")[len(puzzle.capacities) :]
        usual = usual_start(puzzle.capacities, puzzle.tap)
        return Draft(
            (*map(str, puzzle.capacities), *spare),
            len(puzzle.capacities),
            "" if puzzle.start == usual else puzzle.format_state(puzzle.start),
            puzzle.tap,
            puzzle.goal.type,
            puzzle.goal.value.replace(",", " "),
        )

    def show_draft(self, draft: Draft) -> None:
        for field, text in zip(self.capacities, draft.capacities, strict=True):
            field.show_text(text)
        with QSignalBlocker(self.vessels):
            self.vessels.setValue(draft.vessels)
        self.start.show_text(draft.start)
        self.tap.setChecked(draft.tap)
        self.goal_type.setCurrentIndex(list(_GOAL_TYPES).index(draft.goal_type))
        self.goal.show_text(draft.goal)

    def has_more_rules(self) -> bool:
        draft = self.draft()
        return draft != Draft(draft.capacities)

    def _fields(self) -> dict[str, LineEdit]:
        named = {f"capacity{vessel}": field for vessel, field in enumerate(self.capacities)}
        return {**named, "start": self.start, "goal": self.goal}

    def focus(self, field: str = "") -> None:
        target = self._fields().get(field, self.capacities[0])
        target.setFocus()
        target.selectAll()

    def read(self) -> cola.Puzzle:
        draft = self.draft()
        self._label_fields(draft)
        for field in self._fields().values():
            field.set_error(None)
        try:
            puzzle = _puzzle_of(draft)
        except InputError as error:
            self._fields()[error.field].set_error(error.text)
            self.stage.setEnabled(False)
            self.note.set_text(None)
            raise
        self.stage.setEnabled(True)
        self._stage.show_puzzle(puzzle)
        outside = puzzle.is_classic and not puzzle.in_judge_range
        self.note.set_text(
            Text("Outside the judge’s range, which is S = N + M ≤ 100.") if outside else None
        )
        return puzzle

    def _label_fields(self, draft: Draft) -> None:
        names = vessel_names(draft.vessels, draft.tap)
        for vessel, (title, field) in enumerate(zip(self._titles, self.capacities, strict=True)):
            title.setVisible(vessel < draft.vessels)
            field.setVisible(vessel < draft.vessels)
            if vessel < draft.vessels:
                name = vessel_title(names, vessel)
                title.set_text(name)
                set_translated(field, accessibleName=Text("{name}, in ml", name=name))
        usual = (
            Text("all empty") if draft.tap else Text("{name} full, the rest empty", name=names[0])
        )
        set_translated(self.start, placeholderText=usual)
        pattern = Text("such as {pattern}", pattern="* " * (draft.vessels - 1) + "2")
        set_translated(
            self.goal,
            placeholderText=pattern if draft.goal_type is GoalType.PATTERN else verbatim(""),
        )
        self.standard.setEnabled(self.has_more_rules())

    def _on_typing(self) -> None:
        field = self.sender()
        shown = self.capacities[: self.vessels.value()]
        # A space after a number moves on, so that "8 5 3" can be typed as it is written.
        if isinstance(field, LineEdit) and field in shown and field.text()[-1:].isspace():
            field.setText(field.text().strip())
            if field.text() and field is not shown[-1]:
                self.focus(f"capacity{shown.index(field) + 1}")
        self.edited.emit(field)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and watched is self.capacities[0]:
            self.finish_typing()
        # A space must not wipe out a selected number.
        is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        return is_space and isinstance(watched, LineEdit) and watched.hasSelectedText()

    def finish_typing(self) -> None:
        """Spreads "8,5,3" from the first field over all of them."""
        draft = self.draft()
        typed = words(draft.capacities[0])
        with contextlib.suppress(InputError):
            read_number(draft.capacities[0])
            return
        if len(typed) == draft.vessels:
            self.change(draft._replace(capacities=(*typed, *draft.capacities[len(typed) :])))

    def _on_choice(self) -> None:
        self.edited.emit(None)

    def _on_tap(self) -> None:
        draft = self.draft()
        if draft.tap and draft.goal_type is GoalType.SHARES:
            draft = draft._replace(goal_type=GoalType.ANY, goal="4")
        self.change(draft)

    def _on_goal_type(self) -> None:
        draft = self.draft()
        is_one_number = len(words(draft.goal)) == 1
        if draft.goal_type is GoalType.PATTERN and is_one_number:
            draft = draft._replace(goal="* " * (draft.vessels - 1) + draft.goal)
        elif draft.goal_type is not GoalType.PATTERN and not is_one_number:
            draft = draft._replace(goal="2")
        self.change(draft)

    def _use_standard_rules(self) -> None:
        self.change(Draft(self.draft().capacities))


def _puzzle_of(draft: Draft) -> cola.Puzzle:
    names = vessel_names(draft.vessels, draft.tap)
    capacities = [
        _read_field(vessel_title(names, vessel), read_number, text, f"capacity{vessel}")
        for vessel, text in enumerate(draft.capacities[: draft.vessels])
    ]
    start = _read_field(Text("Starting amounts"), read_numbers, draft.start, "start")
    if draft.goal_type is GoalType.PATTERN:
        goal = _read_field(
            Text("Goal"), lambda text, _: Goal.parse_pattern(text), draft.goal, "goal"
        )
    else:
        goal = Goal(draft.goal_type, _read_field(Text("Goal"), read_number, draft.goal, "goal"))
    return cola.Puzzle(capacities, start=start or None, tap=draft.tap, goal=goal)


def _read_field(name: Text, read: Callable[[str, str], T], text: str, field: str) -> T:
    """Reads a field, naming it in any error."""
    try:
        return read(text, field)
    except InputError as error:
        raise InputError(Text("{name}: {cause}", name=name, cause=error.cause), field) from None
