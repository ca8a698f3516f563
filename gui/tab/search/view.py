"""The Search view: the search that ran, and what its picture means."""

from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ...core.puzzle import Result
from ...core.text import Text
from ..services.language import set_translated
from ..services.player import frame_at
from ..services.status import Status, Tone
from ..views.scene_view import SceneView
from ..widgets.controls import Button, Label
from ..widgets.headline import Headline
from ..widgets.layouts import STRETCH, column, frame, row
from ..widgets.status import JobProgress
from .diagram_view import DiagramView
from .model import TabModel


class SearchView(QWidget):
    def __init__(self, model: TabModel) -> None:
        super().__init__()
        self._model = model
        self.headline, self.diagram = Headline(JobProgress(model.worker)), DiagramView(model)
        self.caption, self.stage = Label(wrap=True), SceneView(model.kind.scene)
        self.compare = Button(Text("Compare one-way"), self._compare)
        words = column(
            Label(Text("Reading the picture"), "bold"), self.caption, self.compare, STRETCH
        )
        self._side = frame("card", side := column(words, self.stage), 16, 12, 16, 12)
        side.setStretch(1, 1)
        main = column(self.headline, self.diagram, spacing=0)
        main.setStretch(1, 1)
        row(frame("card", main, 20, 12, 20, 10), self._side, on=self, spacing=12).setStretch(0, 1)
        model.result_changed.connect(self._show_result)
        model.changed.connect(self._show_status)
        model.search_player.ticked.connect(self._show_frame)
        self._show_result()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = round(max(18 * self.font().pixelSize(), self.width() / 4))
        self._side.setFixedWidth(width)
        self.stage.setMaximumHeight(min(width * 2 // 3, self.height() * 2 // 5))

    def _show_status(self) -> None:
        model = self._model
        problem = Status(Tone.PROBLEM, model.problem.text) if model.problem else None
        self.headline.show_status(
            problem or model.status or Status(Tone.BUSY, Text("Searching…")), None
        )

    def _show_result(self, one_way: Result[Any] | None = None) -> None:
        model, self.diagram.one_way = self._model, one_way
        self.diagram.invalidate()
        picture = self.diagram.picture
        text = Text.joined(picture.caption if picture else [], "\n\n")
        self.caption.set_text(text)
        set_translated(self.diagram, accessibleDescription=text)
        self.compare.setVisible(bool(picture and model.kind.one_way_search and not one_way))
        self.stage.setVisible(bool(picture and picture.follows_path))
        if model.puzzle:
            self.stage.show_puzzle(model.puzzle)
        self._show_status()
        self._show_frame()

    def _show_frame(self) -> None:
        states = self._model.solution_player.states
        position = min(self._model.search_player.position, len(states) - 1)
        self.stage.show_frame(frame_at(states, position) if states else None)

    def _compare(self) -> None:
        model = self._model
        assert model.kind.one_way_search is not None
        model.worker.enqueue(partial(model.kind.one_way_search, model.puzzle), self._show_result)
