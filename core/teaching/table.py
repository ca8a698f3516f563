"""A trace as the table that courses ask for: a row for each state taken, with OPEN and CLOSED."""

import csv
import io
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..search.algorithm import Act
from ..text import Text, Translate, verbatim
from .trace import Node, Trace


class Cell(NamedTuple):
    items: Sequence[Text] = ()
    more: int = 0
    """How many further states belong here, but were not recorded."""
    keeps_end: bool = False
    """Whether the states left out are the first ones, and not the last."""
    ends_in_goal: bool = False
    """Whether its last state has just passed the goal test."""


class Column(NamedTuple):
    heading: Text
    lists_states: bool = False


class StepTable:
    """Row n shows the search after the work on the nth state. Row 0 shows it before any."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        algorithm = trace.algorithm
        self.steps = range(1 if algorithm.is_recursive else 0, len(trace.takes) + 1)
        self.columns = [Column(Text("Step"))]
        if algorithm.deepens:
            self.columns.append(Column(Text("Limit")))
        if trace.is_two_way:
            self.columns.append(Column(Text("Side")))
        self.columns.append(Column(Text("Entered") if algorithm.is_recursive else Text("Taken")))
        self.columns += [Column(verbatim(letter)) for letter in algorithm.scores]
        if algorithm.is_recursive:  # what it adds is the next row's state
            self.columns.append(Column(Text("Depth")))
        else:
            self.columns.append(Column(Text("Added"), lists_states=True))
        frontier = algorithm.frontier
        heading = Text("{title} (OPEN), {order}", title=frontier.title, order=frontier.order)
        self.columns.append(Column(heading, lists_states=True))
        if not algorithm.deepens:
            self.columns.append(Column(Text("Expanded so far (CLOSED)"), lists_states=True))
        self._closed: list[list[Node]] = [[], []]
        """For each side, the first node with which each state was expanded."""
        for take in trace.takes:
            node = trace.events[take].node
            is_expanded = trace.events[take + 1].act is not Act.FIND_GOAL
            if is_expanded and not node.is_reopened:
                self._closed[node.side].append(node)

    @property
    def separator(self) -> str:
        """What stands between the states of a list. Brackets need no more than a space."""
        return " " if self.trace.roots[0].label.endswith(")") else "; "

    def row(self, step: int, moment: int | None = None) -> list[Cell]:
        """Return a row as it stands at this moment, or else as it ends."""
        trace = self.trace
        if step == 0:
            cells = [Cell() for _ in self.columns]
            cells[0] = _word("0")
            cells[-2] = Cell([self._entry(root) for root in trace.roots])
            if trace.path and not trace.takes:
                cells[-2] = cells[-2]._replace(ends_in_goal=True)
            return cells
        take = trace.takes[step - 1]
        node = trace.events[take].node
        end = take if trace.algorithm.is_recursive else trace.end_of_take(step - 1)
        moment = end if moment is None else min(moment, end)
        cells = [_word(str(step))]
        if trace.algorithm.deepens:
            cells.append(_word(str(trace.roots.index(trace.root_at(take)))))
        if trace.is_two_way:
            cells.append(Cell([Text("goal") if node.side else Text("start")]))
        is_goal_entered = trace.algorithm.is_recursive and node in trace.path[-1:]
        cells.append(Cell([verbatim(node.label)], ends_in_goal=is_goal_entered))
        cells += [_word(node.score(letter)) for letter in trace.algorithm.scores]
        if trace.algorithm.is_recursive:
            cells.append(_word(str(node.depth)))
        else:
            cells.append(self._added(node, moment, is_finished=moment == end))
        size, front = trace.events[moment].frontiers[node.side]
        cells.append(Cell([self._entry(each) for each in front], size - len(front)))
        if not trace.algorithm.deepens:
            cells.append(self._closed_by(node))
        return cells

    def begins_round(self, step: int) -> bool:
        """Return whether iterative deepening begins again in this row, with a new limit."""
        trace = self.trace
        if not trace.algorithm.deepens or step not in self.steps[1:]:
            return False
        return trace.events[trace.takes[step - 1]].node.parent is None

    def _added(self, node: Node, moment: int, is_finished: bool) -> Cell:
        added = [child for child in self.trace.added_by(node) if child.made_at <= moment]
        if node in self.trace.path[-1:] and not self.trace.is_two_way:
            return Cell([Text("goal!")])
        if is_finished and not added:
            return Cell([Text("none")])
        # Only a search that tests on adding ends with a goal that it never took.
        is_goal_added = not self.trace.is_two_way and any(
            goal in added and goal.number is None for goal in self.trace.path[-1:]
        )
        return Cell([self._entry(child) for child in added], ends_in_goal=is_goal_added)

    def _closed_by(self, node: Node) -> Cell:
        closed = self._closed[node.side]
        count = bisect_right(closed, node.number or 0, key=lambda each: each.number or 0)
        first = max(0, count - self.trace.shown)
        return Cell([verbatim(each.label) for each in closed[first:count]], first, keeps_end=True)

    def _entry(self, node: Node) -> Text:
        """Write a state of the frontier, with the score by which it is ordered if it has one."""
        if scores := self.trace.algorithm.scores:
            return verbatim(f"{node.label} [{scores[-1]}={node.score(scores[-1])}]")
        return verbatim(node.label)

    def words(self, cell: Cell, translate: Translate = str) -> list[str]:
        """Return a cell's items, with a count of any that are left out."""
        words = [item.render(translate) for item in cell.items]
        if cell.more and cell.keeps_end:
            words.insert(0, Text("{n:,} earlier", n=cell.more).render(translate))
        elif cell.more:
            words.append(Text("{n:,} more", n=cell.more).render(translate))
        if cell.ends_in_goal:
            words.append(Text("goal!").render(translate))
        return words

    def text_rows(self, translate: Translate = str) -> Iterator[list[str]]:
        yield [column.heading.render(translate) for column in self.columns]
        for step in self.steps:
            yield [self.separator.join(self.words(cell, translate)) for cell in self.row(step)]

    def lines(self) -> Iterator[str]:
        """Yield the table in aligned columns, for a terminal."""
        rows = list(self.text_rows())
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield "  ".join(map(str.ljust, row, widths)).rstrip()
        if self.trace.is_cut_short:
            yield str(self._last_words)

    def for_spreadsheet(self, delimiter: str, translate: Translate = str) -> str:
        output = io.StringIO()
        writer = csv.writer(output, delimiter=delimiter, lineterminator="\n")
        writer.writerows(map(_never_a_formula, row) for row in self.text_rows(translate))
        if self.trace.is_cut_short:
            writer.writerow([self._last_words.render(translate)])
        return output.getvalue()

    @property
    def _last_words(self) -> Text:
        return Text("The table ends here, after {n:,} states.", n=len(self.trace.takes))


def _word(word: str) -> Cell:
    return Cell([verbatim(word)])


def _never_a_formula(text: str) -> str:
    """A spreadsheet would run a label such as =1+1, unless an apostrophe stands before it."""
    is_number = re.fullmatch(r"-?[\d.]+", text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) and not is_number else text


def trace_as_json(trace: Trace) -> list[dict[str, object]]:
    as_json = trace.problem.state_as_json
    return [
        {
            "state": as_json(node.state),
            "added": [as_json(child.state) for child in trace.added_by(node)],
        }
        for node in trace.children
    ]
