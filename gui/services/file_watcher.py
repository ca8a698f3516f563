"""Noticing that a file has been saved in an editor."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

_SETTLE_MS = 300
"""An editor may save a file in several steps."""


class FileWatcher(QObject):
    saved = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._stamp: tuple[int, int] | None = None
        self._watcher = QFileSystemWatcher(self)
        self._settle = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        self._watcher.fileChanged.connect(self._on_disk_change)
        self._watcher.directoryChanged.connect(self._on_disk_change)
        self._settle.timeout.connect(self._look)

    def watch(self, path: Path | None) -> None:
        """Watch this file from its present contents on, or with None watch nothing."""
        self._path = path
        self._stamp = self._read_stamp()
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if path and self._stamp:
            # The folder is watched too, because a save may replace the file.
            self._watcher.addPaths([str(path), str(path.parent)])

    def _read_stamp(self) -> tuple[int, int] | None:
        """Return the file's modification time and size, or None if there is no such file."""
        try:
            status = self._path.stat() if self._path else None
        except OSError:
            return None
        return (status.st_mtime_ns, status.st_size) if status else None

    def _on_disk_change(self) -> None:
        self._settle.start()

    def _look(self) -> None:
        if self._read_stamp() not in (None, self._stamp):
            self.watch(self._path)
            self.saved.emit(str(self._path))
