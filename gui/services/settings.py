"""What is remembered between runs. A damaged value is set aside, and reads as its default."""

import contextlib
import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

_MOST_RECENT = 8


class _Problems(QObject):
    damaged = Signal(str)
    """The value of this key was set aside."""
    unwritable = Signal()


problems = _Problems()


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "pourjump", "pourjump")


def keep_open(owner: QObject) -> None:
    """Makes changes that cannot be written last in memory, for as long as the owner lives."""
    _store().setParent(owner)


def path() -> Path:
    return Path(_store().fileName())


def _value(key: str) -> object:
    try:
        return _store().value(key)
    except Exception:  # PySide raises whatever it meets in a value that it cannot convert
        return None


def write(key: str, value: str | QByteArray) -> None:
    write_all({key: value})


def write_all(entries: Mapping[str, str | QByteArray], remove: Iterable[str] = ()) -> None:
    """Replaces the file once, so that a crash cannot leave entries that disagree."""
    store = _store()
    for key in remove:
        store.remove(key)
    for key, value in entries.items():
        store.setValue(key, _storable(value))
    if not _sync(store):
        problems.unwritable.emit()


def _storable(value: str | QByteArray) -> str | QByteArray:
    """A file name that is not valid UTF-8 is stored as bytes, since Qt would alter it as text."""
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            return QByteArray(os.fsencode(value))
    return value


def is_all_written() -> bool:
    """Tries again to write whatever could not be written before."""
    return _sync(_store())


def _sync(store: QSettings) -> bool:
    store.sync()
    return store.status() != QSettings.Status.AccessError


def set_aside(key: str) -> None:
    """Moves a damaged value to `damaged/`, where its owner can still find it."""
    store = _store()
    store.setValue(f"damaged/{key}", _value(key))
    store.remove(key)
    problems.damaged.emit(key)


def read(key: str) -> str:
    value = _value(key)
    if isinstance(value, QByteArray):
        with contextlib.suppress(UnicodeDecodeError):
            value = os.fsdecode(bytes(value.data()))
    if isinstance(value, str) and "\0" not in value:
        return value
    if _store().contains(key):
        set_aside(key)
    return ""


def read_choice(key: str, choices: Collection[str]) -> str:
    """Gives one of the choices, or an empty string for the default."""
    value = read(key)
    if value and value not in choices:
        set_aside(key)
        return ""
    return value


def read_group(group: str) -> dict[str, str]:
    """Gives every value in the group, by its full key."""
    keys = [key for key in _store().allKeys() if key.startswith(f"{group}/")]
    return {key: read(key) for key in keys}


def restore_geometry(window: QWidget) -> None:
    value = _value("geometry")
    if isinstance(value, QByteArray):
        window.restoreGeometry(value)  # It also refuses a sound value, if the screen has changed.
    elif _store().contains("geometry"):
        set_aside("geometry")


def recent_files() -> list[str]:
    return _distinct(read(f"recent/{n}") for n in range(_MOST_RECENT))


def _distinct(paths: Iterable[str]) -> list[str]:
    """On Windows, one file may be spelt with either separator and in either case."""
    return list(map(str, dict.fromkeys(map(Path, filter(None, paths)))))


def add_recent_file(path: str) -> None:
    paths = _distinct([path, *recent_files()])
    write_all({f"recent/{n}": recent for n, recent in enumerate(paths[:_MOST_RECENT])})
