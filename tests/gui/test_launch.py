import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from unittest.mock import Mock

import pytest

from pourjump.gui import launch


@pytest.fixture
def shown_without_streams(monkeypatch):
    """Launches as a windowed program on Windows, and gives the text of each message box."""

    def run(*arguments):
        windll = Mock()
        with monkeypatch.context() as patch, suppress(SystemExit):
            patch.setattr(ctypes, "windll", windll, raising=False)
            for name, value in (("platform", "win32"), ("stdout", None), ("stderr", None)):
                patch.setattr(sys, name, value)
            launch.main(arguments)
        return [call.args[1] for call in windll.user32.MessageBoxW.call_args_list]

    return run


@pytest.mark.parametrize(("argument", "words"), [("--help", "--export OUT"), ("--x", "--x")])
def test_what_the_parser_prints_is_shown(shown_without_streams, argument, words):
    assert [words in text for text in shown_without_streams(argument)] == [True]


@pytest.mark.parametrize(("status", "shown"), [(2, ["pourjump: why\n"]), (0, [])])
def test_only_a_failure_stops_for_a_click(shown_without_streams, monkeypatch, status, shown):
    monkeypatch.setattr(launch, "_run", lambda _: launch._print_error("why") or status)
    assert shown_without_streams() == shown


def test_a_qt_that_cannot_load_is_shown(shown_without_streams, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtCore", None)
    monkeypatch.setattr(launch.gc, "disable", lambda: None)
    (text,) = shown_without_streams()
    assert "Qt could not be loaded" in text


def test_changing_the_language_reads_no_freed_memory(tmp_path):
    """With these variables, glibc overwrites what is freed, so that reading it crashes."""
    code = """
import os
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication
from pourjump.gui import app
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, ".")
app.prepare(application := QApplication(["pourjump", "-style", "Fusion"]))
(window := app.Window()).show()
for language in ("en", "zh_CN", "en"):
    application.processEvents()
    window.preferences.choose("language", language)
os._exit(window.menuBar().isHidden())
"""
    variables = {"MALLOC_PERTURB_": "165", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=os.environ | variables)
    assert done.returncode == 0
