"""Any screen, any eyes."""

import json
import subprocess
import sys
from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QStyle

from dicegui.ui.style import text_size, themes
from dicegui.ui.style.themes import THEMES
from tests.driver import settle
from tests.matches import game
from tests.ui.test_any_screen import on_that_screen


@pytest.fixture(autouse=True)
def normal_size_afterwards():
    yield
    text_size.choose(text_size.NORMAL)


def pixels(*widgets):
    return [each.fontInfo().pixelSize() for each in widgets]


def test_the_usual_keys_size_the_text_of_every_window_from_any_of_them(resume):
    app = resume(game((5, 6, 7)))
    app.press("Ctrl+L", "F1")
    texts = app.menus, app.area.account.log, app.screen.page
    normal = pixels(*texts)
    app.press("Ctrl++", "Ctrl+=")
    assert all(now > before * 1.15 for now, before in zip(pixels(*texts), normal, strict=True))
    assert app.said[-1] == "Text size: 130%."
    app.press("Ctrl+0")
    assert pixels(app.screen.page) == normal[-1:]
    app.press(*["Ctrl+-"] * 3)
    assert all(now < before for now, before in zip(pixels(*texts), normal, strict=True))
    assert app.said[-2:] == ["Text size: 80%."] * 2


def test_the_size_is_remembered_and_the_name_dialog_follows_it(launch):
    app = launch()
    (normal,), width = pixels(app.dialog.entry), app.dialog.width()
    app.press("Ctrl++", "Ctrl++")
    assert app.dialog.width() > width
    text_size.choose(text_size.NORMAL)  # as in a new process
    assert pixels(launch().dialog.entry)[0] > normal * 1.15


def test_the_lanes_small_print_follows_at_once(resume):
    app = resume(game((5, 6, 7)))
    app.window.showMaximized()
    settle()
    lane = app.table.players["Ann"]
    lane.setFixedSize(lane.size())
    before = lane.grab().toImage()
    app.press(*["Ctrl++"] * 4)
    assert lane.grab().toImage() != before


def test_the_window_fits_half_of_a_laptops_screen_with_the_sheet_above_the_buttons(resume):
    app = resume(game((5, 6, 7, 8, 9)))
    app.window.resize(1366 // 2 - 10, 740)
    settle()
    assert app.window.size() == QSize(673, 740)
    assert app.area.account.geometry().bottom() < app.controls.parent().geometry().top()


def test_a_window_that_large_text_has_widened_goes_back_to_its_size(resume):
    app = resume(game((5, 6, 7)))
    for size in QSize(673, 600), QSize(700, 580):
        app.window.resize(size)
        app.press(*["Ctrl++"] * 4)
        assert app.window.width() > size.width()
        app.press("Ctrl+0")
        assert app.window.size() == size


def test_menus_tick_boxes_and_the_seat_picker_grow_with_the_window(resume):
    app, sizes = resume(game((5, 6, 7))), []
    for size in (1280, 720), (3840, 2160):
        app.window.resize(*size)
        app.press("O")
        (seats,) = pixels(menu := QApplication.activePopupWidget())
        menu.close()
        app.press("Ctrl+N")
        app.answer("Start a New Match")
        box = app.dialog.real_dice
        tick = box.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth, None, box)
        sizes.append([*pixels(app.menus), seats, tick])
        app.press("Esc")
    assert all(large > small * 2 for small, large in zip(*sizes, strict=True))


def test_one_of_several_is_a_circle_and_a_switch_is_a_square(launch):
    def is_square(action):
        menu = action.parent()
        menu.adjustSize()
        image, gold = menu.grab(menu.actionGeometry(action)).toImage(), QRect()
        for x, y in product(range(image.width()), range(image.height())):
            if image.pixelColor(x, y).name() == primary:
                gold |= QRect(x, y, 1, 1)
        return image.pixelColor(gold.topLeft() + QPoint(3, 3)).name() == primary

    app, primary = launch(), themes.current().primary
    app.window.resize(1920, 1080)
    settle()
    assert is_square(app.menus.sound)
    assert not is_square(app.menus.volumes.actions()[0])


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_colour_keeps_its_hue_in_every_theme(theme):
    for own, dark in zip(theme.players, THEMES["dark"].players, strict=True):
        assert abs((QColor(own).hue() - QColor(dark).hue() + 180) % 360 - 180) <= 12


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (3840, 2160)])
def test_a_first_launch_uses_the_screen_and_leaves_the_title_whole(tmp_path, width, height):
    screen = {"width": width, "height": height, "logicalDpi": 96}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    script = """
from pathlib import Path
from PySide6.QtWidgets import QApplication
from dicegui.game.dice import Dice
from tests.driver import Driver
from tests.strokes import lettering
app = QApplication()
game = Driver(Path(), Dice(1))
(title,) = lettering(game.area.title)
foot = game.area.title.mapToGlobal(title.ink.bottomLeft()).y()
print(game.window.height(), round(foot), game.dialog.y(), game.dialog.frameGeometry().bottom())
game.quit()
"""
    found = subprocess.check_output(  # a program has one screen for life
        [sys.executable, "-c", script], env=on_that_screen(), cwd=tmp_path
    )
    window, title, top, bottom = map(int, found.split())
    assert window > height * 0.75
    assert title < top < bottom < height
