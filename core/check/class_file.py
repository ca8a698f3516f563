"""Reading a compiled Java class far enough to find its main method.

The layout is given in chapter 4 of the Java Virtual Machine Specification.
"""

from io import BytesIO
from typing import NamedTuple

_UTF8, _LONG, _DOUBLE = 1, 5, 6
_CONSTANT_SIZES = {_LONG: 8, _DOUBLE: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}
"""In bytes, by tag. The other constants take four, apart from text."""
_PUBLIC_STATIC = 0x0009
_WITH_ARGUMENTS, _WITHOUT_ARGUMENTS = b"([Ljava/lang/String;)V", b"()V"
_FORMAT_OF_JAVA_0 = 44


class JavaClass(NamedTuple):
    java_version: int
    has_main: bool
    has_classic_main: bool
    """Whether it has public static void main(String[]), the only kind before Java 25."""


def read_class(data: bytes) -> JavaClass:
    stream = BytesIO(data)
    stream.seek(6)
    version = _number(stream) - _FORMAT_OF_JAVA_0
    texts = _read_constants(stream)
    stream.read(6)  # its flags, its name and its superclass
    stream.read(2 * _number(stream))  # its interfaces
    _read_members(stream, texts)  # its fields
    mains = {
        signature: flags
        for flags, name, signature in _read_members(stream, texts)
        if name == b"main" and signature in (_WITH_ARGUMENTS, _WITHOUT_ARGUMENTS)
    }
    is_classic = mains.get(_WITH_ARGUMENTS, 0) & _PUBLIC_STATIC == _PUBLIC_STATIC
    return JavaClass(version, bool(mains), is_classic)


def _number(stream: BytesIO, size: int = 2) -> int:
    return int.from_bytes(stream.read(size))


def _read_constants(stream: BytesIO) -> dict[int, bytes]:
    """Gives those that are text, by their place in the pool."""
    texts = {}
    places = iter(range(1, _number(stream)))
    for place in places:
        tag = _number(stream, 1)
        if tag == _UTF8:
            texts[place] = stream.read(_number(stream))
        else:
            stream.read(_CONSTANT_SIZES.get(tag, 4))
        if tag in (_LONG, _DOUBLE):
            next(places)  # these take two places
    return texts


def _read_members(stream: BytesIO, texts: dict[int, bytes]) -> list[tuple[int, bytes, bytes]]:
    """Gives the flags, name and signature of each field or method."""
    members = []
    for _member in range(_number(stream)):
        flags = _number(stream)
        name = texts[_number(stream)]
        signature = texts[_number(stream)]
        members.append((flags, name, signature))
        for _attribute in range(_number(stream)):
            stream.read(2)
            stream.read(_number(stream, 4))
    return members
