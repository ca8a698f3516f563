"""The playback controls."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider, QStyleOptionToolButton, QWidget

from ...core.text import Text, verbatim
from ..services.language import set_translated
from ..services.player import Player
from .controls import ActionButton, ComboBox, Label, row

SPEEDS = (0.25, 0.5, 1, 2, 4, 16)

Glyph = tuple[tuple[tuple[float, float], ...], ...]


def _bar(left: float, right: float) -> tuple[tuple[float, float], ...]:
    return (left, -1), (right, -1), (right, 1), (left, 1)


def _mirrored(glyph: Glyph) -> Glyph:
    return tuple(tuple((-x, y) for x, y in shape) for shape in glyph)


_PLAY: Glyph = (((-0.8, -1.2), (1.2, 0), (-0.8, 1.2)),)
_PAUSE: Glyph = (_bar(-0.9, -0.25), _bar(0.25, 0.9))
_STEP: Glyph = (((-0.7, -0.75), (-0.35, -1.1), (0.75, 0), (-0.35, 1.1), (-0.7, 0.75), (0.05, 0)),)
_END: Glyph = (((-1, -1), (0.55, 0), (-1, 1)), _bar(0.6, 1))


class _IconButton(ActionButton):
    """Draws its own sign, since fonts disagree about these or lack them."""

    def __init__(self, action: QAction, glyph: Glyph) -> None:
        super().__init__(action)
        self.glyph = glyph

    def handles_key(self, key: int) -> bool:
        return key == Qt.Key.Key_Space

    def initStyleOption(self, option: QStyleOptionToolButton) -> None:
        super().initStyleOption(option)
        option.text = ""

    def sizeHint(self) -> QSize:
        side = round(self.fontMetrics().height() * 1.9)
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(self.height() / 5.5, self.height() / 5.5)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().buttonText())
            for shape in self.glyph:
                painter.drawPolygon([QPointF(*point) for point in shape])


class Transport(QWidget):
    def __init__(self, actions: Sequence[QAction], players: Sequence[Player]) -> None:
        """It drives one of the players at a time. They share its speed."""
        super().__init__()
        self._players, self._player = players, players[0]
        glyphs = _mirrored(_END), _mirrored(_STEP), _PLAY, _STEP, _END
        self.first, self.back, self.play, self.forward, self.last = map(
            _IconButton, actions, glyphs
        )
        self.slider = set_translated(
            QSlider(Qt.Orientation.Horizontal), accessibleName=Text("Move")
        )
        self.slider.valueChanged.connect(self._seek)
        self.counter = Label()
        self.counter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.speed = ComboBox(Text("Speed"), [(verbatim(f"{speed:g}×"), speed) for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(1))
        self.speed.currentIndexChanged.connect(self._set_speed)
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keys = row(self.first, self.back, self.play, self.forward, self.last)
        keys.setSpacing(2)
        row(keys, self.slider, self.counter, self.speed, on=self).setStretch(1, 1)
        for player in players:
            player.changed.connect(self._refresh)

    def follow(self, player: Player) -> None:
        self._player = player
        self._refresh()

    def _seek(self, index: int) -> None:
        self._player.seek(index)

    def _set_speed(self, index: int) -> None:
        for player in self._players:
            player.speed = SPEEDS[index]

    def _refresh(self) -> None:
        player = self._player
        self.slider.setEnabled(player.last > 0)
        self.play.glyph = _PAUSE if player.playing else _PLAY
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(player.last)
            self.slider.setPageStep(max(1, player.last // 10))
            self.slider.setValue(player.index)
        widest = f" {player.last} / {player.last} "
        self.counter.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))
        self.counter.set_text(verbatim(f"{player.index} / {player.last}"))
