import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicegui import rules
from dicegui.strategy import Position, chances
from dicegui.strategy.coach import Run
from dicegui.ui.style import themes
from dicegui.ui.table.track import Track
from tests.driver import click, shows
from tests.matches import game, random_match, recorded

KEY = "Ctrl+Shift+W"


def lanes(dialog):
    return [(name, lane.seat.total) for name, lane in dialog.table.players.items()]


def click_cell(dialog, seat, total):
    lane = list(dialog.table.players.values())[seat]
    place = lane.mapToParent(Track(lane.size()).centre(total).toPoint())
    QTest.mouseClick(dialog.table, Qt.MouseButton.LeftButton, pos=place)


def test_with_no_match_it_opens_on_the_lessons_position(open_screen):
    app, dialog = open_screen(KEY, [])
    assert dialog.editor.position() == Position((2, 2, 2), (11, 9, 7), 1)
    assert dialog.working.accessibleName().startswith("A 1 makes 10: 22%. A 2 makes 11: 31%.")
    assert dialog.strip.accessibleName() == (
        "From 2 to 10, the best choice is Roll. From 11 to 12, the best choice is Miss."
    )
    app.listen()
    app.press("Down", "Up")
    assert app.said[-1] == (
        f"{dialog.verdict.text()} "
        "Your chance to win the match is 25% after Roll and 17% after Miss."
    )


def test_the_answer_and_the_strip_follow_keys_and_clicks(open_screen):
    app, dialog = open_screen(KEY, [])
    assert dialog.verdict.text().startswith("Roll is better.")
    app.press("Down", "Down")
    assert dialog.verdict.text().startswith("Miss is better.")
    assert lanes(dialog) == [("Player 1", 11), ("Player 2", 11), ("Player 3", 7)]
    click_cell(dialog, 0, 8)
    assert dialog.strip.runs == [Run("roll", 2, 9), Run("miss", 10, 12)]


def test_arrow_keys_move_the_turn(open_screen):
    app, dialog = open_screen(KEY, [])
    app.press(*["Shift+Tab"] * 4, "Down")
    assert dialog.working.advice.position.turn == 2


def test_only_a_seat_that_has_played_can_be_on_13_or_bust(open_screen):
    _, dialog = open_screen(KEY, [])
    for seat in range(3):
        click_cell(dialog, seat, 14)
    assert dialog.editor.position().totals == (14, 9, 7)
    click(dialog.editor.turn.button(0))
    assert dialog.editor.position() == Position((2, 2, 2), (12, 9, 7), 0)
    click(dialog.editor.turn.button(2))
    assert dialog.editor.position() == Position((2, 2, 2), (14, 9, 7), 2)


def test_whatever_is_set_is_a_position_and_is_the_one_answered(open_screen):
    _, dialog = open_screen(KEY, [])
    editor, whim, sizes = dialog.editor, random.Random(3), set()
    for _ in range(60):
        box = whim.choice([editor.players] * 3 + editor.points + editor.totals)
        editor.turn.button(whim.randrange(editor.players.value())).click()
        box.setCurrentIndex(whim.randrange(box.count()))
        position = editor.position()
        sizes.add(len(position.totals))
        assert dialog.working.advice.chances == chances(position)
        assert tuple(total for _, total in lanes(dialog)) == position.totals
    assert sizes == {3, 4, 5}


def test_it_opens_on_the_running_game_and_counts_as_seeing_the_coach(resume):
    match = game((11, 4, 3), "m", names=["A&B", "Player 4", "Cleo"])
    app = resume(match, computers={"Cleo": "Easy"})
    app.press(KEY)
    app.dialog.editor.players.set_value(5)
    assert lanes(app.dialog) == [
        ("A&B", 11),
        ("Player 4", 4),
        ("Cleo", 3),
        ("Player 5", 7),
        ("Player 6", 7),
    ]
    assert app.dialog.editor.turn.button(0).text() == "A&&B"
    assert app.saved["coached"] == ["A&B", "Player 4"]


def test_between_games_it_opens_on_the_last_choice(resume):
    app = resume(game((11, 10, 3), "mm 6m"))
    app.press(KEY)
    assert app.dialog.editor.position() == Position((2, 2, 2), (11, 10, 9), 2)


def test_it_opens_from_a_move_of_the_review(resume):
    app = resume(game((11, 4, 3), "6 6m 6 4"))
    app.press("Esc", "V", "Right", "Right")
    app.answer("What If")
    assert app.dialog.editor.position() == Position((2, 2, 2), (17, 10, 3), 1)
    assert app.saved["coached"] == []


def test_the_way_through_an_old_matchs_review_counts_as_coaching_too(launch):
    app = launch(records=[recorded(random_match(1)), recorded(game((5, 6, 7)))])
    app.press("Ctrl+Shift+H", "Down", "Return")
    app.answer("What If")
    assert app.dialog.windowTitle() == "What If"
    assert app.saved["coached"] == ["Ann", "Ben", "Cleo"]


@pytest.mark.parametrize(("key", "coached"), [(KEY, 3), ("V", 3), ("Ctrl+Shift+H", 0)])
def test_advice_after_the_end_counts_once_the_end_is_taken_back(resume, key, coached):
    app = resume(game((12, 11, 11), "mmm"))
    app.press("Ctrl+E", key, "Esc")
    assert app.saved["coached"] == []
    app.press("Ctrl+Z")
    assert len(app.saved["coached"]) == coached


def test_a_match_with_no_move_can_be_reviewed_and_asked_about(launch):
    app = launch(records=[recorded(rules.opening_position("ABC", 2)), recorded(random_match(1))])
    app.press("Esc", "Ctrl+Shift+H", "Down", "Return", "Right")
    app.dialog.grab()
    app.answer("What If")
    assert len(lanes(app.dialog)) == 3


@pytest.mark.parametrize("part", ["working", "strip"])
def test_roll_and_miss_are_painted_in_their_buttons_colours(open_screen, part):
    _, dialog = open_screen(KEY, [])
    assert shows(getattr(dialog, part), themes.current().primary)
    assert shows(getattr(dialog, part), themes.current().secondary)


def test_a_lane_without_dice_has_a_counter_on_its_total(open_screen):
    _, dialog = open_screen(KEY, [])
    lane = dialog.table.players["Player 3"]
    slots = [Track(lane.size()).slot(total).toRect() for total in (6, 7)]
    assert [shows(lane, themes.current().pip, slot) for slot in slots] == [False, True]
