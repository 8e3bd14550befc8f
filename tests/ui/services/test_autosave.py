import errno
import random
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.controller import Command, Pace
from dicegui.history import costs
from dicegui.history import rescue as salvage
from dicegui.history.database import PAGE_SIZE
from dicegui.history.edits import Clear, Delete, Forget, Rename
from dicegui.history.format import VERSION
from dicegui.stats import careers
from dicegui.ui.screens.new_match.name_dialog import NameDialog
from dicegui.ui.services import autosave as service
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import files
from tests import damage as long_history
from tests.driver import click, settle, wait, wait_until
from tests.matches import game, random_match, recorded
from tests.stored import (
    DAMAGE,
    execute,
    fill,
    ignore,
    overwrite,
    practised,
    stored,
    write_version_2,
)


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(service, "_RETRY_MILLISECONDS", 100)


def test_the_next_launch_opens_straight_on_the_same_log_and_turn(launch):
    app = launch(records=[recorded(game((12, 9, 9), "m6m")), recorded(game((5, 6, 7)))])
    app.press("R", "M")
    record, log = app.record, app.log
    app = launch()
    assert (app.dialog, app.record, app.log) == (None, record, log)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["history.sqlite", "settings.ini"])
def test_a_damaged_file_is_set_aside_with_a_message_that_says_where(launch, home, name, damage):
    launch(records=[recorded(random_match(1))], theme="dark", speed="fast").window.close()
    damaged = DAMAGE[damage]((home / name).read_bytes())
    (home / name).write_bytes(damaged)
    app = launch()
    (kept,) = home.glob(name.replace(".", "-damaged-1."))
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
    assert "0 matches rescued" in app.area.notice.label.text()
    assert "seems to be lost" not in app.area.notice.label.text()
    assert app.saved == app.record


@pytest.fixture
def file(home):
    """A history of 60 matches, of which the last is running."""
    long_history.build(home / "history.sqlite", 60)
    return home / "history.sqlite"


def zero_a_page_of_matches(file, store):
    place = file.read_bytes().index(stored(store)[25]["id"].encode() + b"[[")
    overwrite(file, place - place % PAGE_SIZE, bytes(PAGE_SIZE))


@pytest.mark.parametrize("was_set_aside", [False, True])
def test_a_launch_rescues_the_matches_and_resumes(launch, file, store, was_set_aside):
    running = store.newest()
    overwrite(file, file.read_bytes().index(b"autoindex"), b"\xff")
    kept = file.with_stem("history-damaged-1")
    if was_set_aside:
        file.rename(kept)
    app = launch()
    assert app.area.notice.label.text() == (
        "The history file was damaged: 60 matches rescued. No match seems to be lost. "
        f"The damaged file is kept as {kept}"
    )
    assert (app.record, store.count(), app.area.warning.isHidden()) == (running, 60, True)
    assert launch().area.notice.isHidden()


@pytest.mark.parametrize("part", ["matches", "players"])
def test_a_screen_that_finds_damage_reports_it_and_recovers(launch, file, store, part):
    zero_a_page_of_matches(file, store)
    app = launch()
    app.window.side.open_history(part)
    screen = app.window.side.windows["history"].current
    wait_until(
        lambda: "rescued" in screen.status.text() and getattr(screen, part).model().rowCount()
    )
    saved = store.count()
    assert 45 <= saved < 60
    assert f"{saved} matches rescued. At least {60 - saved} match" in screen.status.text()
    assert screen.status.text() in app.area.notice.label.text()


def test_an_export_that_finds_damage_says_so_and_works_next_time(launch, file, store, home):
    app = launch()
    app.press("Ctrl+Shift+S")
    screen = app.screen
    zero_a_page_of_matches(file, store)
    click(screen.export)
    app.save_as(home / "moves.csv")
    assert "The history file is damaged." in app.dialog.text()
    assert not list(home.glob("moves*"))
    app.press("Esc")
    click(screen.export)
    app.save_as(home / "moves.csv")
    assert screen.status.text() == "Saved as moves.csv"


@pytest.fixture
def slow_rescue(monkeypatch):
    """Hold each rescue at 25% until the event is set."""
    go_on, cells = threading.Event(), salvage.cells

    def slow_cells(file, progress):
        while not go_on.wait(0.01):
            progress(0.5)
        return cells(file, progress)

    monkeypatch.setattr(salvage, "cells", slow_cells)
    yield go_on
    go_on.set()


def test_play_goes_on_under_the_progress_of_a_long_rescue(launch, file, store, slow_rescue):
    app = launch()
    overwrite(file, 0, b"junk")
    app.controller.do(Command.MISS)
    wait_until(app.area.warning.bar.isVisible)
    assert "Rescuing" in app.area.warning.label.text()
    assert app.area.warning.bar.value() == 25
    app.controller.do(Command.MISS)
    slow_rescue.set()
    wait_until(app.area.warning.isHidden)
    assert (len(app.match["moves"]), app.saved, store.count()) == (3, app.record, 60)


def test_quitting_during_a_rescue_loses_nothing(launch, file, store, slow_rescue):
    app = launch()
    overwrite(file, 0, b"junk")
    app.controller.do(Command.MISS)
    wait_until(app.area.warning.isVisible)
    assert app.window.close()
    played = app.record
    slow_rescue.set()
    assert (launch().record, store.count()) == (played, 60)


def test_a_rescue_that_fails_says_so_and_the_match_still_resumes(launch, file, store):
    file.with_stem("history-damaged-1").mkdir()
    app = launch()
    assert "could not be rescued" in app.area.notice.label.text()
    assert app.record == store.newest()


def test_a_move_neither_waits_nor_warns_while_the_history_is_being_cleared(resume):
    app = resume(game((5, 6, 7)))
    with app.window.autosave.store._database.long_turn():
        app.press("M")
        wait(0.2)
        assert (len(app.match["moves"]), app.area.warning.isHidden()) == (2, True)
    wait_until(lambda: app.saved == app.record)


def test_a_failed_system_call_gets_a_warning_and_harms_nothing(launch, file, store, monkeypatch):
    def fail(*arguments, **options):
        raise OSError(errno.EIO, "Input/output error")

    app = launch()
    with monkeypatch.context() as broken:
        broken.setattr(Path, "open", fail)
        app.press("M")
    assert "input/output error" in app.area.warning.label.text()
    app.press("M")
    assert (app.saved, store.count(), app.area.warning.isHidden()) == (app.record, 60, True)
    assert not list(file.parent.glob("*damaged*"))


def test_a_move_after_the_folder_is_deleted_saves_the_match_again(resume, home):
    app = resume(game((5, 6, 7)))
    shutil.rmtree(home)
    app.press("M")
    assert "was deleted" in app.area.notice.label.text()
    assert app.saved == app.record


def test_quitting_after_the_folder_is_deleted_says_so_and_saves_all_again(resume, launch, home):
    app = resume(game((5, 6, 7)), theme="dark")
    shutil.rmtree(home)
    app.window.close()
    assert "was deleted" in app.dialog.text()
    app.press("Return")
    assert app.window.isHidden()
    played, app = app.record, launch()
    assert (app.record, app.settings["theme"], app.area.notice.isHidden()) == (played, "dark", True)


def test_a_stored_name_that_is_no_longer_valid_is_reported_and_kept(launch, home, store):
    write_version_2(store.path, [recorded(game((5, 6, 7)))])
    execute(home / "history.sqlite", r"UPDATE matches SET record = replace(record, 'Ben', 'B\tn')")
    app = launch()
    assert "cannot be opened" in app.area.notice.label.text()
    assert "names is not allowed" in app.area.notice.label.text()
    click(app.area.title.new_match)
    app.enter_names("X", "Y", "Z", "")
    assert store.count() == 2


def test_a_newer_file_is_left_untouched_and_the_game_plays_on(launch, home, store):
    store.save(recorded(game((5, 6, 7))))
    execute(home / "history.sqlite", f"PRAGMA user_version = {VERSION + 1}")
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
        assert app.area.warning.label.text().startswith("Your match is not saved yet.")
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
        assert app.area.warning.label.text().startswith("Your saved matches cannot be opened")
        if begins_another:
            click(app.area.title.new_match)
            app.enter_names("X", "Y", "Z", "")
    wait_until(app.area.warning.isHidden)
    assert app.match["names"][0] == ("X" if begins_another else "Ann")
    assert (app.saved, store.count()) == (app.record, 1 + begins_another)


def test_a_finished_match_is_added_up_at_once(resume, store, monkeypatch):
    resume(game((12, 9, 9), "m6")).press("M")
    monkeypatch.delattr(costs, "solve")
    assert careers.overview(store, ignore).players[0].matches_won == 1


def test_an_old_history_resumes_before_it_is_migrated(launch, store):
    write_version_2(store.path, [recorded(random_match(1)), recorded(game((5, 6, 7)))])
    records = stored(store)
    assert launch().record == records[-1]
    assert (store.migrate(), stored(store)) == (False, records)


@pytest.fixture
def autosave(qapp, store):
    """With no window around it, and a list of what it has said."""
    fill(store, [recorded(random_match(1)), recorded(game((5, 6, 7)))])
    autosave, heard = Autosave(None, store.path, Settings(store.path.with_name("settings.ini"))), []
    autosave.loaded.connect(autosave.follow)
    autosave.load()
    settle()
    for name in "replaced", "edited", "changed":
        getattr(autosave, name).connect(lambda it, name=name: heard.append((name, it)))
    autosave.heard = heard
    autosave.make = lambda edit: autosave.edit(edit, lambda: heard.append("done"), heard.append)
    yield autosave
    settle()


def test_an_edit_hands_over_the_match_on_the_table_with_the_moves_made_meanwhile(autosave, store):
    running = autosave.running
    autosave.make(edit := Rename("Ann", "Zoë"))
    autosave.save(running | {"match": rules.miss(running["match"])})
    wait_until(lambda: "done" in autosave.heard)
    assert store.newest()["match"]["moves"][-1] == {"kind": "miss", "player": "Zoë"}
    assert autosave.heard == [
        ("replaced", store.newest()),
        ("edited", edit),
        ("changed", ""),
        "done",
    ]
    assert autosave.running["match"]["names"] == ["Zoë", "Ben", "Cleo"]


def test_a_rename_may_end_while_the_first_dice_of_a_match_are_in_the_air(launch):
    app = launch(records=[recorded(random_match(1))], pace=Pace(60_000, 0, 0))
    app.press("Esc")
    app.controller.do(Command.REMATCH)
    app.window.autosave.edit(Rename("Ann", "Zoë"), lambda: None, pytest.fail)
    settle()
    assert (app.match["names"], app.saved) == (["Zoë", "Ben", "Cleo"], app.record)


def test_edits_take_turns_and_a_refused_one_holds_up_no_other(autosave, store):
    running = autosave.running
    for edit in Rename("Ann", "Ben"), Clear(), Delete(running["id"]):
        autosave.make(edit)
    wait_until(lambda: autosave.heard.count("done") == 2)
    refusal, *heard = autosave.heard
    assert files.trouble(refusal) == "Two players of the same match cannot have the same name."
    assert [each for each in heard if each[0] == "replaced"] == [("replaced", None)]
    assert (autosave.running, autosave.flush(), store.count()) == (None, True, 0)


def test_the_draft_of_a_killed_edit_is_removed_at_launch(launch, home, store):
    store.draft_edit(Forget("Ann"))
    launch()
    assert not list(home.glob("*draft*"))


def test_a_round_is_stored_and_told(autosave, store):
    autosave.save_round(round_ := practised("Ann", True))
    assert (store.rounds("Ann"), autosave.heard) == ([round_], [("changed", "")])


def test_the_screens_hear_of_a_match_that_begins_or_ends_but_not_of_each_move(autosave):
    autosave.follow(autosave.running | {"match": rules.miss(autosave.running["match"])})
    assert autosave.heard == []
    autosave.follow(autosave.running | {"match": random_match(2)})
    assert (autosave.running, autosave.heard) == (None, [("changed", "")])
    autosave.follow(another := recorded(game((5, 6, 7))))
    assert (autosave.running, autosave.heard) == (another, [("changed", "")] * 2)


def test_a_round_that_meets_a_busy_file_is_told_again_once_it_is_stored(autosave, store):
    with autosave.store._database.long_turn():
        autosave.save_round(round_ := practised("Ann", True))
    wait_until(lambda: len(autosave.heard) == 2)
    assert store.rounds("Ann") == [round_]


def test_a_match_that_ends_while_the_file_is_busy_is_told_once_it_is_stored(autosave, store):
    with autosave.store._database.long_turn():
        autosave.save(ended := autosave.running | {"match": random_match(2)})
    assert autosave.heard == []
    wait_until(lambda: autosave.heard)
    assert store.newest() == ended


def test_the_window_comes_back_at_its_size_but_never_off_the_screen(launch):
    app = launch()
    app.window.setGeometry(9999, 9999, 800, 600)
    settle()
    app.window.close()
    window = launch().window
    assert window.height() == 600
    assert QApplication.primaryScreen().geometry().contains(window.geometry().center())


@pytest.mark.parametrize(
    "value", [r"@Variant(\0\0\0\x7f\0\0\0\x18PySide::PyObjectWrapper\0\0\0\0\x1x)", "@Rect(1 2)"]
)
def test_a_setting_of_a_strange_type_reads_as_the_default(launch, home, value):
    home.mkdir()
    (home / "settings.ini").write_text(f"theme={value}\ngeometry={value}\n[format]\nversion=1\n")
    assert launch().settings["theme"] == "system"


def test_no_byte_of_the_settings_keeps_the_window_from_its_place(launch, home):
    window = launch(theme="dark").window
    window.close()
    healthy, chance = (home / "settings.ini").read_bytes(), random.Random(1)
    for place in range(0, len(healthy), 3):
        damaged = home / f"{place}.ini"
        damaged.write_bytes(healthy[:place] + chance.randbytes(1) + healthy[place + 1 :])
        settings = Settings(damaged)
        assert settings["theme"] in ("dark", "system")
        settings.restore_geometry(window)
        assert window.screen().geometry().intersects(window.geometry())


def test_settings_that_make_no_sense_fall_back_to_the_defaults(launch, home):
    home.mkdir()
    (home / "settings.ini").write_text(
        "[General]\ngeometry=9\nspeed=a,b\ntheme=red\n[format]\nversion=1\n"
    )
    settings = launch().settings
    assert settings.set_aside is None
    assert (settings["speed"], settings["theme"], settings["coach"]) == ("normal", "system", "off")
