"""No keys or clicks, however quickly they follow each other, lead to an exception."""

import re
from random import Random
from traceback import format_exception

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from dicegui.game.dice import Dice
from tests.driver import Driver, wait
from tests.matches import NAMES
from tests.tour import TOURS

KEYS = ["Return", "Space", "Tab", "Down", "Del", "R", "M", "C", "H", "3", "Ctrl+Z"]


def press_something(game, random):
    """Press a key, an Alt letter or a button of the window in front, and wait for nothing."""
    window = game.front
    buttons = [each for each in window.findChildren(QAbstractButton) if each.isVisible()]
    letters = re.findall(r"&(\w)", " ".join(each.text() for each in buttons))
    plain = [each for each in buttons if not each.inherits("QToolButton")]  # whose menus block
    choice = random.choice([*KEYS, *(f"Alt+{each}" for each in letters * 3), *plain])
    if isinstance(window.focusWidget(), QAbstractButton) and window.focusWidget() not in plain:
        window.focusNextChild()
    if isinstance(choice, str):
        QTest.keySequence(window.windowHandle(), QKeySequence(choice))
    else:
        QTest.mouseClick(choice, Qt.MouseButton.LeftButton)


@pytest.mark.parametrize("tour", TOURS)
def test_a_flurry_of_presses_raises_nothing(tmp_path, tour, monkeypatch, qtbot):
    monkeypatch.chdir(tmp_path)  # where a stray Enter would save a file
    random, game = Random(tour), Driver(tmp_path / "count", Dice(1))
    states = len(list(TOURS[tour](game, NAMES)))
    game.quit()
    for last in range(states):
        game = Driver(tmp_path / str(last), Dice(1))
        list(zip(range(last + 1), TOURS[tour](game, NAMES), strict=False))
        with qtbot.capture_exceptions() as exceptions:
            for _ in range(8):
                game.go_to(game.front)
                press_something(game, random)
                press_something(game, random)
                while popup := QApplication.activePopupWidget():
                    popup.close()
            wait(0.12)  # for the clicks that Qt makes 100 ms after an Alt letter
            game.quit()
        assert not exceptions, "".join(format_exception(exceptions[0][1]))
