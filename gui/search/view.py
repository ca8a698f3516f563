"""The Search view's widgets, put together."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...core.limits import TEXTBOOK_BUDGET
from ...core.search.textbook import Method
from ...core.teaching.recorder import METHOD_NAMES
from ...core.text import Text, verbatim
from ..model.search import Page, Unit
from ..model.tab import TabModel
from ..services.actions import make_action
from ..services.language import set_translated
from ..services.player import Frame, frame_at
from ..services.status import Status, Tone
from ..views.scene_view import SceneView
from ..widgets.controls import NOTHING, Button, CheckBox, ComboBox, Label, segments
from ..widgets.layouts import STRETCH, column, frame, row, set_visible
from ..widgets.status import JobProgress, announce
from .code_view import CodeView
from .compare_view import CompareView
from .diagram_view import DiagramView
from .narration import describe_node, frame_of, narrate_by
from .queue_view import QueuePicture, QueueView
from .quiz_panel import QuizPanel
from .tree_view import TreeView

_PAGES = {Page.TREE: Text("Tree"), Page.DIAGRAM: Text("Diagram"), Page.COMPARE: Text("Compare")}
_UNITS = {
    Unit.MOVE: Text("Step: a move"),
    Unit.STATE: Text("Step: a state"),
    Unit.LAYER: Text("Step: a layer"),
}


class SearchView(QWidget):
    def __init__(self, tab: TabModel) -> None:
        super().__init__()
        self._tab, self._model = tab, tab.search
        model, kind = tab.search, tab.kind
        self.tree, self.queue = TreeView(model, kind), QueueView(model, kind)
        self.diagram, self.comparison = DiagramView(model, kind), CompareView(model)
        self.message = Label(variant="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pages = self.tree, self.diagram, self.comparison, self.message
        main = column(self._build_tools(), *pages, self.queue, spacing=4)
        for page in pages:
            main.setStretchFactor(page, 1)
        self.code, self.quiz = CodeView(model), QuizPanel(model)
        self.heading, self.caption = Label(variant="bold", wrap=True), Label(wrap=True)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.stage = SceneView(kind.scene)
        self._progress = row(JobProgress(model.worker), JobProgress(tab.worker), STRETCH)
        words = column(self.heading, self.caption, self._progress, self.stage, spacing=3)
        words.setStretchFactor(self.caption, 1)
        words.setStretchFactor(self.stage, 1000)
        self._code_card = frame("card", column(self.code), 6, 6, 6, 6)
        self._words_card = frame("card", words, 14, 10, 14, 10)
        self._quiz_card = frame("card", column(self.quiz), 14, 10, 10, 10)
        self._side = QWidget()
        side = column(self._code_card, self._words_card, self._quiz_card, on=self._side, spacing=10)
        side.setStretch(1, 1)
        side.setStretch(2, 1)
        row(frame("card", main, 12, 10, 12, 6), self._side, on=self, spacing=12).setStretch(0, 1)
        tab.changed.connect(self._refresh)
        for player in model.players.values():
            player.ticked.connect(self._show_frame)

    def _build_tools(self) -> QWidget:
        model, example = self._model, self._tab.kind.example
        # The two-way search is listed even where it cannot run, so that one can ask why.
        self._methods = [
            m for m in Method if m is Method.TWO_WAY or not example.why_not_searched(m)
        ]
        self.method = ComboBox(
            Text("Kind of search"), [(METHOD_NAMES[m], m.value) for m in self._methods]
        )
        self.method.setCurrentIndex(self._methods.index(model.method))
        self.method.currentIndexChanged.connect(self._on_method)
        self.pages = {
            page: make_action(self, text, partial(model.set_page, page))
            for page, text in _PAGES.items()
        }
        for action in self.pages.values():
            action.setCheckable(True)
        self.unit = ComboBox(
            Text("Size of a step"), [(text, unit.value) for unit, text in _UNITS.items()]
        )
        self.unit.currentIndexChanged.connect(self._on_unit)
        self.quiz_me = CheckBox(Text("Quiz me"))
        self.quiz_me.clicked.connect(model.set_quiz)
        self.zoom_out = Button(verbatim("−"), partial(self.tree.zoom_by, -1), "flat")
        self.zoom_in = Button(verbatim("+"), partial(self.tree.zoom_by, 1), "flat")
        for button, name in ((self.zoom_out, Text("Zoom out")), (self.zoom_in, Text("Zoom in"))):
            set_translated(button, accessibleName=name, toolTip=name)
        self.fit = Button(Text("Fit"), self.tree.fit, "flat")
        self._zoom_tools, tools = QWidget(), QWidget()
        row(self.zoom_out, self.zoom_in, self.fit, on=self._zoom_tools, spacing=0)
        row(
            segments(*self.pages.values()),
            self.method,
            STRETCH,
            self._zoom_tools,
            self.quiz_me,
            on=tools,
            spacing=6,
        )
        return tools

    def _on_method(self, index: int) -> None:
        self._model.set_method(self._methods[index])

    def _on_unit(self, index: int) -> None:
        self._model.set_unit(list(Unit)[index])

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The words grow with the window, so that a class can read them."""
        em = self.font().pixelSize()
        zoom = max(1, min(self.width() / (84 * em), self.height() / (40 * em)))
        sheet = f"font-size: {round(em * zoom)}px"
        if self._side.styleSheet() != sheet:
            self._side.setStyleSheet(sheet)
        self._side.setFixedWidth(round(max(20.5 * em * zoom, self.width() * 0.28)))
        self.code.setFixedHeight(round(min(13 * em * zoom, self.height() * 0.37)))
        self.queue.setFixedHeight(round(QueuePicture.height_in_ems(self._tab.kind) * em * zoom))
        self.stage.setMaximumHeight(
            round(self._side.width() * (0.62 if self._tab.kind.has_short_states else 0.9))
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        model, tab = self._model, self._tab
        if not self.isVisible():
            return
        for page, action in self.pages.items():
            action.setChecked(page is model.page)
        self.quiz_me.setChecked(model.quiz is not None)
        is_tree_page, is_comparing = (
            model.page is Page.TREE,
            model.page is Page.COMPARE and bool(model.puzzle),
        )
        has_tree = is_tree_page and model.trace is not None and not model.shows_diagram
        has_diagram = model.shows_diagram and model.result is not None
        has_quiz = has_tree and model.quiz is not None
        picture = self.diagram.picture if has_diagram else None
        set_visible(
            {
                self.tree: has_tree,
                self.queue: has_tree,
                self._zoom_tools: has_tree,
                self.quiz_me: has_tree,
                self.method: is_tree_page,
                self.diagram: has_diagram,
                self.comparison: is_comparing,
                self.message: not (has_tree or has_diagram or is_comparing),
                self._code_card: has_tree and not has_quiz,
                self._quiz_card: has_quiz,
                self._words_card: not has_quiz,
                self.stage: has_tree or bool(picture and picture.follows_path and not is_tree_page),
            }
        )
        status = (
            tab.status
            if model.shows_diagram and tab.status
            else Status(Tone.BUSY, Text("Searching…"))
        )
        self.message.set_text(tab.problem.text if tab.problem else model.problem or status.text)
        heading, caption = self._words(
            [model.result.how_found, *picture.caption] if picture and model.result else []
        )
        before = self.heading.text(), self.caption.text()
        self.heading.set_text(heading)
        self.caption.set_text(caption)
        self.caption.setMinimumHeight(3 * self.caption.fontMetrics().lineSpacing() * has_tree)
        if (
            (self.heading.text(), self.caption.text()) != before
            and self.caption.text()
            and not has_quiz
        ):
            announce(self, f"{self.heading.text()} {self.caption.text()}")
        if picture:
            set_translated(self.diagram, accessibleDescription=caption)
        self._show_frame()

    def _words(self, of_diagram: list[Text]) -> tuple[Text, Text]:
        model, paragraphs = self._model, partial(Text.joined, between="\n\n")
        if model.page is Page.COMPARE and model.puzzle:
            method = Text(
                "Each search has just run on this puzzle. A state is expanded when its moves are "
                "listed. A search is stopped once it has seen {n:,} states.",
                n=TEXTBOOK_BUDGET,
            )
            limit = None if model.puzzle.limit is None else Text("The move limit plays no part.")
            notes = filter(
                None, (limit, model.problem, model.puzzle.why_not_searched(Method.TWO_WAY))
            )
            return Text("What each search costs"), paragraphs([method, *notes])
        if model.page is Page.DIAGRAM:
            return model.result.verdict if model.result else NOTHING, paragraphs(of_diagram)
        if model.trace is None:
            return METHOD_NAMES[model.method], model.problem or NOTHING
        if model.selected is not None:
            return describe_node(model.trace, model.selected)
        heading, caption = narrate_by(model.trace, model.step, model.unit)
        return heading, paragraphs([caption, *of_diagram])

    def _show_frame(self) -> None:
        model, trace = self._model, self._model.trace
        if model.puzzle is None:
            return
        self.stage.show_puzzle(model.puzzle)
        if model.page is Page.DIAGRAM:
            states = model.result.states if model.result else ()
            self.stage.show_frame(
                frame_at(states, min(model.player.position, len(states) - 1)) if states else None
            )
        elif trace and model.page is Page.TREE:
            step, moment = model.step, model.player.frame
            before, after, _ = frame_of(trace, step, model.selected, model.unit)
            is_moving = (
                moment and moment.after == step and model.unit is Unit.MOVE and model.player.moving
            )
            self.stage.show_frame(
                Frame(before, after, moment.progress if moment and is_moving else 1)
            )
