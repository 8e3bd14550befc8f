import pytest
from PySide6.QtCore import QLocale

from dicegui.history.statistics import Thrower
from tests.driver import click
from tests.matches import game, recorded

STATISTICS = "Ctrl+Shift+S"


def test_the_empty_screen_says_what_will_appear(open_dialog):
    _, dialog = open_dialog(STATISTICS, [])
    assert "will appear here" in dialog.players.placeholder
    assert "Too few to tell" in dialog.charts[Thrower.PEOPLE].accessibleName()


def test_statistics_tell_computers_and_coached_matches_apart(open_dialog):
    match = game((12, 11, 11), "mm6")
    _, dialog = open_dialog(STATISTICS, [recorded(match), recorded(match, ["Ann"], Cleo="Easy")])
    assert [" | ".join(row) for row in dialog.players.rows] == [
        "Ann | Person | 1 | 1 | 1 | 1 | 0% | 100%",
        "Ann | Person, coached | 1 | 1 | 1 | 1 | 0% | 100%",
        "Ben | Person | 2 | 0 | 2 | 0 | 0% | 100%",
        "Cleo | Person | 1 | 0 | 1 | 0 | 100% | 0%",
        "Cleo | Easy computer | 1 | 0 | 1 | 0 | 100% | 0%",
    ]
    assert "face 5: 1, face 6: 2" in dialog.charts[Thrower.COMPUTERS].accessibleName()


@pytest.mark.parametrize(("desktop", "mark"), [("en_GB", ","), ("de_DE", ";")])
def test_the_export_is_utf_8_that_excel_recognises(open_dialog, home, monkeypatch, desktop, mark):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(desktop))
    match = game((5, 6, 7), names=["Zoë 李", "=1+1", "مريم"])
    app, dialog = open_dialog(STATISTICS, [recorded(match)])
    click(dialog.export)
    app.save_as(home / "moves.csv")
    written = (home / "moves.csv").read_bytes().decode()
    assert written.startswith(f'\ufeff"match"{mark}')
    players = [line.split(mark)[3] for line in written.split("\r\n")[1:-1]]
    assert players == ['"Zoë 李"', '"\'=1+1"', '"مريم"']
    assert dialog.status.text() == "Saved as moves.csv"
