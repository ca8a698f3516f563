import pytest
from PySide6.QtCore import QPoint


@pytest.mark.parametrize("view", ["Ctrl+3", "Ctrl+4", "Ctrl+T"])
def test_text_too_large_for_the_screen_scrolls_and_leaves_the_window_on_it(user, view):
    screen = user.window.screen().availableSize()
    user.window.resize(screen * 0.9)
    user.window.preferences.choose("text_size", "28")
    user.solve()
    user.press(view)
    user.settle()
    area = user.window.centralWidget()
    user.wait(area.horizontalScrollBar().isVisible)
    assert user.window.frameSize().boundedTo(screen) == user.window.frameSize()
    for bar in (area.horizontalScrollBar(), area.verticalScrollBar()):
        bar.setValue(bar.maximum())
    contents = user.window.tabs
    corner = contents.mapTo(area.viewport(), contents.rect().bottomRight())
    assert corner + QPoint(1, 1) == QPoint(*area.viewport().size().toTuple())


def test_larger_text_grows_the_window_no_further_than_the_screen(user):
    screen = user.window.screen().availableSize()
    user.window.resize(screen * 0.9)
    user.press(*["Ctrl+="] * 6)
    user.qtbot.wait(5)
    assert user.window.frameSize().boundedTo(screen) == user.window.frameSize()
