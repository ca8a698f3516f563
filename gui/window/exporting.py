"""The Copy commands and the Export menu."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from ...core.progress import Progress, Watch, unwatched
from ...core.result import Result
from ...core.text import InputError, Text, join_lines
from ..export import formats, slides
from ..export.solution import solution, why_not_exportable
from ..model.tab import TabModel, View
from ..services import files
from ..services.actions import make_action
from ..services.language import tr, translate
from ..services.theme import current_colours
from ..views.kind import Kind
from ..widgets import dialogs
from ..widgets.messages import Messages
from .tabs import Tabs

_COPIED_AT_ONCE = 1000


class Exporter(QObject):
    """Exports are written in the order in which they were asked for."""

    def __init__(self, tabs: Tabs, messages: Messages) -> None:
        super().__init__(tabs)
        self._tabs, self._messages = tabs, messages
        self._names: list[str] = []
        """Of the job under way, and of those that wait."""
        self._outcomes: list[Text] = []
        self.worker = messages.new_worker()
        self.worker.cancelled.connect(self._on_cancel)
        self.worker.failed.connect(self._on_job_end)
        # A copy has a worker of its own, so that it neither waits for exports nor counts as one.
        self._copy_worker = messages.new_worker()
        self.copy_action = make_action(self, Text("&Copy Solution"), self._copy, "Ctrl+Shift+C")
        self.copy_picture_action = make_action(
            self, Text("Copy P&icture"), self._copy_picture, "Ctrl+Shift+P"
        )
        self.export_actions = (
            make_action(self, Text("&Picture of This View (PNG, SVG)…"), self._export_picture),
            make_action(
                self, Text("&Sheet of Steps (PNG, SVG)…"), partial(self._export_solution, "png")
            ),
            make_action(self, Text("&Animation (GIF)…"), partial(self._export_solution, "gif")),
            make_action(
                self,
                Text("Animation for a S&lide (GIF)…"),
                partial(self._export_solution, "gif", True),
            ),
            make_action(self, Text("S&earch Animation (GIF)…"), self._export_search),
        )
        tabs.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.copy_action.setEnabled(self._result is not None)

    @property
    def _result(self) -> Result[Hashable] | None:
        model = self._tabs.current.model
        if isinstance(model, TabModel):
            return model.solving.result
        return model.search.solution.result if model.search.solution else None

    @property
    def _kind(self) -> Kind | None:
        model = self._tabs.current.model
        return model.kind if isinstance(model, TabModel) else None

    def _copy(self) -> None:
        result = self._result
        assert result is not None
        # The lines of a user's own problem come from their code, which may fail or be slow.
        if self._kind and len(result.states) <= _COPIED_AT_ONCE:
            self._copy_worker.cancel()
            self._set_clipboard(_transcript(result, unwatched))
        else:
            self._copy_worker.start(partial(_transcript, result), self._set_clipboard)
            self._messages.show_status(Text("Copying the solution…"), lasting=True)

    def _set_clipboard(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._report(Text("Copied the solution."))

    def _view(self) -> formats.Paint:
        tab = self._tabs.current
        model = tab.model
        if isinstance(model, TabModel) and model.view is not View.SEARCH:
            return slides.stage_view(model, current_colours())
        return slides.search_view(model.search, self._kind, current_colours())

    def _copy_picture(self) -> None:
        with files.catch_input_errors(self._messages.show_error):
            picture = formats.image(
                slides.SLIDE, formats.PNG_SCALE, current_colours(), self._view()
            )
            self._copy_worker.cancel()
            QGuiApplication.clipboard().setImage(picture)
            self._report(Text("Copied the picture."))

    def _export_picture(self) -> None:
        with files.catch_input_errors(self._messages.show_error):
            paint, colours = self._view(), current_colours()
            if path := self._ask(tr("Export Picture"), _still_formats()):
                self.write(path, lambda _: formats.still(slides.SLIDE, path, colours, paint))

    def _export_search(self) -> None:
        with files.catch_input_errors(self._messages.show_error):
            model = self._tabs.current.model
            if isinstance(model, TabModel) and model.view is not View.SEARCH:
                raise InputError(Text("Show the search’s tree or diagram first, then export it."))
            task = slides.search_animation(model.search, self._kind, current_colours())
            if path := self._ask(tr("Export Animation"), {"gif": tr("GIF animation")}):
                self.write(path, task)

    def _export_solution(self, suffix: str, for_slide: bool = False) -> None:
        model, result = self._tabs.current.model, self._result
        if not isinstance(model, TabModel):
            self._messages.show_error(Text("This problem has no picture. Export its search."))
        elif result is None:
            self._messages.show_error(Text("Solve the puzzle first, then export it."))
        elif problem := why_not_exportable(model.kind, result, f".{suffix}", for_slide):
            self._messages.show_error(problem)
        elif (
            path := self._ask(tr("Export Animation"), {"gif": tr("GIF animation")})
            if suffix == "gif"
            else self._ask(tr("Export Sheet of Steps"), _still_formats())
        ):
            self.write(
                path,
                partial(
                    solution,
                    model.kind,
                    result,
                    model.filing.title,
                    for_slide,
                    path,
                    current_colours(),
                ),
            )

    def _ask(self, title: str, kinds: dict[str, str]) -> str | None:
        return dialogs.ask_to_save(
            self._tabs, title, self._kind.name if self._kind else "search", kinds
        )

    def write(self, path: str, make: Callable[[Watch], bytes]) -> None:
        def task(watch: Watch) -> None:
            data = make(watch)
            watch(Progress(1, 1))  # a last chance to cancel, before anything is written
            files.write(path, data)

        self._messages.clear_error()
        self._names.append(Path(path).name)
        self.worker.enqueue(task, partial(self._on_saved, path))
        self._show_queue()

    def _on_saved(self, path: str, _: object) -> None:
        self._report(Text("Saved {path}.", path=path))
        self._on_job_end()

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


def _transcript(result: Result[Hashable], watch: Watch) -> str:
    return join_lines(result.transcript(translate, watch))


def _still_formats() -> dict[str, str]:
    return {"png": tr("PNG image"), "svg": tr("SVG drawing")}
