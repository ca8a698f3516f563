"""Confetti, which is thrown over the stage when the user solves a puzzle by hand."""

from random import Random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..services.theme import current_colours

_PIECES = 70


class Confetti(QWidget):
    """A transparent layer over another widget. It is visible only while the confetti flies."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1600)
        self._flight.valueChanged.connect(self._repaint)
        self._flight.finished.connect(self.hide)
        self.hide()

    def start(self) -> None:
        self.setGeometry(self._over.rect())
        self.show()
        self._flight.start()

    def _repaint(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        time = self._flight.currentValue()
        random = Random(1)  # The same seed in every frame gives each piece the same flight.
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 4 * (1 - time)))  # Fade out in the last quarter.
            for _ in range(_PIECES):
                sideways_speed = random.uniform(-0.6, 0.6)
                upward_speed = random.uniform(0.9, 2.3)
                fall = 2 * time * time
                painter.resetTransform()
                painter.translate(
                    self.width() * (0.5 + sideways_speed * time),
                    self.height() * (0.7 - upward_speed * time + fall),
                )
                painter.rotate(random.uniform(-900, 900) * time)
                colour = random.choice((colours.accent, colours.good, colours.warm, colours.water))
                painter.fillRect(QRectF(-5, -2.5, 10, 5), colour)
