import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.controller import Command
from dicegui.strategy import Position
from dicegui.strategy.position import position_of
from dicegui.ui.screens.practice.screen import PracticeScreen
from dicegui.ui.screens.screen import Screen
from tests.driver import click, settle
from tests.matches import game, recorded

PARTS = {
    "Ctrl+Shift+H": ("History", "MatchesScreen", "matches"),
    "Ctrl+Shift+S": ("History", "PlayersScreen", "players"),
    "Ctrl+Shift+W": ("Learn", "WhatIfScreen", "what-if"),
    "Ctrl+Shift+P": ("Learn", "PracticeScreen", "practice"),
    "Ctrl+Shift+L": ("Learn", "LabScreen", "lab"),
}


@pytest.fixture
def app(resume):
    return resume(game((5, 6, 7)))


def test_each_key_opens_its_part_from_any_window_and_f1_its_page(app):
    app.press("F1")
    for key, (title, kind, page) in PARTS.items():
        app.press(key)
        assert (app.front.windowTitle(), type(app.screen).__name__) == (title, kind)
        assert app.screen.isVisible()
        app.press("F1")
        assert app.front.windowTitle() == "Help"
        assert app.screen.page.path.stem == page
    assert app.dialog is None
    windows, desk = app.window.side.windows, app.window.screen().availableGeometry()
    assert windows["learn"].x() == pytest.approx(desk.left(), abs=4)
    assert windows["help"].geometry().right() == pytest.approx(desk.right(), abs=4)
    assert windows["help"].width() < windows["learn"].width()
    assert [
        [w.tabs.tabText(n) for n in range(3)] for w in (windows["history"], windows["learn"])
    ] == [
        ["Matches", "Players", "Dice"],
        ["What If", "Practice", "Strategy Lab"],
    ]
    app.press("Ctrl+Q")
    assert app.window.isHidden()


@pytest.mark.parametrize("key", [*PARTS, "F1"])
def test_a_key_in_a_side_window_makes_no_move_and_the_game_goes_on_beside_it(app, key):
    app.press(key, "R", "M", "Ctrl+Z", "Ctrl+E")
    side = app.front
    assert app.match == game((5, 6, 7))
    app.go_to(app.window)
    app.press("M")
    assert (app.match, side.isVisible()) == (game((5, 6, 7), "m"), True)


@pytest.mark.parametrize("how", ["Esc", QKeySequence.StandardKey.Close, "Close"])
def test_a_closed_window_comes_back_as_it_was(app, how):
    app.press("Ctrl+Shift+H")
    matches = app.screen
    click(matches.close_button) if how == "Close" else app.press(how)
    assert app.front is app.window
    app.press("Ctrl+Shift+H")
    assert app.screen is matches


def test_enter_presses_the_button_that_has_the_focus(app):
    app.press("F1", "Return")
    help_window = app.front
    pressed = []
    main = app.screen.add_button("Main", lambda: pressed.append(1), is_primary=True)
    app.screen.setFocus()
    app.press("Return", "Ctrl+Return")
    assert (pressed, main.objectName()) == ([1], "primary")
    app.screen.close_button.setFocus()
    app.press("Return")
    assert (help_window.windowTitle(), help_window.isVisible()) == ("Help", False)


@pytest.mark.parametrize("key", PARTS)
def test_tab_comes_to_the_buttons_last(app, key):
    app.press(key)
    app.front.tabs.tabBar().setFocus()
    app.press("Shift+Tab")
    assert app.screen.buttons.isAncestorOf(QApplication.focusWidget())


def test_the_keys_also_work_in_the_name_dialog(launch):
    app = launch()
    app.press("Ctrl+Shift+L")
    assert (app.front.part, app.dialog.windowTitle()) == ("lab", "New Match")


def test_every_window_keeps_a_size_of_its_own(app, launch):
    def windows(app):
        app.press("Ctrl+Shift+H", "Ctrl+Shift+L", "F1")
        return [app.window, *app.window.side.windows.values()]

    sizes = [QSize(795, 570), QSize(780, 580), QSize(785, 590), QSize(500, 600)]
    for window, size in zip(windows(app), sizes, strict=True):
        window.resize(size)
    app.window.save_all()
    assert [window.size() for window in windows(launch())] == sizes


def test_the_size_is_kept_between_launches(app, launch):
    app.press("Ctrl+Shift+W")
    app.front.resize(790, 601)
    app.press("F1")
    app.front.resize(500, 611)
    app.press("Esc")
    app.window.save_all()
    app.window.side.windows.pop("learn").deleteLater()  # as at the end, with no last hiding
    app = launch()
    app.go_to(app.window.side.open_learn())
    assert app.front.size() == QSize(790, 601)
    app.press("F1")
    assert app.front.size() == QSize(500, 611)
    app.front.resize(510, 622)
    app.press("Esc")
    app = launch()
    app.press("F1")
    assert app.front.size() == QSize(510, 622)


def test_a_tab_is_reached_by_ctrl_tab_and_its_screen_takes_the_keys(app):
    app.press("Ctrl+Shift+W", "Ctrl+Tab")
    assert app.front.part == "practice"
    assert app.screen.isAncestorOf(QApplication.focusWidget())


@pytest.mark.parametrize(("key", "is_coached"), [("Ctrl+Shift+W", True), ("Ctrl+Shift+L", False)])
def test_a_match_begun_beside_what_if_has_seen_the_coach(resume, key, is_coached):
    app = resume(game((12, 6, 7), "mmm", 8))
    app.press("Esc", key)
    app.go_to(app.window)
    app.controller.do(Command.REMATCH)
    settle()
    assert bool(app.saved["coached"]) == is_coached


def test_a_minimised_what_if_is_seen_only_once_it_is_back(resume):
    app = resume(game((12, 6, 7), "mmm", 8))
    app.press("Esc", "Ctrl+Shift+W")
    (learn := app.front).showMinimized()
    app.controller.do(Command.REMATCH)
    settle()
    assert not app.saved["coached"]
    learn.showNormal()
    settle()
    assert app.saved["coached"]


def test_a_held_esc_closes_no_second_window(app):
    app.press("Ctrl+Shift+L", "F1", "Esc")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier(0), "", True)
    QApplication.sendEvent(app.front.windowHandle(), held)
    assert app.front.windowTitle() == "Learn"


def test_windows_change_their_language_and_lose_nothing(app):
    app.press("F1", "Esc", "Ctrl+Shift+W")
    learn, position = app.front, Position((8, 2, 4, 6), (14, 10, 9, 12), 1)
    app.screen.editor.set_position(position)
    app.press("Ctrl+Shift+L")
    app.go_to(app.window)
    app.settings.language = "de"
    settle()
    assert (app.front, app.window.side.windows["help"].isVisible()) == (app.window, False)
    assert (learn.isVisible(), learn.part, learn.windowTitle()) == (True, "lab", "Lernen")
    assert learn.screens["what_if"].editor.position() == position
    assert learn.screens["what_if"].close_button.text() == "Schließen"
    assert len(learn.findChildren(Screen)) == 2
    app.go_to(learn)
    app.press("Ctrl+Shift+P")
    assert learn.part == "practice"


def test_one_screen_opens_another_on_what_it_asks_for(app, monkeypatch):
    asked, like, heard = [], [position_of(game((12, 9, 9), "m"))], []
    monkeypatch.setattr(PracticeScreen, "practise", lambda _, *given: asked.append(given))
    app.press("Ctrl+Shift+S")
    app.screen.card.habits.practice_wanted.emit("Ben", like)
    settle()
    assert app.front.part == "practice"
    app.window.sound.play = heard.append
    app.screen.answered.emit(False)
    app.press("Ctrl+Shift+H")
    app.screen.review_wanted.emit(recorded(rules.stop(game((12, 2, 9), "mmm", names="XYZ"))))
    settle()
    assert (app.front.windowTitle(), "Y" in app.screen.heading.text()) == ("Review", True)
    app.screen.practice_wanted.emit("Y", like)
    settle()
    assert (app.front.part, asked) == ("practice", [("Ben", like), ("Y", like)])
    assert (heard, app.saved["coached"]) == (["wrong"], [])


def test_text_grows_with_the_window_and_long_news_gets_a_row_of_its_own(app):
    app.press("F1")
    screen, small = app.screen, app.screen.close_button.fontInfo().pixelSize()
    app.front.resize(1920, 1080)
    for news, is_above in ("Saved.", False), ("Saved. " * 200, True):
        screen.report(news)
        settle()
        assert (screen.status.geometry().bottom() < screen.buttons.y()) == is_above
    assert screen.close_button.fontInfo().pixelSize() > small


def test_a_tab_that_was_hidden_while_the_language_changed_opens_with_its_usual_focus(resume):
    app = resume(game((5, 6, 7)))
    app.press("Ctrl+Shift+H", "Ctrl+Shift+S")
    app.go_to(app.window)
    app.settings.language = "de"
    settle()
    app.press("Ctrl+Shift+H")
    assert app.screen.matches.hasFocus()
