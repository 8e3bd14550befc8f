"""A file to import from: a history of any format, whole or damaged. It is never changed."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BytesIO
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from dicegui.history import costs, database, old_formats, raw_pages, rows
from dicegui.history.costs import Costs
from dicegui.history.entries import BadEntry, Entry, refusing_junk
from dicegui.history.journal import has_strange_journal, journal_of
from dicegui.history.raw_pages import Cell
from dicegui.history.rows import Row
from dicegui.history.trouble import Trouble, Unavailable, naming_trouble

Progress = Callable[[float], None]  # hears the share that is done, and may raise to stop the work

LARGEST = 2 * 10**9  # bytes
_LAYOUTS = [{"entries": len(Row._fields)}, *old_formats.LAYOUTS]
_GLANCE = 2**20  # bytes


def unwatched(share: float) -> None:
    pass


def read(cell: Cell) -> tuple[Entry, Costs | None] | None:
    """Return a row's entry with any costs that are known, or raise `BadEntry` if it is damaged.

    Return None for a row that never held an entry.
    """
    if not cell.columns or len(cell.columns) != len(Row._fields):
        return old_formats.read(cell)
    with refusing_junk():
        row = Row._make(cell.columns)
        return rows.entry_of(row), costs.from_stored(row.costs) if row.costs else None


class Source:
    def __init__(self, path: Path, file: Path, db: Connection) -> None:
        """`file` is what is read, and `db` has open: the file at `path`, or a copy of it."""
        self._path, self._file, self._db = path, file, db
        self._tables: list[str] = []  # none, unless SQLite can be trusted with them
        try:
            with naming_trouble(path):
                _, statements = database.refuse_newer(db, path)
                # SQLite does not mind a damaged byte in a column's name, but Python does.
                if (layout := _layout(db)) in _LAYOUTS and b"".join(statements).isascii():
                    database.check_soundness(db, path)
                    self._tables = list(layout)
        except Unavailable as trouble:
            if trouble.kind not in (Trouble.DAMAGED, Trouble.OTHER):
                raise

    @property
    def is_sound(self) -> bool:
        return bool(self._tables)

    def is_a_history(self) -> bool:
        """Judge a file that is not sound by its beginning, because it may be a film."""
        with naming_trouble(self._path), self._file.open("rb") as file:
            beginning = BytesIO(b"" if self.is_sound else file.read(_GLANCE))
        for cell in raw_pages.cells(beginning, unwatched):
            with suppress(BadEntry):
                if read(cell):
                    return True
        return self.is_sound

    def cells(self, progress: Progress = unwatched) -> Iterator[Cell]:
        with naming_trouble(self._path):
            if self.is_sound:
                yield from self._selected(progress)
            else:
                with self._file.open("rb", buffering=0) as file:
                    yield from raw_pages.cells(file, progress)

    def _selected(self, progress: Progress) -> Iterator[Cell]:
        db, done = self._db, 0
        total = sum(db.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in self._tables)
        for table in self._tables:
            for number, *columns in db.execute(f"SELECT rowid, * FROM {table}"):
                yield Cell(number, columns)
                if (done := done + 1) % 50 == 0:
                    progress(done / total)


@contextmanager
def opened(path: Path) -> Iterator[Source]:
    with ExitStack() as stack:
        with naming_trouble(path):
            path.open("rb").close()  # SQLite would not say why it cannot
            file, option = path, "immutable=1"
            if journal_of(path).exists() and not has_strange_journal(path):
                # A kill left it half-written. SQLite undoes that, but must do so in a copy.
                file, option = Path(stack.enter_context(TemporaryDirectory()), "copy"), "mode=rw"
                shutil.copyfile(path, file)
                shutil.copyfile(journal_of(path), journal_of(file))
            db = stack.enter_context(database.connect(file, option))
        yield Source(path, file, db)


def _layout(db: Connection) -> dict[str, int]:
    query = (
        "SELECT name, (SELECT count(*) FROM pragma_table_info(tables.name))"
        " FROM sqlite_master AS tables WHERE type = 'table' AND sql NOT LIKE '%WITHOUT ROWID'"
    )
    return {name.decode(): columns for name, columns in db.execute(query)}
