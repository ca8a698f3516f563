"""Copy Solution and the Export menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from ...core.puzzle import Result
from ...core.search import Watch, unwatched
from ...core.text import Text, join_lines, verbatim
from .. import export
from ..services import theme
from ..services.actions import make_action
from ..services.language import tr
from ..services.theme import current_colours
from ..widgets import dialogs
from ..widgets.messages import Messages
from .tabs import Tabs

T = TypeVar("T")

_COPIED_AT_ONCE = 1000
_UNSOLVED = Text("Solve the puzzle first, then export it.")


class Exporter(QObject):
    """Exports are written in the order in which they were asked for."""

    def __init__(self, tabs: Tabs, messages: Messages) -> None:
        super().__init__(tabs)
        self._tabs, self._messages = tabs, messages
        self._names: list[Text] = []
        """Of the job under way, and of those that wait."""
        self._outcomes: list[Text] = []
        self.worker = messages.new_worker()
        self.worker.cancelled.connect(self._on_cancel)
        self.worker.failed.connect(self._on_job_end)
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
            self._enqueue(
                Text("the copy of the solution"), partial(_transcript, result), self._set_clipboard
            )

    def _set_clipboard(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._report(Text("Copied the solution."))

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
            task = partial(export.search, kind, result)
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
            style = current_colours(), theme.font()
            self._enqueue(
                verbatim(Path(path).name),
                partial(task, path, *style),
                partial(self._on_saved, path),
            )

    def _enqueue(self, name: Text, task: Callable[[Watch], T], then: Callable[[T], None]) -> None:
        def finish(value: T) -> None:
            then(value)
            self._on_job_end()

        self._names.append(name)
        self.worker.enqueue(task, finish)
        self._show_queue()

    def _on_saved(self, path: str, _: object) -> None:
        self._report(Text("Saved {path}.", path=path))

    def _on_cancel(self) -> None:
        self._report(Text("Cancelled {name}.", name=self._names[0]))
        self._on_job_end()

    def _report(self, outcome: Text) -> None:
        self._outcomes.append(outcome)
        self._show_queue()

    def _on_job_end(self) -> None:
        self._names.pop(0)
        self._show_queue()

    def _show_queue(self) -> None:
        news = list(self._outcomes)
        news += [Text("Exporting {name}…", name=name) for name in self._names[:1]]
        news += [Text("Then {name}.", name=name) for name in self._names[1:]]
        self._messages.show_status(Text.joined(news), lasting=bool(self._names))
        if not self._names:
            self._outcomes.clear()


def _transcript(result: Result[Any], watch: Watch) -> str:
    return join_lines(map(tr, result.transcript(watch)))


def _still_formats() -> dict[str, str]:
    return {"png": tr("PNG image"), "svg": tr("SVG drawing")}
