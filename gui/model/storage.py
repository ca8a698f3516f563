"""A tab's work between runs: its puzzle, its draft, its file and the attempt at it."""

import contextlib
import json
import os
import uuid
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from PySide6.QtCore import QObject, QTimer

from ...core.document import Document, PuzzleTypes, dumps, loads
from ...core.problem import Path, Step
from ...core.puzzle import Puzzle, ends_of
from ..services import settings
from ..views.draft import Draft
from ..views.kind import Kind
from .attempt import Attempt, Game
from .history import History, Source, Version
from .tab import TabModel, View

MOST_STORED_MOVES = 5000
"""Only Finish for Me makes more, and replaying them would hold up the launch."""
MOST_REPLACED = 10
"""Unsaved puzzles that an Open or a paste replaced, which Undo reaches after a restart."""
_DELAY_MS = 700
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError)
_PARTS = "puzzles", "files", "drafts", "attempts"


class Autosave(QObject):
    """`puzzles/` holds the document as opened, and the other keys what has happened to it since.

    All windows write those same keys. So each window also keeps its unsaved work under a key of
    its own in `unsaved/`, which the next window to start takes over.
    """

    def __init__(self, model: TabModel) -> None:
        super().__init__(model)
        self._model = model
        self._stored = _entries(model)
        self._group = f"unsaved/{model.kind.name}"
        self._own_key = f"{self._group}/{uuid.uuid4().hex}"
        self._taken_over = settings.read_group(self._group)
        self._has_changed = False
        self._timer = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self.save_state)
        model.changes.changed.connect(self._schedule)

    def _schedule(self) -> None:
        if not self._timer.isActive():  # or steady typing would put it off for ever
            self._timer.start()

    def save_state(self) -> None:
        """Writes only after a change, so that an idle second window overwrites nothing."""
        entries = _entries(self._model)
        unsaved = {self._own_key: _versions_as_json(self._model.editing.history.unsaved_work())}
        present = settings.read_group(self._group)
        if entries != self._stored:
            # A key that has changed since it was taken over belongs to a window that is still open.
            old_keys = [key for key in present if present[key] == self._taken_over.get(key)]
            settings.write_all(entries | unsaved, remove=old_keys)
            self._stored = entries
            self._has_changed = True
        elif self._has_changed and self._own_key not in present:
            settings.write_all(unsaved)  # A newer window took it over, and may have changed it.


def _entries(model: TabModel) -> dict[str, str]:
    entries = _version_entries(model.editing.history.current, model.view is View.TRY)
    entries["replaced"] = _versions_as_json(model.editing.history.replaced_work())
    return {f"{key}/{model.kind.name}": value for key, value in entries.items()}


def _versions_as_json(versions: list[Version]) -> str:
    return json.dumps([_version_entries(version, False) for version in versions[-MOST_REPLACED:]])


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
            "moves": [ends_of(action) for action in game.path.actions[:MOST_STORED_MOVES]],
            "made": min(game.made, MOST_STORED_MOVES),
            "helped": game.helped,
        }
        for game in attempt.games
    ]
    return {"games": games, "game": attempt.at, "open": is_open}


def restore_model(kind: Kind, types: PuzzleTypes, parent: QObject | None = None) -> TabModel:
    """A damaged entry is set aside and falls back to its default. The others stay whole."""
    current, was_trying = _version(
        kind,
        {part: settings.read(f"{part}/{kind.name}") for part in _PARTS},
        lambda part: _set_aside_if_damaged(f"{part}/{kind.name}"),
    )
    earlier: dict[str, Version] = {}  # by their stored form, which leaves out repeats
    for key in (f"replaced/{kind.name}", *settings.read_group(f"unsaved/{kind.name}")):
        with _set_aside_if_damaged(key):
            for entries in json.loads(settings.read(key) or "[]"):
                version, _ = _version(kind, entries, contextlib.nullcontext)
                earlier[_versions_as_json([version])] = version
    earlier.pop(_versions_as_json([current]), None)
    model = TabModel(kind, types, History(*earlier.values(), current), parent)
    if was_trying:
        model.set_view(View.TRY)
    return model


@contextlib.contextmanager
def _set_aside_if_damaged(key: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        settings.set_aside(key)


def _version(
    kind: Kind,
    entries: dict[str, str],
    reading: Callable[[str], contextlib.AbstractContextManager[object]],
) -> tuple[Version, bool]:
    """Also tells whether the attempt was on screen. Each part is read inside `reading(part)`."""
    source = Source(Document(kind.example))
    with reading("puzzles"):
        if entries["puzzles"]:
            source = Source(loads(entries["puzzles"], (type(kind.example),)))
            with reading("files"):
                source.path = _path(entries["files"])
    version = Version(kind.draft.from_puzzle(source.document.puzzle), source)
    with reading("drafts"):
        if entries["drafts"]:
            version.draft = _draft_like(version.draft, json.loads(entries["drafts"]))
    was_trying = False
    with reading("attempts"):
        if entries["attempts"]:
            fields = json.loads(entries["attempts"])
            version.attempt = _replay(version.draft.to_puzzle(), fields)
            was_trying = bool(fields["open"])
    return version, was_trying


def _path(stored: str) -> str | None:
    """Raises an error for anything that cannot be the name of a file."""
    if b"\0" in os.fsencode(stored):
        raise ValueError(stored)
    return stored or None


def _draft_like(usual: Draft, stored: Any) -> Draft:
    def convert(like: Any, value: Any) -> Any:
        if isinstance(like, tuple):
            return tuple(convert(*pair) for pair in zip(like, value, strict=True))
        if type(value) is not type(json.loads(json.dumps(like))):
            raise TypeError(value)
        return type(like)(value)

    fields = usual._asdict()
    draft = type(usual)(**fields | {key: convert(fields[key], stored[key]) for key in stored})
    if not draft.fits_editor():
        raise ValueError(stored)
    return draft


def _replay(puzzle: Puzzle[Hashable], fields: Any) -> Attempt:
    attempt = Attempt(puzzle)
    attempt.games = []
    for game in fields["games"]:
        steps: list[Step[Hashable]] = []
        for ends in game["moves"]:
            state = steps[-1].state if steps else puzzle.start
            legal = {ends_of(step.action): step for step in puzzle.successors(state)}
            steps.append(legal[tuple(ends)])
        made = range(len(steps) + 1)[game["made"]]
        attempt.games.append(Game(Path.of_steps(puzzle.start, steps), made, bool(game["helped"])))
    attempt.at = range(len(attempt.games))[fields["game"]]
    return attempt
