"""A short celebration over a widget."""

from random import Random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..services.theme import current_colours

_PIECES = 70


class Confetti(QWidget):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1600)
        self._flight.valueChanged.connect(self._advance)
        self._flight.finished.connect(self.hide)
        self.hide()

    def start(self) -> None:
        self.setGeometry(self._over.rect())
        self.show()
        self._flight.start()

    def _advance(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, time, random = current_colours(), self._flight.currentValue(), Random(1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 4 * (1 - time)))
            for _ in range(_PIECES):
                sideways, upward = random.uniform(-0.6, 0.6), random.uniform(0.9, 2.3)
                painter.resetTransform()
                painter.translate(
                    self.width() * (0.5 + sideways * time),
                    self.height() * (0.7 - upward * time + 2 * time * time),
                )
                painter.rotate(random.uniform(-900, 900) * time)
                colour = random.choice((colours.accent, colours.good, colours.warm, colours.water))
                painter.fillRect(QRectF(-5, -2.5, 10, 5), colour)
