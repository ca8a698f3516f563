"""The order in which a search tries the moves of a pouring puzzle."""

import re
import unicodedata
from functools import cache

from ..common.text import InputError, Text, excerpt
from ..puzzles.puzzle import Ends
from .pour import DRAIN, TAP

_VERBS = "fill", "empty", "pour"
_JOINING_WORDS = "to", "into", "jug"


def usual_order(vessels: int, tap: bool) -> tuple[Ends, ...]:
    """Return the default order of the moves.

    It takes each vessel in turn: pour each other vessel into it, then fill it, then empty it.
    """
    moves = []
    for vessel in range(vessels):
        moves += [(source, vessel) for source in range(vessels) if source != vessel]
        if tap:
            moves += [(TAP, vessel), (vessel, DRAIN)]
    return tuple(moves)


def name_move(move: Ends, names: str) -> Text:
    """Return the name of a move. `parse_order` can read the English form of the name."""
    source, target = move
    if source == TAP:
        return Text("fill {name}", name=names[target])
    if target == DRAIN:
        return Text("empty {name}", name=names[source])
    return Text("pour {a}→{b}", a=names[source], b=names[target])


def parse_order(text: str, names: str, tap: bool) -> tuple[Ends, ...]:
    """Read an order such as `fill A, empty, pour B A`. The moves that it leaves out come last."""
    usual = usual_order(len(names), tap)
    order: list[Ends] = []
    for item in re.split(r"[,;、\n]", unicodedata.normalize("NFKC", text)):
        if not item.strip():
            continue
        new = [move for move in _matching_moves(item, names, tap) if move not in order]
        if not new:
            raise _bad_item(item, Text("is ambiguous: an earlier item has already placed it"))
        order += new
    return (*order, *(move for move in usual if move not in order))


def _matching_moves(item: str, names: str, tap: bool) -> list[Ends]:
    """Return the moves that one item of an order stands for, sorted by source and then target.

    An item may leave out vessels: `pour A` matches every pour from A, and `fill` every fill.
    """
    verb, letters = _parse_item(item)
    if not verb and letters in list(names):
        raise _bad_item(item, Text("is ambiguous: say fill, empty or pour before the vessel"))
    if verb in ("fill", "empty") and not tap:
        raise _bad_item(item, Text("is not a move, because this puzzle has no tap and drain"))
    matches = [
        move
        for move, (move_verb, move_letters) in _words_of_moves(names, tap).items()
        if move_verb == verb and move_letters.startswith(letters)
    ]
    if not matches:
        example = f"pour {names[0]} {names[1]}"
        why = Text(
            "is not a move. Write one such as “{example}”; the vessels are {names}",
            example=example,
            names=", ".join(names),
        )
        raise _bad_item(item, why)
    return matches


@cache  # Marking a student's trace tries hundreds of orders.
def _words_of_moves(names: str, tap: bool) -> dict[Ends, tuple[str, str]]:
    moves = sorted(usual_order(len(names), tap))
    return {move: _parse_item(str(name_move(move, names))) for move in moves}


def _parse_item(item: str) -> tuple[str, str]:
    """Return an item's verb and its vessels' letters. Either may be empty."""
    words = [word for word in re.findall(r"[^\s→>-]+", item.lower()) if word not in _JOINING_WORDS]
    verb = words.pop(0) if words and words[0] in _VERBS else ""
    letters = "".join(words).upper()
    if not verb and len(letters) == 2:  # two vessels alone, as in A→B, mean a pour
        verb = "pour"
    return verb, letters


def _bad_item(item: str, why: Text) -> InputError:
    cause = Text("In the move order, “{item}” {why}.", item=excerpt(item.strip()), why=why)
    return InputError(cause, "order")
