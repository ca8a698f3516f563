"""Choosing files, and writing them whole or not at all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile
from PySide6.QtWidgets import QFileDialog, QWidget

from ...core.text import InputError, Text
from . import settings


def write(path: str, data: bytes) -> None:
    file = QSaveFile(path)
    written = file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data)
    if not (written and file.flush() and file.commit()):
        raise InputError(Text("Cannot save {path}: {why}.", path=path, why=file.errorString()))


@contextmanager
def catch_input_errors(report: Callable[[Text], object]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        report(error.text)


def ask_to_open(parent: QWidget, title: str) -> str | None:
    dialog = QFileDialog(parent, title, settings.read("folder"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def ask_to_save(parent: QWidget, title: str, name: str, kinds: dict[str, str]) -> str | None:
    """`kinds` gives a description for each suffix."""
    suffixes = {f"{description} (*.{suffix})": suffix for suffix, description in kinds.items()}
    dialog = QFileDialog(parent, title, settings.read("folder"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.selectFile(f"{name}.{dialog.defaultSuffix()}")
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    return _chosen(dialog)


def _chosen(dialog: QFileDialog) -> str | None:
    path = dialog.selectedFiles()[0] if dialog.exec() else None
    dialog.deleteLater()
    if path:
        settings.write("folder", str(Path(path).parent))
    return path
