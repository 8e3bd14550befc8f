"""The widgets around the table paint what they hold."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QImage, QRegion
from PySide6.QtWidgets import QWidget

from dicegui.controller import Command, Pace
from dicegui.ui.screens.new_match.name_dialog import NameDialog
from dicegui.ui.style.themes import THEMES
from dicegui.ui.widgets.labels import FittedLabel
from tests.driver import shows
from tests.matches import game
from tests.strokes import painted_words, strokes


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


def test_a_first_launch_shows_the_title_and_its_dice_behind_the_name_dialog(launch, monkeypatch):
    app = launch(theme="dark")
    assert (app.dialog.windowTitle(), app.area.title.isVisible()) == ("New Match", True)
    assert shows(app.area.title, THEMES["dark"].pip)
    assert app.area.warning.isHidden()
    assert "Dice Blackjack" in [words for _, words in painted_words(app.area.title)]
    tagline, how = (each.text() for each in app.area.title.findChildren(FittedLabel))
    assert (tagline, "Miss" in how) == ("Get as close to 13 as you dare", True)
    sides = [0, 0]
    for die in strokes(app.area.title).of("die"):
        sides[die.rect.center().x() > app.area.title.width() / 2] += die.what
    assert sides == [13, 13]
    monkeypatch.setattr(NameDialog, "_fit", lambda dialog: dialog.setFixedSize(200, 100))
    app.press("Esc", "Ctrl+N")
    middle = app.area.title.mapFromGlobal(app.dialog.geometry().center())
    assert middle.x() == pytest.approx(app.area.title.width() / 2, abs=15)
    assert middle.y() == pytest.approx(app.area.title.height() * 0.575, abs=25)


def test_confetti_falls(resume):
    app = resume(game((12, 9, 9), "mm", 8), theme="dark", pace=Pace(10**5, thinking=0, hold=0))
    app.controller.do(Command.MISS)
    app.area.confetti.fall.setCurrentTime(app.area.confetti.fall.duration() // 2)
    assert all(shows(app.area.confetti, colour) for colour in THEMES["dark"].players[3:6])
    assert app.area.confetti.isVisible()
    assert app.area.confetti.geometry() == app.area.confetti.parent().rect()
    alone = QImage(app.area.confetti.size(), QImage.Format.Format_ARGB32)
    heights = []
    for share in 0.1, 0.9:
        app.area.confetti.fall.setCurrentTime(round(app.area.confetti.fall.duration() * share))
        alone.fill(0)
        app.area.confetti.render(alone, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        pixels = memoryview(alone.constBits()).cast("I")
        heights.append(next(n for n, each in enumerate(pixels) if each) // alone.width())
    assert heights[0] < alone.height() / 2 < heights[1]


def test_at_125_percent_the_felt_covers_whole_pixels(launch):
    image = QImage(20, 20, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(1.25)
    image.fill(Qt.GlobalColor.transparent)
    part = QRegion(QRect(1, 1, 5, 5))
    area = launch(theme="dark").area
    felt = area.grab().toImage()
    for y, colour in (0, THEMES["dark"].window), (felt.height() - 1, THEMES["dark"].shade):
        assert felt.pixelColor(0, y).getRgb() == pytest.approx(QColor(colour).getRgb(), abs=1)
    area.render(image, QPoint(1, 1), part, QWidget.RenderFlag.DrawChildren)
    assert {image.pixelColor(x, y).alpha() for x in range(20) for y in range(20)} == {0, 255}


def test_a_banner_has_a_button_only_with_words_and_a_bar_only_until_its_news_changes(launch):
    area = launch().area
    banners = area.warning, area.notice, area.pause
    assert [b.button.text() for b in banners if not b.button.isHidden()] == ["Hide This", "Play On"]
    area.warning.show_only(lambda: "One")
    area.warning.show_progress(0.3)
    assert (area.warning.bar.isVisible(), area.warning.bar.accessibleName()) == (True, "One")
    area.warning.show_only(lambda: "Two")
    assert (area.warning.bar.isVisible(), area.warning.label.text()) == (False, "Two")
    for words in "One", "Two":
        area.notice.add(lambda words=words: words)
    assert area.notice.label.text() == "One\nTwo"
