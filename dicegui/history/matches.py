"""A match as it is stored: its players, and details that refer to each player by seat."""

from datetime import datetime
from typing import Any

from dicegui import rules
from dicegui.game.record import LEVELS, Record
from dicegui.history.players import Player, Players

MAX_MOVES = 30_000  # more than any release could save; a replay of more would take too long


def players_of(record: Record) -> Players:
    computers, colours = record["computers"], record["colours"]
    return tuple(Player(n, computers.get(n), colours[n]) for n in record["match"]["names"])


def details_of(record: Record) -> dict[str, Any]:
    match = record["match"]
    seat = {name: place for place, name in enumerate(match["names"])}
    return {
        "started": record["started"].isoformat(),
        "last_played": record["last_played"].isoformat(),
        "start_points": match["start_points"],
        "coached": [seat[name] for name in record["coached"]],
        "stand_ins": [[seat[name], level] for name, level in record["stand_ins"].items()],
        "stand_in_moves": [each for each in record["stand_in_moves"] if each < len(match["moves"])],
        "stand_in_deals": [[index, seat[name]] for index, name in record["stand_in_deals"]],
        "real_dice": record["real_dice"],
        "taken_back": record["taken_back"],
        "opening": _encode_hands(record["opening"], seat),
        "moves": [_encode_move(move, seat) for move in match["moves"]],
    }


def decode(id_: str, players: Players, details: Any) -> Record:
    """Rebuild a record by replaying its moves through the rules."""
    check_length(details["moves"])
    names = [player.name for player in players]
    match = rules.opening_position(names, details["start_points"])
    for move in details["moves"]:
        if isinstance(move, list):
            match = rules.deal(match, _decode_hands(move, names))
        elif isinstance(move, str):
            match = {"miss": rules.miss, "stop": rules.stop}[move](match)
        else:
            match = rules.roll(match, move)
    return {
        "id": id_,
        "started": datetime.fromisoformat(details["started"]),
        "last_played": datetime.fromisoformat(details["last_played"]),
        "computers": {name: level for name, level, _ in players if level},
        "colours": {name: colour for name, _, colour in players},
        "stand_ins": {names[seat]: level for seat, level in details["stand_ins"]},
        "stand_in_moves": list(details["stand_in_moves"]),
        "stand_in_deals": [(index, names[seat]) for index, seat in details["stand_in_deals"]],
        "coached": [names[seat] for seat in details["coached"]],
        "real_dice": details["real_dice"],
        "taken_back": details["taken_back"],
        "opening": _decode_hands(details["opening"], names),
        "match": match,
    }


def with_players(record: Record, players: Players) -> Record:
    """Return the same record with other names on its seats."""
    if players == players_of(record):
        return record
    return decode(record["id"], players, details_of(record))


def checked(record: Record) -> Record:
    """Return the record, or raise `ValueError` if something beside its moves is impossible."""
    names, moves = record["match"]["names"], record["match"]["moves"]
    people = set(names) - record["computers"].keys()
    choices = {index for index, move in enumerate(moves) if move.get("player") in people}
    deals = {index for index, move in enumerate(moves) if move["kind"] == "deal"} | {len(moves)}
    if not (
        record["id"].isalnum()
        and record["started"].tzinfo
        and record["last_played"].tzinfo
        and type(record["real_dice"]) is bool
        and (record["opening"] or moves)
        and all(name in names for name in [*record["computers"], *record["coached"]])
        and all(each in LEVELS for each in (record["computers"] | record["stand_ins"]).values())
        and all(type(each) is int for each in [record["taken_back"], *record["stand_in_moves"]])
        and len(set(record["colours"].values())) == len(names)
        and people.issuperset(record["stand_ins"])
        and choices.issuperset(record["stand_in_moves"])
        and all(index in deals and name in people for index, name in record["stand_in_deals"])
    ):
        raise ValueError("Its details do not fit its players.")
    if hands := record["opening"]:
        short = {name for name, hand in hands.items() if len(hand) < 2}
        if not (record["real_dice"] and short and short <= people):
            raise ValueError("Nobody has an opening die to type.")
        filled_up = {name: hand + [1] * (2 - len(hand)) for name, hand in hands.items()}
        rules.deal(record["match"], filled_up)
    return record


def check_length(moves: list[object]) -> None:
    if len(moves) > MAX_MOVES:
        raise ValueError(f"It has more than {MAX_MOVES:,} moves.")


def _encode_move(move: rules.Move, seat: dict[str, int]) -> object:
    if move["kind"] == "deal":
        return _encode_hands(move["hands"], seat)
    return move["face"] if move["kind"] == "roll" else move["kind"]


def _encode_hands(hands: dict[str, list[int]], seat: dict[str, int]) -> list[list[int]]:
    return [[seat[name], *hand] for name, hand in hands.items()]


def _decode_hands(hands: Any, names: list[str]) -> dict[str, list[int]]:
    return {names[seat]: hand for seat, *hand in hands}
