"""What is remembered between runs. Anything damaged reads as its default."""

from collections.abc import Iterable, Mapping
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
    return _distinct(read(f"recent/{n}") for n in range(_MOST_RECENT))


def _distinct(paths: Iterable[str]) -> list[str]:
    """On Windows, one file may be spelt with either separator and in either case."""
    return list(map(str, dict.fromkeys(map(Path, filter(None, paths)))))


def add_recent_file(path: str) -> None:
    paths = _distinct([path, *recent_files()])
    for n, recent in enumerate(paths[:_MOST_RECENT]):
        write(f"recent/{n}", recent)
