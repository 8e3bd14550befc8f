def tour(game, names):
    game.press("Esc", "F1")
    yield "rules"
    game.menus.keys.trigger()
    yield "keys"
    game.press("Ctrl+F", "C", "T", "R", "L", "Return")
    yield "help-find"
    game.screen.show_page("lesson")
    yield "lesson"
    game.menus.about.trigger()
    yield "about"
