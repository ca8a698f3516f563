"""The order in which a search tries the moves of a pouring puzzle."""

import re
import unicodedata

from ..puzzle import Ends
from ..text import InputError, Text, excerpt
from .pour import DRAIN, TAP

_VERBS = "fill", "empty", "pour"
_JOINING_WORDS = "to", "into", "jug"


def usual_order(vessels: int, tap: bool) -> tuple[Ends, ...]:
    """For each vessel in turn: pour each other one into it, fill it, and empty it."""
    moves = []
    for vessel in range(vessels):
        moves += [(source, vessel) for source in range(vessels) if source != vessel]
        if tap:
            moves += [(TAP, vessel), (vessel, DRAIN)]
    return tuple(moves)


def name_move(move: Ends, names: str) -> Text:
    """Name a move. `parse_order` reads the English form back."""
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
        new = [move for move in _moves_meant(item, names, tap) if move not in order]
        if not new:
            raise _bad_item(item, Text("is ambiguous: an earlier item has already placed it"))
        order += new
    return (*order, *(move for move in usual if move not in order))


def _moves_meant(item: str, names: str, tap: bool) -> list[Ends]:
    """Return every move that begins as this item does, by source and then by target."""
    words = [word for word in re.findall(r"[^\s→>-]+", item.lower()) if word not in _JOINING_WORDS]
    verb = words.pop(0) if words and words[0] in _VERBS else ""
    letters = "".join(words).upper()
    if not verb and len(letters) == 2:  # A→B
        verb = "pour"
    if not verb and letters in list(names):
        raise _bad_item(item, Text("is ambiguous: say fill, empty or pour before the vessel"))
    if verb in ("fill", "empty") and not tap:
        raise _bad_item(item, Text("is not a move, because this puzzle has no tap and drain"))
    meant = []
    for source, target in sorted(usual_order(len(names), tap)):
        own_verb = "fill" if source == TAP else "empty" if target == DRAIN else "pour"
        own_letters = "".join(names[vessel] for vessel in (source, target) if vessel >= 0)
        if own_verb == verb and own_letters.startswith(letters):
            meant.append((source, target))
    if not meant:
        example = f"pour {names[0]} {names[1]}"
        why = Text(
            "is not a move. Write one such as “{example}”; the vessels are {names}",
            example=example,
            names=", ".join(names),
        )
        raise _bad_item(item, why)
    return meant


def _bad_item(item: str, why: Text) -> InputError:
    cause = Text("In the move order, “{item}” {why}.", item=excerpt(item.strip()), why=why)
    return InputError(cause, "order")
