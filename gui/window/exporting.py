"""Copy Solution and the Export menu."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from ...core.puzzle import Result
from ...core.search import Watch, unwatched
from ...core.text import Text, join_lines
from .. import export
from ..services.actions import make_action
from ..services.language import tr
from ..services.theme import colours_of
from ..widgets import dialogs
from ..widgets.messages import Messages
from .tabs import Tabs

_COPIED_AT_ONCE = 1000
_UNSOLVED = Text("Solve the puzzle first, then export it.")


class Exporter(QObject):
    """Exports are written in the order in which they were asked for."""

    def __init__(self, tabs: Tabs, messages: Messages) -> None:
        super().__init__(tabs)
        self._tabs, self._messages = tabs, messages
        self.worker = messages.new_worker()
        self.copy_action = make_action(self, Text("&Copy Solution"), self._copy, "Ctrl+Shift+C")
        self.export_actions = (
            make_action(self, Text("&Animation (GIF)…"), self._export_animation),
            make_action(self, Text("&Sheet of Steps (PNG, SVG)…"), self._export_sheet),
            make_action(self, Text("Search &Picture (PNG, SVG)…"), self._export_search),
        )
        tabs.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.copy_action.setEnabled(self._tabs.current.model.result is not None)

    def _copy(self) -> None:
        result = self._tabs.current.model.result
        assert result is not None
        if len(result.states) <= _COPIED_AT_ONCE:
            self._set_clipboard(_transcript(result, unwatched))
        else:
            self.worker.enqueue(partial(_transcript, result), self._set_clipboard)

    def _set_clipboard(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._messages.show_status(Text("Copied the solution."))

    def _export_animation(self) -> None:
        self._export_solution(tr("Export Animation"), {"gif": tr("GIF animation")})

    def _export_sheet(self) -> None:
        self._export_solution(tr("Export Sheet of Steps"), _still_formats())

    def _export_search(self) -> None:
        tab = self._tabs.current
        kind, result = tab.model.kind, tab.model.result
        if result is None:
            self._messages.show_error(_UNSOLVED)
        else:
            task = partial(export.search, kind, result, tab.search.view.one_way)
            self._export(tr("Export Search Picture"), f"{kind.name}-search", _still_formats(), task)

    def _export_solution(self, title: str, formats: dict[str, str]) -> None:
        model = self._tabs.current.model
        if model.result is None:
            self._messages.show_error(_UNSOLVED)
        elif problem := export.why_not_exportable(model.result, f".{next(iter(formats))}"):
            self._messages.show_error(problem)
        else:
            task = partial(export.solution, model.kind, model.result)
            self._export(title, model.kind.name, formats, task)

    def _export(
        self, title: str, name: str, formats: dict[str, str], task: Callable[..., None]
    ) -> None:
        if path := dialogs.ask_to_save(self._tabs, title, name, formats):
            self._messages.clear_error()
            self._messages.show_status(Text("Exporting {path}…", path=path))
            self.worker.enqueue(
                partial(task, path, colours_of(self._tabs.palette()), self._tabs.font()),
                lambda _: self._messages.show_status(Text("Saved {path}.", path=path)),
            )


def _transcript(result: Result[Any], watch: Watch) -> str:
    return join_lines(map(tr, result.transcript(watch)))


def _still_formats() -> dict[str, str]:
    return {"png": tr("PNG image"), "svg": tr("SVG drawing")}
