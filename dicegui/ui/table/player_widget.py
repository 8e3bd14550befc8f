"""One player's widget: a lane from 1 to 13, on which each die lands on the total that it makes."""

import math
from itertools import accumulate

from PySide6.QtCore import QEasingCurve, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from dicegui.game.seats import Highest, Seat, Status
from dicegui.rules import TARGET
from dicegui.strategy.coach import Advice
from dicegui.ui.style import paint
from dicegui.ui.style.motion import Motion, between
from dicegui.ui.style.picture_cache import PictureCache
from dicegui.ui.table import tumble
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
        self._has_chances = False
        self._in_the_air = self._just_landed = 0  # how many dice
        self._earlier_points = seat.points
        self._backdrop = PictureCache(self, self._paint_backdrop)  # all that does not move
        self._tumble = Motion(self, self._update_around_roll)
        self._landing = Motion(self, self._update_around_roll, QEasingCurve.Type.OutCubic)
        self._flourish = Motion(self, self._update_flourish)
        self._counting = Motion(self, self.update, QEasingCurve.Type.InOutCubic)

    def show_seat(self, seat: Seat, top: Highest | None, beat: int) -> None:
        """Show a new state. Whatever moves takes its time from `beat`, in milliseconds."""
        has_more_to_clear = self._in_the_air or self._just_landed or self._advice
        if has_more_to_clear or (seat, top) != (self.seat, self._top):
            self.update()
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

    def roll(self, beat: int, count: int = 1) -> None:
        """Set dice tumbling. The lane is not told their faces until `show_seat`."""
        self._in_the_air = count
        self._tumble.play(beat)
        self._update_around_roll()  # with animations off, nothing else would repaint it

    def show_working(self, advice: Advice, with_chances: bool) -> None:
        self._advice, self._has_chances = advice, with_chances
        self.setAccessibleDescription(coach.working(advice))
        self.update()

    def dice(self) -> list[Die]:
        """Return the dice as they are to be drawn at this instant."""
        track, seat, lying = self._track, self.seat, self._lying()
        dice = [
            tumble.at_rest(track, *each, seat.colour)
            for each in zip(seat.dice, accumulate(seat.dice), strict=True)
        ]
        dice[len(lying) :] = (
            tumble.dropping(track, sum(lying), nth, self._landing.progress, die)
            for nth, die in enumerate(dice[len(lying) :])
        )
        for nth in range(self._in_the_air):
            variety = 0 if seat.dice else seat.colour + 4 * nth  # so that no two open alike
            dice.append(tumble.tumbling(track, seat.total, nth, self._tumble.progress, variety))
        return dice

    def paintEvent(self, event: QPaintEvent) -> None:
        track, seat, counted = self._track, self.seat, self._counting.progress
        shown = seat, self._top, self._advice, self._has_chances, counted < 1, self._is_at_rest
        with paint.painting(self) as painter:
            self._backdrop.paint(painter, shown)
            if counted < 1:
                points = between(self._earlier_points, seat.points, counted)
                LaneArt(painter, track, seat).points(points)
            if not self._is_at_rest:
                self._paint_race(painter)
            for die in self.dice()[len(seat.dice) :] if self._in_the_air else ():
                die.paint(painter)
            paint.focus_ring(painter, self, track.unit * 0.28, inset=track.unit * 0.07)

    @property
    def _is_at_rest(self) -> bool:
        """Dice that were lying before the latest move are part of the backdrop."""
        return not self._just_landed

    @property
    def _track(self) -> Track:
        return Track(self.size())

    def _lying(self) -> tuple[int, ...]:
        """Return the faces of the dice that have come to rest."""
        return self._before_roll() if self._landing.progress < 1 else self.seat.dice

    def _before_roll(self) -> tuple[int, ...]:
        return self.seat.dice[: len(self.seat.dice) - self._just_landed]

    def _update_around_roll(self) -> None:
        """Only the cells that the dice can reach need repainting."""
        start = sum(self._before_roll())
        self.update(self._track.span(start, start + 6 * (self._just_landed + self._in_the_air)))

    def _update_flourish(self) -> None:
        rays = self._track.span(TARGET - 1, TARGET + 1)
        self.update(rays if self.seat.total == TARGET else self.rect())

    def _paint_backdrop(self, painter: QPainter) -> None:
        art = LaneArt(painter, self._track, self.seat)
        art.ground()
        art.highest(self._top)
        art.name()
        art.total()
        if self._counting.progress == 1:
            art.points(self.seat.points)
        if self._advice:
            art.working(self._advice, self._has_chances)
        if self._advice and self._has_chances:
            art.choices(self._advice)
        else:
            art.status()
        if self._is_at_rest:
            self._paint_race(painter)

    def _paint_race(self, painter: QPainter) -> None:
        """Draw the dice that have landed, on their trail."""
        track, seat, flourish = self._track, self.seat, self._flourish.progress
        art, dice = LaneArt(painter, track, seat), self.dice()[: len(seat.dice)]
        is_busting = flourish < 1 and seat.total > TARGET
        if is_busting:
            art.flash(flourish)
            shake = math.sin(flourish * _SHAKES * math.tau) * (1 - flourish)
            painter.translate(shake * track.unit / 5, 0)
        art.trail(dice[-1].centre.x() if dice else self.width())
        if flourish < 1 and not is_busting:
            art.sparkle(flourish)
        if seat.total and not seat.dice:
            art.counter()
        for die in dice:
            die.paint(painter)
