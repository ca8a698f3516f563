"""Asking for a file, or for a decision."""

from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...core.text import Text
from ..services import settings
from ..services.language import tr


def ask(parent: QWidget, question: Text, safe: Text, *others: Text) -> Text:
    """Gives the answer chosen. Enter and Esc both choose the safe one."""
    box = QtWidgets.QMessageBox(
        QtWidgets.QMessageBox.Icon.Warning, "Pour & Jump", tr(question), parent=parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    answers = {
        box.addButton(tr(text), QtWidgets.QMessageBox.ButtonRole.ActionRole): text
        for text in others
    }
    safe_button = box.addButton(tr(safe), QtWidgets.QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(safe_button)
    box.setEscapeButton(safe_button)
    box.exec()
    box.deleteLater()
    return next((text for button, text in answers.items() if button is box.clickedButton()), safe)


def ask_to_open(parent: QWidget, title: str) -> str | None:
    dialog = QtWidgets.QFileDialog(parent, title, settings.read("folder"))
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def ask_to_save(parent: QWidget, title: str, name: str, kinds: dict[str, str]) -> str | None:
    """`kinds` gives a description for each suffix."""
    suffixes = {f"{description} (*.{suffix})": suffix for suffix, description in kinds.items()}
    dialog = QtWidgets.QFileDialog(parent, title, settings.read("folder"))
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.selectFile(f"{name}.{dialog.defaultSuffix()}")
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    return _chosen(dialog)


def _chosen(dialog: "QtWidgets.QFileDialog") -> str | None:
    """With the system's own separators, where Qt always gives slashes."""
    path = str(Path(dialog.selectedFiles()[0])) if dialog.exec() else None
    dialog.deleteLater()
    if path:
        settings.write("folder", str(Path(path).parent))
    return path
