"""A widget for a picture that is laid out once for each size, theme and language."""

from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..services.theme import current_colours
from .drawing import PaintStyle, faded

P = TypeVar("P")

_RESTYLING = (
    QEvent.Type.PaletteChange,
    QEvent.Type.FontChange,
    QEvent.Type.LanguageChange,
    QEvent.Type.StyleChange,
)


class Canvas(QWidget, Generic[P]):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._style: PaintStyle | None = None
        self._picture: P | None = None
        self._backdrop: QPixmap | None = None

    def lay_out(self, size: QSizeF, style: PaintStyle) -> P | None:
        """The picture for this size, or None if there is nothing to show."""
        raise NotImplementedError

    def paint_backdrop(self, painter: QPainter, picture: P) -> None:
        """What does not move. It is kept as a pixmap."""
        raise NotImplementedError

    def paint_moving(self, painter: QPainter, picture: P) -> None:
        """What may change from frame to frame."""

    @property
    def picture(self) -> P | None:
        if self._picture is None:
            self._style = self._style or PaintStyle(current_colours(), self.font())
            self._picture = self.lay_out(QSizeF(self.size()), self._style)
        return self._picture

    def invalidate(self, backdrop_only: bool = False) -> None:
        self._backdrop = None
        if not backdrop_only:
            self._picture = None
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.invalidate()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in _RESTYLING:
            self._style = None
            self.invalidate()

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, ratio = self.picture, self.devicePixelRatioF()
        if picture is None:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), current_colours().paper)
            return
        if self._backdrop is None or self._backdrop.devicePixelRatio() != ratio:
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(current_colours().paper)
            with QPainter(self._backdrop) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint_backdrop(painter, picture)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._backdrop)
            self.paint_moving(painter, picture)
            if not self.isEnabled():
                painter.fillRect(self.rect(), faded(current_colours().paper, 0.7))
