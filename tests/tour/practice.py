from dicegui.strategy import Position


def tour(game, names):
    game.press("Esc", "Ctrl+Shift+P")
    yield "practice"
    game.press(*"RC" * 9, "M")
    yield "practice-score"
    game.window.side.open_practice(names[0], [Position((2, 4, 8, 6, 2), (14, 11, 10, 7, 9), 2)])
    game.press("Shift", "R")
    yield "practice-from-a-review"
