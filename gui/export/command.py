"""`pourjump FILE --export OUT`, which needs no display."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...core.cli.exit_status import ANSWERED, BAD_INPUT, INTERRUPTED, STOPPED
from ...core.cola.puzzle import Puzzle as Pouring
from ...core.document import Document
from ...core.judge.input import parse_file
from ...core.own_problem import load_problem
from ...core.problem import Problem
from ...core.progress import unwatched
from ...core.puzzle import Puzzle
from ...core.result import Outcome
from ...core.search.table import ALGORITHMS
from ...core.teaching.narration import Stride
from ...core.teaching.recorder import record
from ...core.teaching.sources import JugSource
from ...core.teaching.trace import Trace
from ...core.teaching.tracing import Tracing
from ...core.text import InputError, Text, verbatim
from ..kinds import KINDS, puzzle_types
from ..services import errors, files, language, settings
from ..services.errors import print_message
from ..services.theme import LIGHT
from ..views.kind import Kind
from . import formats, slides, whole_search
from .animation import solution_gif
from .pages import usual_paper
from .sheet import lay_out_sheet
from .solution import Solution
from .tracing_sheet import TracingSheet
from .worksheet import Worksheet, check_count

_USUAL_SEARCH = "bfs"


class Request(NamedTuple):
    source: str
    is_own_problem: bool
    """Whether the source is Python, and not a saved puzzle or judge input."""
    target: str
    search: str | None
    order: str | None

    @property
    def suffix(self) -> str:
        return Path(self.target).suffix.lower()


def export_file(request: Request) -> int:
    """Write the export, and return the exit status."""
    errors.install_hooks(print_message)
    language.use_language(settings.read("language"))
    try:
        is_worksheet = request.suffix == ".pdf"
        if request.is_own_problem:
            problem = load_problem(request.source)
            if is_worksheet:
                return _export_tracings(request, [problem], Text("Search"))
            return _export_search(request, problem, None, None)
        puzzles, title = _read_puzzles(request.source, wants_all=is_worksheet)
        kind = next(kind for kind in KINDS if kind.name == puzzles[0].kind)
        if request.search and is_worksheet:
            return _export_tracings(request, puzzles, _sheet_title(kind, puzzles[0]))
        if request.search:
            return _export_search(request, puzzles[0], kind, title)
        if is_worksheet:
            worksheet = Worksheet(
                _sheet_title(kind, puzzles[0]), kind, puzzles, usual_paper(), None, unwatched
            )
            files.write(request.target, worksheet.pdf(unwatched))
            return ANSWERED
        return _export_solution(request, Solution(kind, puzzles[0].solve_quickest(), title))
    except InputError as error:
        print_message(error.text)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _read_puzzles(source: str, wants_all: bool) -> tuple[list[Puzzle[Hashable]], Text | None]:
    """Return the file's first puzzle or all of them, and its title if it has one."""
    found = parse_file(source, puzzle_types(), unwatched)
    if isinstance(found, Document):
        return [found.puzzle], verbatim(found.title) if found.title else None
    for note in found.notes:
        print_message(note)
    if wants_all:
        check_count(len(found))
        return [found.puzzle(index) for index in range(len(found))], None
    if len(found) > 1:
        print_message(Text("Only the first of the {n:,} cases is exported.", n=len(found)))
    return [found.puzzle(0)], None


def _export_solution(request: Request, solution: Solution) -> int:
    if solution.result.outcome is Outcome.STOPPED:
        print_message(solution.result.verdict)
        return STOPPED
    if request.suffix == ".gif":
        data = solution_gif(solution, for_slide=False, colours=LIGHT, watch=unwatched)
    elif request.suffix in (".svg", ".png"):
        size, paint = lay_out_sheet(solution, LIGHT, unwatched)
        data = formats.encode_picture(size, request.target, LIGHT, paint)
    else:
        raise InputError(Text("The name of an export must end in .gif, .svg, .png or .pdf."))
    files.write(request.target, data)
    return ANSWERED


def _sheet_title(kind: Kind, puzzle: Puzzle[Hashable]) -> Text:
    is_two_jugs = isinstance(puzzle, Pouring) and puzzle.tap and len(puzzle.capacities) == 2
    return JugSource.title if is_two_jugs else kind.title


def _export_tracings(request: Request, problems: Sequence[Problem[Hashable]], title: Text) -> int:
    if request.order is not None:
        problems = [problem.in_order(request.order) for problem in problems]
    algorithm = ALGORITHMS[request.search or _USUAL_SEARCH]
    tracings = [Tracing(problem, algorithm, unwatched) for problem in problems]
    worksheet = TracingSheet(title, tracings, usual_paper(), None, unwatched)
    files.write(request.target, worksheet.pdf(unwatched))
    return ANSWERED


def _export_search(
    request: Request, problem: Problem[Hashable], kind: Kind | None, title: Text | None
) -> int:
    if request.suffix not in (".svg", ".png", ".gif", ".csv"):
        raise InputError(
            Text("The name of a search’s export must end in .svg, .png, .gif, .csv or .pdf.")
        )
    if request.order is not None:
        problem = problem.in_order(request.order)
    trace = record(problem, ALGORITHMS[request.search or _USUAL_SEARCH])
    whole_search.check_finished(trace)
    if request.suffix == ".csv":
        data = whole_search.table_csv_task(trace)(unwatched)
    elif request.suffix == ".gif":
        data = _search_animation(trace, kind)
    else:
        size, paint = whole_search.tree_picture(
            trace, trace.last, kind, title, shows_repeats=True, colours=LIGHT
        )
        data = formats.encode_picture(size, request.target, LIGHT, paint)
    files.write(request.target, data)
    return ANSWERED


def _search_animation(trace: Trace, kind: Kind | None) -> bytes:
    """Animate the search in the smallest steps that a GIF has room for."""
    stride = Stride.MOVE
    stops = list(range(len(trace.events)))
    if len(stops) > slides.MOST_SEARCH_FRAMES:
        stride = Stride.STATE
        stops = trace.state_stops()
    if len(stops) > slides.MOST_SEARCH_FRAMES:
        stride = Stride.LAYER
        stops = trace.layer_stops()
    tree = slides.TreeSlide(kind, trace, stride, True, formats.export_style(LIGHT))
    return slides.animation_task(tree.paint, stops, LIGHT)(unwatched)
