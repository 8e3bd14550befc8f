import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

from dicegui import tasks
from dicegui.ui.charts.chart import Chart
from dicegui.ui.screens.saving import save_chart, save_csv, save_file, save_text
from dicegui.ui.text import files
from dicegui.ui.widgets.progress import ProgressRow
from tests.driver import Listener, click, settle, wait_until
from tests.matches import game


@pytest.fixture
def app(resume):
    return resume(game((5, 6, 7)))


@pytest.fixture
def screen(app):
    app.press("F1")
    return app.screen


@pytest.fixture
def old(tmp_path):
    (folder := tmp_path / "documents").mkdir()
    (folder / "old.txt").write_text("old")
    return folder / "old.txt"


def write_new(file, progress):
    file.write("new")


def replace(app, path):
    """Choose a file as a chooser does once it has asked about overwriting, and wait for nothing."""
    chooser = app.dialog
    chooser.reject()
    chooser.fileSelected.emit(str(path))


@pytest.fixture
def go_on():
    yield (event := threading.Event())
    event.set()


@pytest.fixture
def start_saving(app, screen, old, go_on):
    """Start to write a letter over the old file, and stay half way until `go_on` is set."""

    def start_saving(letter):
        def write(draft, progress):
            with draft.open("w") as file:
                file.write(letter * 50_000)
                while not go_on.wait(0.01):
                    progress(0.5)
                for _ in range(5):
                    progress(0.9)
                    file.write(letter * 10_000)

        save_file(screen, "name.txt", {"Text": write})
        replace(app, old)

    return start_saving


def test_a_cancelled_save_leaves_the_old_file_and_a_message(app, screen, old, start_saving):
    (listener := Listener()).listen_to(screen.speech)
    start_saving("a")
    app.go_to(screen)  # as a desktop does when the dialog closes
    progress = screen.findChild(ProgressRow)
    wait_until(lambda: progress.isVisible() and progress.bar.value() == 50)
    assert progress.label.text() == progress.bar.accessibleName() == "Saving old.txt…"
    click(progress.findChild(QPushButton))
    assert screen.status.text() == files.not_saved(old)
    assert listener.heard == ["Saving old.txt…", files.not_saved(old)]
    assert (list(old.parent.iterdir()), old.read_text()) == ([old], "old")
    assert not screen.findChild(ProgressRow)


@pytest.mark.parametrize("is_remade", [False, True])
def test_a_save_outlives_its_window(app, screen, old, start_saving, go_on, is_remade):
    start_saving("a")
    screen.window().close()
    if is_remade:
        app.settings.language = "de"
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    go_on.set()
    settle()
    assert old.read_text() == "a" * 100_000


def test_the_next_save_starts_in_the_same_folder_even_after_a_restart(app, screen, old, launch):
    save_text(screen, "name.txt", "Zoë 李")
    assert app.dialog.acceptMode() == app.dialog.AcceptMode.AcceptSave
    app.save_as(first := old.with_name("first.txt"))
    assert screen.status.text() == files.saved(first)
    assert first.read_text(encoding="utf-8") == "Zoë 李\n"
    app = launch()
    app.press("F1")
    save_csv(app.screen, "name.csv", write_new)
    assert app.dialog.directory().path() == old.parent.as_posix()


def test_a_save_is_finished_when_the_program_is_made_to_quit(old, start_saving, go_on):
    start_saving("a")
    threading.Timer(0.1, go_on.set).start()
    tasks.cancel_all()
    assert old.read_text() == "a" * 100_000


def test_two_saves_to_one_name_give_one_whole_file(old, start_saving, go_on):
    start_saving("a")
    start_saving("b")
    go_on.set()
    settle()
    assert old.read_text() in ("a" * 100_000, "b" * 100_000)
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_and_a_mode_survive(app, screen, old):
    old.chmod(0o600)
    (link := old.with_name("link.txt")).symlink_to(old)
    save_text(screen, "name.txt", "new")
    replace(app, link)
    settle()
    assert (link.is_symlink(), old.read_text(), old.stat().st_mode & 0o777) == (
        True,
        "new\n",
        0o600,
    )


@pytest.mark.parametrize(("answer", "content"), [("Cancel", "old"), ("Replace", "new\n")])
def test_a_name_that_exists_once_it_has_its_suffix_is_asked_about(
    app, screen, old, answer, content
):
    save_text(screen, "name.txt", "new")
    app.save_as(old.with_suffix(""))
    assert app.dialog.text() == "old.txt already exists. Replace it?"
    app.answer(answer)
    assert old.read_text() == content


@pytest.mark.parametrize(
    ("typed", "name"), [("Class 7.2", "Class 7.2.txt"), ("a.png", "a.png.txt"), ("A.TXT", "A.TXT")]
)
def test_a_name_gets_the_suffix_of_its_kind_once(app, screen, old, typed, name):
    save_text(screen, "name.txt", "new")
    app.save_as(old.with_name(typed))
    assert old.with_name(name).read_text() == "new\n"


def test_a_save_that_fails_says_why(app, screen, tmp_path):
    save_text(screen, "name.txt", "new")
    replace(app, tmp_path / "gone" / "log.txt")
    settle()
    assert app.dialog.text().startswith(files.not_saved(Path("log.txt")))
    assert "folder does not exist" in app.dialog.text()


@pytest.mark.parametrize(
    ("desktop", "chosen", "has_semicolons"),
    [
        ("en_GB", None, False),
        ("de_DE", None, True),
        ("en_GB", "CSV with semicolons (*.csv)", True),
        ("de_DE", "CSV with commas (*.csv)", False),
    ],
)
def test_the_form_of_csv_follows_the_desktop_unless_the_player_chooses(
    app, screen, tmp_path, monkeypatch, desktop, chosen, has_semicolons
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(desktop))
    save_csv(screen, "name.csv", lambda file, _, semicolons: print(semicolons, file=file))
    assert app.dialog.findChild(QLineEdit).text() == "name.csv"
    if chosen:
        app.dialog.selectNameFilter(chosen)
    app.save_as(tmp_path / "table")
    assert (tmp_path / "table.csv").read_bytes() == f"\ufeff{has_semicolons}\n".encode()


def test_a_chart_is_offered_under_its_own_name_and_kind(app):
    app.press("Ctrl+Shift+W")
    chart = app.screen.findChild(Chart)
    save_chart(app.screen, chart, "svg")
    assert app.dialog.findChild(QLineEdit).text() == f"dice-blackjack-{chart.file_name}.svg"
    assert app.dialog.nameFilters() == ["SVG (*.svg)"]
