"""An exception that a test did not ask for fails it, wherever it is raised."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
CARELESS_TESTS = """
import threading

import pytest
from PySide6.QtCore import QTimer

from pourjump.gui.services.worker import Worker


class Fragile:
    def __del__(self):
        1 // 0


def fail_on_a_worker(user):
    Worker(user.window).start(lambda _: 1 // 0, print)
    user.settle()


def test_worker(user):
    fail_on_a_worker(user)


def test_slot(user):
    QTimer.singleShot(0, lambda: 1 // 0)
    user.qtbot.wait(1)


def test_thread():
    thread = threading.Thread(target=lambda: 1 // 0)
    thread.start()
    thread.join()


def test_finaliser():
    Fragile()


@pytest.mark.logs_an_error
def test_on_purpose(user):
    fail_on_a_worker(user)
"""


def test_an_exception_fails_each_test_that_did_not_ask_for_it(tmp_path_factory):
    folder = tmp_path_factory.mktemp("careless")
    shutil.copy(ROOT / "tests/conftest.py", folder)
    (folder / "test_careless.py").write_text(CARELESS_TESTS)
    options = ["-n0", "-c", ROOT / "pyproject.toml", "--basetemp", folder / "scratch"]
    options += ["--rootdir", folder, "--confcutdir", folder]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options, "test_careless.py"],
        cwd=folder,
        capture_output=True,
        text=True,
    )
    reported = [line for line in done.stdout.splitlines() if line.startswith(("FAILED", "ERROR"))]
    names = {line.split("::")[1].split()[0] for line in reported}
    assert names == {"test_worker", "test_slot", "test_thread", "test_finaliser"}, done.stdout
