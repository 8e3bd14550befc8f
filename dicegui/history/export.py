"""The history's moves and results, as CSV."""

from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import TextIO

from dicegui import rules
from dicegui.game.record import Record
from dicegui.history.database import Trouble, Unavailable
from dicegui.history.sheet import Cells, Sheet, as_text
from dicegui.history.store import Progress, Store

_MOVES = "match,started,game,player,computer,coached,move,die_1,die_2,total,points"
_RESULTS = (
    "match,started,game,player,computer,coached,"
    "place,total,bust,won,points_before,points_after,won_match"
)


def write_moves(store: Store, file: TextIO, progress: Progress, semicolons: bool = False) -> int:
    """Write a row for each move. Return how many damaged matches were skipped."""
    return _write_history(store, Sheet(file, _MOVES, semicolons), _moves, progress)


def write_results(store: Store, file: TextIO, progress: Progress, semicolons: bool = False) -> int:
    """Write a row for each player in each finished game. Return how many matches were skipped."""
    return _write_history(store, Sheet(file, _RESULTS, semicolons), _results, progress)


def _write_history(
    store: Store, sheet: Sheet, rows_of: Callable[[Record], Iterator[Cells]], progress: Progress
) -> int:
    if store.seems_deleted():  # the screens may still show matches that the export would lack
        raise Unavailable(store.path, Trouble.CHANGED)
    skipped = 0
    for number, record in store.every_record(progress):
        if record:
            started = f"{record['started']:%Y-%m-%d %H:%M:%S}"
            sheet.write([number, started, *cells] for cells in rows_of(record))
        else:
            skipped += 1
    return skipped


def _moves(record: Record) -> Iterator[Cells]:
    who = _players(record)
    for after in islice(rules.positions(record["match"]), 1, None):
        move, game = after["moves"][-1], rules.game_number(after)
        if move["kind"] == "stop":
            yield [game, "", "", "", "stop", "", "", "", ""]
            continue
        if move["kind"] == "deal":
            rolled = move["hands"]
        else:
            rolled = {move["player"]: [move["face"]] if move["kind"] == "roll" else []}
        for name, dice in rolled.items():
            player = after["players"][name]
            two_dice = [*dice, "", ""][:2]
            yield [game, *who[name], move["kind"], *two_dice, rules.total(player), player["points"]]


def _results(record: Record) -> Iterator[Cells]:
    who, match_winners = _players(record), rules.match_winners(record["match"])
    for before, after in pairwise(rules.positions(record["match"])):
        if not rules.turn(before) or rules.turn(after):
            continue  # this move did not end a game
        game, game_winners = rules.game_number(after), rules.leaders(after)
        for place, (name, player) in enumerate(after["players"].items(), start=1):
            yield [
                game,
                *who[name],
                place,
                rules.total(player),
                _yes_or_no(rules.is_bust(player)),
                _yes_or_no(name in game_winners),
                before["players"][name]["points"],
                player["points"],
                _yes_or_no(name in match_winners) if match_winners else "",
            ]


def _players(record: Record) -> dict[str, Cells]:
    """Return each player's cells under "player", "computer" and "coached"."""
    computers, coached = record["computers"], record["coached"]
    return {
        name: [as_text(name), computers.get(name, ""), _yes_or_no(name in coached)]
        for name in record["match"]["names"]
    }


def _yes_or_no(fact: bool) -> str:
    return "yes" if fact else "no"
