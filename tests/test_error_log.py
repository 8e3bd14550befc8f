import errno
import logging
import sqlite3

import pytest

from dicegui import __version__, names
from dicegui.system.error_log import MOST_BYTES, ErrorLog


@pytest.fixture
def file(tmp_path):
    return tmp_path / "errors.log"


@pytest.fixture
def log(file):
    log = logging.Logger("dicegui.part")
    log.addHandler(ErrorLog(file))
    return log


def test_there_is_a_file_only_after_a_warning_and_it_can_be_deleted(log, file):
    log.info("All is well.")
    assert not file.exists()
    log.warning("Lost %d entries.", 3)
    assert f"version {__version__}, WARNING in dicegui.part: Lost 3 entries." in file.read_text()
    file.unlink()
    log.warning("No sound.")
    assert ["No sound." in line for line in file.read_text().splitlines()] == [True]


def test_an_exception_keeps_its_kind_and_place_and_names_nobody(log, file):
    try:
        try:
            names.clean("Wilhelmina", taken=["Wilhelmina"])
        except ValueError as error:
            raise OSError(errno.ENOENT, str(error), "/home/Wilhelmina/history") from error
    except OSError as error:
        log.warning("Not saved: %s", error, exc_info=True)
    written = file.read_text()
    assert "Wilhelmina" not in written
    for fact in "FileNotFoundError: No such file", "InvalidName", "dicegui/names.py:", "in clean":
        assert fact in written


@pytest.mark.parametrize(
    ("fail", "fact"),
    [
        (lambda: None.winner, "AttributeError: winner"),
        (lambda: sqlite3.connect("/no/such/folder/file"), "OperationalError: SQLITE_CANTOPEN"),
    ],
)
def test_what_an_exception_says_about_the_code_is_kept(log, file, fail, fact):
    with pytest.raises((AttributeError, sqlite3.Error)) as raised:
        fail()
    log.warning("%s", raised.value)
    assert fact in file.read_text()


def test_it_stays_small_and_keeps_the_latest_entries_once_each(log, file):
    for number in [*range(300), 299]:
        log.warning("Entry %d %s", number, "." * 1000)
        assert file.stat().st_size <= MOST_BYTES
    numbers = [int(line.split()[-2]) for line in file.read_text().splitlines()]
    assert numbers[-40:] == list(range(260, 300))


def test_a_file_that_cannot_be_written_stops_nothing(log, file):
    file.mkdir()
    log.warning("No sound.")
    assert log.handlers[0].has_failed
    file.rmdir()
    log.warning("No sound.")
    assert (log.handlers[0].has_failed, file.is_file()) == (False, True)
