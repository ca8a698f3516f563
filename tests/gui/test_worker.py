import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QThread, QTimer

from pourjump.core import cola
from pourjump.gui.model.tab import View
from pourjump.gui.services import errors

from seeing import named
from soak import soak

LONG = "1000000 499999 500003"


def test_solving_runs_off_the_gui_thread(user, monkeypatch, qapp):
    threads, solve = [], cola.Puzzle.solve

    def recording(puzzle, watch):
        threads.append(QThread.currentThread())
        return solve(puzzle, watch)

    monkeypatch.setattr(cola.Puzzle, "solve", recording)
    user.solve()
    user.paste("4 1 3")
    assert threads[0] is threads[1] is not qapp.thread()


def test_progress_then_cancel_then_another_solve(user):
    user.type(LONG)
    user.press("Return")
    user.wait(user.tab.progress.isVisible)
    assert user.verdict.startswith("Searching at depth")
    user.press("Esc")
    assert user.verdict.startswith("Cancelled")
    assert not user.tab.progress.isVisible()
    user.paste("4 1 3")
    assert user.verdict == "Split in 3 pours"


def test_a_result_that_is_already_queued_is_dropped(user):
    worker, finished, delivered = user.model.solving.worker, threading.Event(), []
    worker.start(lambda _: finished.set() or "stale", delivered.append)
    assert finished.wait(30)
    worker.start(lambda _: "fresh", delivered.append)
    user.settle()
    assert delivered == ["fresh"]


@pytest.mark.logs_an_error
def test_an_exception_becomes_a_message(user, monkeypatch):
    monkeypatch.setattr(cola.Puzzle, "solve", lambda *_: 1 // 0)
    user.solve()
    assert "ZeroDivisionError" in user.verdict
    assert str(errors.log_path()) in user.verdict
    assert "test_worker.py" in errors.log_path().read_text("utf-8")
    monkeypatch.undo()
    user.solve()
    assert user.verdict == "Split in 7 pours"


def test_closing_during_a_search_ends_every_thread(user):
    user.type(LONG)
    user.press("Return")
    user.wait(user.tab.progress.isVisible)
    user.press("Ctrl+Q")
    assert [thread.isRunning() for thread in user.window.findChildren(QThread)] == [False]


def test_a_move_that_lands_after_closing_starts_no_thread(user):
    user.press("Ctrl+2")
    user.click_button(user.commands.views[View.TRY])
    user.settle()
    user.click_button(user.commands.labels)
    user.settle()
    user.click_row(named(user.window, "Legal moves"), 0)
    user.press("Ctrl+Q")
    user.watch_to_the_end()
    assert [thread.isRunning() for thread in user.window.findChildren(QThread)] == [False]


def test_ctrl_c_during_a_search(tmp_path):
    (tmp_path / "case").write_text(LONG)
    code = (
        "import signal; from PySide6.QtCore import QSettings as S;"
        "from pourjump.gui import launch; from pourjump.gui.model import solving;"
        "S.setPath(S.Format.IniFormat, S.Scope.UserScope, '.');"
        "solving.Solving._on_progress = "
        "lambda *_: print('searching', flush=True) or signal.raise_signal(signal.SIGINT);"
        "raise SystemExit(launch.main(['case']))"
    )
    child = subprocess.Popen(
        [sys.executable, "-c", code],
        cwd=tmp_path,
        env=os.environ | {"XDG_RUNTIME_DIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    assert child.stdout.readline().strip() == b"searching"
    errors = child.communicate(timeout=60)[1]
    assert child.returncode == 0
    assert b"Traceback" not in errors
    assert b"QThread" not in errors


def test_a_short_soak(user):
    assert soak(user, 200, seed=7) > 10


@pytest.mark.parametrize(
    "fault",
    [
        lambda: QTimer.singleShot(0, lambda: 1 // 0),
        lambda: threading.Thread(target=lambda: 1 // 0).start(),
    ],
)
@pytest.mark.logs_an_error
def test_an_exception_on_any_thread_is_shown_and_logged(user, monkeypatch, fault):
    for module, hook in ((sys, "excepthook"), (threading, "excepthook"), (sys, "unraisablehook")):
        monkeypatch.setattr(module, hook, getattr(module, hook))
    errors.install_hooks(user.window.messages.error_posted.emit)
    fault()
    user.wait(lambda: user.error_bar)
    assert f"The details are in {errors.log_path()}" in user.error_bar
    assert "Traceback" in errors.log_path().read_text("utf-8")


@pytest.mark.logs_an_error
def test_a_log_that_cannot_be_written_still_gives_the_message(user):
    errors.log_path().mkdir(parents=True)
    assert "KeyError: 1. The details could not" in str(errors.log_exception(KeyError(1)))
