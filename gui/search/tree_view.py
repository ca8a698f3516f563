"""The search tree as a widget: it follows the search, pans, zooms and takes clicks."""

from PySide6.QtCore import QEasingCurve, QPointF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication

from ...core.search.algorithm import Act
from ...core.text import Text
from ..model.search import SearchModel
from ..services.language import set_translated
from ..services.theme import current_colours
from ..views.canvas import Canvas
from ..views.drawing import PaintStyle, pen, rounded
from ..views.kind import Kind
from .chips import ChipPainter
from .tree_picture import Camera, TreePicture

_LEAST_ZOOM, _MOST_ZOOM = 0.3, 2.5
_UP_AND_DOWN: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ZOOM_KEYS: dict[int, int] = {Qt.Key.Key_Minus: -1, Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1}


class TreeView(Canvas[TreePicture]):
    def __init__(self, model: SearchModel, kind: Kind | None) -> None:
        super().__init__()
        self._model, self._kind = model, kind
        self._chips: ChipPainter | None = None
        self.camera = Camera()
        self.scrolled: dict[int, int] = {}
        self._own_zoom: float | None = None
        """Until the user zooms, the size of the widget decides."""
        self._shown: tuple[object, ...] = ()
        self._pressed: tuple[QPointF, Camera] | None = None
        self._is_dragging = False
        self._glide = QVariantAnimation(
            self, duration=220, easingCurve=QEasingCurve(QEasingCurve.Type.OutCubic)
        )
        self._glide.valueChanged.connect(self._on_glide)
        self.setMinimumSize(200, 110)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        set_translated(
            self,
            accessibleName=Text("Search tree"),
            accessibleDescription=Text("Up and Down choose a state. Plus and minus zoom."),
        )
        model.changes.changed.connect(self._refresh)

    def _refresh(self) -> None:
        model = self._model
        shown = model.trace, model.moment, model.selected
        if model.trace is None:
            self._own_zoom = None
        if shown != self._shown:
            if shown[:2] != self._shown[:2]:
                self.scrolled = {}
            self._shown = shown
            self.invalidate()

    def lay_out(self, size: QSizeF, style: PaintStyle) -> TreePicture | None:
        model = self._model
        if model.trace is None:
            return None
        if not (self._chips and self._chips.trace is model.trace and self._chips.style is style):
            self._chips = ChipPainter(model.trace, self._kind, style)
        picture = TreePicture(self._chips, model.moment, model.selected, size)
        usual = max(0.9, min(size.width() / (58 * style.em), size.height() / (26 * style.em), 1.7))
        camera = self.camera._replace(zoom=self._own_zoom or usual)
        if model.moment == 0 and model.selected is None:
            camera = camera._replace(x=picture.fitting(1, 1).x)
            whole = picture.fitting(0, usual)
            if self._own_zoom is None and model.trace.is_two_way and whole.zoom > 0.7:
                self._own_zoom, camera = whole.zoom, whole
        if self._own_zoom is None and model.trace.path and model.moment == model.trace.last:
            camera = picture.fitting(_LEAST_ZOOM, usual)  # the whole path, if it can be shown
        target = picture.following(camera)
        self._glide.stop()
        is_near = 0 < abs(target.x - self.camera.x) * camera.zoom < size.width()
        if is_near and target.zoom == self.camera.zoom and not model.player.reduced_motion:
            self._glide.setStartValue(float(self.camera.x))
            self._glide.setEndValue(float(target.x))
            self._glide.start()
            target = target._replace(x=self.camera.x)
        self.camera = target
        return picture

    def paint_backdrop(self, painter: QPainter, picture: TreePicture) -> None:
        picture.paint(painter, self.camera, self.scrolled)

    def paint_moving(self, painter: QPainter, picture: TreePicture) -> None:
        if self.hasFocus():
            rounded(
                painter,
                self.rect().toRectF().adjusted(1, 1, -1, -1),
                6,
                None,
                pen(current_colours().accent, 2),
            )

    def _on_glide(self, x: float) -> None:
        if self._glide.state() == QVariantAnimation.State.Running:
            self.camera = self.camera._replace(x=x)
            self.invalidate(backdrop_only=True)

    def _look_through(self, camera: Camera) -> None:
        if self.picture:
            self._glide.stop()
            self.camera = self.picture.clamped(camera)
            self.invalidate(backdrop_only=True)

    def zoom_by(self, steps: float, about: float | None = None) -> None:
        """`about` is the x, in pixels, that stays where it is."""
        old = self.camera
        self._own_zoom = zoom = max(_LEAST_ZOOM, min(old.zoom * 1.25**steps, _MOST_ZOOM))
        if about is None and self.picture:
            self._look_through(
                self.picture.following(
                    old._replace(
                        x=max(-8, old.x + self.width() * (1 / old.zoom - 1 / zoom)), zoom=zoom
                    )
                )
            )
        elif about is not None:
            self._look_through(old._replace(x=old.x + about * (1 / old.zoom - 1 / zoom), zoom=zoom))

    def fit(self) -> None:
        if self.picture:
            camera = self.picture.fitting(_LEAST_ZOOM, max(1, self.camera.zoom))
            self._own_zoom = camera.zoom
            self._look_through(
                camera if camera.zoom > _LEAST_ZOOM else self.picture.following(camera)
            )

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if abs(turn.x()) > abs(turn.y()):
            self._look_through(self.camera._replace(x=self.camera.x - turn.x() / self.camera.zoom))
        else:
            self.zoom_by(turn.y() / 120, event.position().x())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._is_dragging = (event.position(), self.camera), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            origin, camera = self._pressed
            moved = event.position() - origin
            self._is_dragging |= moved.manhattanLength() > QApplication.startDragDistance()
            if self._is_dragging:
                self._look_through(
                    Camera(
                        camera.x - moved.x() / camera.zoom,
                        camera.y - moved.y() / camera.zoom,
                        camera.zoom,
                    )
                )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        picture, self._pressed = self.picture, None
        if picture is None or self._is_dragging:
            return
        point = picture.to_screen.inverted()[0].map(event.position())
        for box, column, place in picture.folds:
            if box.contains(point):
                self.scrolled[column] = place
                self.invalidate(backdrop_only=True)
                return
        self._model.select(
            next((item.node for box, item in picture.boxes if box.contains(point)), None)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model = self._model
        if event.key() in _ZOOM_KEYS:
            self.zoom_by(_ZOOM_KEYS[event.key()])
        elif event.key() in _UP_AND_DOWN and model.trace and self.picture and not model.is_asking:
            events = model.trace.events[: model.moment + 1]
            nodes = [*model.trace.roots, *(e.node for e in events if e.act is Act.ADD)]
            focus = self.picture.layout.focus
            index = nodes.index(focus.earlier or focus if focus.is_repeat else focus)
            model.select(nodes[max(0, min(index + _UP_AND_DOWN[event.key()], len(nodes) - 1))])
        else:
            super().keyPressEvent(event)
