"""The Search view's widgets, put together."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...core.limits import TEXTBOOK_BUDGET
from ...core.teaching.comparison import meaning_of_cost
from ...core.teaching.narration import Stride, describe_node, narrate
from ...core.text import Text
from ..model.search import Page, SearchModel
from ..services.language import set_translated, translate
from ..services.player import Frame, frame_at
from ..views.kind import Kind
from ..views.scene_view import SceneView
from ..widgets.controls import NOTHING, ComboBox, Label
from ..widgets.layouts import STRETCH, column, frame, row, set_visible
from ..widgets.status import JobProgress, announce
from .code_view import CodeView
from .compare_view import CompareView
from .diagram_view import DiagramView
from .queue_view import HEIGHT_IN_EMS, QueueView
from .quiz_panel import QuizPanel
from .solution_list import SolutionList
from .state_frame import frame_of, layer_frame
from .table_view import TableView
from .tools import SearchTools
from .tree_view import TreeView
from .walk_buttons import WalkButtons

_STRIDES = {
    Stride.MOVE: Text("Step: a move"),
    Stride.STATE: Text("Step: a state"),
    Stride.LAYER: Text("Step: a layer"),
}


class SearchView(QWidget):
    status_message = Signal(object)

    def __init__(self, model: SearchModel, kind: Kind | None = None) -> None:
        """`kind` paints the states. Without it, they are shown by their labels alone."""
        super().__init__()
        self._model = model
        self._kind = kind
        self._input_error: Text | None = None
        self.tree, self.queue = TreeView(model, kind), QueueView(model, kind)
        self.diagram, self.comparison = DiagramView(model, kind), CompareView(model)
        self.message = Label(variant="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.table = TableView(model)
        self.tools = SearchTools(model)
        self.tools.copy_requested.connect(self._copy_table)
        self.stride = ComboBox(
            Text("Size of a step"), [(text, stride.value) for stride, text in _STRIDES.items()]
        )
        self.stride.currentIndexChanged.connect(self._on_stride)
        pages = self.tree, self.table, self.diagram, self.comparison, self.message
        main = column(self.tools, *pages, self.queue, spacing=4)
        for page in pages:
            main.setStretchFactor(page, 1)
            page.hide()  # or a view that has yet to be shown would ask for room for them all
        self.code, self.quiz = CodeView(model), QuizPanel(model)
        self.heading, self.caption = Label(variant="bold", wrap=True), Label(wrap=True)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.stage = SceneView(kind.scene) if kind else None
        workers = [model.worker, model.solving.worker] if model.solving else [model.worker]
        progress = row(*map(JobProgress, workers), STRETCH)
        self.walk_buttons = WalkButtons(model)
        words = column(self.heading, self.caption, progress, self.walk_buttons, spacing=3)
        words.setStretchFactor(self.caption, 1)
        self.solution = None if kind else SolutionList(model)
        for widget in filter(None, (self.stage, self.solution)):
            words.addWidget(widget, 1000)
        self._code_card = frame("card", column(self.code), 6, 6, 6, 6)
        self._words_card = frame("card", words, 14, 10, 14, 10)
        self._quiz_card = frame("card", column(self.quiz), 14, 10, 10, 10)
        self._quiz_card.hide()
        self.walk_buttons.hide()
        self._side = QWidget()
        side = column(self._code_card, self._words_card, self._quiz_card, on=self._side, spacing=10)
        side.setStretch(1, 1)
        side.setStretch(2, 1)
        row(frame("card", main, 12, 10, 12, 6), self._side, on=self, spacing=12).setStretch(0, 1)
        model.changes.changed.connect(self._refresh)
        for player in set(model.players.values()):
            player.ticked.connect(self._show_frame)

    def _copy_table(self) -> None:
        if self.table.table:
            rows = self.table.table.for_spreadsheet("\t", translate)
            QGuiApplication.clipboard().setText(rows)
            self.status_message.emit(Text("Copied the table. Paste it into a spreadsheet."))

    def _on_stride(self, index: int) -> None:
        self._model.set_stride(list(Stride)[index])

    def show_input_error(self, error: Text | None) -> None:
        """Say why there is no problem to search."""
        self._input_error = error
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The words grow with the window, so that a class can read them."""
        em = self.font().pixelSize()
        zoom = max(1, min(self.width() / (84 * em), self.height() / (40 * em)))
        sheet = f"font-size: {round(em * zoom)}px"
        if self._side.styleSheet() != sheet:
            self._side.setStyleSheet(sheet)
            self.tools.order.setStyleSheet(sheet)
        self._side.setFixedWidth(round(max(20.5 * em * zoom, self.width() * 0.28)))
        self.code.setFixedHeight(round(min(13 * em * zoom, self.height() * 0.37)))
        self.queue.setFixedHeight(round(HEIGHT_IN_EMS * em * zoom))
        if self.stage and self._kind:
            shape = 0.62 if self._kind.has_short_states else 0.9
            self.stage.setMaximumHeight(round(self._side.width() * shape))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        model = self._model
        if not self.isVisible():
            return
        self.tools.refresh()
        is_comparing = model.page is Page.COMPARE and model.problem is not None
        has_trace = model.shows_trace and model.trace is not None
        has_quiz = has_trace and model.quiz is not None
        picture = self.diagram.picture if model.page is Page.DIAGRAM else None
        visible: dict[QWidget, bool] = {
            self.tree: has_trace and model.page is Page.TREE,
            self.queue: has_trace and model.page is Page.TREE,
            self.table: has_trace and model.page is Page.TABLE,
            self.diagram: picture is not None,
            self.comparison: is_comparing,
            self.message: not (has_trace or picture or is_comparing),
            self._code_card: has_trace and not has_quiz and not model.walk,
            self.walk_buttons: has_trace and model.walk is not None,
            self._quiz_card: has_quiz,
            self._words_card: not has_quiz,
        }
        if self.stage:
            visible[self.stage] = has_trace or bool(picture and picture.follows_path)
        if self.solution:
            visible[self.solution] = has_trace
        set_visible(visible)
        self.message.set_text(self._message())
        heading, caption = self._words()
        before = self.heading.text(), self.caption.text()
        self.heading.set_text(heading)
        self.caption.set_text(caption)
        self.caption.setMinimumHeight(3 * self.caption.fontMetrics().lineSpacing() * has_trace)
        if (
            (self.heading.text(), self.caption.text()) != before
            and self.caption.text()
            and not has_quiz
        ):
            announce(self, f"{self.heading.text()} {self.caption.text()}")
        if picture:
            set_translated(self.diagram, accessibleDescription=caption)
        self._show_frame()

    def _message(self) -> Text:
        """Return what stands in place of a page that has nothing to show."""
        model = self._model
        status = model.solving.status if model.solving and model.page is Page.DIAGRAM else None
        return self._input_error or model.error or (status.text if status else Text("Searching…"))

    def _words(self) -> tuple[Text, Text]:
        model = self._model
        if model.page is Page.COMPARE and model.problem:
            method = Text(
                "Each search runs on this problem in turn. A state is expanded when its moves are "
                "listed, and the frontier is the queue or stack of those that wait. A search is "
                "stopped after {n:,} states, and a + marks its figures.",
                n=TEXTBOOK_BUDGET,
            )
            limit = None if model.problem.limit is None else Text("The move limit plays no part.")
            cost = meaning_of_cost(model.problem)
            return Text("What the figures mean"), _paragraphs(method, cost, limit, model.error)
        if model.page is Page.DIAGRAM:
            result = model.solving.result if model.solving else None
            if result is None or self.diagram.picture is None:
                return NOTHING, NOTHING
            return result.verdict, _paragraphs(result.how_found, *self.diagram.picture.caption)
        if model.trace is None:
            return model.algorithm.name, model.error or NOTHING
        if model.selected:
            return describe_node(model.selected)
        if model.walk:
            return model.walk.stops[model.player.index].words
        heading, caption = narrate(model.trace, model.moment, model.stride)
        return heading, _paragraphs(caption, model.error)

    def _show_frame(self) -> None:
        model = self._model
        if self.stage is None or model.problem is None:
            return
        self.stage.show_puzzle(model.problem)
        player = model.player
        if model.page is Page.DIAGRAM and model.solving:
            path = model.solving.result.path if model.solving.result else None
            frame = frame_at(path, min(player.position, path.length)) if path else None
            self.stage.show_frame(frame)
        elif model.shows_trace and model.trace:
            frame = frame_of(model.trace, model.moment, model.selected, model.stride)
            if model.walk and not model.selected:  # its words are about no single move
                goal = model.walk.stops[player.index].goal
                frame = (
                    layer_frame(model.trace, model.moment) if goal is None else Frame(goal, goal)
                )
            if player.moving and player.position < player.index:
                frame = frame._replace(progress=1 - (player.index - player.position))
            self.stage.show_frame(frame)


def _paragraphs(*texts: Text | None) -> Text:
    return Text.joined([text for text in texts if text], "\n\n")
