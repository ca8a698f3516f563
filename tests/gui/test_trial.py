from pourjump.core import checkers, cola
from pourjump.core.checkers.board import coordinates, square_at
from pourjump.core.cola.puzzle import DRAIN, TAP
from pourjump.core.document import Document
from pourjump.gui.views.stage import Mode

import reference
from driving import cells


def begin(user, puzzle=None):
    if puzzle:
        user.window.show_puzzle(Document(puzzle))
    user.click(user.tab.try_button)
    user.tab.transport.speed.setCurrentText("16×")
    user.settle()
    return user.tab.editor.stage


def hint(user):
    user.press("Ctrl+I")
    user.settle()
    return user.tab.editor.stage.marks.hint


def test_cola_by_mouse_with_a_detour(user):
    stage = begin(user)
    user.click_places(stage, 0, 1)
    user.drag(stage, 1, 0)
    assert user.verdict == "Moves made: 2 · fewest possible: 7"
    for _ in range(7):
        user.click(user.tab.trial.hint)
        user.settle()
        user.click_places(stage, *stage.marks.hint)
    user.watch_to_the_end()
    assert user.verdict == "Solved in 9 moves! It can be done in 7."
    assert cells(user.tab.moves.table, 2)[-1] == "4 4 0"


def test_cola_by_keyboard(user):
    user.press("Ctrl+T")
    for _ in range(7):
        for vessel in hint(user):
            user.press("Left", "Left", *["Right"] * vessel, "Space")
    user.watch_to_the_end()
    assert user.verdict.startswith("Perfect!")


def test_checkers_by_keyboard(user):
    user.press("Ctrl+2", "Ctrl+T")
    for _ in range(7):
        for row, column in map(coordinates, hint(user)):
            user.press(
                *["Up", "Left"] * 7, *["Down"] * (row - 1), *["Right"] * (column - 1), "Return"
            )
    user.watch_to_the_end()
    assert user.verdict.startswith("Perfect!")


def test_checkers_labels_illegal_moves_and_history(user):
    user.press("Ctrl+2")
    stage, puzzle = begin(user), user.tab.puzzle
    user.drag(stage, (4, 4), (1, 1))
    assert (user.tab.player.last, user.tab.note.text()[:13]) == (0, "A piece steps")
    user.drag(stage, (5, 4), (3, 4))
    user.click(user.tab.trial.labels)
    user.settle()
    here, goal = reference.pieces("4 4 4 5 3 4 6 5"), reference.from_mask(puzzle.goal)
    assert {reference.from_mask(o.after): o.label for o in stage.marks.options.values()} == {
        after: str(reference.fewest_hops(after, goal)) for after in reference.hops(here)
    }
    user.press("Ctrl+Z")
    assert user.verdict.startswith("Moves made: 0")
    user.press("Ctrl+Shift+Z")
    assert (square_at(3, 4), square_at(2, 4)) in stage.marks.options
    user.click(user.tab.trial.restart)
    assert (user.tab.player.states, user.tab.puzzle) == ([puzzle.start], puzzle)


def test_a_dead_end_is_named(user):
    stage = begin(user, cola.Puzzle((4, 4, 4), start=(2, 1, 1), goal="any=3"))
    user.press("Ctrl+L")
    assert stage.marks.options[2, 1].label == "∞"
    user.click_places(stage, 2, 1)
    user.settle()
    assert "can no longer be reached" in user.tab.note.text()


def test_tap_drain_and_finish_for_me(user):
    stage = begin(user, cola.Puzzle((3, 5), tap=True, goal="any=4"))
    user.click_places(stage, TAP, 0, 0, DRAIN)
    assert user.tab.player.states == [(0, 0), (3, 0), (0, 0)]
    user.click(user.tab.trial.finish)
    user.settle()
    user.watch_to_the_end()
    assert user.verdict == "Finished for you. Moves made: 8 · fewest possible: 6"
    user.click(user.tab.try_button)
    assert user.tab.mode is Mode.EDITING


def test_past_the_budget_the_coach_says_so(user, monkeypatch):
    distance_to_goal = checkers.Puzzle.distance_to_goal
    monkeypatch.setattr(
        checkers.Puzzle, "distance_to_goal", lambda puzzle: distance_to_goal(puzzle, budget=100)
    )
    user.press("Ctrl+2")
    stage = begin(user)
    assert hint(user) is None
    assert "too large" in user.tab.note.text()
    user.click_places(stage, (4, 4), (3, 4))
    assert user.verdict == "Moves made: 1"


def test_new_puzzle(user):
    user.press("Ctrl+N")
    dialog = user.window.new_dialog
    user.wait(dialog.moves.hasFocus)
    user.type("8")
    user.solve()
    assert "odd number" in dialog.banner.label.text()
    user.type("11", into=dialog.moves)
    user.type("5", into=dialog.seed)
    user.solve()
    assert reference.fewest_pours(user.tab.puzzle.capacities) == 11
    assert "seed 5" in user.tab.note.text()
    assert user.tab.result is None


def test_a_stray_enter_keeps_the_attempt_and_stopping_keeps_the_solution(user):
    user.solve()
    stage = begin(user)
    user.click_places(stage, 0, 1)
    user.press("Tab")
    assert user.tab.trial.hint.hasFocus()
    user.tab.editor.capacities[0].setFocus()
    user.solve()
    assert user.verdict.startswith("Moves made: 1")
    user.press("Ctrl+T")
    assert (user.verdict, user.tab.player.last) == ("Split in 7 pours", 7)
