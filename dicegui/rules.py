"""The match, a plain dict, and the moves that change it.

A move returns a new match and leaves its argument alone. The two share what did not change, so
treat every match as read-only. Nothing here draws a random number: dice come in as arguments.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Literal, TypedDict

from dicegui import names as _names
from dicegui.system.arguments import wrong_kind

__all__ = [
    "FACES",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "STAKE",
    "START_POINTS",
    "TARGET",
    "WINNING_POINTS",
    "Deal",
    "IllegalMove",
    "Match",
    "Miss",
    "Move",
    "Phase",
    "Player",
    "Roll",
    "Stop",
    "apply",
    "deal",
    "gains",
    "game_number",
    "is_bust",
    "leaders",
    "match_winners",
    "miss",
    "new_match",
    "phase",
    "positions",
    "roll",
    "stop",
    "to_beat",
    "total",
    "turn",
    "was_stopped",
]

MIN_PLAYERS = 3
MAX_PLAYERS = 5
FACES = range(1, 7)
TARGET = 13
STAKE = 2
START_POINTS = 2
WINNING_POINTS = 10
_LAST_POINTS = frozenset([0, WINNING_POINTS])
_DICT = dict, Mapping  # the first is ten times quicker to ask for

A_MATCH = "a match (from rules.new_match or a move)"


class Player(TypedDict):
    points: int
    dice: list[int]
    missed: bool


class Deal(TypedDict):
    kind: Literal["deal"]
    hands: dict[str, list[int]]


class Roll(TypedDict):
    kind: Literal["roll"]
    player: str
    face: int


class Miss(TypedDict):
    kind: Literal["miss"]
    player: str


class Stop(TypedDict):
    kind: Literal["stop"]


Move = Deal | Roll | Miss | Stop
Phase = Literal["new", "playing", "between", "over"]


class Match(TypedDict):
    names: list[str]  # in the order of entry
    start_points: int
    players: dict[str, Player]  # in playing order
    moves: list[Move]


class IllegalMove(ValueError):
    """The rules forbid this. The message says why."""


# What comes in


def check_match(given: object, wanted: str = A_MATCH) -> None:
    """Only its outside is looked at: a look at every move would cost more than any call."""
    if not (isinstance(given, _DICT) and "players" in given and "moves" in given):
        raise wrong_kind(wanted, given)


def _check_move(given: object) -> None:
    match given:
        case {"kind": "roll", "player": _, "face": _} | {"kind": "miss", "player": _}:
            pass
        case {"kind": "deal", "hands": _} | {"kind": "stop"}:
            pass
        case {"kind": kind} if kind not in ("roll", "miss", "deal"):
            raise IllegalMove(f"There is no move called {kind!r}.")
        case _:
            raise wrong_kind("a move such as {'kind': 'roll', 'player': 'Ann', 'face': 3}", given)


# Moves


def new_match(names: Iterable[str], start_points: int = START_POINTS) -> Match:
    """Seat the players. Raises `names.InvalidName` for a bad or repeated name."""
    if not isinstance(names, Iterable):
        raise wrong_kind("a list of names such as ['Ann', 'Ben', 'Cleo']", names)
    seated: list[str] = []
    for name in names:
        seated.append(_names.clean(name, taken=seated[:MAX_PLAYERS]))
    return opening_position(seated, start_points)


def opening_position(names: Iterable[str], start_points: int) -> Match:
    """Seat players whose names were accepted before, for a replay or a rematch."""
    seated = list(names)
    if (count := len(seated)) < MIN_PLAYERS:
        players = "players" if count > 1 else "player"
        raise IllegalMove(
            f"Minimum {MIN_PLAYERS} players please, currently only {count} {players}!"
        )
    if count > MAX_PLAYERS:
        raise IllegalMove(f"Maximum {MAX_PLAYERS} players please, currently {count} players!")
    if len(set(seated)) < count:
        raise IllegalMove("Each player needs a name of their own.")
    if type(start_points) is not int or start_points not in range(STAKE, WINNING_POINTS, STAKE):
        raise IllegalMove(f"A match starts on 2, 4, 6 or 8 points, not {start_points!r}.")
    return {
        "names": seated,
        "start_points": start_points,
        "players": {name: {"points": start_points, "dice": [], "missed": False} for name in seated},
        "moves": [],
    }


def deal(match: Match, hands: Mapping[str, Sequence[int]]) -> Match:
    """Start a game with everyone's two opening dice. The order of `hands` is the playing order."""
    if phase(match) not in ("new", "between"):
        raise _out_of_phase(match, "start a game")
    if not isinstance(hands, _DICT):
        raise wrong_kind("a dict of two dice for each name, such as {'Ann': (1, 6), ...}", hands)
    if hands.keys() != match["players"].keys():
        raise IllegalMove("A game starts with one hand for each player.")
    if not all(isinstance(hand, Collection) and len(hand) == 2 for hand in hands.values()):
        raise IllegalMove("Everyone starts a game with two dice.")
    dealt = {name: [_checked(face) for face in hand] for name, hand in hands.items()}
    players: dict[str, Player] = {
        name: {"points": match["players"][name]["points"], "dice": dice, "missed": False}
        for name, dice in dealt.items()
    }
    return _after(match, {"kind": "deal", "hands": dealt}, players)


def roll(match: Match, face: int) -> Match:
    """The player whose turn it is rolls one more die, which shows `face`."""
    name = _whose_turn(match, "roll")
    player = match["players"][name].copy()
    player["dice"] = [*player["dice"], _checked(face)]
    return _play(match, {"kind": "roll", "player": name, "face": face}, player)


def miss(match: Match) -> Match:
    """The player whose turn it is keeps their total."""
    name = _whose_turn(match, "miss")
    player = match["players"][name].copy()
    player["missed"] = True
    return _play(match, {"kind": "miss", "player": name}, player)


def stop(match: Match) -> Match:
    """End the match between games."""
    if phase(match) != "between":
        raise _out_of_phase(match, "stop")
    return _after(match, {"kind": "stop"}, match["players"])


def apply(match: Match, move: Move) -> Match:
    """Make a recorded move, through the same checks as a live one."""
    _check_move(move)
    if move["kind"] == "deal":
        return deal(match, move["hands"])
    if move["kind"] == "stop":
        return stop(match)
    if move["player"] != _whose_turn(match, move["kind"]):
        raise IllegalMove(f"It is not the turn of {move['player']}.")
    return roll(match, move["face"]) if move["kind"] == "roll" else miss(match)


def positions(match: Match) -> Iterator[Match]:
    """Replay the match: yield it before the first move, then after each move."""
    check_match(match)
    start = opening_position(match["names"], match["start_points"])
    return accumulate(match["moves"], apply, initial=start)


# What follows from a match


def total(player: Player) -> int:
    """Return the sum of the player's dice."""
    if not (isinstance(player, _DICT) and "dice" in player):
        raise wrong_kind('a player (one of the values of match["players"])', player)
    return sum(player["dice"])


def is_bust(player: Player) -> bool:
    """Tell whether the player went past 13."""
    return total(player) > TARGET


def turn(match: Match) -> str | None:
    """Return who must choose now, or None when no game is being played."""
    check_match(match)
    for name, player in match["players"].items():
        if player["dice"] and not player["missed"] and sum(player["dice"]) < TARGET:
            return name
    return None


def phase(match: Match) -> Phase:
    """Return where the match stands: before its first game, in one, between two, or over."""
    check_match(match)
    if not match["moves"]:
        return "new"
    if turn(match) is not None:
        return "playing"
    points = [player["points"] for player in match["players"].values()]
    return "over" if ends_match(points) or was_stopped(match) else "between"


def ends_match(points: Iterable[int]) -> bool:
    """Tell whether a game that leaves the players on these points is the last."""
    return not _LAST_POINTS.isdisjoint(points)


def out_of_points(match: Match) -> list[str]:
    return [name for name, player in match["players"].items() if player["points"] == 0]


def on_winning_points(match: Match) -> list[str]:
    return [name for name, player in match["players"].items() if player["points"] == WINNING_POINTS]


def was_stopped(match: Match) -> bool:
    """Tell whether the players chose to end the match."""
    check_match(match)
    return bool(match["moves"]) and match["moves"][-1]["kind"] == "stop"


def game_number(match: Match) -> int:
    """Return how many games have been dealt."""
    check_match(match)
    return sum(move["kind"] == "deal" for move in match["moves"])


def to_beat(match: Match) -> int | None:
    """Return the best total of the turns that are over, or None if none of them counts."""
    return max(_kept_totals(match).values(), default=None)


def leaders(match: Match) -> list[str]:
    """Return who ended their turn on the total to beat. After the last turn, they have won."""
    totals = _kept_totals(match)
    best = max(totals.values(), default=None)
    return [name for name, kept in totals.items() if kept == best]


def gains(match: Match) -> dict[str, int]:
    """Return each player's change in points from this game. Until it ends, leaders may change."""
    winners = leaders(match)
    return {
        name: STAKE if name in winners else -STAKE if is_bust(player) else 0
        for name, player in match["players"].items()
    }


def match_winners(match: Match) -> list[str]:
    """Return who has the most points, in the order of entry; nobody until the match is over."""
    if phase(match) != "over":
        return []
    most = max(player["points"] for player in match["players"].values())
    return [name for name in match["names"] if match["players"][name]["points"] == most]


def _kept_totals(match: Match) -> dict[str, int]:
    """Return the totals of the turns that are over, but for those that went bust."""
    check_match(match)
    return {
        name: kept
        for name, player in match["players"].items()
        if (kept := sum(player["dice"])) == TARGET or (kept < TARGET and player["missed"])
    }


def _checked(face: int) -> int:
    if type(face) is not int or face not in FACES:
        raise IllegalMove(f"A die shows 1 to 6, not {face!r}.")
    return face


def _whose_turn(match: Match, action: str) -> str:
    name = turn(match)
    if name is None:
        raise _out_of_phase(match, action)
    return name


def _out_of_phase(match: Match, action: str) -> IllegalMove:
    reasons = {
        "new": "no game has been dealt",
        "playing": "a game is being played",
        "between": "the game is over",
        "over": "the match is over",
    }
    return IllegalMove(f"Cannot {action}: {reasons[phase(match)]}.")


def _after(match: Match, move: Move, players: dict[str, Player]) -> Match:
    return {**match, "players": players, "moves": [*match["moves"], move]}


def _play(match: Match, move: Roll | Miss, player: Player) -> Match:
    """Scoring is part of the last turn's move, so it can be neither skipped nor repeated."""
    match = _after(match, move, match["players"] | {move["player"]: player})
    if turn(match) is None:
        for name, gain in gains(match).items():
            scored = match["players"][name].copy()
            scored["points"] += gain
            match["players"][name] = scored
    return match
