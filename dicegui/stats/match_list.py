"""The order of all matches, so that a list can fetch just those that are in view."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple

from dicegui.history.format import BadRecord, State, read_players
from dicegui.history.store import Progress, Store
from dicegui.history.tables import NUMBER, TEXT

Column = Literal["date", "players", "winners", "games"]
_EVERY_SEAT = -1  # as a set of bits


class MatchList(NamedTuple):
    numbers: list[int]  # for `Store.records`
    damaged: int  # how many were left out


def order(
    store: Store,
    progress: Progress,
    by: Column = "date",
    descending: bool = True,
    name_key: Callable[[str], Any] = str.casefold,
) -> MatchList:
    """Matches that are level keep the order in which they were played, or its reverse."""
    if by != "date":
        store.migrate(progress)  # earlier formats have no columns to sort by
    numbers = store.numbers()
    with store.reading() as db:
        query = "SELECT number FROM records WHERE state = ?"
        damaged = {number for (number,) in db.execute(query, [State.DAMAGED])}
    if damaged:
        numbers = [number for number in numbers if number not in damaged]
    if by != "date":
        ranks = _ranks(store, by, cache(name_key))
        numbers.sort(key=lambda number: ranks.get(number, 0))
    return MatchList(numbers[::-1] if descending else numbers, len(damaged))


def _ranks(store: Store, by: Column, name_key: Callable[[str], Any]) -> dict[int, int]:
    if by == "games":
        query = f"SELECT number, {NUMBER('games')} FROM records"
        return store.long_read(lambda db: dict(db.execute(query)))
    seats = NUMBER("winners") if by == "winners" else _EVERY_SEAT
    columns = f"{TEXT('players')} AS names, {seats} AS seats, json_group_array(number)"
    query = f"SELECT {columns} FROM records GROUP BY names, seats"
    groups = store.long_read(lambda db: db.execute(query).fetchall())

    @cache
    def names_on(players: bytes, seats: int) -> tuple[str, ...]:
        with suppress(BadRecord):
            return tuple(
                name for n, (name, _) in enumerate(read_players(players)) if seats >> n & 1
            )
        return ()

    lists = {names_on(players, seats) for players, seats, _ in groups}
    in_order = sorted(lists, key=lambda names: [name_key(name) for name in names])
    rank = {names: place for place, names in enumerate(in_order)}
    return {
        number: rank[names_on(players, seats)]
        for players, seats, numbers in groups
        for number in json.loads(numbers)
    }
