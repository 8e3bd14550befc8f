"""What is certain about a game: true whatever the others choose, and however their dice fall."""

from operator import add

from dicegui.rules import TARGET
from dicegui.strategy.between_games import Points
from dicegui.strategy.position import Position
from dicegui.strategy.solver import BUST, after_turn, after_turns


def outcomes(position: Position, total: int) -> set[Points]:
    """Return all the points that this game can end on, if the chooser's turn ends on `total`."""
    points, totals, turn = position
    best, gains = after_turns((*totals[:turn], total))
    games = {(best, gains)}
    for dealt in totals[turn + 1 :]:
        # Any other total scores like one of these: kept as dealt, level, highest, or bust.
        endings = {dealt, max(dealt, best), TARGET, BUST}
        games = {after_turn(*game, ending) for game in games for ending in endings}
    return {tuple(map(add, points, gains)) for _, gains in games}
