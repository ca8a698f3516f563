"""A tab's work between runs: its puzzle, its draft, its file and the attempt at it."""

import contextlib
import json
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
from .history import Source, Version
from .model import TabModel, View

MOST_STORED_MOVES = 5000
"""Only Finish for Me makes more, and replaying them would hold up the launch."""
_DELAY_MS = 700
_DAMAGE = (ValueError, TypeError, LookupError, RecursionError)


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
    version, name = model.history.current, model.kind.name
    attempt = version.attempt
    return {
        f"puzzles/{name}": dumps(version.source.document),
        f"files/{name}": version.source.path or "",
        f"drafts/{name}": json.dumps(version.draft._asdict()),
        f"attempts/{name}": json.dumps(_attempt_as_json(attempt, model.is_trying))
        if attempt
        else "",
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
    source = Source(Document(kind.example))
    with contextlib.suppress(InputError):
        stored = loads(settings.read(f"puzzles/{kind.name}"), (type(kind.example),))
        source = Source(stored, settings.read(f"files/{kind.name}") or None)
    version = Version(kind.draft.from_puzzle(source.document.puzzle), source)
    with contextlib.suppress(*_DAMAGE):
        version.draft = _draft_like(version.draft, json.loads(settings.read(f"drafts/{kind.name}")))
    was_open = False
    with contextlib.suppress(*_DAMAGE):
        fields = json.loads(settings.read(f"attempts/{kind.name}"))
        version.attempt, was_open = _replay(version.draft.to_puzzle(), fields), fields["open"]
    model = TabModel(kind, types, version, parent)
    if was_open:
        model.set_view(View.TRY)
    return model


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
