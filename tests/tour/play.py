from dicegui import rules
from dicegui.ui.text import files
from tests.matches import NAMES, play, random_match, recorded


def in_mid_game(names=NAMES):
    """The second game of five players: one stands on 12, one is bust, and the third has 9."""
    ann, ben, cleo, dana, eli = names
    match = rules.deal(
        rules.new_match(names), {n: (6, 6 if n in (dana, eli) else 2) for n in names}
    )
    hands = {dana: (2, 6), eli: (4, 1), ann: (3, 6), ben: (2, 6), cleo: (5, 1)}
    match = play(rules.deal(play(match, "mmmmm"), hands), "4m 45")
    return recorded(match, **{ben: "Expert", cleo: "Casual"})


def tour(game, names):
    game.enter_names(names[0], "")
    yield "names-too-few"
    game.enter_names(names[2], names[0])
    yield "names"
    game.press("Esc")
    yield "welcome"
    longest = rules.deal(rules.new_match(names[:3]), dict.fromkeys(names[:3], (1, 1)))
    game.controller.resume(recorded(play(longest, "1" * 11 + "1" * 10 + "6 3m")))
    yield "summary-three"
    game.controller.resume(in_mid_game(names))
    game.press("H")
    yield "playing"
    game.press("P")
    game.controller.hand_over(names[0], "Expert")
    yield "paused"
    game.controller.hand_over(names[0], None)
    game.press("P")
    game.press("Ctrl+N")
    yield "question"
    game.press("Esc")
    game.controller.resume(recorded(play(game.match, "4 3m m")))
    game.area.notice.add(files.deleted)
    game.press("Tab")
    yield "summary"
    game.area.notice.clear()
    alone = rules.deal(rules.new_match(names[:3]), dict.fromkeys(names[:3], (6, 6)))
    game.controller.resume(recorded(play(alone, "1 m 6"), **dict.fromkeys(names[1:3], "Easy")))
    yield "over-alone"
    game.press("Ctrl+L")
    yield "over-with-log"
    game.press("Ctrl+L")
    game.window.sound.is_on = False  # which any change of the settings turns on
    game.controller.resume(recorded(random_match(11, 5, 4, names, stopping=0)))
    yield "over"
    game.press("Ctrl+N")
    game.dialog.rows[0].remove.click()
    game.dialog.real_dice.click()
    yield "names-again"
    game.dialog.start.click()
    game.press("3", "3", "5")
    yield "real-dice"
