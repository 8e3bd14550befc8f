import re
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from dicegui import rules
from dicegui.controller import Pace
from dicegui.history.edits import Forget
from dicegui.history.store import Store
from dicegui.strategy import easy
from dicegui.ui.screens.review.screen import ReviewScreen
from dicegui.ui.style import themes
from dicegui.ui.widgets.progress import ProgressRow
from tests.driver import busy_history, click, rows_of, settle, shows, wait_until
from tests.matches import EXAMPLES, game, recorded
from tests.stats.simulated import played
from tests.stored import execute, locked, stored

KEY = "Ctrl+Shift+H"


def won_by(name, **more):
    """A finished match of one game, which the first of its players wins."""
    return recorded(game((12, 11, 11), "mm6", names=[name, "Ben", "Cleo"])) | more


def say_yes(app):
    """Answer the question, without waiting for the work that this starts."""
    next(b for b in app.dialog.buttons() if b is not app.dialog.defaultButton()).click()


def winners(screen):
    """Who has won each match, or else why nobody has."""
    return [
        ", ".join(re.findall(r"(\S+) \d+ \(winner\)", players)) or games.splitlines()[-1]
        for _, players, games in rows_of(screen.matches)
    ]


def test_the_empty_screen_says_what_will_appear(open_screen):
    _, screen = open_screen(KEY)
    assert screen.matches.placeholder.startswith("No matches yet.")
    assert screen.note.isHidden()
    headings = [screen.matches.model().headerData(n, Qt.Horizontal) for n in range(3)]
    assert headings == ["Date", "Players and points", "Games"]
    buttons = screen.review, screen.copy, screen.save, screen.delete, screen.undo, screen.go_on
    assert not any(each.isEnabled() for each in buttons)


def test_the_logs_key_turns_the_sheet_over_here_and_not_at_the_table(open_screen):
    app, screen = open_screen(KEY, [won_by("Ann"), recorded(game((5, 6, 7)))])
    app.press("Ctrl+L")
    assert screen.log.isVisible()
    assert app.area.account.sheet.isVisible()
    app.press("Ctrl+L")
    assert screen.account.sheet.isVisible()


def test_a_past_match_opens_its_log_and_its_review(open_screen, home):
    left = recorded(game((5, 6, 7)), real_dice=True)
    records = [left, recorded(EXAMPLES[0].match()), recorded(game((5, 6, 7)))]
    app, screen = open_screen(KEY, records)
    assert [row[1:] for row in rows_of(screen.matches)] == [
        ["Ann 2, Ben 2, Cleo 2", "1\nIn progress"],
        ["A 4 (winner), D 4 (winner), B 2, C 2, E 0", "1"],
        ["Ann 2, Ben 2, Cleo 2", "1, Not finished\nReal dice"],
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
    cell = grid.visualRect(grid.model().index(0, 1))
    cell.setTop(cell.bottom() - grid.verticalHeader().defaultSectionSize())
    cell.setWidth(grid.fontMetrics().height() * 2)
    assert shows(grid.viewport(), themes.current().players[6], cell)
    assert not shows(grid.viewport(), themes.current().players[0], cell)


def test_the_order_is_the_languages_and_is_remembered(open_screen):
    app, screen = open_screen(KEY, map(won_by, ["Zack", "Álvaro", "bea", "Łucja"]))
    app.press("Ctrl+2")
    assert winners(screen) == ["Álvaro", "bea", "Łucja", "Zack"]
    assert "Łucja" in screen.log.toPlainText()
    app.press("Ctrl+2")
    app, screen = open_screen(KEY)
    assert winners(screen) == ["Zack", "Łucja", "bea", "Álvaro"]
    assert screen.matches.currentIndex().row() == 0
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
    assert QApplication.clipboard().text().endswith("\t1 In progress")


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
    app.window.autosave.keep(won_by("Dana"))
    settle()
    assert (winners(screen)[0], screen.matches.currentIndex().row()) == ("Dana", 2)
    assert "Zack" in screen.log.toPlainText()


@pytest.fixture
def long_history(store):
    store.add(won_by(f"P{number}") for number in range(150))


def test_damaged_rows_are_counted_and_never_shown(long_history, open_screen, store):
    execute(store.path, "UPDATE entries SET checksum = 1 WHERE rowid BETWEEN 2 AND 10")
    app, screen = open_screen(KEY)
    app.press("End")
    assert "P0," in screen.log.toPlainText()
    assert winners(screen)[-2:] == ["P10", "P0"]
    assert "9 damaged" in screen.note.text()
    assert screen.note.isVisible()


def test_copy_takes_whole_rows_even_if_they_were_never_in_view(long_history, open_screen):
    app, screen = open_screen(KEY)
    app.press("Ctrl+A", "Ctrl+C")
    rows = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert [row[1:] for row in rows] == [
        [f"P{n} 4 (winner), Ben 2, Cleo 0", "1"] for n in reversed(range(150))
    ]
    assert screen.status.text() == "Copied 150 rows."
    assert not screen.delete.isEnabled()


def test_a_history_that_vanishes_gets_a_notice_and_keeps_the_last_match(
    long_history, open_screen, store
):
    app, screen = open_screen(KEY)
    store.path.unlink()
    app.press("End")
    settle()
    assert "were deleted" in app.area.notice.label.text()
    assert winners(screen) == ["P149"]


def test_a_history_that_is_replaced_is_shown_and_no_match_gets_shorter(launch, store, tmp_path):
    here = recorded(game((12, 11, 11), "m"))
    there = here | {"match": game((12, 11, 11), "mm6")}
    Store(other := tmp_path / "synced.sqlite").add([won_by("Zack"), there])
    app = launch(records=[won_by("Eli"), here])
    app.press(KEY)
    screen = app.screen
    other.replace(store.path)
    wait_until(lambda: winners(screen) == ["Zack", "Ann"])
    assert app.record == app.saved == store.record(here["id"]) == there


@pytest.mark.parametrize(
    ("desktop", "shown"), [("en_GB", "04/03/2026\n15:07"), ("de_DE", "04.03.26\n15:07")]
)
def test_dates_follow_the_desktop(open_screen, monkeypatch, desktop, shown):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(desktop))
    time = datetime(2026, 3, 4, 15, 7, tzinfo=UTC)
    record = won_by("Ann", started=time, last_played=time)
    _, screen = open_screen(KEY, [record])
    assert rows_of(screen.matches)[0][0] == shown


def test_deleting_takes_only_the_selected_match_and_can_be_undone(open_screen, store):
    records = [*map(won_by, ["Ann", "Dana", "Eli"])]
    app, screen = open_screen(KEY, records)
    app.press("Down")
    click(screen.delete)
    assert (app.dialog, winners(screen), stored(store)) == (None, ["Eli", "Ann"], records[::2])
    assert screen.status.text().startswith("The match is deleted. Undo Delete can bring it")
    click(screen.delete)
    assert winners(screen) == ["Eli"]
    app.press("Ctrl+Z")
    assert winners(screen) == ["Eli", "Ann"]
    click(screen.undo)
    assert (stored(store), screen.undo.isHidden(), app.record) == (records, True, records[2])
    assert "Dana" in screen.log.toPlainText()


def test_no_button_moves_under_the_mouse_when_a_match_is_deleted(open_screen):
    def places():
        return [each.mapTo(screen, each.rect().center()) for each in (screen.delete, screen.clear)]

    _, screen = open_screen(KEY, map(won_by, ["Ann", "Dana"]))
    before = places()
    click(screen.delete)
    assert places() == before


def test_a_deleted_match_is_gone_for_good_once_the_window_is_closed(open_screen, store):
    app, screen = open_screen(KEY, map(won_by, ["Ann", "Dana"]))
    click(screen.delete)
    app.front.open("dice")
    app.press(KEY)
    assert screen.undo.isVisible()
    app.press("Esc", KEY, "Ctrl+Z")
    assert (screen.undo.isHidden(), winners(screen)) == (True, ["Ann"])


def test_a_match_comes_back_without_a_name_that_was_forgotten_meanwhile(open_screen):
    app, screen = open_screen(KEY, map(won_by, ["Ann", "Dana"]))
    click(screen.delete)
    app.window.autosave.edit(Forget("Dana"))
    settle()
    click(screen.undo)
    assert winners(screen) == ["(?)", "Ann"]


def test_deleting_the_running_match_clears_the_table_until_it_is_brought_back(resume, store):
    app = resume(game((5, 6, 7)))
    record = app.record
    app.press(KEY)
    click(app.screen.delete)
    assert (app.record, app.saved, stored(store)) == (None, None, [])
    click(app.screen.undo)
    assert (app.record, app.saved, stored(store)) == (record, record, [])
    assert winners(app.screen) == ["In progress"]


def test_deleting_the_newest_match_does_not_revive_an_abandoned_one(launch, store):
    app = launch(records=[won_by("Eli"), *(recorded(game((5, 6, 7))) for _ in range(3))])
    for left in 3, 2, 1:
        app.press(KEY, "Home")
        click(app.screen.delete)
        app = launch()
        assert (app.controller.running, len(stored(store))) == (None, left)
        app.press("Esc")
    assert stored(store)[0]["match"]["names"][0] == "Eli"


def test_clearing_asks_first_and_spares_the_running_match(open_screen, store):
    app, screen = open_screen(KEY, [won_by("Ann"), won_by("Eli"), recorded(game((5, 6, 7)))])
    click(screen.clear)
    assert "Delete 2 past matches" in app.dialog.text()
    app.press("Return")
    assert len(stored(store)) == 2
    click(screen.clear)
    app.answer("Clear History")
    assert (stored(store), app.saved, winners(screen)) == ([], app.record, ["In progress"])
    assert screen.status.text() == "The history is cleared."


def test_clearing_a_read_only_file_is_refused(open_screen, store):
    app, screen = open_screen(KEY, [won_by("Ann")])
    store.path.chmod(0o444)
    with suppress(PermissionError), store.path.open("r+b"):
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
    with locked(store.path):
        say_yes(app)
        app.discard_side_windows()
        settle()
    assert "The history was not changed." in app.area.notice.label.text()


def test_a_long_edit_shows_progress_and_may_be_asked_for_twice(open_screen):
    app, screen = open_screen(KEY, [won_by("Ann"), won_by("Eli")])
    with busy_history():
        for _ in range(2):
            screen.delete.click()
        wait_until(screen.findChild(ProgressRow).isVisible)
    wait_until(lambda: settle() or not screen.findChild(ProgressRow))
    assert (winners(screen), app.dialog) == (["Ann"], None)


def test_games_sort_by_their_number(open_screen):
    longer = recorded(played(3, easy, ["Zack", "Ben", "Cleo"]))
    app, screen = open_screen(KEY, [won_by("Eli"), longer, won_by("Ann"), won_by("Dana")])
    app.press("Ctrl+3")
    assert winners(screen)[1:] == ["Dana", "Ann", "Eli"]
    assert rows_of(screen.matches)[0][2] == str(rules.game_number(longer["match"])) != "1"
