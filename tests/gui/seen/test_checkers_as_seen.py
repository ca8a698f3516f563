"""The board, read off the screen by the numbers along its sides."""

import math

import pytest
from PySide6.QtCore import QPointF

from pourjump.gui.services.theme import LIGHT

import reference
from seeing import Stopwatch, buttons, look_at, named, nearest, sentences

START = "4 4 4 5 5 4 6 5"
GOAL = "2 4 3 3 3 6 4 6"


class Board:
    def __init__(self, drawing):
        self.drawing = drawing
        eights = drawing.matching("8")
        last_column = max(eights, key=lambda words: words.centre.x())
        last_row = max(eights, key=lambda words: words.centre.y())
        self._last = QPointF(last_column.centre.x(), last_row.centre.y())
        self._side = max(shape.box.width() for shape in drawing.shapes) / 8

    def place_of(self, point):
        """As a row and a column, which are fractions between squares."""
        offset = (point - self._last) / self._side
        return 8 + offset.y(), 8 + offset.x()

    def square_of(self, point):
        return tuple(map(round, self.place_of(point)))

    def centre_of(self, row, column):
        return (self._last + QPointF(column - 8, row - 8) * self._side).toPoint()

    @property
    def discs(self):
        return [shape.centre for shape in self.drawing.shapes if shape.is_shaded]

    @property
    def pieces(self):
        return frozenset(map(self.square_of, self.discs))

    @property
    def rings(self):
        shapes = self.drawing.shapes
        return {self.square_of(shape.centre) for shape in shapes if shape.stroke == LIGHT.ring}


@pytest.fixture
def stage(user):
    user.press("Ctrl+2")
    user.paste(f"{START}\n{GOAL}\n")
    user.solve()
    user.press("Home")
    return user.tab.editor.stage


def test_a_piece_flies_from_where_it_was_to_where_it_lands(user, stage, monkeypatch):
    stopwatch = Stopwatch(user, monkeypatch)
    for _ in range(2):
        before = Board(look_at(stage)).pieces
        user.press("Right")
        film = [Board(drawing) for drawing in stopwatch.film(stage)]
        after = film[-1].pieces
        (source,) = before - after
        (target,) = after - before
        flight = []
        for board in film:
            places = [board.place_of(disc) for disc in board.discs]
            (flying,) = (p for p in places if all(math.dist(p, q) > 0.1 for q in before & after))
            flight.append(flying)
        assert flight[0] == pytest.approx(source, abs=0.1)
        left = [math.dist(place, target) for place in flight]
        assert left == pytest.approx(sorted(left, reverse=True), abs=0.05)
        assert any(0.3 < part < left[0] - 0.3 for part in left)


def test_the_solution_is_seen_to_lead_from_the_start_into_the_rings(user, stage):
    user.choose("View", "Reduce Motion")
    board = Board(look_at(stage))
    assert (board.pieces, board.rings) == (reference.pieces(START), reference.pieces(GOAL))
    for number in range(1, reference.fewest_hops(board.pieces, frozenset(board.rings)) + 1):
        assert not board.drawing.matching("✓")
        before = board.pieces
        user.press("Right")
        board = Board(look_at(stage))
        assert board.pieces in reference.hops(before)
        (source,) = before - board.pieces
        (target,) = board.pieces - before
        (head,) = (shape for shape in board.drawing.shapes if shape.kind == "polygon")
        tip = board.place_of(head.centre)
        assert math.dist(tip, target) < math.dist(tip, source) + 0.2
        (line,) = (text for text in sentences(user.window) if text.startswith(f"{number}. "))
        digits = [int(character) for character in line.split(". ", 1)[1] if character.isdigit()]
        assert (tuple(digits[:2]), tuple(digits[-2:])) == (source, target)
    assert board.pieces == board.rings
    assert {board.square_of(tick.centre) for tick in board.drawing.matching("✓")} == board.rings


def test_a_picked_piece_has_each_move_labelled_on_its_target(user, stage):
    user.press("Ctrl+T", "Ctrl+L")
    user.settle()
    user.click(stage, Board(look_at(stage)).centre_of(4, 4))
    board = Board(look_at(stage))
    start, goal = reference.pieces(START), reference.pieces(GOAL)
    fewest = reference.fewest_hops(start, goal)
    wanted = set()
    for after in reference.hops(start):
        if (4, 4) not in after:
            left = reference.fewest_hops(after, goal, fewest + 1)
            wanted.add((*(after - start), str(left), left < fewest))
    shown = set()
    for label in board.drawing.matching(r"\d+"):
        square = board.square_of(label.centre)
        if min(square) >= 1:
            shown.add((square, label.text, board.drawing.behind(label).fill == LIGHT.good))
    assert shown == wanted


def test_the_hint_points_from_a_piece_to_a_square_that_gains_ground(user, stage):
    user.press("Ctrl+T", "Ctrl+I")
    user.settle()
    board = Board(look_at(stage))
    (shaft,) = (shape for shape in board.drawing.shapes if shape.stroke == LIGHT.good)
    (head,) = (s for s in board.drawing.shapes if s.kind == "polygon" and s.fill == LIGHT.good)
    after = board.pieces - {board.square_of(shaft.points[0])} | {board.square_of(head.centre)}
    goal = reference.pieces(GOAL)
    assert after in reference.hops(board.pieces)
    assert reference.fewest_hops(after, goal) == reference.fewest_hops(board.pieces, goal) - 1


def test_the_legend_gives_each_side_of_the_search_the_colour_of_its_own_bars(user, stage):
    user.press("Ctrl+4")
    user.click(buttons(user.window)["Diagram"])
    user.settle()
    user.press("End")
    chart = look_at(named(user.window, "Search picture"))
    for side, position in (("From the start", START), ("From the goal", GOAL)):
        swatch = nearest(chart.shapes, chart.the(side).box.topLeft())
        depths = reference.depths(reference.pieces(position), reference.hops, 2)
        size = list(depths.values()).count(2)
        bars = [shape for shape in chart.shapes if shape.fill in (LIGHT.accent, LIGHT.warm)]
        assert nearest(bars, chart.the(str(size)).centre).fill == swatch.fill
