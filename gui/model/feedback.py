"""What the window says to someone who plays by hand."""

import math
from itertools import pairwise

from ...core.text import Text
from ..services.status import Status, Tone
from .coaching import TOO_LARGE, Coaching
from .hand_play import HandPlay


def status(play: HandPlay, coaching: Coaching) -> Status:
    game = play.attempt.game
    made = game.made
    limit = play.attempt.puzzle.limit
    at_start = coaching.advice.get(play.attempt.puzzle.start)
    best = at_start.remaining if at_start else None
    is_past_limit = best is not None and limit is not None and best > limit
    if best is None:
        fewest = Text("There is no solution") if at_start else None
    elif is_past_limit:
        fewest = Text(
            "Fewest from the start: {best}, past the limit of {limit}", best=best, limit=limit
        )
    else:
        fewest = Text("Fewest from the start: {best}", best=best)

    if not play.is_over:
        outlook = _outlook(coaching.best_still_possible, best) or fewest
        return Status(Tone.PLAY, Text("Moves made: {made}", made=made), outlook)
    if is_past_limit:  # no win, but no fault of the player's either
        return Status(Tone.PLAY, Text("Goal reached in {made}", made=made), fewest)
    if limit is not None and made > limit:
        over = Text("Goal reached in {made}, but the limit is {limit}", made=made, limit=limit)
        return Status(Tone.NO, Text("Too many moves"), over)
    if game.helped:
        return Status(Tone.YES, Text("Finished with help"), fewest)
    if made == 0:
        return Status(Tone.YES, Text("The start is the goal"))
    if made == best:
        return Status(Tone.WON, Text("Perfect!"), Text("{made} is the fewest possible", made=made))
    return Status(Tone.WON, Text("Solved in {made}!", made=made), fewest)


def _outlook(still_possible: float | None, best: int | None) -> Text | None:
    """Say what can still be reached, if the coach is helping and that is no longer the fewest."""
    if still_possible is None or best is None or still_possible == best:
        return None
    if still_possible == math.inf:
        return Text("No way from here; from the start it takes {best}", best=best)
    return Text("Best still possible: {n}, not {best}", n=still_possible, best=best)


def remark(play: HandPlay, coaching: Coaching) -> Text | None:
    """Return the line under the status, or None if there is nothing to add to the instructions."""
    if play.is_over and lost_ground(coaching):
        return Text("⚠ marks the moves that lost ground.")
    if play.is_over:
        return Text("Restart to try another way.")
    if play.rejection or not (coaching.wants_hint or coaching.labels_on):
        return play.rejection or coaching.why_stopped
    if play.attempt.state in coaching.too_far:
        return TOO_LARGE
    advice = coaching.advice.get(play.attempt.state)
    if advice is None:
        return coaching.why_stopped or coaching.progress or Text("The coach is thinking…")
    if advice.remaining is None:
        return _no_way(play, coaching)
    if coaching.hint:
        return Text("Hint: {move}.", move=coaching.hint.sentence)
    if unknown := len(coaching.unlabelled):
        return coaching.why_stopped or Text("Labelling… moves still unknown: {n}", n=unknown)
    return _loss(play, coaching) or Text("A label counts the moves left after its move.")


def _loss(play: HandPlay, coaching: Coaching) -> Text | None:
    """Say which move lost ground, and whether the limit can still be kept."""
    last_best = coaching.last_best_move
    best = coaching.best_still_possible
    if last_best is None or best is None:
        return None
    limit = play.attempt.puzzle.limit
    if limit is not None and best > limit:
        return Text(
            "Move {n} lost ground. The limit of {limit} is out of reach.",
            n=last_best + 1,
            limit=limit,
        )
    return Text("Move {n} lost ground.", n=last_best + 1)


def lost_ground(coaching: Coaching) -> set[int]:
    """Return the numbers of the moves of a finished game that brought the goal no nearer."""
    advice = map(coaching.advice.get, coaching.states_to_review)
    left = [one.remaining if one else None for one in advice]
    return {
        number
        for number, (before, after) in enumerate(pairwise(left), 1)
        if before is not None and after is not None and after >= before
    }


def _no_way(play: HandPlay, coaching: Coaching) -> Text:
    at_start = coaching.advice.get(play.attempt.puzzle.start)
    if at_start and at_start.remaining is None:
        return Text("No moves lead to the goal. Solve tells why.")
    return Text("The goal can no longer be reached. Undo a move, or restart.")
