"""The rules of the present puzzle, in a few lines with small pictures."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from ..services.theme import current_colours
from ..views.drawing import PaintStyle
from ..views.kind import Rule
from ..widgets.controls import Label
from ..widgets.layouts import STRETCH, column, row


class _RulePicture(QWidget):
    def __init__(self, rule: Rule) -> None:
        super().__init__()
        self._rule = rule
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(54, 36) * (self.font().pixelSize() / 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._rule.paint(
                painter, QRectF(self.rect()), PaintStyle(current_colours(), self.font())
            )


class RulesPanel(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._texts: list[object] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_rules(self, rules: list[Rule]) -> None:
        if [rule.text for rule in rules] != self._texts:
            self._texts, page = [rule.text for rule in rules], QWidget()
            lines = (
                row(_RulePicture(rule), Label(rule.text, wrap=True), spacing=12) for rule in rules
            )
            column(*lines, STRETCH, on=page, spacing=18).setContentsMargins(8, 8, 4, 0)
            self.setWidget(page)
