"""Reading and writing pourjump.ini, which holds everything that is remembered between runs.

A missing value reads as an empty string. So does a damaged value, which is also set aside: it is
moved to the group `damaged/`, and the user is told.
"""

import contextlib
import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

_MAX_RECENT_FILES = 8


class _Signals(QObject):
    """The signals through which the window learns of trouble with the settings."""

    damaged = Signal(str)
    """Emitted with a key whose value has been set aside."""
    unwritable = Signal()
    """Emitted when the file cannot be written."""


signals = _Signals()


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "pourjump", "pourjump")


def keep_open(owner: QObject) -> None:
    """Keep the settings open for as long as the owner lives.

    If the file cannot be written, the changes then remain in memory instead of being lost.
    """
    _store().setParent(owner)


def path() -> Path:
    return Path(_store().fileName())


def _value(key: str) -> object:
    """Return the value as Qt reads it, or None if it is missing or unreadable."""
    try:
        return _store().value(key)
    except Exception:  # PySide can raise any kind of exception for a value it cannot convert.
        return None


def write(key: str, value: str | QByteArray) -> None:
    write_all({key: value})


def write_all(entries: Mapping[str, str | QByteArray], remove: Iterable[str] = ()) -> None:
    """Remove the keys in `remove` and write the entries.

    The file is replaced only once, so that a crash cannot leave entries that disagree.
    """
    store = _store()
    for key in remove:
        store.remove(key)
    for key, value in entries.items():
        store.setValue(key, _storable(value))
    if not _sync(store):
        signals.unwritable.emit()


def _storable(value: str | QByteArray) -> str | QByteArray:
    """Convert a file name that is not valid UTF-8 to bytes, because Qt would alter it as text."""
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            return QByteArray(os.fsencode(value))
    return value


def is_all_written() -> bool:
    """Try again to write any changes that are still in memory, and return whether that worked."""
    return _sync(_store())


def _sync(store: QSettings) -> bool:
    """Write the file, and return whether that worked."""
    store.sync()
    return store.status() != QSettings.Status.AccessError


def set_aside(key: str) -> None:
    """Move a damaged value to the group `damaged/`, where the user can still find it."""
    store = _store()
    store.setValue(f"damaged/{key}", _value(key))
    store.remove(key)
    signals.damaged.emit(key)


def read(key: str) -> str:
    """Return the key's value, or an empty string if it is missing or damaged."""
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
    """Return the key's value if it is one of the choices, and otherwise an empty string."""
    value = read(key)
    if value and value not in choices:
        set_aside(key)
        return ""
    return value


def read_group(group: str) -> dict[str, str]:
    """Return every value in the group, by its full key."""
    keys = [key for key in _store().allKeys() if key.startswith(f"{group}/")]
    return {key: read(key) for key in keys}


def restore_geometry(window: QWidget) -> None:
    """Give the window the size and position that it had in the last run."""
    value = _value("geometry")
    if isinstance(value, QByteArray):
        # A failure here is no sign of damage: Qt refuses a valid value if the screen has changed.
        window.restoreGeometry(value)
    elif _store().contains("geometry"):
        set_aside("geometry")


def recent_files() -> list[str]:
    """Return the paths of the recently used files, the latest first."""
    return _distinct_paths(read(f"recent/{index}") for index in range(_MAX_RECENT_FILES))


def _distinct_paths(paths: Iterable[str]) -> list[str]:
    """Return the paths in order, without repeats or empty strings."""
    # They are compared as Path objects, because Windows ignores case and has two separators.
    distinct = dict.fromkeys(Path(path) for path in paths if path)
    return [str(path) for path in distinct]


def add_recent_file(path: str) -> None:
    paths = _distinct_paths([path, *recent_files()])[:_MAX_RECENT_FILES]
    write_all({f"recent/{index}": recent for index, recent in enumerate(paths)})
