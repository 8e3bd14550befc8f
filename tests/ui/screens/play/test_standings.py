import pytest
from PySide6.QtGui import QColor

from dicegui import rules
from dicegui.ui.screens.play.standings import Standings
from dicegui.ui.style import themes
from tests.matches import game, recorded


@pytest.fixture
def standings(qtbot):
    qtbot.addWidget(standings := Standings())
    standings.resize(400, 180)
    return standings


def picture(standings, match):
    standings.show_record(recorded(match))
    return standings.grab().toImage()


def test_each_bar_is_as_long_as_its_players_points(standings):
    image = picture(standings, rules.stop(game((9, 12, 9), "mm6", 4)))

    def length(colour):
        ink, rows = QColor(colour).rgb(), range(image.height())
        return sum(any(image.pixel(x, y) == ink for y in rows) for x in range(image.width()))

    shares = [length(colour) / image.width() for colour in themes.current().players[:3]]
    assert shares == pytest.approx([0.4, 0.6, 0.2], abs=0.04)


def test_a_second_match_has_cards_of_its_own(standings):
    first, second = (game((12, 9, 9), "mmm", names=names) for names in ("ABC", "XYZ"))
    assert picture(standings, first) != picture(standings, second)  # though the bars are the same
