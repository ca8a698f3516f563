"""The vessels, read off the screen: their counters, their liquid and the coach's marks."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF

from pourjump.gui.services.theme import LIGHT

import reference
from driving import cells, is_near
from seeing import Stopwatch, buttons, look_at, named, nearest, plain, sentences

CUPS = 8, 5, 3


def vessels(user):
    return look_at(named(user.window, "Vessels"))


def titles(drawing):
    return [drawing.the(rf".*{name} · \d+ ml") for name in "SNM"]


def vessel_at(drawing, point):
    """The number of the vessel whose title stands under this point."""
    gaps = [abs(title.centre.x() - point.x()) for title in titles(drawing)]
    return gaps.index(min(gaps))


def counters(drawing):
    found = drawing.matching(r"(✓ )?\d+ ml")
    return [nearest(found, title.centre) for title in titles(drawing)]


def amounts(drawing):
    return tuple(int(counter.text.split()[-2]) for counter in counters(drawing))


def liquid_areas(drawing):
    areas = [0, 0, 0]
    for shape in drawing.shapes:
        if shape.is_shaded and is_near(shape.fill, LIGHT.cola):
            sides = pairwise([*shape.points, shape.points[0]])
            area = abs(sum(a.x() * b.y() - b.x() * a.y() for a, b in sides)) / 2
            areas[vessel_at(drawing, shape.centre)] += area
    return areas


def click_vessel(user, vessel):
    stage = named(user.window, "Vessels")
    above_title = titles(look_at(stage))[vessel].centre - QPointF(0, 70)
    user.click(stage, above_title.toPoint())


def solve_and_rewind(user):
    user.solve()
    user.press("Home")


def test_the_counters_and_the_liquid_run_with_the_pour(user, monkeypatch):
    stopwatch = Stopwatch(user, monkeypatch)
    solve_and_rewind(user)
    user.press("Right")
    film = stopwatch.film(named(user.window, "Vessels"))
    shown = [amounts(drawing) for drawing in film]
    assert (shown[0], shown[-1]) == ((8, 0, 0), (3, 5, 0))
    assert shown == sorted(shown, reverse=True)
    assert {sum(state) for state in shown} == {8}
    assert len(set(shown)) > 3
    pouring = [drawing for drawing in film if 0 < amounts(drawing)[1] < 5]
    levels = []
    for drawing in pouring:
        shaded = [shape for shape in drawing.shapes if shape.is_shaded]
        liquids = [shape for shape in shaded if is_near(shape.fill, LIGHT.cola)]
        lowest = max(liquids, key=lambda shape: shape.box.bottom())
        assert vessel_at(drawing, lowest.centre) == 1
        levels.append(lowest.box.height())
    assert levels == sorted(set(levels))
    assert len(levels) > 1


def check_pointers_are_level_with_the_liquid(user):
    shapes = vessels(user).shapes
    pointers = [s for s in shapes if s.kind == "polygon" and s.fill == LIGHT.good]
    liquids = [s for s in shapes if s.is_shaded and is_near(s.fill, LIGHT.cola)]
    assert len(liquids) == 2
    levels = [liquid.box.top() for liquid in liquids]
    assert [pointer.centre.y() for pointer in pointers] == pytest.approx(levels, abs=1)


def check_list_of_moves_agrees(user):
    table = named(user.window, "Moves")
    for row in (3, 7, 1):
        user.click_row(table, row)
        listed = plain(table.model().index(row, 3).data())
        assert listed == str(tuple(amounts(vessels(user))))


def test_each_step_shows_its_amounts_in_figures_in_liquid_and_in_words(user):
    user.choose("View", "Reduce Motion")
    solve_and_rewind(user)
    before = amounts(vessels(user))
    area_of_one_ml = sum(liquid_areas(vessels(user))) / 8
    for number in range(1, 8):
        user.press("Right")
        drawing = vessels(user)
        after = amounts(drawing)
        assert after in reference.pours(CUPS, before)
        liquid = [area / area_of_one_ml for area in liquid_areas(drawing)]
        assert liquid == pytest.approx(after, abs=0.1)
        changes = [new - old for old, new in zip(before, after, strict=True)]
        source, target = ("SNM"[changes.index(pick(changes))] for pick in (min, max))
        said = sentences(user.window)
        assert f"{number}. Pour {max(changes)} ml from {source} into {target}" in said
        assert f"{number} / 7" in said
        ticked = [counter.text for counter in counters(drawing) if "✓" in counter.text]
        assert ticked == (["✓ 4 ml", "✓ 4 ml"] if number == 7 else [])
        before = after
    check_pointers_are_level_with_the_liquid(user)
    check_list_of_moves_agrees(user)


def badges(drawing):
    """Each one's vessel, its words, and whether it is filled green as the best."""
    return {
        (vessel_at(drawing, words.centre), words.text, drawing.behind(words).fill == LIGHT.good)
        for words in drawing.matching(r"into .*|.* left")
    }


def to_go(state):
    return reference.fewest_pours(CUPS, state)


def start_trying(user, *keys):
    user.choose("View", "Reduce Motion")
    user.press("Ctrl+T", *keys)
    user.settle()


def test_the_best_badge_is_on_the_move_that_leaves_least_to_do(user):
    start_trying(user, "Ctrl+L")
    assert (to_go((3, 5, 0)), to_go((5, 0, 3))) == (6, 7)
    assert badges(vessels(user)) == {(0, "into N", False), (0, "6 moves left", True)}
    table = named(user.window, "Legal moves")
    assert (cells(table, 0), cells(table, 1)) == (["S → N", "S → M"], ["6, best", "7"])
    click_vessel(user, 0)
    assert badges(vessels(user)) == {(1, "6 moves left", True), (2, "7 moves left", False)}
    click_vessel(user, 1)
    user.settle()
    click_vessel(user, 1)
    assert (to_go((8, 0, 0)), to_go((3, 2, 3))) == (7, 5)
    assert badges(vessels(user)) == {(0, "7 moves left", False), (2, "5 moves left", True)}


def test_the_hint_points_from_the_source_to_the_target(user):
    start_trying(user, "Ctrl+I")
    drawing = vessels(user)
    (shaft,) = (shape for shape in drawing.shapes if shape.stroke == LIGHT.warm)
    (head,) = (shape for shape in drawing.shapes if shape.fill == LIGHT.warm)
    assert (vessel_at(drawing, shaft.points[0]), vessel_at(drawing, head.centre)) == (0, 1)
    assert "Hint: Pour 5 ml from S into N." in sentences(user.window)


def test_the_play_button_shows_a_triangle_at_rest_and_two_bars_while_playing(user, monkeypatch):
    def is_white_in_the_middle():
        image = buttons(user.window)[user.commands.play.iconText()].grab().toImage()
        return is_near(image.pixelColor(image.rect().center()), LIGHT.paper)

    Stopwatch(user, monkeypatch)
    solve_and_rewind(user)
    assert is_white_in_the_middle()
    user.press("Space")
    assert not is_white_in_the_middle()
