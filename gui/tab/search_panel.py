"""The Search panel: the search that ran, replayed layer by layer."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPalette
from PySide6.QtWidgets import QSlider, QToolTip, QWidget

from ...core.puzzle import Result
from ...core.search import Progress
from ...core.text import Text, verbatim
from ..services.language import set_translated, tr
from ..services.player import Player
from ..services.status import search_progress
from ..services.worker import Worker
from ..views.canvas import Canvas
from ..views.drawing import PaintStyle
from ..views.kind import Kind
from ..views.picture import Picture
from ..widgets.controls import STRETCH, Button, Label, column, row
from ..widgets.status import JobProgress

_REPLAY_MS = 8000
_MOST_REPLAY_FRAMES = 100


class SearchView(Canvas[Picture]):
    backdrop_on_top = True

    def __init__(self, kind: Kind, player: Player) -> None:
        super().__init__()
        self._kind, self._player = kind, player
        self.result: Result[Any] | None = None
        self.one_way: Result[Any] | None = None
        self.grown = 0
        self.setMouseTracking(True)
        self.setMinimumSize(160, 160)
        self.setAutoFillBackground(True)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        set_translated(self, accessibleName=Text("Search picture"))
        player.ticked.connect(self._follow)

    def _follow(self) -> None:
        self.update()

    def lay_out(self, size: QSizeF, style: PaintStyle) -> Picture | None:
        if self.result is None:
            return None
        return self._kind.search_picture(self.result, self.one_way, size, style)

    def paint_backdrop(self, painter: QPainter, picture: Picture) -> None:
        picture.paint_layers(painter, self.grown)

    def paint_moving(self, painter: QPainter, picture: Picture) -> None:
        if self.grown == picture.steps:
            picture.paint_trail(painter, self._player.states, self._player.position)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        tip = self.picture and self.picture.tip(event.position(), self.grown)
        QToolTip.showText(event.globalPosition().toPoint(), tr(tip) if tip else "", self)


class LayerSlider(QSlider):
    def handles_key(self, key: int) -> bool:
        return key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)


class SearchPanel(QWidget):
    widened = Signal(bool)

    def __init__(self, kind: Kind, player: Player) -> None:
        super().__init__()
        self._kind = kind
        self.worker = Worker(self)
        self.view = SearchView(kind, player)
        self.caption = Label(wrap=True)
        self.replay = Button(Text("Replay"), self._replay)
        self.slider = set_translated(
            LayerSlider(Qt.Orientation.Horizontal),
            accessibleName=Text("Layers grown"),
        )
        self.counter = Label()
        self.compare = Button(Text("Compare one-way"), self._toggle_one_way, checkable=True)
        self.widen = Button(Text("Widen"), self._on_widen, checkable=True)
        layout = column(
            self.view,
            self.caption,
            row(self.replay, self.slider, self.counter),
            row(self.compare, JobProgress(self.worker), STRETCH, self.widen),
            on=self,
        )
        layout.setStretch(0, 1)
        layout.setContentsMargins(6, 6, 6, 6)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._grow)
        self.slider.valueChanged.connect(self._show_layers)
        self.slider.actionTriggered.connect(self._timer.stop)
        self.worker.progressed.connect(self._on_progress)
        self.worker.failed.connect(self.caption.set_text)
        self.worker.busy_changed.connect(self._describe)

    def show_result(self, result: Result[Any] | None) -> None:
        self.worker.cancel()
        self._timer.stop()
        self.view.result, self.view.one_way = result, None
        self.view.invalidate()
        if result is None:
            self.set_wide(False)
        self.widen.setEnabled(result is not None)
        picture = self.view.picture
        self.slider.setMaximum(picture.steps if picture else 0)
        self.slider.setValue(self.slider.maximum())
        self._show_layers(self.slider.value())
        for control in (self.replay, self.slider):
            control.setEnabled(self.slider.maximum() > 0)
        self._describe()

    def _describe(self) -> None:
        result, picture = self.view.result, self.view.picture
        if result is None or picture is None:
            text = Text("Press Solve to see how the search finds the answer.")
        else:
            shows_verdict = self.widen.isChecked()
            text = Text.joined(
                [Text("{verdict}.", verdict=result.verdict)] * shows_verdict + picture.caption
            )
        self.caption.set_text(text)
        set_translated(self.view, accessibleDescription=text)
        is_two_way = result is not None and self._kind.one_way_search is not None
        self.compare.setVisible(is_two_way and not self.worker.busy)
        self.compare.setChecked(self.view.one_way is not None)

    def _show_layers(self, grown: int) -> None:
        self.view.grown = grown
        self.view.invalidate(backdrop_only=True)
        self.counter.set_text(verbatim(f"{grown} / {self.slider.maximum()}"))

    def _replay(self) -> None:
        self.slider.setValue(0)
        self._timer.start(min(600, _REPLAY_MS // min(self.slider.maximum(), _MOST_REPLAY_FRAMES)))

    def _grow(self) -> None:
        steps = self.slider.maximum()
        self.slider.setValue(self.slider.value() - (-steps // _MOST_REPLAY_FRAMES))
        if self.slider.value() == steps:
            self._timer.stop()

    def _on_widen(self) -> None:
        self.set_wide(self.widen.isChecked())

    def set_wide(self, is_wide: bool) -> None:
        self.widen.setChecked(is_wide)
        self.widened.emit(is_wide)
        set_translated(self.widen, text=Text("Show the puzzle") if is_wide else Text("Widen"))
        self._describe()

    def _toggle_one_way(self) -> None:
        if self.view.result is None or self.view.one_way is not None:
            self._show_one_way(None)
        else:
            assert self._kind.one_way_search is not None
            task = partial(self._kind.one_way_search, self.view.result.puzzle)
            self.worker.start(task, self._show_one_way)

    def _on_progress(self, progress: Progress) -> None:
        self.caption.set_text(search_progress(progress))

    def _show_one_way(self, one_way: Result[Any] | None) -> None:
        self.view.one_way = one_way
        self.view.invalidate()
        self._describe()
