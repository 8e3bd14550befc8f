def tour(game, names):
    game.press("Esc", "F1")
    yield "rules"
    game.menus.keys.trigger()
    yield "keys"
    game.screen.show_page("lesson")
    yield "lesson"
    game.menus.about.trigger()
    yield "about"
