from tests.driver import wait_until


def add(lab, *lines):
    lab.strategies.name.setText("\n".join(lines))
    lab.strategies.add.click()


def play(lab, page, matches):
    lab.tabs.setCurrentWidget(page)
    page.matches.set_value(matches)
    lab.start.click()
    wait_until(lambda: not lab.is_playing)


def tour(game, names):
    game.press("Esc", "Ctrl+Shift+L")
    lab = game.screen
    lab.seed = 1
    yield "lab-empty"
    lab.tabs.setCurrentWidget(lab.strategies)
    yield "lab-strategies-empty"
    lab.strategies.bar.new.click()
    yield "lab-new-list"
    game.enter_names(names[0])
    add(lab, "Ann 8 9 10", "Ben 9 9 9")
    yield "lab-unclear-list"
    pupils = [*names, *(f"№ {number}" for number in range(len(names), 40))]
    add(lab, *(f"{name} {7 + n % 5} {8 + n // 5 % 5}" for n, name in enumerate(pupils)), "№ 41")
    lab.strategies.list.choose(1)
    yield "lab-strategies"
    lab.table.seats[3].setCurrentText(names[0])
    lab.table.seats[4].setCurrentText(names[2])
    play(lab, lab.table, 1000)
    yield "lab"
    play(lab, lab.tournament, 1000)
    yield "lab-tournament"
