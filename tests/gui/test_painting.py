"""What is on the screen, read from its pixels."""

from itertools import pairwise

from PySide6.QtCore import QPoint, QPointF

from pourjump.core.checkers.board import square_at
from pourjump.core.cola.pour import Pour
from pourjump.gui.services import theme
from pourjump.gui.services.player import Frame

import reference
from driving import is_near


def cola_height(stage, vessel):
    """How many pixels of cola lie just beside the vessel's middle, clear of the stream."""
    image, x = stage.grab().toImage(), round(stage.picture.centre_of(vessel).x()) + 22
    return sum(is_near(image.pixelColor(x, y), theme.LIGHT.cola) for y in range(image.height()))


def test_the_target_fills_as_the_pour_goes_on(user):
    stage, heights = user.tab.editor.stage, []
    for progress in (0.1, 0.4, 0.5, 0.6, 1):
        stage.show_frame(Frame((8, 0, 0), (3, 5, 0), progress, Pour(0, 1, 5, "SNM")))
        heights.append(cola_height(stage, 1))
    assert heights[0] == 0
    assert all(lower < higher for lower, higher in pairwise(heights))


def test_the_source_ends_lower_than_it_began(user):
    stage, heights = user.tab.editor.stage, []
    for progress in (0.001, 0.999):
        stage.show_frame(Frame((8, 0, 0), (3, 5, 0), progress, Pour(0, 1, 5, "SNM")))
        heights.append(cola_height(stage, 0))
    assert heights[0] > 2 * heights[1] > 0


def painted_pieces(stage):
    image, centre = stage.grab().toImage(), stage.picture.centre_of
    return {
        square
        for square in reference.SQUARES
        if is_near(
            image.pixelColor(centre(square_at(*square)).toPoint() + QPoint(5, 5)), theme.LIGHT.piece
        )
    }


def test_the_board_shows_the_present_position(user):
    user.press("Ctrl+2")
    user.solve()
    for index, state in enumerate(user.model.solving.result.states[:-1]):
        user.click_row(user.tab.side.moves.table, index)
        assert painted_pieces(user.tab.editor.stage) == reference.from_mask(state)


def test_only_the_best_moves_are_marked_best(user):
    user.press("Ctrl+2", "Ctrl+T", "Ctrl+L")
    user.settle()
    stage, puzzle = user.tab.editor.stage, user.model.editing.puzzle
    start, goal = map(reference.from_mask, (puzzle.start, puzzle.goal))
    expected, painted = {}, {}
    for piece in start:
        user.click_places(stage, piece)
        image, centre = stage.grab().toImage(), stage.picture.centre_of
        unit = centre(1).x() - centre(0).x()
        for after in (after for after in reference.hops(start) if piece not in after):
            (target,) = after - start
            beside_the_digit = centre(square_at(*target)) + QPointF(0.18 * unit, 0)
            expected[piece, target] = reference.fewest_hops(after, goal) == 6
            painted[piece, target] = is_near(
                image.pixelColor(beside_the_digit.toPoint()), theme.LIGHT.good
            )
        user.press("Esc")
    assert painted == expected
    assert set(expected.values()) == {True, False}
