from tests.driver import wait_until


def tour(game, names):
    game.press("Esc", "Ctrl+Shift+L")
    yield "lab-empty"
    game.press("Return")
    wait_until(game.screen.verdict.text)
    yield "lab"
