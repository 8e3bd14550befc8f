"""The widgets around the table paint what they hold."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage, QRegion
from PySide6.QtWidgets import QWidget

from dicegui.controller import Command, Pace
from dicegui.ui.style.themes import THEMES
from tests.driver import shows
from tests.matches import game


@pytest.mark.parametrize(
    ("part", "change"), [("roll", "setText"), ("roll", "set_note"), ("heading", "setText")]
)
def test_words_are_painted(resume, part, change):
    widget, pictures = getattr(resume(game((5, 6, 7))).controls, part), []
    for words in "One", "Two":
        getattr(widget, change)(words)
        pictures.append(widget.grab().toImage())
    assert pictures[0] != pictures[1]


def test_each_die_to_click_looks_different(resume):
    dice = resume(game((5, 6, 7))).controls.dice.values()
    for die in dice:
        die.resize(60, 60)
    assert all(a != b for a, b in combinations([die.grab().toImage() for die in dice], 2))


def test_a_first_launch_shows_the_title_and_its_dice_behind_the_name_dialog(launch):
    app = launch(theme="dark")
    assert (app.dialog.windowTitle(), app.area.title.isVisible()) == ("New Match", True)
    assert shows(app.area.title, THEMES["dark"].pip)
    assert app.area.warning.isHidden()


def test_confetti_falls(resume):
    app = resume(game((12, 9, 9), "mm", 8), theme="dark", pace=Pace(10**5, thinking=0, hold=0))
    app.controller.do(Command.MISS)
    app.area.confetti.fall.setCurrentTime(app.area.confetti.fall.duration() // 2)
    assert shows(app.area.confetti, THEMES["dark"].players[4])


def test_at_125_percent_the_felt_covers_whole_pixels(launch):
    image = QImage(20, 20, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(1.25)
    image.fill(Qt.GlobalColor.transparent)
    part = QRegion(QRect(1, 1, 5, 5))
    launch().area.render(image, QPoint(1, 1), part, QWidget.RenderFlag.DrawChildren)
    assert {image.pixelColor(x, y).alpha() for x in range(20) for y in range(20)} == {0, 255}
