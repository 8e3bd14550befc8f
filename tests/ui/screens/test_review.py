import re

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from dicegui import rules
from dicegui.history.edits import Delete, Forget, Rename
from dicegui.strategy import Position, chances
from dicegui.strategy.coach import advise
from dicegui.strategy.position import position_of
from dicegui.strategy.review import everyones_chances
from dicegui.ui.charts.line_chart import paint_line
from dicegui.ui.style import paint, themes
from dicegui.ui.text import coach
from dicegui.ui.text.phrases import day
from tests.driver import rows_of, settle, shows, wait_until
from tests.matches import NAMES, game, hands, play, random_match, recorded
from tests.strokes import on_screen, painted_words, strokes

ANN_ROLLS_ON_11 = game((11, 4, 3), "6 6m 6 4")
ALL_ERR = game((11, 4, 3), "1m m 1m", start_points=4)


@pytest.fixture
def reviewing(launch):
    def reviewing(record, move=None):
        app = launch(records=[record, recorded(game((5, 6, 7), names="XYZ"))])
        app.window.speech.clear()  # or the table's words might be heard after the review's
        app.window.side.open_review(record, move)
        screen = app.window.side.windows["review"].current
        app.go_to(screen)
        app.listen()
        settle()
        return app, screen

    return reviewing


def headings(grid):
    model = grid.model()
    return [model.headerData(n, Qt.Orientation.Horizontal) for n in range(model.columnCount())]


def totals(screen):
    return [lane.seat.total for lane in screen.table.players.values()]


def test_it_opens_on_the_costliest_choice_with_its_reason_and_working(reviewing):
    app, review = reviewing(recorded(ANN_ROLLS_ON_11))
    assert rows_of(review.mistakes)[0] == ["Ann", "1", "Roll on 11", "1", "14.4%"]
    assert (review.mistakes.selected, review.mistakes.hasFocus()) == ([0], True)
    assert totals(review) == [11, 4, 3]
    assert {"Roll 17%", "Miss 31%"} < {w for _, w in painted_words(review.table.players["Ann"])}
    assert app.said[-1] == (
        "On a total of 11, Ann chose Roll, but Miss was better. The hint for Ann: "
        "Nobody is beating your 11 so far, and rolling a 3, 4, 5 or 6 would make you bust. "
        "Rule 1 of the book: miss on 11 or more. "
        "Your chance to win the match is 17% with Roll and 31% with Miss."
    )
    assert rows_of(review.causes)[0][:3] == ["Ann", "-18.9%", "-14.4%"]
    assert headings(review.mistakes) == ["Player", "Game", "Choice", "Rule", "Drop in chance"]
    assert headings(review.causes) == ["Player", "Luck", "Own\nchoices", "Others'\nchoices"]
    assert review.help_page == "review"
    for tab, (title, part, about) in enumerate(
        [
            ("Mistakes", review.mistakes, "Choose a mistake"),
            ("Luck and choices", review.causes, "This is what raised"),
            ("In words", review.as_text, "Each line"),
        ]
    ):
        review.tabs.setCurrentIndex(tab)
        assert (review.tabs.tabText(tab), part.isVisible()) == (title, True)
        assert review.status.text().startswith(about)
    for grid in review.mistakes, review.causes:
        grid.said.emit(grid.accessibleName())
    assert app.said[-2:] == ["Mistakes", "Luck and choices"]


@pytest.mark.parametrize(
    ("match", "rule", "button", "step"),
    [
        (game((12, 12, 11), "6 m m"), "2", "Practise Rule 2", "last_chance"),
        (game((12, 11, 9), "m m m", start_points=6), "1", "Practise Rule 1", "thumb"),
        (game((12, 2, 11), "m 6 1m m", start_points=6), "", "Practise Choices Like This", ""),
    ],
)
def test_a_mistake_has_the_rule_that_it_broke_and_leads_to_that_step(
    reviewing, match, rule, button, step
):
    app, review = reviewing(recorded(match), move=len(match["moves"]) - 1)
    assert rows_of(review.mistakes)[review.mistakes.chosen][3] == rule
    app.answer(button)
    settle()
    app.go_to(app.window.side.windows["learn"].current)
    app.press("R")
    assert [
        each.step for each in app.window.autosave.history.store.contents().rounds_of("Cleo")
    ] == [step]


def test_in_another_language_it_stays_on_its_moment_and_its_tab(reviewing):
    app, old = reviewing(recorded(ALL_ERR), move=2)
    old.tabs.setCurrentIndex(1)
    before = old.heading.text(), totals(old), old.status.text()
    for language in "de", "en":
        app.settings.language = language
        settle()
    new = app.window.side.windows["review"].current
    assert new is not old
    assert (new.heading.text(), totals(new), new.status.text()) == before
    assert new.tabs.currentIndex() == 1


def test_people_come_before_computers_and_each_row_shows_its_moment(reviewing):
    app, review = reviewing(recorded(ALL_ERR, Ben="Easy", Cleo="Easy"))
    assert rows_of(review.mistakes)[0][0] == "Ann"
    assert review.heading.text().startswith("On a total of 11, Ann chose Roll")
    app.press("Down")
    assert app.said[-1].startswith(f"On a total of 4, {rows_of(review.mistakes)[1][0]} chose Miss")
    assert review.detail.text().startswith("The hint for Cleo: ")
    assert (totals(review), review.mistakes.selected) == ([12, 4, 4], [1])


def test_it_opens_on_the_move_that_is_asked_for_and_is_reused_for_another_match(reviewing):
    app, review = reviewing(recorded(ALL_ERR), move=1)
    assert rows_of(review.mistakes)[review.mistakes.chosen][2] == "Roll on 11"
    review.tabs.setCurrentIndex(1)
    review.show_record(recorded(game((9, 9, 9), names="STU")))
    assert review.heading.text() == "Checking every choice in the match…"
    assert list(review.table.players) == ["S", "T", "U"]
    assert not any([review.detail.text(), review.chart.title, review.as_text.toPlainText()])
    assert not any([rows_of(review.mistakes), rows_of(review.causes)])
    assert not any([review.what_if.isEnabled(), review.practise.isEnabled()])
    app.window.side.open_review(recorded(game((12, 11, 11), "mm6", names="PQR")))
    settle()
    assert (review.mistakes.isVisible(), review.what_if.isEnabled()) == (True, True)
    assert review.detail.text().startswith("The hint for R: ")
    assert review.heading.text() == "On a total of 11, R chose Roll, but Miss was better."
    assert [row[0] for row in rows_of(review.causes) + rows_of(review.mistakes)] == [
        "P",
        "Q",
        "R",
        "R",
    ]


def test_a_stand_ins_choice_is_not_the_persons_and_a_computers_is_not_opened_on(reviewing):
    record = {**recorded(ALL_ERR, Ben="Easy", Cleo="Easy"), "stand_in_moves": [1]}
    app, review = reviewing(record)
    assert review.heading.text() == "Ann made no mistakes."
    assert "Ann" not in [row[0] for row in rows_of(review.mistakes)]
    assert rows_of(review.causes)[0][2] == "0.0%"
    app.press("Home", "Right")
    assert review.heading.text() == "On a total of 11, a computer chose Roll for Ann."


def test_every_verdict_and_cost_agrees_with_the_solver(reviewing):
    match = random_match(5, 3, 4, stopping=0)
    _, review = reviewing(recorded(match))
    costs = []
    for number, moment in enumerate(rules.positions(match)):
        review.chart.move_chosen.emit(number)
        name = rules.turn(moment)
        assert review.practise.isEnabled() == bool(name)
        if name:
            reason = coach.reason(advise(position_of(moment)), list(moment["players"]))
            assert review.detail.text() == f"The hint for {name}: {reason}"
            lanes = review.table.players.items()
            assert [each for each, lane in lanes if lane.accessibleDescription()] == [name]
            both, choice = chances(moment), match["moves"][number]["kind"]
            best, total = max(both, key=both.get), position_of(moment).total
            verdict = f"On a total of {total}, {name} chose {choice.title()}"
            if (cost := both[best] - both[choice]) > 1e-9:
                assert review.heading.text() == f"{verdict}, but {best.title()} was better."
                assert rows_of(review.mistakes)[review.mistakes.chosen] == [
                    name,
                    str(rules.game_number(moment)),
                    f"{choice.title()} on {total}",
                    "".join(re.findall(r"Rule (\d) of the book", reason)),
                    f"{cost:.1%}" if cost >= 0.001 else "under 0.1%",
                ]
                costs.append(cost)
            else:
                assert review.heading.text() == f"{verdict}. That was a good choice."
                assert review.mistakes.selected == []
    assert len(rows_of(review.mistakes)) == len(costs) > 2


def test_the_chart_steps_by_keys_and_by_mouse_and_is_also_in_words(reviewing):
    app, review = reviewing(recorded(ANN_ROLLS_ON_11))
    assert "Left and Right" in review.chart.accessibleName()
    review.chart.setFocus()
    app.press("Right")
    assert totals(review) == [17, 4, 3]
    lines = review.as_text.toPlainText().splitlines()
    assert app.said[-1] == f"{lines[2]} {review.heading.text()}"
    assert lines[0] == "The match is about to start. Chances to win: Ann 33%, Ben 33%, Cleo 33%."
    assert (len(lines), lines[-1][-27:]) == (7, " Ann 0%, Ben 0%, Cleo 100%.")
    app.press("Home", "Left")
    assert (app.said[-1], review.heading.text()) == (lines[0], "The match is about to start.")
    app.press("End", "Right")
    assert (app.said[-1], review.detail.text()) == (lines[-1], "")
    app.press("Left")
    assert totals(review) == [17, 10, 9]
    middle = review.chart.plot(review.chart.area(), review.chart.text_size()).center().toPoint()
    for place, expected in (middle, [17, 10, 3]), (QPoint(5, 60), [0, 0, 0]):
        QTest.mouseClick(review.chart, Qt.MouseButton.LeftButton, pos=place)
        assert totals(review) == expected
    QTest.mousePress(review.chart, Qt.MouseButton.LeftButton, pos=QPoint(5, 60))
    QTest.mouseMove(review.chart, middle)
    QTest.mouseRelease(review.chart, Qt.MouseButton.LeftButton, pos=middle)
    assert totals(review) == [17, 10, 3]
    before = on_screen(review.chart)
    review.chart.mark(1)
    assert on_screen(review.chart) != before


@pytest.mark.parametrize(
    ("match", "ending"),
    [
        (rules.stop(game((12, 11, 11), "mmm")), "This match was ended early"),
        (game((12, 11, 11), "mm"), "This match is not finished"),
        (rules.opening_position(NAMES, 2), "This match is not finished"),
    ],
)
def test_a_match_without_an_end_says_so_and_gives_no_hint_for_the_next_choice(
    reviewing, match, ending
):
    app, review = reviewing(record := recorded(match))
    assert review.chart.hasFocus()
    assert review.detail.text().startswith(ending)
    assert ending in review.chart.caption
    assert f"on {day(record['started'])}, starting from 2 points each." in review.chart.caption
    assert re.fullmatch("Ann, Ben.* made no mistakes.", review.mistakes.placeholder)
    assert not review.practise.isEnabled()
    review.grab()
    app.answer("Open in What If")


def test_each_line_is_drawn_at_its_players_chance_in_their_own_colour(reviewing):
    match = rules.stop(game((12, 11, 11), "mmm"))  # which leaves Ann 54%, and the others 23%
    _, review = reviewing({**recorded(match), "colours": {"Ann": 0, "Ben": 6, "Cleo": 4}})
    review.window().resize(1600, 1000)
    settle()
    chart, colours = review.chart, themes.current().players
    scale = {words: place for place, words in painted_words(chart) if words in ("0%", "100%")}
    plot = chart.plot(chart.area(), chart.text_size())

    def colours_at(chance):
        y = scale["0%"].y() + (scale["100%"].y() - scale["0%"].y()) * chance
        area = QRect(round(plot.right() - plot.width() / 6), round(y) - 3, 40, 6)
        return [n for n, colour in enumerate(colours) if shows(chart, colour, area)]

    assert scale["100%"].y() < scale["0%"].y()
    assert [colours_at(each) for each in (0.537, 0.4, 0.2315)] == [[0], [], [4, 6]]
    legend = sorted(painted_words(chart), key=lambda each: round(each[0].y()))
    legend = [words for place, words in legend if place.x() > plot.right()]
    assert legend == ["Ann", "54%", "Ben", "23%", "Cleo", "23%"]
    places = {words: place.toPoint() for place, words in painted_words(chart)}
    beside_ben = QRect(round(plot.right()) + 15, places["Ben"].y() - 3, 20, 6)
    assert shows(chart, colours[6], beside_ben)
    assert [words for words in places if "Game" in words] == ["Game 1"]
    assert shows(review.causes, colours[6])
    assert [row[1][0] for row in rows_of(review.causes)] == ["+", "-", "-"]


def test_the_upright_line_the_dots_and_the_legend_are_those_of_the_moment(reviewing):
    first = game((12, 9, 10), "mmm", start_points=4)
    match = play(rules.deal(first, hands(3, 11, 8, names=["Cleo", "Ann", "Ben"])), "m1m")
    colours = {"Ann": 3, "Ben": 7, "Cleo": 5}
    record = {**recorded(match), "colours": colours, "stand_ins": {"Ben": "Easy"}}
    _, review = reviewing(record, move=6)
    review.window().resize(1400, 800)
    settle()
    chart, moments = review.chart, list(rules.positions(match))
    painted, plot = strokes(chart), chart.plot(chart.area(), chart.text_size())

    def place(stroke):
        x, y = (stroke.rect.center() - plot.bottomLeft()).toTuple()
        return pytest.approx((x / plot.width() * 8, -y / plot.height()))

    assert [place(each) for each in painted.of("line", "text")] == [(6, 0.5)]
    legend = []
    for name, colour in colours.items():
        shares = [everyones_chances(each)[name] for each in moments]
        assert [place(each) for each in painted.of("fill", colour)] == [(6, shares[6])]
        *pieces, sample = painted.of("line", colour)
        assert [place(each) for each in pieces] == [
            (n + 0.5, sum(shares[n : n + 2]) / 2) for n in range(8)
        ]
        assert sample.rect.y() == pytest.approx(painted.place_of(name).center().y(), abs=0.5)
        legend += [name, f"{shares[6]:.0%}"]
    assert [words for words, _ in painted.words()] == [
        "Chance to win the match", "0%", "50%", "100%", "Game 1", "Game 2", *legend
    ]  # fmt: skip
    faint = [(4, 0), (4, 0.5), (4, 1), (0, 0.5), (4, 0.5)]  # the scale, then the two deals
    assert [place(each) for each in painted.of("line", "border")] == faint
    assert painted.place_of("Game 2").left() == pytest.approx(plot.center().x(), abs=0.5)
    assert not any(lane.seat.stand_in for lane in review.table.players.values())
    assert review.table.ruler.accessibleName().startswith("Game 2")
    review.show_record(
        {**recorded(first, real_dice=True), "opening": {"Ann": [1, 1], "Ben": [], "Cleo": []}}, 2
    )
    settle()
    assert totals(review) == [
        12,
        9,
        10,
    ]  # and not the dice that are being entered for the next game


def test_the_legend_keeps_each_name_on_one_line_and_shortens_only_a_long_one(reviewing):
    names = ["Mary Ann", "W" * 24, "Maximilian"]
    _, review = reviewing(recorded(game((12, 11, 11), "mm6", names=names)))
    written = [words for _, words in painted_words(review.chart)]
    assert {"Mary Ann", "Maximilian"} < set(written)
    assert any(re.fullmatch("W+…", words) for words in written)


def test_what_if_opens_afresh_on_the_choice_that_is_shown_and_counts_as_coaching(reviewing):
    app, review = reviewing(recorded(ANN_ROLLS_ON_11), move=3)
    for _ in range(2):
        app.go_to(review)
        app.answer("Open in What If")
        assert app.screen.editor.position() == Position((2, 2, 2), (17, 10, 3), 1)
        app.press("Down")
    assert app.saved["coached"] == ["X", "Y", "Z"]


@pytest.mark.parametrize(("move", "person"), [(1, "Ann"), (3, ""), (5, "")])
def test_practice_is_for_the_person_who_made_the_choice(reviewing, move, person):
    app, review = reviewing({**recorded(ALL_ERR, Ben="Easy"), "stand_in_moves": [5]}, move)
    wanted = []
    review.practice_wanted.connect(lambda *given: wanted.append(given))
    app.answer(review.practise.text().replace("&", ""))
    assert wanted == [(person, [position_of(list(rules.positions(ALL_ERR))[move])])]
    assert app.front.part == "practice"


def test_it_follows_a_rename_and_a_forget_and_closes_on_a_delete(reviewing):
    app, review = reviewing(record := recorded(ANN_ROLLS_ON_11), move=3)
    for edit, has_followed in [
        (Rename("Ben", "Bo"), lambda: "On a total of 10, Bo chose" in review.heading.text()),
        (
            Forget("Ann"),
            lambda: [row[0] for row in rows_of(review.causes)] == ["(?)", "Bo", "Cleo"],
        ),
        (Delete(record["id"]), lambda: not review.isVisible()),
    ]:
        app.window.autosave.edit(edit, lambda: None, pytest.fail)
        wait_until(has_followed)


def test_each_colours_line_has_dashes_of_its_own_even_in_many_short_pieces(qapp):
    image, gaps = QImage(300, 9, QImage.Format.Format_ARGB32), []
    for colour in range(8):
        image.fill(0)
        with paint.painting(image) as painter:
            paint_line(painter, [QPointF(x, 4.5) for x in range(0, 301, 3)], colour, width=3)
        gaps.append(tuple(x for x in range(300) if image.pixelColor(x, 4).alpha() < 128))
    assert (gaps[0], len(set(gaps))) == ((), 8)
    assert all(20 < len(each) < 200 for each in gaps[1:])


@pytest.mark.parametrize(("moves", "praised"), [([1], "Ben and Cleo"), ([1, 2, 3], None)])
def test_nobody_is_praised_whose_choices_were_all_a_stand_ins(reviewing, moves, praised):
    _, review = reviewing({**recorded(game((12, 12, 12), "mmm", 8)), "stand_in_moves": moves})
    praise = f"{praised} made no mistakes." if praised else ""
    assert review.mistakes.placeholder == praise
    assert review.heading.text().startswith(praise or "Cleo")
