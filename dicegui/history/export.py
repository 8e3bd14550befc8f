"""The history's moves and results, as CSV."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from typing import TextIO

from dicegui import rules
from dicegui.game.record import Record
from dicegui.history.sheet import Cells, Sheet, as_text

_MOVES = "match,started,game,player,computer,coached,move,die_1,die_2,total,points"
_RESULTS = (
    "match,started,game,player,computer,coached,"
    "place,total,bust,won,points_before,points_after,won_match"
)


def write_moves(records: Iterable[Record], file: TextIO, semicolons: bool = False) -> None:
    """Write a row for each move."""
    _write(records, Sheet(file, _MOVES, semicolons), _moves)


def write_results(records: Iterable[Record], file: TextIO, semicolons: bool = False) -> None:
    """Write a row for each player in each finished game."""
    _write(records, Sheet(file, _RESULTS, semicolons), _results)


def _write(
    records: Iterable[Record], sheet: Sheet, rows_of: Callable[[Record], Iterator[Cells]]
) -> None:
    for number, record in enumerate(records, 1):
        started = f"{record['started']:%Y-%m-%d %H:%M:%S}"
        sheet.write([number, started, *cells] for cells in rows_of(record))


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
