"""How the parts of a lane are drawn, from left to right in every language."""

from itertools import accumulate

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from dicegui import rules
from dicegui.game.seats import Highest, Seat, Status
from dicegui.rules import STAKE, TARGET
from dicegui.strategy.coach import Advice, Landing
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE, LEFT, RIGHT
from dicegui.ui.style.themes import BUST_RED, tint
from dicegui.ui.table.track import BUST_CELL, Track
from dicegui.ui.text import coach, players
from dicegui.ui.text.phrases import chance, isolated

_EMBLEMS = {
    Status.BEING_DEALT: paint.ARROW,
    Status.TO_PLAY: paint.ARROW,
}


class LaneArt:
    def __init__(self, painter: QPainter, track: Track, seat: Seat) -> None:
        self._painter, self._track, self._seat = painter, track, seat
        self._theme = themes.current()
        self._colour = self._theme.players[seat.colour]
        self._unit = track.unit
        self._is_lit = seat.status in _EMBLEMS

    def ground(self) -> None:
        painter, track, theme, unit = self._painter, self._track, self._theme, self._unit
        outline = paint.pen(self._colour, unit * 0.07) if self._is_lit else paint.pen(theme.edge, 1)
        fill = theme.active if self._is_lit else theme.surface
        paint.box(painter, track.rect, unit * 0.28, fill, outline)
        special = {TARGET: tint(theme.primary, 0.26), BUST_CELL: tint(BUST_RED, 0.24)}
        for total in range(1, BUST_CELL + 1):
            colour = special.get(total, tint(theme.border, 0.16))
            paint.box(painter, track.slot(total), track.cell * 0.16, colour)

    def highest(self, top: Highest | None) -> None:
        painter, track, theme, unit = self._painter, self._track, self._theme, self._unit
        if top:
            x = track.centre(top.total).x() + track.cell / 2
            painter.setPen(paint.pen(theme.accent, unit * 0.05, is_dashed=not top.is_final))
            painter.drawLine(QLineF(x, 0, x, track.rect.height()))

    def name(self) -> None:
        painter, track, seat, unit = self._painter, self._track, self._seat, self._unit
        row = track.row(track.name_area, -0.25 - self._lift(), 0.62)
        if shape := _EMBLEMS.get(seat.status):
            left = QPointF(row.left(), row.center().y())
            right = paint.emblem(painter, shape, left, unit * 0.38, self._theme.accent)
            row.setLeft(right + unit * 0.12)
        name, ink = str(isolated(seat.name)), self._theme.text
        paint.text(painter, row, name, ink, unit * 0.46, bold=True, align=LEFT, lines=2)
        row = track.row(track.name_area, 0.485, 0.3)
        ink = self._theme.accent if seat.stand_in else self._theme.muted
        paint.text(painter, row, players.who_plays(seat), ink, unit * 0.25, align=LEFT)

    def points(self, points: float) -> None:
        """Draw a coin for each stake, and the number. `points` is fractional while it counts."""
        painter, track, unit = self._painter, self._track, self._unit
        row = track.row(track.name_area, 0.3 - self._lift() * 1.25, 0.4)
        step = min(unit * 0.36, row.width() / 10)
        for coin in range(rules.WINNING_POINTS // STAKE):
            centre = QPointF(row.left() + (coin + 0.4) * step, row.center().y())
            ring = paint.square(centre, step * 0.8)
            filled = min(points / STAKE - coin, 1)
            if filled < 1:
                paint.box(painter, ring, step, outline=paint.pen(self._colour, unit * 0.028))
            if filled > 0:
                paint.box(painter, paint.square(centre, ring.width() * filled), step, self._colour)
        row.setLeft(row.left() + step * 5.2)
        words = players.points(round(points))
        paint.text(painter, row, words, self._theme.text, unit * 0.3, align=LEFT)

    def total(self) -> None:
        if total := self._seat.total:
            ink = self._theme.danger if total > TARGET else self._status_ink(self._theme.text)
            area, size = self._track.total_area, self._unit * 0.8
            paint.text(self._painter, area, str(total), ink, size, bold=True, align=RIGHT)

    def status(self) -> None:
        painter, track, seat, unit = self._painter, self._track, self._seat, self._unit
        theme, words, size = self._theme, players.status(seat), unit * 0.33
        row = track.row(track.status_area, -0.24 if seat.gain else 0, 0.56 if seat.gain else 0.8)
        if seat.status == Status.WON_GAME:  # a badge, unlike any turn
            paint.box(painter, row, unit * 0.14, theme.primary)
            row.adjust(unit * 0.08, 0, -unit * 0.08, 0)
            paint.text(
                painter, row, words, theme.on_primary, size, bold=True, align=CENTRE, lines=2
            )
        else:
            ink = self._status_ink(theme.muted)
            paint.text(painter, row, words, ink, size, bold=True, align=LEFT, lines=2)
        if seat.gain:
            row = track.row(track.status_area, 0.26, 0.4)
            paint.text(painter, row, players.gain(seat.gain), theme.text, size, align=LEFT)

    def working(self, advice: Advice, with_chances: bool) -> None:
        """Mark where each face would land, and the chance there."""
        for landing in advice.landings:
            if not landing.is_bust:
                self._landing(landing, f"+{landing.face}", with_chances)
        if busts := advice.busting_faces:  # which all share one cell, and one chance
            faces = f"+{busts[0]}…{busts[-1]}" if len(busts) > 1 else f"+{busts[0]}"
            self._landing(advice.landings[-1], faces, with_chances)

    def _landing(self, landing: Landing, faces: str, with_chance: bool) -> None:
        painter, track, theme, unit = self._painter, self._track, self._theme, self._unit
        slot, ink = track.slot(landing.total), theme.danger if landing.is_bust else theme.accent
        if landing.is_bust:  # its label is the longest, so it takes the gap before it too
            slot.setLeft(track.slot(TARGET).right() + track.cell * 0.08)
        outline = paint.pen(ink, unit * 0.035, is_dashed=True)
        paint.box(painter, slot, track.cell * 0.16, theme.surface, outline)
        row, size = track.row(slot, -0.2 if with_chance else 0, 0.4), unit * 0.27
        paint.text(painter, row, str(isolated(faces)), ink, size, bold=True, align=CENTRE)
        if with_chance:
            slot.adjust(track.cell * 0.05, 0, -track.cell * 0.05, 0)
            row, share = track.row(slot, 0.22, 0.5), chance(landing.chance)
            paint.text(painter, row, share, theme.text, size, align=CENTRE, lines=2)

    def choices(self, advice: Advice) -> None:
        """Compare Roll, which is the average of the six faces, with Miss."""
        height = self._track.rect.height() / 3 / self._unit  # two lines each, on a narrow lane
        for choice, middle in zip(advice.chances, (-height / 2, height / 2), strict=True):
            is_best = choice == advice.choice and not advice.is_a_tie
            ink = self._theme.accent if is_best else self._theme.text
            row = self._track.row(self._track.status_area, middle, height)
            words, size = coach.on_lane(advice, choice), self._unit * 0.3
            paint.text(self._painter, row, words, ink, size, bold=is_best, align=LEFT, lines=2)

    def trail(self, grown_to: float) -> None:
        """Draw the bar that joins the dice, as far as `grown_to` pixels."""
        track, thickness = self._track, self._unit * 0.22
        start, y = track.left + track.cell * 0.08, track.rect.center().y()
        for total in accumulate(self._seat.dice or [self._seat.total]):
            end = min(track.centre(total).x(), grown_to)
            if end > start + track.cell / 2:
                bar = QRectF(start, y - thickness / 2, end - start, thickness)
                colour = BUST_RED if total > TARGET else self._colour
                paint.box(self._painter, bar, thickness / 2, colour)
            start = end + track.cell * 0.56

    def counter(self) -> None:
        """Mark the total of a seat that has no dice, as in What If."""
        track, total = self._track, self._seat.total
        disc = paint.square(track.centre(total), track.die_size)
        ring = paint.pen(BUST_RED if total > TARGET else self._colour, self._unit * 0.09)
        paint.box(self._painter, disc, track.die_size, self._theme.die, ring)
        ink, size = self._theme.pip, track.die_size * 0.5
        paint.text(self._painter, disc, str(total), ink, size, bold=True, align=CENTRE)

    def flash(self, fading: float) -> None:
        glow = tint(BUST_RED, 0.4 * (1 - fading))
        paint.box(self._painter, self._track.rect, self._unit * 0.28, glow)

    def sparkle(self, spread: float) -> None:
        """Draw rays that fly out from the cell of 13."""
        centre, unit = self._track.centre(TARGET), self._unit
        pen = paint.pen(tint(self._theme.accent, 1 - spread**3), unit * 0.08)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        self._painter.setPen(pen)
        for angle in range(0, 360, 30):
            inner = QLineF.fromPolar(unit * (0.45 + 0.7 * spread), angle).p2()
            outer = QLineF.fromPolar(unit * (0.75 + 0.6 * spread), angle).p2()
            self._painter.drawLine(centre + inner, centre + outer)

    def _status_ink(self, usual: str) -> str:
        theme, status = self._theme, self._seat.status
        if status in (Status.KEPT_HIGHEST, Status.HIGHEST, Status.WON_GAME):
            return theme.accent
        return (
            theme.danger if status == Status.BUST else theme.text if status in _EMBLEMS else usual
        )

    def _lift(self) -> float:
        """Name and points move up to make room for the line that names a computer."""
        return 0.13 if self._seat.level or self._seat.stand_in else 0
