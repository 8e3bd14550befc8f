"""How a rolled die moves along a lane: it tumbles, then drops into its cell."""

import math

from PySide6.QtCore import QPointF

from dicegui.ui.style.motion import between
from dicegui.ui.table.die import Die
from dicegui.ui.table.track import BUST_CELL, Track

_FACES_ON_THE_WAY = (3, 6, 2, 4, 1, 5, 2, 6, 4)  # the same on every roll, so they tell nothing
_BOUNCES = 3
_SPIN = 450  # degrees
_AVERAGE_FACE = 3.5
_AIR_ANGLE, _AIR_SIZE = 35, 1.1  # where the tumble ends, and the drop begins


def tumbling(track: Track, total: int, nth: int, progress: float, variety: int) -> Die:
    """Return the `nth` die that is rolled from `total`. Each `variety` moves differently."""
    to_go = 1 - progress
    spin_to_go = to_go**1.5  # it spins quickly at first, and then slows down
    sweeps = 2.5 if variety % 2 else 2  # to and fro over the cells where it might land
    reach = _hovering_over(total, 0) - (total + 1)
    cell = _hovering_over(total, nth) - reach * to_go * math.cos(to_go * sweeps * math.pi)
    headroom = max(track.rect.height() - track.die_size * 1.3, 0) / 2
    height = headroom * abs(math.sin(to_go * _BOUNCES * math.pi))
    step = int(spin_to_go * (len(_FACES_ON_THE_WAY) - 1)) + variety
    return Die(
        face=_FACES_ON_THE_WAY[step % len(_FACES_ON_THE_WAY)],
        centre=track.centre(cell) - QPointF(0, height),
        size=track.die_size * _AIR_SIZE,
        angle=_AIR_ANGLE + spin_to_go * (_SPIN + variety * 25),
    )


def dropping(track: Track, total: int, nth: int, progress: float, landed: Die) -> Die:
    """Return the same die on its way from the end of its tumble to where it has `landed`."""
    start = track.centre(_hovering_over(total, nth))
    return Die(
        face=landed.face,
        centre=start + (landed.centre - start) * progress,
        size=landed.size * between(_AIR_SIZE, 1, progress),
        angle=between(_AIR_ANGLE, landed.angle, progress),
    )


def at_rest(track: Track, face: int, total: int, variety: int) -> Die:
    """Return a die on the cell of the `total` that it makes, a little askew as real dice lie."""
    tilt = 14 if total >= BUST_CELL else (total * 5 + variety * 3) % 7 - 3
    return Die(face, track.centre(total), track.die_size, tilt)


def _hovering_over(total: int, nth: int) -> float:
    """Return the middle of the cells on which the die might land."""
    return (total + 1 + min(total + 6, BUST_CELL)) / 2 + nth * _AVERAGE_FACE
