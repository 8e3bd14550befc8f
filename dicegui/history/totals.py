"""Running totals of all matches, so that nobody waits for a long history to be added up.

A match is added once, and taken out again if it changes. The tables `totals` and `seats` hold
nothing that the records cannot give again, so when in doubt we `start_again`.
"""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from itertools import pairwise
from sqlite3 import Connection
from typing import NamedTuple
from zlib import crc32

from dicegui import names, rules
from dicegui.game.record import Level, Record, is_forgotten
from dicegui.history import costs
from dicegui.history.format import BadRecord, Row, State, decode
from dicegui.strategy.position import LAST_SAFE_TOTAL, standing

VERSION = 1  # raise it when a total changes its meaning, and all is added up again
DICE = ""  # stands for a player in the totals of the faces
OVERALL = ""  # stands for a situation in a player's totals of all situations
_BALANCE = "balance"  # a total that makes its set add up to zero, so a missing one is noticed


class Wrong(Exception):
    """The totals are damaged."""


class Roller(Enum):
    PEOPLE = "people"  # with the program's dice
    COMPUTERS = "computers"
    REAL_DICE = "real dice"  # people with their own


class Key(NamedTuple):
    player: str  # see `player_key`
    situation: str  # a total, a standing and the best choice, such as "10 behind roll"
    what: str  # what is counted, such as "games_won", or a face


class Seat(NamedTuple):
    """How one player chose in one match."""

    number: int
    seat: int
    day: int  # as `date.toordinal` counts
    choices: int  # the risky ones
    mistakes: int
    given_up: int
    highest_cost: int


class Sums(NamedTuple):
    """What one match adds."""

    amounts: Counter[Key]
    seats: list[tuple[str, Seat]]


def player_key(name: str, level: Level | None = None) -> str:
    return f"{level or ''}:{names.key(name)}"


# What a match adds


def sums_of(record: Record, known: costs.Costs, number: int = 0) -> Sums:
    sums = Sums(faces_of(record), [])
    match, chosen = record["match"], list(costs.choices(record, known))
    results = _results(record)
    for seat, name in enumerate(match["names"]):
        if is_forgotten(name) or not match["moves"]:
            continue
        player = player_key(name, record["computers"].get(name))
        own = [each for each in chosen if each.player == name]
        for each in own:
            other = "miss" if each.choice == "roll" else "roll"
            best = other if each.cost else each.choice
            situation = f"{each.position.total} {standing(each.position)} {best}"
            sums.amounts[Key(player, situation, "opportunities")] += 1
            if each.cost:
                sums.amounts[Key(player, situation, "mistakes")] += 1
                sums.amounts[Key(player, situation, "given_up")] += each.cost
        risky = [each.cost for each in own if each.cost or each.position.total > LAST_SAFE_TOTAL]
        choices, mistakes, given_up = len(risky), sum(map(bool, risky)), sum(risky)
        results[name].update(seats=1, choices=choices, mistakes=mistakes, given_up=given_up)
        sums.amounts.update({Key(player, OVERALL, what): n for what, n in results[name].items()})
        day, highest = record["started"].toordinal(), max(risky, default=0)
        sums.seats.append((player, Seat(number, seat, day, choices, mistakes, given_up, highest)))
    return sums


def faces_of(record: Record) -> Counter[Key]:
    """Count the dice, each under its `Roller` as the situation."""
    moves, dealt = record["match"]["moves"], record["stand_in_deals"]
    rolled = [(name, hand, (len(moves), name) in dealt) for name, hand in record["opening"].items()]
    for index, move in enumerate(moves):
        if move["kind"] == "deal":
            rolled += [(name, hand, (index, name) in dealt) for name, hand in move["hands"].items()]
        elif move["kind"] == "roll":
            rolled.append((move["player"], [move["face"]], index in record["stand_in_moves"]))
    people = Roller.REAL_DICE if record["real_dice"] else Roller.PEOPLE
    faces: Counter[Key] = Counter()
    for name, dice, by_stand_in in rolled:
        roller = Roller.COMPUTERS if by_stand_in or name in record["computers"] else people
        for face in dice:
            faces[Key(DICE, roller.value, str(face))] += 1
    return faces


def _results(record: Record) -> dict[str, Counter[str]]:
    """Count what each player won and lost, but for the games in which a stand-in chose."""
    match = record["match"]
    results: dict[str, Counter[str]] = {name: Counter() for name in match["names"]}
    stood_in_for = set()
    for index, (before, after) in enumerate(pairwise(rules.positions(match))):
        mover = rules.turn(before)
        if index in record["stand_in_moves"]:
            stood_in_for.add(mover)
        if mover and not rules.turn(after):
            for name, gain in rules.gains(after).items():
                if name not in stood_in_for:
                    results[name].update(games=1, games_won=int(gain > 0), busts=int(gain < 0))
            stood_in_for.clear()
    if winners := rules.match_winners(match):
        for name, counts in results.items():
            won, coached = int(name in winners), int(name in record["coached"])
            counts.update(matches=1, matches_won=won, matches_coached=coached)
    return results


# Keeping the tables


def add(db: Connection, matches: list[Sums]) -> None:
    amounts: Counter[Key] = Counter()
    for each in matches:
        amounts.update(each.amounts)
    _add_amounts(db, amounts.items())
    db.executemany(
        "INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(player, *seat, _seat_checksum(seat)) for each in matches for player, seat in each.seats],
    )


def take_out(db: Connection, row: Row) -> None:
    """Make the totals as they would be without this row."""
    if row.state != State.ADDED_UP:
        return
    try:
        if (known := costs.cached(row)) is None:
            raise Wrong
        sums = sums_of(decode(row), known, row.number)
    except (BadRecord, Wrong):  # we can no longer tell what it added
        start_again(db)
        return
    _add_amounts(db, [(key, -amount) for key, amount in sums.amounts.items()])
    db.execute("DELETE FROM totals WHERE amount = 0 AND checksum = 0")
    for player, _ in sums.seats:
        db.execute("DELETE FROM seats WHERE player = ? AND number = ?", [player, row.number])
    db.execute("UPDATE records SET state = ? WHERE number = ?", [State.NEW, row.number])


def transfer(db: Connection, name: str, new_name: str | None) -> None:
    """Add a person's totals to those of a new name, or drop them if there is none."""
    old, new = player_key(name), new_name and player_key(new_name)
    if old == new:
        return
    try:
        amounts = read(db, "TRUE")  # all, as a damaged one could hold the name too
    except Wrong:
        start_again(db)
        return
    if new:
        theirs = (key for key in amounts if key.player == old)
        _add_amounts(db, [(key._replace(player=new), amounts[key]) for key in theirs])
        db.execute("UPDATE seats SET player = ? WHERE player = ?", [new, old])
    db.execute("DELETE FROM totals WHERE player = ?", [old])
    db.execute("DELETE FROM seats WHERE player NOT IN (SELECT player FROM totals)")


def start_again(db: Connection) -> None:
    db.execute("DELETE FROM totals")
    db.execute("DELETE FROM seats")
    db.execute("UPDATE records SET state = ? WHERE state = ?", [State.NEW, State.ADDED_UP])


def read(db: Connection, condition: str, *values: object) -> Counter[Key]:
    """The `condition` must select whole sets: a player's overall totals, or all of theirs."""
    amounts: Counter[Key] = Counter()
    for *texts, amount, checksum in db.execute(f"SELECT * FROM totals WHERE {condition}", values):
        if not all(isinstance(text, bytes) for text in texts) or type(amount) is not int:
            raise Wrong
        key = Key(*(text.decode(errors="replace") for text in texts))
        if checksum != amount * _weight(key):
            raise Wrong
        amounts[key] = amount
    if amounts.total():
        raise Wrong
    return Counter({key: amount for key, amount in amounts.items() if key.what != _BALANCE})


def read_seats(db: Connection, player: str, order: str, most: int) -> list[Seat]:
    query = f"SELECT * FROM seats WHERE player = ? ORDER BY {order} LIMIT ?"
    checksums = {Seat(*row[1:-1]): row[-1] for row in db.execute(query, [player, most])}
    expected = min(most, read(db, "player = ?", player)[Key(player, OVERALL, "seats")])
    if len(checksums) != expected or any(_seat_checksum(s) != n for s, n in checksums.items()):
        raise Wrong
    return list(checksums)


def _add_amounts(db: Connection, amounts: Iterable[tuple[Key, int]]) -> None:
    balanced = Counter(dict(amounts))
    for key, amount in list(balanced.items()):
        situation = OVERALL if key.situation == OVERALL else _BALANCE
        balanced[Key(key.player, situation, _BALANCE)] -= amount
    db.executemany(
        "INSERT INTO totals VALUES (?, ?, ?, ?, ?) ON CONFLICT (player, situation, what)"
        " DO UPDATE SET amount = amount + excluded.amount, checksum = checksum + excluded.checksum",
        [(*key, amount, amount * _weight(key)) for key, amount in balanced.items() if amount],
    )


def _weight(key: Key) -> int:
    """A total's checksum is its amount times this, so SQLite can add the checksums up too."""
    return crc32(" ".join(key).encode(), VERSION + costs.VERSION) % 999_983 + 1


def _seat_checksum(seat: Seat) -> int:
    return crc32(repr(tuple(seat)).encode())
