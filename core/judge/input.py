"""Telling a saved puzzle from judge input, and reading either."""

from pathlib import Path

from .. import document
from ..document import Document, PuzzleTypes
from ..files import decode, read_file
from ..progress import Watch
from ..text import InputError, Text
from .cases import Cases
from .reader import read_cases


def parse_text(text: str, types: PuzzleTypes, watch: Watch) -> Document | Cases:
    if document.looks_saved(text):
        return document.loads(text, types)
    cases = read_cases(text, watch=watch)
    if not cases:
        raise InputError(Text("There is no case in it."))
    return cases


def parse_file(path: str, types: PuzzleTypes, watch: Watch) -> Document | Cases:
    data = read_file(path)
    text = decode(data)
    is_json = Path(path).suffix.lower() == ".json" and not text.lstrip().startswith("[")
    try:
        if is_json or document.looks_saved(text):
            return document.load(data, types)
        return parse_text(text, types, watch)
    except InputError as error:
        raise InputError(
            Text("{name} was not opened. {why}", name=Path(path).name, why=error.text)
        ) from None
