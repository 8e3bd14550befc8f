import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication

from dicegui._record import new_record
from dicegui.ui.dialogs.name_dialog import NameDialog
from tests.driver import click, settle, wait_until
from tests.matches import game, random_match, recorded
from tests.stored import DAMAGE, execute


def test_the_next_launch_opens_straight_on_the_same_log_turn_and_tally(launch):
    first = recorded(game((12, 9, 9), "m6m"))
    app = launch(records=[first, new_record(game((5, 6, 7)), {}, [first])])
    app.press("R", "M")
    log, names = app.log, [lane.accessibleName() for lane in app.table.players.values()]
    app = launch()
    assert (app.dialog, app.log) == (None, log)
    assert [lane.accessibleName() for lane in app.table.players.values()] == names
    assert app.table.players["Ann"].seat.matches_won == 1
    assert "Ben to play" in app.said[-1]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["history.sqlite", "settings.ini"])
def test_a_damaged_file_is_set_aside_with_a_message_that_says_where(launch, home, name, damage):
    launch(records=[recorded(random_match(1))], theme="dark", speed="fast").window.close()
    damaged = DAMAGE[damage]((home / name).read_bytes())
    (home / name).write_bytes(damaged)
    app = launch()
    (kept,) = home.glob("*-damaged-1.*")
    assert kept.read_bytes() == damaged
    assert app.area.notice.isVisible()
    assert str(kept) in app.area.notice.label.text()
    assert app.dialog is None  # it would hide the message
    click(app.area.title.new_match)
    assert isinstance(app.dialog, NameDialog)


def test_a_file_damaged_during_play_is_begun_again_with_the_running_match(resume, home):
    app = resume(game((5, 6, 7)))
    (home / "history.sqlite").write_bytes(b"junk" * 999)
    app.press("Ctrl+Shift+H", "Esc")
    assert "set aside" in app.area.notice.label.text()
    assert app.saved == app.record


def test_a_stored_name_that_is_no_longer_valid_is_reported_and_kept(launch, home, store):
    store.save(recorded(game((5, 6, 7))))
    execute(home / "history.sqlite", r"UPDATE matches SET record = replace(record, 'Ben', 'B\tn')")
    app = launch()
    assert "skipped" in app.area.notice.label.text()
    assert "control character" in app.area.notice.label.text()
    click(app.area.title.new_match)
    app.enter_names("X", "Y", "Z", "")
    assert store.count() == 2


def test_a_newer_file_is_left_untouched_and_the_game_plays_on(launch, home, store):
    store.save(recorded(game((5, 6, 7))))
    execute(home / "history.sqlite", "PRAGMA user_version = 2")
    before = (home / "history.sqlite").read_bytes()
    app = launch()
    assert "newer version" in app.area.warning.label.text()
    click(app.area.title.new_match)
    app.enter_names("X", "Y", "Z", "")
    app.press("M")
    assert "newer version" in app.area.warning.label.text()
    assert len(app.match["moves"]) == 2
    assert (home / "history.sqlite").read_bytes() == before


def test_under_a_locked_file_play_goes_on_and_all_is_saved_when_it_is_free(resume, home):
    app = resume(game((5, 6, 7)))
    with closing(sqlite3.connect(home / "history.sqlite")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        app.press("R", "M")
        assert app.area.warning.isVisible()
        assert sum("locked" in said for said in app.said) == 1
        assert not app.window.close()
        assert "could not be saved" in app.dialog.text()
        app.press("Esc")
    wait_until(app.area.warning.isHidden)
    assert len(app.saved["match"]["moves"]) == 3


@pytest.mark.parametrize("begins_another", [False, True])
def test_a_match_locked_at_launch_resumes_when_it_is_free(launch, home, store, begins_another):
    store.save(recorded(game((5, 6, 7))))
    with closing(sqlite3.connect(home / "history.sqlite")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        app = launch()
        assert (app.dialog, app.record) == (None, None)
        assert "locked" in app.area.warning.label.text()
        if begins_another:
            click(app.area.title.new_match)
            app.enter_names("X", "Y", "Z", "")
    wait_until(app.area.warning.isHidden)
    assert app.match["names"][0] == ("X" if begins_another else "Ann")
    assert (app.saved, store.count()) == (app.record, 1 + begins_another)


def test_a_finished_match_has_its_figures_cached(resume, store):
    resume(game((12, 9, 9), "m6")).press("M")
    assert store.page()[0].figures


def test_the_window_comes_back_at_its_size_but_never_off_the_screen(launch):
    app = launch()
    app.window.setGeometry(9999, 9999, 800, 600)
    settle()
    app.window.close()
    window = launch().window
    assert window.height() == 600
    assert QApplication.primaryScreen().geometry().contains(window.geometry().center())


def test_settings_that_make_no_sense_fall_back_to_the_defaults(launch, home):
    home.mkdir()
    (home / "settings.ini").write_text(
        "[General]\ngeometry=9\nspeed=a,b\ntheme=red\n[format]\nversion=1\n"
    )
    settings = launch().settings
    assert settings.set_aside is None
    assert (settings["speed"], settings["theme"], settings["coach"]) == ("normal", "system", "off")
