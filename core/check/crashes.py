"""What an exit status says about how a program ended."""

import re
import signal

from ..text import InputError, Text, verbatim

_WINDOWS_CRASHES = {
    0xC0000005: Text("access violation"),
    0xC000001D: Text("illegal instruction"),
    0xC0000094: Text("division by zero"),
    0xC0000095: Text("integer overflow"),
    0xC00000FD: Text("stack overflow"),
    0xC0000374: Text("heap corruption"),
    0xC0000409: Text("aborted, or a buffer overrun"),
}
_WINDOWS_ERRORS = range(0xC0000000, 0xD0000000)
_DLL_PROBLEMS = 0xC000007B, 0xC0000135, 0xC0000139, 0xC0000142
"""It is for another processor, missing, too old, or failed to start."""


def crash_name(status: int) -> Text | None:
    """None where the program chose its own status."""
    if status < 0:
        return verbatim(signal.strsignal(-status) or f"signal {-status}")
    if status in _WINDOWS_ERRORS:
        name = _WINDOWS_CRASHES.get(status, Text("a crash"))
        return Text("{name} (0x{status:X})", name=name, status=status)
    return None


def describe_status(status: int) -> Text:
    signed = status - 2**32 if status >= 2**31 else status  # as Windows reports return -1
    return crash_name(status) or Text("exit status {status}", status=signed)


def ran_out_of_heap(errors: str) -> bool:
    """Java keeps to the memory limit by itself, and raises this error where it cannot."""
    return bool(re.search(r"^Exception.* java\.lang\.OutOfMemoryError", errors, re.MULTILINE))


def check_started(name: str, status: int, errors: str) -> None:
    """A program that the system could not load has failed no case."""
    if status in _DLL_PROBLEMS or (status == 127 and "error while loading shared" in errors):
        cause = Text(
            "{name} cannot be started: a DLL or shared library that it needs is missing or unfit. "
            "Build it with -static, or check its source file.",
            name=name,
        )
        raise InputError(cause)
