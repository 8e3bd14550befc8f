"""Which words and shapes a lane has, in which colour and where."""

import itertools

import pytest
from PySide6.QtCore import QAbstractAnimation, QSize
from PySide6.QtWidgets import QWidget

from dicegui.game.seats import Highest, Seat, Status
from dicegui.strategy import Position
from dicegui.strategy.coach import advise
from dicegui.ui.table.player_widget import PlayerWidget
from dicegui.ui.table.track import Track
from tests.strokes import strokes

BEN = Seat("Ben", colour=5, points=6, total=9, status=Status.TO_PLAY, dice=(4, 5))
TRACK = Track(QSize(1200, 110))


@pytest.fixture
def lane(qtbot):
    qtbot.addWidget(parent := QWidget())
    lane = PlayerWidget(BEN, parent)
    lane.resize(1200, 110)
    yield lane  # noqa: PT022, so that the parent lives on


def drawn(lane, top=None, beat=0, **changes):
    lane.show_seat(BEN._replace(**changes), top, beat)
    return strokes(lane)


def cell(stroke):
    return TRACK.total_at(stroke.rect.center())


def whole(painted):
    return [each.ink for each in painted if each.rect == TRACK.rect]


def coins(painted, kind):
    return sum(TRACK.name_area.contains(each.rect) for each in painted.of(kind, BEN.colour))


@pytest.mark.parametrize(
    ("status", "total", "total_ink", "words", "emblem"),
    [
        (Status.WAITING, 9, "text", [], None),
        (Status.BEING_DEALT, 9, "text", [("Rolling", "text")], 3),
        (Status.TO_PLAY, 9, "text", [("Playing", "text")], 3),
        (Status.NEXT, 9, "text", [("Next", "muted")], None),
        (Status.HIGHEST, 9, "accent", [("Highest", "accent")], None),
        (Status.KEPT_HIGHEST, 13, "accent", [("Highest", "accent")], None),
        (Status.BEHIND, 9, "text", [("Beaten", "muted")], None),
        (Status.BUST, 14, "danger", [("Bust", "danger")], None),
        (Status.WON_GAME, 9, "accent", [("Game won", "on_primary")], None),
    ],
)
def test_each_status_has_its_own_look(lane, status, total, total_ink, words, emblem):
    painted = drawn(lane, status=status, total=total)
    facts = [("Ben", "text"), (str(total), total_ink), ("6 points", "text")]
    assert painted.words() == facts + words
    assert whole(painted) == (["active", 5] if emblem else ["surface", "edge"])
    emblems = painted.of("polygon", "accent")  # an arrow has 3 corners
    assert [each.what for each in emblems] == ([emblem] if emblem else [])
    assert all(each.rect.right() < painted.place_of("Ben").left() for each in emblems)
    badges = [each for each in painted.of("fill", "primary") if not cell(each)]
    assert len(badges) == (status == Status.WON_GAME)


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ({"level": "Expert"}, ("Expert computer", "muted")),
        ({"stand_in": "Easy"}, ("Played by: Easy computer", "accent")),
    ],
)
def test_a_computer_is_named_below_the_points_and_a_gain_below_the_status(lane, change, line):
    painted = drawn(lane, status=Status.BEHIND, gain=-2, **change)
    assert {line, ("-2 points", "text")} < set(painted.words())
    for area, rows in [
        (TRACK.name_area, ["Ben", "6 points", line[0]]),
        (TRACK.total_area, ["9"]),
        (TRACK.status_area, ["Beaten", "-2 points"]),
    ]:
        places = [painted.place_of(words) for words in rows]
        assert all(area.contains(each.center()) for each in places)
        assert all(a.bottom() < b.top() + 3 for a, b in itertools.pairwise(places))


def test_the_last_two_cells_are_tinted_and_only_the_step_past_13_is_red(lane):
    painted = drawn(lane, dice=(), total=0)
    cells = [(cell(each), each.ink) for each in painted.of("fill")[1:] if cell(each)]
    assert cells == [*((total, "border") for total in range(1, 13)), (13, "primary"), (14, "red")]
    assert painted.words() == [("Ben", "text"), ("6 points", "text"), ("Playing", "text")]
    assert (coins(painted, "fill"), coins(painted, "outline")) == (3, 2)
    for last, ink in (4, 5), (5, "red"):
        painted = drawn(lane, dice=(4, 5, last), total=9 + last)
        dice = painted.of("die")
        assert [(each.what, cell(each)) for each in dice] == [(4, 4), (5, 9), (last, 9 + last)]
        trail = painted.of("fill")[-3:]
        assert [each.ink for each in trail] == [5, 5, ink]
        assert [
            round(a.rect.right() - b.rect.center().x()) for a, b in zip(trail, dice, strict=True)
        ] == [0] * 3


@pytest.mark.parametrize(("total", "place", "ink"), [(7, 7, 5), (13, 13, 5), (16, 14, "red")])
def test_a_total_without_dice_is_a_counter_at_the_end_of_its_trail(lane, total, place, ink):
    *_, trail, disc, ring, number = drawn(lane, dice=(), total=total)
    assert (trail.ink, disc.ink, ring.ink, number[1:3]) == (ink, "die", ink, (str(total), "pip"))
    assert trail.rect.right() == pytest.approx(TRACK.centre(place).x())
    assert cell(disc) == cell(number) == place


@pytest.mark.parametrize(("is_final", "style"), [(True, ""), (False, "dashed")])
def test_the_line_follows_the_highest_total_and_is_dashed_until_it_is_final(lane, is_final, style):
    (line,) = drawn(lane, Highest(11, is_final)).of("line")
    assert (line.what, line.ink, line.rect.height()) == (style, "accent", 110)
    assert TRACK.slot(11).right() < line.rect.x() < TRACK.slot(12).left()
    assert drawn(lane).of("line") == []


@pytest.mark.parametrize(
    ("position", "marks", "inks"),
    [
        (((2, 2, 2), (11, 9, 7), 1), "+1 +2 +3 +4 +5…6", ["accent", "text"]),
        (((2, 2, 2), (9, 12, 7), 1), "+1 +2…6", ["text", "accent"]),
        (((2, 2, 2), (11, 8, 7), 1), "+1 +2 +3 +4 +5 +6", ["accent", "text"]),
        (((4, 4, 4), (6, 6, 7), 2), "+1 +2 +3 +4 +5 +6", ["text", "text"]),  # a tie
    ],
)
def test_the_working_has_each_face_on_its_cell_and_lights_the_better_choice(
    lane, position, marks, inks
):
    advice = advise(Position(*position))
    lane.show_working(advice, with_chances=True)
    painted = strokes(lane)
    *cells, roll, miss = painted.of("text")[3:]
    expected = []
    for mark, landing in zip(marks.split(), advice.landings, strict=False):
        total, ink = landing.total, "danger" if landing.total == 14 else "accent"
        expected += [(mark, ink, total), (f"{landing.chance:.0%}", "text", total)]
    assert [(each.what, each.ink, cell(each)) for each in cells] == expected
    outlines = [(each.ink, cell(each)) for each in painted.of("outline") if each.what == "dashed"]
    assert outlines == [each[1:] for each in expected[::2]]
    assert cells[0].rect.bottom() < cells[1].rect.center().y()
    assert [roll.what[:4], miss.what[:4], roll.ink, miss.ink] == ["Roll", "Miss", *inks]
    assert roll.rect.bottom() < miss.rect.center().y()
    assert lane.accessibleDescription().startswith("If you roll a 1, you have")
    assert (len(drawn(lane).words()), lane.accessibleDescription()) == (4, "")
    assert lane.accessibleName() == "Ben, 6 points, dice 4 and 5, total 9, Playing"


@pytest.mark.parametrize(("gain", "counted"), [(2, [6, 6, 8, 8]), (-2, [6, 6, 4, 4])])
def test_the_points_count_from_the_old_to_the_new(lane, gain, counted):
    drawn(lane, beat=1000, points=6 + gain, gain=gain)
    for share, points in zip((0, 0.2, 0.8, 1), counted, strict=True):
        lane._counting.setCurrentTime(round(lane._counting.duration() * share))
        shown = [words for words, _ in strokes(lane).words() if words[1:] == " points"]
        assert shown == [f"{points} points"]
    assert ("2 points", "text") in drawn(lane, beat=1000, points=2).words()  # at once, as by Undo


@pytest.mark.parametrize(("face", "rays", "flash"), [(3, 0, []), (4, 12, []), (5, 0, ["red"])])
def test_only_a_13_sparkles_and_only_a_bust_flashes_and_shakes(lane, face, rays, flash):
    landed = {"dice": (4, 5, face), "total": 9 + face}
    lane.roll(beat=1000)
    drawn(lane, beat=1000, **landed)
    if lane._flourish.state() == QAbstractAnimation.State.Running:
        lane._flourish.setCurrentTime(100)
    painted = strokes(lane)
    assert (len(painted.of("line", "accent")), whole(painted)[2:]) == (rays, flash)
    if rays:
        centres = [each.rect.center().x() for each in painted.of("line")]
        assert sum(centres) / rays == pytest.approx(TRACK.centre(13).x())
    assert (painted.of("die")[0].rect.center() != TRACK.centre(4)) == bool(flash)
    drawn(lane)
    painted = drawn(lane, beat=1000, **landed)  # without a roll, as in Review
    assert (painted.of("line"), whole(painted)[2:]) == ([], [])


def test_a_cleared_lane_keeps_only_its_player_and_two_dice_tumble_apart_and_drop(lane):
    drawn(lane, Highest(9, is_final=True), status=Status.WON_GAME, gain=2)
    lane.clear()
    painted = strokes(lane)
    assert painted.words() == [("Ben", "text"), ("6 points", "text")]
    assert painted.of("die") == painted.of("line") == []
    lane.roll(beat=1000, count=2)
    frames = []
    for time in range(0, 1001, 100):
        lane._tumble.setCurrentTime(time)
        frames.append(lane.dice())
    first, second = zip(*frames, strict=True)
    assert len({die.face for die in first}) > 3
    assert len({die.angle for die in first}) == len(first)
    assert min(die.centre.y() for die in first) < TRACK.rect.center().y() - 5
    assert first[-1].centre.x() + TRACK.cell < second[-1].centre.x()
    drawn(lane, beat=1000, dice=(1, 6), total=7)
    assert lane.dice() == [first[-1]._replace(face=1), second[-1]._replace(face=6)]
    lane._landing.setCurrentTime(lane._landing.duration() // 2)
    assert [(each.what, cell(each)) for each in strokes(lane).of("die")] == [(1, 1), (6, 7)]
