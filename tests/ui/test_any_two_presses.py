"""No keys or clicks, however quickly they follow each other, lead to an exception."""

import re
from itertools import islice
from random import Random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from tests.conftest import swept
from tests.driver import settle, wait
from tests.matches import NAMES
from tests.tour import TOURS

KEYS = ["Return", "Space", "Tab", "Down", "Del", "R", "M", "C", "H", "3", "Ctrl+Z"]


def press_something(game, random):
    """Press a key, an Alt letter or a button of the window in front, and wait for nothing."""
    window = game.front
    buttons = [each for each in window.findChildren(QAbstractButton) if each.isVisible()]
    letters = re.findall(r"&(\w)", " ".join(each.text() for each in buttons))
    choice = random.choice([*KEYS, *(f"Alt+{each}" for each in letters * 3), *buttons])
    if isinstance(window, QFileDialog):  # Qt's own, in which stray keys could delete real files
        window.reject()
    elif isinstance(choice, str):
        QTest.keySequence(window.windowHandle(), QKeySequence(choice))
    else:
        QTest.mouseClick(choice, Qt.MouseButton.LeftButton)


def close_menus():
    while popup := QApplication.activePopupWidget():
        popup.close()


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("state", swept([0, 1, 4, 99], quick=[1]))
def test_a_flurry_of_presses_raises_nothing(launch, tour, state):
    random, game = Random(f"{tour} {state}"), launch()
    for _ in islice(TOURS[tour](game, NAMES), state + 1):
        settle()
    QTimer(game.window, interval=20, timeout=close_menus).start()  # some wait inside their click
    for _ in range(15):
        game.go_to(game.front)
        press_something(game, random)
        press_something(game, random)
        close_menus()
    wait(0.12)  # for the clicks that Qt makes 100 ms after an Alt letter
    assert game.window.isVisible()
