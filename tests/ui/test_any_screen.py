"""A small laptop at 200%, and a desktop with a large font."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from dicegui.ui.table.track import Track
from dicegui.ui.widgets.sizing import TITLE_BAR
from tests.matches import game
from tests.tour import CROWDED, screens


def on_that_screen():
    """The environment of a process whose screen is described by screen.json in its folder."""
    platform, root = "offscreen:configfile=screen.json", str(Path(__file__).parents[2])
    return os.environ | {"QT_QPA_PLATFORM": platform, "PYTHONPATH": root}


@pytest.mark.sweep
@pytest.mark.parametrize("scale", [1.5, 2])
def test_every_screen_fits_1366_by_768_with_its_buttons_in_view(tmp_path, scale):
    screen = {"width": round(1366 / scale), "height": round(768 / scale), "logicalDpi": 96}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    found = subprocess.check_output(
        [sys.executable, "-m", __name__],  # a program has one screen for life
        env=on_that_screen(),
        cwd=tmp_path,
    )
    fits = json.loads(found)
    assert len(fits) > 15
    assert [title for title, does_fit in fits.items() if not does_fit] == []


def test_on_a_small_laptop_the_game_fills_the_screen_and_the_lesson_has_room(tmp_path):
    (tmp_path / "screen.json").write_text(
        '{"screens": [{"width": 1366, "height": 768, "logicalDpi": 96}]}'
    )
    script = """
from pathlib import Path
from PySide6.QtWidgets import QApplication
from dicegui.game.dice import Dice
from tests.driver import Driver
app = QApplication()
game = Driver(Path(), Dice(1))
game.press("Esc", "Ctrl+Shift+H", "Ctrl+Shift+L", "F1")
history, learn, lesson = (each.geometry() for each in game.window.side.windows.values())
print(*game.window.size().toTuple(), history.right(), learn.right(), lesson.left(), lesson.right())
game.quit()
"""
    found = subprocess.check_output(
        [sys.executable, "-c", script], env=on_that_screen(), cwd=tmp_path
    )
    width, height, history, learn, lesson, edge = map(int, found.split())
    assert (width, height) == (1366, 768 - TITLE_BAR.height())
    assert 800 < history == learn < lesson < edge - 450 < 1366 - 450


def test_the_log_and_the_small_print_grow_with_the_desktops_font(qapp, resume, request):
    usual, sizes = qapp.font(), []
    request.addfinalizer(lambda: qapp.setFont(usual))
    for points in 10, 18:
        qapp.setFont(QFont(usual.family(), points))
        app = resume(game((5, 6, 7)), theme="light", log=True)
        app.window.resize(800, 700)
        ann = app.table.players["Ann"]
        image = ann.grab(Track(ann.size()).name_area.toRect()).toImage()
        inked = sum(
            image.pixelColor(x, y).lightness() < 90
            for x in range(image.width())
            for y in range(image.height() // 2, image.height() - 12)
        )
        sizes.append((app.area.account.log.fontInfo().pixelSize(), inked))
    assert all(large > small * 1.3 for small, large in zip(*sizes, strict=True))


def fits(screen):
    free = QRect(QPoint(), screen.screen().availableSize() - TITLE_BAR)
    boxes = [each for each in screen.findChildren(QDialogButtonBox) if each.window() is screen]
    buttons = [button for box in boxes for button in box.buttons() if button.isVisible()]
    is_in_view = (free.contains(b.mapTo(screen, b.rect().bottomRight())) for b in buttons)
    return free.contains(screen.rect()) and all(is_in_view)


if __name__ == "__main__":
    size = (QApplication([]).primaryScreen().availableSize() - TITLE_BAR).toTuple()
    print(json.dumps({title: fits(each) for title, each in screens(Path(), "dark", size, CROWDED)}))
