"""One question of a quiz."""

from typing import NamedTuple

from ..text import Text
from .trace import Node

MOST_CHOICES = 5


class Choice(NamedTuple):
    text: Text
    is_right: bool
    why: Text | None = None
    """Explains the mistake of choosing this, or of leaving it out."""
    node: Node | None = None
    """A click on this node in the tree makes the choice too."""


class Question(NamedTuple):
    topic: Text
    """What to look at again after a wrong answer."""
    moment: int
    """The search waits at this moment while the question is asked."""
    prompt: Text
    choices: list[Choice]
    has_many_answers: bool = False
    note: Text | None = None
    """Facts that the answer needs, in case they are out of sight."""
    subject: Node | None = None
    """The node that the tree points out meanwhile."""
    answer_moment: int | None = None
    """The search goes on to this moment to show the answer."""
