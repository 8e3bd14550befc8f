from itertools import count
from random import Random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from dicegui.history.edits import Clear, Forget, Rename
from dicegui.strategy import Position, by_the_book, expert
from dicegui.strategy.book import rule_for
from dicegui.strategy.coach import advise
from dicegui.strategy.practice import CLASS_QUIZ, STEPS, questions
from dicegui.strategy.questions import kind_of
from dicegui.ui.screens.practice import screen as module
from dicegui.ui.style import themes
from dicegui.ui.text import coach
from dicegui.ui.widgets.progress import ProgressRow
from tests.driver import click, settle, shows, wait_until
from tests.matches import AWKWARD_NAMES, game, random_match, recorded
from tests.stored import overwrite
from tests.strokes import is_repainted, strokes

KEY = "Ctrl+Shift+P"
GREEN = "#7fdc8f"
BLUNDER = game((12, 4, 3), "6 6m 6 4")  # Ann rolls on 12
ITS_POSITION = Position((2, 2, 2), (12, 4, 3), 0)
LAST_CHANCE = Position((2, 2, 2), (14, 12, 11), 2)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = count()
    monkeypatch.setattr(module, "Random", lambda: Random(next(seeds)))


@pytest.fixture
def ann(open_screen):
    """Practice for Ann, who has played Ben and a computer."""
    record = recorded(BLUNDER, Cleo="Easy") | {"colours": {"Ann": 1, "Ben": 5, "Cleo": 0}}
    return open_screen(KEY, [record])


def answer(app, is_right=True):
    position = app.screen.position
    app.press("R" if (expert(position) == "roll") == is_right else "M")
    return position


def play_round(app, wrong=0):
    asked = []
    for number in range(10):
        asked.append(answer(app, number >= wrong))
        app.press("C")
    return asked


def kinds(positions):
    return {kind_of(each, expert(each)) for each in positions}


def steps(screen):
    """Return the titles, with a star on the one that is chosen."""
    bar = screen.steps
    return [bar.tabText(n) + "*" * (n == bar.currentIndex()) for n in range(bar.count())]


def choose_step(screen, place):
    QTest.mouseClick(
        screen.steps, Qt.MouseButton.LeftButton, pos=screen.steps.tabRect(place).center()
    )
    settle()


def offered(screen):
    return [screen.person.box.itemText(n) for n in range(screen.person.box.count())]


def kept(app, name):
    rounds = app.window.autosave.history.store.contents().rounds_of(name)
    return [[each.is_right for each in round_.answers] for round_ in rounds]


def own_lane(screen):
    return list(screen.view.table.players.items())[screen.position.turn]


def edit(app, change):
    ended = []
    app.window.autosave.edit(change, lambda: ended.append(None), ended.append)
    assert wait_until(lambda: ended) == [None]
    settle()


def type_name(app, name):
    app.screen.person.entry.setFocus()
    app.screen.person.entry.setText(name)
    app.press("Return")


def test_the_answer_is_hidden_from_eyes_and_ears_until_one_chooses(open_screen):
    app, screen = open_screen(KEY)
    app.listen()
    buttons = screen.roll, screen.miss, screen.next
    assert [each.isEnabled() for each in buttons] == [True, True, False]
    assert [strokes(each).words()[:2] for each in buttons] == [
        [("Roll", "on_secondary"), ("R", "on_secondary")],
        [("Miss", "on_secondary"), ("M", "on_secondary")],
        [("Continue", "muted"), ("C", "muted")],
    ]
    assert screen.roll.x() < screen.miss.x()
    assert not any(action.autoRepeat() for action in screen.actions())
    assert screen.view.table.ruler.accessibleName().startswith("Practice")
    assert (screen.help_page, screen.view.heading.isVisible()) == ("practice", False)
    assert (screen.person.entry.isVisible(), screen.person.keep.isVisible()) == (True, True)
    assert (
        screen.person.entry.accessibleName() == screen.person.entry.placeholderText() == "Your name"
    )
    screen.roll.setFocus()
    click(screen.roll)
    assert [each.isEnabled() for each in buttons] == [False, False, True]
    assert screen.view.table.hasFocus()
    assert screen.card.accessibleName() == f"{screen.card.headline} Question 1 of 10."
    assert screen.view.working.advice.position == screen.position
    assert "%" in app.said[-1]
    click(screen.next)
    assert screen.view.working.advice is None
    assert screen.view.table.hasFocus()
    seats = [lane.seat for lane in screen.view.table.players.values()]
    assert [(each.points, each.total) for each in seats] == [
        *zip(*screen.position[:2], strict=True)
    ]
    assert [each.name for each in seats] == [
        "Guest" if n == screen.position.turn else f"Player {n + 1}" for n in range(len(seats))
    ]
    assert "%" not in app.said[-1]
    assert app.said[-1].startswith("Question 2 of 10. ")
    assert all(name in app.said[-1] for name in screen.view.table.players)
    assert screen.view.verdict.text().startswith(f"Your total is {screen.position.total}. ")
    assert app.said[-1].endswith(screen.view.verdict.text())
    assert screen.card.headline == "Roll or Miss?"
    assert screen.lesson.text().startswith("Rule 1: Roll on 9 or less")


def test_each_answer_is_judged_once_explained_counted_and_kept(ann):
    app, screen = ann
    app.listen()
    sounded, given = [], []
    app.window.side.answered.connect(sounded.append)
    for number, choice in enumerate(["roll"] * 3 + ["miss"] * 7, start=1):
        app.press("C")  # which skips no question
        assert screen.card.caption == f"Question {number} of 10"
        position, best = screen.position, expert(screen.position)
        click(getattr(screen, choice))
        said, is_right = app.said[-1], choice == best
        app.press("R", "M")  # too late
        given.append((position, choice, is_right))
        verdict = "Right!" if is_right else "Not this time."
        assert screen.card.headline == verdict
        assert said.count(verdict) == 1
        assert said.startswith(f"{verdict} {screen.view.verdict.text()}")
        names = list(screen.view.table.players)
        assert screen.view.verdict.text() == coach.advised(advise(position), names)
        assert screen.view.verdict.text().startswith(best.title())
        assert screen.position == position
    assert sounded == [is_right for _, _, is_right in given]
    assert screen.card.caption == f"Your score is {sum(sounded)} out of 10."
    assert said.endswith(f"{screen.card.caption} Get 9 out of 10 right to master this rule.")
    assert screen.card.accessibleName() == f"{verdict} {screen.card.caption}"
    painted = strokes(screen.card)
    assert painted.words()[-1] == (screen.card.caption, "accent")
    assert [each.ink for each in painted.of("fill")[2:]] == [
        GREEN if each else "danger" for each in sounded
    ]
    (round_,) = app.window.autosave.history.store.contents().rounds_of("Ann")
    assert [(each.position, each.choice, each.is_right) for each in round_.answers] == given
    assert screen.next.text() == "New Round"
    app.press("Return")
    assert (screen.card.caption, screen.next.text()) == ("Question 1 of 10", "Continue")
    answer(app)
    assert kept(app, "Ann") == [sounded[:10], [True]]


def test_right_and_wrong_differ_in_colour_and_shape_and_each_has_its_place(ann):
    app, screen = ann
    card, theme, red = screen.card, themes.current(), themes.current().danger
    places = [card.place_of(question).toRect() for question in range(3)]
    upper_half = card.rect().adjusted(0, 0, 0, -card.height() // 2)
    answer(app, is_right=True)
    assert not shows(card, red)
    painted = strokes(card)
    assert painted.words() == [("Right!", "surface"), ("Question 1 of 10", "muted")]
    assert [each.ink for each in painted.of("fill")] == ["surface", GREEN, GREEN]
    assert [each.ink for each in painted.of("outline")] == ["edge", *["border"] * 9]
    app.press("C")
    answer(app, is_right=False)
    assert shows(card, red, upper_half)
    app.press("C")
    assert not shows(card, red, upper_half)
    assert places[0].left() < places[1].left()
    assert [shows(card, red, each) for each in places] == [False, True, False]
    assert [shows(card, theme.players[1], each) for each in places] == [False, False, True]
    image = card.grab().toImage()

    def has_upper_left_arm(question):
        place = card.place_of(question)
        arm, plain = (
            image.pixelColor((place.center() - QPointF(x, y) * place.width()).toPoint()).lightness()
            for x, y in ((0.15, 0.15), (0, 0.36))
        )
        return abs(arm - plain) > 50

    assert [has_upper_left_arm(0), has_upper_left_arm(1)] == [False, True]  # a tick, and a cross
    card.show_marks([False], is_answered=True)
    assert is_repainted(card)
    card.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    assert card.place_of(0).left() > card.place_of(1).left()


@pytest.mark.parametrize("records", [[], [recorded(BLUNDER)]], ids=["a guest", "Ann"])
def test_a_step_is_repeated_until_it_is_mastered_and_then_the_next_begins(open_screen, records):
    app, screen = open_screen(KEY, records)
    app.listen()
    assert steps(screen) == [
        "Rule 1*",
        "Rule 2",
        "Rule 3",
        "Rule 4",
        "Rule 5",
        "Mixed",
        "Class Quiz",
    ]
    first = play_round(app, wrong=2)
    assert steps(screen)[:2] == ["Rule 1*", "Rule 2"]
    for number in range(10):
        app.press("C")
        assert answer(app, number > 0) not in first
    assert steps(screen)[:2] == ["Rule 1 ✓*", "Rule 2"]
    assert screen.lesson.text() == "You have mastered rule 1!"
    app.press("C")
    assert steps(screen)[:2] == ["Rule 1 ✓", "Rule 2*"]
    assert screen.steps.accessibleTabName(0) == "Rule 1, mastered"
    assert app.said[-1].startswith("Rule 2: If you would lose the match")
    assert {rule_for(each) for each in play_round(app)} == {1, 2}
    choose_step(screen, 0)
    app.press(*"RC" * 9, "R")  # a poor round takes no tick away
    assert (steps(screen)[0], screen.lesson.text()[:7]) == ("Rule 1 ✓*", "Rule 1:")


def test_another_day_each_person_goes_on_from_their_own_step(ann, launch):
    app, screen = ann
    play_round(app)
    choose_step(screen, 2)
    play_round(app)
    choose_step(screen, 5)
    play_round(app)  # which masters nothing, as no round from before there were steps does
    app = launch()
    app.press("Esc", KEY)
    assert steps(app.screen)[:4] == ["Rule 1 ✓", "Rule 2*", "Rule 3 ✓", "Rule 4"]
    app.screen.person.box.setCurrentText("Ben")
    settle()
    assert steps(app.screen)[:3] == ["Rule 1*", "Rule 2", "Rule 3"]


def test_in_mixed_rounds_wrong_answers_come_back_changed(ann):
    app, screen = ann
    choose_step(screen, 5)
    first, second = play_round(app, wrong=10), play_round(app)
    assert kinds(second) >= kinds(first[-1:])
    assert not set(first) & set(second)
    assert steps(screen)[5] == "Mixed*"


def test_the_class_quiz_is_chosen_by_keys_and_is_the_same_whatever_came_before(ann):
    app, screen = ann
    play_round(app, wrong=5)
    screen.steps.setFocus()
    app.press(*["Right"] * 6)
    assert play_round(app, wrong=1) == questions(Random(), CLASS_QUIZ)
    assert kept(app, "Ann")[1:] == [[False] + [True] * 9]
    assert steps(screen)[0] == "Rule 1*"


@pytest.mark.parametrize(
    ("rule", "words", "cases"),
    [
        (1, "10, roll when someone has 11", {(11, 10): "roll", ((4, 4, 4), (9, 9, 10), 2): "miss"}),
        (
            2,
            "11, if someone with 8 points has a total of 12",
            {((8, 4, 4), (12, 5, 11), 2): "roll"},
        ),
        (3, "9, miss when someone has 13", {(13, 9): "miss", (12, 9): "roll"}),
        (4, "first and everyone has 6 points", {((6, 6, 6), (10, 7, 7), 0): "roll"}),
        (5, "8 points, keep a total of 9", {((4, 4, 8), (7, 8, 9), 2): "miss"}),
    ],
)
def test_each_example_is_right_by_the_book_and_by_the_solver(qapp, rule, words, cases):
    assert words in module.words.lesson(list(STEPS)[rule - 1])
    for case, choice in cases.items():
        position = Position(*case) if len(case) == 3 else Position((4, 4, 4), (5, *case), 2)
        assert by_the_book(position) == expert(position) == choice


@pytest.mark.parametrize("is_answered", [False, True])
def test_a_change_of_language_loses_nothing_of_a_guests_practice(open_screen, is_answered):
    app, old = open_screen(KEY)
    play_round(app)
    choose_step(old, 6)
    answer(app, is_right=False)
    if not is_answered:
        app.press("C")
    old.person.entry.setText("Zo")
    position = old.position
    for language in "de", "en":
        app.settings.language = language
        settle()
    screen = app.window.side.windows["learn"].current
    assert screen is not old
    assert (screen.position, screen.next.isEnabled()) == (position, is_answered)
    assert steps(screen)[::6] == ["Rule 1 ✓", "Class Quiz*"]
    click(screen.person.keep)
    settle()
    assert sorted(kept(app, "Zo")) == [[False], [True] * 10]


def test_the_positions_and_the_colour_are_the_chosen_persons_own(ann):
    app, screen = ann
    assert offered(screen) == ["Ann", "Ben", "Guest"]
    assert (screen.person.entry.isVisible(), screen.person.keep.isVisible()) == (False, False)
    colour = themes.current().players[1]
    lanes = screen.view.table.players
    assert [name for name, lane in lanes.items() if shows(lane, colour)] == ["Ann"]
    assert ITS_POSITION in play_round(app)
    screen.person.box.setFocus()
    app.press("Down")
    name, lane = own_lane(screen)
    assert name == "Ben"
    assert shows(lane, themes.current().players[5])
    assert shows(screen.card, themes.current().players[5])
    assert ITS_POSITION not in play_round(app, wrong=1)
    assert kept(app, "Ben") == [[False] + [True] * 9]


def test_the_running_match_is_left_out_and_no_key_reaches_it(resume):
    app = resume(game((12, 4, 3), "6"))
    before = app.saved
    app.press(KEY)
    app.screen.person.box.setCurrentText("Ann")
    settle()
    app.press("C")
    assert ITS_POSITION not in play_round(app)
    app.press("R", "R", "M")
    assert app.saved == app.record == before


def test_a_letter_in_the_box_never_chooses_somebody_else(open_screen):
    _, screen = open_screen(KEY, [recorded(BLUNDER)])
    screen.person.box.setFocus()
    QTest.keyClicks(screen.person.box, "c")
    assert screen.person.box.currentText() == "Ann"


def test_a_guest_who_gives_a_name_keeps_every_answer_and_their_place(open_screen, launch):
    app, screen = open_screen(KEY)
    assert offered(screen) == ["Guest"]
    play_round(app, wrong=2)
    position = answer(app)
    assert kept(app, None) == []
    screen.person.entry.setFocus()
    app.press("Space", "M", "A", "R", "C", "Return")
    assert screen.status.text() == "Your scores are now saved under the name marc."
    assert (screen.position, screen.card.headline) == (position, "Right!")
    assert own_lane(screen)[0] == screen.person.box.currentText() == "marc"
    app.press("C")
    answer(app, is_right=False)
    assert kept(app, "Marc") == [[False] * 2 + [True] * 8, [True, False]]
    app = launch()
    app.press("Esc", KEY)
    assert offered(app.screen) == ["marc", "Guest"]


def test_a_guest_who_types_a_known_name_is_that_person(ann):
    app, screen = ann
    screen.person.box.setCurrentText("Guest")
    settle()
    answer(app)
    screen.person.entry.setText(" BEN ")
    click(screen.person.keep)
    assert (offered(screen), own_lane(screen)[0]) == (["Ann", "Ben", "Guest"], "Ben")
    assert kept(app, "Ben") == [[True]]
    assert (screen.person.entry.text(), screen.view.table.hasFocus()) == ("", True)
    assert own_lane(screen)[1].seat.colour == 5


@pytest.mark.parametrize(
    ("name", "cause"), [("W" * 200, "too long"), (" ", "visible"), ("(?)", "forgotten")]
)
def test_a_bad_name_is_refused_and_stays_in_the_field(open_screen, name, cause):
    app, screen = open_screen(KEY)
    type_name(app, name)
    assert cause in screen.status.text()
    assert (screen.person.entry.text(), offered(screen)) == (name, ["Guest"])
    screen.person.keep.setFocus()
    click(screen.person.keep)
    assert screen.person.entry.hasFocus()


def test_any_name_gets_a_lane_of_its_own(open_screen):
    app, screen = open_screen(KEY)
    for name in *AWKWARD_NAMES[:4], "Player 2", "player 3":
        app.window.side.open_practice(name, [ITS_POSITION])
        settle()
        lanes = list(screen.view.table.players)
        assert own_lane(screen)[0] == screen.person.box.currentText() == name
        assert len({each.lower() for each in lanes}) == len(screen.position.totals)


@pytest.mark.parametrize(("person", "name"), [("ben", "Ben"), ("", "Ann"), ("(?)", "Ann")])
def test_another_screen_can_ask_for_the_step_of_a_position(launch, person, name):
    app = launch(records=[recorded(BLUNDER)])
    app.press("Esc")
    app.window.side.open_practice(person, [LAST_CHANCE])
    settle()
    assert {rule_for(each) for each in play_round(app)} == {1, 2}
    assert kept(app, name) == [[True] * 10]
    assert steps(app.screen)[:2] == ["Rule 1*", "Rule 2 ✓"]


def test_the_round_stays_when_the_window_closes_or_the_history_changes(ann):
    app, screen = ann
    answer(app)
    app.press("C")
    position = screen.position
    app.press("Esc")
    app.window.autosave.keep(recorded(random_match(1, names=["Uma", "Vic", "Wes"])))
    app.window.side.open_learn()
    settle()
    assert offered(screen)[0] == "Uma"
    assert (screen.position, screen.card.caption) == (position, "Question 2 of 10")
    assert screen.person.box.currentText() == "Ann"


@pytest.mark.parametrize("new_name", ["Anne", "Uma"], ids=["rename", "merge"])
def test_answers_and_the_round_follow_a_new_name(open_screen, new_name):
    others = recorded(random_match(1, names=["Uma", "Vic", "Wes"]))
    app, screen = open_screen(KEY, [others, recorded(BLUNDER)])
    position = answer(app, is_right=False)
    edit(app, Rename("Ann", new_name))
    assert (screen.position, own_lane(screen)[0]) == (position, new_name)
    assert "Ann" not in offered(screen)
    app.press("C")
    answer(app)
    assert (kept(app, "Ann"), kept(app, new_name)) == ([], [[False, True]])


@pytest.mark.parametrize(("change", "left"), [(Forget("Ann"), "Ben"), (Clear(), "Guest")])
def test_a_forgotten_person_leaves_the_screen_and_is_not_stored_again(ann, change, left):
    app, screen = ann
    answer(app)
    edit(app, change)
    assert (own_lane(screen)[0], screen.card.caption) == (left, "Question 1 of 10")
    answer(app)
    assert "Ann" not in offered(screen)
    assert kept(app, "Ann") == []


def test_on_a_damaged_history_it_works_once_the_rescue_is_done(launch, home):
    fillers = [recorded(random_match(seed, names=["Uma", "Vic", "Wes"])) for seed in range(3)]
    app = launch(records=[*fillers, recorded(BLUNDER)])
    app.press("Esc")
    overwrite(home / "history.sqlite", 0, b"junk" * 4)
    app.press(KEY)
    wait_until(lambda: "Ann" in offered(app.screen))
    settle()
    assert ITS_POSITION in play_round(app)
    assert list(home.glob("history-set-aside-*"))
    assert kept(app, "Ann") == [[True] * 10]


def test_without_a_readable_history_one_can_practise_all_the_same(launch, home):
    app = launch(records=[recorded(BLUNDER)])
    app.press("Esc")
    (home / "history.sqlite").unlink()
    (home / "history.sqlite").mkdir()
    app.press(KEY)
    assert app.screen.status.text()
    assert len({*play_round(app), answer(app)}) == 11
    app.window.side.open_practice("Ann", [LAST_CHANCE])
    settle()
    assert {rule_for(each) for each in play_round(app)} == {1, 2}


def test_a_long_first_look_at_the_history_can_be_cancelled_for_a_round_without_it(launch):
    app = launch(records=[recorded(random_match(seed, 5, 4)) for seed in range(40)])
    app.press("Esc")
    app.window.side.open_learn("practice")
    screen = app.window.side.windows["learn"].current
    cancel = wait_until(
        lambda: [
            b for row in screen.findChildren(ProgressRow) for b in row.findChildren(QPushButton)
        ]
    )
    cancel[0].click()
    settle()
    assert screen.position
    assert screen.roll.isEnabled()


@pytest.mark.parametrize("family", ["Noto Sans", "DejaVu Sans"])
def test_on_a_low_screen_the_buttons_and_the_table_are_whole(qapp, request, open_screen, family):
    usual = qapp.font()
    request.addfinalizer(lambda: qapp.setFont(usual))
    qapp.setFont(QFont(family, 11))
    app, screen = open_screen(KEY)
    app.front.setFixedSize(660, 340)
    settle()
    for part in screen.roll, screen.next, screen.person.keep, screen.view.table:
        assert part.visibleRegion().boundingRect() == part.rect()
    assert screen.next.height() >= 24


def test_a_refused_key_says_what_is_awaited(open_screen):
    app, screen = open_screen(KEY)
    app.listen()
    app.press("C")
    assert app.said[-1] == f"Not now. {screen.view.verdict.text()}"
    app.press("R", "M")
    assert app.said[-1] == "Not now. Press C to continue."


def test_l_repeats_the_question_or_the_verdict_and_t_reads_the_table(ann):
    app, screen = ann
    app.listen()
    answer(app)
    for key in "C", "M":
        app.press(key)
        told = app.said[-1]
        app.said.clear()
        app.press("L", "T")
        again, table = app.said
        assert again == told
        assert all(name in table for name in screen.view.table.players)
        assert screen.view.verdict.text() not in table
