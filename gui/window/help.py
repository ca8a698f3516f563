"""The pages under Help."""

import re
from collections.abc import Iterable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from ...core import __version__
from ...core.text import Text
from ..services.language import tr
from ..widgets.controls import STRETCH, Button, column, row


def show_rules(parent: QWidget) -> None:
    sections = {
        tr("Cola"): [
            tr(
                "A full bottle of S ml stands beside two empty cups of N and M ml. Nothing has "
                "marks, so a pour runs until its source is empty or its target is full. Find the "
                "fewest pours that leave half of the cola in each of two vessels."
            ),
            tr(
                "More rules gives 2 to 6 vessels, starting amounts and other goals. With a tap and "
                "a drain, filling a vessel and emptying it are moves too."
            ),
        ],
        tr("Checkers"): [
            tr(
                "Four identical pieces stand on an 8×8 board. A move takes one piece up, down, "
                "left or right: a step to an empty neighbour, or a jump over exactly one adjacent "
                "piece to the empty square behind it. Nothing is captured, and each jump is one "
                "move."
            ),
            tr(
                "The answer is YES if the start can become the goal within the move limit. A "
                "square is written as its row and its column, from 1 to 8, from the top left."
            ),
        ],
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


def show_keys(parent: QWidget, actions: Iterable[QAction]) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    arrows = {"Left": "←", "Right": "→"}
    keys = [
        (
            arrows.get(action.shortcut().toString(), action.shortcut().toString(native)),
            re.sub(r"\(&.\)|[&…]", "", action.text()),
        )
        for action in actions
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
