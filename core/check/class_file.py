"""Reading a compiled Java class far enough to find its main method.

The layout is given in chapter 4 of the Java Virtual Machine Specification.
"""

from io import BytesIO
from typing import NamedTuple

_UTF8_TAG = 1
_LONG_TAG = 5
_DOUBLE_TAG = 6
_CONSTANT_SIZES = {
    _LONG_TAG: 8,
    _DOUBLE_TAG: 8,
    7: 2,  # Class
    8: 2,  # String
    15: 3,  # MethodHandle
    16: 2,  # MethodType
    19: 2,  # Module
    20: 2,  # Package
}
"""The size in bytes of an entry in the constant pool, by its tag, unless it is the usual size."""
_USUAL_CONSTANT_SIZE = 4
_PUBLIC_STATIC = 0x0001 | 0x0008
_WITH_ARGUMENTS = b"([Ljava/lang/String;)V"
"""The descriptor of a void method that takes a String[]."""
_WITHOUT_ARGUMENTS = b"()V"
_VERSION_OFFSET = 44
"""The major version of a class file is this much more than the version of Java."""


class JavaClass(NamedTuple):
    java_version: int
    has_main: bool
    has_classic_main: bool
    """Whether it has public static void main(String[]), the only kind before Java 25."""


class _Member(NamedTuple):
    """A field or a method."""

    flags: int
    name: bytes
    descriptor: bytes


def read_class(data: bytes) -> JavaClass:
    stream = BytesIO(data)
    stream.read(6)  # Skip the magic number and the minor version.
    java_version = _read_integer(stream) - _VERSION_OFFSET
    strings = _read_constant_pool(stream)
    stream.read(6)  # Skip the flags, the name and the superclass.
    interface_count = _read_integer(stream)
    stream.read(2 * interface_count)
    _fields = _read_members(stream, strings)
    methods = _read_members(stream, strings)
    mains = [method for method in methods if _is_main(method)]
    return JavaClass(java_version, bool(mains), any(_is_classic(main) for main in mains))


def _is_main(method: _Member) -> bool:
    return method.name == b"main" and method.descriptor in (_WITH_ARGUMENTS, _WITHOUT_ARGUMENTS)


def _is_classic(main: _Member) -> bool:
    is_public_static = (main.flags & _PUBLIC_STATIC) == _PUBLIC_STATIC
    return is_public_static and main.descriptor == _WITH_ARGUMENTS


def _read_integer(stream: BytesIO, size: int = 2) -> int:
    return int.from_bytes(stream.read(size), "big")


def _read_constant_pool(stream: BytesIO) -> dict[int, bytes]:
    """Return the strings in the constant pool by their indexes, and skip the other constants."""
    strings = {}
    end = _read_integer(stream)
    index = 1
    while index < end:
        tag = _read_integer(stream, size=1)
        if tag == _UTF8_TAG:
            length = _read_integer(stream)
            strings[index] = stream.read(length)
        else:
            stream.read(_CONSTANT_SIZES.get(tag, _USUAL_CONSTANT_SIZE))
        # A long or a double takes up two indexes.
        index += 2 if tag in (_LONG_TAG, _DOUBLE_TAG) else 1
    return strings


def _read_members(stream: BytesIO, strings: dict[int, bytes]) -> list[_Member]:
    """Read the table of fields or the table of methods, which have the same layout."""
    members = []
    member_count = _read_integer(stream)
    for _ in range(member_count):
        flags = _read_integer(stream)
        name = strings[_read_integer(stream)]
        descriptor = strings[_read_integer(stream)]
        members.append(_Member(flags, name, descriptor))
        _skip_attributes(stream)
    return members


def _skip_attributes(stream: BytesIO) -> None:
    attribute_count = _read_integer(stream)
    for _ in range(attribute_count):
        stream.read(2)  # Skip the name.
        length = _read_integer(stream, size=4)
        stream.read(length)
