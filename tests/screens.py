"""Visits every screen. To save pictures of them all, in each theme at both extreme sizes:

uv run python -m tests.screens FOLDER [LANGUAGE]
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.game.dice import Dice
from dicegui.ui.screens.lab.screen import LabDialog
from dicegui.ui.screens.screen import LargeDialog
from dicegui.ui.style.themes import THEMES
from dicegui.ui.text import files
from tests.driver import Driver, settle, wait_until
from tests.matches import NAMES, play, random_match, recorded

CROWDED = ["W" * 24, "<b>x</b> <!-- A&B %1 {0}", "مريم", "Zoë 李 🎲", "Wolfeschlegelsteinhausen"]


def in_mid_game(names=NAMES):
    """The second game of five players: one stands on 12, one is bust, and the third has 9."""
    ann, ben, cleo, dana, eli = names
    match = rules.deal(
        rules.new_match(names), {n: (6, 6 if n in (dana, eli) else 2) for n in names}
    )
    hands = {dana: (2, 6), eli: (4, 1), ann: (3, 6), ben: (2, 6), cleo: (5, 1)}
    match = play(rules.deal(play(match, "mmmmm"), hands), "4m 45")
    return recorded(match, **{ben: "Expert", cleo: "Casual"})


def screens(folder, theme, size, names=NAMES, language="en"):
    """Yield the name and the widget of each screen in turn."""
    game = Driver(folder, Dice(1), theme=theme, language=language)
    game.window.resize(*size)
    try:
        yield from _tour(game, size, names)
    finally:
        game.quit()


def _tour(game, size, names):
    def shown(name):
        if isinstance(game.dialog, LargeDialog):
            game.dialog.resize(*size)
        if isinstance(game.dialog, LabDialog) and game.dialog.tally:
            wait_until(game.dialog.verdict.text)
        settle()
        return name, game.dialog or game.window

    def visit(name, *keys):
        """A number among the keys picks a tab, whose Alt key depends on the language."""
        for key in keys:
            if isinstance(key, int):
                game.dialog.tabs.setCurrentIndex(key)
                game.dialog.tabs.setFocus()
            else:
                game.press(key)
        yield shown(name)
        game.press("Esc")

    game.enter_names(names[0], names[2], names[0])
    yield from visit("names")
    yield shown("welcome")
    yield from visit("history-empty", "Ctrl+Shift+H")
    yield from visit("statistics-empty", "Ctrl+Shift+S")
    yield from visit("dice-empty", "Ctrl+Shift+S", 1)
    for seed in range(12):
        match = random_match(seed, 3 + seed % 3, 4, names)
        game.window.autosave.save(
            recorded(match, names[: seed % 2], seed == 5, **{names[1]: "Expert"})
        )
    longest = rules.deal(rules.new_match(names[:3]), dict.fromkeys(names[:3], (1, 1)))
    game.controller.resume(recorded(play(longest, "1" * 11 + "1" * 10 + "6 3m")))
    yield shown("summary-three")
    game.controller.resume(in_mid_game(names))
    game.press("H")
    yield shown("playing")
    yield from visit("what-if", "Ctrl+Shift+W")
    yield from visit("question", "Ctrl+N")
    game.controller.resume(recorded(play(game.match, "4 3m m")))
    game.area.notice.set_text(files.deleted())
    game.press("Tab")
    yield shown("summary")
    game.area.notice.set_text("")
    game.controller.resume(recorded(random_match(11, 5, 4, names, stopping=0)))
    yield shown("over")
    game.press("Ctrl+N")
    game.dialog.rows[0].remove.click()
    game.dialog.real_dice.click()
    yield shown("names-again")
    game.dialog.start.click()
    game.press("3", "3", "5")
    yield shown("real-dice")
    game.controller.resume(recorded(random_match(11, 5, 4, names, stopping=0)))
    yield from visit("review", "V", 0, "Tab")
    yield from visit("review-luck", "V", 1)
    yield from visit("history", "Ctrl+Shift+H")
    yield from visit("statistics", "Ctrl+Shift+S", "Tab", "Down")
    yield from visit("dice", "Ctrl+Shift+S", 1)
    yield from visit("practice", "Ctrl+Shift+P")
    yield from visit("practice-score", "Ctrl+Shift+P", *"RC" * 9, "M")
    yield from visit("lab-empty", "Ctrl+Shift+L")
    yield from visit("lab", "Ctrl+Shift+L", "Tab", "Tab", "Tab", "Down", "Tab", "Down", "Return")
    yield from visit("rules", "F1")
    game.menus.keys.trigger()
    yield from visit("keys")
    game.menus.about.trigger()
    yield from visit("about")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app, target = QApplication([]), Path(sys.argv[1])
    target.mkdir(exist_ok=True)
    for theme in THEMES:
        for size, names in ((800, 560), CROWDED), ((1920, 1080), NAMES):
            with tempfile.TemporaryDirectory() as folder:
                for name, widget in screens(Path(folder), theme, size, names, *sys.argv[2:]):
                    widget.grab().save(str(target / f"{name}-{theme}-{size[0]}.png"))
