"""What one match adds to the statistics, cached beside it because solving it again is slow."""

from itertools import pairwise
from typing import TypedDict

from dicegui import rules
from dicegui.game.record import Level, Record
from dicegui.strategy.position import Choice, Standing, standing
from dicegui.strategy.review import Decision, review

_CACHE_VERSION = 2  # raise it when the figures change their meaning, and all are worked out again


# A costly choice: its cost, the choice and the standing, then its position's three fields.
Mistake = tuple[float, Choice, Standing, tuple[int, ...], tuple[int, ...], int]


class PlayerFigures(TypedDict):
    """One player's part in one match."""

    name: str
    level: Level | None
    counts: dict[str, int]
    faces: list[int]  # how often each was thrown
    mistakes: list[Mistake]


class Figures(TypedDict):
    id: str
    started: str  # the local date, in ISO form
    real_dice: bool
    players: list[PlayerFigures]


def work_out(record: Record) -> Figures:
    match = record["match"]
    hindsight = review(match)
    steps = list(pairwise(hindsight.positions))
    games = [rules.gains(new) for old, new in steps if rules.turn(old) and not rules.turn(new)]
    thrown: dict[str, list[int]] = {name: [] for name in match["names"]}
    for move in match["moves"]:
        if move["kind"] == "deal":
            for name, hand in move["hands"].items():
                thrown[name] += hand
        elif move["kind"] == "roll":
            thrown[move["player"]].append(move["face"])

    is_over, winners = rules.phase(match) == "over", rules.match_winners(match)

    def figures(name: str) -> PlayerFigures:
        risky = [each for each in hindsight.decisions if each.player == name and each.was_risky]
        return {
            "name": name,
            "level": record["computers"].get(name),
            "counts": {
                "matches": int(is_over),
                "matches_won": int(name in winners),
                "matches_coached": int(is_over and name in record["coached"]),
                "games": len(games),
                "games_won": sum(gains[name] > 0 for gains in games),
                "busts": sum(gains[name] < 0 for gains in games),
                "risky_choices": len(risky),
            },
            "faces": [thrown[name].count(face) for face in rules.FACES],
            "mistakes": [_mistake(each) for each in risky if not each.was_best],
        }

    return {
        "id": record["id"],
        "started": record["started"].date().isoformat(),
        "real_dice": record["real_dice"],
        "players": [figures(name) for name in match["names"] if match["moves"]],
    }


def _mistake(decision: Decision) -> Mistake:
    position = decision.position
    return round(decision.cost, 6), decision.choice, standing(position), *position
