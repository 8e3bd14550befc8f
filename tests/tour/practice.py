from random import Random

import pytest

from dicegui.strategy import Position
from dicegui.ui.screens.practice import screen


def tour(game, names):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(screen, "Random", lambda: Random(1))  # the same questions every time
        game.press("Esc", "Ctrl+Shift+P")
        yield "practice"
        game.press(*"RC" * 9, "M")
        yield "practice-score"
        game.window.side.open_practice(names[0], [Position((2, 4, 8, 6, 2), (14, 11, 10, 7, 9), 2)])
        game.press("Shift", "R")
        yield "practice-from-a-review"
