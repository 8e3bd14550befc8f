from dicegui.strategy import Position, chances
from tests.driver import click, settle
from tests.matches import game, recorded

KEY = "Ctrl+Shift+P"
BLUNDER = game((12, 4, 3), "6 6m 6 4")  # Ann rolls on 12
ITS_POSITION = Position((2, 2, 2), (12, 4, 3), 0)


def asked_in_a_round(app):
    asked = []
    for _ in range(10):
        app.press("R")
        asked.append(app.dialog.working.advice.position)
        app.press("C")
    return asked


def test_the_answer_is_hidden_from_eyes_and_ears_until_one_chooses(open_screen):
    app, dialog = open_screen(KEY, [])
    app.listen()
    app.press("R", "C")
    for _ in range(2):
        assert (dialog.working.advice, dialog.strip.runs) == (None, [])
        assert not any(lane.accessibleDescription() for lane in dialog.table.players.values())
        assert "%" not in app.said[-1]
        assert app.said[-1].endswith("Roll or Miss?")
        click(dialog.miss)
        assert dialog.strip.runs
        assert "Their average is" in dialog.working.accessibleName()
        assert "after Roll" in app.said[-1]
        click(dialog.next)


def test_the_score_counts_each_position_once(open_screen):
    app, dialog = open_screen(KEY, [])
    app.listen()
    right = 0
    for number, key in enumerate("RRRMMMMMMM", start=1):
        app.press("C")  # which skips no question
        assert dialog.headline.text() == f"Position {number} of 10"
        app.press(key, "R", "M")
        own = chances(dialog.working.advice.position)
        is_right = max(own, key=own.get)[0].upper() == key
        assert dialog.verdict.text().startswith("Right!" if is_right else "Not this time.")
        right += is_right
    assert dialog.headline.text() == app.said[-3] == f"Your score is {right} out of 10."
    app.press("Return")
    assert dialog.headline.text() == "Position 1 of 10"


def test_the_positions_are_the_chosen_persons_own(open_screen):
    app, dialog = open_screen(KEY, [recorded(BLUNDER, Cleo="Easy")])
    people = [dialog.person.itemText(n) for n in range(dialog.person.count())]
    assert people == ["Ann", "Ben", "Someone new"]
    assert ITS_POSITION in asked_in_a_round(app)
    dialog.person.setFocus()
    app.press("Down")
    assert ITS_POSITION not in asked_in_a_round(app)


def test_the_running_match_is_left_out(resume):
    app = resume(game((12, 4, 3), "6"))
    app.press(KEY)
    assert ITS_POSITION not in asked_in_a_round(app)
    assert app.saved["coached"] == []


def test_on_a_low_screen_the_buttons_and_the_whole_table_are_in_view(open_screen):
    _, dialog = open_screen(KEY, [])
    dialog.setFixedSize(660, 330)
    settle()
    for part in dialog.roll, dialog.next, dialog.table:
        assert part.visibleRegion().boundingRect() == part.rect()
    assert dialog.table.height() > 150


def test_a_refused_key_says_what_is_awaited(open_screen):
    app, dialog = open_screen(KEY, [])
    app.listen()
    app.press("C")
    assert app.said[-1] == f"Not now. {dialog.verdict.text()}"
    app.press("R", "M")
    assert app.said[-1] == "Not now. Press C to continue."
