"""History and Statistics."""

from PySide6.QtWidgets import QApplication, QLineEdit

from dicegui.controller import Pace
from dicegui.ui._review_dialog import ReviewDialog
from tests.driver import click, settle
from tests.matches import EXAMPLES, game, recorded
from tests.stored import execute

HISTORY, STATISTICS = "Ctrl+Shift+H", "Ctrl+Shift+S"


def opened(launch, key, records):
    app = launch(records=records)
    app.press("Esc", key)
    return app, app.dialog


def save_as(app, path):
    app.dialog.findChild(QLineEdit).setText(str(path))
    app.dialog.accept()
    settle()


def test_empty_screens_say_what_will_appear(launch):
    app, history = opened(launch, HISTORY, [])
    assert "will be listed here" in history.matches.placeholder
    assert not any(each.isEnabled() for each in (history.review, history.copy, history.clear))
    app.press("Esc", STATISTICS)
    assert "will appear here" in app.dialog.players.placeholder
    assert "Too few to tell" in app.dialog.charts["People"].accessibleName()


def test_a_past_match_opens_its_log_and_its_review(launch, home):
    records = [recorded(EXAMPLES[0].match()), recorded(game((5, 6, 7)))]
    app, history = opened(launch, HISTORY, records)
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
    save_as(app, home / "log")
    assert (home / "log.txt").read_text(encoding="utf-8").splitlines() == EXAMPLES[0].lines
    history.matches.setFocus()
    app.press("Return")
    assert isinstance(app.dialog, ReviewDialog)


def test_the_history_does_not_give_away_a_die_in_the_air(resume):
    app = resume(game((12, 9, 12), "mm"), faces="6", pace=Pace(tumble=10**6, thinking=0))
    app.press("R", HISTORY)
    assert app.dialog.matches.rows[0][2] == "(in progress)"
    assert app.dialog.log.toPlainText().splitlines() == app.log


def test_older_pages_load_on_scrolling_and_bad_rows_are_counted(launch, home, store):
    for _ in range(130):
        store.save(recorded(game((5, 6, 7))))
    execute(
        home / "history.sqlite", "UPDATE matches SET record = '' WHERE number BETWEEN 31 AND 120"
    )
    app, history = opened(launch, HISTORY, [])
    app.press(*["Ctrl+End"] * 4)
    assert len(history.matches.rows) == 40
    assert history.status.text() == "Skipped, but kept: 90 damaged records."


def test_clearing_asks_first_and_spares_the_running_match(launch, store):
    app, history = opened(
        launch, HISTORY, [recorded(EXAMPLES[0].match()), recorded(game((5, 6, 7)))]
    )
    click(history.clear)
    app.press("Return")
    assert store.count() == 2
    click(history.clear)
    app.answer("Clear History")
    assert (store.count(), store.newest(), len(history.matches.rows)) == (1, app.record, 1)


def test_statistics_tell_computers_and_coached_matches_apart(launch):
    match = game((12, 11, 11), "mm6")
    _, dialog = opened(launch, STATISTICS, [recorded(match), recorded(match, ["Ann"], Cleo="Easy")])
    assert [" | ".join(row) for row in dialog.players.rows] == [
        "Ann | Person | 1 | 1 | 1 | 1 | 0% | 100%",
        "Ann | Person, coached | 1 | 1 | 1 | 1 | 0% | 100%",
        "Ben | Person | 2 | 0 | 2 | 0 | 0% | 100%",
        "Cleo | Person | 1 | 0 | 1 | 0 | 100% | 0%",
        "Cleo | Easy computer | 1 | 0 | 1 | 0 | 100% | 0%",
    ]
    assert "face 5: 1, face 6: 2" in dialog.charts["Computers"].accessibleName()
    assert dialog.progress.isHidden()


def test_the_export_is_utf_8_that_excel_recognises(launch, home):
    match = game((5, 6, 7), names=["Zoë 李", "=1+1", "مريم"])
    app, dialog = opened(launch, STATISTICS, [recorded(match)])
    click(dialog.export)
    save_as(app, home / "moves.csv")
    written = (home / "moves.csv").read_bytes().decode()
    assert written.startswith('\ufeff"match",')
    players = [line.split(",")[3] for line in written.split("\r\n")[1:-1]]
    assert players == ['"Zoë 李"', '"\'=1+1"', '"مريم"']
    assert dialog.status.text() == "Saved as moves.csv"


def test_an_export_that_fails_says_why(launch, home):
    app, dialog = opened(launch, STATISTICS, [recorded(game((5, 6, 7)))])
    click(dialog.export)
    app.dialog.fileSelected.emit(str(home / "gone" / "moves.csv"))
    settle()
    assert dialog.status.text() == "The file could not be written: no such file or directory."
