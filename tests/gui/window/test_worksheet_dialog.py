import pytest

import reference


def ready(user):
    dialog = user.window.worksheet_dialog
    user.wait(lambda: not dialog.debounce.isActive() and not dialog.worker.busy)
    return dialog


def fewest(puzzle):
    if puzzle.kind == "cola":
        return reference.fewest_pours(puzzle.capacities)
    return reference.fewest_hops(*map(reference.from_mask, (puzzle.start, puzzle.goal)), 9)


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2"])
def test_ten_exercises_are_saved_with_a_right_key(user, tmp_path, tab):
    user.press(tab, "Ctrl+P")
    dialog = user.window.worksheet_dialog
    dialog.seed.setText("7")
    dialog.impossible.setChecked(True)
    worksheet = ready(user).preview.worksheet
    assert [result.answer for result in worksheet.results].count(False) == 2
    assert [r.length for r in worksheet.results] == [fewest(r.problem) for r in worksheet.results]
    user.click(dialog.forward)
    assert (len(worksheet.results), dialog.preview.page) == (10, 1)
    user.will_pick(tmp_path / "out")
    user.click(dialog.save)
    user.settle()
    assert (tmp_path / "out.pdf").read_bytes().count(b"/Type /Page\n") == len(worksheet.pages)


def test_a_range_with_too_few_says_how_many(user):
    user.press("Ctrl+P")
    user.window.worksheet_dialog.longest.setValue(5)
    dialog = ready(user)
    assert ("2 exist" in dialog.banner.label.text(), dialog.save.isEnabled()) == (True, False)


def test_the_loaded_cases_can_be_used(user):
    user.paste("4 1 3\n7 4 3\n")
    user.press("Ctrl+P")
    user.window.worksheet_dialog.loaded.setChecked(True)
    assert [result.length for result in ready(user).preview.worksheet.results] == [3, None]


def test_class_copies_can_leave_out_the_key(user):
    user.press("Ctrl+2", "Ctrl+P")
    pages = [len(ready(user).preview.worksheet.pages)]
    user.window.worksheet_dialog.key.setChecked(False)
    assert [*pages, len(ready(user).preview.worksheet.pages)] == [4, 3]
