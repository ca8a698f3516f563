"""What each desktop and keyboard asks of an application."""

import configparser
from importlib.metadata import entry_points

from PySide6.QtGui import QGuiApplication

from pourjump import resources


def test_the_desktop_finds_our_name_and_command(user):
    entry = configparser.ConfigParser(interpolation=None)
    path = resources.FOLDER / "desktop" / f"{QGuiApplication.desktopFileName()}.desktop"
    entry.read(path, "utf-8")
    assert entry["Desktop Entry"]["Name"] == user.window.windowTitle()
    command, _ = entry["Desktop Entry"]["Exec"].split()
    assert command in entry_points(group="gui_scripts").names
