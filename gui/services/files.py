"""Writing files whole or not at all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QIODevice, QSaveFile

from ...core.text import InputError, Text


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
