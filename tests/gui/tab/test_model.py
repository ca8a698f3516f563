import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from pourjump.core import cola
from pourjump.gui.cola import KIND
from pourjump.gui.kinds import puzzle_types
from pourjump.gui.model.storage import restore_model
from pourjump.gui.model.tab import View


@pytest.fixture
def model(qapp, settings_folder):
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(settings_folder))
    model = restore_model(KIND, puzzle_types())
    yield model
    model.solving.worker.stop()


def type_bottle(model, *texts):
    for text in texts:
        model.editing.edit(
            model.editing.draft._replace(capacities=(text, *model.editing.draft.capacities[1:])),
            "bottle",
        )


def test_it_solves_and_plays_with_no_widget(model, qtbot):
    before = len(QApplication.allWidgets())
    model.solve()
    qtbot.waitUntil(lambda: model.solving.result is not None)
    model.set_view(View.TRY)
    model.hand_play.play(next(model.editing.puzzle.successors((8, 0, 0))))
    assert (model.solving.result.length, model.player.index) == (7, 1)
    assert len(QApplication.allWidgets()) <= before


def test_a_run_of_keys_is_one_undo(model):
    type_bottle(model, "", "1", "10")
    model.step_history(-1)
    assert (model.editing.puzzle, model.can_step_history(-1)) == (cola.Puzzle((8, 5, 3)), False)


def test_retyping_the_same_volume_keeps_the_attempt(model):
    model.set_view(View.TRY)
    model.hand_play.play(next(model.editing.puzzle.successors((8, 0, 0))))
    type_bottle(model, "", "8")
    model.set_view(View.TRY)
    assert model.player.index == 1


def test_an_edit_that_leaves_the_puzzle_alone_keeps_the_answer(model, qtbot):
    model.solve()
    qtbot.waitUntil(lambda: model.solving.result is not None)
    type_bottle(model, "8.0")
    assert model.solving.result.length == 7


def test_each_change_signals_once(model, qtbot):
    seen = []
    model.changes.changed.connect(lambda: seen.append(model.solving.status))
    model.solve()
    assert [str(status.text) for status in seen] == ["Searching…"]
    qtbot.waitUntil(lambda: model.solving.solutions is not None)
    model.player.pause()
    for change in (
        lambda: model.set_view(View.TRY),
        model.hand_play.restart,
        lambda: type_bottle(model, "9"),
        lambda: model.step_history(-1),
        lambda: model.set_view(View.SEARCH),
    ):
        seen.clear()
        change()
        assert len(seen) == 1
    model.search.worker.stop()
