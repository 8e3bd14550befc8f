import pytest

from dicegui.game.seats import Highest
from dicegui.ui.style.themes import THEMES
from dicegui.ui.table.ruler import Ruler
from dicegui.ui.table.track import Track
from tests.driver import settle, shows
from tests.matches import game
from tests.strokes import is_repainted, strokes

THEME = THEMES["dark"]


def test_a_final_highest_total_has_its_disc_its_words_and_a_line_across_the_lanes(resume):
    table = resume(game((11, 3, 4), "m"), theme="dark").table
    table.window().resize(1600, 1100)  # so that the digits have pixels of pure ink
    settle()
    ruler, lane = table.ruler, table.players["Cleo"]
    cells = Track(ruler.size())
    assert [t for t in range(1, 14) if shows(ruler, THEME.primary, cells.slot(t).toRect())] == [11]
    assert shows(ruler, THEME.on_primary, cells.slot(11).toRect())
    assert shows(ruler, THEME.accent, cells.status_area.toRect())
    assert shows(lane, THEME.accent, Track(lane.size()).slot(11).adjusted(0, 0, 9, 0).toRect())


def test_a_trail_in_the_players_colour_leads_to_the_dice(resume):
    lane = resume(game((11, 3, 4)), theme="dark").table.players["Ann"]
    cells = Track(lane.size())
    inked = [t for t in range(1, 14) if shows(lane, THEME.players[0], cells.slot(t).toRect())]
    assert inked == [1, 2, 3, 4, 6, 7, 8, 9, 10]  # the dice lie on 5 and 11


@pytest.mark.parametrize(
    ("is_final", "words", "ink", "mark"),
    [
        (True, "At least 9 to win", "on_primary", ("fill", "", "primary")),
        (False, "Highest so far: 9", "accent", ("outline", "dashed", "accent")),
    ],
)
def test_each_word_has_its_ink_and_each_total_its_cell(qtbot, is_final, words, ink, mark):
    qtbot.addWidget(ruler := Ruler(None))
    ruler.resize(780, 40)
    with qtbot.waitExposed(ruler):
        ruler.show()
    ruler.show_game("Game 3", Highest(9, is_final))
    assert is_repainted(ruler)
    painted, track = strokes(ruler), Track(ruler.size())
    assert painted.words() == [
        ("Game 3", "text"),
        ("Match ends at 0 or 10 points", "muted"),
        *((str(total), ink if total == 9 else "muted") for total in range(1, 13)),
        ("13", "accent"),
        ("Bust", "danger"),
        (words, "accent"),
    ]
    assert [track.total_at(each.rect.center()) for each in painted.of("text")[2:-1]] == [
        *range(1, 15)
    ]
    (shape,) = (each for each in painted if each.kind != "text")
    assert (shape[:3], track.total_at(shape.rect.center())) == (mark, 9)
    assert ruler.accessibleName() == f"Game 3, {words}"
    assert ruler.accessibleDescription().startswith("The match ends when someone has 0 or 10")
    ruler.explain_chances(True)
    assert is_repainted(ruler)
    assert strokes(ruler).words()[-1] == ("% = chance to win the match", "accent")
    ruler.show_game("Game 3", Highest(9, is_final))
    assert strokes(ruler) == painted
    ruler.show_game("Game 4", None)
    assert (strokes(ruler)[-1].what, ruler.accessibleName()) == ("Bust", "Game 4")
