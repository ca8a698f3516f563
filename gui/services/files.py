"""Writing files whole or not at all."""

import errno
import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...core.text import InputError, Text


def write(path: str, data: bytes) -> None:
    """Writes with Python, because Qt cannot spell a file name that is not valid UTF-8."""
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        why = error.strerror
        raise InputError(Text("Cannot save {path}: {why}.", path=path, why=why)) from error


def _replace(target: Path, data: bytes) -> None:
    """Writes a new file beside the target, and renames it once it is complete."""
    # Renaming would also replace a read-only file or a device.
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        code = errno.EISDIR if target.is_dir() else errno.EACCES
        raise OSError(code, os.strerror(code))
    unfinished = target.with_name(f".pourjump-{uuid.uuid4().hex}")
    try:
        with unfinished.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, unfinished)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


@contextmanager
def catch_input_errors(report: Callable[[Text], object]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        report(error.text)
