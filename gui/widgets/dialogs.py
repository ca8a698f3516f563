"""Asking for a file, or for a decision."""

import os
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from ...core.text import Text
from ..services import settings
from ..services.language import tr


def ask(parent: QWidget, question: Text, safe: Text, *others: Text) -> Text:
    """Gives the answer chosen. Enter and Esc both choose the safe one."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Pour & Jump", tr(question), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    answers = {box.addButton(tr(text), QMessageBox.ButtonRole.ActionRole): text for text in others}
    safe_button = box.addButton(tr(safe), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(safe_button)
    box.setEscapeButton(safe_button)
    box.exec()
    box.deleteLater()
    return next((text for button, text in answers.items() if button is box.clickedButton()), safe)


def ask_to_open(parent: QWidget, title: str, kinds: dict[str, str] | None = None) -> str | None:
    dialog = QFileDialog(parent, title, settings.read("folder"))
    if kinds:
        dialog.setNameFilters(list(_suffixes_by_filter(kinds)))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    path = _run(dialog)
    dialog.deleteLater()
    return path


def ask_to_save(parent: QWidget, title: str, name: str, kinds: dict[str, str]) -> str | None:
    """Gives a path that ends in one of the suffixes in `kinds`, which describes each of them.

    The suffix is added here, because Qt adds none to a name with a dot in it, and adds one to
    other names only after GNOME's dialog has asked about overwriting.
    """
    suffixes = _suffixes_by_filter(kinds)
    usual_suffix = next(iter(kinds))
    dialog = QFileDialog(parent, title, settings.read("folder"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    # GNOME's dialog would keep a suggested suffix after another kind of file was chosen.
    dialog.selectFile(name if len(kinds) > 1 else f"{name}.{usual_suffix}")
    path = _run(dialog)
    suffix = suffixes.get(dialog.selectedNameFilter(), usual_suffix)
    dialog.deleteLater()
    if path is None or Path(path).suffix.lower().removeprefix(".") in kinds:
        return path  # The dialog has asked about overwriting this very name.
    path = f"{path}.{suffix}"
    if os.path.lexists(path) and not _may_overwrite(parent, path):
        return None
    return path


def _suffixes_by_filter(kinds: dict[str, str]) -> dict[str, str]:
    return {f"{description} (*.{suffix})": suffix for suffix, description in kinds.items()}


def _may_overwrite(parent: QWidget, path: str) -> bool:
    question = Text(
        "{name} already exists. Overwriting it loses what it holds.", name=Path(path).name
    )
    overwrite = Text("Overwrite")
    return ask(parent, question, Text("Cancel"), overwrite) == overwrite


def _run(dialog: QFileDialog) -> str | None:
    """Gives the chosen path with the system's own separators, where Qt always gives slashes."""
    if not dialog.exec():
        return None
    path = Path(dialog.selectedFiles()[0])
    settings.write("folder", str(path.parent))
    return str(path)
