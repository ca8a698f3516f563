"""Copy Solution and the Export menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QGuiApplication

from ...core.puzzle import Result
from ...core.search import Watch, unwatched
from ...core.text import Text, join_lines
from ..services import files
from ..services.language import tr
from ..services.theme import colours_of

if TYPE_CHECKING:
    from .main_window import Window

_COPIED_AT_ONCE = 1000
_UNSOLVED = Text("Solve the puzzle first, then export it.")


def copy_solution(window: "Window") -> None:
    result = window.tab.result
    assert result is not None

    def copy(text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        window.show_status(Text("Copied the solution."))

    if len(result.states) <= _COPIED_AT_ONCE:
        copy(_transcript(result, unwatched))
    else:
        window.exporting.enqueue(partial(_transcript, result), copy)


def _transcript(result: Result[Any], watch: Watch) -> str:
    return join_lines(map(tr, result.transcript(watch)))


def export_animation(window: "Window") -> None:
    _export_solution(window, tr("Export Animation"), {"gif": tr("GIF animation")})


def export_sheet(window: "Window") -> None:
    _export_solution(window, tr("Export Sheet of Steps"), _still_kinds())


def export_search(window: "Window") -> None:
    from .. import export

    view = window.tab.search.view
    if view.result is None:
        window.show_error(_UNSOLVED)
        return
    task = partial(export.search, view.result, view.one_way)
    _export(window, tr("Export Search Picture"), f"{window.tab.kind}-search", _still_kinds(), task)


def _still_kinds() -> dict[str, str]:
    return {"png": tr("PNG image"), "svg": tr("SVG drawing")}


def _export_solution(window: "Window", title: str, kinds: dict[str, str]) -> None:
    from .. import export

    result = window.tab.result
    if result is None:
        window.show_error(_UNSOLVED)
    elif problem := export.why_not_exportable(result, f".{next(iter(kinds))}"):
        window.show_error(problem)
    else:
        _export(window, title, window.tab.kind, kinds, partial(export.solution, result))


def _export(
    window: "Window", title: str, name: str, kinds: dict[str, str], task: Callable[..., None]
) -> None:
    if path := files.ask_to_save(window, title, name, kinds):
        window.error_bar.hide()
        window.show_status(Text("Exporting {path}…", path=path))
        window.exporting.enqueue(
            partial(task, path, colours_of(window.palette()), window.font()),
            lambda _: window.show_status(Text("Saved {path}.", path=path)),
        )
