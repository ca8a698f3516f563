"""What a screen reader is told, as the announcements that Qt is asked to make."""

import pytest
from PySide6.QtWidgets import QComboBox

from pourjump.gui.widgets import status


@pytest.fixture
def said(monkeypatch):
    spoken = []

    class Listening:
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: spoken.append(event.message()))

    monkeypatch.setattr(status, "QAccessible", Listening)
    return spoken


def test_the_verdict_each_step_and_news(user, said):
    user.solve()
    assert said[0].startswith("Split in 7 pours")
    user.press("Home", "PgDown", "PgDown", "Ctrl+Shift+C")
    assert said[-2:] == ["2. Pour 3 ml from N into M", "Copied the solution."]
    user.paste("8 5 x")
    assert said[-1].startswith("The pasted text was not used")


def test_hand_play_by_keyboard(user, said):
    user.press("Ctrl+T", "Ctrl+I")
    user.settle()
    assert said[-1] == "Hint: Pour 5 ml from S into N."
    user.press("Ctrl+L")
    user.settle()
    said.clear()
    user.press("Left", "Space", "Right", "Right")
    assert [words for words in said if "Hint" not in words] == [
        "Bottle S holds 8 of 8 ml. Moves left: 6.",
        "Picked up Bottle S.",
        "Cup N holds 0 of 5 ml. Moves left: 6.",
        "Cup M holds 0 of 3 ml. Moves left: 7.",
    ]


def test_removing_a_piece_by_keyboard(user, said):
    user.press("Ctrl+2")
    user.tab.editor.start.board.setFocus()
    user.press(*["Up", "Left"] * 8, *["Down", "Right"] * 3, "Space")
    assert [words for words in said if "(4,4)" in words] == [
        "(4,4) has a piece.",
        "(4,4) is empty.",
    ]


def test_the_search_is_narrated_and_its_boxes_say_what_they_choose(user, said):
    user.press("Ctrl+4")
    user.settle()
    user.press("PgDown")
    assert "from the front of the queue" in said[-1]
    assert user.tab.transport.speed.currentText() == "Speed: 1×"
    assert all(box.accessibleDescription() for box in user.window.findChildren(QComboBox))
