"""The pages under Help."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QTextBrowser, QWidget

from ...core import __version__
from ...core.text import Text
from ..services.language import tr
from ..views.kind import Kind
from ..widgets.controls import Button
from ..widgets.layouts import STRETCH, column, row


def show_rules(parent: QWidget, kinds: Iterable[Kind]) -> None:
    sections = {
        **{tr(kind.title): list(map(tr, kind.rules)) for kind in kinds},
        tr("The search"): [
            tr(
                "Breadth-first search lists everything one move away, then everything two moves "
                "away, and so on, so the first solution that it meets is a shortest one. Checkers "
                "moves can be undone, so that search grows from both ends and meets in the middle."
            )
        ],
    }
    html = "".join(
        f"<h3>{escape(title)}</h3>" + "".join(f"<p>{escape(text)}</p>" for text in paragraphs)
        for title, paragraphs in sections.items()
    )
    _show(parent, tr("Rules"), html)


def show_keys(parent: QWidget, menu_bar: QWidget) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    arrows = {"Left": "←", "Right": "→"}
    keys = [
        (
            arrows.get(action.shortcut().toString(), action.shortcut().toString(native)),
            re.sub(r"\(&.\)|[&…]", "", action.text()),
        )
        for action in _with_keys(menu_bar)
    ]
    keys += [
        (tr("Tab, Shift+Tab"), tr("Go to the next or the previous control")),
        (tr("Arrows"), tr("On a board or the vessels: move the cursor")),
        (tr("Space"), tr("On a board while editing: place or remove a piece")),
        (tr("Space, Enter"), tr("While trying: pick up, then put down")),
    ]
    rows = "".join(
        f"<tr><td><b>{escape(key)}</b></td><td>{escape(does)}</td></tr>" for key, does in keys
    )
    _show(parent, tr("Keys"), f'<table cellpadding="3">{rows}</table>')


def _with_keys(menu: QWidget) -> Iterator[QAction]:
    for action in menu.actions():
        if submenu := QMenu.menuInAction(action):
            yield from _with_keys(submenu)
        elif action.shortcuts():
            yield action


def show_about(parent: QWidget) -> None:
    about = tr("Two search puzzles, solved by breadth-first search. Free under the MIT licence.")
    html = f"<h3>Pour &amp; Jump {__version__}</h3><p>{escape(about)}</p>"
    _show(parent, tr("About"), html, lines=11)


def _show(parent: QWidget, title: str, html: str, lines: int = 33) -> None:
    dialog, page = QDialog(parent), QTextBrowser()
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    page.setAccessibleName(title)
    page.document().setDocumentMargin(12)
    page.setHtml(html)
    close = Button(Text("Close"), dialog.close)
    close.setDefault(True)
    column(page, row(STRETCH, close), on=dialog)
    line = dialog.fontMetrics().height()
    dialog.resize(36 * line, lines * line)
    dialog.open()
