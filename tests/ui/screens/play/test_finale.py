import pytest
from PySide6.QtCore import QAbstractAnimation
from PySide6.QtTest import QTest

from dicegui import rules
from dicegui.controller import Command, Pace
from dicegui.ui.screens.play.finale import Headline
from tests.driver import INSTANT, use_the_mouse
from tests.matches import game


@pytest.mark.parametrize("how", ["key", "click"])
def test_any_key_or_click_skips_the_motion(resume, how):
    app = resume(game((12, 9, 9), "mm", 8), pace=Pace(10**5, thinking=0, hold=0))
    app.controller.do(Command.MISS)
    motions = app.area.headline.entrance, app.area.finale.standings.growth, app.area.confetti.fall
    assert {each.state() for each in motions} == {QAbstractAnimation.State.Running}
    app.press("X") if how == "key" else use_the_mouse(QTest.mouseClick, app.area.headline)
    assert [each.progress for each in motions] == [1, 1, 1]
    assert app.area.confetti.isHidden()


def test_the_headline_and_the_order_are_painted_and_leave_the_dice_in_view(resume):
    def pictures(totals):
        app = resume(game(totals, "mm", 8), pace=INSTANT)
        app.press("M")
        assert not app.area.headline.geometry().intersects(app.table.geometry())
        assert all(each.dice()[0].size > 25 for each in app.table.players.values())
        return [each.grab().toImage() for each in (app.area.headline, app.area.finale.standings)]

    for one, other in zip(pictures((12, 9, 9)), pictures((9, 12, 9)), strict=True):
        assert one != other


@pytest.mark.parametrize(
    "second",
    [rules.stop(game((9, 12, 9), "mmm", 4)), game((12, 9, 9), "mmm", 8)],
    ids=["another winner", "another reason"],
)
def test_a_second_match_has_a_headline_of_its_own(qtbot, second):
    qtbot.addWidget(headline := Headline())
    headline.resize(800, 100)
    headline.show_match(rules.stop(game((12, 9, 9), "mmm", 4)))
    first = headline.grab().toImage()
    headline.show_match(second)
    assert headline.grab().toImage() != first
