from dicegui.history.store import Store
from dicegui.strategy import easy, expert
from tests.driver import click
from tests.matches import recorded
from tests.stats.simulated import played
from tests.stored import practised


def tour(game, names):
    game.press("Esc", "Ctrl+Shift+H")
    yield "matches-empty"
    game.press("Ctrl+Shift+S")
    yield "players-empty"
    autosave = game.window.autosave
    for seed in range(24):
        seated = names[: 3 if seed < 22 else seed - 18]
        match = played(seed, easy if seed < 12 else expert, seated)
        autosave.keep(recorded(match, names[: seed % 2], seed == 20, **{names[1]: "Casual"}))
    for score in 4, 7, 9:
        autosave.keep(practised(names[0], *[True] * score, *[False] * (10 - score)))
    yield "players"
    players = game.screen
    click(players.rename)
    game.enter_names("W" * 25)
    yield "rename"
    game.enter_names(names[2])
    yield "rename-refused"
    game.press("Esc")
    click(players.forget)
    yield "forget"
    game.press("Esc", "Ctrl+Shift+H")
    yield "matches"
    click(game.screen.delete)
    yield "deleted"
    click(game.screen.clear)
    yield "clear"
    game.press("Esc")
    backup = game.folder / "backup.sqlite"
    Store(backup).add([recorded(played(1, easy, ["Dee", *names[:2]])), practised("Dee", True)])
    game.menus.import_.trigger()
    game.save_as(backup)
    yield "import"
    game.press("Esc")
    game.front.open("dice")
    yield "dice"
    game.screen.sources[None].setFocus()
    game.press("Space")
    yield "test-a-die"
    for box, count in zip(game.screen.boxes, [20, 4, 9, 9, 9, 9], strict=True):
        box.setText(str(count))
    yield "tested-die"
