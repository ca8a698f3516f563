"""The whole of a search's tree or table, as a headed picture or for a spreadsheet."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QSizeF

from ...core.limits import MOST_TRACED
from ...core.progress import Watch
from ...core.teaching.recorder import record
from ...core.teaching.table import StepTable
from ...core.teaching.trace import Trace
from ...core.text import InputError, Text
from ..search.table_picture import TablePicture
from ..search.whole_tree import WholeTree
from ..services.language import translate
from ..services.theme import Colours
from ..views.drawing import PaintStyle
from ..views.kind import Kind
from .formats import ExportPicture, Paint, export_style
from .heading import headed, search_lines

MOST_PICTURED_STEPS = 200
LONGEST_PICTURED_LIST = 100
LONGEST_CSV_LIST = 1000
_TALLEST_TABLE = 30_000
"""In pixels. Qt cannot paint much further."""
_EXCEL_CELL = 32_767
"""Excel spills a cell of more characters into the rows below."""
_ROOM_FOR_SCORE = 16


def tree_picture(
    trace: Trace,
    moment: int,
    kind: Kind | None,
    title: Text | None,
    shows_repeats: bool,
    colours: Colours,
) -> ExportPicture:
    """Return the tree as it stands at this moment, or raise InputError if it is too large."""
    style = export_style(colours)
    tree = WholeTree(trace, kind, style, shows_repeats, moment)
    return _headed(QSizeF(tree.size), tree.paint, trace, moment, title, style)


def table_picture_task(
    trace: Trace, moment: int, title: Text | None, colours: Colours
) -> Callable[[Watch], ExportPicture]:
    """Return a task that lays out the table up to this moment, or raise InputError."""
    steps = trace.taken(moment)
    longest = _longest_list(trace, moment)
    if steps > MOST_PICTURED_STEPS or longest > LONGEST_PICTURED_LIST:
        raise InputError(
            Text(
                "A picture of the table holds at most {most_steps:,} steps, with {most:,} states "
                "in OPEN or CLOSED. This table has {steps:,} steps, with up to {n:,}. "
                "Go back to an earlier step, or export the table as CSV.",
                most_steps=MOST_PICTURED_STEPS,
                most=LONGEST_PICTURED_LIST,
                steps=steps,
                n=longest,
            )
        )

    def lay_out(watch: Watch) -> ExportPicture:
        style = export_style(colours)
        table = StepTable(_with_whole_lists(trace, moment, watch))
        rows = range(table.steps.start, steps + 1)
        body = TablePicture(table, rows, style, moment=None if moment == trace.last else moment)
        if body.size.height() > _TALLEST_TABLE:  # only very long labels come to this
            raise InputError(
                Text(
                    "This table would be more than {most:,} pixels tall. "
                    "Go back to an earlier step, or export the table as CSV.",
                    most=_TALLEST_TABLE,
                )
            )
        return _headed(body.size, body.paint, trace, moment, title, style)

    return lay_out


def table_csv_task(trace: Trace) -> Callable[[Watch], bytes]:
    """Return a task that writes the finished table, or raise InputError if it is too large."""
    check_finished(trace)
    longest = _longest_list(trace, trace.last)
    longest_label = max(len(event.node.label) for event in trace.events)
    most = min(LONGEST_CSV_LIST, _EXCEL_CELL // (longest_label + _ROOM_FOR_SCORE))
    if longest > most:
        raise InputError(
            Text(
                "A cell of the table holds at most {most:,} states, and OPEN or CLOSED grows to "
                "{n:,}. Choose another search, or a smaller puzzle.",
                most=most,
                n=longest,
            )
        )

    def write(watch: Watch) -> bytes:
        table = StepTable(_with_whole_lists(trace, trace.last, watch))
        # Excel takes a file for UTF-8 only if it begins with a byte order mark.
        return table.for_spreadsheet(",", translate).encode("utf-8-sig", errors="replace")

    return write


def check_finished(trace: Trace) -> None:
    """Raise InputError unless the search was recorded to its end."""
    if trace.is_cut_short:
        raise InputError(
            Text(
                "This search is too long to export whole: the recording ends after {n:,} of at "
                "most {most:,} steps. Choose another search, or a smaller puzzle.",
                n=len(trace.takes),
                most=MOST_TRACED,
            )
        )


def _longest_list(trace: Trace, moment: int) -> int:
    """Return the most states that OPEN or CLOSED has held by this moment."""
    longest = max(side.size for event in trace.events[: moment + 1] for side in event.frontiers)
    steps = trace.taken(moment)
    if steps == 0 or trace.algorithm.deepens:  # there is no CLOSED
        return longest
    taken = [trace.events[take].node for take in trace.takes[:steps]]
    closed = Counter(node.side for node in taken if not node.is_reopened)
    return max(longest, *closed.values())


def _with_whole_lists(trace: Trace, moment: int, watch: Watch) -> Trace:
    """Record the search again if need be, since a trace keeps only the front of a long list."""
    longest = _longest_list(trace, moment)
    if longest <= trace.shown:
        return trace
    whole = record(trace.problem, trace.algorithm, watch, trace.limit, shown=longest)
    if whole.takes != trace.takes:
        raise InputError(
            Text(
                "The search went another way when it was run again. "
                "A state must always have the same successors."
            )
        )
    return whole


def _headed(
    size: QSizeF, paint: Paint, trace: Trace, moment: int, title: Text | None, style: PaintStyle
) -> ExportPicture:
    details = search_lines(trace.problem, trace.algorithm)
    if trace.result and moment == trace.last:
        details.append(trace.result.verdict)
    return headed(size, paint, title, trace.problem, details, style)
