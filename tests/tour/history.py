from tests.matches import random_match, recorded


def tour(game, names):
    game.press("Esc", "Ctrl+Shift+H")
    yield "matches-empty"
    for seed in range(12):
        match = random_match(seed, 3 + seed % 3, 4, names)
        record = recorded(match, names[: seed % 2], seed == 5, **{names[1]: "Expert"})
        game.window.autosave.save(record)
    game.window.autosave.changed.emit("")
    yield "matches"
    game.press("Ctrl+Shift+S")
    yield "players"
