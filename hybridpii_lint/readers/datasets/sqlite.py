"""SQLite databases: every stored table, with column names as labels, and the deleted rows that remain."""

import os
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from hybridpii_lint.model import Damaged, Part, Step
from hybridpii_lint.readers.datasets.sqlite_pages import ExpectedRecords, Pages, Remains, Value
from hybridpii_lint.readers.extracted import (
    cell_text,
    failing_as,
    masked_name,
    record_parts,
    row_steps,
    table_parts,
    text_parts,
)
from hybridpii_lint.readers.limits import Nesting, load, path_of
from hybridpii_lint.regex import lazy_pattern

_REASON = "the SQLite database is corrupt or cut short"
JOURNAL_MODE = slice(18, 20)  # in the header
_SCHEMA_WIDTH = 5  # the columns of sqlite_master, whose last is the SQL that made the table

# Views, virtual tables and computed columns store nothing, and would run code from the file.
_STORED = "SELECT name, rootpage FROM sqlite_master WHERE type = ? AND rootpage > 0"
_STORED_COLUMNS = "SELECT name, upper(type), pk FROM pragma_table_xinfo(?) WHERE hidden IN (0, 3)"
_KEY_FIRST_COLUMNS = "SELECT name FROM pragma_index_xinfo(?)"  # of a table WITHOUT ROWID
_TABLE_DEFINITION = lazy_pattern(r"""CREATE TABLE ("[^"]+"|`[^`]+`|\[[^]]+]|'[^']+'|\w+)\s*\(.*\)""", re.S)


@dataclass
class StoredTable:
    name: str
    columns: list[str]  # in the order in which a record holds them
    types: list[str]
    row_id: int | None  # the column that a record leaves empty, because its cell has the value
    is_without_row_id: bool = False
    sample: Sequence[str] = ()  # the forms of the values in one row
    deleted: dict[tuple[str, ...], None] = field(default_factory=dict)

    def likeness(self, values: list[Value]) -> tuple[int, int]:
        """How well a record suits the declared types, and then the forms of the values in a live row."""
        misfits = sum(
            value is not None if at == self.row_id else _is_misfit(value, declared)
            for at, (value, declared) in enumerate(zip(values, self.types, strict=False))
        )
        pairs = enumerate(zip(values, self.sample, strict=False))
        alike = sum(
            1 if form and _form(value) == form else -1 for at, (value, form) in pairs if at != self.row_id
        )
        return -misfits, alike


def read_sqlite(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
    with failing_as(_REASON):
        database, file = _connect(stream)
    with closing(database):
        database.text_factory = lambda text: text.decode(errors="replace")
        with failing_as(_REASON):
            if file.seek(0, os.SEEK_END) % database.execute("PRAGMA page_size").fetchone()[0]:
                raise Damaged(_REASON)  # SQLite would read the rest of the last page as zeros
            tables = stored_tables(database)
            dropped, texts = _recover(database, Pages(file), tables)
        for table in tables:
            yield from record_parts(_rows(database, table, texts), table.columns, table.name)
    for table in tables + dropped:
        yield from _deleted_parts(table)
    yield from text_parts("\n\n".join(texts), "deleted data")


def _connect(stream: BinaryIO) -> tuple[sqlite3.Connection, BinaryIO]:
    """The database and its bytes. An immutable one is opened without locks and leaves no journal."""
    if path := path_of(stream):
        return sqlite3.connect(Path(path).as_uri() + "?mode=ro&immutable=1", uri=True), stream
    content = load(stream)
    return in_memory(content), BytesIO(content)


def in_memory(content: bytes) -> sqlite3.Connection:
    copy = bytearray(content)
    copy[JOURNAL_MODE] = b"\1\1"  # a database in memory cannot be in write-ahead-log mode
    database = sqlite3.connect("file::memory:", uri=True)
    database.deserialize(copy)
    return database


def stored_tables(database: sqlite3.Connection) -> list[StoredTable]:
    return [_table(database, name) for name, _ in database.execute(_STORED, ["table"]).fetchall()]


def _table(database: sqlite3.Connection, name: str) -> StoredTable:
    described = database.execute(_STORED_COLUMNS, [name]).fetchall()
    types = {column: declared for column, declared, _ in described}
    keys = [column for column, _, is_key in described if is_key]
    key_first = [column for (column,) in database.execute(_KEY_FIRST_COLUMNS, [name]) if column in types]
    columns = key_first or list(types)
    has_row_id = not key_first and [types[key] for key in keys] == ["INTEGER"]
    table = StoredTable(
        name, columns, [types[c] for c in columns], columns.index(keys[0]) if has_row_id else None
    )
    table.is_without_row_id = bool(key_first)
    table.sample = [_form(value) for value in database.execute(f"{_select(table)} LIMIT 1").fetchone() or ()]
    return table


def _rows(database: sqlite3.Connection, table: StoredTable, texts: dict[str, None]) -> Iterator[list[str]]:
    """Yield the live rows, and remove from the deleted data the copies that moving them left behind."""
    lengths = set(map(len, table.deleted))
    with failing_as(_REASON):
        for row in database.execute(_select(table)):
            cells = [cell if type(cell) is str else cell_text(cell) for cell in row]
            if lengths:
                stored = tuple("" if at == table.row_id else cell for at, cell in enumerate(cells))
                for length in lengths:
                    table.deleted.pop(stored[:length], None)
            if texts:
                for cell in texts.keys() & cells:
                    del texts[cell]
            yield cells


def _recover(
    database: sqlite3.Connection, pages: Pages, tables: list[StoredTable]
) -> tuple[list[StoredTable], dict[str, None]]:
    """Give each table its deleted rows. Return the dropped tables, and the text that belongs to no table."""
    by_name = {table.name: table for table in tables}
    dropped: dict[str, StoredTable] = {}
    texts: dict[str, None] = {}

    def keep(content: Remains, owners: Sequence[StoredTable]) -> None:
        if isinstance(content, str):
            texts[content] = None
        elif owners := [table for table in owners if len(table.columns) >= len(content)]:
            table = max(owners, key=lambda table: table.likeness(content)) if owners[1:] else owners[0]
            cells = [cell_text(value) for value in content]
            while cells and not cells[-1]:  # so that a copy whose end is lost equals the start of its row
                cells.pop()
            table.deleted[tuple(cells)] = None
        else:
            texts.update((cell_text(value), None) for value in content if isinstance(value, str | bytes))

    for content in pages.tree_remains(1, ExpectedRecords([_SCHEMA_WIDTH])):
        sql = content if isinstance(content, str) else cell_text(content[-1])
        if (table := _dropped_table(sql)) and table.name not in by_name:
            dropped[table.name] = table
        keep(content, [])
    by_width: dict[int, list[StoredTable]] = defaultdict(list)
    for table in [*tables, *dropped.values()]:
        by_width[len(table.columns)].append(table)
    for name, root in database.execute(_STORED, ["table"]).fetchall():
        for content in pages.tree_remains(
            root, ExpectedRecords([len(by_name[name].columns)], by_name[name].likeness)
        ):
            keep(content, [by_name[name]])
    for _, root in database.execute(_STORED, ["index"]).fetchall():
        for content in pages.tree_remains(root, ExpectedRecords()):
            keep(content, [])
    anywhere = ExpectedRecords(
        list(by_width), lambda values: max(t.likeness(values) for t in by_width[len(values)])
    )
    for content in pages.free_remains(anywhere):
        fitting = (
            []
            if isinstance(content, str)
            else [t for t in by_width.get(len(content), []) if not t.likeness(content)[0]]
        )
        keep(content, fitting)
    return list(dropped.values()), texts


def _dropped_table(sql: str) -> StoredTable | None:
    """The table that a deleted definition describes. A list of columns, unlike a query, runs nothing."""
    if definition := _TABLE_DEFINITION.search(sql):
        with closing(sqlite3.connect(":memory:")) as scratch, suppress(sqlite3.Error):
            scratch.execute(definition[0])
            return _table(scratch, scratch.execute(_STORED, ["table"]).fetchone()[0])
    return None


def _deleted_parts(table: StoredTable) -> Iterator[Part]:
    name = masked_name(table.name)
    if table.deleted:
        yield from table_parts(
            table.deleted, partial(row_steps, (Step("table", name),), kind="deleted row"), name, table.columns
        )


def _is_misfit(value: Value, declared: str) -> bool:
    """Whether SQLite would not have stored the value so in a column of this type, or hardly ever."""
    if isinstance(value, str):
        return "INT" in declared and bool(value)
    return value is not None and any(word in declared for word in ("CHAR", "CLOB", "TEXT"))


def _form(value: Value) -> str:
    """The kinds of characters that a value starts with, such as `9-9-9`."""
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "a", cell_text(value)[:40]))


def _select(table: StoredTable) -> str:
    return f"SELECT {', '.join(map(quoted, table.columns))} FROM {quoted(table.name)}"


def quoted(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'
