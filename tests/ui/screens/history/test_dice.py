import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from dicegui.controller import Pace
from dicegui.stats.careers import Roller
from dicegui.ui.screens.history import words
from dicegui.ui.screens.history.faces_chart import FacesChart
from dicegui.ui.style import themes
from tests.driver import Listener, click, settle, shows
from tests.matches import game, recorded
from tests.strokes import painted_words


def open_dice(app):
    app.choose("Dice")
    return app.screen


@pytest.fixture
def testing(launch):
    app = launch()
    app.press("Esc")
    open_dice(app).sources[None].click()
    return app, app.screen


def type_counts(app, *counts):
    app.screen.boxes[0].setFocus()
    for count in counts:
        QTest.keyClicks(app.screen.focusWidget(), str(count))
        app.press("Return")


def test_each_kind_of_roller_has_their_own_counts(launch):
    match, real = game((12, 9, 11), "mm6"), game((2, 4, 12), "mm2")
    app = launch(records=[recorded(match, Cleo="Easy"), recorded(real, real_dice=True)])
    app.press("Esc")
    screen = open_dice(app)
    assert screen.chart.counts == [0, 0, 0, 1, 1, 2]
    assert screen.boxes[0].isVisible() is screen.clear.isVisible() is False
    assert screen.note.isHidden()
    assert screen.chart.caption.startswith("Dice rolled on screen for people. Too few")
    labels = [each.text() for each in sorted(screen.sources.values(), key=lambda it: it.x())]
    assert labels == ["&People", "&Computers", "&Real dice", "&Test a die"]
    app.listen()
    app.press("Right")
    assert screen.chart.counts == [0, 0, 0, 0, 1, 2]
    assert "for computers" in screen.chart.caption
    assert app.said[-1] == "Too few rolls to tell. 3 rolls so far. The test needs at least 30."
    app.press("Right")
    assert screen.chart.counts == [2, 3, 0, 0, 0, 2]
    assert "2 came up 3 times" in screen.chart.accessibleName()
    assert screen.chart.caption.startswith("Real dice that were rolled in matches.")
    assert screen.chart.caption in screen.chart.accessibleName()
    assert screen.chart.accessibleName().endswith("about 1.2 of each face.")


def test_a_first_match_with_real_dice_opens_on_those(launch):
    screen = open_dice(app := launch(records=[recorded(game((5, 6, 7)), real_dice=True)]))
    assert screen.sources[Roller.REAL_DICE].isChecked()
    assert screen.focusWidget() is screen.sources[Roller.REAL_DICE]
    screen.sources[Roller.COMPUTERS].click()
    app.window.autosave.changed.emit("")
    settle()
    assert screen.sources[Roller.COMPUTERS].isChecked()


def test_the_running_match_is_followed_but_not_a_die_in_the_air(resume):
    app = resume(game((4, 4, 4)), faces="16")
    screen = open_dice(app)
    assert screen.details.text().startswith("6 rolls so far.")
    app.go_to(app.window)
    app.press("R")
    assert screen.chart.counts == [1, 6, 0, 0, 0, 0]
    app.controller.pace = Pace(tumble=10**6, thinking=0)
    app.press("R")
    app.window.autosave.changed.emit("")
    settle()
    assert screen.chart.counts == [1, 6, 0, 0, 0, 0]


def test_dice_that_were_rolled_while_it_was_closed_are_counted(resume):
    app = resume(game((4, 4, 4)), faces="5")
    open_dice(app).window().close()
    app.press("R")
    assert open_dice(app).chart.counts == [0, 6, 0, 0, 1, 0]


def test_the_verdict_is_spoken_as_it_opens_and_not_over_the_match(resume):
    app = resume(game((4, 4, 4)), faces="1")
    (listener := Listener()).listen_to(open_dice(app).speech)
    for change in lambda: None, lambda: app.window.autosave.changed.emit(""):
        app.press("Esc")
        change()
        open_dice(app)
    app.go_to(app.window)
    app.press("R")
    assert (
        listener.heard == ["Too few rolls to tell. 6 rolls so far. The test needs at least 30."] * 2
    )


def test_typed_counts_get_the_chart_and_a_verdict_and_are_not_stored(testing, store):
    app, screen = testing
    app.listen()
    type_counts(app, " 1,000", 0, 2, 3, 4)
    assert (screen.verdict.text(), screen.chart.counts) == ("Is your die fair?", [])
    assert screen.details.text().startswith("Roll it at least 30 times.")
    assert screen.boxes[3].accessibleName() == "How often 4 came up"
    assert screen.boxes[0].isVisible() is screen.clear.isVisible() is True
    QTest.keyClicks(screen.focusWidget(), "5")
    assert screen.chart.counts == [1000, 0, 2, 3, 4, 5]
    assert screen.verdict.text() == "These dice look unfair."
    assert app.said[-1].startswith(screen.verdict.text())
    assert "typed in. These dice look unfair." in screen.chart.caption
    app.said.clear()
    QTest.keyClicks(screen.focusWidget(), "0")
    assert app.said == []
    app.press("Return")
    assert app.said == [f"{screen.verdict.text()} {screen.details.text()}"]
    click(screen.clear)
    assert (screen.chart.counts, screen.focusWidget()) == ([], screen.boxes[0])
    assert {box.text() for box in screen.boxes} == {""}
    screen.sources[Roller.REAL_DICE].click()
    assert (screen.chart.counts, store.contents().matches) == ([0] * 6, [])


def test_junk_gets_a_plain_message_and_stays_to_be_mended(testing):
    app, screen = testing
    type_counts(app, 10, 10, "2.5", 10, 10, 10)
    assert screen.verdict.text() == "The box under the 3 needs a count."
    assert screen.details.text() == "Type a whole number from 0 to 1,000,000,000."
    assert (screen.chart.counts, screen.boxes[2].text()) == ([], "2.5")


def test_the_boxes_stay_under_their_dice_in_a_right_to_left_language(testing):
    _, screen = testing
    screen.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    settle()
    assert screen.boxes[0].x() < screen.boxes[5].x()


@pytest.mark.parametrize(
    ("counts", "verdict", "details"),
    [
        (
            [5, 5, 5, 5, 5, 4],
            "Too few rolls to tell.",
            "29 rolls so far. The test needs at least 30.",
        ),
        ([15, 5, 10, 10, 10, 10], "No sign of unfair dice.", "about 42 out of 100 tests."),
        (
            [20, 4, 9, 9, 9, 9],
            "Unusual, but it can happen with fair dice.",
            "about 1 out of 64 tests.",
        ),
        ([30, 0, 0, 0, 0, 0], "These dice look unfair.", "fewer than 1 out of 1,000 tests."),
    ],
)
def test_each_verdict_says_how_rare_the_counts_are(counts, verdict, details):
    """Chi-squared is 5 and 14 in the middle two, whose tails are 0.416 and 0.0156."""
    told = words.fairness(counts)
    assert told[0] == verdict
    assert details in told[1]
    assert f"{sum(counts)} rolls" in told[1]


def test_each_bar_is_as_tall_as_its_count_and_the_line_is_their_average(qtbot):
    qtbot.addWidget(chart := FacesChart())
    chart.resize(660, 500)
    chart.show_counts("", counts := [60, 10, 20, 50, 0, 40])
    picture, area, theme = chart.grab().toImage(), chart.area(), themes.current()
    bars = []
    for face in range(6):
        x = int(area.left() + area.width() * (face + 0.5) / 6)
        bars.append([y for y in range(500) if picture.pixelColor(x, y) == QColor(theme.border)])
    floor, unit = bars[0][-1], (bars[0][-1] - bars[0][0]) / 60
    assert [(floor - bar[0]) / unit if bar else 0 for bar in bars] == pytest.approx(counts, abs=1)
    assert shows(chart, theme.accent, QRect(0, int(floor - 30 * unit) - 3, 660, 7))
    written = painted_words(chart)
    assert [int(words) for _, words in written if words.isdigit()] == counts
    assert "Dashed line: fair dice would give about 30 of each face." in [
        words for _, words in written
    ]


def test_the_die_under_each_bar_has_that_many_pips(qtbot):
    qtbot.addWidget(chart := FacesChart())
    chart.resize(660, 500)
    chart.show_counts("", [])
    picture, area, pip = chart.grab().toImage(), chart.area(), QColor(themes.current().pip)
    step, foot = area.width() / 6, range(int(area.bottom()) - 60, int(area.bottom()), 2)
    middles = [int(area.left() + step * (n + 0.5)) for n in range(6)]
    ink = [
        sum(picture.pixelColor(x + dx, y) == pip for dx in range(-22, 23) for y in foot)
        for x in middles
    ]
    assert ink[1:] == sorted(set(ink[1:]))  # the single pip of the 1 is larger than the others
