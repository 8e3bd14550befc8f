from dicegui.ui.style.themes import THEMES
from dicegui.ui.table.track import Track
from tests.driver import shows
from tests.matches import game

THEME = THEMES["dark"]


def test_a_final_highest_total_has_its_disc_its_words_and_a_line_across_the_lanes(resume):
    table = resume(game((11, 3, 4), "m"), theme="dark").table
    ruler, lane = table.ruler, table.players["Cleo"]
    cells = Track(ruler.size())
    assert [t for t in range(1, 14) if shows(ruler, THEME.primary, cells.slot(t).toRect())] == [11]
    assert shows(ruler, THEME.accent, cells.status_area.toRect())
    assert shows(lane, THEME.accent, Track(lane.size()).slot(11).adjusted(0, 0, 9, 0).toRect())


def test_a_trail_in_the_players_colour_leads_to_the_dice(resume):
    lane = resume(game((11, 3, 4)), theme="dark").table.players["Ann"]
    cells = Track(lane.size())
    inked = [t for t in range(1, 14) if shows(lane, THEME.players[0], cells.slot(t).toRect())]
    assert inked == [1, 2, 3, 4, 6, 7, 8, 9, 10]  # the dice lie on 5 and 11
