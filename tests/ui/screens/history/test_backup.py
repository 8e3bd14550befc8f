import threading

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from dicegui import tasks
from dicegui.history.class_lists import ClassList, Pupil
from dicegui.history.edits import Forget
from dicegui.history.store import Store
from tests.driver import busy_history, click, settle
from tests.matches import game, recorded
from tests.stored import execute, practised, stored
from tests.ui.screens.history.test_matches import winners


def finished(*names):
    return recorded(game((12, 11, 11), "mm6", names=names or ["Ann", "Ben", "Cleo"]))


def choose(app, item, file):
    app.choose(item)
    app.save_as(file)


@pytest.fixture
def other(tmp_path):
    return Store(tmp_path / "other.sqlite")


def test_a_backup_holds_the_match_on_the_table_and_brings_back_what_was_cleared(
    launch, store, other
):
    records = [finished(), finished(), recorded(game((5, 6, 7), "m"))]
    app = launch(records=records)
    choose(app, "Back Up…", other.path.with_suffix(""))
    assert (app.screen.status.text(), stored(other)) == ("Saved as other.sqlite", records)
    click(app.screen.clear)
    app.answer("Clear History")
    choose(app, "Import…", other.path)
    assert app.dialog.text().splitlines()[2:] == [
        "2 matches are new.",
        "1 match is already in your history.",
    ]
    app.answer("Import")
    assert winners(app.screen) == ["In progress", "Ann", "Ann"]
    assert app.screen.status.text() == "What was new in other.sqlite is now in your history."
    assert app.record == records[-1]


def test_import_first_says_what_it_would_add_and_asks(launch, store, other):
    shared, lost = finished(), finished()
    more = [practised("Eli", True), ClassList("7b", "7B", (Pupil("Fay", 8, 9),))]
    other.add([shared, lost, finished("Dee", "ann", "Ben"), *more])
    execute(other.path, f"UPDATE entries SET checksum = 1 WHERE id = '{lost['id']}'")
    app, before = launch(records=[shared]), other.path.read_bytes()
    app.press("Esc")
    choose(app, "Import…", other.path)
    assert app.dialog.text().splitlines() == [
        "Add what is new in other.sqlite to your history?",
        "",
        "1 match is new.",
        "1 round of practice is new.",
        "1 list for the Strategy Lab is new.",
        "New to your history: Dee and Eli.",
        "1 match is already in your history.",
        "At least 1 record cannot be read.",
    ]
    app.press("Esc")
    assert stored(store) == [shared]
    choose(app, "Import…", other.path)
    app.answer("Import")
    assert (len(stored(store)), other.path.read_bytes()) == (2, before)
    choose(app, "Import…", other.path)
    assert app.dialog.text().startswith("There is nothing to add from other.sqlite.\n2 matches are")


def test_the_finished_copy_of_the_match_on_the_table_takes_its_place(resume, store, other):
    app = resume(game((12, 11, 11), "m"))
    other.add(
        [
            app.record
            | {"match": game((12, 11, 11), "mm6", names=["Anna", "Ben", "Cleo"])}
            | {"colours": {"Anna": 0, "Ben": 1, "Cleo": 2}}
        ]
    )
    choose(app, "Import…", other.path)
    assert app.dialog.text().splitlines()[2:] == [
        "1 match was played further in this file than in your history."
    ]
    app.answer("Import")
    settle()
    assert app.match == game((12, 11, 11), "mm6")
    assert stored(store) == [app.record] == [app.saved]


def choose_without_waiting(app, file):
    app.dialog.findChild(QLineEdit).setText(str(file))
    app.dialog.accept()


def test_import_still_asks_if_the_history_changes_meanwhile(resume, other):
    other.add([finished()])
    app = resume(game((5, 6, 7)))
    app.choose("Import…")
    with busy_history():
        choose_without_waiting(app, other.path)
        app.window.autosave.follow_history()
    assert "1 match is new." in app.dialog.text()


def test_a_backup_waits_for_a_forget_that_is_under_way(resume, other):
    app = resume(game((5, 6, 7)))
    with busy_history():
        app.window.autosave.edit(Forget("Cleo"))
        app.window.side.back_up()
        assert not app.dialog
    app.save_as(other.path)
    assert stored(other)[0]["match"]["names"] == ["Ann", "Ben", "(?)"]


def test_an_import_does_not_bring_back_someone_who_is_being_forgotten(resume, store, other):
    other.add([finished("Ann", "Ben", "Dee")])
    app = resume(game((5, 6, 7)))
    app.choose("Import…")
    choose_without_waiting(app, other.path)
    tasks._worker.waitForDone()  # it has counted, but has yet to ask
    with busy_history():
        app.window.autosave.edit(Forget("Cleo"))
        QApplication.processEvents()
        assert not app.dialog
    app.answer("Import")
    assert len(stored(store)) == 2
    assert b"Cleo" not in store.path.read_bytes()


def test_quitting_does_not_wait_for_an_import_that_only_counts(resume, other, monkeypatch):
    def endless(store, path, unsaved, progress, is_trial):
        while not gave_up.wait(0.01):
            progress(0.5)

    other.add([finished()])
    app, gave_up = resume(game((5, 6, 7))), threading.Event()
    monkeypatch.setattr(Store, "import_file", endless)
    app.choose("Import…")
    choose_without_waiting(app, other.path)
    (patience := threading.Timer(10, gave_up.set)).start()
    tasks.cancel_all()
    patience.cancel()
    assert not gave_up.is_set()


@pytest.mark.parametrize(
    "why", ["not a Dice Blackjack backup", "newer version", "larger than 2 GB"]
)
def test_a_file_that_cannot_be_imported_gets_a_message_that_says_why(resume, other, why):
    if why == "newer version":
        execute(other.path, "CREATE TABLE entries (/* format 5 */ id); PRAGMA user_version = 5")
    else:
        with other.path.open("wb") as file:
            file.truncate(2 * 10**9 + 1 if "GB" in why else 10**6)
    app = resume(game((5, 6, 7)))
    choose(app, "Import…", other.path)
    other.path.unlink()
    assert app.dialog.text().startswith("Nothing was added from other.sqlite.")
    assert why in app.dialog.text()
