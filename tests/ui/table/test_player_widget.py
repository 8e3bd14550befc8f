"""What a player's widget really paints, read from its pixels."""

from itertools import pairwise, product

import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QWidget

from dicegui.game.seats import Highest, seats
from dicegui.strategy import Position
from dicegui.strategy.coach import advise
from dicegui.ui.style import themes
from dicegui.ui.table.player_widget import PlayerWidget
from dicegui.ui.table.track import Track
from tests.driver import shows
from tests.matches import game, recorded
from tests.strokes import on_screen

ANN = seats(recorded(game((9, 5, 5))))[0]


@pytest.fixture
def widget(qtbot):
    qtbot.addWidget(parent := QWidget())
    widget = PlayerWidget(ANN, parent)
    widget.resize(1200, 110)
    yield widget  # noqa: PT022, so that the parent lives on


def picture(widget, area=None, **changes):
    widget.show_seat(ANN._replace(**changes), None, 0)
    image = widget.grab().toImage()
    return image.copy(getattr(Track(widget.size()), area).toRect()) if area else image


@pytest.mark.parametrize(
    ("area", "change"),
    [
        ("name_area", {"name": "Anna"}),
        ("name_area", {"points": 4}),
        ("name_area", {"level": "Easy"}),
        ("name_area", {"stand_in": "Easy"}),
        ("total_area", {"total": 10}),
        ("status_area", {"gain": 2}),
    ],
)
def test_each_fact_is_painted_in_its_place(widget, area, change):
    assert picture(widget, area, **change) != picture(widget, area)


def test_the_working_marks_the_cells_in_reach_and_gives_chances_only_if_asked(widget):
    track, pictures = Track(widget.size()), [picture(widget)]
    for with_chances in False, True:
        widget.show_working(advise(Position((2, 2, 2), (9, 5, 5), 0)), with_chances)
        pictures.append(widget.grab().toImage())
    areas = {total: track.slot(total) for total in range(1, 15)} | {"status": track.status_area}
    marks, chances = (
        [key for key, area in areas.items() if one.copy(area.toRect()) != other.copy(area.toRect())]
        for one, other in pairwise(pictures)
    )
    assert (marks, chances) == ([10, 11, 12, 13, 14], [10, 11, 12, 13, 14, "status"])


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_its_pips_on_the_total_that_it_makes(widget, face):
    image, track = picture(widget, dice=(2, face)), Track(widget.size())
    places = [QPointF(x, y) * track.die_size / 4 for x in (-1, 0, 1) for y in (-1, 0, 1)]
    colours = [image.pixelColor((track.centre(2 + face) + each).toPoint()) for each in places]
    assert colours.count(QColor(themes.current().pip)) == face


def test_other_dice_with_the_same_total_are_drawn_afresh(widget):
    cell = Track(widget.size()).slot(3).toRect()
    three, four = (picture(widget, dice=dice).copy(cell) for dice in ((3, 6), (4, 5)))
    pip = QColor(themes.current().pip)
    assert [each.pixelColor(each.rect().center()) == pip for each in (three, four)] == [True, False]


def test_a_die_lands_in_less_than_half_a_beat(widget):
    widget.roll(beat=1000)
    widget.show_seat(ANN._replace(dice=(4, 5, 1)), None, beat=1000)
    animations = widget.findChildren(QAbstractAnimation)
    (landing,) = [each for each in animations if each.state() == QAbstractAnimation.State.Running]
    in_the_air = widget.dice()[-1]
    landing.setCurrentTime(500)
    assert in_the_air.centre != widget.dice()[-1].centre == Track(widget.size()).centre(10)


def look_alike(one, other):
    """Qt may round a gradient by one shade where only a part of it is repainted."""
    shades = zip(bytes(one.constBits()), bytes(other.constBits()), strict=True)
    return one == other or all(abs(a - b) <= 1 for a, b in shades)


@pytest.mark.parametrize(
    ("before", "after"),
    [((), (1, 1)), ((), (6, 6)), *[((a, a), (a, a, b)) for a, b in product((1, 6), repeat=2)]],
)
@pytest.mark.parametrize("size", [(1200, 110), (600, 200), (1200, 40)])
def test_a_roll_leaves_no_stale_pixel_on_the_screen(qtbot, widget, before, after, size):
    window = widget.window()
    widget.resize(*size)
    widget.show_seat(ANN._replace(dice=before, total=sum(before)), None, 0)
    with qtbot.waitExposed(window):
        window.show()

    def watch_each_frame():
        for motion in widget.findChildren(QAbstractAnimation):
            if motion.state() == QAbstractAnimation.State.Running:
                motion.pause()
                for tenth in range(11):
                    motion.setCurrentTime(motion.duration() * tenth // 10)
                    assert look_alike(on_screen(widget), window.grab().toImage())

    widget.roll(beat=1000, count=len(after) - len(before))
    watch_each_frame()
    widget.show_seat(ANN._replace(dice=after, total=sum(after)), None, beat=1000)
    watch_each_frame()


def test_a_landing_that_is_cut_short_leaves_no_piece_of_its_die(qtbot, widget):
    window, landed = widget.window(), ANN._replace(dice=(1, 1), total=2)
    widget.show_seat(ANN._replace(dice=(1,), total=1), None, 0)
    with qtbot.waitExposed(window):
        window.show()
    widget.roll(beat=1000)
    widget.show_seat(landed, None, beat=1000)
    widget._landing.pause()
    QApplication.sendPostedEvents()
    widget.show_seat(landed, None, beat=1000)
    assert on_screen(widget) == window.grab().toImage()


def test_the_line_on_the_screen_moves_when_another_player_takes_the_lead(qtbot, widget):
    window, pictures = widget.window(), []
    with qtbot.waitExposed(window):
        window.show()
    for total in 10, 12:
        widget.show_seat(ANN, Highest(total, is_final=True), 0)
        pictures.append(on_screen(widget))
    assert pictures[0] != pictures[1]


def test_a_die_is_seen_while_it_tumbles_and_while_it_drops(widget):
    pip, ahead = themes.current().pip, Track(widget.size()).span(11, 14)
    assert not shows(widget, pip, ahead)
    widget.roll(beat=1000)
    widget._tumble.setCurrentTime(900)
    assert shows(widget, pip, ahead)
    widget.show_seat(ANN._replace(dice=(4, 5, 3), total=12), None, beat=1000)
    assert shows(widget, pip, ahead)


def test_the_points_stay_once_they_have_been_counted(widget):
    widget.show_seat(ANN._replace(points=6, gain=4), None, beat=1000)
    counting = widget.grab().toImage()
    widget._counting.setCurrentTime(widget._counting.duration())
    counted = widget.grab().toImage()
    widget.show_seat(ANN, None, 0)
    widget.grab()  # so that nothing drawn before is used again
    assert counting != counted == picture(widget, points=6, gain=4)


def test_there_is_a_full_coin_for_every_two_points_and_the_number_beside_them(widget):
    track, colour = Track(widget.size()), QColor(themes.current().players[0])
    row, numbers = track.row(track.name_area, 0.3, 0.4), []
    step = min(track.unit * 0.36, row.width() / 10)
    centres = [QPointF(row.left() + (coin + 0.4) * step, row.center().y()) for coin in range(5)]
    for points in 0, 4, 10:
        image = picture(widget, points=points)
        is_full = [image.pixelColor(each.toPoint()) == colour for each in centres]
        assert is_full == [coin < points / 2 for coin in range(5)]
        numbers.append(image.copy(row.adjusted(step * 5.2, 0, 0, 0).toRect()))
    assert numbers[0] != numbers[1] != numbers[2]


def test_the_lit_lane_is_outlined_in_its_players_colour(widget):
    edge = picture(widget, colour=3).pixelColor(widget.width() // 2, 1)
    assert edge == QColor(themes.current().players[3])


def test_each_cell_of_the_working_shows_the_chance_after_its_own_face(widget):
    advice, track, pictures = advise(Position((2, 2, 2), (9, 5, 5), 0)), Track(widget.size()), []
    landings = [each._replace(chance=0.99) if each.face == 2 else each for each in advice.landings]
    for shown in advice, advice._replace(landings=landings):
        widget.show_working(shown, with_chances=True)
        pictures.append(widget.grab().toImage())
    cells = {total: track.slot(total).toRect() for total in range(10, 15)}
    assert [n for n, cell in cells.items() if pictures[0].copy(cell) != pictures[1].copy(cell)] == [
        11
    ]


def test_the_working_appears_on_the_screen_and_goes_again(qtbot, widget):
    with qtbot.waitExposed(window := widget.window()):
        window.show()
    plain = on_screen(widget)
    widget.show_working(advise(Position((2, 2, 2), (9, 5, 5), 0)), with_chances=True)
    assert on_screen(widget) != plain
    widget.show_seat(ANN, None, 0)
    assert on_screen(widget) == plain
