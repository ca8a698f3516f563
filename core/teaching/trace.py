"""The record of a search, which can be shown at any moment of it.

node    one arrival at a state: a root, or the end of a move that was tried. A state may have
        several nodes, because a repeat is a node too.
moment  the number of one event, counting from 0
"""

from bisect import bisect_right
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..numbers import format_cost
from ..problem import Action, Problem
from ..result import Result
from ..search.algorithm import Act, Algorithm
from ..text import Text, excerpt

TRIES = Act.ADD, Act.SKIP
"""The acts that try a move."""


@dataclass(eq=False, slots=True)
class Node:
    state: Hashable
    label: str
    made_at: int
    """The moment at which it appeared."""
    side: int = 0
    """This is 1 for a node that grew from the goal."""
    parent: "Node | None" = field(default=None, repr=False)
    action: Action | None = None
    depth: int = 0
    g: float = 0
    h: float = 0
    is_repeat: bool = False
    """Whether it was skipped, and so never entered the frontier."""
    earlier: "Node | None" = field(default=None, repr=False)
    """The node that had this state before. This one repeats it, or replaces it at less cost."""
    number: int | None = None
    """Its place in the order of taking, from 1."""
    left_at: int | None = None
    """The moment at which it was taken, or replaced by a cheaper node."""

    def is_waiting(self, moment: int) -> bool:
        """Return whether it has been added by this moment, and not yet taken or replaced."""
        has_left = self.left_at is not None and self.left_at <= moment
        return self.made_at <= moment and not (self.is_repeat or has_left)

    @property
    def is_reopened(self) -> bool:
        """Whether its state had already been taken when this cheaper way to it was found."""
        earlier = self.earlier
        while earlier and earlier.number is None:
            earlier = earlier.earlier
        return earlier is not None

    def path(self) -> list["Node"]:
        """Return the nodes from its root down to itself."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    @property
    def name(self) -> str:
        """Its label for a sentence: not too long, and with spaces that do not break."""
        return excerpt(" ".join(self.label.split())).replace(" ", "\u00a0")

    def score(self, letter: str) -> str:
        """Write its g, h or f."""
        return format_cost({"g": self.g, "h": self.h, "f": self.g + self.h}[letter])

    def fill(self, sentence: Text) -> Text:
        """Fill the gaps of a sentence from the table of algorithms."""
        scores = {letter: self.score(letter) for letter in "ghf"}
        return Text(sentence.template, state=self.name, depth=self.depth, **scores)


class Snapshot(NamedTuple):
    """A frontier as it stood at one moment."""

    size: int
    front: tuple[Node, ...]
    """Its first nodes, in the order in which they would be taken."""


class Event(NamedTuple):
    act: Act
    node: Node
    frontiers: tuple[Snapshot, ...]
    """The frontier of each side, just after the act."""
    seen: int
    """How many different states have been reached."""


@dataclass(eq=False)
class Trace:
    problem: Problem[Hashable]
    algorithm: Algorithm
    limit: int
    """The most states that were to be taken."""
    shown: int
    """The most states that a snapshot of a frontier lists."""
    events: list[Event] = field(default_factory=list)
    roots: list[Node] = field(default_factory=list)
    """The first node of each side or, in iterative deepening, of each round."""
    children: dict[Node, list[Node]] = field(default_factory=dict)
    """For each node that was taken, a node for each of its moves, in the order tried."""
    takes: list[int] = field(default_factory=list)
    """The moments at which a state was taken."""
    path: list[Node] = field(default_factory=list)
    """The solution, from the start to the goal. Where two sides meet, both have a node."""
    result: Result[Hashable] | None = None
    """This is None if the search was left unfinished when the recording ended."""

    @property
    def last(self) -> int:
        """The last moment."""
        return len(self.events) - 1

    @property
    def is_cut_short(self) -> bool:
        return self.events[-1].act is Act.END_RECORDING

    @property
    def is_two_way(self) -> bool:
        return len(self.events[0].frontiers) > 1

    @property
    def ending(self) -> int:
        """The moment at which the goal is found, the frontier runs dry or the recording ends."""
        moment = self.last
        while self.events[moment].act is Act.TRACE_BACK:
            moment -= 1
        return moment

    def root_at(self, moment: int) -> Node:
        """Return the start's node in the round that is under way at this moment."""
        return next(r for r in reversed(self.roots) if r.made_at <= moment and r.side == 0)

    def taken(self, moment: int) -> int:
        """Return how many states have been taken, up to and including this moment."""
        return bisect_right(self.takes, moment)

    def added_by(self, node: Node) -> list[Node]:
        return [child for child in self.children.get(node, ()) if not child.is_repeat]

    def end_of_take(self, index: int) -> int:
        """Return the last moment before the next take. Takes count from 0."""
        return (self.takes[index + 1] if index + 1 < len(self.takes) else self.ending) - 1

    def state_stops(self) -> list[int]:
        """Return the moments that end the work on one state, with the first and the last few."""
        # A recursive search has no end of the work on one state, so it stops on entering each.
        ends = self.takes if self.algorithm.is_recursive else (take - 1 for take in self.takes)
        return sorted({0, *ends, *range(self.ending - 1, self.last + 1)})

    def layer_stops(self) -> list[int]:
        """Return the moments after which the search goes on to another depth, side or round."""
        stops = {0, self.ending - 1, self.ending, self.last}
        if self.algorithm.deepens:
            return sorted(stops | {root.made_at - 1 for root in self.roots[1:]})
        for before, take in zip(self.takes, self.takes[1:], strict=False):
            earlier = self.events[before].node
            node = self.events[take].node
            if (node.side, node.depth) != (earlier.side, earlier.depth):
                stops.add(take - 1)
        return sorted(stops)
