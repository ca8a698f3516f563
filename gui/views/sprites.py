"""Small pictures that are painted once and then copied, for a view that has hundreds."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

_MOST = 600
_MARGIN = 3
"""Room for the width of a pen."""


class Sprites:
    def __init__(self) -> None:
        self._pixmaps: dict[Hashable, QPixmap] = {}

    def draw(
        self, painter: QPainter, key: Hashable, box: QRectF, paint: Callable[[QPainter], None]
    ) -> None:
        """`paint` stays in the box. Equal keys must give equal pictures, wherever the box is."""
        device = painter.device()
        if not isinstance(device, QPixmap):  # an export, which must stay sharp
            paint(painter)
            return
        ratio = device.devicePixelRatio()
        box = box.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        pixmap = self._pixmaps.pop((key, ratio), None)
        if pixmap is None:
            pixmap = QPixmap((box.size() * ratio).toSize())
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as inner:
                inner.setRenderHint(QPainter.RenderHint.Antialiasing)
                inner.translate(-box.topLeft())
                paint(inner)
            if len(self._pixmaps) >= _MOST:
                del self._pixmaps[next(iter(self._pixmaps))]
        self._pixmaps[key, ratio] = pixmap  # last, so that the least recently used goes first
        painter.drawPixmap(box.topLeft().toPoint(), pixmap)
