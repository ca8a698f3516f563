"""A tab's work between runs: its puzzle, its draft, its file and the attempt at it."""

import contextlib
import json
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QObject, QTimer

from ...core.document import Document, PuzzleTypes, dumps, loads
from ...core.puzzle import Puzzle
from ...core.text import InputError
from ..services import settings
from ..views.draft import Draft
from ..views.kind import Kind
from .attempt import Attempt, Game
from .history import History, Source, Version
from .model import TabModel, View

MOST_STORED_MOVES = 5000
"""Only Finish for Me makes more, and replaying them would hold up the launch."""
MOST_REPLACED = 10
"""Unsaved puzzles that an Open or a paste replaced, which Undo reaches after a restart."""
_DELAY_MS = 700
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


class Autosave(QObject):
    """`puzzles/` holds the document as opened, and the other keys what has happened to it since."""

    def __init__(self, model: TabModel) -> None:
        super().__init__(model)
        self._model = model
        self._stored = _entries(model)
        self._timer = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self.save_state)
        model.changed.connect(self._schedule)

    def _schedule(self) -> None:
        if not self._timer.isActive():  # or steady typing would put it off for ever
            self._timer.start()

    def save_state(self) -> None:
        """Writes only after a change, so that an idle second window overwrites nothing."""
        entries = _entries(self._model)
        if entries != self._stored:
            settings.write_all(entries)
            self._stored = entries


def _entries(model: TabModel) -> dict[str, str]:
    entries = _version_entries(model.history.current, model.is_trying)
    replaced = model.history.replaced_work()[-MOST_REPLACED:]
    entries["replaced"] = json.dumps([_version_entries(version, False) for version in replaced])
    return {f"{key}/{model.kind.name}": value for key, value in entries.items()}


def _version_entries(version: Version, is_trying: bool) -> dict[str, str]:
    attempt = version.attempt
    return {
        "puzzles": dumps(version.source.document),
        "files": version.source.path or "",
        "drafts": json.dumps(version.draft._asdict()),
        "attempts": json.dumps(_attempt_as_json(attempt, is_trying)) if attempt else "",
    }


def _attempt_as_json(attempt: Attempt, is_open: bool) -> dict[str, object]:
    games = [
        {
            "moves": [
                attempt.puzzle.ends(*move)
                for move in pairwise(game.states[: MOST_STORED_MOVES + 1])
            ],
            "made": min(game.index, MOST_STORED_MOVES),
            "helped": game.helped,
        }
        for game in attempt.games
    ]
    return {"games": games, "game": attempt.at, "open": is_open}


def restore_model(kind: Kind, types: PuzzleTypes, parent: QObject | None = None) -> TabModel:
    """A damaged entry falls back to its default, and leaves the others whole."""

    def read(key: str) -> str:
        return settings.read(f"{key}/{kind.name}")

    replaced = []
    with contextlib.suppress(*_DAMAGE):
        replaced = [_version(kind, old.__getitem__)[0] for old in json.loads(read("replaced"))]
    current, was_trying = _version(kind, read)
    model = TabModel(kind, types, History(*replaced, current), parent)
    if was_trying:
        model.set_view(View.TRY)
    return model


def _version(kind: Kind, read: Callable[[str], str]) -> tuple[Version, bool]:
    source = Source(Document(kind.example))
    with contextlib.suppress(InputError):
        source = Source(loads(read("puzzles"), (type(kind.example),)), read("files") or None)
    version = Version(kind.draft.from_puzzle(source.document.puzzle), source)
    with contextlib.suppress(*_DAMAGE):
        version.draft = _draft_like(version.draft, json.loads(read("drafts")))
    with contextlib.suppress(*_DAMAGE):
        fields = json.loads(read("attempts"))
        version.attempt = _replay(version.draft.to_puzzle(), fields)
        return version, bool(fields["open"])
    return version, False


def _draft_like(usual: Draft, stored: Any) -> Draft:
    def convert(like: Any, value: Any) -> Any:
        if isinstance(like, tuple):
            return tuple(convert(*pair) for pair in zip(like, value, strict=True))
        if type(value) is not type(json.loads(json.dumps(like))):
            raise TypeError(value)
        return type(like)(value)

    fields = usual._asdict()
    return type(usual)(**fields | {key: convert(fields[key], stored[key]) for key in stored})


def _replay(puzzle: Puzzle[Any], fields: Any) -> Attempt:
    attempt = Attempt(puzzle)
    attempt.games = []
    for game in fields["games"]:
        states = [puzzle.start]
        for ends in game["moves"]:
            legal = {puzzle.ends(states[-1], after): after for after in puzzle.moves(states[-1])}
            states.append(legal[tuple(ends)])
        attempt.games.append(Game(states, range(len(states))[game["made"]], bool(game["helped"])))
    attempt.at = range(len(attempt.games))[fields["game"]]
    return attempt
