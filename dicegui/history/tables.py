"""The tables of the history, and the queries that read and write whole matches."""

from collections.abc import Collection
from sqlite3 import Connection

from dicegui.game.record import Record
from dicegui.history import totals
from dicegui.history.format import Row, State, decode, encode
from dicegui.history.old_format import OldRow, decode_old

# All that versions 1 and 2 have. Its rows move to `records` a few at a time.
OLD_TABLE = """CREATE TABLE matches (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL,
    figures TEXT,
    seal INTEGER
)"""
# A file whose tables read differently counts as damaged, so these are part of the format.
NEW_TABLES = [
    "CREATE TABLE records (number INTEGER PRIMARY KEY, id TEXT UNIQUE, players TEXT, details TEXT,"
    " winners INTEGER, games INTEGER, checksum INTEGER, costs TEXT, costs_checksum INTEGER,"
    " state INTEGER)",
    "CREATE TABLE rounds (id TEXT, name TEXT, answers TEXT, checksum INTEGER)",
    "CREATE TABLE deleted (id TEXT)",
    "CREATE TABLE totals (player TEXT, situation TEXT, what TEXT, amount INTEGER,"
    " checksum INTEGER, PRIMARY KEY (player, situation, what)) WITHOUT ROWID",
    "CREATE TABLE seats (player TEXT, number INTEGER, seat INTEGER, day INTEGER, choices INTEGER,"
    " mistakes INTEGER, given_up INTEGER, highest_cost INTEGER, checksum INTEGER,"
    " PRIMARY KEY (player, number, seat)) WITHOUT ROWID",
    "CREATE INDEX records_by_state ON records (state)",
]

# Damage can change the type of any value, so each is cast to the one that we expect.
TEXT, NUMBER = "CAST(coalesce({}, '') AS BLOB)".format, "CAST(coalesce({}, 0) AS INTEGER)".format
_TEXT_COLUMNS = "id", "players", "details", "costs"
_COLUMNS = ", ".join(TEXT(each) if each in _TEXT_COLUMNS else NUMBER(each) for each in Row._fields)
_OLD_COLUMNS = ", ".join(["number", *map(TEXT, ["id", "record", "figures"]), NUMBER("seal")])
_AS_TEXT = "CAST(? AS TEXT)"

AnyRow = Row | OldRow


def rows(db: Connection, clauses: str, *values: object) -> list[Row]:
    return [Row(*row) for row in db.execute(f"SELECT {_COLUMNS} FROM records {clauses}", values)]


def old_rows(db: Connection, clauses: str, *values: object) -> list[OldRow]:
    found = db.execute(f"SELECT {_OLD_COLUMNS} FROM matches {clauses}", values)
    return [OldRow(*row) for row in found]


def numbered(db: Connection, numbers: Collection[int]) -> list[AnyRow]:
    clause = f"WHERE number IN ({', '.join(map(str, numbers))})"
    return [*rows(db, clause), *old_rows(db, clause)]


def newest(db: Connection, most: int) -> list[AnyRow]:
    clauses = "ORDER BY number DESC LIMIT ?"
    found: list[AnyRow] = [*rows(db, clauses, most), *old_rows(db, clauses, most)]
    return sorted(found, key=lambda row: -row.number)[:most]


def record_of(row: AnyRow) -> Record:
    return decode_old(row) if isinstance(row, OldRow) else decode(row)


def count(db: Connection) -> int:
    query = "SELECT (SELECT count(*) FROM records) + (SELECT count(*) FROM matches)"
    return int(db.execute(query).fetchone()[0])


def scan(db: Connection, table: str) -> list[int]:
    """Return the numbers as they lie in the table itself, whereas `count` asks the indexes."""
    return [number for (number,) in db.execute(f"SELECT number FROM {table} NOT INDEXED")]


def count_old(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM matches").fetchone()[0])


def count_in(db: Connection, state: State) -> int:
    return int(db.execute("SELECT count(*) FROM records WHERE state = ?", [state]).fetchone()[0])


def insert(db: Connection, row: AnyRow) -> None:
    table = "matches" if isinstance(row, OldRow) else "records"
    places = ", ".join(_AS_TEXT if isinstance(value, bytes) else "?" for value in row)
    db.execute(f"INSERT INTO {table} VALUES ({places})", row)


def remove(db: Connection, id_: str) -> int | None:
    """Take a match out of the tables and the totals. Return its number, if it was there."""
    found: list[AnyRow] = [*rows(db, "WHERE id = ?", id_), *old_rows(db, "WHERE id = ?", id_)]
    for row in found:
        if isinstance(row, Row):
            totals.take_out(db, row)
        table = "records" if isinstance(row, Row) else "matches"
        db.execute(f"DELETE FROM {table} WHERE id = ?", [id_])
    return found[0].number if found else None


def write(db: Connection, record: Record) -> None:
    """Store a record in place of its earlier self, or else as the newest."""
    stored = rows(db, "WHERE id = ?", record["id"])
    if stored and stored[0].without_cache() == encode(record, stored[0].number):
        return  # its costs and totals still hold
    number = remove(db, record["id"]) or 1 + sum(row.number for row in newest(db, 1))
    insert(db, encode(record, number))


def mark_damaged(db: Connection, row: Row) -> None:
    totals.take_out(db, row)
    db.execute("UPDATE records SET state = ? WHERE number = ?", [State.DAMAGED, row.number])
