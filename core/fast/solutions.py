"""Every shortest solution, counted without being listed."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from ..progress import Progress, Watch
from .bfs import REPORT_EVERY, S


class Solutions(Generic[S]):
    """A state has as many paths to a goal as its successors in the next layer have together."""

    def __init__(
        self,
        layers: Iterable[Iterable[S]],
        moves: Callable[[S], Iterable[S]],
        is_goal: Callable[[S], bool],
        watch: Watch,
    ) -> None:
        """`layers` run from the nearest goals back to the start. They may hold other states too."""
        self._moves = moves
        self._moves_left: dict[S, int] = {}
        """This holds only the states that lie on a shortest solution."""
        # A count can have thousands of digits, so only one layer's counts are kept.
        counts: dict[S, int] = {}
        done = 0
        for moves_left, layer in enumerate(layers):
            nearer, counts = counts, {}
            for state in layer:
                if moves_left == 0:
                    count = int(is_goal(state))
                else:
                    count = sum(nearer.get(after, 0) for after in moves(state))
                if count:
                    counts[state] = count
                    self._moves_left[state] = moves_left
                done += 1
                if done % REPORT_EVERY == 0:
                    watch(Progress(done))
        self.count = sum(counts.values())

    def after(self, path: Sequence[S]) -> list[S]:
        """Return the next shortest solution in move order. The first follows the last."""
        following = list(path)
        while len(following) > 1:
            last = following.pop()
            choices = self._choices(following[-1])
            if last != choices[-1]:
                following.append(choices[choices.index(last) + 1])
                break
        while len(following) < len(path):
            following.append(self._choices(following[-1])[0])
        return following

    def _choices(self, state: S) -> list[S]:
        """Return the successors that are one move nearer a goal."""
        nearer = self._moves_left[state] - 1
        return [after for after in self._moves(state) if self._moves_left.get(after) == nearer]
