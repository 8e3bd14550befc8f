"""Whole games through the real dialog, buttons and keys."""

import re

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QAction, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QPushButton, QTextBrowser, QWidget

from dicegui import narration, rules
from dicegui.controller import PACES, Command, Pace
from dicegui.history.edits import Delete, Forget, Rename
from dicegui.system.resources import RESOURCES
from dicegui.ui.screens.play import stakes
from dicegui.ui.services import language
from dicegui.ui.style import themes
from dicegui.ui.text import players
from dicegui.ui.text.phrases import without_marks
from tests.driver import click, settle, use_the_mouse, wait, wait_until
from tests.matches import AWKWARD_NAMES, EXAMPLES, game, hands, play, recorded


def states(app):
    return [players.status(lane.seat) for lane in app.table.players.values()]


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_examples_replay_line_for_line(launch, example):
    app = launch(example.dice())
    for name in example.names:
        QTest.keyClicks(app.dialog.entry, name)
        app.press("Return")
    app.press("Return")
    controls = app.controls
    for answer in example.answers:
        click(
            {"r": controls.roll, "m": controls.miss, "y": controls.go_on, "n": controls.end_match}[
                answer
            ]
        )
    assert app.log == example.lines
    assert list(app.table.players) == list(app.match["players"])


@pytest.mark.parametrize(
    ("moves", "enabled"),
    [
        ("", {"Roll", "Miss", "Hint"}),
        ("mmm", {"Continue", "End Match"}),
        ("mm6", {"Play Again", "Review", "Change Players"}),
    ],
)
def test_buttons_are_enabled_only_when_legal(resume, moves, enabled):
    app = resume(game((12, 9, 9), moves))
    app.press("Esc")
    buttons = app.area.findChildren(QPushButton)
    assert {each.text() for each in buttons if each.isEnabled() and each.isVisible()} == enabled


def test_the_table_shows_each_state_in_words(resume):
    app = resume(game((12, 9, 5, 6, 7), "m6"))
    assert states(app) == ["Highest", "Bust", "Playing", "Next", ""]
    assert app.controls.heading.text() == "Cleo, roll or miss?"
    assert app.controls.detail.text() == stakes.target(app.record)


def test_the_keys_work_wherever_the_focus_is(resume):
    app = resume(game((2, 9, 9)), faces="1" * 10)
    for count in range(1, 9):
        app.window.setFocus() if count == 1 else app.press(*["Tab"] * count)
        app.press("R")
        assert rules.total(app.match["players"]["Ann"]) == 2 + count
        app.table.setFocus()


def test_the_log_is_named_read_only_and_keeps_a_selection(resume):
    app = resume(game((5, 9, 9)), log=True)
    (log := app.area.account.log).setFocus()
    app.press("Ctrl+Home", "Shift+End", "X", "Delete", "M")
    assert log.accessibleName() == "Match log"
    assert log.textCursor().selectedText() == "3 Players playing"
    assert app.log == narration.transcript(app.match)


@pytest.mark.parametrize("button", ["roll", "miss"])
def test_a_double_click_is_one_move_even_with_no_hold(resume, button):
    app = resume(game((2, 9, 9)))
    use_the_mouse(QTest.mouseDClick, getattr(app.controls, button))
    assert len(app.saved["match"]["moves"]) == 2


@pytest.mark.parametrize(("moves", "keys"), [("", "MMRC"), ("mm", "MCCA")])
def test_presses_during_the_hold_are_dropped_and_never_queued(resume, moves, keys):
    app = resume(game((12, 9, 9), moves), pace=Pace(tumble=0, thinking=0, hold=1500))
    app.press(*keys)
    wait_until(lambda: app.allowed - {Command.TAKE_BACK})
    assert app.match == game((12, 9, 9), moves + "m")


@pytest.mark.parametrize("button", ["miss", "hint"])
@pytest.mark.parametrize("had_focus", ["table", "roll", "miss"])
def test_space_enter_and_esc_after_a_click_make_no_move(resume, button, had_focus):
    app = resume(game((5, 9, 9)))
    getattr(app.controls, had_focus, app.table).setFocus()
    click(getattr(app.controls, button))
    before = app.match
    app.press("Space", "Return", "Enter", "Esc")
    assert app.match is before


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_a_focused_button_is_pressed_once_and_then_the_focus_rests(resume, key):
    app = resume(game((2, 9, 9)), faces="11")
    app.controls.roll.setFocus()
    app.press(key, key)
    assert (app.match, app.window.focusWidget()) == (game((2, 9, 9), "1"), app.table)


ALL_ON_8 = game((12, 12, 2), "mmm", start_points=6)
ONE_ON_8 = play(rules.deal(game((12, 2, 12), "mm6", 4), hands(12, 2, 2)), "mmm")


@pytest.mark.parametrize(
    ("match", "heading", "detail"),
    [
        (
            game((12, 12, 12), "666"),
            "Ann, Ben and Cleo share the win!",
            "Ann, Ben and Cleo ran out of points.",
        ),
        (
            play(rules.deal(ALL_ON_8, hands(12, 12, 2)), "mmm"),
            "Ann and Ben share the win!",
            "Ann and Ben reached 10 points.",
        ),
        (
            play(rules.deal(ONE_ON_8, hands(12, 2, 12)), "mm6"),
            "Ann wins the match!",
            "Cleo ran out of points. Ann reached 10 points.",
        ),
        (
            rules.stop(game((12, 2, 2), "mmm")),
            "Ann wins the match!",
            "The match was ended after 1 game.",
        ),
    ],
)
def test_shared_wins_are_shared_and_every_reason_is_given(resume, match, heading, detail):
    app = resume(match)
    assert app.area.headline.isVisible()
    assert app.area.headline.accessibleName() == f"{heading} {detail}"


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_is_shown_literally_and_the_layout_holds(launch, name):
    app = launch()
    app.window.resize(800, 560)
    app.enter_names(name, name)
    assert without_marks(app.dialog.message.text()).startswith(f"{name} is already")
    app.enter_names("B", "C", "")
    while rules.turn(app.match) != name:
        app.press("M")
    heading = QAccessible.queryAccessibleInterface(app.controls.heading)
    assert without_marks(heading.text(QAccessible.Text.Name)) == f"{name}, roll or miss?"
    assert without_marks(app.table.players[name].accessibleName()).startswith(f"{name}, 2 points")
    assert app.log == narration.transcript(app.match)
    for label in app.window.findChildren(QLabel):
        assert name not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
    assert app.window.size().toTuple() == (800, 560)


def test_new_match_asks_first_and_cancelling_leaves_the_match_as_it_was(resume):
    app = resume(game((5, 9, 9), "3"))
    before = app.record
    app.press("Ctrl+N", "Return")  # which means no
    assert app.dialog is None
    app.press("Ctrl+N")
    app.answer("Keep Playing")
    assert app.dialog is None
    app.press("Ctrl+N")
    app.answer("Start a New Match")
    assert app.dialog.windowTitle() == "New Match"
    app.press("Esc")
    assert (app.dialog, app.record, app.saved) == (None, before, before)
    app.press("M")
    assert rules.turn(app.match) == "Ben"


def test_a_new_match_while_a_die_tumbles_gets_no_stale_move(resume):
    app = resume(game((5, 9, 9)), pace=Pace(tumble=700, thinking=0, hold=0))
    app.press("R", "Ctrl+N")
    app.answer("Start a New Match")
    app.press("Return")
    wait_until(lambda: Command.ROLL in app.allowed)
    wait(0.8)
    assert [move["kind"] for move in app.match["moves"]] == ["deal"]
    assert [len(lane.dice()) for lane in app.table.players.values()] == [2, 2, 2]


def test_a_computer_that_was_about_to_move_does_not_move_in_the_new_match(resume):
    app = resume(game((5, 2, 9)), computers={"Ben": "Expert"}, pace=Pace(0, thinking=400, hold=0))
    app.press("M", "Ctrl+N")
    app.answer("Start a New Match")
    app.dialog.rows[1].kind.setCurrentText("Person")
    app.press("Return")
    wait(0.7)
    assert len(app.match["moves"]) == 1


def test_the_winner_of_the_last_game_is_not_taken_for_the_winner_of_the_match(resume):
    app = resume(rules.stop(play(rules.deal(ONE_ON_8, hands(2, 12, 2)), "mmm")))
    lanes = [each.accessibleName() for each in app.area.result.standings.lanes[:2]]
    assert [(each[:3], each.endswith("Match won")) for each in lanes] == [("Ann", 1), ("Ben", 0)]


def test_always_show_hints_gives_one_at_once_and_is_cleared_when_it_goes_off(resume):
    app = resume(game((5, 6, 7)))
    app.press("Ctrl+Shift+C")
    assert "Roll is" in app.controls.detail.text()
    app.press("Ctrl+Shift+C")
    assert app.controls.detail.text() == stakes.target(app.record)


def test_the_menu_follows_a_full_screen_that_the_desktop_asked_for(resume):
    app = resume(game((5, 6, 7)))
    app.window.showFullScreen()
    assert app.menus.full_screen.isChecked()


def test_a_key_that_the_system_repeats_makes_no_move(resume):
    app = resume(game((5, 6, 7)))
    app.press("X")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_M, Qt.KeyboardModifier(0), "m", True)
    QApplication.sendEvent(app.window.windowHandle(), held)
    assert app.match == game((5, 6, 7))


def test_a_button_that_is_disabled_passes_its_focus_to_the_table(resume):
    app = resume(game((5, 6, 7)), pace=Pace(tumble=10**6, thinking=0))
    app.controls.roll.setFocus()
    app.press("R")
    assert app.window.focusWidget() is app.table


@pytest.mark.parametrize(
    ("item", "title", "part"),
    [
        ("Matches", "History", "matches"),
        ("Players", "History", "players"),
        ("Dice", "History", "dice"),
        ("What If", "Learn", "what_if"),
        ("Practice", "Learn", "practice"),
        ("Strategy Lab", "Learn", "lab"),
        ("About Dice Blackjack", "About", "about"),
    ],
)
def test_a_menu_item_opens_what_it_names(resume, item, title, part):
    app = resume(game((5, 6, 7)))
    app.choose(item)
    assert (app.front.windowTitle(), app.front.part) == (title, part)


def test_each_item_of_the_help_menu_opens_its_page(resume):
    app, headings = resume(game((5, 6, 7))), []
    for item in "Keys", "At the Table", "Real Dice", "How to Play":
        app.choose(item)
        headings.append(app.screen.findChild(QTextBrowser).toPlainText().splitlines()[0])
    assert headings == ["Keys", "At the Table", "Real Dice", "How to Play"]


def test_no_key_has_two_meanings_and_the_manual_lists_each(launch):
    actions = [each for each in launch().menus.findChildren(QAction) if each.shortcuts()]
    keys = [each.shortcut().toString() for each in actions]
    page = (RESOURCES / "docs" / "en" / "keys.md").read_text(encoding="utf-8")
    with_spares = [key.toString() for each in actions for key in each.shortcuts()]
    assert len(with_spares) == len(set(with_spares))
    assert set(re.findall(r"^\| (\S+) \|", page, re.M)) - {"Key", "---"} == set(keys) - set(
        "123456"
    )


def test_a_notice_and_a_warning_stay_in_a_new_language(resume):
    app = resume(game((5, 6, 7)))
    app.window.autosave.notice.emit(lambda: f"Notice in {language.current()}")
    app.window.autosave.warning.emit(lambda: f"Warning in {language.current()}")
    app.settings.language = "de"
    shown = [(each.isVisible(), each.label.text()) for each in (app.area.notice, app.area.warning)]
    assert shown == [(True, "Notice in de"), (True, "Warning in de")]
    click(app.area.notice.button)
    app.settings.language = "en"
    assert app.area.notice.isHidden()


def edit(app, change):
    app.window.autosave.edit(change, lambda: None, print)
    settle()


def test_the_table_follows_a_rename_and_plays_on_under_the_new_name(resume):
    app = resume(game((5, 6, 7), "m"))
    edit(app, Rename("Ben", "Benny"))
    assert (list(app.table.players)[1], app.controls.heading.text()[:6]) == ("Benny", "Benny,")
    app.press("M")
    assert app.saved["match"] == game((5, 6, 7), "mm", names=["Ann", "Benny", "Cleo"])
    assert app.log == narration.transcript(app.match)


def test_a_forgotten_person_leaves_the_finale_and_the_name_dialog(resume):
    app = resume(game((12, 9, 9), "m6m"))
    edit(app, Forget("Ann"))
    assert [row.player.name for row in app.dialog.rows if row.player] == ["Ben", "Cleo"]
    assert not any(
        "Ann" in each.accessibleName()
        for each in app.window.findChildren(QWidget)
        if each.isVisible()
    )
    app.press("Esc", "Ctrl+N")
    assert [row.player.name for row in app.dialog.rows if row.player] == ["Ben", "Cleo"]


def test_deleting_the_match_on_the_table_leads_back_to_the_title(resume):
    app = resume(game((12, 9, 9), "m6m"))
    app.press("Esc")
    edit(app, Delete(app.record["id"]))
    app.press("A", "V", "Ctrl+Z")
    assert (app.record, app.saved, app.area.title.isVisible()) == (None, None, True)
    app.press("Ctrl+N")
    app.enter_names("A", "B", "C", "")
    assert (app.table.isVisible(), app.area.title.isVisible()) == (True, False)


def test_a_match_at_the_limit_ends_with_a_reason_and_can_be_loaded(resume, launch, monkeypatch):
    monkeypatch.setattr("dicegui.game.record.MOVE_LIMIT", 4)
    app = resume(game((12, 9, 9), "mmm"))
    app.press("C")
    assert "as long as a match can be" in app.area.notice.label.text()
    assert launch().match == rules.stop(game((12, 9, 9), "mmm"))


def ticked(app):
    app.menus.languages.aboutToShow.emit()
    actions = app.menus.findChildren(QAction)
    return [each.text().replace("&", "") for each in actions if each.isChecked()]


def test_each_setting_does_what_it_names_and_is_ticked_after_a_restart(resume, launch):
    app, played, system = resume(game((5, 6, 7)), pace=None), [], "Same as the Computer"
    app.window.sound.play = played.append
    assert sorted(ticked(app)) == ["Loud", "Normal", system, system, "Sound"]
    assert app.window.windowTitle() == "Dice Blackjack"
    speeds = ["Wait for Screen Reader", "Slow", "Normal", "No Animation", "Fast"]
    for item, speed in zip(speeds, ["spoken", "slow", "normal", "none", "fast"], strict=True):
        app.choose(item)
        assert (app.controller.pace, app.table.beat) == (PACES[speed], PACES[speed].tumble)
    for item, theme in {"High Contrast": "contrast", "Light": "light", "Dark": "dark"}.items():
        app.choose(item)
        assert themes.current() == themes.THEMES[theme]
    for item, volume in {"Quiet": 0.18, "Loud": 1, "Medium": 0.45}.items():
        app.choose(item)
        assert app.window.sound.volume == volume
    assert played == ["turn"] * 3
    ticked_now = ticked(app)
    app.choose("English")
    for item in "Sound", "Always Show Hints":
        app.choose(item)
    assert sorted(ticked_now) == ["Dark", "Fast", "Medium", system, "Sound"]
    app = launch(pace=None)
    assert sorted(ticked(app)) == ["Always Show Hints", "Dark", "English", "Fast", "Medium"]
    assert (app.controller.pace, app.window.sound.volume) == (PACES["fast"], 0.45)
    assert (themes.current(), app.saved["coached"]) == (themes.THEMES["dark"], ["Ann"])
    del app.said[:]
    for item in "Always Show Hints", "Sound", "Pause", "Pause", "Always Show Hints":
        app.choose(item)
    assert app.said[:2] == ["Hints off.", "Sound on."]
    assert app.said[-3:-1] == ["Play goes on.", "Hints on."]


def test_each_item_has_its_own_key_in_its_own_menu(launch):
    def keys(menu):
        return {a.text().replace("&", ""): a.shortcut().toString() for a in menu.actions()}

    menus = {each.title(): keys(each) for each in launch().menus.findChildren(QMenu)}
    assert menus["Enter a Real &Die"] == {face: face for face in "123456"}
    for menu, expected in {
        "&Play": {"New Match…": "Ctrl+N", "Play Again": "A", "Roll": "R", "Miss": "M"}
        | {"Continue": "C", "End Match": "Ctrl+E", "Hint": "H", "Undo": "Ctrl+Z"}
        | {"Pause": "P", "Hand a Seat to a Computer, or Back…": "O", "Quit": "Ctrl+Q"},
        "&View": {"Review This Match": "V", "Full Screen": "F11", "Match Log": "Ctrl+L"}
        | {"Screen Reader: Read the Table": "T", "Screen Reader: Repeat the Last News": "L"},
    }.items():
        assert menus[menu].items() >= expected.items()


def test_the_window_comes_back_at_its_size_and_place_or_on_the_full_screen(resume, launch):
    app = resume(game((5, 6, 7)))
    assert app.said[0].startswith("Game 1. Ann, 2 points")
    app.window.setGeometry(app.window.geometry().x(), 60, app.window.width(), 601)
    app.window.close()
    app = launch()
    assert (app.window.geometry().y(), app.window.height()) == (60, 601)
    app.press("F11")
    app.window.close()
    app = launch()
    assert (app.window.isFullScreen(), app.menus.full_screen.isChecked()) == (True, True)
    app.settings.language = "de"
    assert app.menus.full_screen.isChecked()


def test_every_key_that_does_nothing_now_says_so(launch):
    computers = dict.fromkeys(["Ann", "Ben", "Cleo"], "Easy")
    app = launch(records=[recorded(game((5, 6, 7), "m"), **computers)], pace=Pace(0, 10**6, 10**6))
    app.press("O", "V", "3", "R", "X")
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_5, Qt.KeyboardModifier.KeypadModifier)
    app.controller.resume(recorded(game((5, 6, 7))))
    app.press("M", "M")
    assert app.said[1:6] == ["Not now. Ben is playing…"] * 5
    assert app.said[7:] == ["Not now."]


def test_a_menu_that_is_no_popup_pauses_the_computers_too(resume):
    app = resume(game((5, 6, 7)))
    menu = app.menus.actions()[1].menu()
    menu.aboutToShow.emit()
    assert app.controller.is_paused()
    menu.aboutToHide.emit()
    assert not app.controller.is_paused()


def test_a_missing_font_is_told_in_the_notice(launch, monkeypatch):
    monkeypatch.setattr(language, "_has_font", lambda code: code != "ja")
    assert "no font for Japanese" in launch(language="ja").area.notice.label.text()


def test_quitting_with_an_unsaved_move_asks_first_and_a_warning_is_spoken(resume, monkeypatch):
    app, exits = resume(game((5, 6, 7))), []
    app.window.autosave.warning.emit(lambda: "Not saved.")
    assert app.said[-1] == "Not saved."
    monkeypatch.setattr(app.window.autosave, "flush", lambda: False)
    monkeypatch.setattr(QApplication, "exit", lambda: exits.append(0))
    for answer, expected in ("Keep Playing", []), ("Quit", [0]):
        app.press("Ctrl+Q")
        app.answer(answer)
        assert (exits, app.window.isVisible()) == (expected, True)


def test_only_the_die_of_whoever_rolls_is_in_the_air(resume):
    app = resume(game((5, 6, 7), "m"), pace=Pace(tumble=10**6, thinking=0))
    app.press("R")
    assert [len(lane.dice()) for lane in app.table.players.values()] == [2, 3, 2]
