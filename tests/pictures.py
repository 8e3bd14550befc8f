"""Rewrites the manual's pictures and the PNG icon: `uv run python -m tests.pictures`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.game.dice import Dice
from dicegui.ui.services.language import LANGUAGES
from tests.driver import Driver, settle
from tests.matches import play, recorded
from tests.tour import in_mid_game

DOCS = Path("resources", "docs")


def pictures(game):
    game.window.resize(1280, 760)
    game.press("H")
    yield "table.png", game.window.grab()
    game.press("Ctrl+Shift+W")
    game.front.resize(1100, 760)
    settle()
    yield "what-if.png", game.front.grab()
    game.press("Esc")

    hands = {"Dana": (2, 6), "Eli": (4, 5), "Ann": (3, 6)}
    game.controller.resume(recorded(play(rules.deal(rules.new_match(hands), hands), "4m 5")))
    for code in LANGUAGES:
        game.settings.language = code
        game.table.setFixedHeight(330)
        settle()
        table = QRect(game.table.mapTo(game.window, QPoint()), game.table.size())
        yield f"{code}/rules.png", game.window.grab(table)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app, icons = QApplication([]), DOCS.with_name("icons")
    QIcon(str(icons / "dicegui.svg")).pixmap(256, 256).save(str(icons / "dicegui.png"))
    with tempfile.TemporaryDirectory() as folder:
        game = Driver(Path(folder), Dice(1), [in_mid_game()], theme="dark", language="en")
        for name, picture in pictures(game):
            picture.save(str(DOCS / name))
        game.quit()
