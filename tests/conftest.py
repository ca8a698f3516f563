import gc
import os
import sys

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where the offscreen platform does not find the fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", f"{os.environ['WINDIR']}/Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp_args():
    return ["pourjump", "-style", "Fusion"]


@pytest.fixture
def user(qtbot, qapp, tmp_path_factory, monkeypatch):
    """Someone at a freshly installed window."""
    from PySide6.QtCore import QLocale, QSettings

    from pourjump.gui import app

    from driving import User

    folder = str(tmp_path_factory.mktemp("settings"))
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    gc.disable()
    app.prepare(qapp)
    someone = User(qtbot)
    yield someone
    someone.quit()
    qapp.clipboard().clear()
    gc.collect()
