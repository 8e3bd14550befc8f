import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from dicegui.controller import Pace
from dicegui.ui.screens.review.screen import ReviewDialog
from tests.driver import click
from tests.matches import EXAMPLES, game, recorded
from tests.stored import execute

HISTORY = "Ctrl+Shift+H"


def test_the_empty_screen_says_what_will_appear(open_screen):
    _, history = open_screen(HISTORY, [])
    assert "will be listed here" in history.matches.placeholder
    assert not any(each.isEnabled() for each in (history.review, history.copy, history.clear))


def test_a_past_match_opens_its_log_and_its_review(open_screen, home):
    records = [recorded(EXAMPLES[0].match()), recorded(game((5, 6, 7)))]
    app, history = open_screen(HISTORY, records)
    assert [row[1:] for row in history.matches.rows] == [
        ["Ann, Ben, Cleo", "(in progress)", "1"],
        ["A, B, C, D, E", "A and D", "1"],
    ]
    assert not history.review.isEnabled()
    app.press("Down")
    assert history.log.toPlainText().splitlines() == EXAMPLES[0].lines
    click(history.copy)
    assert QApplication.clipboard().text().splitlines() == EXAMPLES[0].lines
    click(history.save)
    app.save_as(home / "log")
    assert (home / "log.txt").read_text(encoding="utf-8").splitlines() == EXAMPLES[0].lines
    history.matches.setFocus()
    app.press("Return")
    assert isinstance(app.dialog, ReviewDialog)


def test_the_history_does_not_give_away_a_die_in_the_air(resume):
    app = resume(game((12, 9, 12), "mm"), faces="6", pace=Pace(tumble=10**6, thinking=0))
    app.press("R", HISTORY)
    assert app.dialog.matches.rows[0][2] == "(in progress)"
    assert app.dialog.log.toPlainText().splitlines() == app.log


def test_older_pages_load_on_scrolling_and_bad_rows_are_counted(open_screen, home, store):
    for _ in range(130):
        store.save(recorded(game((5, 6, 7))))
    execute(
        home / "history.sqlite", "UPDATE matches SET record = '' WHERE number BETWEEN 31 AND 120"
    )
    app, history = open_screen(HISTORY, [])
    assert len(history.matches.rows) < 40
    app.press(*["Ctrl+End"] * 4)
    assert len(history.matches.rows) == 40
    assert history.status.text() == "Skipped, but kept: 90 damaged records."


@pytest.mark.parametrize(
    ("desktop", "shown"), [("en_GB", "04/03/2026\n15:07"), ("de_DE", "04.03.26\n15:07")]
)
def test_dates_follow_the_desktop(open_screen, monkeypatch, desktop, shown):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(desktop))
    record = {**recorded(game((5, 6, 7))), "started": datetime(2026, 3, 4, 15, 7)}
    assert open_screen(HISTORY, [record])[1].matches.rows[0][0] == shown


def test_a_clear_that_fails_says_why_and_changes_nothing(open_screen, home, store):
    app, history = open_screen(HISTORY, [recorded(EXAMPLES[0].match()), recorded(game((5, 6, 7)))])
    with closing(sqlite3.connect(home / "history.sqlite")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        click(history.clear)
        app.answer("Clear History")
    assert "has locked" in history.status.text()
    assert (store.count(), len(history.matches.rows)) == (2, 2)


def test_clearing_asks_first_and_spares_the_running_match(open_screen, store):
    app, history = open_screen(HISTORY, [recorded(EXAMPLES[0].match()), recorded(game((5, 6, 7)))])
    click(history.clear)
    app.press("Return")
    assert store.count() == 2
    click(history.clear)
    app.answer("Clear History")
    assert (store.count(), store.newest(), len(history.matches.rows)) == (1, app.record, 1)


def test_it_shows_whose_dice_they_were(open_screen):
    records = [recorded(game((12, 9, 9), "m6m"), real_dice=each) for each in (False, True)]
    _, history = open_screen(HISTORY, records)
    assert [row[3] for row in history.matches.rows] == ["1\nreal dice", "1"]
