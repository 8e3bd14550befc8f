from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QApplication

from dicegui import narration
from dicegui.ui.style.themes import THEMES
from dicegui.ui.text.log import whole
from tests.driver import settle
from tests.matches import game, random_match


def inks(log):
    blocks = map(log.document().findBlockByNumber, range(log.blockCount()))
    return [
        (b.text()[:3], f.format.foreground().color().name())
        for b in blocks
        for f in b.layout().formats()
    ]


def test_lines_are_coloured_by_their_kind_and_the_last_is_in_view(resume):
    names = ["Ann", "Ben", "Bust!", "D", "E"]
    app = resume(game((12, 9, 9, 5, 5), "m6mm", 4, names), theme="dark", log=True)
    app.press("M")
    log, theme = app.area.account.log, THEMES["dark"]
    assert inks(log) == [("Ben", theme.danger), ("Ann", theme.accent), ("Ben", theme.danger)]
    assert log.verticalScrollBar().value() == log.verticalScrollBar().maximum() > 0
    app.window.themes.choose("light")
    settle()
    assert inks(log)[1] == ("Ann", THEMES["light"].accent)
    log.verticalScrollBar().setValue(0)
    app.press("Ctrl+E", "A")
    assert app.log == narration.transcript(app.match)
    assert log.verticalScrollBar().value() == log.verticalScrollBar().maximum()


def test_it_stays_where_it_was_scrolled_to_and_follows_again_from_its_end(resume):
    app = resume(game((2, 2, 9, 9, 9), "1111"), faces="111", log=True)
    bar = app.area.account.log.verticalScrollBar()
    bar.setValue(2)
    app.press("R", "M", "Ctrl+Z")
    app.window.resize(app.window.width() + 20, app.window.height())
    settle()
    assert bar.value() == 2
    bar.setValue(end := bar.maximum())
    app.press("R")
    assert bar.value() == bar.maximum() > end
    small = app.area.account.log.font().pixelSize()
    app.window.resize(1920, 1080)
    settle()
    assert (app.area.account.log.font().pixelSize() > small, bar.value()) == (True, bar.maximum())


def test_right_to_left_names_are_drawn_in_playing_order_and_copied_exactly(resume):
    first, second = "דנה", "יואב"
    app = resume(game((12, 12, 9), names=[first, second, "Cleo"]))
    log = app.area.account.log
    block = log.document().findBlockByNumber(1)
    drawn = QTextLayout(block.text(), log.font())
    drawn.setTextOption(log.document().defaultTextOption())
    drawn.beginLayout()
    line = drawn.createLine()
    drawn.endLayout()
    places = [line.cursorToX(block.text().index(name) + 1)[0] for name in (first, second, "Cleo")]
    assert places == sorted(places)
    log.selectAll()
    log.copy()
    assert QApplication.clipboard().text().splitlines() == narration.transcript(app.match)


def test_in_english_it_is_the_text_games_log_however_the_match_ends():
    matches = [random_match(seed, 3 + seed % 3, (2, 8)[seed % 2]) for seed in range(20)]
    matches.append(random_match(1, start_points=4, stopping=1))
    logs = [whole(match).splitlines() for match in matches]
    assert logs == [narration.transcript(match) for match in matches]
    assert len({each[-1] for each in logs}) == 3
