import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicegui.ui.style import themes
from tests.driver import click, rows_of, shows
from tests.tour.lab import add


@pytest.fixture
def form(opened):
    app, lab = opened
    lab.tabs.setCurrentWidget(lab.strategies)
    return app, lab, lab.strategies


def test_by_keys_alone_and_kept_until_the_next_launch(form, open_screen):
    app, _, page = form
    assert page.name.hasFocus()
    assert page.list.placeholder.startswith("To be quick")
    fields = [each.accessibleName() for each in (page.name, page.limit, page.behind)]
    assert fields == ["Name", "Roll up to", "When behind, up to"]
    form = page.layout().itemAt(1)
    assert [form.itemAtPosition(0, n).widget().text() for n in range(3)] == fields
    assert [form.itemAtPosition(1, n).widget().accessibleName() for n in range(3)] == fields
    assert not any(each.isEnabled() for each in (page.change, page.remove, page.remove_all))
    QTest.keyClicks(page.name, "Ann")
    app.press("Tab", "Up", "Tab", "Down", "Return")
    QTest.keyClicks(QApplication.focusWidget(), "Ben 7 12")
    app.press("Return")
    assert app.said == [
        "“Ann” rolls up to 8, and up to 10 when behind.",
        "“Ben” rolls up to 7, and up to 12 when behind.",
    ]
    _, lab = open_screen("Ctrl+Shift+L")
    assert lab.strategies.name.hasFocus()  # on the tab where it was left
    assert rows_of(lab.strategies.list) == [["Ann", "8", "10"], ["Ben", "7", "12"]]
    assert lab.table.seats[0].itemText(1) == "Ben"


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        ("  Mary Ann ,8;  11 ", ["Mary Ann", "8", "11"]),
        ("Team 7 8/11", ["Team 7", "8", "11"]),
        ("Cy - 8-11", ["Cy", "8", "11"]),
        ("Flo (8, 11).", ["Flo", "8", "11"]),
        ("小明：8，11", ["小明", "8", "11"]),
        ("R2-D2", ["R2-D2", "9", "9"]),
        ("Team 7", ["Team 7", "9", "9"]),
        ("Ann\tLee\t8\t11\t", ["Ann Lee", "8", "11"]),
        ("小明８，１１", ["小明", "8", "11"]),
        ("مريم ٨ ١١", ["مريم", "8", "11"]),
        ("<b>x</b> {0} 8 11", ["<b>x</b> {0}", "8", "11"]),
    ],
)
def test_limits_can_be_typed_after_the_name(form, typed, row):
    _, lab, page = form
    add(lab, typed)
    assert (rows_of(page.list), page.name.text(), page.problem.isVisible()) == ([row], "", False)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "visible"),
        ("Ben 6 10", "from 7 to 12"),
        ("Ben 9 13", "from 7 to 12"),
        ("Ben 8 and 11", "both limits"),
        ("Ben 9.7", "both limits"),
        ("Ben 9.7 11", "both limits"),
        (" ANN 8 8", "already a strategy called “Ann”"),
        ("W" * 25, "too long"),
        ("W" + " 9" * 10_000, "too long"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refusal_says_why_and_keeps_what_was_typed(form, typed, cause):
    app, lab, page = form
    add(lab, "Ann")
    add(lab, typed)
    assert cause in page.problem.text() == app.said[-1]
    assert (page.problem.isVisible(), page.name.text(), len(page.own)) == (True, typed, 1)


def test_a_pasted_list_is_added_but_for_the_lines_that_are_refused(form):
    app, _, page = form
    lines = [f"Pupil {number}\t8\t10" for number in range(41)]
    QApplication.clipboard().setText("\r\n".join(["Bad\t3\t10", "", *lines, ""]))
    app.press("Ctrl+V", "Return")
    assert rows_of(page.list) == [line.split("\t") for line in lines[:40]]
    assert page.name.text().splitlines() == ["Bad\t3\t10", lines[40]]
    assert "from 7 to 12" in page.problem.text()
    last = page.list.visualRect(page.list.model().index(39, 0))
    assert last.bottom() <= page.list.viewport().height()
    assert shows(page.list.viewport(), themes.current().players[7], last)
    app.press("Return")
    assert "holds 40" in page.problem.text()


def test_in_a_list_with_limits_a_line_without_them_is_refused(form):
    app, _, page = form
    QApplication.clipboard().setText("Name\tLimit\tBehind\nAnn\t8\t11\nIvy\t8\t")
    app.press("Ctrl+V", "Return", "Return")
    assert rows_of(page.list) == [["Ann", "8", "11"]]
    assert (len(page.name.text().splitlines()), "both limits" in page.problem.text()) == (2, True)


def test_a_change_keeps_its_place_and_its_seat(form):
    app, lab, page = form
    add(lab, "Ann 7 7", "Ben 8 12", "Cleo 9 9")
    lab.table.seats[0].setCurrentText("Ben")
    assert not page.change.isEnabled()
    page.list.choose(1)
    page.list.setFocus()
    app.press("Return")
    assert (page.name.text(), page.limit.value(), page.behind.value()) == ("Ben", 8, 12)
    page.behind.set_value(10)
    page.name.setText("Benny")
    app.answer("Save")
    assert rows_of(page.list) == [["Ann", "7", "7"], ["Benny", "8", "10"], ["Cleo", "9", "9"]]
    assert (lab.table.entrants()[0], page.add.text()) == (("Benny", 8, 10), "&Add")
    assert lab.tournament.entrants() == [("Ann", 7, 7), ("Benny", 8, 10), ("Cleo", 9, 9)]
    page.list.choose(1)
    click(page.change)
    add(lab, "Benny 9 9\nDana 7 7")
    assert lab.table.entrants()[0] == ("Benny", 9, 9)


def test_a_double_click_changes_one_and_several_can_be_copied_and_removed(form):
    app, lab, page = form
    add(lab, "Ann 7 7", "Ben 8 12", "Team 1 2 11 10")
    third = page.list.visualRect(page.list.model().index(2, 0)).center()
    for act in QTest.mouseClick, QTest.mouseDClick:
        act(page.list.viewport(), Qt.MouseButton.LeftButton, pos=third)
    assert (page.name.text(), page.name.hasFocus()) == ("Team 1 2", True)
    assert [each.text() for each in (page.change, page.remove)] == ["&Change", "&Remove"]
    app.press("Return")
    assert page.own[2] == ("Team 1 2", 11, 10)
    page.list.setFocus()
    app.press("Shift+Up", "Ctrl+C")
    assert (app.said[-1], page.change.isEnabled()) == ("Copied 2 rows.", False)
    click(page.remove)
    assert (app.said[-1], page.own) == ("Removed 2 strategies.", [("Ann", 7, 7)])


def test_clearing_the_name_gives_up_a_change(form):
    app, lab, page = form
    add(lab, "A")
    page.list.choose(0)
    click(page.change)
    app.press("Backspace", "B", "Return")
    assert [name.upper() for name, *_ in rows_of(page.list)] == ["A", "B"]


def test_removing_one_frees_its_seat_and_removing_all_asks_first(form, open_screen):
    app, lab, page = form
    add(lab, "Ann", "Ben", "Cleo", "Dana")
    for seat in 0, 2, 4:
        lab.table.seats[seat].setCurrentText("Ben")
    page.list.choose(1)
    click(page.remove)
    page.list.choose(2)
    app.press("Del")
    assert ([row[0] for row in rows_of(page.list)], lab.table.entrants()) == (
        ["Ann", "Cleo"],
        [8, 9, 10],
    )
    click(page.remove_all)
    app.answer("Keep Them")
    assert len(page.own) == 2
    click(page.remove_all)
    app.answer("Remove All")
    assert (rows_of(page.list), page.remove_all.isEnabled()) == ([], False)
    assert open_screen("Ctrl+Shift+L")[1].strategies.own == []


def test_stored_junk_is_left_out(launch):
    app = launch()
    junk = [None, "abc", {}, [], ["A", 9], ["B", 6, 9], ["C", 9, 9.0], ["D", True, 9], [1, 9, 9]]
    junk += [["", 9, 9], ["W" * 25, 9, 9], ["E", 9, [9]], ["ann", 7, 7]]
    many = [[f"Team {number}", 9, 9] for number in range(50)]
    app.settings.remember("lab_strategies", [["Ann", 8, 10], *junk, *many])
    app.press("Esc", "Ctrl+Shift+L")
    assert [*map(list, app.screen.strategies.own)] == [["Ann", 8, 10], *many[:39]]
