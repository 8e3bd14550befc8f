"""Visits every screen, for the tests that all screens must pass.

Each module's `tour(game, names)` puts one state after another in front, and yields a name for it.
"""

from dicegui.game.dice import Dice
from dicegui.ui.screens.side_window import SideWindow
from tests.driver import Driver, settle
from tests.matches import NAMES
from tests.tour import coach, history, lab, manual, play, practice
from tests.tour.play import in_mid_game

__all__ = ["CROWDED", "TOURS", "in_mid_game", "screens"]

CROWDED = ["W" * 24, "<b>x</b> <!-- A&B %1 {0}", "مريم", "Zoë 李 🎲", "Wolfeschlegelsteinhausen"]
TOURS = {m.__name__.split(".")[-1]: m.tour for m in (play, history, coach, practice, lab, manual)}


def screens(folder, theme, size, names=NAMES, language="en", tours=TOURS):
    """Yield the name and the window of each state. Every tour starts on an empty history."""
    for tour in tours:
        game = Driver(folder / tour, Dice(1), theme=theme, language=language)
        game.window.resize(*size)
        try:
            for name in TOURS[tour](game, names):
                if isinstance(game.front, SideWindow):
                    game.front.resize(*size)
                settle()
                yield name, game.front
        finally:
            game.quit()
