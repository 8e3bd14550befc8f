import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from dicegui import rules
from dicegui.controller import Pace
from dicegui.strategy import easy
from dicegui.ui.screens.review.screen import ReviewScreen
from dicegui.ui.style import themes
from dicegui.ui.text.phrases import day
from dicegui.ui.widgets.progress import ProgressRow
from tests.driver import click, settle, shows, wait_until
from tests.matches import EXAMPLES, game, recorded
from tests.stats.simulated import played
from tests.stored import execute

KEY = "Ctrl+Shift+H"


def won_by(name, **more):
    """A finished match of one game, which the first of its players wins."""
    return recorded(game((12, 11, 11), "mm6", names=[name, "Ben", "Cleo"])) | more


def say_yes(app):
    """Answer the question, without waiting for the work that this starts."""
    next(b for b in app.dialog.buttons() if b is not app.dialog.defaultButton()).click()


def winners(screen):
    return [row[2] for row in screen.matches.rows]


def test_the_empty_screen_says_what_will_appear(open_screen):
    _, screen = open_screen(KEY)
    assert screen.matches.placeholder.startswith("No matches yet.")
    assert screen.note.isHidden()
    headings = [screen.matches.model().headerData(n, Qt.Horizontal) for n in range(4)]
    assert headings == ["Date", "Players", "Winners", "Games"]
    buttons = screen.review, screen.copy, screen.save, screen.delete, screen.clear
    assert not any(each.isEnabled() for each in buttons)


def test_a_past_match_opens_its_log_and_its_review(open_screen, home):
    left = recorded(game((5, 6, 7)), real_dice=True)
    records = [left, recorded(EXAMPLES[0].match()), recorded(game((5, 6, 7)))]
    app, screen = open_screen(KEY, records)
    assert [row[1:] for row in screen.matches.rows] == [
        ["Ann, Ben, Cleo", "In progress", "1"],
        ["A, B, C, D, E", "A, D", "1"],
        ["Ann, Ben, Cleo", "Not finished", "1\nReal dice"],
    ]
    assert not screen.review.isEnabled()
    app.press("Down")
    assert screen.log.toPlainText().splitlines() == EXAMPLES[0].lines
    click(screen.copy)
    assert QApplication.clipboard().text().splitlines() == EXAMPLES[0].lines
    assert screen.status.text() == "The log is copied."
    click(screen.save)
    name = f"dice-blackjack-{records[1]['started']:%Y-%m-%d-%H%M}.txt"
    assert app.dialog.findChild(QLineEdit).text() == name
    app.save_as(home / "log")
    assert (home / "log.txt").read_text(encoding="utf-8").splitlines() == EXAMPLES[0].lines
    wanted = []
    screen.review_wanted.connect(wanted.append)
    app.press("Return")
    assert isinstance(app.screen, ReviewScreen)
    second_row = screen.matches.visualRect(screen.matches.currentIndex()).center()
    for act in QTest.mouseClick, QTest.mouseDClick:
        act(screen.matches.viewport(), Qt.MouseButton.LeftButton, pos=second_row)
    assert [each["id"] for each in wanted] == [records[1]["id"]] * 2


def test_a_winner_has_their_own_colour(open_screen):
    grid = open_screen(KEY, [won_by("Ann", colours={"Ann": 6, "Ben": 0, "Cleo": 1})])[1].matches
    cell = grid.visualRect(grid.model().index(0, 2))
    assert shows(grid.viewport(), themes.current().players[6], cell)
    assert not shows(grid.viewport(), themes.current().players[0], cell)


def test_the_order_is_the_languages_and_is_remembered(open_screen):
    app, screen = open_screen(KEY, map(won_by, ["Zack", "Álvaro", "bea", "Łucja"]))
    app.press("Ctrl+3")
    assert winners(screen) == ["Álvaro", "bea", "Łucja", "Zack"]
    assert "Łucja" in screen.log.toPlainText()
    app.press("Ctrl+3")
    app, screen = open_screen(KEY)
    assert winners(screen) == ["Zack", "Łucja", "bea", "Álvaro"]
    assert screen.matches.chosen == 0
    app.press("Ctrl+1")
    assert winners(screen) == ["Łucja", "bea", "Álvaro", "Zack"]
    app.settings.remember("matches_order", [4, "junk"])
    assert winners(open_screen(KEY)[1])[0] == "Łucja"


def test_the_running_match_is_followed_but_a_die_in_the_air_is_not_given_away(resume):
    app = resume(game((12, 9, 12)), faces="6")
    app.press(KEY)
    screen = app.screen
    app.go_to(app.window)
    app.press("M", "M")
    assert screen.log.toPlainText().splitlines() == app.log
    app.controller.pace = Pace(tumble=10**6, thinking=0)
    app.press("R")
    app.window.autosave.changed.emit("")
    settle()
    assert winners(screen) == ["In progress"]
    assert screen.log.toPlainText().splitlines() == app.log
    screen.matches.copy()
    settle()
    assert QApplication.clipboard().text().endswith("\tIn progress\t1")


def test_moves_that_were_made_while_it_was_closed_are_in_the_log(resume):
    app = resume(game((5, 6, 7)))
    app.press(KEY, "Esc", "M", KEY)
    assert app.screen.log.toPlainText().splitlines() == app.log


def test_the_log_of_the_running_match_stays_where_it_was_scrolled_to(resume):
    app = resume(game((2, 2, 2), "111111111m" * 2), faces="1")
    app.press(KEY)
    bar = app.screen.log.verticalScrollBar()
    bar.setValue(3)
    app.go_to(app.window)
    app.press("R")
    assert bar.value() == 3


def test_a_new_match_appears_and_the_selection_stays(launch):
    app = launch(records=[won_by("Zack"), recorded(game((12, 12, 9), "mm"))])
    app.press(KEY, "Down")
    screen = app.screen
    app.window.autosave.save(won_by("Dana"))
    app.window.autosave.changed.emit("")
    settle()
    assert (winners(screen)[0], screen.matches.chosen) == ("Dana", 2)
    assert "Zack" in screen.log.toPlainText()


@pytest.fixture
def long_history(store):
    for number in range(150):
        store.queue(won_by(f"P{number}"))
    store.flush()


def test_far_rows_are_fetched_and_damaged_ones_counted(long_history, open_screen, store):
    execute(store.path, "UPDATE records SET checksum = 1 WHERE number BETWEEN 2 AND 10")
    app, screen = open_screen(KEY)
    app.listen()
    app.press("End")
    assert "P0," in screen.log.toPlainText()
    assert any("P0, Ben, Cleo" in each for each in app.said)
    assert len(screen.matches.numbers) == 141
    assert "9 damaged" in screen.note.text()
    assert screen.note.isVisible()
    click(screen.clear)
    assert app.dialog.text().startswith("Delete 150 past matches,")


def test_copy_takes_whole_rows_even_if_they_were_never_in_view(long_history, open_screen):
    app, screen = open_screen(KEY)
    app.press("Ctrl+A", "Ctrl+C")
    rows = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert [row[1:] for row in rows] == [
        [f"P{n}, Ben, Cleo", f"P{n}", "1"] for n in reversed(range(150))
    ]
    assert screen.status.text() == "Copied 150 rows."
    assert not screen.delete.isEnabled()


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_long_copy_outlasts_a_new_match_but_not_its_window(long_history, open_screen, is_closed):
    app, screen = open_screen(KEY)
    app.press("Ctrl+A")
    with app.window.autosave.store.reading():  # which keeps the copy waiting
        screen.matches.copy()
        app.window.autosave.changed.emit("")
        if is_closed:
            screen.window().close()
    settle()
    assert screen.status.text() == ("Nothing was copied." if is_closed else "Copied 150 rows.")


def test_a_history_that_vanishes_gets_a_message_and_no_blank_rows(long_history, open_screen, store):
    app, screen = open_screen(KEY)
    store.path.unlink()
    app.press("End")
    assert "deleted" in screen.status.text()
    assert screen.matches.rows == []


@pytest.mark.parametrize(
    ("desktop", "shown"), [("en_GB", "04/03/2026\n15:07"), ("de_DE", "04.03.26\n15:07")]
)
def test_dates_follow_the_desktop(open_screen, monkeypatch, desktop, shown):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(desktop))
    record = won_by("Ann", started=datetime(2026, 3, 4, 15, 7, tzinfo=UTC))
    app, screen = open_screen(KEY, [record])
    assert screen.matches.rows[0][0] == shown
    click(screen.delete)
    assert day(record["started"]) in app.dialog.text()


def test_deleting_asks_first_and_takes_only_the_selected_match(open_screen, store):
    app, screen = open_screen(KEY, map(won_by, ["Ann", "Dana", "Eli"]))
    app.press("Down", "Alt+D")
    assert app.dialog.text().endswith("This cannot be undone.")
    rows = [screen.matches.visualRect(screen.matches.model().index(n, 3)) for n in range(3)]
    filled = [shows(screen.matches.viewport(), themes.current().secondary, row) for row in rows]
    assert filled == [False, True, False]
    assert "this one match" in app.dialog.text()
    assert "Dana, Ben and Cleo" in app.dialog.text()
    app.answer("Keep Match")
    assert store.count() == 3
    click(screen.delete)
    app.answer("Delete Match")
    assert (winners(screen), screen.matches.chosen, store.count()) == (["Eli", "Ann"], 1, 2)
    assert screen.status.text() == "The match is deleted."


def test_deleting_the_running_match_says_that_it_ends(resume):
    app = resume(game((5, 6, 7)))
    app.press(KEY, "Alt+D")
    assert "it will end" in app.dialog.text()
    app.answer("Delete Match")
    assert app.window.autosave.running is None


def test_deleting_the_newest_match_does_not_revive_an_abandoned_one(launch, store):
    app = launch(records=[won_by("Eli"), *(recorded(game((5, 6, 7))) for _ in range(3))])
    for left in 3, 2, 1:
        app.press(KEY, "Home", "Alt+D")
        app.answer("Delete Match")
        app = launch()
        assert (app.controller.running, store.count()) == (None, left)
        app.press("Esc")
    assert app.match["names"][0] == "Eli"


def test_clearing_asks_first_and_spares_the_running_match(open_screen, store):
    app, screen = open_screen(KEY, [won_by("Ann"), won_by("Eli"), recorded(game((5, 6, 7)))])
    click(screen.clear)
    assert "Delete 2 past matches" in app.dialog.text()
    app.press("Return")
    assert store.count() == 3
    click(screen.clear)
    app.answer("Clear History")
    assert (store.count(), store.newest(), winners(screen)) == (1, app.record, ["In progress"])
    assert not screen.clear.isEnabled()
    assert screen.status.text() == "The history is cleared."


def test_clearing_a_read_only_file_is_refused(open_screen, store):
    app, screen = open_screen(KEY, [won_by("Ann")])
    store.path.chmod(0o444)
    if os.access(store.path, os.W_OK):
        pytest.skip("an administrator may write to any file")
    before = store.path.read_bytes()
    click(screen.clear)
    app.answer("Clear History")
    assert app.dialog.text().startswith("The history was not changed.")
    assert "read-only" in app.dialog.text()
    assert (store.path.read_bytes(), winners(screen)) == (before, ["Ann"])


def test_an_edit_that_fails_after_the_window_is_closed_is_told_at_the_table(open_screen, store):
    app, screen = open_screen(KEY, [won_by("Ann")])
    click(screen.clear)
    with closing(sqlite3.connect(store.path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        say_yes(app)
        app.window.side.discard()
        settle()
    assert "The history was not changed." in app.area.notice.label.text()


def test_a_long_edit_shows_progress_and_may_be_asked_for_twice(open_screen):
    app, screen = open_screen(KEY, [won_by("Ann"), won_by("Eli")])
    with app.window.autosave.store.reading():  # which keeps the edit waiting
        for _ in range(2):
            screen.delete.click()
            say_yes(app)
        wait_until(screen.findChild(ProgressRow).isVisible)
    wait_until(lambda: settle() or not screen.findChild(ProgressRow))
    assert (winners(screen), app.dialog) == (["Ann"], None)


def test_players_and_games_sort_by_their_own_column(open_screen):
    longer = recorded(played(3, easy, ["Zack", "Ben", "Cleo"]))
    app, screen = open_screen(KEY, [won_by("Eli"), longer, won_by("Ann"), won_by("Dana")])
    app.press("Ctrl+2")
    assert [row[1].split(",")[0] for row in screen.matches.rows] == ["Ann", "Dana", "Eli", "Zack"]
    app.press("Ctrl+4")
    assert [row[1].split(",")[0] for row in screen.matches.rows] == ["Zack", "Dana", "Ann", "Eli"]
    assert screen.matches.rows[0][3] == str(rules.game_number(longer["match"])) != "1"
