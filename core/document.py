"""Saved puzzles, and the built-in ones, which have the same format."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from .. import resources
from . import checkers, cola
from .checkers import board
from .limits import JUDGE_MOVES
from .puzzle import Puzzle
from .text import InputError, Text, excerpt

VERSION = 1

_COMMON = {"version": int, "puzzle": str, "title": str, "description": str}
_KEYS: dict[str, dict[str, type]] = {
    "cola": {**_COMMON, "capacities": list, "start": list, "tap": bool, "goal": str},
    "checkers": {**_COMMON, "start": list, "goal": list, "limit": int},
}


@dataclass(frozen=True)
class Document:
    puzzle: Puzzle[Any]
    title: str = ""
    description: str = ""


def looks_saved(text: str) -> bool:
    """Judge input may stand in braces too, but then a number follows the brace."""
    return re.match(r'\s*\{\s*"[^\d]', text) is not None


def dumps(document: Document) -> str:
    puzzle = document.puzzle
    fields: dict[str, object] = {"version": VERSION, "puzzle": puzzle.kind}
    if document.title:
        fields["title"] = document.title
    if document.description:
        fields["description"] = document.description
    if isinstance(puzzle, cola.Puzzle):
        fields.update(
            capacities=puzzle.capacities, start=puzzle.start, tap=puzzle.tap, goal=str(puzzle.goal)
        )
    elif isinstance(puzzle, checkers.Puzzle):
        fields.update(
            start=board.pairs_of(puzzle.start), goal=board.pairs_of(puzzle.goal), limit=puzzle.limit
        )
    lines = (f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def loads(text: str) -> Document:
    fields = _fields(text)
    puzzle: Puzzle[Any]
    if fields["puzzle"] == "cola":
        puzzle = cola.Puzzle(
            _numbers(fields.get("capacities"), "capacities"),
            start=_numbers(fields["start"], "start") if "start" in fields else None,
            tap=fields.get("tap", False),
            goal=fields.get("goal", "shares=2"),
        )
    else:
        start, goal = (_position(fields.get(key), key) for key in ("start", "goal"))
        puzzle = checkers.Puzzle(start, goal, fields.get("limit", JUDGE_MOVES))
    return Document(puzzle, fields.get("title", ""), fields.get("description", ""))


@cache
def library() -> tuple[Document, ...]:
    folder = resources.folder() / "puzzles"
    entries = sorted(folder.iterdir(), key=lambda entry: entry.name)
    texts = (entry.read_text("utf-8") for entry in entries if entry.name.endswith(".json"))
    return tuple(map(loads, texts))


def _fields(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
        json.dumps(fields, ensure_ascii=False).encode()  # half a surrogate pair cannot be saved
    except json.JSONDecodeError as error:
        cause = Text("The file is damaged: its JSON breaks off at column {n}.", n=error.colno)
        raise InputError(cause, line=error.lineno) from None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError(Text("The file is not a saved puzzle."))
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise _wrong_entry("version")
    if version > VERSION:
        raise InputError(
            Text(
                "The file is in format version {version}, from a newer Pour & Jump. "
                "This one reads up to version {known}.",
                version=version,
                known=VERSION,
            )
        )
    keys = _KEYS.get(str(fields.get("puzzle")))
    if keys is None:
        raise _wrong_entry("puzzle")
    for key, value in fields.items():
        if key not in keys:
            raise InputError(Text("The file has an unknown entry, “{key}”.", key=excerpt(key)))
        if type(value) is not keys[key]:
            raise _wrong_entry(key)
    return fields


def _wrong_entry(key: str) -> InputError:
    return InputError(
        Text("The file is damaged: “{key}” is missing or of the wrong form.", key=key)
    )


def _numbers(value: object, key: str) -> list[int]:
    if not isinstance(value, list) or any(type(number) is not int for number in value):
        raise _wrong_entry(key)
    return value


def _position(pairs: object, key: str) -> board.Position:
    if not isinstance(pairs, list) or any(len(_numbers(pair, key)) != 2 for pair in pairs):
        raise _wrong_entry(key)
    return board.position_of(board.squares_from([number for pair in pairs for number in pair]))
