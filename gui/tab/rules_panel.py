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
        self.rule = rule
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(54, 36) * (self.font().pixelSize() / 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.rule.paint(
                painter, QRectF(self.rect()), PaintStyle(current_colours(), self.font())
            )


class _RuleRow(QWidget):
    def __init__(self, rule: Rule) -> None:
        super().__init__()
        self._picture = _RulePicture(rule)
        self._label = Label(rule.text, wrap=True)
        row(self._picture, self._label, on=self, spacing=12)

    def show_rule(self, rule: Rule) -> None:
        self._picture.rule = rule
        self._picture.update()
        self._label.set_text(rule.text)


class RulesPanel(QScrollArea):
    """The rows are reused, so none is destroyed while the pointer is pressed on it."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._rows: list[_RuleRow] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        page = QWidget()
        self._column = column(STRETCH, on=page, spacing=18)
        self._column.setContentsMargins(8, 8, 4, 0)
        self.setWidget(page)

    @property
    def is_empty(self) -> bool:
        return not self._rows

    def show_rules(self, rules: list[Rule]) -> None:
        for rule in rules[len(self._rows) :]:
            self._rows.append(_RuleRow(rule))
            self._column.insertWidget(len(self._rows) - 1, self._rows[-1])
        for index, each in enumerate(self._rows):
            each.setVisible(index < len(rules))
            if index < len(rules):
                each.show_rule(rules[index])
