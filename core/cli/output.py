"""Standard output and standard error, in UTF-8 with bare line feeds on every system."""

import errno
import os
import sys
from collections.abc import Iterable
from itertools import islice

from ..text import InputError, Text, join_lines


def print_note(text: Text) -> None:
    sys.stderr.flush()
    sys.stderr.buffer.write(f"pourjump-cli: {text}\n".encode(errors="replace"))
    sys.stderr.buffer.flush()


def print_lines(lines: Iterable[object]) -> int:
    """Print these lines, and return how many there were."""
    remaining = map(str, lines)
    count = 0
    try:
        while block := list(islice(remaining, 1024)):
            sys.stdout.buffer.write(join_lines(block).encode(errors="replace"))
            count += len(block)
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting tries again
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is a closed pipe on Windows
            raise BrokenPipeError from error
        raise InputError(Text("Cannot write the output: {why}.", why=error.strerror)) from error
    return count
