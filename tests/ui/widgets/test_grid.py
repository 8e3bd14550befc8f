from PySide6.QtCore import Qt

from dicegui.ui.widgets.grid import Grid, Number


def test_numbers_sort_by_value_and_a_chosen_row_is_still_known(qtbot):
    qtbot.addWidget(grid := Grid("Grid", ["Name", "Wins"]))
    grid.add_rows([[name, Number(n, str(n))] for name, n in [("b", 9), ("C", 100), ("a", 10)]])
    grid.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    assert grid.rows == [["C", "100"], ["a", "10"], ["b", "9"]]
    grid.sortByColumn(0, Qt.SortOrder.AscendingOrder)
    assert [name for name, _ in grid.rows] == ["a", "b", "C"]
    with qtbot.waitSignal(grid.row_chosen) as chosen:
        grid.selectRow(0)
    assert chosen.args == [2]


def test_a_row_is_read_with_its_headings(qtbot):
    qtbot.addWidget(grid := Grid("Grid", ["Name", "Games\nwon"]))
    grid.add_rows([["Ann", Number(2, "2")]])
    assert grid.model().index(0, 1).data(Qt.ItemDataRole.AccessibleTextRole) == "Games won: 2"
