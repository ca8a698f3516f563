import pytest
from PySide6.QtWidgets import QApplication

from pourjump.core import cola
from pourjump.gui.cola import KIND
from pourjump.gui.kinds import puzzle_types
from pourjump.gui.model.tab import TabModel, View


@pytest.fixture
def model(qapp):
    model = TabModel(KIND, puzzle_types())
    yield model
    model.worker.stop()


def type_bottle(model, *texts):
    for text in texts:
        model.edit(model.draft._replace(capacities=(text, *model.draft.capacities[1:])), "bottle")


def test_it_solves_and_plays_with_no_widget(model, qtbot):
    before = len(QApplication.allWidgets())
    model.solve()
    qtbot.waitUntil(lambda: model.result is not None)
    model.set_view(View.TRY)
    model.hand_play.play((3, 5, 0))
    assert (model.result.length, model.player.index) == (7, 1)
    assert len(QApplication.allWidgets()) <= before


def test_a_run_of_keys_is_one_undo(model):
    type_bottle(model, "", "1", "10")
    model.step_history(-1)
    assert (model.puzzle, model.can_step_history(-1)) == (cola.Puzzle((8, 5, 3)), False)


def test_retyping_the_same_volume_keeps_the_attempt(model):
    model.set_view(View.TRY)
    model.hand_play.play((3, 5, 0))
    type_bottle(model, "", "8")
    model.set_view(View.TRY)
    assert model.player.index == 1


def test_an_edit_that_leaves_the_puzzle_alone_keeps_the_answer(model, qtbot):
    model.solve()
    qtbot.waitUntil(lambda: model.result is not None)
    type_bottle(model, "8.0")
    assert model.result.length == 7
