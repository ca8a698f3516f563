"""Writing files atomically, so that a failed save leaves the old contents in place."""

import errno
import os
import shutil
import uuid
from pathlib import Path

from ...core.text import InputError, Text


def write(path: str, data: bytes) -> None:
    """Write the data to a file, or raise InputError with the reason why that is impossible."""
    # QSaveFile would do the same, but Qt cannot represent a file name that is not valid UTF-8.
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        why = error.strerror
        raise InputError(Text("Cannot save {path}: {why}.", path=path, why=why)) from error


def _replace(target: Path, data: bytes) -> None:
    """Write a temporary file beside the target, and rename it once it is complete."""
    # Without this check, the renaming would replace even a read-only file or a device.
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        code = errno.EISDIR if target.is_dir() else errno.EACCES
        raise OSError(code, os.strerror(code))
    temporary = target.with_name(f".pourjump-{uuid.uuid4().hex}")
    try:
        with temporary.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, temporary)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
