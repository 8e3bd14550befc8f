import pytest
from hypothesis import given
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from dicegui import narration, rules
from dicegui.game import scores
from dicegui.ui.style import themes
from dicegui.ui.table.score_sheet import SheetAndLog
from tests.driver import settle, shows
from tests.matches import game, hands, play, recorded, whole_matches

# Ben wins the first game, and Cleo is bust. Cleo, who plays first now, wins the second.
FIRST = game((9, 12, 10), "m m 5", start_points=4)
SECOND = play(rules.deal(FIRST, hands(11, 7, 8, names=["Cleo", "Ann", "Ben"])), "mmm")


@pytest.fixture
def pair(qtbot):
    qtbot.addWidget(pair := SheetAndLog("Log"))
    pair.resize(480, 360)
    pair.show()
    return pair


def spoken(sheet):
    table = QAccessible.queryAccessibleInterface(sheet)
    cells = [table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())]
    return [cell for cell in cells if "," in cell or cell.startswith(("Start", "Game", "Points"))]


def has(sheet, colour, row, column):
    return shows(sheet.viewport(), colour, sheet.visualRect(sheet.model().index(row, column)))


@given(whole_matches)
def test_the_start_and_the_gains_add_up_to_the_points(match):
    games = scores.scored_games(match)
    assert len(games) == rules.game_number(match)
    for name, points in scores.points(match).items():
        assert match["start_points"] + sum(each[name].gain for each in games) == points


def test_it_has_a_column_a_player_and_a_row_for_each_game_that_is_over(pair):
    pair.show_record(recorded(rules.deal(SECOND, hands(12, 12, 12))))
    assert spoken(pair.sheet) == [
        *("Start", "Ann, 4 points", "Ben, 4 points", "Cleo, 4 points"),
        *("Game 1", "Ann, total 9", "Ben, total 12, +2 points", "Cleo, total 15, -2 points"),
        *("Game 2", "Ann, total 7", "Ben, total 8", "Cleo, total 11, +2 points"),
        *("Points", "Ann, 4 points", "Ben, 6 points", "Cleo, 4 points"),
    ]


@pytest.mark.parametrize("direction", [Qt.LeftToRight, Qt.RightToLeft])
def test_wins_busts_the_leader_and_the_colours_are_drawn_in_their_columns(pair, direction):
    pair.setLayoutDirection(direction)
    pair.show_record({**recorded(SECOND), "colours": {"Ann": 5, "Ben": 3, "Cleo": 6}})
    sheet, theme = pair.sheet, themes.current()
    cells = [(row, column) for row in range(4) for column in range(1, 4)]
    assert [cell for cell in cells if has(sheet, theme.primary, *cell)] == [(1, 2), (2, 3)]
    assert [cell for cell in cells if has(sheet, theme.danger, *cell)] == [(1, 3)]
    assert [cell for cell in cells if has(sheet, theme.accent, *cell)] == [(3, 2)]
    names = sheet.horizontalHeader()
    for column, colour in enumerate([5, 3, 6], start=1):
        area = QRect(sheet.columnViewportPosition(column), 0, 60, names.height())
        assert shows(names, theme.players[colour], area)


def test_a_long_match_shows_its_points_and_keys_lead_back_to_its_start(pair):
    match = FIRST
    for _ in range(4):
        for totals, moves in ((12, 9, 9), "mmm"), ((12, 9, 9), "6mm"), ((9, 12, 12), "m66"):
            if rules.phase(match) == "between":
                match = play(rules.deal(match, hands(*totals)), moves)
    pair.resize(400, 150)
    pair.show_record(recorded(match))
    settle()
    bar = pair.sheet.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0
    QTest.keyClick(pair.sheet, Qt.Key.Key_Home, Qt.KeyboardModifier.ControlModifier)
    pair.show_record(recorded(match))
    assert bar.value() == 0


def test_the_log_is_one_click_away_and_both_can_be_emptied(pair):
    pair.show_record(recorded(SECOND))
    assert (pair.sheet.isVisible(), pair.log.isVisible()) == (True, False)
    QTest.mouseClick(pair.tabBar(), Qt.LeftButton, pos=pair.tabBar().tabRect(1).center())
    assert (pair.sheet.isVisible(), pair.log.isVisible()) == (False, True)
    assert pair.log.toPlainText().splitlines() == narration.transcript(SECOND)
    pair.show_record(None)
    assert (pair.sheet.rowCount(), pair.log.toPlainText()) == (0, "")
