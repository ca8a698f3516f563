from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QTextBrowser,
    QWidget,
)

from pourjump import resources
from pourjump.gui.cola import glassware
from pourjump.gui.services import theme

from driving import cells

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
    inks, grounds = (
        ("text", "muted", "accent", "good", "bad", "warm"),
        ("window", "paper", "button"),
    )
    ratios = {
        pair: contrast(*(getattr(colours, name) for name in pair))
        for pair in product(inks, grounds)
    }
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


def test_the_theme_reaches_the_painting_and_is_remembered(user):
    def paper():
        return user.tab.editor.stage.grab().toImage().pixelColor(20, 60)

    assert paper() == theme.LIGHT.paper
    user.choose("View", "Theme", "Dark")
    user.wait(lambda: paper() == theme.DARK.paper)
    user.restart()
    assert paper() == theme.DARK.paper


def test_the_language_changes_in_place(user):
    user.solve()
    user.choose("View", "Language", "简体中文")
    assert user.verdict == "倒 7 次即可平分"
    assert cells(user.tab.moves.table, 1)[1] == "S → N  5 毫升"
    user.wait(lambda: user.window.tabs.tabText(0) == "可乐")
    assert QApplication.translate("QPlatformTheme", "Cancel") == "取消"
    dialog = QFileDialog(user.window, options=QFileDialog.Option.DontUseNativeDialog)
    assert [label.text() for label in dialog.findChildren(QLabel) if label.text().isascii()] == []
    user.press("Ctrl+Shift+C")
    assert QApplication.clipboard().text().startswith("倒 7 次即可平分\n1. 从 S 向 N")
    user.choose("视图", "语言", "English")
    assert user.verdict == "Split in 7 pours"


def busiest_screens(user):
    for title, panel in product(("balsam", "leapfrog"), range(3)):
        user.window.opener.open(str(next(PUZZLES.glob(f"*{title}.json"))))
        user.settle()
        user.model.solve()
        user.settle()
        user.tab.show_panel(panel)
        user.press("Ctrl+T", "Ctrl+L")
        user.settle()
        user.qtbot.wait(5)
        yield [widget for widget in user.window.findChildren(QWidget) if widget.isVisible()]


@pytest.mark.parametrize(("language", "points"), list(product(["en", "zh_CN"], [9, 15])))
def test_nothing_is_clipped(user, qapp, language, points):
    usual, font = qapp.font(), qapp.font()
    font.setPointSize(points)
    qapp.setFont(font)
    try:
        user.window.preferences.choose("language", language)
        user.restart()
        for widgets in busiest_screens(user):
            for widget in widgets:
                if isinstance(widget, QLabel) and widget.wordWrap():
                    assert widget.height() >= widget.heightForWidth(widget.width()), widget.text()
                elif isinstance(widget, QLabel | QAbstractButton) and not hasattr(widget, "glyph"):
                    assert widget.width() >= widget.fontMetrics().horizontalAdvance(widget.text())
            assert points > 9 or user.window.size().toTuple() == (900, 600)
    finally:
        qapp.setFont(usual)


def test_every_control_has_a_name(user):
    for widgets in busiest_screens(user):
        controls = [
            w for w in widgets if w.focusPolicy() & Qt.FocusPolicy.TabFocus and not w.focusProxy()
        ]
        assert len(controls) > 15
        assert [
            w
            for w in controls
            if not (w.accessibleName() or w.property("text") or w.inherits("QTabBar"))
        ] == []


@pytest.mark.parametrize(
    ("page", "words"), [("Rules", "exactly one adjacent"), ("Keys", "Ctrl+Shift+C")]
)
def test_help(user, page, words):
    user.choose("Help", page)
    assert words in user.window.findChild(QTextBrowser).toPlainText()


@pytest.mark.parametrize("shape", [glassware.BOTTLE, glassware.CUP, glassware.JUG])
@pytest.mark.parametrize("part", [0.1, 0.5, 1])
def test_tilted_liquid_keeps_its_volume_and_meets_the_lip(shape, part):
    liquid = shape.volume * part
    tilted = glassware.placed(
        shape.outline, shape.outline[-1], (0, 0), shape.spilling_angle(liquid)
    )
    level = glassware.surface(tilted, liquid)
    assert level == pytest.approx(0, abs=0.005)
    assert glassware.area(glassware.below(tilted, level)) == pytest.approx(liquid, rel=0.01)
