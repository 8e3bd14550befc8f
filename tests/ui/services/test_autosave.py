import errno
import os
import random
import shutil
import stat
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from dicegui import rules, tasks
from dicegui.controller import Command, Pace
from dicegui.history import raw_pages, running
from dicegui.history.class_lists import Pupil
from dicegui.history.database import PAGE_SIZE
from dicegui.history.edits import Clear, Delete, Forget, Rename
from dicegui.history.running import Running
from dicegui.ui.screens.new_match.name_dialog import NameDialog
from dicegui.ui.services import autosave as service
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import files
from tests.driver import busy_history, click, rows_of, settle, wait_until
from tests.matches import game, random_match, recorded
from tests.stored import (
    DAMAGE,
    execute,
    fill,
    leave,
    locked,
    overwrite,
    practised,
    stored,
    write_version_2,
)

ONE_MOVE_LEFT = game((12, 9, 9), "m6")


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(service, "_RETRY_MILLISECONDS", 100)


def waiting(home):
    return running.read(home / "running.dice").waiting


# The running match


def test_the_next_launch_opens_straight_on_the_same_log_and_turn(launch):
    app = launch(records=[recorded(game((12, 9, 9), "m6m")), recorded(game((5, 6, 7)))])
    app.press("R", "M")
    record, log = app.record, app.log
    app = launch()
    assert (app.dialog, app.record, app.log) == (None, record, log)


def test_a_match_enters_the_history_when_it_ends_or_is_left(resume, store, home):
    app = resume(ONE_MOVE_LEFT)
    assert stored(store) == []
    app.press("M")
    assert (stored(store), waiting(home)) == ([ended := app.record], [])
    app.press("A")
    left = app.record
    app.controller.start(recorded(rules.new_match("XYZ")))
    settle()
    assert (stored(store), waiting(home)) == ([ended, left], [])


def test_a_match_that_is_reopened_is_stored_as_it_was_played_on(resume, store):
    app = resume(game((12, 9, 9), "mmm"))
    app.press("Ctrl+E", "Ctrl+Z", "C")
    reopened = app.record
    app.controller.start(recorded(rules.new_match("XYZ")))
    settle()
    assert stored(store) == [reopened]


def test_a_move_is_saved_before_it_is_shown_while_the_history_is_busy(resume):
    app, saved = resume(game((5, 6, 7))), []
    app.controller.shown.connect(lambda shown: saved.append(app.saved == shown))
    with busy_history():
        app.controller.do(Command.MISS)
        assert (saved, app.area.warning.isHidden()) == ([True], True)


def test_a_match_waits_in_the_running_file_for_a_locked_history(resume, launch, store, home):
    app = resume(ONE_MOVE_LEFT)
    with locked(store.path):
        app.press("M")
        ended = app.record
        app.controller.do(Command.REMATCH)
        assert app.area.warning.label.text().startswith("Everything is saved, but it cannot")
        assert sum("locked" in said for said in app.said) == 1
        assert (app.saved, waiting(home)) == (playing := app.record, [ended])
        app = launch()  # as after a kill
        assert (app.record, app.area.warning.isVisible()) == (playing, True)
        assert app.window.save_all()
    wait_until(app.area.warning.isHidden)
    assert (stored(store), waiting(home)) == ([ended], [])


def test_a_match_that_a_kill_left_in_both_files_is_counted_once(launch, store, home):
    (ended,) = fill(store, [recorded(random_match(1))])
    running.write(home / "running.dice", Running(ended, [ended], []))
    launch()
    assert (stored(store), waiting(home)) == ([ended], [])


def test_launch_resumes_without_the_history(resume, launch, store):
    record = resume(game((5, 6, 7))).record
    with locked(store.path):
        app = launch()
        assert (app.record, app.area.notice.isHidden()) == (record, True)


def test_a_warning_stays_in_place_while_the_history_is_tried_again(launch, store):
    (record,), heard = fill(store, [recorded(game((5, 6, 7)))]), []
    with locked(store.path):
        app = launch()
        app.window.autosave.warning.connect(heard.append)
        wait_until(lambda: len(heard) > 1)
        assert None not in heard
    wait_until(app.area.warning.isHidden)
    assert app.record == record


@pytest.fixture
def full_disk(monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    return lambda: monkeypatch.setattr(os, "fsync", lambda file: None)


def test_on_a_full_disk_play_goes_on_and_quitting_asks(resume, request):
    app = resume(game((5, 6, 7)))
    make_room = request.getfixturevalue("full_disk")
    app.press("R", "M")
    assert app.area.warning.label.text().startswith("What you have just done is not saved yet.")
    assert not app.window.close()
    assert "could not be saved" in app.dialog.text()
    app.press("Esc")
    make_room()
    wait_until(app.area.warning.isHidden)
    assert len(app.saved["match"]["moves"]) == 3


def test_a_round_on_a_full_disk_gets_the_same_warning(resume, request):
    app = resume(game((5, 6, 7)))
    request.getfixturevalue("full_disk")
    app.window.autosave.keep(practised("Ann", True))
    assert app.area.warning.label.text().endswith("will keep trying. The disk is full.")


@pytest.mark.parametrize("begins_another", [False, True])
def test_a_running_file_that_cannot_be_read_is_not_overwritten(
    launch, home, store, monkeypatch, begins_another
):
    def fail(path, read=Path.read_bytes):
        if path.name == "running.dice":
            raise OSError(errno.EIO, "Input/output error")
        return read(path)

    leave(home, [record := recorded(game((5, 6, 7)))])
    with monkeypatch.context() as broken:
        broken.setattr(Path, "read_bytes", fail)
        app = launch()
        assert (app.dialog, app.record) == (None, None)
        assert app.area.warning.label.text().startswith("Your saved matches cannot be opened")
        if begins_another:
            click(app.area.title.new_match)
            app.enter_names("X", "Y", "Z", "")
    wait_until(lambda: settle() or app.area.warning.isHidden())
    assert app.match["names"][0] == ("X" if begins_another else "Ann")
    assert (app.saved, stored(store)) == (app.record, [record] * begins_another)


def test_a_move_after_the_folder_is_deleted_saves_the_match_again(resume, home):
    app = resume(game((5, 6, 7)))
    shutil.rmtree(home)
    app.press("M")
    assert "were deleted" in app.area.notice.label.text()
    assert app.saved == app.record


def test_quitting_after_the_folder_is_deleted_says_so_and_saves_all_again(resume, launch, home):
    app = resume(game((5, 6, 7)), theme="dark")
    shutil.rmtree(home)
    app.window.close()
    assert "were deleted" in app.dialog.text()
    app.press("Return")
    assert app.window.isHidden()
    played, app = app.record, launch()
    assert (app.record, app.settings.theme, app.area.notice.isHidden()) == (played, "dark", True)


@pytest.mark.skipif(sys.platform == "win32", reason="has no such modes")
@pytest.mark.parametrize("exists", [False, True])
def test_the_folder_is_for_its_owner_alone(launch, home, exists):
    if exists:
        home.mkdir()
        home.chmod(0o755)
    launch()
    assert stat.S_IMODE(home.stat().st_mode) == 0o700


def test_the_draft_that_a_kill_left_is_removed_at_launch(launch, home):
    home.mkdir()
    (draft := home / ".0123abcd.unfinished").write_text("Ann")
    launch()
    assert not draft.exists()


def test_the_screens_hear_of_a_match_that_begins_or_ends_but_not_of_each_move(resume):
    app, heard = resume(game((12, 9, 9), "m")), []
    app.window.autosave.changed.connect(heard.append)
    app.press("M")
    assert not heard
    for keys in ["M", "Ctrl+E"], ["A"]:
        heard.clear()
        app.press(*keys)
        assert heard


# Damage


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["history.sqlite", "settings.ini", "running.dice"])
def test_a_damaged_file_is_set_aside_with_a_message_that_says_where(launch, home, name, damage):
    launch(records=[recorded(random_match(1))], theme="dark", speed="fast").window.close()
    damaged = DAMAGE[damage]((home / name).read_bytes())
    (home / name).write_bytes(damaged)
    app = launch()
    (kept,) = home.glob(name.replace(".", "-set-aside-1."))
    assert kept.read_bytes() == damaged
    assert app.area.notice.isVisible()
    assert str(kept) in app.area.notice.label.text()
    if name != "history.sqlite":  # which is opened only after the first screen
        assert app.dialog is None  # it would hide the message
    app.press("Ctrl+N")
    assert isinstance(app.dialog, NameDialog)


def test_a_running_file_that_was_set_aside_is_not_taken_for_deleted(launch, home):
    leave(home, [recorded(random_match(1))])
    (home / "running.dice").write_bytes(b"junk")
    assert launch().window.close()


@pytest.fixture
def file(home):
    """A history of 60 matches, and one on the table."""
    leave(home, [recorded(game((12, 9, 9), "m6m")) for _ in range(60)] + [recorded(ONE_MOVE_LEFT)])
    return home / "history.sqlite"


def zero_a_page_of_matches(file, store):
    place = file.read_bytes().index(stored(store)[25]["id"].encode() + b"[[")
    overwrite(file, place - place % PAGE_SIZE, bytes(PAGE_SIZE))


def test_a_launch_rescues_the_matches_and_resumes(launch, file, store):
    overwrite(file, file.read_bytes().index(b"autoindex"), b"\xff")
    app = launch()
    assert app.area.notice.label.text() == (
        "The history file was damaged: 60 matches rescued. No match seems to be lost. "
        f"The damaged file is kept as {file.with_stem('history-set-aside-1')}"
    )
    assert (app.match, len(stored(store)), app.area.warning.isHidden()) == (ONE_MOVE_LEFT, 60, True)
    assert launch().area.notice.isHidden()


def test_a_match_that_ends_on_a_damaged_history_is_in_the_new_one(launch, file, store):
    app = launch()
    file.write_bytes(b"junk" * 999)
    app.press("M")
    wait_until(lambda: settle() or app.area.warning.isHidden())
    assert "0 matches rescued" in app.area.notice.label.text()
    assert "seems to be lost" not in app.area.notice.label.text()
    assert stored(store) == [app.record]


@pytest.mark.parametrize("part", ["matches", "players"])
def test_a_screen_that_finds_damage_reports_it_and_recovers(launch, file, store, part):
    zero_a_page_of_matches(file, store)
    screen = launch().window.side.open_history(part)
    wait_until(
        lambda: "rescued" in screen.status.text() and getattr(screen, part).model().rowCount()
    )
    saved = len(stored(store))
    assert 50 <= saved < 60
    assert f"{saved} matches rescued. At least {60 - saved} record" in screen.status.text()


def test_an_export_that_finds_damage_says_so_and_works_next_time(launch, file, store, home):
    app = launch()
    app.press("Ctrl+Shift+S")
    screen = app.screen
    click(screen.export)
    screen._watch.stop()  # which would find the damage first
    zero_a_page_of_matches(file, store)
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
    go_on, cells = threading.Event(), raw_pages.cells

    def slow_cells(file, progress):
        while not go_on.wait(0.01):
            progress(0.25)
        return cells(file, progress)

    monkeypatch.setattr(raw_pages, "cells", slow_cells)
    yield go_on
    go_on.set()


@pytest.mark.parametrize("quits", [False, True])
def test_play_goes_on_under_a_long_rescue(launch, file, store, slow_rescue, quits):
    app = launch()
    overwrite(file, 0, b"junk")
    app.window.autosave.history.mend()
    wait_until(app.area.mending.bar.isVisible)
    assert app.area.mending.bar.value() == 25
    app.controller.do(Command.MISS)
    assert app.saved == (ended := app.record)
    if quits:
        assert app.window.close()
        tasks.cancel_all()
    slow_rescue.set()
    app = launch() if quits else app
    settle()
    assert (stored(store)[60:], app.area.mending.isHidden()) == ([ended], True)


def test_a_newer_history_is_left_untouched_and_the_matches_wait(launch, home, store):
    home.mkdir()
    execute(store.path, "CREATE TABLE entries (/* format 5 */ id); PRAGMA user_version = 5")
    before = store.path.read_bytes()
    app = launch()
    assert "newer version" in app.area.warning.label.text()
    click(app.area.title.new_match)
    app.enter_names("X", "Y", "Z", "")
    app.press("M")
    assert (len(app.match["moves"]), app.saved) == (2, app.record)
    assert store.path.read_bytes() == before


# Folders of earlier releases


def test_an_old_history_is_migrated_and_its_last_match_resumes(launch, store):
    write_version_2(store.path, [recorded(random_match(1)), recorded(game((5, 6, 7)))])
    app = launch()
    assert (app.match, app.saved, app.area.notice.isHidden()) == (game((5, 6, 7)), app.record, True)
    app.press("M", "Ctrl+Shift+H")
    assert [row[2] for row in rows_of(app.screen.matches)].count("1\nIn progress") == 1
    assert len(rows_of(app.screen.matches)) == 2


def test_what_old_settings_held_moves_to_the_history(launch, home, store):
    write_version_2(store.path, [abandoned := recorded(game((5, 6, 7)))])
    old = Settings(home / "settings.ini")
    old.remember("abandoned_match", abandoned["id"])
    old.remember("lab_strategies", [["Dee", 8, 11], ["Junk", 3, 9], ["dee", 9, 9], 7])
    assert launch().record is None
    assert launch().record is None
    (class_list,) = store.contents().class_lists
    assert class_list.pupils == (Pupil("Dee", 8, 11),)
    assert "Dee" not in (home / "settings.ini").read_text(encoding="utf-8")


def test_a_stored_name_that_is_no_longer_valid_is_reported_and_kept(launch, home, store):
    write_version_2(store.path, [recorded(game((5, 6, 7)))])
    execute(store.path, r"UPDATE matches SET record = replace(record, 'Ben', 'B\tn')")
    before = store.path.read_bytes()
    assert "1 record cannot be read" in launch().area.notice.label.text()
    assert (home / "history-set-aside-1.sqlite").read_bytes() == before


# Edits


def test_an_edit_reaches_a_match_that_ends_while_it_is_under_way(resume, store):
    app = resume(ONE_MOVE_LEFT)
    with busy_history():
        app.window.autosave.edit(Rename("Cleo", "Zoë"))
        app.controller.do(Command.MISS)
    assert app.match["moves"][-1] == {"kind": "miss", "player": "Zoë"}
    assert stored(store) == [app.record] == [app.saved]


def test_the_match_in_progress_outlasts_a_clear_even_if_it_ends_meanwhile(resume, store):
    app = resume(ONE_MOVE_LEFT)
    with busy_history():
        app.window.autosave.edit(Clear(app.record["id"]))
        app.controller.do(Command.MISS)
    assert stored(store) == [app.record] == [app.saved]


def test_the_match_in_progress_outlasts_a_clear_if_it_ends_under_the_question(resume, store):
    app = resume(ONE_MOVE_LEFT)
    clear = Clear(app.record["id"])
    app.press("M")
    app.window.autosave.edit(clear)
    settle()
    assert stored(store) == [app.record]


def test_a_rename_may_end_while_the_first_dice_of_a_match_are_in_the_air(launch):
    app = launch(records=[recorded(random_match(1))], pace=Pace(60_000, 0, 0))
    app.press("Esc")
    app.controller.do(Command.REMATCH)
    app.window.autosave.edit(Rename("Ann", "Zoë"), on_error=pytest.fail)
    settle()
    assert (app.match["names"], app.saved) == (["Zoë", "Ben", "Cleo"], app.record)


def test_edits_take_turns_and_a_refused_one_holds_up_no_other(launch, store):
    app, heard = launch(records=[recorded(random_match(1)), recorded(game((5, 6, 7)))]), []
    for edit in Rename("Ann", "Ben"), Clear(), Delete(app.record["id"]):
        app.window.autosave.edit(edit, lambda: heard.append(app.record is None), heard.append)
    settle()
    assert files.trouble(heard[0]) == "Two players of the same match cannot have the same name."
    assert (heard[1:], app.saved, stored(store)) == ([False, True], None, [])


def test_an_edit_that_a_kill_interrupted_is_finished_by_the_next_launch(launch, home, store):
    app = launch(records=[recorded(random_match(1)), recorded(game((5, 6, 7)))])
    with busy_history():
        app.window.autosave.edit(Forget("Ann"))
        shutil.copytree(home, killed := home.with_name("killed"))
    shutil.copytree(killed, home, dirs_exist_ok=True)
    assert launch().match["names"][0] == stored(store)[0]["match"]["names"][0] == "(?)"
    assert not any(b"Ann" in file.read_bytes() for file in home.iterdir())


def test_a_failed_edit_changes_nothing_and_is_not_tried_again(launch, home, store):
    app = launch(records=(records := [recorded(random_match(1))]))
    with locked(store.path):
        app.window.autosave.edit(Clear())
        settle()
    assert app.area.notice.label.text().startswith("The history was not changed.")
    assert [launch().record] == stored(store) == records


def test_quitting_stops_once_to_tell_that_an_edit_has_failed(resume, store):
    app = resume(game((5, 6, 7)))
    with locked(store.path):
        app.window.autosave.edit(Forget("Ann"))
        assert not app.window.close()
        assert app.area.notice.label.text().startswith("The history was not changed.")
        assert app.window.close()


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
    assert launch().settings.theme == "system"


def test_no_byte_of_the_settings_keeps_the_window_from_its_place(launch, home):
    window = launch(theme="dark").window
    window.close()
    healthy, chance = (home / "settings.ini").read_bytes(), random.Random(1)
    for place in range(0, len(healthy), 3):
        damaged = home / f"{place}.ini"
        damaged.write_bytes(healthy[:place] + chance.randbytes(1) + healthy[place + 1 :])
        settings = Settings(damaged)
        assert settings.theme in ("dark", "system")
        settings.restore_geometry(window)
        assert window.screen().geometry().intersects(window.geometry())


def test_settings_that_make_no_sense_fall_back_to_the_defaults(launch, home):
    home.mkdir()
    (home / "settings.ini").write_text(
        "[General]\ngeometry=9\nspeed=a,b\ntheme=red\n[format]\nversion=1\n"
    )
    settings = launch().settings
    assert settings.set_aside is None
    assert (settings.speed, settings.theme, settings.coach) == ("normal", "system", False)
