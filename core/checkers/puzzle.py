"""The checkers puzzle: identical pieces go from one position to another.

step   a piece moves up, down, left or right to an empty neighbour
jump   a piece passes over exactly one adjacent piece to the empty square behind it
limit  the most moves for which the answer is YES

NumPy is imported only when a search starts, so that the window opens without it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from .. import puzzle
from ..fast.solutions import Solutions
from ..limits import CHECKERS_BUDGET, JUDGE_MOVES, JUDGE_PIECES, MOST_MOVE_LIMIT, MOST_PIECES
from ..progress import Outcome, OverBudget, Watch, unwatched
from ..puzzle import SavedField, is_integer, is_integer_list
from ..search.textbook import Method
from ..text import InputError, Text, verbatim
from . import board
from .board import Position, Square
from .bound import lower_bound_to
from .moves import Move, legal_moves, move_between

if TYPE_CHECKING:
    from ..fast.twoway import Search, Side

_TABLE_BUDGET = 4_000_000
"""Room for all of four pieces. Past it, a search with bounds for each label is the quicker."""
_TABLE_REACH = 12
"""For more pieces, a start that is surely farther than this would only waste that budget."""


_POSITION_FIELD = SavedField(
    Text("a list with a [row, column] for each piece, such as [[4, 4], [4, 5]]"),
    lambda pairs: (
        isinstance(pairs, list) and all(is_integer_list(p) and len(p) == 2 for p in pairs)
    ),
    required=True,
)


@dataclass(frozen=True)
class Puzzle(puzzle.Puzzle[Position]):
    kind = "checkers"
    usual_method = Method.TWO_WAY
    saved_fields: ClassVar = {
        "start": _POSITION_FIELD,
        "goal": _POSITION_FIELD,
        "limit": SavedField(Text("a whole number, such as 8"), is_integer),
    }
    start: Position
    goal: Position
    limit: int = JUDGE_MOVES

    @classmethod
    def parse(cls, start: str, goal: str, limit: int = JUDGE_MOVES) -> Self:
        """From two lists of `row column` pairs."""
        return cls(board.read_position(start, "start"), board.read_position(goal, "goal"), limit)

    @classmethod
    def from_saved(cls, fields: Mapping[str, Any]) -> Self:
        start, goal = (
            board.position_of(board.squares_from([n for pair in fields[key] for n in pair]))
            for key in ("start", "goal")
        )
        return cls(start, goal, fields.get("limit", JUDGE_MOVES))

    def to_saved(self) -> dict[str, object]:
        start, goal = map(board.pairs_of, (self.start, self.goal))
        return {"start": start, "goal": goal, "limit": self.limit}

    def __post_init__(self) -> None:
        if not 1 <= self.pieces <= MOST_PIECES:
            cause = Text(
                "A puzzle has 1 to {most} pieces, not {n}.", most=MOST_PIECES, n=self.pieces
            )
            raise InputError(cause, "start")
        if self.goal.bit_count() != self.pieces:
            cause = Text(
                "Start and goal need the same number of pieces, and have {start} and {goal}.",
                start=self.pieces,
                goal=self.goal.bit_count(),
            )
            raise InputError(cause, "goal")
        if not 0 <= self.limit <= MOST_MOVE_LIMIT:
            cause = Text("The move limit must be from 0 to {most}.", most=MOST_MOVE_LIMIT)
            raise InputError(cause, "limit")

    @property
    def pieces(self) -> int:
        return self.start.bit_count()

    @property
    def statement(self) -> Text:
        return Text(
            "From {start} to {goal}.",
            start=position_name(self.start),
            goal=position_name(self.goal),
        )

    def moves(self, state: Position) -> list[Position]:
        return legal_moves(state)

    def is_goal(self, state: Position) -> bool:
        return state == self.goal

    def starting_at(self, state: Position) -> Self:
        return type(self)(state, self.goal, self.limit)

    def solve(self, watch: Watch = unwatched, budget: int = CHECKERS_BUDGET) -> "Result":
        from ..fast.twoway import Search

        return self._run(Search(*self._sides(), watch, budget))

    def solve_quickest(self, watch: Watch = unwatched) -> "Result":
        if self.pieces <= JUDGE_PIECES:
            return self.solve(watch)
        from ..fast.quickest import QuickestSearch
        from .bound_arrays import row_and_column_bound
        from .matching import matching_bound

        search = QuickestSearch(
            *self._sides(),
            watch,
            CHECKERS_BUDGET,
            lambda end: (row_and_column_bound(end), matching_bound(end)),
        )
        return replace(
            self._run(search), whole_layers=search.whole_layers, beam_expanded=search.beam_expanded
        )

    def _sides(self) -> "tuple[Side, Side]":
        from ..fast.twoway import Side
        from .bitboards import neighbours

        return Side(self.start, neighbours), Side(self.goal, neighbours)

    def _run(self, search: "Search") -> "Result":
        outcome = search.run()
        return Result(
            self,
            outcome,
            tuple(search.path),
            search.near.sizes,
            ruled_out=len(search.path) - 2 if search.path else len(search.from_start),
            goal_layers=search.far.sizes,
            from_start=tuple(search.from_start),
            shared=len(search.shared()),
        )

    def distance_table(self, watch: Watch) -> puzzle.DistanceToGoal[Position] | None:
        if self.pieces > JUDGE_PIECES and self.estimator()(self.start) > _TABLE_REACH:
            return None
        from ..fast import twoway
        from . import bitboards

        return twoway.Distances(self.goal, bitboards.neighbours, _TABLE_BUDGET)

    @property
    def only_goal(self) -> Position:
        return self.goal

    def why_not_searched(self, method: Method) -> Text | None:
        return None

    def estimator(self) -> Callable[[Position], int]:
        return lower_bound_to(self.goal)

    def result_of(
        self, outcome: Outcome, states: Sequence[Position], layers: tuple[int, ...], ruled_out: int
    ) -> "Result":
        from_start = (True,) * (len(layers) - 1)
        return Result(
            self,
            outcome,
            states,
            layers,
            ruled_out=ruled_out,
            goal_layers=(1,),
            from_start=from_start,
            shared=int(bool(states)),
        )

    def shortest_solutions(
        self, watch: Watch = unwatched, budget: int = CHECKERS_BUDGET
    ) -> Solutions[Position]:
        from ..fast.twoway import Search

        search = Search(*self._sides(), watch, budget)
        if search.run() is Outcome.STOPPED:
            raise OverBudget
        layers = search.shortest_layers() if search.path else []
        return Solutions((map(int, layer) for layer in layers), self.moves, self.is_goal, watch)

    def ends(self, before: Position, after: Position) -> Move:
        return move_between(before, after)

    def why_illegal(self, state: Position, source: Square | None, target: Square) -> Text:
        if source is None:
            if state >> target & 1:
                return Text("That piece cannot move.")
            return Text("Pick a piece first, then one of its marked squares.")
        (row, column), (to_row, to_column) = board.coordinates(source), board.coordinates(target)
        reach = abs(to_row - row) + abs(to_column - column)
        if row != to_row and column != to_column:
            return Text("A piece moves up, down, left or right, never diagonally.")
        if state >> target & 1:
            return Text("{square} already has a piece.", square=square_name(target))
        if reach == 2:
            over = square_name((source + target) // 2)
            return Text("A jump needs a piece to pass over, and {square} is empty.", square=over)
        return Text("That is too far: a step goes one square, and a jump passes exactly one piece.")

    def describe(self, before: Position, after: Position) -> Text:
        move = move_between(before, after)
        a, b = map(square_name, move)
        if move.is_jump:
            over = square_name(sum(move) // 2)
            return Text("Jump from {a} over {over} to {b}", a=a, over=over, b=b)
        return Text("Step from {a} to {b}", a=a, b=b)

    def abbreviate(self, before: Position, after: Position) -> Text:
        move = move_between(before, after)
        a, b = map(square_name, move)
        return (
            Text("Jump {a} → {b}", a=a, b=b) if move.is_jump else Text("Step {a} → {b}", a=a, b=b)
        )

    def format_state(self, state: Position) -> str:
        return board.format_position(state)

    def name_state(self, state: Position) -> str:
        return " ".join("{},{}".format(*pair) for pair in board.pairs_of(state))

    def name_move(self, before: Position, after: Position) -> Text:
        ends = (self.name_state(1 << square) for square in move_between(before, after))
        return verbatim("→".join(ends))

    def state_as_json(self, state: Position) -> object:
        return board.pairs_of(state)


def square_name(square: Square) -> str:
    return "({},{})".format(*board.coordinates(square))


def position_name(position: Position) -> str:
    return " ".join(map(square_name, board.squares_of(position)))


@dataclass(frozen=True, kw_only=True)
class Result(puzzle.Result[Position]):
    puzzle: Puzzle = field(kw_only=False)
    goal_layers: tuple[int, ...]
    from_start: tuple[bool, ...]
    """For each layer grown, in order, whether it grew on the start's side."""
    shared: int
    """How many positions both sides reached."""
    whole_layers: tuple[int, int] | None = None
    """If bounds were used: how many layers from each end came before any position was dropped."""
    beam_expanded: int = 0

    @property
    def layers_grown(self) -> int:
        return len(self.from_start)

    @property
    def expanded(self) -> int:
        return sum(self.layers[:-1]) + sum(self.goal_layers[:-1]) + self.beam_expanded

    @property
    def has_whole_layers(self) -> bool:
        return self.whole_layers is None

    @property
    def how_found(self) -> Text:
        if self.has_whole_layers:
            return Text("Solve ran two-way breadth-first search.")
        return Text(
            "Solve ran two-way search with a beam. A lower bound says how many moves a position "
            "needs at least. The beam, which keeps only the lowest bounds of each layer, found one "
            "way. Then the two sides dropped each position whose depth plus bound was too great "
            "to beat it."
        )

    @property
    def visited(self) -> int:
        """Different positions seen, counting those where the sides meet once."""
        return sum(self.layers) + sum(self.goal_layers) - self.shared

    @property
    def answer(self) -> bool | None:
        """Whether the goal is within the limit."""
        if self.length is not None:
            return self.length <= self.puzzle.limit or (False if self.is_shortest else None)
        return False if self.ruled_out >= self.puzzle.limit else None

    @property
    def verdict(self) -> Text:
        n, limit, ruled_out = self.length, self.puzzle.limit, self.ruled_out
        if not self.is_shortest:
            return self._unproven_verdict
        if self.answer is None:
            return puzzle.stopped_verdict(ruled_out)
        if self.answer:
            return Text("YES: 1 move") if n == 1 else Text("YES: {n} moves", n=n)
        if n is None:
            why = Text("it needs more than {n}, where the search budget ran out", n=ruled_out)
        else:
            why = Text("the shortest takes {n}", n=n)
        if limit == 1:
            return Text("NO within 1 move: {why}", why=why)
        return Text("NO within {limit} moves: {why}", limit=limit, why=why)

    def as_json(self) -> dict[str, Any]:
        return {
            **super().as_json(),
            "layers": {"start": list(self.layers), "goal": list(self.goal_layers)},
            "within_limit": self.answer,
        }
