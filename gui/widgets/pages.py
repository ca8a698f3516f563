"""A tab widget whose pages are built on demand."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from ...core.text import Text
from ..services.language import tr


class Pages(QTabWidget):
    def __init__(self, pages: Sequence[tuple[Text, Callable[[], QWidget]]]) -> None:
        super().__init__()
        self._titles, self._builders = zip(*pages, strict=True)
        self.built: dict[int, Any] = {}
        self._holders: list[QWidget] = []
        for title in self._titles:
            self._holders.append(QWidget())
            self.addTab(self._holders[-1], tr(title))
        self.currentChanged.connect(self.page)

    def page(self, index: int) -> Any:
        if index not in self.built:
            self.built[index] = self._builders[index]()
            layout = QVBoxLayout(self._holders[index])
            layout.setContentsMargins(0, 0, 0, 0)
            layout.addWidget(self.built[index])
            self.built[index].show()
        return self.built[index]

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index, title in enumerate(self._titles):
                self.setTabText(index, tr(title))
        super().changeEvent(event)
