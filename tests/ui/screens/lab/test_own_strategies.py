import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicegui.ui.style import themes
from tests.driver import click, rows_of, settle, shows
from tests.tour.lab import add


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V", "Return")


def is_whole_in_view(page, place):
    view = page.list.viewport()
    row = page.list.visualRect(page.list.model().index(place, 0))
    return view.visibleRegion().boundingRect().contains(row)


def test_by_keys_alone_and_kept_until_the_next_launch(form, open_screen):
    app, _, page = form
    assert page.name.hasFocus()
    assert page.list.placeholder.startswith("To be quick")
    fields = [each.accessibleName() for each in (page.name, page.limit, page.behind)]
    assert fields == ["Name", "Roll up to", "When behind, up to"]
    form = page.layout().itemAt(2)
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
    [("Team 7", ["Team 7", "9", "12"]), ("<b>x</b> {0} 8 11", ["<b>x</b> {0}", "8", "11"])],
)
def test_limits_after_the_name_count_instead_of_the_boxes(form, typed, row):
    _, lab, page = form
    page.behind.set_value(12)
    add(lab, typed)
    assert (rows_of(page.list), page.name.text(), page.problems.isVisible()) == ([row], "", False)


def test_a_refusal_says_why_and_keeps_what_was_typed(form):
    app, lab, page = form
    add(lab, "Ann")
    for typed, cause in {
        "": "visible",
        "Ben 6 10": "from 7 to 12",
        "Ben,8\nCy,9": "Nobody was added. Each name needs two limits",
        "Name,Age,Limit\nBen,10,9": "Line 1 says that one column holds ages or classes",
        "Ben 8 9 10\nCy 9 9 9": "3 columns could be the limits: look at line 1. Paste only",
        "8\t9\n9\t9": "no names",
        " ANN 8 8": "already a strategy called “Ann”",
        "W" * 25: "too long",
        "Ben 8 9\n" * 1001: "at most 1,000 lines or 100,000 characters",
    }.items():
        add(lab, typed)
        assert cause in page.problems.label.text() == app.said[-1]
        assert (page.problems.label.isVisible(), page.problems.rows.isVisible()) == (True, False)
        assert (page.name.text(), len(page.own), lab.status.text()) == (typed, 1, "")


def test_a_long_paste_is_not_cut_short_and_the_next_one_replaces_it(form):
    app, _, page = form
    paste(app, "".join(f"Pupil {n}\t8\t9\t{'x' * 4000}\n" for n in range(25)))
    assert ("too long" in page.problems.label.text(), page.own) == (True, [])
    paste(app, "Ann 8 9\n" * 5000)
    assert ("too long" in page.problems.label.text(), page.own) == (True, [])
    assert page.name.text() == "Ann 8 9\n" * 1001
    paste(app, "".join(f"Pupil {n}\t8\t9\t{'x' * 4000}\n" for n in range(10)))
    assert (len(page.own), page.problems.isVisible()) == (10, False)


def test_a_paste_says_how_many_were_added_and_why_each_row_was_left_out(form):
    app, lab, page = form
    lines = [f"Pupil {number}\t8\t10" for number in range(41)]
    wrong = ["<b>Al</b>\t6\t10", "Bo\t8\t", "pupil 0\t9\t9"]
    paste(app, "\r\n".join(["Year 9/10", "", lines[0], *wrong, *lines[1:], ""]))
    assert rows_of(page.list) == [line.split("\t") for line in lines[:40]]
    rows = [
        "Line 1, “Year 9/10”: This looks like a title or a heading.",
        "Line 4, “<b>Al</b>”: “6” cannot be a limit. A limit is a whole number from 7 to 12.",
        "Line 5, “Bo”: A limit is missing.",
        "Line 6, “pupil 0”: There is already a strategy called “Pupil 0”. Choose another name.",
        "Line 46, “Pupil 40”: The list is full. It holds 40 strategies.",
    ]
    assert page.problems.rows.toPlainText().splitlines() == rows
    assert (lab.status.text(), page.name.text()) == ("Added 40 strategies.", "")
    assert app.said == [lab.status.text(), " ".join(["Left out 4 strategies.", *rows[:4]])]
    assert is_whole_in_view(page, 39)
    last = page.list.visualRect(page.list.model().index(39, 0))
    assert shows(page.list.viewport(), themes.current().players[7], last)


def test_headings_alone_are_listed_but_are_no_problem(form):
    app, _, page = form
    paste(app, "Name\tWhen behind, up to\tRoll up to\nAnn\t11\t8")
    assert page.own == [("Ann", 8, 11)]
    assert (page.problems.label.isVisible(), page.problems.rows.isVisible()) == (False, True)


@pytest.mark.parametrize("size", [(800, 560), (1366, 700), (1920, 1050)])
def test_each_new_row_is_whole_in_view(form, size):
    _, lab, page = form
    lab.window().resize(*size)
    add(lab, *(f"Team {number}" for number in range(26)))
    for place in 26, 27:
        add(lab, f"Team {place}")
        settle()
        assert is_whole_in_view(page, place)


def test_every_change_can_be_undone_and_redone_by_keys(form, open_screen):
    app, lab, page = form
    assert (page.undo.isEnabled(), page.redo.isEnabled()) == (False, False)
    paste(app, "Ann 7 7\nBen 8 12\nCy 9 9")
    page.list.choose(1)
    click(page.change)
    add(lab, "Bea 8 8")
    page.list.setFocus()
    app.press("Ctrl+A", "Del")
    seen = [[each.name for each in page.own]]
    page.name.setFocus()
    for key in ["Ctrl+Z"] * 4 + ["Ctrl+Shift+Z"] * 2:
        app.press(key)
        seen.append([name for name, *_ in rows_of(page.list)])
    first, second = ["Ann", "Ben", "Cy"], ["Ann", "Bea", "Cy"]
    assert seen == [[], second, first, [], [], first, second]
    assert app.said[-1] == "The change was made again. The list has 3 strategies."
    assert [each.name for each in lab.tournament.entrants()] == second
    assert [each.name for each in open_screen("Ctrl+Shift+L")[1].strategies.own] == second


def test_undo_takes_back_typing_first_and_does_nothing_on_another_page(form):
    app, lab, page = form
    add(lab, "Ann")
    QTest.keyClicks(page.name, "Be")
    app.press("Ctrl+Z")
    assert (page.name.text(), len(page.own)) == ("", 1)
    lab.tabs.setCurrentWidget(lab.table)
    app.press("Ctrl+Z")
    assert (len(page.own), page.undo.isVisible()) == (1, False)


def test_a_second_space_on_undo_does_not_redo(form):
    app, lab, page = form
    add(lab, "Ann")
    page.undo.setFocus()
    app.press("Space", "Space")
    assert (page.own, lab.status.text()) == (
        [],
        "The last change was undone. The list has 0 strategies.",
    )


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


def test_removing_one_frees_its_seat_and_removing_all_can_be_undone(form, open_screen):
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
    click(page.undo)
    assert len(page.own) == 2
    click(page.redo)
    assert (rows_of(page.list), page.remove_all.isEnabled()) == ([], False)
    assert open_screen("Ctrl+Shift+L")[1].strategies.own == []


def test_stored_junk_is_left_out(launch):
    app = launch()
    junk = [None, "abc", {}, [], ["A", 9], ["B", 6, 9], ["C", 9, 9.0], ["D", True, 9], [1, 9, 9]]
    junk += [["", 9, 9], ["W" * 25, 9, 9], ["E", 9, [9]], ["ann", 7, 7]]
    many = [[f"Team {number}", 9, 9] for number in range(50)]
    app.settings.remember("lab_strategies", [["Ann", 8, 10], *junk, *many])
    app = launch()
    app.press("Esc", "Ctrl+Shift+L")
    assert [*map(list, app.screen.strategies.own)] == [["Ann", 8, 10], *many]
    assert len(app.screen.tournament.entrants()) == 40
