"""What each desktop and keyboard asks of an application."""

import configparser
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QFileOpenEvent,
    QFont,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QApplication, QLabel

from pourjump import resources
from pourjump.gui import app
from pourjump.gui.model.tab import View
from pourjump.gui.widgets.controls import Label

from journey import visit
from seeing import buttons, named, sentences


def test_the_desktop_finds_our_name_and_command(user):
    entry = configparser.ConfigParser(interpolation=None)
    path = resources.FOLDER / "desktop" / f"{QGuiApplication.desktopFileName()}.desktop"
    entry.read(path, "utf-8")
    assert entry["Desktop Entry"]["Name"] == user.window.windowTitle()
    command, _ = entry["Desktop Entry"]["Exec"].split()
    assert command in entry_points(group="gui_scripts").names


def test_our_typeface_outlasts_the_desktops(user, qapp):
    qapp.setFont(QFont("DejaVu Serif"), "QLabel")
    user.solve()
    assert {label.fontInfo().family() for label in user.window.findChildren(QLabel)} == {"Inter"}


@pytest.mark.skipif(sys.platform == "win32", reason="offscreen Qt finds no monospace font there")
def test_a_report_keeps_its_columns(user):
    label = Label(variant="code")
    label.setParent(user.window)
    label.ensurePolished()
    assert label.fontMetrics().horizontalAdvance("i") == label.fontMetrics().horizontalAdvance("W")


def test_a_field_leaves_a_shortcut_to_the_window(user):
    """Only GNOME's fields claim Ctrl+E, so Ctrl+A, which all of them claim, stands in for it."""
    user.type("853")
    field = QApplication.focusWidget()
    user.press("Ctrl+A")
    assert field.selectedText() == "853"
    user.window.present.setShortcut("Ctrl+A")
    user.press("Ctrl+A")
    assert user.window.isFullScreen()


def type_by_input_method(text):
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_a_number_field_takes_full_width_digits(user):
    user.press("Ctrl+N")
    moves = user.window.new_dialog.moves
    user.wait(moves.hasFocus)
    type_by_input_method("１")
    type_by_input_method("５")
    assert (moves.text(), moves.value()) == ("15", 15)


def test_a_volume_takes_full_width_digits(user):
    for volume in ("１０", "７", "３"):
        type_by_input_method(volume)
        user.press("Tab")
    user.press("Shift+Tab")
    user.solve()
    assert user.verdict == "Split in 9 pours"


def press_ctrl_and(character, position):
    """Press the key at this position in the number row, which types this character."""
    key = Qt.Key(ord(character.upper()))
    code = position + {"win32": 1, "darwin": 17}.get(sys.platform, 9)
    details = key, Qt.KeyboardModifier.ControlModifier, code, code, 0, character
    # QTest cannot send a key's position, so these are the two events that Qt would send.
    override = QKeyEvent(QEvent.Type.ShortcutOverride, *details)
    press = QKeyEvent(QEvent.Type.KeyPress, *details)
    QApplication.sendEvent(QApplication.focusWidget(), override)
    if override.isAccepted():
        QApplication.focusWidget().event(press)  # Qt now delivers it without seeking a shortcut.
    else:
        QApplication.sendEvent(QApplication.focusWidget(), press)


@pytest.mark.parametrize("number_row", ["1234", "&é\"'", "+ěšč"], ids=["US", "French", "Czech"])
def test_ctrl_with_a_digit_works_on_any_keyboard(user, number_row):
    seen = []
    for position in (2, 1, 4, 3):
        press_ctrl_and(number_row[position - 1], position)
        user.settle()
        seen.append((user.model.kind.name, user.model.view))
    assert seen == [
        ("checkers", View.SOLUTION),
        ("cola", View.SOLUTION),
        ("cola", View.SEARCH),
        ("cola", View.SOLUTION),
    ]
    assert user.window.font().pixelSize() == 14, "the Czech + must not also enlarge the text"


def test_ctrl_with_a_digit_does_not_answer_the_quiz(user):
    user.press("Ctrl+4")
    user.settle()
    user.practise("Quiz me")
    panel = named(user.window, "Quiz")
    before = sentences(panel)
    for position in (2, 1):
        press_ctrl_and(str(position), position)
    assert panel.hasFocus()
    assert sentences(panel) == before
    assert not any(button.isChecked() for button in buttons(panel).values())


def test_the_desktops_own_key_for_full_screen_presents(user):
    for key in QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen):
        user.press(key)
        assert user.window.isFullScreen()
        user.press("Esc")
    user.press("F11")
    assert user.window.isFullScreen()


def test_tab_reaches_buttons_where_the_desktop_would_skip_them(user, qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app.prepare(qapp)
    user.press("Tab", "Tab", "Tab")
    assert QApplication.focusWidget().text() == "Solve"


def open_from_the_finder(visitor):
    def announce(name):
        QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(str(Path(name).absolute())))

    announce("cases.txt")
    announce(sys.argv[0])  # This is no request, and must not replace the one before it.
    visitor.sees("Split in 9 pours")


def test_a_file_opened_from_the_finder_is_played(tmp_path):
    (tmp_path / "cases.txt").write_text("10 7 3\n0 0 0\n")
    visit(open_from_the_finder, tmp_path)
