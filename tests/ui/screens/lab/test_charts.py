"""Which value is drawn where."""

from itertools import combinations
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from dicegui.history.class_lists import Pupil
from dicegui.simulation import Snapshot
from dicegui.ui.screens.lab.experiment import Experiment
from dicegui.ui.screens.lab.ranking_chart import RankingChart
from dicegui.ui.screens.lab.shares_chart import SharesChart
from dicegui.ui.style import themes
from dicegui.ui.text.phrases import without_marks
from tests.driver import shows
from tests.strokes import lettering, strokes

ENTRANTS = [Pupil("<b>&", 8, 11), 10, "Expert"]


def won(*matches):
    ways = dict(zip([(1, 0, 0), (0, 1, 0), (0, 0, 1)], matches, strict=True))
    outcomes = [{(way, seat): count for way, count in ways.items()} for seat in range(3)]
    games = sum(matches)
    return Snapshot(3, outcomes, [games] * 3, [0, games // 4, games // 2])


def shown(qtbot, chart, curve, entrants=ENTRANTS):
    qtbot.addWidget(chart)
    chart.resize(900, 600)
    chart.show_curve(Experiment(entrants, 4, 1000, isinstance(chart, RankingChart)), curve)
    return chart


def colours_around(chart, x, y, reach):
    spot = QRectF(x - reach, y - reach, 2 * reach, 2 * reach).toRect()
    return [n for n, colour in enumerate(themes.current().players) if shows(chart, colour, spot)]


def texts(chart):
    """Return what a saved copy says, in the order in which it is drawn."""
    drawing = ElementTree.fromstring(chart.as_file("svg"))
    return [each.text.strip() for each in drawing.findall(".//{*}text")]


def holds(texts, *run):
    """A font may split one text into several."""
    return "".join(run).replace(" ", "") in "".join(texts).replace(" ", "")


@pytest.mark.parametrize(("wins", "top"), [((20, 30, 50), 60), ((5, 5, 90), 100)])
def test_the_scale_names_the_share_at_each_height(qtbot, wins, top):
    chart = shown(qtbot, SharesChart(), [won(5, 3, 2), won(*wins)])
    plot, painted = chart.plot(chart.area(), chart.text_size()), strokes(chart)
    heights = [painted.place_of(f"{share}%").center().y() for share in (0, top // 2, top)]
    assert heights == pytest.approx([plot.bottom(), plot.center().y(), plot.top()], abs=0.5)


def test_each_line_passes_through_its_shares(qtbot):
    chart = shown(qtbot, SharesChart(), [won(5, 3, 2), won(10, 55, 35), won(200, 300, 500)])
    plot = chart.plot(chart.area(), chart.text_size())
    for across, shares in (0, (0.5, 0.3, 0.2)), (0.5, (0.1, 0.55, 0.35)), (1, (0.2, 0.3, 0.5)):
        for seat, share in enumerate(shares):
            x, y = plot.left() + plot.width() * across, plot.bottom() - plot.height() * share / 0.6
            assert colours_around(chart, x, y, reach=9) == [seat]


def test_a_band_is_as_wide_as_the_margin(qtbot):
    chart = shown(qtbot, SharesChart(), [won(1, 1, 8), middle := won(10, 10, 80), won(99, 99, 802)])
    plot, picture = chart.plot(chart.area(), chart.text_size()), chart.grab().toImage()

    def is_tinted(margins):
        y = plot.bottom() - plot.height() * (0.8 + margins * middle.margins[2])
        return picture.pixelColor(round(plot.center().x()) + 3, round(y)).name() != ground

    ground = themes.current().surface
    assert [is_tinted(each) for each in (-1.2, -0.8, 0.8, 1.2)] == [False, True, True, False]


def test_the_key_gives_each_name_its_own_numbers(qtbot):
    drawn = texts(shown(qtbot, SharesChart(), [won(200, 300, 500)]))
    assert holds(drawn, "<b>&", "20.0% ± 2.5%", "bust in 0% of games")
    assert holds(drawn, "Expert computer", "50.0% ± 3.1%", "bust in 50% of games")


def test_the_key_is_in_the_order_of_the_lines_and_has_their_colours(qtbot):
    chart = shown(qtbot, SharesChart(), [won(300, 200, 500)])
    x = chart.plot(chart.area(), chart.text_size()).right() + chart.text_size() * 2
    picture, players = chart.grab().toImage(), themes.current().players
    across = range(round(x) - 8, round(x) + 8)
    pixels = [picture.pixelColor(x, y).name() for y in range(600) for x in across]
    assert [*dict.fromkeys(players.index(each) for each in pixels if each in players)] == [2, 0, 1]


def test_a_lane_marks_the_margin_and_one_third(qtbot):
    chart = shown(qtbot, RankingChart(), [end := won(20, 40, 40)])
    lane, picture = chart.cells(chart.area(), chart.text_size(), 0, 2)[3], chart.grab().toImage()

    def differs(share, y):
        """Tell whether anything is drawn here on the empty part of the lane."""
        x, ground = round(lane.left() + lane.width() * share / 0.5), round(lane.right()) - 9
        near = [(x + dx, round(y) + dy) for dx in (-1, 0, 1) for dy in (-2, 0, 2)]
        return any(picture.pixel(x, y) != picture.pixel(ground, y) for x, y in near)

    ends = [0.2 + end.margins[0] + step for step in (-0.01, 0.01)]
    assert [differs(share, lane.center().y()) for share in ends] == [True, False]
    assert [differs(share, lane.top() + 3) for share in (0.32, 1 / 3)] == [False, True]


def test_the_ranking_has_a_row_for_each_with_the_best_on_top(qtbot):
    chart = shown(qtbot, RankingChart(), [won(270, 450, 280)])
    assert holds(
        texts(chart),
        *("1", "Roll up to 10", "10, 10", "45.0% ± 3.1%", "1"),
        *("2", "Expert computer", "28.0% ± 2.8%", "2 to 3"),
        *("3", "<b>&", "8, 11", "27.0% ± 2.7%", "2 to 3"),
    )
    assert (
        "Place 3: <b>&, 27.0% ± 2.7%. It may really belong anywhere from place 2 to place 3."
        in chart.accessibleName()
    )
    assert "Place 1: Roll up to 10, 45.0% ± 3.1%. Place 2:" in chart.accessibleName()
    assert "1,000 of 1,000. Every match started from 4 points." in chart.caption


@pytest.mark.parametrize("direction", [Qt.LeftToRight, Qt.RightToLeft])
def test_a_bar_is_as_long_as_its_share_and_runs_from_the_left(qtbot, direction):
    chart = shown(qtbot, RankingChart(), [won(150, 450, 400)])
    chart.setLayoutDirection(direction)
    for row, (colour, share) in enumerate([(1, 0.45), (2, 0.4), (0, 0.15)]):
        place, _, _, lane, *_ = chart.cells(chart.area(), chart.text_size(), 0, row)
        assert (place.x() > lane.x()) == (direction == Qt.RightToLeft)
        end, y = lane.left() + lane.width() * share / 0.5, lane.center().y() - lane.height() / 5
        assert [colours_around(chart, x, y, 1) for x in (end - 5, end + 5)] == [[colour], []]


def test_forty_fit_on_the_card_without_overlap(qtbot):
    outcomes = [{((1, 0, 0), 0): n, ((1, 0, 0), 1): 99 - n} for n in range(40)]
    names = [Pupil(f"Team {n}", 9, 9) for n in range(40)]
    chart = shown(qtbot, RankingChart(), [Snapshot(3, outcomes, [99] * 40, [0] * 40)], names)
    assert [each for each in texts(chart) if "Team" in each] == [each.name for each in names[::-1]]
    area = chart.area().adjusted(-1, -1, 1, 1)
    rows = [chart.cells(chart.area(), 12, column, row) for column in (0, 1) for row in (0, 1, 19)]
    cells = [cell.adjusted(0, 0.1, 0, 0) for row in rows for cell in row]
    assert all(area.contains(cell) and sum(map(cell.intersects, cells)) == 1 for cell in cells)


@pytest.mark.parametrize("width", [770, 1200])
def test_a_long_name_is_cut_and_not_shrunk_and_no_words_overlap(qtbot, width):
    outcomes = [{((1, 0, 0), 0): n, ((1, 0, 0), 1): 99 - n} for n in range(40)]
    names = [Pupil(f"{'W' * 21} {n}", 9, 9) for n in range(40)]
    chart = shown(qtbot, RankingChart(), [Snapshot(3, outcomes, [99] * 40, [0] * 40)], names)
    chart.resize(width, 600)
    _, *written = lettering(chart)
    assert min(each.pixels for each in written) >= 8
    assert len({each.words for each in written if each.words.startswith("W")}) == 40
    assert all(each.ink.top() >= chart.area().top() for each in written)
    assert not any(one.ink.intersects(other.ink) for one, other in combinations(written, 2))


def test_the_axis_counts_the_matches_and_the_key_has_each_name_by_its_line(qtbot):
    chart = shown(qtbot, SharesChart(), [won(300, 200, 500)])
    plot = chart.plot(chart.area(), chart.text_size())
    ink = {each.words: each.ink.center() for each in lettering(chart)}
    across = [(ink[count].x() - plot.left()) / plot.width() for count in ("10", "100", "1,000")]
    assert across == pytest.approx([0, 0.5, 1], abs=0.01)
    for seat, name in enumerate(["<b>&", "Roll up to 10", "Expert computer"]):
        x = plot.right() + chart.text_size() * 2
        assert colours_around(chart, x, ink[name].y(), reach=9) == [seat]
    assert "Roll up to 10, 20.0% ± 2.5%, bust in 25% of games." in chart.accessibleName()


def test_the_ranking_has_its_headings_over_their_columns(qtbot):
    chart = shown(qtbot, RankingChart(), [won(100, 700, 200)])
    ink = {without_marks(each.words): each.ink for each in lettering(chart)}
    assert ink["Limits"].left() == pytest.approx(ink["8, 11"].left(), abs=2)
    assert ink["Place range"].right() > ink["70.0% ± 2.8%"].right() > ink["8, 11"].right()
    assert chart.top == pytest.approx(0.77)  # so that the longest bar is not cut off


def test_a_margin_reaches_below_the_share_too(qtbot):
    chart = shown(qtbot, RankingChart(), [end := won(20, 41, 39)])
    lane, picture = chart.cells(chart.area(), chart.text_size(), 0, 2)[3], chart.grab().toImage()
    xs = [lane.left() + lane.width() * (0.2 - end.margins[0] + d) / 0.5 for d in (-0.01, 0.01)]
    found = [picture.pixelColor(round(x), round(lane.center().y())).name() for x in xs]
    assert [each == themes.current().players[0] for each in found] == [True, False]


def test_each_band_has_the_colour_of_its_line(qtbot):
    chart = shown(
        qtbot, SharesChart(), [won(1, 3, 6), middle := won(10, 30, 60), won(99, 300, 601)]
    )
    plot, picture = chart.plot(chart.area(), chart.text_size()), chart.grab().toImage()
    theme = themes.current()
    for seat, share in enumerate(middle.shares):
        y = plot.bottom() - plot.height() * (share + middle.margins[seat] / 2)
        found = picture.pixelColor(round(plot.center().x()) + 3, round(y)).getRgb()
        inks = zip(
            QColor(theme.players[seat]).getRgb(), QColor(theme.surface).getRgb(), strict=True
        )
        assert found == pytest.approx([0.18 * ink + 0.82 * ground for ink, ground in inks], abs=3)
