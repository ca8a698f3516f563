"""The answer to "Why?": a few captioned stops, which the learner advances through."""

from collections.abc import Callable, Hashable
from functools import partial

from ...core.result import Result
from ...core.teaching.why import Stop, walk_the_layers, what_depth_first_does
from ..services.worker import Worker


class Walk:
    """The stops arrive in two parts, because depth-first search can take many seconds."""

    def __init__(self, solved: Result[Hashable]) -> None:
        self.stops: list[Stop] = []
        self.is_complete = False
        self._solved = solved

    def find_more(self, worker: Worker, then: Callable[[], None]) -> None:
        """Start on the next part, if any is missing. `then` is called when it has come."""
        if not self.stops:
            worker.start(partial(walk_the_layers, self._solved), partial(self._on_layers, then))
        elif not self.is_complete:
            task = partial(what_depth_first_does, self._solved)
            worker.start(task, partial(self._on_last_stop, then))

    def _on_layers(self, then: Callable[[], None], stops: list[Stop]) -> None:
        self.stops = stops
        self.is_complete = not (self._solved.answer and self._solved.length)
        then()

    def _on_last_stop(self, then: Callable[[], None], stop: Stop) -> None:
        self.stops.append(stop)
        self.is_complete = True
        then()
