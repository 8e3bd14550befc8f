import re
from itertools import product
from statistics import fmean

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollBar, QTextBrowser

from dicegui import rules, strategy
from dicegui.game.colours import share_out
from dicegui.game.dice import Dice
from dicegui.history.edits import Rename
from dicegui.strategy.position import position_of
from dicegui.ui.screens.new_match.earlier_players import EarlierPlayers
from dicegui.ui.screens.new_match.name_dialog import NameDialog
from dicegui.ui.style import themes
from tests.driver import click, settle, shows, use_the_mouse, wait_until
from tests.matches import NAMES, answered, game, recorded


@pytest.fixture
def app(launch):
    return launch()


def seated(dialog):
    return [row.player[0] for row in dialog.rows if row.player]


def test_it_opens_at_launch_ready_to_type_and_says_how_to_play(app):
    assert isinstance(app.dialog, NameDialog)
    assert app.dialog.focusWidget() is app.dialog.entry
    assert not app.dialog.long.isChecked()
    assert any("Go over 13" in label.text() for label in app.dialog.findChildren(QLabel))
    assert any("Miss to stop" in label.text() for label in app.dialog.findChildren(QLabel))
    assert any("0 or 10 points" in label.text() for label in app.dialog.findChildren(QLabel))
    assert [each.take.text() for each in app.dialog.rows] == [
        f"+ Player {n} ({'needed' if n <= 3 else 'optional'})" for n in range(1, 6)
    ]
    second = app.dialog.rows[1]
    assert [each.accessibleName() for each in (second.name, second.kind, second.remove)] == [
        "Name of player 2",
        "Who plays as player 2",
        "Remove player 2",
    ]
    assert {k: (b.text(), b.accessibleName()) for k, b in app.dialog.add_computer.items()} == {
        "Easy": ("+ &Easy", "Add: Easy computer"),
        "Casual": ("+ &Casual", "Add: Casual computer"),
        "Expert": ("+ E&xpert", "Add: Expert computer"),
    }
    assert "Quick match: start on 2" in app.dialog.quick.text()
    assert "Long match: start on 4" in app.dialog.long.text()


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
    dialog, prompts = app.dialog, []
    for name in NAMES:
        app.enter_names(name)
        prompts.append(dialog.entry.placeholderText())
    assert prompts == [
        *["Type a name and press Enter"] * 2,
        *["Type another name, or press Enter to start"] * 2,
        "The table is full: press Enter to start",
    ]
    assert not any(w.isEnabled() for w in (dialog.entry, dialog.add, *dialog.add_computer.values()))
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
def test_with_too_few_names_a_stray_enter_starts_nothing(app, count, ending):
    app.enter_names(*NAMES[:count], "", "")
    assert f"Minimum 3 players please, currently only {ending}" in app.dialog.message.text()
    assert seated(app.dialog) == NAMES[:count]
    assert app.dialog.message.text().endswith("start with computer players.") == (count > 0)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [(" ANN ", "Ann is already playing"), ("W" * 200, "too long"), ("a\u202eb", "hidden mark")],
)
def test_a_refused_name_gets_its_message_in_place_and_is_not_cleared(app, typed, reason):
    dialog = app.dialog
    app.listen()
    app.enter_names("Ann", typed)
    assert app.dialog is dialog
    assert reason in dialog.message.text() == app.said[-1]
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
    lengths = app.dialog.quick, app.dialog.long
    assert [bool(each.focusPolicy() & Qt.FocusPolicy.TabFocus) for each in lengths] == [False, True]
    app.enter_names("Ann", "Ben", "Cleo", "")
    assert [lane.seat.points for lane in app.table.players.values()] == [4, 4, 4]


def test_cancel_leaves_a_window_that_invites_a_new_match(app):
    click(app.dialog.cancel)
    app.press("R", "M", "C", "A", "V", "H", "Ctrl+Z")
    assert (app.dialog, app.record) == (None, None)
    click(app.area.title.new_match)
    assert isinstance(app.dialog, NameDialog)


def test_after_a_finished_match_enter_starts_the_same_players_again(launch):
    app = launch(records=[recorded(rules.stop(game((12, 9, 9), "mmm", 4)), Cleo="Easy")])
    app.press("Return")
    assert app.match["start_points"] == 4
    assert (app.match["names"], app.record["computers"]) == (NAMES[:3], {"Cleo": "Easy"})


def test_a_double_click_on_remove_removes_one_player(app):
    app.enter_names("Ann", "Ben", "Cleo")
    use_the_mouse(QTest.mouseDClick, app.dialog.rows[0].remove)
    assert seated(app.dialog) == ["Ben", "Cleo"]
    assert app.dialog.focusWidget() is app.dialog.entry  # or Enter would remove Ben too


def test_the_key_for_quit_works_in_the_dialog(app):
    app.press("Ctrl+Q")
    assert app.window.isHidden()


def test_by_mouse_alone_earlier_players_and_a_newcomer_are_seated(launch):
    earlier = [game((12, 9, 9), "m6m", names=each) for each in (["A&B", "Gran", "X"], NAMES)]
    app = launch(records=[recorded(earlier[0], X="Easy"), recorded(earlier[1])])
    assert offered(app.dialog) == ["+ A&&B", "+ Gran"]
    assert app.dialog.earlier.buttons[1].accessibleName() == "Add: Gran"
    click(app.dialog.earlier.buttons[1])
    assert (offered(app.dialog), seated(app.dialog)[3]) == (["+ A&&B"], "Gran")
    click(app.dialog.rows[3].remove)
    click(app.dialog.earlier.buttons[0])
    assert offered(app.dialog) == ["+ Gran"]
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
    for typed, reason in ("(?)", "a forgotten person"), ("a\tb", "a tab"), ("a\u2028b", "one line"):
        app.enter_names(typed)
        assert reason in app.dialog.message.text()
    QTest.keyClicks(app.dialog.rows[0].name, "x")
    assert app.dialog.message.text() == ""


def test_the_wheel_does_not_change_a_seat_that_lacks_the_focus(app):
    app.enter_names("Ann")
    box = app.dialog.rows[0].kind
    QTest.wheelEvent(
        app.dialog.windowHandle(), box.mapTo(app.dialog, box.rect().center()), QPoint(0, -120)
    )
    assert app.dialog.rows[0].player.level is None


def test_it_grows_with_the_window_and_needs_no_scrolling_while_the_screen_has_room(app):
    heights = []
    for size in (800, 560), (1250, 800):
        app.press("Esc")
        app.window.resize(*size)
        app.press("Ctrl+N")
        assert not any(bar.isVisible() for bar in app.dialog.findChildren(QScrollBar))
        heights.append(app.dialog.entry.fontMetrics().height())
    assert heights[1] > heights[0]


def offered(dialog):
    return [button.text() for button in dialog.earlier.buttons if button.isVisible()]


def colours(dialog):
    """Read each seat's colour from its dot."""
    return {
        row.player.name: next(n for n, c in enumerate(themes.current().players) if shows(row, c))
        for row in dialog.rows
        if row.player
    }


@pytest.mark.parametrize(("people", "label"), [(1, "2 Computer Players"), (2, "1 Computer Player")])
def test_with_too_few_the_button_says_that_it_adds_computers_and_does(app, people, label):
    app.enter_names(*NAMES[: people - 1])
    QTest.keyClicks(app.dialog.entry, "Zoe")
    assert app.dialog.start.text() == f"&Start with {label}"
    click(app.dialog.start)
    assert app.match["names"][:people] == [*NAMES[: people - 1], "Zoe"]
    assert list(app.record["computers"].values()) == ["Casual"] * (3 - people)


def test_with_nobody_or_with_enough_the_button_only_says_start(app):
    click(app.dialog.start)
    assert (app.dialog.start.text(), seated(app.dialog)) == ("&Start", [])
    app.enter_names(*NAMES[:3])
    assert app.dialog.start.text() == "&Start"


def test_how_to_play_opens_help_beside_it_and_keeps_the_names(app):
    app.enter_names("Ann")
    click(app.dialog.help)
    assert app.screen.findChild(QTextBrowser).toPlainText().startswith("How to Play")
    assert app.dialog.windowModality() == Qt.WindowModality.WindowModal
    assert seated(app.dialog) == ["Ann"]


@pytest.mark.parametrize("points", [2, 4])
@pytest.mark.parametrize("seats", [3, 4, 5])
def test_the_usual_length_is_that_of_simulated_matches(app, seats, points):
    app.enter_names(*NAMES[:seats])
    (app.dialog.quick if points == 2 else app.dialog.long).click()
    told_seats, games, *percent = map(int, re.findall(r"\d+", app.dialog.length.text()))
    for length in app.dialog.quick, app.dialog.long:
        assert (length.accessibleDescription() == app.dialog.length.text()) == length.isChecked()
    dice, lengths = Dice(1), []
    for ordinary in [strategy.casual, strategy.roll_up_to(9)] * 200:
        match = rules.new_match(NAMES[:seats], points)
        while rules.phase(match) != "over":
            match = answered(
                match, ordinary(position_of(match))[0] if rules.turn(match) else "y", dice
            )
        lengths.append(rules.game_number(match))
    assert (told_seats, games) == (seats, round(fmean(lengths)))
    assert sum(percent) == round(100 * lengths.count(1) / len(lengths), -1)


def test_no_two_quick_keys_or_clicks_overfill_the_table(launch):
    app = launch(records=[recorded(game((12, 9, 9, 9), "m6mm", names="WXYZ"))])
    dialog = app.dialog
    adders = [dialog.add, *dialog.add_computer.values(), dialog.rows[4].take]
    for first, second in product(adders, repeat=2):
        first.click()
        second.clicked.emit()  # as Qt does 100 ms after an Alt letter, even if it is disabled
        assert (len(seated(dialog)), dialog.message.text()) == (5, "The table is full.")
        dialog.rows[4].remove.click()


def test_alt_letters_seat_a_computer_tick_real_dice_and_start(alt_letters, app):
    app.enter_names(*"WXYZ")
    app.press("Alt+X", "Alt+A", "Alt+D")
    assert seated(app.dialog) == [*"WXYZ", "Pascal"]
    wait_until(app.dialog.real_dice.isChecked)
    app.press("Alt+S")
    assert app.match["names"] == [*"WXYZ", "Pascal"]


def test_removing_a_seat_changes_no_colour(app):
    app.enter_names(*NAMES[:4])
    click(app.dialog.rows[0].remove)
    assert colours(app.dialog) == {"Ben": 1, "Cleo": 2, "Dana": 3}
    assert not any(shows(app.dialog.rows[3], colour) for colour in themes.current().players)
    app.press("Return")
    lanes = app.table.players
    assert {name: lanes[name].seat.colour for name in lanes} == {"Ben": 1, "Cleo": 2, "Dana": 3}


def test_a_person_keeps_their_latest_colour_unless_an_earlier_seat_has_it(launch):
    def played(**colours):
        return {**recorded(game((12, 9, 9), "m6m", names=list(colours))), "colours": colours}

    app = launch(
        records=[played(Gran=0, Zoe=6, X=3), played(Gran=5, Y=2, X=3), played(Ann=6, Ben=0, Cleo=1)]
    )
    click(app.dialog.rows[2].remove)
    click(app.dialog.rows[1].remove)
    app.enter_names("New", "gran", "Zoe")
    expected = {"Ann": 6, "New": 4, "gran": 5, "Zoe": 7}  # 4 and 7 are nobody's
    assert colours(app.dialog) == expected
    app.press("Return")
    assert app.saved["colours"] == expected


def test_a_name_typed_over_another_does_not_take_that_persons_colour(launch):
    app = launch(records=[recorded(game((12, 9, 9), "m6m"))])
    app.dialog.rows[0].name.selectAll()
    QTest.keyClicks(app.dialog.rows[0].name, "Dora")
    click(app.dialog.start)
    app.answer("Someone Else")
    assert app.saved["colours"] == {"Dora": 3, "Ben": 1, "Cleo": 2}


def test_when_every_colour_is_someones_a_seat_keeps_the_one_that_it_shows():
    assert share_out([None, None, 1], [None, 0, 5], in_use=[*range(8), 2]) == [3, 0, 1]


def test_a_full_table_offers_no_earlier_players_until_a_seat_is_free(launch):
    full = game((12, 9, 9, 9, 9), "m6mmm")
    dialog = launch(records=[recorded(game((12, 9, 9), "m6m", names="XYZ")), recorded(full)]).dialog
    assert dialog.earlier.isHidden()
    click(dialog.rows[4].remove)
    assert sum(each.isVisible() and each.isEnabled() for each in dialog.earlier.buttons) == 4
    assert not any(bar.isVisible() for bar in dialog.findChildren(QScrollBar))
    click(dialog.earlier.buttons[0])
    assert dialog.earlier.isHidden()


def test_each_change_of_the_seats_is_spoken_and_a_rename_in_the_history_is_followed(launch):
    last = recorded(game((12, 9, 9), "m6m"), Ben="Expert")
    app = launch(records=[{**last, "colours": {"Ann": 5, "Ben": 7, "Cleo": 3}}])
    dialog = app.dialog
    assert colours(dialog) == {"Ann": 5, "Ben": 7, "Cleo": 3}
    app.listen()
    dialog._seat_as_in(last)
    QTest.keyClicks(dialog.entry, "Dana")
    click(dialog.add)
    click(dialog.add_computer["Casual"])
    click(dialog.rows[1].remove)
    assert app.said[-4:] == [
        "Ann is player 1. Ben, Expert computer, is player 2. Cleo is player 3.",
        "Dana is player 4.",
        "Pascal, Casual computer, is player 5.",
        "Removed: Ben.",
    ]
    app.window.autosave.edit(Rename("Cleo", "Clio"), lambda: None, print)
    settle()
    assert (seated(dialog), offered(dialog)) == (["Ann", "Clio", "Dana", "Pascal"], [])
    dialog.rows[0].kind.setFocus()
    app.press("Down")
    assert (dialog.rows[0].player.level, colours(dialog)["Ann"] != 5) == ("Easy", True)
    app.press("F1")
    assert app.screen.page.path.stem == "rules"


def test_the_eight_latest_people_are_offered_but_not_one_seated_in_another_case(qtbot):
    qtbot.addWidget(earlier := EarlierPlayers())
    earlier.offer(list("ABCDEFGHIJ"), seated=["b"])
    assert [each.text()[-1] for each in earlier.buttons if not each.isHidden()] == list("ACDEFGHI")


def test_the_words_of_the_title_screen_make_way_and_come_back(app):
    title = app.area.title
    assert not any(each.isVisible() for each in title.findChildren(QLabel))
    app.press("Esc")
    assert all(each.isVisible() for each in title.findChildren(QLabel))
    assert app.window.focusWidget() is title.new_match


@pytest.mark.parametrize("name", ["Ann", "W" * 25, "a\u202eb"])
def test_a_refusal_brings_no_scroll_bar_while_there_is_room(app, name):
    app.enter_names("Ann", name)
    assert app.dialog.message.text()
    assert not any(bar.isVisible() for bar in app.dialog.findChildren(QScrollBar))
