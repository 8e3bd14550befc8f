import random
import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from dicegui import rules
from dicegui.history.edits import Delete, Forget, Rename
from dicegui.strategy import Position, chances, chances_by_face
from dicegui.strategy.coach import best_by_total
from dicegui.ui.style import themes
from dicegui.ui.table.track import Track
from tests.driver import click, settle, shows, wait_until
from tests.matches import game, hands, play, recorded
from tests.strokes import has_focus_ring, is_repainted, painted_words, strokes

KEY = "Ctrl+Shift+W"
LESSON = Position((2, 2, 2), (11, 9, 7), 1)


@pytest.fixture
def what_if(open_screen):
    app, screen = open_screen(KEY)
    screen.window().resize(1100, 900)
    settle()
    app.listen()
    return app, screen


def lanes(screen):
    return [(name, lane.seat.total) for name, lane in screen.view.table.players.items()]


def click_cell(screen, seat, total):
    lane = list(screen.view.table.players.values())[seat]
    place = lane.mapToParent(Track(lane.size()).centre(total).toPoint())
    QTest.mouseClick(screen.view.table, Qt.MouseButton.LeftButton, pos=place)


def test_with_no_match_it_opens_on_the_lessons_position_and_follows_the_keys(what_if):
    app, screen = what_if
    assert screen.editor.position() == LESSON
    assert (screen.view.heading.isVisible(), screen.help_page) == (True, "what-if")
    assert screen.status.text().startswith("Choose whose turn it is")
    assert screen.view.table.ruler.accessibleName() == "What If, At least 11 to win"
    assert screen.view.working.accessibleName().startswith("If you roll a 1, you have 10 and")
    assert screen.view.best_choices.accessibleName().startswith("If your total is from 2 to ")
    headings = {each.text(): each.x() for each in screen.editor.findChildren(QLabel)}
    assert [headings["Points"], headings["Total"]] == [
        screen.editor.points[2].x(),
        screen.editor.totals[2].x(),
    ]
    assert screen.editor.players.currentText() == "3 players"
    assert screen.view.heading.text() == "Roll is better."
    assert screen.view.verdict.text().startswith("Player 1 is ahead of you, with 11.")
    app.press("Down", "Up")
    assert app.said[-1] == (
        f"Roll is better. {screen.view.verdict.text()} "
        "Your chance to win the match is 25% with Roll and 17% with Miss."
    )
    app.press("Down", "Down")
    assert screen.view.heading.text() == "Miss is better."
    assert lanes(screen) == [("Player 1", 11), ("Player 2", 11), ("Player 3", 7)]
    app.press(*["Shift+Tab"] * 4, "Down")
    assert screen.view.working.advice.position.turn == 2
    assert is_repainted(screen)
    assert has_focus_ring(screen.view.best_choices)


def test_only_a_seat_that_has_played_can_be_on_13_or_bust(what_if):
    _, screen = what_if
    for seat in range(3):
        click_cell(screen, seat, 14)
    assert screen.editor.position().totals == (14, 9, 7)
    click(screen.editor.turn.button(0))
    assert screen.editor.position() == Position((2, 2, 2), (12, 9, 7), 0)
    button = screen.editor.turn.button(2)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=button.rect().center() + QPoint(40, 0))
    assert screen.editor.position() == Position((2, 2, 2), (14, 9, 7), 2)


def test_whatever_is_set_is_a_position_and_is_the_one_answered(what_if):
    _, screen = what_if
    editor, whim, seen = screen.editor, random.Random(3), []
    for _ in range(60):
        box = whim.choice([editor.players] * 3 + editor.points + editor.totals)
        editor.turn.button(whim.randrange(editor.players.value())).click()
        if box.isVisible():
            box.setCurrentIndex(whim.randrange(box.count()))
        seen.append(position := editor.position())
        assert screen.view.working.advice.position == position
        assert tuple(total for _, total in lanes(screen)) == position.totals
        seats = [lane.seat for lane in screen.view.table.players.values()]
        assert tuple(seat.points for seat in seats) == position.points
        for widgets in editor.turn.buttons(), editor.points, editor.totals:
            assert [each.isVisible() for each in widgets] == [n < len(seats) for n in range(5)]
    assert {len(position.totals) for position in seen} == {3, 4, 5}
    for position in whim.sample(seen, len(seen)):
        editor.set_position(position)
        assert editor.position() == position


def test_a_lopsided_position_is_answered_for_its_own_seat(what_if):
    _, screen = what_if
    screen.window().setMinimumSize(1, 1)
    screen.window().resize(683, 384)  # where a lane shows the chances
    screen.editor.set_position(Position((4, 2, 8, 6), (12, 5, 9, 4), 1))
    screen.editor.changed.emit()
    settle()
    click_cell(screen, 1, 6)
    position = Position((4, 2, 8, 6), (12, 6, 9, 4), 1)
    assert screen.view.working.advice.position == position
    assert screen.view.best_choices.runs == best_by_total(position)
    marked = [bool(lane.accessibleDescription()) for lane in screen.view.table.players.values()]
    assert marked == [False, True, False, False]
    screen.window().resize(1100, 900)
    settle()
    assert "keep 6" in dict(strokes(screen.view.working).words())


def test_each_control_changes_its_own_part_of_the_position_and_never_the_match(resume):
    app = resume(game((11, 10, 3), "m"))
    app.press(KEY)
    screen, editor, match = app.screen, app.screen.editor, app.match
    points, totals = (8, 4, 6, 2), (11, 5, 9, 3)
    editor.set_position(Position(points, totals, 1))
    editor.changed.emit()
    click_cell(screen, 2, 10)
    totals = 11, 5, 10, 3
    assert editor.position() == Position(points, totals, 1)
    editor.turn.button(2).click()
    editor.players.set_value(3)
    editor.players.set_value(4)
    for _ in range(2):
        click(screen.hiding)
        assert editor.position() == Position(points, totals, 2)
    app.window.autosave.edit(Rename("Nobody", "Somebody"), lambda: None, pytest.fail)
    settle()
    assert lanes(screen)[:3] == [("Ann", 11), ("Ben", 5), ("Cleo", 10)]
    assert app.match == app.saved["match"] == match


def test_the_answer_stays_hidden_when_the_match_moves_on(resume):
    app = resume(game((11, 10, 3)))
    app.press(KEY)
    click(app.screen.hiding)
    app.press("Esc", "M", KEY)
    assert (app.screen.editor.position().turn, app.screen.view.working.advice) == (1, None)


def test_a_hidden_answer_is_neither_shown_nor_spoken_until_asked_for(what_if):
    app, screen = what_if
    assert not screen.show_button.isEnabled()
    app.said.clear()
    click(screen.hiding)
    screen.editor.totals[1].setFocus()
    app.press("Down", "Down")
    widgets = screen.findChildren(QWidget)
    told = [each.accessibleName() + each.accessibleDescription() for each in widgets]
    told += [label.text() for label in screen.findChildren(QLabel)]
    assert not re.search("%|better", " ".join([*told, *app.said, screen.view.working.caption]))
    for part in screen.view.working, screen.view.best_choices:
        assert not shows(part, themes.current().primary)
        assert part.accessibleName() == "The answer is hidden."
    assert app.said[-1] == "Roll or Miss? The answer is hidden."
    assert [words for words, _ in strokes(screen.view.working).words()].count("?") == 8
    assert not any("%" in words for words, _ in strokes(screen.view).words())
    assert not shows(screen.view.best_choices, themes.current().secondary)
    assert is_repainted(screen)
    app.press("Return")
    assert app.said[-1].startswith("Miss is better.")
    assert screen.view.best_choices.runs
    app.press("Up")
    assert screen.view.heading.text() == "Roll or Miss?"
    click(screen.hiding)
    assert screen.view.heading.text() == "Roll is better."


def test_hiding_is_kept_between_launches(what_if, open_screen):
    click(what_if[1].hiding)
    app, screen = open_screen(KEY)
    assert screen.view.working.advice is None
    app.answer("Show Answer")
    assert screen.view.heading.text() == "Roll is better."
    click(screen.hiding)
    assert not open_screen(KEY)[1].hiding.isChecked()


def test_each_bar_has_its_chances_height_colour_and_words(what_if):
    chart, theme = what_if[1].view.working, themes.current()
    expected = [*chances_by_face(LESSON).values(), *chances(LESSON).values()]
    written = [each for each in painted_words(chart) if each[1] != chart.title]
    assert " ".join(words for _, words in written) == (
        "22% 10 31% 11 48% 12 52% 13 0% Bust 0% Bust 25% Roll average 17% Miss keep 9"
    )
    labels = [place.toPoint() for place, words in written if "%" in words]
    image, heights = chart.grab().toImage(), []
    colours = [theme.players[1]] * 6 + [theme.primary, theme.secondary]
    for label, colour in zip(labels, colours, strict=True):
        rows = range(label.y() + round(chart.text_size()), image.height() * 3 // 4)
        heights.append(sum(image.pixelColor(label.x() + 6, y) == QColor(colour) for y in rows))
    scale = max(heights) / max(expected)
    assert heights == pytest.approx([scale * each for each in expected], abs=3)
    assert scale > 50
    rows = range(image.height())
    gap = range(labels[5].x() - 8, labels[5].x() + 8)  # above a bar of no height
    dashes = [y for y in rows for x in gap if image.pixelColor(x, y) == QColor(theme.accent)]
    roll_bar = [y for y in rows if image.pixelColor(labels[6].x() + 12, y) == QColor(theme.primary)]
    assert dashes[0] == pytest.approx(roll_bar[0], abs=3)
    pips = [
        sum(
            image.pixelColor(label.x() + x, y) == QColor(theme.pip)
            for x in range(-20, 20)
            for y in rows
        )
        for label in labels[1:6]
    ]
    assert pips == sorted(set(pips))
    assert "Player 2, 2 points, total 9" in chart.caption
    painted = strokes(chart)
    assert [each.what for each in painted.of("text", "danger")] == ["Bust", "Bust"]
    assert chart.caption.endswith("half each, if two players share it.")
    what_if[1].editor.set_position(hopeless := Position((8, 8, 2), (10, 12, 11), 2))
    click_cell(what_if[1], 2, 12)
    best = chances_by_face(hopeless._replace(totals=(10, 12, 12)))[1]
    tallest = max(each.rect.height() for each in painted.of("fill", 1))
    low = strokes(chart).of("fill", 2)[0].rect.height()
    assert best < 0.08
    assert low == pytest.approx(tallest * best / 0.1, abs=2)  # the scale goes to 10% at least


def test_each_percentage_is_shown_once_by_the_chart_or_else_by_the_lane(what_if):
    _, screen = what_if
    for size, has_chart in ((683, 384), False), ((1100, 900), True):
        screen.window().setMinimumSize(1, 1)
        screen.window().resize(*size)
        settle()
        on_lane = painted_words(screen.view.table.players["Player 2"])
        assert screen.view.working.isVisible() == has_chart
        assert ("Roll 25%" in [words for _, words in on_lane]) != has_chart
        assert ("%" in strokes(screen.view.table.ruler)[-1].what) != has_chart
        assert (screen.view.table.x() > screen.editor.geometry().right()) != has_chart


def test_the_best_choice_is_drawn_above_its_own_totals(what_if):
    _, screen = what_if
    bar, theme = screen.view.best_choices, themes.current()
    screen.editor.set_position(Position((4, 4, 4), (6, 6, 5), 2))
    click_cell(screen, 2, 4)
    lane, image = screen.view.table.players["Player 3"], bar.grab().toImage()
    middles = (Track(lane.size()).centre(total).toPoint() for total in range(2, 13))
    places = [bar.mapFromGlobal(lane.mapToGlobal(middle)).x() for middle in middles]
    assert [image.pixelColor(x, 2).name() for x in places] == (
        [theme.primary] * 5 + [theme.surface] + [theme.secondary] * 5
    )
    written = painted_words(bar)[1:]
    assert [words for _, words in written] == ["Roll", "=", "Miss"]
    assert dict(strokes(bar).words()) == {
        "Best choice on each total": "muted",
        "Roll": "on_primary",
        "=": "text",
        "Miss": "on_secondary",
    }
    roll, either, miss = (place.x() for place, _ in written)
    assert [roll, either, miss] == pytest.approx([places[2], places[5], places[8]], abs=2)


def test_it_opens_on_the_running_game_in_its_colours_and_counts_as_seeing_the_coach(launch):
    match = game((11, 4, 3), "m", names=["A&B", "Player 4", "Cleo"])
    colours = {"A&B": 6, "Player 4": 0, "Cleo": 2}
    app = launch(records=[{**recorded(match, Cleo="Easy"), "colours": colours}])
    app.press(KEY)
    screen = app.screen
    screen.editor.players.set_value(5)
    assert lanes(screen) == [
        ("A&B", 11), ("Player 4", 4), ("Cleo", 3), ("Player 5", 7), ("Player 6", 7)
    ]  # fmt: skip
    assert [lane.seat.colour for lane in screen.view.table.players.values()] == [6, 0, 2, 1, 3]
    assert shows(screen.editor.turn.button(0), themes.current().players[6])
    assert screen.editor.totals[2].accessibleName() == "Cleo: total"
    button, points = screen.editor.turn.button(2), screen.editor.points[2]
    assert button.accessibleName() == "Cleo: must choose"
    assert {each.accessibleName() for each in (points, points.findChild(QLabel))} == {
        "Cleo: points"
    }
    assert strokes(button).words() == [("Cleo", "text")]
    inks = themes.current().players
    assert [shows(button, ink) for ink in inks[:3]] == [False, False, True]
    assert [shows(screen.view.working, ink) for ink in inks[:3]] == [True, False, False]
    screen.editor.set_total(1, 9)
    screen.editor.players.set_value(3)
    assert screen.view.verdict.text().startswith("A&B is ahead of you, with 11.")
    assert app.saved["coached"] == ["A&B", "Player 4"]


def test_it_keeps_its_changes_until_the_match_moves_on(resume):
    app = resume(game((11, 10, 3), "m"))
    app.press(KEY, "Down")
    app.listen()
    app.press("Esc", KEY)
    assert app.screen.view.verdict.text() in app.said[-1]
    editor = app.screen.editor
    assert editor.position() == Position((2, 2, 2), (11, 11, 3), 1)
    app.press("Esc", "M", "M", KEY)  # between games, it is the last choice that was made
    assert app.screen.editor is editor
    assert editor.position() == Position((2, 2, 2), (11, 10, 3), 2)


def test_it_follows_a_rename_a_forget_and_a_delete_and_keeps_the_position(resume):
    app = resume(game((12, 11, 11), "mm6"))
    app.press("Esc", KEY, "Up")
    screen, position = app.screen, app.screen.editor.position()
    for edit, names in [
        (Rename("Ann", "Anna"), ["Anna", "Ben", "Cleo"]),
        (Forget("Ben"), ["Anna", "(?)", "Cleo"]),
        (Delete(app.record["id"]), ["Player 1", "Player 2", "Player 3"]),
    ]:
        app.window.autosave.edit(edit, lambda: None, pytest.fail)
        wait_until(lambda names=names: list(screen.view.table.players) == names)
        assert is_repainted(screen.editor)
        assert [strokes(screen.editor.turn.button(n))[-1].what for n in range(3)] == names
        assert screen.editor.position() == position


@pytest.mark.parametrize(("key", "coached"), [(KEY, 3), ("V", 3), ("Ctrl+Shift+H", 0)])
def test_advice_after_the_end_counts_once_the_end_is_taken_back(resume, key, coached):
    app = resume(game((12, 11, 11), "mmm"))
    app.press("Ctrl+E", key, "Esc")
    assert app.saved["coached"] == []
    app.press("Ctrl+Z")
    assert len(app.saved["coached"]) == coached


def test_it_opens_on_a_later_games_order_points_and_colours(launch):
    first = game((12, 9, 10), "mmm", start_points=4)
    match = play(rules.deal(first, hands(3, 11, 8, names=["Cleo", "Ann", "Ben"])), "m")
    app = launch(records=[{**recorded(match), "colours": {"Ann": 3, "Ben": 7, "Cleo": 5}}])
    app.press(KEY)
    seats = [lane.seat[:4] for lane in app.screen.view.table.players.values()]
    assert seats == [lane.seat[:4] for lane in app.table.players.values()]
    assert [seat[0] for seat in seats] != match["names"]
