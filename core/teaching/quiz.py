"""Choosing the questions of a quiz from a recorded search."""

from collections.abc import Callable
from random import Random

from . import ideas, mechanics
from .question import Question
from .trace import Trace

Ask = Callable[[Trace, int, Random], Question | None]

QUIZ_LENGTH = 8
_KINDS: tuple[Ask, ...] = (
    mechanics.which_is_next,
    mechanics.which_are_added,
    ideas.how_deep,
    ideas.deeper_yet,
    ideas.why_not_added,
    ideas.what_another_takes,
)
_TAKES_CONSIDERED = 30
"""The questions are about so many takes, from where the search stands."""


def questions(trace: Trace, moment: int, random: Random) -> list[Question]:
    """Ask one question of each kind, more if there is room, and last one about the whole search."""
    takes = trace.takes[trace.taken(moment) :]
    if len(takes) < _TAKES_CONSIDERED:
        takes = trace.takes[-_TAKES_CONSIDERED:]
    takes = takes[:_TAKES_CONSIDERED]
    chosen: list[Question] = []
    for ask in _KINDS * 3:
        if len(chosen) == QUIZ_LENGTH - 1:
            break
        candidates = (ask(trace, take, random) for take in random.sample(takes, len(takes)))
        new = (each for each in candidates if each and not _is_among(each, chosen))
        if question := next(new, None):
            chosen.append(question)
    chosen.sort(key=lambda question: question.moment)
    return [*chosen, ideas.is_it_shortest(trace)]


def _is_among(question: Question, chosen: list[Question]) -> bool:
    return (question.prompt, question.moment) in [(each.prompt, each.moment) for each in chosen]
