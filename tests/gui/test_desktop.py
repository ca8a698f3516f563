"""What each desktop and keyboard asks of an application."""

import configparser
from importlib.metadata import entry_points

from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QLabel

from pourjump import resources


def test_the_desktop_finds_our_name_and_command(user):
    entry = configparser.ConfigParser(interpolation=None)
    path = resources.FOLDER / "desktop" / f"{QGuiApplication.desktopFileName()}.desktop"
    entry.read(path, "utf-8")
    assert entry["Desktop Entry"]["Name"] == user.window.windowTitle()
    command, _ = entry["Desktop Entry"]["Exec"].split()
    assert command in entry_points(group="gui_scripts").names


def test_our_typeface_outlasts_the_desktops(user, qapp):
    qapp.setFont(QFont("DejaVu Serif"), "QLabel")
    user.restart()
    user.solve()
    assert {label.fontInfo().family() for label in user.window.findChildren(QLabel)} == {"Inter"}


def test_a_report_keeps_its_columns(user):
    user.press("Ctrl+K")
    fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    assert user.window.check_dialog.details.font().family() == fixed.family()
