"""The choices under View, which are remembered."""

from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication
from PySide6.QtWidgets import QWidget

from ...core.text import Text, verbatim
from ..services import language, settings, theme
from ..services.actions import make_action
from ..widgets.screen_fit import room_for

_LEAST_WINDOW = QSize(900, 600)
"""What the layout is made for, at the usual text size."""
_SQUEEZE = 1.07
"""It still works in a little less."""


class Preferences(QObject):
    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        language.use_language(settings.read_choice("language", language.NAMES))
        self.themes = self._choices("theme", {"light": Text("Light"), "dark": Text("Dark")})
        self.languages = self._choices(
            "language", {code: verbatim(name) for code, name in language.NAMES.items()}
        )
        self.reduce_motion = make_action(self, Text("&Reduce Motion"), self._on_reduce_motion)
        self.reduce_motion.setCheckable(True)
        self.reduce_motion.setChecked(settings.read_choice("motion", ["reduced"]) == "reduced")
        self.text_sizes = (
            make_action(
                self, Text("Lar&ger Text"), partial(self._step_text_size, 1), "Ctrl++", "Ctrl+="
            ),
            make_action(self, Text("S&maller Text"), partial(self._step_text_size, -1), "Ctrl+-"),
            make_action(
                self, Text("&Usual Text Size"), partial(self.choose, "text_size", ""), "Ctrl+0"
            ),
        )
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)

    @property
    def text_size(self) -> int:
        sizes = {str(size): size for size in theme.TEXT_SIZES}
        return sizes.get(settings.read_choice("text_size", sizes), theme.USUAL_TEXT_SIZE)

    def _step_text_size(self, way: int) -> None:
        """It stops where the window would no longer fit on the screen."""
        room = room_for(self._window)
        fit = min(room.width() / _LEAST_WINDOW.width(), room.height() / _LEAST_WINDOW.height())
        fitting = theme.USUAL_TEXT_SIZE * fit * _SQUEEZE
        most = max(fitting, self.text_size, theme.USUAL_TEXT_SIZE)
        sizes = [size for size in theme.TEXT_SIZES if size <= most]
        index = max(0, min(sizes.index(self.text_size) + way, len(sizes) - 1))
        self.choose("text_size", str(sizes[index]))
        if self._window.windowState() == Qt.WindowState.WindowNoState:
            needed = (_LEAST_WINDOW * sizes[index] / theme.USUAL_TEXT_SIZE).boundedTo(room)
            self._window.resize(self._window.size().expandedTo(needed))

    def choose(self, key: str, value: str) -> None:
        settings.write(key, value)
        if key in ("theme", "text_size"):
            self.apply_theme()
        elif key == "language":
            language.use_language(value)
        self.changed.emit()

    def _choices(self, key: str, options: dict[str, Text]) -> list[QAction]:
        group, chosen = QActionGroup(self), settings.read_choice(key, options)
        for value, text in {"": Text("Follow the System"), **options}.items():
            action = group.addAction(make_action(self, text, partial(self.choose, key, value)))
            action.setCheckable(True)
            action.setChecked(value in ("", chosen))
        return group.actions()

    def _on_reduce_motion(self) -> None:
        self.choose("motion", "reduced" if self.reduce_motion.isChecked() else "")

    def apply_theme(self) -> None:
        theme.use_theme(settings.read("theme"), self.text_size)
