from functools import partial

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollBar

from dicegui.ui.screens.new_match.name_dialog import NameDialog
from tests.driver import click, settle, use_the_mouse, wait
from tests.matches import NAMES, game, recorded


@pytest.fixture
def app(launch):
    return launch()


def seated(dialog):
    return [row.player[0] for row in dialog.rows if row.player]


def test_it_opens_at_launch_ready_to_type_and_says_how_to_play(app):
    assert isinstance(app.dialog, NameDialog)
    assert app.dialog.focusWidget() is app.dialog.entry
    assert not app.dialog.long.isChecked()
    assert any("Roll toward 13" in label.text() for label in app.dialog.findChildren(QLabel))


def test_a_key_that_overtakes_the_last_syllable_waits_for_it(app):
    for syllable, key in ("김", "Space"), ("수", "Return"):
        QApplication.sendEvent(app.dialog.entry, QInputMethodEvent(syllable, []))
        QTest.keyClick(app.dialog.entry, Qt.Key[f"Key_{key}"])
        committed = QInputMethodEvent()
        committed.setCommitString(syllable)
        QApplication.sendEvent(app.dialog.entry, committed)
        settle()
    assert (seated(app.dialog), app.dialog.entry.text()) == (["김 수"], "")


def test_a_message_of_more_than_three_lines_is_not_cut_off(app):
    message = app.dialog.message
    message.setText("\n".join("ABCD"))
    settle()
    assert message.height() >= message.fontMetrics().height() * 4


def test_enter_adds_a_name_and_on_an_empty_field_starts(app):
    app.enter_names(" Ann ", "Ben", "Cleo", "  ")
    assert (app.dialog, app.match["names"], app.match["start_points"]) == (None, NAMES[:3], 2)


def test_after_the_fifth_name_the_field_closes_and_enter_starts(app):
    app.enter_names(*NAMES)
    assert not app.dialog.entry.isEnabled()
    app.press("Return")
    assert app.match["names"] == NAMES


def test_a_held_enter_does_not_start_the_match(app):
    app.enter_names(*NAMES[:3])
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier(0), "\r", True)
    QApplication.sendEvent(app.dialog.entry, held)
    assert app.record is None


@pytest.mark.parametrize(
    ("count", "ending"), [(0, "0 player!"), (1, "1 player!"), (2, "2 players!")]
)
def test_too_few_names(app, count, ending):
    app.enter_names(*NAMES[:count], "")
    assert app.dialog.message.text() == f"Minimum 3 players please, currently only {ending}"
    assert seated(app.dialog) == NAMES[:count]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [(" ANN ", "Ann is already playing"), ("W" * 200, "too long"), ("a\u202eb", "override")],
)
def test_a_refused_name_gets_its_message_in_place_and_is_not_cleared(app, typed, reason):
    dialog, said = app.dialog, []
    dialog.speech.said.connect(said.append)
    app.enter_names("Ann", typed)
    assert app.dialog is dialog
    assert reason in dialog.message.text() == said[-1]
    assert (dialog.entry.text(), seated(dialog)) == (typed, ["Ann"])


def test_names_can_be_changed_and_removed_and_one_still_being_typed_is_kept(app):
    app.enter_names("Ann", "Ben", "Cleo")
    QTest.keyClicks(app.dialog.rows[2].name, "Queen ")
    click(app.dialog.rows[1].remove)
    QTest.keyClicks(app.dialog.entry, "Dana")
    click(app.dialog.start)
    assert app.match["names"] == ["Ann", "Queen Cleo", "Dana"]


@pytest.mark.parametrize(("changed", "reason"), [("ann", "already playing"), (" ", "visible")])
def test_a_name_changed_for_the_worse_is_pointed_out(app, changed, reason):
    app.enter_names("Ann", "Ben", "Cleo")
    app.dialog.rows[1].name.setText(changed)
    click(app.dialog.start)
    assert reason in app.dialog.message.text()
    assert app.dialog.focusWidget() is app.dialog.rows[1].name


def test_one_click_adds_a_computer_with_a_free_name(app):
    QTest.keyClicks(app.dialog.entry, "pascal")
    click(app.dialog.add_computer["Expert"])
    app.dialog.add_computer["Easy"].click()
    app.dialog.rows[2].kind.setCurrentText("Casual computer")
    app.press("Return")
    assert app.match["names"][:3] == ["pascal", "Fermat", "Bayes"]
    assert [app.record["computers"][name] for name in ("Fermat", "Bayes")] == ["Expert", "Casual"]
    assert "Expert computer" in app.table.players["Fermat"].accessibleName()


def test_a_long_match_starts_on_4_points(app):
    app.dialog.long.click()
    app.enter_names("Ann", "Ben", "Cleo", "")
    assert [lane.seat.points for lane in app.table.players.values()] == [4, 4, 4]


def test_cancel_leaves_a_window_that_invites_a_new_match(app):
    app.press("Esc", "R", "M", "C", "A", "V", "H", "Ctrl+Z")
    assert (app.dialog, app.record) == (None, None)
    click(app.area.title.new_match)
    assert isinstance(app.dialog, NameDialog)


def test_after_a_finished_match_enter_starts_the_same_players_again(launch):
    app = launch(records=[recorded(game((12, 9, 9), "m6m"), Cleo="Easy")])
    app.press("Return")
    assert (app.match["names"], app.record["computers"]) == (NAMES[:3], {"Cleo": "Easy"})
    assert app.record["earlier_wins"] == {"Ann": 1, "Ben": 0, "Cleo": 0}


def test_a_double_click_on_remove_removes_one_player(app):
    app.enter_names("Ann", "Ben", "Cleo")
    wait(QApplication.doubleClickInterval() / 1000 + 0.1)  # until the dialog takes clicks
    use_the_mouse(QTest.mouseDClick, app.dialog.rows[0].remove)
    assert seated(app.dialog) == ["Ben", "Cleo"]
    assert app.dialog.focusWidget() is app.dialog.entry  # or Enter would remove Ben too


def test_the_double_click_that_opens_a_dialog_presses_nothing_in_it(app, request):
    usual = QApplication.doubleClickInterval()
    request.addfinalizer(partial(QApplication.setDoubleClickInterval, usual))
    QApplication.setDoubleClickInterval(60_000)  # so that a slow machine is still in time
    app.press("Esc")
    click(app.area.title.new_match)
    use_the_mouse(QTest.mouseClick, app.dialog.add_computer["Easy"])
    assert seated(app.dialog) == []


def test_the_key_for_quit_works_in_the_dialog(app):
    app.press("Ctrl+Q")
    assert app.window.isHidden()


def test_by_mouse_alone_earlier_players_and_a_newcomer_are_seated(launch):
    earlier = [game((12, 9, 9), "m6m", names=each) for each in (["A&B", "Gran", "X"], NAMES)]
    app = launch(records=[recorded(earlier[0], X="Easy"), recorded(earlier[1])])
    buttons = app.dialog.earlier.buttons
    assert {b.text(): b.isEnabled() for b in buttons.values()} == {
        "+ Ann": False,
        "+ Ben": False,
        "+ Cleo": False,
        "+ A&&B": True,
        "+ Gran": True,
    }
    click(buttons["a&b"])
    click(app.dialog.rows[4].take)
    click(app.dialog.start)
    assert app.match["names"] == ["Ann", "Ben", "Cleo", "A&B", "Player 5"]


def test_a_click_on_an_empty_seat_takes_a_name(app):
    click(app.dialog.rows[2].take)
    QTest.keyClicks(app.dialog.focusWidget(), "Dana")
    app.press("Return")
    assert (seated(app.dialog), app.dialog.focusWidget()) == (["Dana"], app.dialog.entry)


def test_an_error_goes_with_its_cause(app):
    app.enter_names("Ann", "ann")
    app.press("A")
    assert app.dialog.message.text() == ""


def test_a_groups_tally_survives_the_matches_of_others(launch):
    theirs, others = (game((12, 9, 9), "m6m", names=each) for each in (NAMES, "XYZ"))
    app = launch(records=[recorded(theirs), recorded(others)])
    for _ in range(3):
        click(app.dialog.rows[0].remove)
    app.enter_names("cleo", "Ben", "Ann", "")
    assert app.record["earlier_wins"] == {"cleo": 0, "Ben": 0, "Ann": 1}


def test_the_wheel_does_not_change_a_seat_that_lacks_the_focus(app):
    app.enter_names("Ann")
    box = app.dialog.rows[0].kind
    QTest.wheelEvent(
        app.dialog.windowHandle(), box.mapTo(app.dialog, box.rect().center()), QPoint(0, -120)
    )
    assert app.dialog.rows[0].player == ("Ann", None)


def test_it_grows_with_the_window_and_needs_no_scrolling_while_the_screen_has_room(app):
    heights = []
    for size in (800, 560), (1250, 800):
        app.press("Esc")
        app.window.resize(*size)
        app.press("Ctrl+N")
        assert not any(bar.isVisible() for bar in app.dialog.findChildren(QScrollBar))
        heights.append(app.dialog.entry.fontMetrics().height())
    assert heights[1] > heights[0]
