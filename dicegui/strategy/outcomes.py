"""What is certain about a game: true whatever the others choose, and however their dice fall."""

from operator import add

from dicegui.rules import TARGET
from dicegui.strategy.between_games import Points
from dicegui.strategy.position import Position
from dicegui.strategy.solver import BUST, after_turn, after_turns


def outcomes(position: Position, total: int | None = None) -> set[Points]:
    """Return all the points that this game can end on. A `total` ends the chooser's turn."""
    points, totals, turn = position
    finished = totals[:turn] if total is None else (*totals[:turn], total)
    best, gains = after_turns(finished)
    games = {(best, gains)}
    for so_far in totals[len(finished) :]:
        # Any other total scores like one of these: as it is, level, highest, or bust.
        endings = {so_far, max(so_far, best), TARGET, BUST}
        games = {after_turn(*game, ending) for game in games for ending in endings}
    return {tuple(map(add, points, gains)) for _, gains in games}
