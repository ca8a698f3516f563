"""What is remembered between runs. Anything damaged reads as its default."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

_MOST_RECENT = 8


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "pourjump", "pourjump")


def path() -> Path:
    return Path(_store().fileName())


def _value(key: str) -> object:
    try:
        return _store().value(key)
    except Exception:  # PySide raises whatever it meets in a value that it cannot convert
        return None


def write(key: str, value: str | QByteArray) -> None:
    _store().setValue(key, value)


def write_all(entries: Mapping[str, str]) -> None:
    """In one replacement of the file, so that a crash cannot leave entries that disagree."""
    store = _store()
    for key, value in entries.items():
        store.setValue(key, value)


def read(key: str) -> str:
    value = _value(key)
    return value if isinstance(value, str) else ""


def geometry() -> QByteArray:
    value = _value("geometry")
    return value if isinstance(value, QByteArray) else QByteArray()


def recent_files() -> list[str]:
    return [path for n in range(_MOST_RECENT) if (path := read(f"recent/{n}"))]


def add_recent_file(path: str) -> None:
    paths = [path, *(other for other in recent_files() if other != path)]
    for n, recent in enumerate(paths[:_MOST_RECENT]):
        write(f"recent/{n}", recent)
