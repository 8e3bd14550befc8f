"""Rewrites the manual's pictures and the PNG icon: `uv run python -m tests.pictures`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui._dice import Dice
from tests.driver import Driver, settle
from tests.matches import play, recorded
from tests.screens import in_mid_game

if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app, resources = QApplication([]), Path("resources")
    icon = QIcon(str(resources / "icons" / "dicegui.svg"))
    icon.pixmap(256, 256).save(str(resources / "icons" / "dicegui.png"))
    with tempfile.TemporaryDirectory() as folder:
        game = Driver(Path(folder), Dice(), [in_mid_game()], theme="dark")
        game.window.resize(1280, 760)
        game.press("H")
        game.window.grab().save(str(resources / "docs" / "table.png"))

        hands = {"Dana": (2, 6), "Eli": (4, 5), "Ann": (3, 6)}
        match = play(rules.deal(rules.new_match(hands), hands), "4m 5")
        game.controller.resume(recorded(match))
        game.table.setFixedHeight(330)
        settle()
        picture = game.window.grab(
            QRect(game.table.mapTo(game.window, QPoint()), game.table.size())
        )
        picture.save(str(resources / "docs" / "rules.png"))
        game.quit()
