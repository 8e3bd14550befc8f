import csv

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicegui.simulation import Tally
from dicegui.ui.screens.lab import words as lab
from dicegui.ui.screens.lab.shares_chart import SharesChart
from dicegui.ui.style import themes
from tests.driver import click, settle, shows, wait, wait_until


@pytest.fixture
def opened(open_screen):
    app, dialog = open_screen("Ctrl+Shift+L", [])
    dialog.speech.said.connect((said := []).append)
    return app, dialog, said


def test_a_run_by_keys_is_spoken_once_and_stores_nothing(opened):
    app, dialog, said = opened
    app.press("Return")
    wait_until(dialog.verdict.text)
    assert dialog.tally.matches == 10_000
    assert dialog.tally.shares == pytest.approx((0.268939, 0.379595, 0.351466), abs=0.03)
    (told,) = said
    assert told.startswith(dialog.verdict.text())
    assert "Roll up to 9, {}, {}.".format(*lab.figures(dialog.tally)[1]) in told
    assert "10,000 of 10,000" in told
    assert app.window.autosave.store.count() == 0


def test_the_export_describes_the_run_and_not_later_choices(opened, home):
    app, dialog, _ = opened
    assert not dialog.save.isEnabled()
    dialog.seats[4].setCurrentText("Casual computer")
    dialog.points.setCurrentText("4 points")
    dialog.matches.setCurrentText("100")
    click(dialog.start)
    wait_until(dialog.verdict.text)
    dialog.seats[0].setCurrentText("Easy computer")
    click(dialog.save)
    app.save_as(home / "lab.csv")
    rows = list(csv.DictReader((home / "lab.csv").read_text("utf-8-sig").splitlines()))
    assert [row["strategy"] for row in rows] == [*(f"Roll up to {n}" for n in (8, 9, 10)), "Casual"]
    assert {(row["start_points"], row["matches"]) for row in rows} == {("4", "100")}


def test_stop_keeps_what_was_played_and_a_new_run_starts_afresh(opened):
    _, dialog, said = opened
    dialog.matches.setCurrentText("1,000,000")
    dialog.start.click()
    wait_until(dialog.count.text)
    assert (dialog.start.text(), said) == ("&Stop", [])
    dialog.start.click()
    stopped_at = dialog.tally.matches
    settle()
    assert dialog.tally.matches == stopped_at < 1_000_000
    assert (dialog.start.text(), len(said), dialog.save.isEnabled()) == ("&Start", 1, True)
    dialog.matches.setCurrentText("100")
    click(dialog.start)
    wait_until(dialog.verdict.text)
    assert dialog.chart.readings[-1].matches == 100


def test_a_run_can_be_stopped_before_its_first_match_or_closed_on(opened):
    _, dialog, said = opened
    dialog.matches.setCurrentText("1,000,000")
    dialog.start.click()
    dialog.start.click()
    assert (said, dialog.save.isEnabled()) == (["Matches played: 0 of 1,000,000."], False)
    dialog.start.click()
    dialog.reject()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    settle()
    assert len(said) == 1


def won(*matches):
    outcomes = dict(zip([(1, 0, 0), (0, 1, 0), (0, 0, 1)], matches, strict=True))
    return Tally(outcomes, sum(matches), (0, 0, 0))


@pytest.mark.parametrize(
    ("tally", "words"),
    [
        (won(0, 9, 0), "Too few matches"),
        (won(30, 38, 32), "Too close to call: “Roll up to 9 (2)”"),
        (won(300, 100, 100), "“Easy computer” is really ahead"),
    ],
)
def test_the_verdict_says_whether_the_lead_is_real(qapp, tally, words):
    assert lab.verdict(tally, lab.names(["Easy", 9, 9])).startswith(words)


def test_the_chart_keeps_few_readings_and_always_the_latest(qtbot):
    qtbot.addWidget(chart := SharesChart())
    chart.begin(["a", "b", "c"], 1_000_000)
    for each in range(4, 333_333, 500):
        chart.add(won(each, each, each))
        assert chart.readings[-1].matches == each * 3
    assert 20 < len(chart.readings) < 90


def test_each_strategys_line_crosses_the_chart(qtbot):
    qtbot.addWidget(chart := SharesChart())
    chart.resize(800, 400)
    chart.begin(["a", "b", "c"], 1000)
    for tally in won(2, 3, 5), won(200, 300, 500):
        chart.add(tally)
    chart.show_tally(tally)
    clear_of_the_key = QRect(200, 0, 100, 400)
    assert all(shows(chart, colour, clear_of_the_key) for colour in themes.current().players[:3])


def test_a_double_click_or_a_held_enter_starts_and_does_not_stop(opened):
    _, dialog, _ = opened
    dialog.matches.set_value(1_000_000)
    middle = dialog.start.mapTo(dialog, dialog.start.rect().center())
    wait(QApplication.doubleClickInterval() / 1000)  # until the new dialog takes clicks
    QTest.mouseDClick(dialog.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
    assert dialog.start.text() == "&Stop"
    repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.NoModifier, autorep=True)
    QApplication.sendEvent(dialog.start, repeat)
    assert dialog.start.text() == "&Stop"
