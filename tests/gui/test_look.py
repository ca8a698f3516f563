import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QMenu,
    QTextBrowser,
    QWidget,
)

from pourjump import resources
from pourjump.core import cola
from pourjump.core.cola.pour import Pour
from pourjump.gui.cola import glassware
from pourjump.gui.cola.layout import VesselLayout
from pourjump.gui.cola.motion import PourMotion
from pourjump.gui.services import theme

from driving import cells
from strategies import pouring

PUZZLES = resources.FOLDER / "puzzles"


def contrast(one, other):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_contrast(colours):
    inks = "text", "muted", "accent", "good", "bad", "warm"
    grounds = (
        "window",
        "paper",
        "sunken",
        "table",
        "accent_soft",
        "good_soft",
        "bad_soft",
    )
    ratios = {
        pair: contrast(*(getattr(colours, name) for name in pair))
        for pair in product(inks, grounds)
    }
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


def test_the_theme_reaches_the_painting_and_is_remembered(user):
    def paper():
        return user.tab.editor.stage.grab().toImage().pixelColor(2, 2)

    assert paper() == theme.LIGHT.paper
    user.solve()
    user.choose("View", "Theme", "Dark")
    assert user.tab.headline.verdict.text() == "✓ Split in 7 pours"
    user.wait(lambda: paper() == theme.DARK.paper)
    user.restart()
    assert paper() == theme.DARK.paper


def test_the_language_changes_in_place(user):
    user.solve()
    user.choose("View", "Language", "简体中文")
    assert user.verdict == "最少倒 7 次可平分"
    assert cells(user.tab.side.moves.table, 1)[1] == "S → N"
    user.wait(lambda: user.window.tabs.bar.tabText(0) == "可乐")
    assert QApplication.translate("QPlatformTheme", "Cancel") == "取消"
    dialog = QFileDialog(user.window, options=QFileDialog.Option.DontUseNativeDialog)
    assert [label.text() for label in dialog.findChildren(QLabel) if label.text().isascii()] == []
    user.press("Ctrl+Shift+C")
    assert QApplication.clipboard().text().startswith("最少倒 7 次可平分\n1. 从 S 向 N")
    user.choose("视图", "语言", "English")
    assert user.verdict == "Split in 7 pours"


def busiest_screens(user):
    views = ["Ctrl+3"], ["Ctrl+4"], ["Ctrl+T", "Ctrl+L"], ["Ctrl+E"]
    for title, keys in product(("balsam", "leapfrog", "six-two-four"), views):
        user.press("Ctrl+3")
        user.window.opener.open(str(next(PUZZLES.glob(f"*{title}.json"))))
        user.settle()
        user.solve()
        user.press(*keys)
        user.settle()
        user.qtbot.wait(5)
        yield [widget for widget in user.window.findChildren(QWidget) if widget.isVisible()]


@pytest.mark.parametrize(("language", "pixels"), list(product(["en", "zh_CN"], [14, 21])))
def test_nothing_is_clipped(user, language, pixels):
    user.window.preferences.choose("language", language)
    user.window.preferences.choose("text_size", str(pixels))
    size = QSize(900, 600) * (pixels / 14)
    user.window.resize(size)
    for widgets in busiest_screens(user):
        for widget in widgets:
            if isinstance(widget, QLabel) and widget.wordWrap():
                assert widget.height() >= widget.heightForWidth(widget.width()), widget.text()
            elif isinstance(widget, QLabel | QAbstractButton):
                assert widget.width() >= widget.minimumSizeHint().width(), widget.text()
        assert user.window.size() == size, (user.model.editing.puzzle, user.model.view)
        assert user.window.tabs.size() == user.window.centralWidget().size(), "it has to scroll"


def test_the_verdict_is_the_largest_text_and_all_text_can_be_sized(user):
    user.solve()

    def sizes():
        user.qtbot.wait(5)
        parts = (
            user.tab.headline.verdict,
            user.tab.headline.line,
            user.tab.solve_button,
            user.tab.editor.stage,
        )
        return [part.font().pixelSize() for part in parts]

    usual = sizes()
    assert usual[0] > usual[1] > usual[2] == 14
    user.press("Ctrl+-")
    assert sizes()[2:] == [13, 13]
    user.restart()
    user.solve()
    assert sizes()[2] == 13
    user.press("Ctrl+=")
    assert sizes() == usual


def test_presenting_shows_only_the_stage_and_keeps_the_keys(user):
    user.solve()
    user.press("F11")
    user.wait(user.window.isFullScreen)
    tab = user.tab
    hidden = user.window.menuBar(), user.window.tabs.bar, tab.solve_button, tab.side
    assert not any(part.isVisible() for part in hidden)
    assert all(part.isVisible() for part in (tab.editor.stage, tab.headline, tab.transport))
    user.press("Home", "PgDown", "PgDown")
    assert user.line == "2. Pour 3 ml from N into M"
    user.press("Esc")
    assert not user.window.isFullScreen()
    assert all(part.isVisible() for part in hidden)


def test_space_plays_whichever_button_has_the_focus(user):
    user.solve()
    user.press("Home")
    user.tab.more.setFocus()
    user.press("Space")
    assert (user.model.player.playing, user.tab.editor.more_rules.isVisible()) == (True, False)


def test_the_rules_stand_beside_the_stage_until_there_is_an_answer(user):
    side = user.tab.side
    assert "source is empty" in "".join(label.text() for label in side.rules.findChildren(QLabel))
    assert (side.rules.isVisible(), side.moves.isVisible()) == (True, False)
    user.solve()
    assert (side.rules.isVisible(), side.moves.isVisible()) == (False, True)


def test_every_control_has_a_name(user):
    for widgets in busiest_screens(user):
        controls = [
            w for w in widgets if w.focusPolicy() & Qt.FocusPolicy.TabFocus and not w.focusProxy()
        ]
        assert len(controls) > 10
        assert [
            w
            for w in controls
            if not (w.accessibleName() or w.property("text") or w.inherits("QTabBar"))
        ] == []


@pytest.mark.parametrize(
    ("page", "words"), [("Rules", "exactly one adjacent"), ("Keyboard Shortcuts", "Ctrl+Shift+C")]
)
def test_help(user, page, words):
    user.choose("Help", page)
    assert words in user.window.findChild(QTextBrowser).toPlainText()


def test_about_names_all_that_we_ship(user):
    user.choose("Help", "About")
    about = user.window.findChild(QTextBrowser).toPlainText()
    for name in ("Qt", "PySide6", "Lesser General Public", "NumPy", "Pillow", "psutil", "Inter"):
        assert name in about


@pytest.mark.parametrize("shape", [glassware.BOTTLE, glassware.CUP, glassware.JUG])
@pytest.mark.parametrize("part", [0.1, 0.5, 1])
def test_tilted_liquid_keeps_its_volume_and_meets_the_lip(shape, part):
    liquid = shape.full_area * part
    tilted = shape.tilted(shape.spilling_angle(liquid))
    level = glassware.surface_level(tilted, liquid)
    assert level == pytest.approx(0, abs=0.005)
    assert glassware.area_of(glassware.part_below(tilted, level)) == pytest.approx(liquid, rel=0.01)


@settings(max_examples=40)
@given(pouring(), st.sampled_from([(580, 330), (1400, 800)]))
def test_the_lip_comes_close_and_every_vessel_stays_on_the_stage(rules, size):
    puzzle = cola.Puzzle(**rules)
    layout = VesselLayout(puzzle, QSizeF(*size), 14)
    for pour in (step.action for step in puzzle.successors(puzzle.start)):
        if min(pour.source, pour.target) >= 0:
            zoom, lift, pose, lip = PourMotion(layout, pour, puzzle.start[pour.source]).at(0.6)
            target = layout.shapes[pour.target]
            assert 0 < layout.floor - lift - target.height * zoom - lip[1] < 3 * layout.em
            assert abs(lip[0] - layout.x(pour.target)) < target.mouth_width * zoom / 2
            outline = layout.shapes[pour.source].scaled(zoom).outline
            base_x, base_y = pose.base
            for x, y in glassware.rotated(outline, pose.angle):
                assert -2 <= base_x + x <= size[0] + 2
                assert -2 <= base_y + y <= layout.floor + 1


@pytest.mark.parametrize("size", [(640, 400), (1400, 800), (330, 480)])
@pytest.mark.parametrize(
    ("puzzle", "source", "target"),
    [
        (cola.Puzzle((12, 7, 5)), 0, 1),
        (cola.Puzzle((8, 5, 3)), 0, 1),
        (cola.Puzzle((3, 5, 8), start=(0, 0, 8)), 2, 1),
    ],
)
def test_a_tilted_vessel_stays_in_the_picture_on_its_way_there_and_back(
    puzzle, source, target, size
):
    layout = VesselLayout(puzzle, QSizeF(*size), 14)
    for held in range(1, puzzle.capacities[source] + 1):
        pour = Pour(source, target, min(held, puzzle.capacities[target]), puzzle.names)
        motion = PourMotion(layout, pour, held)
        for percent in range(0, 101, 4):
            moment = motion.at(percent / 100)
            outline = layout.shapes[source].scaled(moment.zoom).outline
            base_x, _ = moment.source_pose.base
            xs = [base_x + x for x, _ in glassware.rotated(outline, moment.source_pose.angle)]
            assert 0 < min(xs) < max(xs) < layout.size.width(), (held, percent)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_menu_has_one_access_key_twice(user, language):
    user.choose("View", "Language", {"en": "English", "zh_CN": "简体中文"}[language])
    user.qtbot.wait(1)
    for menu in user.window.findChildren(QMenu):
        keys = [k.lower() for a in menu.actions() for k in re.findall(r"&(\w)", a.text())]
        assert sorted(keys) == sorted(set(keys)), menu.title()
