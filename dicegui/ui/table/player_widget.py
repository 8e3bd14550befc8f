"""One player's widget: a lane from 1 to 13, on which each die lands on the total that it makes."""

import math
from itertools import accumulate

from PySide6.QtCore import QEasingCurve, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from dicegui._seats import Highest, Seat, Status
from dicegui.rules import TARGET
from dicegui.strategy.coach import Advice
from dicegui.ui.style import paint, themes
from dicegui.ui.style.motion import Motion, between
from dicegui.ui.table import throw
from dicegui.ui.table.die import Die
from dicegui.ui.table.lane_art import LaneArt
from dicegui.ui.table.track import Track
from dicegui.ui.text import coach, players

# How long each motion lasts, in beats. A beat is the time of one tumble.
LANDING = 0.28
_FLOURISH = 1.6  # of a bust or a 13
_COUNTING = 2.2  # of the points, up or down
_SHAKES = 4


class PlayerWidget(QLabel):
    """A QLabel, so that screen readers take it for the text that it is."""

    def __init__(self, seat: Seat, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.seat = seat
        self._top: Highest | None = None
        self._advice: Advice | None = None
        self._in_the_air = self._just_landed = 0  # how many dice
        self._earlier_points = seat.points
        self._backdrop: tuple[object, QPixmap] = None, QPixmap()
        self._tumble = Motion(self, self.update)
        self._landing = Motion(self, self.update, QEasingCurve.Type.OutCubic)
        self._flourish = Motion(self, self.update)
        self._counting = Motion(self, self.update, QEasingCurve.Type.InOutCubic)

    def show_seat(self, seat: Seat, top: Highest | None, beat: int) -> None:
        """Show a new state. Whatever moves takes its time from `beat`, in milliseconds."""
        has_landed = self._in_the_air and len(seat.dice) > len(self.seat.dice)
        self._just_landed, self._in_the_air = self._in_the_air if has_landed else 0, 0
        self._tumble.play(0)
        self._landing.play(beat * LANDING if has_landed else 0)
        self._flourish.play(beat * _FLOURISH if has_landed and seat.total >= TARGET else 0)
        self._earlier_points = self.seat.points
        self._counting.play(
            beat * _COUNTING if seat.gain and seat.points != self.seat.points else 0
        )
        self.seat, self._top, self._advice = seat, top, None
        self.setAccessibleName(players.described(seat))
        self.setAccessibleDescription("")

    def clear(self) -> None:
        self.show_seat(self.seat._replace(dice=(), total=0, gain=0, status=Status.WAITING), None, 0)

    def throw(self, beat: int, count: int = 1) -> None:
        """Set dice tumbling. The lane is not told their faces until `show_seat`."""
        self._in_the_air = count
        self._tumble.play(beat)

    def show_working(self, advice: Advice) -> None:
        self._advice = advice
        self.setAccessibleDescription(coach.working(advice))
        self.update()

    def dice(self) -> list[Die]:
        """Return the dice as they are to be drawn at this instant."""
        track, seat = Track(self.size()), self.seat
        totals = list(accumulate(seat.dice, initial=0))
        dice = [
            throw.at_rest(track, *each, seat.number)
            for each in zip(seat.dice, totals[1:], strict=True)
        ]
        lying = len(dice) - self._just_landed
        dice[lying:] = (
            throw.dropping(track, totals[lying], nth, self._landing.progress, die)
            for nth, die in enumerate(dice[lying:])
        )
        for nth in range(self._in_the_air):
            variety = 0 if seat.dice else seat.number + 4 * nth  # so that no two open alike
            dice.append(throw.tumbling(track, seat.total, nth, self._tumble.progress, variety))
        return dice

    def paintEvent(self, event: QPaintEvent) -> None:
        track, flourish, dice = Track(self.size()), self._flourish.progress, self.dice()
        is_busting = flourish < 1 and self.seat.total > TARGET
        with paint.painting(self) as painter:
            art = LaneArt(painter, track, self.seat)
            painter.drawPixmap(0, 0, self._cached_backdrop(track))
            if (counted := self._counting.progress) < 1:
                art.points(between(self._earlier_points, self.seat.points, counted))
            if is_busting:
                art.flash(flourish)
                shake = math.sin(flourish * _SHAKES * math.tau) * (1 - flourish)
                painter.translate(shake * track.unit / 5, 0)
            art.trail(dice[len(self.seat.dice) - 1].centre.x() if self.seat.dice else self.width())
            if flourish < 1 and not is_busting:
                art.sparkle(flourish)
            if self.seat.total and not self.seat.dice:
                art.counter()
            for die in dice:
                die.paint(painter)
            paint.focus_ring(painter, self, track.unit * 0.28, inset=track.unit * 0.07)

    def _cached_backdrop(self, track: Track) -> QPixmap:
        """All that stands still is drawn once, which leaves each frame little to do."""
        ratio = self.devicePixelRatioF()
        shown = self.seat, self._top, self._advice, self._counting.progress < 1
        key = shown, self.size(), ratio, themes.current()
        if key != self._backdrop[0]:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with paint.painting(pixmap) as painter:
                self._paint_backdrop(painter, track)
            self._backdrop = key, pixmap
        return self._backdrop[1]

    def _paint_backdrop(self, painter: QPainter, track: Track) -> None:
        art = LaneArt(painter, track, self.seat)
        art.ground(self._top)
        art.name()
        art.total()
        if self._counting.progress == 1:
            art.points(self.seat.points)
        if self._advice:
            art.working(self._advice)
        else:
            art.status()
