"""How things stand, as data that a model can hold and a label can show."""

from enum import Enum, auto
from typing import NamedTuple

from ...core.progress import Progress
from ...core.text import Text


class Tone(Enum):
    PLAIN = auto()
    BUSY = auto()
    PLAY = auto()
    YES = auto()
    WON = auto()
    NO = auto()
    UNKNOWN = auto()
    PROBLEM = auto()


class Status(NamedTuple):
    tone: Tone
    text: Text
    detail: Text | None = None


def search_progress(progress: Progress) -> Text:
    if not progress.depth:
        return Text("Searching. States seen: {n:,}", n=progress.done)
    return Text(
        "Searching at depth {depth:,}. States seen: {n:,}", depth=progress.depth, n=progress.done
    )
