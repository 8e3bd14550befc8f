from datetime import timedelta

from dicegui.history.store import Store
from dicegui.strategy import easy, expert
from tests.driver import click, settle
from tests.matches import game as dealt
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
        record = recorded(match, names[: seed % 2], seed == 20, **{names[1]: "Casual"})
        time = record["started"] - timedelta(days=(23 - seed) // 3 * 7, minutes=9 * (24 - seed))
        autosave.keep(record | {"started": time, "last_played": time})
    left = dealt((12, 9, 11), "mmm", names=names[:3], start_points=4)
    autosave.keep(recorded(left, **{names[1]: "Casual"}))
    for score in 4, 7, 9:
        autosave.keep(practised(names[0], *[True] * score, *[False] * (10 - score)))
    settle()  # the card comes last, and then its page grows
    yield "players"
    players = game.screen
    players.tabs.setCurrentIndex(1)
    yield "head-to-head"
    players.tabs.setCurrentIndex(0)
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
    boxes = [game.screen.filter.when, *game.screen.filter.people[:2]]
    for box, keys in zip(boxes, [["Down", "Down"], ["Down"], ["Down"]], strict=True):
        box.setFocus()
        game.press(*keys)
    game.screen.matches.setFocus()
    game.press("Down")
    yield "found"
    for box in reversed(boxes):
        box.setFocus()
        game.press("Home")
    click(game.screen.delete)
    yield "deleted"
    click(game.screen.clear)
    yield "clear"
    game.press("Esc")
    backup = game.folder / "backup.sqlite"
    Store(backup).add([recorded(played(1, easy, ["№ 7", *names[:2]])), practised("№ 7", True)])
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
