"""The volumes and rules of a pouring puzzle, as typed."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from ...core import cola
from ...core.cola.puzzle import vessel_names
from ...core.cola.unit import Unit
from ...core.limits import MOST_VESSELS
from ...core.numbers import words
from ...core.text import InputError, Text, verbatim
from ..services.language import set_translated
from ..views.editor import Editor
from ..widgets.controls import (
    NOTHING,
    AmountEdit,
    Button,
    CheckBox,
    ComboBox,
    Label,
    LineEdit,
    SpinBox,
)
from ..widgets.headline import Headline
from ..widgets.layouts import STRETCH, column, row
from .draft import ColaDraft, GoalChoice
from .stage import ColaStage

_WIDEST_FIELD = 260
_UNITS = (
    (Text("ml"), Unit.ML.value),
    (Text("litres"), Unit.LITRES.value),
    (Text("gallons"), Unit.GALLONS.value),
    (Text("no unit"), Unit.NONE.value),
)
EXAMPLE = cola.Puzzle((8, 5, 3))


def _goal_options(names: str) -> list[tuple[Text, str]]:
    """The value of each option is a `GoalChoice` and a vessel, such as "vessel 1"."""
    jugs = [(Text("In jug {name}", name=name), f"vessel {n}") for n, name in enumerate(names)]
    return [
        (Text("Equal shares"), "shares 0"),
        (Text("In any vessel"), "any 0"),
        *jugs,
        (Text("Total of all"), "total 0"),
        (Text("In each vessel"), "pattern 0"),
    ]


def _with_unit(name: Text, unit: Unit) -> Text:
    if unit is Unit.NONE:
        return name
    word = unit.symbol if unit is Unit.ML else unit.plural
    return Text("{name}, in {unit}", name=name, unit=word)


class ColaEditor(Editor):
    def __init__(self, headline: Headline, edit_action: QAction) -> None:
        super().__init__(headline, edit_action)
        self._shown = ColaDraft.from_puzzle(EXAMPLE)
        self.stage = ColaStage()
        self.stage.show_puzzle(EXAMPLE)
        self.area = QWidget()
        headline.setContentsMargins(10, 0, 10, 0)
        column(headline, self.stage, on=self.area, spacing=2).setStretch(1, 1)
        self._build_inputs()
        self._build_rules()

    def _build_inputs(self) -> None:
        self.inputs = QWidget()
        self._second_line = QWidget()
        self._lines = row(spacing=6), row(on=self._second_line, spacing=6)
        column(self._lines[0], self._second_line, on=self.inputs, spacing=6)
        self.capacities = [AmountEdit(Text("ml")) for _ in range(MOST_VESSELS)]
        self._titles = [Label(variant="muted") for _ in range(MOST_VESSELS)]
        for title, field in zip(self._titles, self.capacities, strict=True):
            field.textEdited.connect(self._on_typing)
            field.installEventFilter(self)
            title.setContentsMargins(2, 0, 0, 0)
            self._lines[0].addWidget(title)
            self._lines[0].addWidget(field)

    def _build_rules(self) -> None:
        self.vessels = SpinBox(Text("Number of vessels"), 2, MOST_VESSELS)
        self.tap = CheckBox(Text("Tap and drain"))
        self.start = LineEdit(Text("Starting amounts"))
        self.goal_type = ComboBox(Text("Kind of goal"), _goal_options(EXAMPLE.names))
        self.goal = LineEdit(Text("Goal"))
        self._unit_title = Label(Text("Unit"), "muted")
        self.unit = ComboBox(Text("Unit"), _UNITS)
        self.standard = Button(Text("Reset"), self._use_standard_rules, "flat")
        self.more_rules = QWidget()
        layout = row(
            Label(Text("Vessels"), "muted"),
            self.vessels,
            self.tap,
            Label(Text("Start"), "muted"),
            self.start,
            Label(Text("Goal"), "muted"),
            self.goal_type,
            self.goal,
            self._unit_title,
            self.unit,
            self.standard,
            STRETCH,
            on=self.more_rules,
        )
        self.start.setMaximumWidth(_WIDEST_FIELD)
        for entry in (self.start, self.goal):
            layout.setStretchFactor(entry, 100)
        self.vessels.valueChanged.connect(self._on_choice)
        self.unit.activated.connect(self._on_choice)
        self.tap.clicked.connect(self._on_tap)
        self.goal_type.activated.connect(self._on_goal_type)
        self.start.textEdited.connect(self._on_typing)
        self.goal.textEdited.connect(self._on_typing)

    def draft(self) -> ColaDraft:
        choice, vessel = self.goal_type.currentData().split()
        return ColaDraft(
            tuple(field.text() for field in self.capacities),
            self.vessels.value(),
            self.start.text(),
            self.tap.isChecked(),
            GoalChoice(choice),
            self.goal.text(),
            min(int(vessel), self.vessels.value() - 1),  # its vessel may just have been taken away
            Unit(self.unit.currentData()),
        )

    def show_draft(
        self, draft: ColaDraft, puzzle: cola.Puzzle | None, error: InputError | None
    ) -> None:
        self._shown = draft
        for capacity, text in zip(self.capacities, draft.capacities, strict=True):
            capacity.show_text(text)
        with QSignalBlocker(self.vessels):
            self.vessels.setValue(draft.vessels)
        self.start.show_text(draft.start)
        self.tap.setChecked(draft.tap)
        self._show_goal(draft)
        self.unit.show_options(_UNITS, draft.unit.value)
        self._label_fields(draft)
        self._wrap_fields(draft)
        for name, field in self._fields().items():
            field.set_error(error.text if error and error.field == name and field.text() else None)
        self.stage.setEnabled(puzzle is not None)
        if puzzle:
            self.stage.show_puzzle(puzzle)

    def _show_goal(self, draft: ColaDraft) -> None:
        vessel = draft.goal_vessel if draft.goal_type is GoalChoice.VESSEL else 0
        options = _goal_options(vessel_names(draft.vessels, draft.tap))
        self.goal_type.show_options(options, f"{draft.goal_type} {vessel}")
        self.goal.show_text(draft.goal)
        one_number = self.goal.fontMetrics().horizontalAdvance("0" * 9)
        is_pattern = draft.goal_type is GoalChoice.PATTERN
        self.goal.setMaximumWidth(_WIDEST_FIELD if is_pattern else one_number)

    def has_more_rules(self) -> bool:
        return not self.draft().has_standard_rules

    def _fields(self) -> dict[str, LineEdit]:
        named: dict[str, LineEdit] = {
            f"capacity{vessel}": field for vessel, field in enumerate(self.capacities)
        }
        return {**named, "start": self.start, "goal": self.goal}

    def focus(self, field: str = "") -> None:
        target = self._fields().get(field, self.capacities[0])
        target.setFocus()
        target.selectAll()

    def _label_fields(self, draft: ColaDraft) -> None:
        names = vessel_names(draft.vessels, draft.tap)
        for vessel, (title, field) in enumerate(zip(self._titles, self.capacities, strict=True)):
            title.setVisible(vessel < draft.vessels)
            field.setVisible(vessel < draft.vessels)
            if vessel < draft.vessels:
                name = draft.title_of(vessel)
                title.set_text(name if draft.vessels <= 3 else verbatim(names[vessel]))
                set_translated(field, accessibleName=_with_unit(name, draft.unit))
        usual = Text("all empty") if draft.tap else Text("only {name} full", name=names[0])
        set_translated(self.start, placeholderText=usual)
        pattern = Text("such as {pattern}", pattern="* " * (draft.vessels - 1) + "2")
        set_translated(
            self.goal,
            placeholderText=pattern if draft.goal_type is GoalChoice.PATTERN else verbatim(""),
        )
        self._unit_title.setVisible(draft.vessels <= 3)  # a longer start needs the room
        self.standard.setEnabled(self.has_more_rules())

    def _wrap_fields(self, draft: ColaDraft) -> None:
        """Many long numbers need a second line, and many short ones leave no room for a unit."""
        is_long = (
            sum(max(3, len(text)) for text in draft.capacities[: draft.vessels]) > 21
            and draft.vessels > 3
        )
        line = self._lines[is_long]
        self._second_line.setVisible(is_long)
        for title, field in zip(self._titles[3:], self.capacities[3:], strict=True):
            if line.indexOf(field) < 0:
                line.addWidget(title)
                line.addWidget(field)
        for field in self.capacities:
            field.unit = draft.unit.symbol if draft.vessels <= 3 else NOTHING
            field.updateGeometry()
            field.update()

    def _on_typing(self) -> None:
        field = self.sender()
        shown = self.capacities[: self.vessels.value()]
        # A space after a number moves on, so that "8 5 3" can be typed as it is written.
        if isinstance(field, LineEdit) and field in shown and field.text()[-1:].isspace():
            field.setText(field.text().strip())
            if field.text() and field is not shown[-1]:
                self.focus(f"capacity{shown.index(field) + 1}")
        draft = self.draft()
        # A whole state, such as (2, 0), can only be meant as an amount for each vessel.
        if (
            field is self.goal
            and draft.goal.rstrip().endswith((")", "）"))
            and len(words(draft.goal)) > 1
        ):
            draft = draft.with_goal_choice(GoalChoice.PATTERN)
        self.edited.emit(draft, next(n for n, f in self._fields().items() if f is field))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and watched is self.capacities[0]:
            draft = self.draft()
            if draft.completed() != draft:
                self.edited.emit(draft.completed(), "capacity0")
        # A space must not wipe out a selected number.
        is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        return is_space and isinstance(watched, LineEdit) and watched.hasSelectedText()

    def _on_choice(self) -> None:
        self.edited.emit(self.draft(), "")

    def _on_tap(self) -> None:
        draft = self.draft()
        if draft.tap and draft.goal_type is GoalChoice.SHARES:
            draft = draft._replace(goal_type=GoalChoice.ANY, goal="4")
        self.edited.emit(draft, "")

    def _on_goal_type(self) -> None:
        choice, vessel = self.goal_type.currentData().split()
        self.edited.emit(self._shown.with_goal_choice(GoalChoice(choice), int(vessel)), "")

    def _use_standard_rules(self) -> None:
        self.edited.emit(ColaDraft(self.draft().capacities), "")
