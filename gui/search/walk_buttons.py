"""Back and Next, under the captions that answer "Why?"."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ...core.text import Text
from ..model.search import SearchModel
from ..services.language import set_translated
from ..widgets.controls import Button, Label
from ..widgets.layouts import STRETCH, row


class WalkButtons(QWidget):
    def __init__(self, model: SearchModel) -> None:
        super().__init__()
        self._model = model
        self.place = Label(variant="small")
        self.back = Button(Text("Back"), self._go_back)
        self.next = Button(Text("Next"), self._go_on, "primary")
        row(self.place, STRETCH, self.back, self.next, on=self, spacing=6)
        self.setFocusProxy(self.next)
        model.changes.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def _refresh(self) -> None:
        walk = self._model.walk
        if walk is None:
            return
        player = self._model.player
        total = len(walk.stops) if walk.is_complete else len(walk.stops) + 1
        self.place.set_text(Text("{n} of {total}", n=player.index + 1, total=total))
        if player.index < player.last:
            words = Text("Next")
        else:
            words = Text("Done") if walk.is_complete else Text("Searching…")
        set_translated(self.next, text=words)

    def _go_back(self) -> None:
        self._model.player.seek(self._model.player.index - 1)

    def _go_on(self) -> None:
        model = self._model
        if model.player.index < model.player.last:
            model.player.seek(model.player.index + 1)
        elif model.walk and model.walk.is_complete:
            model.set_algorithm(model.walk.stops[0].trace.algorithm)  # to explore it freely
