"""Saved puzzles, and the built-in ones, which have the same format."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from .. import resources
from .files import decode
from .puzzle import AnyPuzzle, SavedField
from .text import InputError, Text, excerpt

VERSION = 2
"""The newest version of the format."""

PuzzleTypes = tuple[type[AnyPuzzle], ...]
"""The kinds of puzzle that the caller can use."""

_VERSION_FIELD = SavedField(
    Text("a whole number, such as 1"), lambda value: type(value) is int and value > 0, required=True
)
_TEXT_FIELD = SavedField(Text("text in quotes"), lambda value: isinstance(value, str))


class Document(NamedTuple):
    puzzle: AnyPuzzle
    title: str = ""
    description: str = ""


def looks_saved(text: str) -> bool:
    """Judge input may stand in braces too, but then a number follows the brace."""
    return re.match(r'\s*\{\s*"[^\d]', text) is not None


def dumps(document: Document) -> str:
    """Write the oldest version that can hold the puzzle, so that older releases can open it."""
    puzzle = document.puzzle
    saved = puzzle.to_saved()
    version = max((puzzle.saved_fields[key].since for key in saved), default=1)
    fields: dict[str, object] = {"version": version, "puzzle": puzzle.kind}
    if document.title:
        fields["title"] = document.title
    if document.description:
        fields["description"] = document.description
    fields |= saved
    lines = (f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def loads(text: str, types: PuzzleTypes) -> Document:
    fields = _parse(text)
    version = _take(fields, "version", _VERSION_FIELD)
    if version > VERSION:
        raise InputError(
            Text(
                "The file is in format version {version}, from a newer Pour & Jump. "
                "This one reads up to version {known}.",
                version=version,
                known=VERSION,
            )
        )
    by_kind = {puzzle_type.kind: puzzle_type for puzzle_type in types}
    kinds = Text("one of {kinds}", kinds=", ".join(map(json.dumps, by_kind)))
    kind = _take(fields, "puzzle", SavedField(kinds, list(by_kind).__contains__, required=True))
    title, description = (_take(fields, key, _TEXT_FIELD) or "" for key in ("title", "description"))
    return Document(_puzzle(by_kind[kind], fields), title, description)


def load(data: bytes, types: PuzzleTypes) -> Document:
    """Strict, because a title that was read as garbage would be saved back so."""
    return loads(decode(data, "strict"), types)


class LibraryEntry(NamedTuple):
    name: str
    """Never changed, since the settings mark solved puzzles by it."""
    document: Document
    difficulty: int
    """From 1 to 3."""
    can_be_won: bool


@cache
def library(types: PuzzleTypes) -> tuple[LibraryEntry, ...]:
    """For each kind of puzzle, from easy to hard."""
    rows = (
        line.split("\t")
        for line in (resources.FOLDER / "library.tsv").read_text("utf-8").splitlines()[1:]
    )
    return tuple(
        LibraryEntry(
            name,
            loads((resources.FOLDER / "puzzles" / name).read_text("utf-8"), types),
            int(difficulty),
            won == "yes",
        )
        for name, difficulty, won in rows
    )


def _parse(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
        json.dumps(fields, ensure_ascii=False).encode()  # half a surrogate pair cannot be saved
    except json.JSONDecodeError as error:
        cause = Text("The file is damaged: its JSON breaks off at column {n}.", n=error.colno)
        raise InputError(cause, line=error.lineno) from None
    except UnicodeEncodeError:
        raise InputError(Text("The file is not valid Unicode: it has half a character.")) from None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError(Text("The file is not a saved puzzle."))
    return fields


def _puzzle(puzzle_type: type[AnyPuzzle], fields: Mapping[str, object]) -> AnyPuzzle:
    for key in fields:
        if key not in puzzle_type.saved_fields:
            raise InputError(Text("The file has an unknown entry, “{key}”.", key=excerpt(key)))
    for key, field in puzzle_type.saved_fields.items():
        _check(fields, key, field)
    return puzzle_type.from_saved(fields)


def _take(fields: dict[str, Any], key: str, field: SavedField) -> Any:
    _check(fields, key, field)
    return fields.pop(key, None)


def _check(fields: Mapping[str, object], key: str, field: SavedField) -> None:
    if key in fields and not field.accepts(fields[key]):
        value = excerpt(json.dumps(fields[key], ensure_ascii=False))
        raise InputError(
            Text(
                "“{key}” must be {allowed}, not {value}.",
                key=key,
                allowed=field.allowed,
                value=value,
            )
        )
    if key not in fields and field.required:
        raise InputError(
            Text("“{key}” is missing. It must be {allowed}.", key=key, allowed=field.allowed)
        )
