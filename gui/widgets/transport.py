"""The playback controls."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider, QToolButton, QWidget

from ...core.text import Text, verbatim
from ..services.language import set_translated
from ..services.player import Player
from .controls import ComboBox, Label, row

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


class _IconButton(QToolButton):
    """Draws its own sign, since fonts disagree about these or lack them."""

    def __init__(self, glyph: Glyph, name: Text, pressed: Callable[[], None]) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.set_glyph(glyph, name)
        self.clicked.connect(lambda: pressed())

    def set_glyph(self, glyph: Glyph, name: Text) -> None:
        self._glyph = glyph
        set_translated(self, accessibleName=name, toolTip=name).update()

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
            for shape in self._glyph:
                painter.drawPolygon([QPointF(*point) for point in shape])


class Transport(QWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self.first = _IconButton(_mirrored(_END), Text("Go to start"), lambda: player.seek(0))
        self.back = _IconButton(_mirrored(_STEP), Text("Step back"), lambda: player.step(-1))
        self.play = _IconButton(_PLAY, Text("Play"), player.toggle)
        self.forward = _IconButton(_STEP, Text("Step forward"), lambda: player.step(1))
        self.last = _IconButton(_END, Text("Go to end"), lambda: player.seek(player.last))
        self.slider = set_translated(
            QSlider(Qt.Orientation.Horizontal), accessibleName=Text("Move")
        )
        self.slider.valueChanged.connect(player.seek)
        self.counter = Label()
        self.counter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.speed = ComboBox(Text("Speed"), [(verbatim(f"{speed:g}×"), speed) for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(1))
        self.speed.currentIndexChanged.connect(self._set_speed)
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keys = row(self.first, self.back, self.play, self.forward, self.last)
        keys.setSpacing(2)
        row(keys, self.slider, self.counter, self.speed, on=self).setStretch(1, 1)
        player.changed.connect(self._follow)
        self._follow()

    def _set_speed(self, index: int) -> None:
        self._player.speed = SPEEDS[index]

    def _follow(self) -> None:
        player = self._player
        for control in (self.first, self.back, self.play, self.forward, self.last, self.slider):
            control.setEnabled(player.last > 0)
        if player.playing:
            self.play.set_glyph(_PAUSE, Text("Pause"))
        else:
            self.play.set_glyph(_PLAY, Text("Play"))
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(player.last)
            self.slider.setPageStep(max(1, player.last // 10))
            self.slider.setValue(player.index)
        widest = f" {player.last} / {player.last} "
        self.counter.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))
        self.counter.set_text(verbatim(f"{player.index} / {player.last}"))
