from tests.matches import random_match, recorded
from tests.tour.play import in_mid_game


def tour(game, names):
    game.press("Esc")
    game.controller.resume(in_mid_game(names))
    game.press("Ctrl+Shift+W")
    yield "what-if"
    game.screen.editor.players.set_value(3)
    game.screen.hiding.click()
    yield "what-if-hidden"
    game.press("Esc")
    game.controller.resume(recorded(random_match(11, 5, 4, names, stopping=0)))
    game.press("V")
    yield "review"
    game.screen.tabs.setCurrentIndex(1)
    game.screen.chart.setFocus()
    game.press("End")
    yield "review-luck"
