"""The story that the table and its controls tell."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.controller import Pace
from dicegui.ui.screens.play import stakes, words
from dicegui.ui.style import themes
from dicegui.ui.text import coach, players
from tests.driver import click, settle, shows
from tests.matches import game, hands, play, recorded


@pytest.mark.parametrize(("points", "is_shown"), [(2, True), (4, False)])
def test_the_stakes_are_shown_and_spoken_on_a_turn_where_they_matter(resume, points, is_shown):
    app = resume(game((9, 9, 9), start_points=points))
    label, told = app.controls.stakes, stakes.stakes(app.match)
    assert (label.text(), bool(label.text()) and label.isVisible()) == (told, is_shown)
    assert app.said[-1].endswith(told)


@pytest.mark.parametrize(
    ("totals", "ruler", "statuses"),
    [
        ((11, 9, 12), "Highest so far: 12", ["Beaten", "Playing", "Highest"]),
        ((12, 9, 12), "At least 12 to win", ["Highest", "Playing", "Next"]),
    ],
)
def test_ruler_lanes_and_speech_agree_on_the_highest_total(resume, totals, ruler, statuses):
    app = resume(game(totals, "m", start_points=4))
    assert app.table.ruler.accessibleName() == f"Game 1, {ruler}"
    assert [players.status(each.seat) for each in app.table.players.values()] == statuses
    assert "12" in app.controls.detail.text()
    assert app.controls.detail.text() in app.said[-1]


@pytest.mark.parametrize(
    ("match", "heading"),
    [
        (game((12, 12, 8), "mmm"), "Ann and Ben win the game"),
        (game((12, 12, 12), "mmm"), "3 players win the game"),
        (game((2, 12, 8), "mmm", 6), "Ben wins the game"),
        (game((12, 12, 12), "666", 6), "Nobody wins the game"),
    ],
)
def test_between_games_it_says_who_won_and_how_the_match_stands(resume, match, heading):
    controls = resume(match).controls
    assert (controls.heading.text(), controls.detail.text()) == (heading, stakes.race(match))


@pytest.mark.parametrize(("total", "better"), [(5, "roll"), (12, "miss")])
def test_a_hint_marks_the_better_button_until_the_next_move(resume, total, better):
    def marked():
        buttons = {"roll": app.controls.roll, "miss": app.controls.miss}
        return [name for name, b in buttons.items() if "better" in b.accessibleDescription()]

    app = resume(game((total, 9, 9)))
    plain = app.table.players["Ann"].grab().toImage()
    click(app.controls.hint)
    assert app.table.players["Ann"].grab().toImage() != plain
    assert marked() == [better]
    assert app.said[-1].startswith(app.controls.detail.text())
    assert f"{better.title()} is" in app.controls.detail.text()
    app.press("M")
    assert (marked(), app.controls.detail.text()) == ([], stakes.target(app.record))


def test_only_the_lane_whose_turn_it_is_lights_up(resume):
    def is_lit(name):
        image = app.table.players[name].grab().toImage()
        return image.pixelColor(image.width() // 5, 8).name() == themes.current().active

    app = resume(game((12, 9, 9), "mm"))
    assert [is_lit(name) for name in ("Ann", "Cleo")] == [False, True]
    app.press("M")
    assert not any(map(is_lit, app.table.players))


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("points", [2, 4], ids=["finale", "summary"])
@pytest.mark.parametrize("size", [(1366, 738), (683, 740)])
def test_a_late_click_where_hint_roll_or_miss_was_changes_nothing(resume, points, real_dice, size):
    app = resume(game((9, 9, 12), "m6", points), computers={"Ann": "Easy", "Ben": "Easy"})
    app.window.resize(*size)
    app.controller.resume({**app.record, "real_dice": real_dice})
    settle()
    buttons = app.controls.hint, app.controls.roll, app.controls.miss, *app.controls.dice.values()
    places = [
        each.mapTo(app.window, corner)
        for each in buttons
        for corner in (QPoint(3, 3), each.rect().bottomRight() - QPoint(3, 3))
        if each.isVisible()
    ]
    app.press("M")
    after = app.record
    for place in places:
        QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        app.press("Esc")
    assert app.record is after
    assert rules.turn(app.match) is None


def test_take_back_undoes_end_match_and_no_more(resume):
    between = play(rules.deal(game((12, 9, 9), "mmm"), hands(12, 9, 9)), "mmm")
    app = resume(between)
    click(app.controls.end_match)
    assert app.area.headline.isVisible()
    click(app.area.finale.take_back)
    app.press("Ctrl+Z")
    assert (app.match, app.saved["match"], app.controls.go_on.isVisible()) == (
        between,
        between,
        True,
    )


def test_the_log_lies_behind_the_sheet_and_the_game_remembers_which_was_shown(resume, launch):
    app = resume(game((12, 9, 9), "mm", 8))
    assert app.area.account.sheet.isVisible()
    app.press("Ctrl+L")
    assert (app.area.account.sheet.isVisible(), app.area.account.log.isVisible()) == (False, True)
    app = launch()
    assert app.area.account.log.isVisible()
    app.press("M")
    account = app.area.result.account
    assert account.log.isVisible()
    QTest.mouseClick(account.tabBar(), Qt.LeftButton, pos=account.tabBar().tabRect(0).center())
    assert not app.menus.log.isChecked()
    assert launch().area.result.account.sheet.isVisible()


@pytest.mark.parametrize("key", ["Return", "Enter", "Space"])
def test_between_games_a_fresh_enter_or_space_continues_and_a_held_one_does_not(resume, key):
    app = resume(between := game((12, 9, 9), "mmm"))
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key[f"Key_{key}"], Qt.NoModifier, "", True)
    QApplication.sendEvent(app.table, held)
    assert app.match == between
    app.press(key, key)
    assert app.match["moves"][:-1] == between["moves"]


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_they_continue_after_a_click_on_the_score_sheet_too(resume, key):
    app = resume(between := game((12, 9, 9), "mmm"))
    click(app.area.account.sheet.viewport())
    assert app.area.account.sheet.hasFocus()
    app.press(key)
    assert app.match["moves"][:-1] == between["moves"]


def test_a_second_enter_on_miss_does_not_skip_the_summary(resume):
    app = resume(game((12, 9, 9), "mm"), pace=Pace(0, thinking=0, hold=10**6))
    app.controls.miss.setFocus()
    app.press("Return", "Return", "Space")
    assert app.match == game((12, 9, 9), "mmm")


def test_continue_is_small_until_it_is_wanted_and_then_covers_its_old_place(resume):
    app = resume(game((12, 9, 9), "mm"))
    small = app.controls.go_on.geometry()
    app.press("M")
    large = app.controls.go_on.geometry()
    assert large.contains(small)
    assert large.height() > small.height() * 1.7


def on_show(panel):
    return [each.text() for each in panel.tab_order if each.isVisible()]


def test_each_moment_has_its_own_buttons_and_words(resume):
    app = resume(game((9, 9, 9), "m"))
    controls, theme = app.controls, themes.current()
    assert on_show(controls) == ["Roll", "Miss", "Continue", "Undo", "Hint"]
    assert [each.accessibleDescription() for each in controls.tab_order if each.isVisible()] == [
        "Add one more die. Key R",
        "Keep your total. Key M",
        *("Key C", "Key Ctrl+Z", "Key H"),
    ]
    assert (shows(controls.roll, theme.primary), shows(controls.miss, theme.secondary)) == (1, 1)
    assert controls.roll.x() < controls.miss.x() < controls.go_on.x()
    assert controls.stakes.isVisible()
    click(controls.hint)
    assert (controls.heading.text(), controls.stakes.isVisible()) == ("Ben, roll or miss?", True)
    click(controls.take_back)
    assert app.match == game((9, 9, 9))

    typing = {**recorded(app.match, real_dice=True), "opening": {"Ben": [], "Ann": [], "Cleo": []}}
    app.controller.resume(typing)
    assert on_show(controls) == [*"123456", "Miss", "Continue", "Undo", "Hint"]
    assert controls.detail.text() == words.how_to_enter_a_die()
    controls.show_record(typing | {"stand_ins": {"Ben": "Easy"}})
    assert controls.detail.text() == ""

    app.controller.resume(recorded(game((12, 9, 9), "mmm")))
    assert "End Match" in on_show(controls)
    app.controller.pace = Pace(tumble=10**6, thinking=0)
    app.press("C")
    assert (controls.heading.text(), controls.detail.text()) == ("Everyone gets two dice…", "")
    assert controls.end_match.isHidden()


def test_a_tie_marks_neither_button(resume, monkeypatch):
    app, hints = resume(game((12, 9, 9))), []
    app.controller.hinted.connect(lambda *told: hints.append(told))
    app.press("H")
    ((advice, names),) = hints
    assert app.said[-1] == f"{app.controls.detail.text()} {coach.both_chances(advice)}"
    app.controller.show_again()
    monkeypatch.setattr(type(advice), "is_a_tie", True)
    app.controls.show_hint(advice, names)
    notes = [each.accessibleDescription() for each in (app.controls.roll, app.controls.miss)]
    assert notes == ["Add one more die. Key R", "Keep your total. Key M"]
