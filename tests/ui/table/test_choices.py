"""Roll, Miss and Either, wherever they are drawn."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QAction

from dicegui.game.seats import seats_at
from dicegui.strategy.coach import Run, advise
from dicegui.strategy.position import Position
from dicegui.ui.style import themes
from dicegui.ui.table.best_choices import BestChoices
from dicegui.ui.table.choice_button import ChoiceButton
from dicegui.ui.table.working_chart import WorkingChart
from tests.driver import shows


def test_roll_and_miss_each_have_a_picture_of_their_own(qtbot):
    pictures = []
    for choice in "roll", "miss":
        qtbot.addWidget(button := ChoiceButton(choice, QAction(enabled=False), "quiet"))
        button.setText("")
        button.resize(300, 100)
        assert shows(button, themes.current().muted, QRect(10, 10, 80, 80))
        pictures.append(button.grab().toImage())
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize("total", [3, 7, 11])
def test_either_on_one_total_leaves_its_neighbours_whole(qtbot, total):
    qtbot.addWidget(bar := BestChoices())
    bar.resize(630, 28)
    roll, miss = Run("roll", 2, total - 1), Run("miss", total + 1, 12)
    bar.show_runs([roll, miss])
    without = bar.grab().toImage()
    bar.show_runs([roll, Run(None, total, total), miss])
    whole, ground = bar.grab().toImage(), without.pixel(629, 0)
    changed = [x for x in range(630) if whole.pixel(x, 14) != without.pixel(x, 14)]
    assert {without.pixel(x, 14) for x in changed} == {ground}


def test_a_chart_can_be_saved_only_once_it_has_figures(qtbot):
    qtbot.addWidget(chart := WorkingChart())
    position, can_save = Position((2, 2, 2), (11, 9, 7), 1), []
    for advice in None, advise(position):
        chart.show_working(seats_at(*position, {"A": 0, "B": 1, "C": 2}), 1, advice)
        can_save.append({not chart.button.isHidden(), *(a.isEnabled() for a in chart.actions())})
    assert can_save == [{False}, {True}]
