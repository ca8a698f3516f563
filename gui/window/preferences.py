"""The choices under View, which are remembered."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication

from ...core.text import Text, verbatim
from ..services import language, settings, theme
from ..services.actions import make_action


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        theme.use_theme(settings.read("theme"))
        language.use_language(settings.read("language"))
        self.themes = self._choices("theme", {"light": Text("Light"), "dark": Text("Dark")})
        self.languages = self._choices(
            "language", {code: verbatim(name) for code, name in language.NAMES.items()}
        )
        self.reduce_motion = make_action(self, Text("&Reduce Motion"), self._on_reduce_motion)
        self.reduce_motion.setCheckable(True)
        self.reduce_motion.setChecked(settings.read("motion") == "reduced")
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def choose(self, key: str, value: str) -> None:
        settings.write(key, value)
        if key == "theme":
            self._apply_theme()
        elif key == "language":
            language.use_language(value)
        self.changed.emit()

    def _choices(self, key: str, options: dict[str, Text]) -> list[QAction]:
        group, chosen = QActionGroup(self), settings.read(key)
        for value, text in {"": Text("Follow the System"), **options}.items():
            action = group.addAction(make_action(self, text, partial(self.choose, key, value)))
            action.setCheckable(True)
            action.setChecked(value in ("", chosen))
        return group.actions()

    def _on_reduce_motion(self) -> None:
        self.choose("motion", "reduced" if self.reduce_motion.isChecked() else "")

    def _apply_theme(self) -> None:
        theme.use_theme(settings.read("theme"))
