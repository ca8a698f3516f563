def test_the_page_keys_move_through_the_cases(user):
    user.paste("4 1 3\n8 5 3\n12 7 5")
    table = user.tab.side.cases.table
    user.click_row(table, 1)
    for key, row, capacities in (("PgDown", 2, (12, 7, 5)), ("PgUp", 0, (4, 1, 3))):
        user.press(key)
        user.settle()
        assert table.currentIndex().row() == row
        assert user.model.editing.puzzle.capacities == capacities
