"""Going on with a match that was left unfinished."""

from datetime import timedelta

import pytest

from dicegui.controller import Command
from tests.driver import click, rows_of, settle
from tests.matches import LoadedDice, game, recorded
from tests.stored import locked, stored
from tests.ui.screens.history.test_matches import KEY, winners, won_by


@pytest.fixture
def left():
    """Ann wins if Ann and Ben miss, and Cleo rolls a 6."""
    record = recorded(game((12, 11, 11)))
    time = record["started"] - timedelta(days=3)
    return record | {"started": time, "last_played": time}


@pytest.fixture
def table():
    return recorded(game((5, 6, 7), names=["Dana", "Eli", "Fay"]))


@pytest.fixture
def app(launch, left, table):
    return launch(LoadedDice([], [6]), [left, table])


def go_on(app, record):
    app.press(KEY)
    screen, first = app.screen, record["match"]["names"][0]
    app.press("Home", *["Down"] * [first in row[1] for row in rows_of(screen.matches)].index(True))
    click(screen.go_on)
    return screen


def counts(app):
    """Everyone's matches and games."""
    app.press("Ctrl+Shift+S")
    return {row[0]: (row[2], row[5]) for row in rows_of(app.screen.players)}


def test_only_a_match_that_was_left_offers_it(open_screen, left, table):
    app, screen = open_screen(KEY, [left, won_by("Zack"), table])
    offered = []
    for _ in range(3):
        offered.append(screen.go_on.isVisible())
        app.press("Down")
    assert offered == [False, False, True]


def test_the_two_matches_change_places(app, left, table, store):
    screen = go_on(app, left)
    assert app.record == app.saved == left
    assert (stored(store), winners(screen)) == ([left, table], ["Not finished", "In progress"])
    assert "is kept in this list" in screen.status.text()
    assert app.front is app.window
    app.press("M")
    assert winners(screen) == ["In progress", "Not finished"]
    assert screen.log.toPlainText().splitlines() == app.log


@pytest.mark.parametrize("is_relaunched", [False, True])
def test_it_counts_once_when_it_is_finished(app, launch, left, store, is_relaunched):
    go_on(app, left)
    app.press("M")
    if is_relaunched:
        app = launch(LoadedDice([], [6]))
        app.press(KEY)
        assert winners(app.screen) == ["In progress", "Not finished"]
        app.go_to(app.window)
    app.press("M", "R")
    for each in range(2):
        app = launch() if each else app
        app.press(KEY)
        assert (winners(app.screen), len(stored(store))) == (["Ann", "Not finished"], 2)
        assert counts(app)["Ann"] == ("1", "1 of 1")


def test_it_counts_once_when_it_is_left_again(launch, table, store):
    left = recorded(game((12, 11, 11), "mmm", start_points=4))
    app = launch(records=[left, table])
    assert counts(app)["Ann"] == ("0", "1 of 1")
    go_on(app, left)
    assert counts(app)["Ann"] == ("0", "0 of 0")  # as for any match in progress
    app.controller.do(Command.CONTINUE)
    further = app.record
    go_on(app, table)
    app = launch()
    assert (app.record, store.record(left["id"]), len(stored(store))) == (table, further, 2)
    assert further["match"] != left["match"]
    assert counts(app)["Ann"] == ("0", "1 of 1")


def test_a_hint_is_remembered_even_if_no_move_follows_it(app, left, table):
    go_on(app, left)
    app.controller.do(Command.HINT)
    settle()
    go_on(app, table)
    go_on(app, left)
    assert app.record["coached"] == ["Ann"]


def test_moves_that_the_history_has_yet_to_take_are_not_lost(app, left, store):
    app.press(KEY, "End")
    screen, longer = app.screen, left | {"match": game((12, 11, 11), "mm")}
    with locked(store.path):
        app.window.autosave.keep(longer)
        screen.go_on.click()
        assert app.record["match"] == longer["match"]


def test_it_closes_the_question_who_is_playing(launch, left):
    app = launch(records=[left, won_by("Zack")])
    assert app.dialog
    screen = go_on(app, left)
    assert (app.dialog, app.record["match"], screen.status.text()) == (None, left["match"], "")
    assert winners(screen) == ["Zack", "In progress"]


def test_a_computer_plays_on(launch, table):
    left = recorded(game((12, 11, 11)), Ann="Expert")
    app = launch(records=[left, table])
    go_on(app, left)
    assert app.match == game((12, 11, 11), "m")


def test_the_news_of_the_kept_match_is_gone_when_the_window_opens_again(app, left):
    screen = go_on(app, left)
    assert screen.status.text()
    screen.window().close()
    app.press(KEY)
    assert screen.status.text() == ""
