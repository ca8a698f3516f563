"""Standard output and standard error, in UTF-8 with bare line feeds on every system."""

import errno
import os
import sys
from collections.abc import Iterable
from itertools import islice
from typing import BinaryIO

from ..text import InputError, Text, join_lines

_reserved: BinaryIO | None = None


def reserve_output() -> None:
    """Keep standard output for `print_lines`. Whatever else is printed goes to standard error."""
    global _reserved
    _reserved = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # for child processes and C libraries
    sys.stdout = sys.stderr


def print_note(text: Text) -> None:
    sys.stderr.flush()
    sys.stderr.buffer.write(f"pourjump-cli: {text}\n".encode(errors="replace"))
    sys.stderr.buffer.flush()


def print_lines(lines: Iterable[object]) -> int:
    """Print these lines, and return how many there were."""
    remaining = map(str, lines)
    output = _reserved or sys.stdout.buffer
    count = 0
    try:
        while block := list(islice(remaining, 1024)):
            output.write(join_lines(block).encode(errors="replace"))
            count += len(block)
        output.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), output.fileno())  # or exiting tries again
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is a closed pipe on Windows
            raise BrokenPipeError from error
        raise InputError(Text("Cannot write the output: {why}.", why=error.strerror)) from error
    return count
