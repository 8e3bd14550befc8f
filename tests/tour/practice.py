def tour(game, names):
    game.press("Esc", "Ctrl+Shift+P")
    yield "practice"
    game.press(*"RC" * 9, "M")
    yield "practice-score"
