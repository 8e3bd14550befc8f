from collections import Counter
from itertools import product

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicegui.ui.style import themes
from dicegui.ui.widgets.cells import MARGIN, ColouredName, Number
from dicegui.ui.widgets.grid import Grid
from tests.driver import rows_of, shows, wait_until
from tests.strokes import painted_words

PEOPLE = {"Zack": 9, "Álvaro": 100, "Łucja": 10, "bea": 1}


def fill(grid, people):
    rows = [
        [ColouredName(name, c % 8), Number(n, str(n))] for c, (name, n) in enumerate(people.items())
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
    return [row[0] for row in rows_of(grid)]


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
    assert [action.text() for action in grid.actions()] == [
        *("&Copy Selected Rows", "Sort by: Name", "Sort by: Games won")
    ]
    assert grid.contextMenuPolicy() == Qt.ContextMenuPolicy.ActionsContextMenu
    press(grid, "Ctrl+2")
    assert grid.selected == [2, 3]


def test_a_copied_name_stays_text_in_a_spreadsheet(grid):
    row = [
        ColouredName("=1+1", 0),
        [ColouredName('"A', 0), ColouredName("مريم", 1)],
        Number(-1, "-1\nx"),
    ]
    grid.show_rows([row])
    grid.choose(0)
    grid.copy()
    assert QApplication.clipboard().text() == '\'=1+1\t"""A, مريم"\t-1 x'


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


def test_an_empty_bar_does_not_look_full_on_the_selected_row(grid):
    grid.show_rows([["Ann", Number(0, "", 2)]])
    grid.choose(0)
    cell = grid.visualRect(grid.model().index(0, 1)).adjusted(MARGIN, 2, -MARGIN, -2)
    assert not shows(grid.viewport(), themes.current().surface, cell)


def test_a_bar_grows_with_its_share_from_where_reading_starts(grid):
    grid.show_rows([["Ann", Number(0.25, "25%", 2)]])
    cell = grid.visualRect(grid.model().index(0, 1))
    left = cell.adjusted(0, 0, -cell.width() // 2, 0)
    halves = left, left.translated(left.width(), 0)
    found = [shows(grid.viewport(), themes.current().players[2], half) for half in halves]
    assert found == [grid.isLeftToRight(), grid.isRightToLeft()]
    xs = [x for x, _ in pixels(grid.viewport(), themes.current().players[2], cell)]
    assert max(xs) - min(xs) == pytest.approx((cell.width() - 2 * MARGIN) / 4, abs=4)


def pixels(widget, colour, area):
    picture, wanted = widget.grab(area).toImage(), QColor(colour).rgb()
    spots = product(range(picture.width()), range(picture.height()))
    return [spot for spot in spots if picture.pixel(*spot) == wanted]


def test_several_names_in_a_cell_keep_their_order_and_colours(grid):
    grid.show_rows([[[ColouredName("A", 6), ColouredName("B", 3), ColouredName("C", 4)], ""]])
    cell = grid.visualRect(grid.model().index(0, 0))
    xs = [pixels(grid.viewport(), themes.current().players[n], cell)[0][0] for n in (6, 3, 4)]
    assert xs == sorted(set(xs), reverse=grid.isRightToLeft())


def test_names_that_are_too_many_for_a_line_go_on_to_a_second(qtbot):
    qtbot.addWidget(grid := Grid("Grid", ["Names"], lines=2))
    grid.show_rows([[[ColouredName("W" * 24, colour) for colour in range(3, 8)]]])
    grid.resize(300, 200)
    grid.show()
    cell = grid.visualRect(grid.model().index(0, 0))
    top = cell.adjusted(0, 0, 0, -cell.height() // 2)
    for half, colours in (top, [3, 4, 5]), (top.translated(0, top.height()), [6, 7]):
        found = [shows(grid.viewport(), each, half) for each in themes.current().players]
        assert [n for n, is_there in enumerate(found) if is_there] == colours


@pytest.mark.parametrize("is_descending", [False, True])
def test_the_arrow_points_the_way_of_the_order_under_its_heading(qtbot, is_descending):
    qtbot.addWidget(grid := Grid("Grid", [" ", " "], wide=[]))
    grid.setStyleSheet("font-size: 40px")
    grid.allow_sorting(1, is_descending)
    grid.show()
    header = grid.horizontalHeader()
    arrow = pixels(header, themes.current().accent, header.rect())
    widths = [count for _, count in sorted(Counter(y for _, y in arrow).items())]
    assert (widths[0] > widths[-1]) == is_descending
    assert {header.logicalIndexAt(x) for x, _ in arrow} == {1}


def test_the_placeholder_is_seen_and_heard_only_without_rows(grid):
    grid.placeholder = "Nobody"
    for people, told in (PEOPLE, ""), ({}, "Nobody"):
        fill(grid, people)
        assert ("Nobody" in [words for _, words in painted_words(grid)]) == bool(told)
        assert (grid.accessibleName(), grid.accessibleDescription()) == ("Grid", told)


def test_tab_selects_a_row_and_sorting_shows_the_top(grid):
    QApplication.sendEvent(grid, QFocusEvent(QEvent.Type.FocusIn, Qt.FocusReason.TabFocusReason))
    assert grid.selected == [1]
    fill(grid, {f"P{n}": n for n in range(10, 60)})
    grid.choose(49)
    assert grid.rowAt(0) > 0
    press(grid, "Ctrl+2", "Ctrl+2")
    assert grid.rowAt(0) == 0
