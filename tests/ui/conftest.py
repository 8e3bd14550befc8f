import pytest
from PySide6.QtGui import QFont

from dicegui.game.dice import Dice
from dicegui.ui.services import language
from tests.driver import Driver
from tests.matches import LoadedDice, recorded


@pytest.fixture(autouse=True)
def english_in_dejavu(qapp):
    """Undo whatever an earlier test has chosen."""
    qapp.setFont(QFont("DejaVu Sans", 10))
    language.install("en")


@pytest.fixture
def launch(qtbot, home):
    """Start the program, again if it is running. pytest-qt fails a test on any slot's exception."""
    running = []

    def launch(dice=None, records=(), **options):
        if running:
            running.pop().quit()
        running.append(Driver(home, dice or Dice(1), records, **options))
        return running[0]

    yield launch
    for game in running:
        game.quit()


@pytest.fixture
def resume(launch):
    """Start the program on a stored match, with the faces that will be thrown next."""

    def resume(match, faces="", computers=None, **options):
        dice = LoadedDice([], map(int, faces)) if faces else Dice(1)
        return launch(dice, [recorded(match, **computers or {})], **options)

    return resume


@pytest.fixture
def open_screen(launch):
    """Start the program on stored records, and press the key that opens a screen."""

    def open_screen(key, records=()):
        app = launch(records=records)
        app.press("Esc", key)
        return app, app.screen

    return open_screen
