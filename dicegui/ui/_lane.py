"""One player's widget: a lane from 1 to 13, on which each die lands on the total that it makes."""

import math
from dataclasses import replace
from itertools import accumulate

from PySide6.QtCore import QEasingCurve, QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from dicegui.rules import TARGET
from dicegui.ui import _paint, _theme, _words
from dicegui.ui._die import Die
from dicegui.ui._lane_art import LaneArt
from dicegui.ui._motion import Motion, between
from dicegui.ui._seats import Seat, State
from dicegui.ui._track import BUST_CELL, Track

LANDING = 0.28  # the drop into a cell, as a share of the tumble before it
_TUMBLING_FACES = (3, 6, 2, 4, 1, 5, 2, 6, 4)  # the same on every throw, so they tell nothing
_AIR_ANGLE, _AIR_SIZE = 35, 1.1


class Lane(QLabel):
    """A QLabel, so that screen readers take it for the text that it is."""

    def __init__(self, seat: Seat, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.seat = seat
        self._to_beat: int | None = None
        self._shows_landing_places = False
        self._in_the_air = self._just_landed = 0  # how many dice
        self._earlier_points = seat.points
        self._backdrop: tuple[object, QPixmap] = None, QPixmap()
        self._tumble = Motion(self, self.update)
        self._landing = Motion(self, self.update, QEasingCurve.Type.OutCubic)
        self._moment = Motion(self, self.update)  # of a bust or a 13
        self._counting = Motion(self, self.update, QEasingCurve.Type.InOutCubic)

    def show_seat(self, seat: Seat, to_beat: int | None, beat: int) -> None:
        """Show a new state. Whatever moves takes its time from `beat`, in milliseconds."""
        has_landed = self._in_the_air and len(seat.dice) > len(self.seat.dice)
        self._just_landed, self._in_the_air = self._in_the_air if has_landed else 0, 0
        self._tumble.play(0)
        self._landing.play(beat * LANDING if has_landed else 0)
        self._moment.play(beat * 1.6 if has_landed and seat.total >= TARGET else 0)
        self._earlier_points = self.seat.points
        self._counting.play(beat * 2.2 if seat.gain and seat.points != self.seat.points else 0)
        self.seat, self._to_beat, self._shows_landing_places = seat, to_beat, False
        self.setAccessibleName(_words.seat(seat))

    def throw_opening(self, beat: int) -> None:
        self.show_seat(replace(self.seat, dice=(), gain=0, state=State.WAITING), None, 0)
        self.throw(beat, count=2)

    def throw(self, beat: int, count: int = 1) -> None:
        """Set dice tumbling. The lane is not told their faces until `show_seat`."""
        self._in_the_air = count
        self._tumble.play(beat)

    def show_landing_places(self) -> None:
        self._shows_landing_places = True
        self.update()

    def dice(self) -> list[Die]:
        """Return the dice as they are to be drawn at this instant."""
        track, faces = Track(self.size()), self.seat.dice
        first_to_land = len(faces) - self._just_landed
        dice = []
        for place, (face, total) in enumerate(zip(faces, accumulate(faces), strict=True)):
            tilt = 14 if total > TARGET else (total * 5 + self.seat.number * 3) % 7 - 3
            drop = self._landing.progress if place >= first_to_land else 1
            hover = _hover(sum(faces[:first_to_land]), place - first_to_land)
            centre = track.centre(between(hover, min(total, BUST_CELL), drop))
            size = track.die_size * between(_AIR_SIZE, 1, drop)
            dice.append(Die(face, centre, size, between(_AIR_ANGLE, tilt, drop)))
        return dice + [self._tumbling_die(track, each) for each in range(self._in_the_air)]

    def paintEvent(self, event: QPaintEvent) -> None:
        track, moment, dice = Track(self.size()), self._moment.progress, self.dice()
        is_busting = moment < 1 and self.seat.state == State.BUST
        with _paint.painting(self) as painter:
            art = LaneArt(painter, track, self.seat)
            painter.drawPixmap(0, 0, self._cached_backdrop(track))
            if (counted := self._counting.progress) < 1:
                art.points(between(self._earlier_points, self.seat.points, counted))
            if is_busting:
                art.flash(moment)
                painter.translate(math.sin(moment * 8 * math.pi) * (1 - moment) * track.unit / 5, 0)
            if self.seat.dice:
                art.trail(grown_to=dice[len(self.seat.dice) - 1].centre.x())
            if moment < 1 and not is_busting:
                art.sparkle(moment)
            for die in dice:
                die.paint(painter)
            _paint.focus_ring(painter, self, track.unit * 0.28, inset=track.unit * 0.07 + 2)

    def _tumbling_die(self, track: Track, number: int) -> Die:
        """It bounces to and fro over the cells where it might land, and comes to rest midway."""
        total, left = self.seat.total, 1 - self._tumble.progress
        offset = number * 4 + (self.seat.number if not self.seat.dice else 0)
        hover = _hover(total, number)
        swing = (_hover(total, 0) - total - 1) * math.cos(left * (2 + offset % 2 / 2) * math.pi)
        headroom = (self.height() - track.die_size * 1.3) / 2
        bounce = QPointF(0, -max(headroom, 0) * abs(math.sin(left * 3 * math.pi)))
        face = _TUMBLING_FACES[(int(left**1.5 * 8) + offset) % len(_TUMBLING_FACES)]
        angle = _AIR_ANGLE + left**1.5 * (450 + offset * 25)
        centre = track.centre(hover - swing * left) + bounce
        return Die(face, centre, track.die_size * _AIR_SIZE, angle)

    def _cached_backdrop(self, track: Track) -> QPixmap:
        """All that stands still is drawn once, which leaves each frame little to do."""
        ratio = self.devicePixelRatioF()
        shown = self.seat, self._to_beat, self._shows_landing_places, self._counting.progress < 1
        key = shown, self.size(), ratio, _theme.current()
        if key != self._backdrop[0]:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with _paint.painting(pixmap) as painter:
                self._paint_backdrop(painter, track)
            self._backdrop = key, pixmap
        return self._backdrop[1]

    def _paint_backdrop(self, painter: QPainter, track: Track) -> None:
        art = LaneArt(painter, track, self.seat)
        art.ground(self._to_beat)
        art.name()
        art.total_and_state()
        if self._counting.progress == 1:
            art.points(self.seat.points)
        if self._shows_landing_places:
            art.landing_places()


def _hover(total: int, number: int) -> float:
    """Return the cell over which a die ends its tumble: the middle of those it might land on."""
    return (total + 1 + min(total + 6, BUST_CELL)) / 2 + 3.5 * number
