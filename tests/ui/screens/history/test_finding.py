"""The filter, the evenings and head to head."""

import csv
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from dicegui.history.edits import Clear, Forget, Rename
from dicegui.ui.style import themes
from tests.driver import click, rows_of, settle, shows
from tests.matches import game, recorded
from tests.stored import practised
from tests.ui.screens.history.test_matches import winners
from tests.ui.test_forgetting import traces

MATCHES, PLAYERS = "Ctrl+Shift+H", "Ctrl+Shift+S"


def match_of(names, days_ago=0, **computers):
    """They end on 4, 2 and 0 points."""
    record = recorded(game((12, 11, 11), "mm6", names=names.split()), **computers)
    time = record["started"] - timedelta(days=days_ago)
    return record | {"started": time, "last_played": time}


@pytest.fixture
def app(open_screen):
    tables = [("Xanthe Ann Ben", 400), ("Ben Ann Cleo", 7), ("Cleo Dana Ben", 7)]
    tables += [("Ann Cleo Dana", 0), ("Dana Ben Ann", 0), ("Ann Ben Cleo", 0)]
    return open_screen(MATCHES, [match_of(*each) for each in tables])[0]


def pick(box, text):
    """By the mouse, from the list that drops down."""
    box.showPopup()
    place = box.view().visualRect(box.model().index(box.findText(text), 0)).center()
    QTest.mouseClick(box.view().viewport(), Qt.MouseButton.LeftButton, pos=place)
    settle()


def boxes(screen):
    every = screen.filter.when, *screen.filter.people
    return [box.currentText() for box in every if box.isVisible()]


def spoken(grid):
    model = grid.model()
    return [model.index(n, 0).data(Qt.AccessibleTextRole) for n in range(model.rowCount())]


def scores(grid):
    return [told.partition("Matches won: ")[2].partition(".")[0] for told in spoken(grid)]


def test_each_person_who_is_chosen_narrows_the_list(app):
    screen, people = app.screen, app.screen.filter.people
    assert boxes(screen) == ["Any time", "With anyone"]
    pick(people[0], "Dana")
    assert winners(screen) == ["Dana", "Ann", "Cleo"]
    assert people[1].findText("Dana") == -1
    pick(people[1], "Ben")
    assert (winners(screen), screen.status.text()) == (["Dana", "Cleo"], "Found 2 matches.")
    assert boxes(screen) == ["Any time", "Dana", "Ben", "And anyone else"]
    pick(people[2], "Xanthe")
    assert screen.matches.placeholder.startswith("No matches were found.")
    assert (screen.account.sheet.rowCount(), screen.review.isEnabled()) == (0, False)
    pick(people[0], "With anyone")
    assert (winners(screen), boxes(screen)[1:3]) == (["Xanthe"], ["Ben", "Xanthe"])


def test_the_filter_works_by_keys_alone(app):
    app.press("Shift+Tab", "Down", "Down", "Shift+Tab", "Down")
    assert boxes(app.screen) == ["This evening", "Ben", "And anyone else"]
    assert winners(app.screen) == ["Ann", "Dana"]


def test_matches_and_players_share_the_filter(app):
    app.window.autosave.keep(practised("Zoë", True))
    matches = app.screen
    pick(matches.filter.when, "This evening")
    app.press(PLAYERS)
    players = app.screen
    counts = [(row[0], row[2], row[3]) for row in rows_of(players.players)]
    assert counts == [("Ann", "3", "2"), ("Ben", "2", "0"), ("Cleo", "2", "0"), ("Dana", "2", "1")]
    pick(players.filter.people[0], "Dana")
    assert rows_of(players.players)[0][2] == "2"
    app.press(MATCHES)
    assert (winners(matches), boxes(matches)[:2]) == (["Dana", "Ann"], ["This evening", "Dana"])
    pick(matches.filter.when, "Any time")
    pick(matches.filter.people[0], "With anyone")
    app.press(PLAYERS)
    assert [row[0] for row in rows_of(players.players)][-2:] == ["Xanthe", "Zoë"]


@pytest.mark.parametrize("button", ["export", "export_results"])
def test_an_export_is_filtered_and_says_so_but_keeps_its_columns(app, tmp_path, button):
    def export(name):
        click(getattr(screen, button))
        offered = app.dialog.findChild(QLineEdit).text()
        app.save_as(tmp_path / name)
        return offered, [*csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines())]

    app.controller.go_on(recorded(game((5, 6, 7), names=["Eli", "Fay", "Gus"])))
    app.press(PLAYERS)
    screen = app.screen
    name, whole = export("whole.csv")
    assert "filtered" not in name + screen.status.text().replace(str(tmp_path), "")
    pick(screen.filter.when, "This evening")
    pick(screen.filter.people[0], "Dana")
    name, part = export("part.csv")
    assert name.endswith("-filtered.csv")
    assert screen.status.text().endswith("only the 2 matches that you chose (This evening, Dana).")
    assert ({row["match"] for row in part}, list(part[0])) == ({"1", "2"}, list(whole[0]))
    assert [row["player"] for row in part] == [r["player"] for r in whole if r["match"] in "45"]


def test_the_filter_follows_a_new_name_and_a_new_language_but_is_not_stored(app, home):
    pick(app.screen.filter.people[0], "Xanthe")
    app.window.autosave.edit(Rename("Xanthe", "Yara"))
    settle()
    assert (boxes(app.screen)[1], winners(app.screen)) == ("Yara", ["Yara"])
    old = app.screen
    app.settings.language = "de"
    settle()
    assert app.screen is not old
    assert (boxes(app.screen)[1], len(rows_of(app.screen.matches))) == ("Yara", 1)
    app.window.save_all()
    assert "Yara" not in (home / "settings.ini").read_text("utf-8")


@pytest.mark.parametrize("edit", [Forget("Xanthe"), Clear()], ids=["forget", "clear"])
def test_a_name_that_goes_leaves_the_filter_even_of_a_closed_window(app, home, edit):
    pick(app.screen.filter.people[0], "Xanthe")
    app.press(PLAYERS, "Esc")
    app.window.autosave.edit(edit)
    settle()
    assert traces(home) == []
    app.press(MATCHES)
    assert boxes(app.screen) == ["Any time", "With anyone"]


def test_each_evening_has_its_score_over_its_first_row(app):
    grid = app.screen.matches
    assert scores(grid) == ["Ann 2, Dana 1", "", "", "Ben 1, Cleo 1", "", "Xanthe 1"]
    assert grid.rowHeight(0) == grid.rowHeight(3) > grid.rowHeight(1) == grid.rowHeight(4)
    title = grid.visualRect(grid.model().index(0, 0))
    title.setHeight(grid.rowHeight(0) - grid.rowHeight(1))
    title.setWidth(grid.viewport().width())
    ann, ben = themes.current().players[:2]
    assert (shows(grid.viewport(), ann, title), shows(grid.viewport(), ben, title)) == (True, False)
    app.press("Ctrl+1")
    assert scores(grid) == ["Xanthe 1", "Ben 1, Cleo 1", "", "Ann 2, Dana 1", "", ""]
    pick(app.screen.filter.people[0], "Dana")
    assert scores(grid) == ["Cleo 1", "Ann 1, Dana 1", ""]
    assert grid.rowHeight(0) == grid.rowHeight(1) > grid.rowHeight(2)
    app.press("Ctrl+2")
    assert not any(scores(grid))
    assert len({grid.rowHeight(place) for place in range(3)}) == 1


def test_the_titles_keep_their_room_when_the_text_grows(app):
    grid = app.screen.matches
    before = grid.rowHeight(1)
    app.front.resize(1800, 1200)
    settle()
    assert grid.rowHeight(0) > 1.5 * grid.rowHeight(1) > 1.5 * before


def test_an_evening_is_named_by_its_day(open_screen):
    sunday = datetime(2026, 3, 1, 23, tzinfo=UTC)
    times = sunday, sunday + timedelta(hours=2)
    records = [match_of("Ann Ben Cleo") | {"started": t, "last_played": t} for t in times]
    told = spoken(open_screen(MATCHES, records)[1].matches)[0]
    assert {"Sunday,", "March", "2026."} <= set(told.split())


def test_the_sheet_shows_the_selected_match_with_the_log_behind_it(app):
    account = app.screen.account
    app.press("End")
    assert account.sheet.figures.points == {"Xanthe": 4, "Ann": 2, "Ben": 0}
    assert (account.sheet.isVisible(), account.log.isVisible()) == (True, False)
    assert "Xanthe" in account.log.toPlainText()


def test_a_person_has_one_colour_also_after_a_merge(open_screen):
    old = match_of("Anne Ben Cleo", 90) | {"colours": {"Anne": 5, "Ben": 6, "Cleo": 7}}
    app, screen = open_screen(MATCHES, [old, match_of("Ann Ben Cleo")])
    app.window.autosave.edit(Rename("Anne", "Ann"))
    settle()
    app.press("End")
    assert screen.account.sheet.figures.colours == {"Ann": 0, "Ben": 1, "Cleo": 2}
    assert not any(shows(screen, colour) for colour in themes.current().players[5:])


def test_head_to_head_follows_the_player_and_the_filter(app):
    app.press(PLAYERS)
    screen = app.screen
    screen.tabs.setFocus()
    app.press("Right")
    assert screen.head_to_head.isVisible()
    assert rows_of(screen.head_to_head) == [
        ["Ben", "4", "2", "0", "2", "Neither"],
        ["Cleo", "3", "3", "0", "0", "Ann"],
        ["Dana", "2", "1", "0", "1", "Neither"],
        ["Xanthe", "1", "0", "0", "1", "Xanthe"],
    ]
    pick(screen.filter.when, "The last 30 days")
    assert rows_of(screen.head_to_head)[0] == ["Ben", "3", "1", "0", "2", "Ben"]
    screen.players.setFocus()
    app.press("Down")
    assert ["Ann", "3", "2", "0", "1", "Ben"] in rows_of(screen.head_to_head)
