import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicegui.ui.style import themes
from dicegui.ui.widgets.cells import ColouredName, Number
from dicegui.ui.widgets.grid import Grid, as_lines
from tests.driver import shows, wait_until

PEOPLE = {"Zack": 9, "Álvaro": 100, "Łucja": 10, "bea": 1}


def fill(grid, people):
    rows = [
        [ColouredName(name, c), Number(n, str(n))] for c, (name, n) in enumerate(people.items())
    ]
    grid.show_rows(rows, keys=list(people))


@pytest.fixture(params=[Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft])
def grid(qtbot, request):
    qtbot.addWidget(grid := Grid("Grid", ["Name", "Games\nwon"]))
    grid.setLayoutDirection(request.param)
    grid.allow_sorting(0, False)
    fill(grid, PEOPLE)
    grid.resize(500, 400)
    grid.show()
    grid.activateWindow()
    wait_until(grid.hasFocus)
    return grid


def press(grid, *keys):
    for key in keys:
        QTest.keySequence(grid.windowHandle(), QKeySequence(key))


def names(grid):
    return [row[0] for row in grid.rows]


def test_a_click_on_a_heading_sorts_and_keeps_the_selection(grid):
    assert names(grid) == ["Álvaro", "bea", "Łucja", "Zack"]
    grid.choose(2)
    header = grid.horizontalHeader()
    heading = QPoint(header.sectionViewportPosition(1) + 20, 5)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=heading)
    assert names(grid) == ["Álvaro", "Łucja", "Zack", "bea"]
    sorted_heading = QRect(heading.x() - 20, 0, header.sectionSize(1), header.height())
    assert shows(header, themes.current().accent, sorted_heading)
    assert (grid.selected, grid.chosen, grid.currentIndex().row()) == ([2], 2, 1)


def test_keys_sort_and_a_second_time_turns_the_order_round(grid):
    said = []
    grid.said.connect(said.append)
    press(grid, "Ctrl+1")
    assert names(grid) == ["Zack", "Łucja", "bea", "Álvaro"]
    press(grid, "Ctrl+2", "Ctrl+2")
    assert names(grid) == ["bea", "Zack", "Łucja", "Álvaro"]
    assert said[1:] == ["Sorted by Games won, descending.", "Sorted by Games won, ascending."]


def test_a_row_is_known_by_its_number_and_kept_by_its_key(grid):
    chosen = []
    grid.row_chosen.connect(chosen.append)
    grid.choose(1)
    press(grid, "Down")
    fill(grid, {"bea": 2, "Abe": 3})
    assert (chosen, grid.selected, grid.currentIndex().data()) == ([1, 3], [0], "bea")
    fill(grid, {"Abe": 3})
    assert (grid.chosen, grid.selected) == (None, [])


def test_copy_takes_the_selected_rows_whole(grid):
    grid.choose(3)
    press(grid, "Shift+Down", "Ctrl+C")
    assert QApplication.clipboard().text() == "bea\t1\nŁucja\t10"


def test_a_copied_name_stays_text_in_a_spreadsheet():
    row = [
        ColouredName("=1+1", 0),
        [ColouredName('"A', 0), ColouredName("مريم", 1)],
        Number(-1, "-1\nx"),
    ]
    assert as_lines([row]) == ['\'=1+1\t"""A, مريم"\t-1 x']


def test_each_name_has_its_own_colour(grid):
    for place, colour in enumerate([1, 3, 2, 0]):
        cell = grid.visualRect(grid.model().index(place, 0))
        found = [shows(grid.viewport(), each, cell) for each in themes.current().players]
        assert [n for n, is_there in enumerate(found) if is_there] == [colour]


def test_a_screen_reader_gets_the_headings_and_a_passing_description(grid):
    index, role = grid.model().index(0, 1), Qt.ItemDataRole
    assert index.data(role.AccessibleTextRole).split() == ["Games", "won:", "100"]
    grid.model().setData(index, "News", role.AccessibleDescriptionRole)
    assert index.data(role.AccessibleDescriptionRole) == "News"


def test_a_bar_grows_with_its_share_from_where_reading_starts(grid):
    grid.show_rows([["Ann", Number(0.25, "25%", 2)]])
    cell = grid.visualRect(grid.model().index(0, 1))
    left = cell.adjusted(0, 0, -cell.width() // 2, 0)
    halves = left, left.translated(left.width(), 0)
    found = [shows(grid.viewport(), themes.current().players[2], half) for half in halves]
    assert found == [grid.isLeftToRight(), grid.isRightToLeft()]
