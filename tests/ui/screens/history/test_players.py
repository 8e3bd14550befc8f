import csv
from datetime import date

import pytest
from PySide6.QtCore import QLocale, QPoint, QRect, Qt
from PySide6.QtTest import QTest

from dicegui.controller import Pace, State
from dicegui.stats.players import Career, Stretch, Thrower
from dicegui.strategy import Position, chances
from dicegui.ui.screens.history.progress_chart import ProgressChart
from dicegui.ui.style import themes
from tests.driver import click, shows
from tests.matches import game, recorded

STATISTICS = "Ctrl+Shift+S"


def test_the_empty_screen_says_what_will_appear(open_screen):
    _, dialog = open_screen(STATISTICS, [])
    assert "will appear here" in dialog.players.placeholder
    assert "Too few to tell" in dialog.charts[Thrower.PEOPLE].accessibleName()


def test_a_face_thrown_more_often_has_a_taller_bar(open_screen):
    chart = open_screen(STATISTICS, [])[1].charts[Thrower.PEOPLE]
    chart.resize(400, 400)
    chart.show_counts([9, 1, 1, 1, 1, 1])
    left, right = QRect(0, 100, 200, 30), QRect(200, 100, 200, 30)
    colours = themes.current().players
    assert any(shows(chart, colour, left) for colour in colours)
    assert not any(shows(chart, colour, right) for colour in colours)


def test_a_player_has_one_row_with_coached_matches_as_a_column(open_screen):
    match = game((12, 11, 11), "mm6")
    _, dialog = open_screen(STATISTICS, [recorded(match), recorded(match, ["Ann"], Cleo="Easy")])
    assert [" | ".join(row) for row in dialog.players.rows] == [
        "Ann | Person | 2 | 2 | 1 | 2 | 2 | 0% | 100%",
        "Ben | Person | 2 | 0 | 0 | 2 | 0 | 0% | 100%",
        "Cleo | Person | 1 | 0 | 0 | 1 | 0 | 100% | 0%",
        "Cleo | Easy computer | 1 | 0 | 0 | 1 | 0 | 100% | 0%",
    ]
    assert "face 5: 1, face 6: 2" in dialog.charts[Thrower.COMPUTERS].accessibleName()


def order(dialog):
    return [row[0] for row in dialog.players.rows]


def test_rows_sort_by_keys_and_by_mouse(open_screen):
    app, dialog = open_screen(STATISTICS, [recorded(game((11, 12, 11), "mm6"))])
    app.press("Alt+R")
    QTest.qWait(150)  # the key shows the press before it acts
    assert order(dialog) == ["Cleo", "Ben", "Ann"]
    app.press("Space", "Alt+S", "Down", "Down", "Down")
    assert (dialog.sort_by.currentText(), order(dialog)[0]) == ("Matches won", "Ben")
    header = dialog.players.horizontalHeader()
    bust_rate = QPoint(header.sectionViewportPosition(7) + 15, 10)
    for place in 0, -1:
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=bust_rate)
        assert (dialog.sort_by.currentText(), order(dialog)[place]) == ("Bust rate", "Cleo")


def test_selecting_a_person_shows_their_progress_and_habit(open_screen):
    _, dialog = open_screen(STATISTICS, [recorded(game((12, 11, 11), "mm6"))])
    dialog.players.selectRow(0)
    assert dialog.habit.text().startswith("No costly habit")
    dialog.reverse.click()
    dialog.players.selectRow(0)
    both = chances(Position((2, 2, 2), (12, 11, 11), 2))
    cost = f"{both['miss'] - both['roll']:.1%}"
    assert dialog.habit.text() == (
        "The most costly habit is rolling on 11 when behind. "
        f"It was a mistake 1 time, at an average cost of {cost}."
    )
    assert dialog.progress.accessibleName().endswith(f": {cost}. {dialog.habit.text()}")


def test_a_die_in_the_air_that_ends_the_match_is_not_given_away(resume):
    app = resume(game((12, 11, 11), "mm"), "6", pace=Pace(60_000, 0, 0))
    app.press("R", STATISTICS)
    assert app.controller.state == State.TUMBLING
    assert app.dialog.players.rows == []
    assert app.dialog.status.text() == "The match in progress is not counted."


@pytest.mark.parametrize("real_dice", [False, True])
def test_real_dice_are_judged_apart_if_there_are_any(open_screen, real_dice):
    app, dialog = open_screen(STATISTICS, [recorded(game((12, 11, 11), "mm6"), (), real_dice)])
    app.press("Alt+D")
    assert dialog.charts[Thrower.REAL_DICE].isVisible() == real_dice
    assert ("face 6: 0" in dialog.charts[Thrower.PEOPLE].accessibleName()) == real_dice


def test_the_results_tell_who_won(open_screen, home):
    app, dialog = open_screen(STATISTICS, [recorded(game((12, 11, 11), "mm6"))])
    click(dialog.export_results)
    app.save_as(home / "results.csv")
    rows = csv.DictReader((home / "results.csv").read_text("utf-8-sig").splitlines())
    assert [row["player"] for row in rows if row["won_match"] == "yes"] == ["Ann"]


@pytest.mark.parametrize(("desktop", "mark"), [("en_GB", ","), ("de_DE", ";")])
def test_the_export_is_utf_8_that_excel_recognises(open_screen, home, monkeypatch, desktop, mark):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(desktop))
    match = game((5, 6, 7), names=["Zoë 李", "=1+1", "مريم"])
    app, dialog = open_screen(STATISTICS, [recorded(match)])
    click(dialog.export)
    app.save_as(home / "moves.csv")
    written = (home / "moves.csv").read_bytes().decode()
    assert written.startswith(f'\ufeff"match"{mark}')
    players = [line.split(mark)[3] for line in written.split("\r\n")[1:-1]]
    assert players == ['"Zoë 李"', '"\'=1+1"', '"مريم"']
    assert dialog.status.text() in ("Saved as moves.csv", "Gespeichert als moves.csv")


def test_a_line_joins_the_points_of_progress(qtbot):
    qtbot.addWidget(chart := ProgressChart())
    chart.resize(600, 300)
    career, day = Career("Ann", None), date(2026, 1, 1)
    career.progress = [Stretch(day, day, 10, 0.5), Stretch(day, day, 10, 0.1)]
    chart.show_career(career)
    assert shows(chart, themes.current().players[0], QRect(290, 0, 40, 300))
