"""What the table draws, and how it moves."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent

from dicegui import rules
from dicegui.controller import PACES, Command, Pace
from dicegui.ui.style import themes
from dicegui.ui.table.player_widget import LANDING
from dicegui.ui.table.table import Table
from dicegui.ui.table.track import Track
from tests.driver import settle, shows, wait_until
from tests.matches import NAMES, game, play, recorded
from tests.strokes import has_focus_ring

FOR_EVER = Pace(tumble=10**6, thinking=0, hold=0)


def running_animations(app):
    animations = app.window.findChildren(QAbstractAnimation)
    return [each for each in animations if each.state() == QAbstractAnimation.State.Running]


@pytest.mark.parametrize("size", [(800, 560), (1920, 1080), (800, 1200), (2560, 560)])
def test_thirteen_dice_and_five_long_names_fit(resume, size):
    names = ["W" * 23 + letter for letter in "ABCDE"]
    match = rules.deal(rules.new_match(names), dict.fromkeys(names, (1, 1)))
    app = resume(play(match, "1" * 11))
    app.window.resize(*size)
    settle()
    assert app.window.size().toTuple() == size
    lanes = list(app.table.players.values())
    assert all(app.table.rect().contains(lane.geometry()) for lane in lanes)
    assert [lane.y() for lane in lanes] == sorted({lane.y() for lane in lanes})
    track, dice = Track(lanes[0].size()), lanes[0].dice()
    assert [die.centre for die in dice] == [track.centre(total) for total in range(1, 14)]
    assert all(20 < die.size <= track.cell for die in dice)


def test_dice_grow_with_the_window(resume):
    app, sizes = resume(game((5, 6, 7, 8, 9))), []
    for size in (800, 560), (1600, 1120):
        app.window.resize(*size)
        settle()
        sizes.append(app.table.players["Ann"].dice()[0].size)
    assert sizes[1] > sizes[0] * 1.9


@pytest.mark.parametrize("pace", PACES.values())
def test_a_roll_has_landed_within_700_ms(pace):
    assert pace.tumble * (1 + LANDING) <= 700


def test_nothing_gives_a_roll_away_while_it_tumbles(resume):
    def seen_and_heard(face):
        app = resume(game((11, 6, 7)), faces=face, pace=FOR_EVER)
        app.press("R", "T")
        (tumble,) = running_animations(app)
        tumble.pause()
        tumble.setCurrentTime(tumble.duration() - 1)
        names = [lane.accessibleName() for lane in app.table.players.values()]
        return app.window.grab().toImage(), app.log, app.said, names

    assert seen_and_heard("2") == seen_and_heard("6")


@pytest.mark.parametrize("total", [2, 7, 9, 12])
def test_a_tumbling_die_stays_on_the_track(resume, total):
    app = resume(game((total, 6, 7)), pace=FOR_EVER)
    app.press("R")
    (tumble,), lane = running_animations(app), app.table.players["Ann"]
    track, places = Track(lane.size()), set()
    for step in range(50):
        tumble.setCurrentTime(tumble.duration() * step // 50)
        die = lane.dice()[-1]
        assert QRectF(lane.rect()).contains(die.centre)
        assert track.centre(total).x() < die.centre.x() <= track.centre(14).x()
        places.add(die.centre.x())
    assert len(places) > 20


def test_lanes_slide_into_the_new_order(resume):
    app = resume(game((12, 6, 7, 8, 9), "mmmmm"), pace=FOR_EVER)
    rows = [lane.y() for lane in app.table.players.values()]
    app.press("C")
    assert [app.table.players[name].y() for name in NAMES] == rows
    for animation in running_animations(app):
        animation.setCurrentTime(animation.duration())
    order = list(app.saved["match"]["players"])
    assert order != NAMES
    assert [app.table.players[name].y() for name in order] == rows


@pytest.mark.parametrize("face", "16")
def test_a_13_a_bust_and_a_won_match_have_their_moment_and_then_all_is_still(resume, face):
    app = resume(game((9, 9, 12), "mm", 8), faces=face, pace=Pace(150, thinking=0, hold=0))
    app.controller.do(Command.ROLL)
    wait_until(lambda: Command.REMATCH in app.allowed)
    assert app.area.confetti.isVisible()
    lane = app.table.players["Cleo"]
    lane._landing.play(0)
    lane._counting.play(0)
    in_its_moment = lane.grab().toImage()
    wait_until(lambda: not running_animations(app))
    assert lane.grab().toImage() != in_its_moment
    assert not app.area.confetti.isVisible()
    timers = [*app.controller.findChildren(QTimer), *app.window.autosave.findChildren(QTimer)]
    assert not any(timer.isActive() for timer in timers)


def test_no_motion_means_none(resume):
    app = resume(game((9, 9, 12), "mm"), faces="6", pace=PACES["none"])
    app.controller.do(Command.ROLL)
    assert rules.phase(app.match) == "over"
    assert not running_animations(app)


def test_f11_goes_to_full_screen_and_back(resume):
    app = resume(game((5, 6, 7)))
    app.press("F11")
    assert app.window.isFullScreen()
    app.press("F11")
    assert not app.window.isFullScreen()


@pytest.fixture
def table(qtbot):
    qtbot.addWidget(table := Table())
    table.resize(780, 400)
    table.show()
    table.activateWindow()
    wait_until(table.isActiveWindow)
    table.show_record(recorded(game((9, 11, 5, 7), "m")))
    return table


def test_a_click_names_its_own_seat_and_cell_or_asks_for_its_own_players_menu(qtbot, table):
    heard, lane = [], table.players["Cleo"]
    table.total_clicked.connect(lambda *cell: heard.append(cell))
    table.menu_wanted.connect(lambda *menu: heard.append(menu))
    track = Track(lane.size())
    cell, name = (
        lane.mapToParent(each.toPoint()) for each in (track.centre(6), track.name_area.center())
    )
    for button, place in (Qt.LeftButton, cell), (Qt.LeftButton, name), (Qt.MiddleButton, name):
        qtbot.mouseClick(table, button, pos=place)
    table.contextMenuEvent(
        QContextMenuEvent(QContextMenuEvent.Mouse, cell, table.mapToGlobal(cell))
    )
    assert heard == [(2, 6), ("Cleo", table.mapToGlobal(name)), ("Cleo", table.mapToGlobal(cell))]


def test_a_deal_clears_the_lanes_and_eyes_tab_and_screen_readers_get_the_new_order(qtbot, table):
    assert (table.ruler.isVisible(), table.ruler.accessibleName()) == (
        True,
        "Game 1, Highest so far: 11",
    )
    table.roll("Ben")
    assert table.ruler.accessibleName() == "Game 1, Highest so far: 11"
    for lane in table.players.values():
        past_11 = Track(lane.size()).slot(11).adjusted(0, 0, 9, 0).toRect()
        assert shows(lane, themes.current().accent, past_11)
    assert [len(lane.dice()) for lane in table.players.values()] == [2, 3, 2, 2]
    table.deal(order := ["Dana", "Ben", "Ann", "Cleo"], rolled=["Dana", "Ann"])
    lanes = [table.players[name] for name in order]
    assert table.ruler.accessibleName() == "Game 2"
    assert [len(lane.dice()) for lane in lanes] == [2, 0, 2, 0]
    assert [each for each in table.children() if each in lanes] == lanes
    for above, lane in zip([table.ruler, *lanes], lanes, strict=False):
        assert above.geometry().bottom() < lane.y()
    table.setFocus()
    for lane in lanes:
        qtbot.keyClick(table.focusWidget(), Qt.Key_Tab)
        assert lane.hasFocus()
    assert has_focus_ring(lanes[1])
    table.setFocus()
    rings = []
    for has_used_tab in False, True:
        table.setAttribute(Qt.WA_KeyboardFocusChange, has_used_tab)
        rings.append(shows(table, themes.current().accent, QRect(0, 200, 8, 1)))
    assert rings == [False, True]
    table.show_record(recorded(rules.new_match(order[::-1])))  # a rematch
    assert (list(table.players), table.ruler.accessibleName()) == (order, "Game 1")
    table.show_record(recorded(game((5, 6, 7))))
    assert [lane.isVisible() for lane in lanes] == [False, True, True, True]
