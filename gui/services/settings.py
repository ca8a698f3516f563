"""What is remembered between runs. Anything damaged reads as its default."""

from PySide6.QtCore import QByteArray, QSettings

_MOST_RECENT = 8


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "pourjump", "pourjump")


def _read(key: str) -> object:
    try:
        return _store().value(key)
    except Exception:  # PySide raises whatever it meets in a value that it cannot convert
        return None


def remember(key: str, value: str | QByteArray) -> None:
    _store().setValue(key, value)


def choice(key: str) -> str:
    value = _read(key)
    return value if isinstance(value, str) else ""


def geometry() -> QByteArray:
    value = _read("geometry")
    return value if isinstance(value, QByteArray) else QByteArray()


def recent_files() -> list[str]:
    return [path for n in range(_MOST_RECENT) if (path := choice(f"recent/{n}"))]


def remember_file(path: str) -> None:
    paths = [path, *(other for other in recent_files() if other != path)]
    for n, recent in enumerate(paths[:_MOST_RECENT]):
        remember(f"recent/{n}", recent)
