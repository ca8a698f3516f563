"""A user's files and pipes, within the limit on input."""

import json
import os
from pathlib import Path
from typing import BinaryIO

from .limits import MOST_INPUT_MB
from .text import InputError, Text

_MOST_BYTES = MOST_INPUT_MB << 20
_UNREADABLE: dict[type, Text] = {
    FileNotFoundError: Text("there is no such file"),
    PermissionError: Text("permission is denied"),
}


def check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise InputError(Text("The input is larger than the limit of {n} MB.", n=MOST_INPUT_MB))


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(_MOST_BYTES + 1)
    check_size(len(data))
    return data


def read_file(path: str) -> bytes:
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        # Windows says of a folder that permission is denied.
        is_folder = os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on a long name)
        why = Text("it is a folder") if is_folder else _UNREADABLE.get(type(error), error.strerror)
        raise InputError(Text("Cannot read {path}: {why}.", path=path, why=why)) from error


def write_file(path: str, data: bytes) -> None:
    try:
        Path(path).write_bytes(data)
    except OSError as error:
        raise InputError(
            Text("Cannot save {path}: {why}.", path=path, why=error.strerror)
        ) from error


def decode(data: bytes, errors: str = "replace") -> str:
    """UTF-8 or UTF-16. Replacing suits judge input, where only a title can hold other text."""
    try:
        return data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError:
        raise InputError(
            Text("This is not UTF-8 or UTF-16 text. Save the file as UTF-8.")
        ) from None
