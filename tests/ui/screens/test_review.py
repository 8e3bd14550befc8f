import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from dicegui import rules
from dicegui.ui.charts.line_chart import paint_line
from dicegui.ui.style import paint, themes
from tests.driver import settle, shows
from tests.matches import game, random_match


def reviewed(resume, match):
    app = resume(match)
    app.press("Esc", "V")
    app.listen()
    return app, app.dialog


def totals(dialog):
    return [lane.seat.total for lane in dialog.table.players.values()]


def test_a_costly_choice_is_listed_with_the_better_move_and_shows_its_position(resume):
    app, review = reviewed(resume, game((11, 4, 3), "6 6m 6 4"))
    assert review.choices.rows[0] == ["Ann", "1", "Roll on 11", "Miss", "14.4%"]
    review.choices.selectRow(0)
    assert totals(review) == [11, 4, 3]
    reason = "Coach: Miss is better. Your 11 is the highest, and 4 faces in 6 would bust you."
    assert review.status.text() == reason
    assert "A 2 makes 13" in review.table.players["Ann"].accessibleDescription()
    assert app.said[-1] == (
        f"On 11, Ann chose to roll, for a chance of 16.9%. A miss would have given 31.3%. {reason}"
    )
    assert review.splits.rows[0][2::2] == ["-14.4%", "-33.3%"]


def test_the_chart_steps_by_keys_and_by_mouse_and_is_also_text(resume):
    app, review = reviewed(resume, game((11, 4, 3), "6 6m 6 4"))
    app.press("Right")
    assert totals(review) == [17, 4, 3]
    lines = review.as_text.toPlainText().splitlines()
    assert len(lines) == 7
    assert lines[0] == "Before the first throw. Chances: Ann has 33%, Ben has 33%, Cleo has 33%."
    assert lines[-1].endswith("Chances: Ann has 0%, Ben has 0%, Cleo has 100%.")
    QTest.mouseClick(review.chart, Qt.MouseButton.LeftButton, pos=QPoint(5, 40))
    assert totals(review) == [0, 0, 0]


def test_a_match_that_was_stopped_early_says_so(resume):
    _, review = reviewed(resume, rules.stop(game((12, 11, 11), "mmm")))
    assert "stopped early, after 1 game" in review.note.text()
    assert review.choices.placeholder.startswith("No choice cost anything")
    assert [row[-1] for row in review.splits.rows] == ["+20.4%", "-10.2%", "-10.2%"]


def test_a_lone_costly_choice_is_selected_by_tabbing_to_it(resume):
    app, review = reviewed(resume, game((12, 11, 11), "mm6"))
    app.press("Tab", "Tab")
    assert len(review.choices.rows) == 1
    assert app.said[-1].startswith("On 11, Cleo chose to roll")


def test_each_players_line_crosses_the_chart(resume):
    _, review = reviewed(resume, rules.stop(game((12, 11, 11), "mmm")))
    review.resize(1400, 800)
    settle()
    middle = review.chart.rect()
    middle.setRect(middle.width() // 3, 0, middle.width() // 6, middle.height())
    assert shows(review.chart, themes.current().players[0], middle)


def test_five_players_luck_needs_no_scrolling_in_the_smallest_window(resume):
    _, review = reviewed(resume, random_match(11, 5, 4, stopping=1))
    review.tabs.setCurrentIndex(1)
    review.resize(776, 543)
    settle()
    assert review.splits.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("player", range(1, 5))
def test_a_line_of_many_short_pieces_keeps_its_dashes(qapp, player):
    image = QImage(300, 9, QImage.Format.Format_ARGB32)
    image.fill(0)
    with paint.painting(image) as painter:
        paint_line(painter, [QPointF(x, 4.5) for x in range(0, 301, 3)], player, width=3)
    assert 20 < sum(image.pixelColor(x, 4).alpha() < 128 for x in range(300)) < 150
