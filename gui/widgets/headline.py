"""The verdict, which is the largest text, and the lines around it."""

import math
import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from ...core.text import Text
from ..services.language import tr
from ..services.status import Status, Tone
from .controls import NOTHING, Caption, Label, set_style
from .layouts import column, row
from .status import SIGNS, announce

_VARIANTS = {Tone.YES: "good", Tone.WON: "good", Tone.PROBLEM: "bad", Tone.PLAIN: "", Tone.BUSY: ""}
_VERDICT_SCALE, _LINE_SCALE = 1.85, 1.2


class Headline(QWidget):
    """Across a stage it has two rows, with small text on the right. Beside one it is a column."""

    def __init__(self, progress: QWidget) -> None:
        super().__init__()
        self.verdict, self.line = Label(wrap=True), Label(wrap=True)
        self.goal, self.detail = (
            Label(wrap=True),
            Label(variant="muted", wrap=True),
        )
        self.caption = Caption()
        self._status = Status(Tone.PLAIN, NOTHING)
        self._line: Text | None = None
        self._zoom, self._is_column = 1.0, False
        self._rows = row(self.verdict, progress, self.goal), row(self.line, self.detail)
        column(self._rows[0], self._rows[1], self.caption, on=self, spacing=0)
        self.set_column(False)

    @property
    def text(self) -> str:
        """The whole verdict."""
        return tr(self._status.text)

    def set_column(self, is_column: bool) -> None:
        self._is_column, directions = is_column, QBoxLayout.Direction
        side = Qt.AlignmentFlag.AlignLeft if is_column else Qt.AlignmentFlag.AlignRight
        for layout, small in zip(self._rows, (self.goal, self.detail), strict=True):
            layout.setDirection(directions.TopToBottom if is_column else directions.LeftToRight)
            layout.setStretch(0, not is_column)
            small.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
            small.setWordWrap(is_column)
        self._resize_text()

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self._resize_text()

    def set_goal(self, goal: Text | None) -> None:
        self.goal.set_text(goal)
        self._resize_text()

    def show_status(self, status: Status, line: Text | None, is_error: bool = False) -> None:
        """`line` stands under the verdict: the present move, or a remark."""
        before = self.verdict.text(), self.line.text()
        self._status = status
        self._line = Text("⚠ {problem}", problem=line) if is_error else line
        set_style(self.line, "variant", "bad" if is_error else "")
        self._fill()
        if status.tone is not Tone.BUSY and (self.verdict.text(), self.line.text()) != before:
            is_new_verdict = self.verdict.text() != before[0]
            announce(self, f"{self.text * is_new_verdict} {self.line.text()}".strip())

    def show_remark(self, remark: Text) -> None:
        """Until the next status."""
        self.show_status(self._status, remark)

    def _fill(self) -> None:
        tone, words, detail = self._status.tone, self.text, self._status.detail
        small = tr(detail) if detail else ""
        if tone in (Tone.NO, Tone.UNKNOWN) and not small:  # its reason is too long for large type
            words, _, small = (*re.split(r"(: |：)", words, maxsplit=1), "", "")[:3]
            small = small[:1].upper() + small[1:]
        line = tr(self._line) if self._line else ""
        self.verdict.setText(f"{SIGNS.get(tone, '')} {words}".strip())
        self.line.setText(line or small)
        self.detail.setText(small if line and tone is not Tone.PLAIN else "")
        set_style(
            self.verdict,
            "variant",
            "bold" if tone is Tone.PLAIN and detail else _VARIANTS.get(tone, "bold"),
        )
        self._resize_text()

    def _resize_text(self) -> None:
        em = self.font().pixelSize() * self._zoom
        is_verdict = self._status.tone not in (Tone.PLAIN, Tone.BUSY, Tone.PROBLEM)
        large = (
            min(em * _VERDICT_SCALE, self.width() / 8.6) if self._is_column else em * _VERDICT_SCALE
        )
        line = min(em * _LINE_SCALE, large * 0.72)
        is_question = self._status.tone is Tone.PLAIN and self._status.detail is not None
        sizes = {
            self.verdict: large if is_verdict else large * 0.8 if is_question else line,
            self.line: line * (0.9 if is_question else 1),
        }
        for label in (self.verdict, self.line, self.goal, self.detail):
            sheet = f"font-size: {round(sizes.get(label, min(em, line)))}px"
            if label.styleSheet() != sheet:
                label.setStyleSheet(sheet)
        # The rows keep their height whatever they say, so that the stage holds still.
        self.verdict.setMinimumHeight(math.ceil(round(large) * 1.48))
        self.line.setMinimumHeight(math.ceil(round(line) * 1.48 * (1 + self._is_column)))
        self.line.setAlignment(Qt.AlignmentFlag.AlignTop)
        for layout, label in zip(self._rows, (self.goal, self.detail), strict=True):
            is_long = label.fontMetrics().horizontalAdvance(label.text()) > self.width() / 2
            label.setWordWrap(self._is_column or is_long)
            layout.setStretchFactor(label, is_long and not self._is_column)
            label.setMinimumWidth(1)
            label.setHidden(not label.text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resize_text()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.FontChange):
            self._fill()
