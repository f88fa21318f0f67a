"""SQLite databases: every stored table, with column names as labels."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from hybridpii_lint.model import Damaged, Part, Skip
from hybridpii_lint.readers.documents.extracted import cell_text, failing_as, record_parts
from hybridpii_lint.readers.limits import Nesting, load, path_of

_REASON = "the SQLite database is corrupt or cut short"
_JOURNAL_MODE = slice(18, 20)  # in the header

# Views, virtual tables and computed columns store nothing, and would run code from the file.
_STORED_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
_STORED_COLUMNS = "SELECT name FROM pragma_table_xinfo(?) WHERE hidden IN (0, 3)"


def read_sqlite(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    with failing_as(_REASON):
        database, size = _connect(stream)
    with closing(database):
        database.text_factory = lambda text: text.decode(errors="replace")
        with failing_as(_REASON):
            if size % database.execute("PRAGMA page_size").fetchone()[0]:
                raise Damaged(_REASON)  # SQLite would read the rest of the last page as zeros
            tables = {
                table: [column for (column,) in database.execute(_STORED_COLUMNS, [table])]
                for (table,) in database.execute(_STORED_TABLES).fetchall()
            }
            has_free_pages = database.execute("PRAGMA freelist_count").fetchone()[0]
        if has_free_pages:
            yield Skip(name, "free pages, which may hold deleted rows until VACUUM")
        for table, columns in tables.items():
            yield from record_parts(_rows(database, table, columns), columns, table)


def _connect(stream: BinaryIO) -> tuple[sqlite3.Connection, int]:
    """The database and its size. An immutable one is opened without locks and leaves no journal beside it."""
    if path := path_of(stream):
        return sqlite3.connect(Path(path).as_uri() + "?mode=ro&immutable=1", uri=True), os.path.getsize(path)
    content = bytearray(load(stream))
    content[_JOURNAL_MODE] = b"\1\1"  # a database in memory cannot be in write-ahead-log mode
    database = sqlite3.connect(":memory:")
    database.deserialize(content)
    return database, len(content)


def _rows(database: sqlite3.Connection, table: str, columns: list[str]) -> Iterator[list[str]]:
    with failing_as(_REASON):
        for row in database.execute(f"SELECT {', '.join(map(_quoted, columns))} FROM {_quoted(table)}"):
            yield [cell if type(cell) is str else cell_text(cell) for cell in row]


def _quoted(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'
