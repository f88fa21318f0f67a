"""Changes the rows of a SQLite database in memory, and copies only its live data into a new file."""

import os
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from hybridpii_lint.fix.formats import cells
from hybridpii_lint.fix.formats.change import NOT_FOUND, Change
from hybridpii_lint.model import Step, Unreadable
from hybridpii_lint.readers.datasets.sqlite import JOURNAL_MODE, StoredTable, in_memory, quoted, stored_tables
from hybridpii_lint.readers.extracted import cell_text

_Renamed = defaultdict[tuple[str, str], dict[Any, Any]]  # the new value of each old one, by table and column

_FULL_TEXT = re.compile(r"\bUSING\s+fts[345]\b", re.IGNORECASE)
_ROW_IDS = ("rowid", "_rowid_", "oid")
_FOREIGN_KEYS = """
    SELECT child.name, link."from", link."table", coalesce(link."to",
        (SELECT name FROM pragma_table_info(link."table") WHERE pk = link.seq + 1), '')
    FROM sqlite_master child, pragma_foreign_key_list(child.name) link
    WHERE child.type = 'table' AND child.rootpage > 0
"""


def rewrite(path: str, content: bytes, changes: Sequence[Change]) -> bytes:
    for journal in (f"{os.path.realpath(path)}-{suffix}" for suffix in ("wal", "journal")):
        if os.path.isfile(journal) and os.path.getsize(journal):
            raise Unreadable("it has a journal beside it; close the program that uses it, and try again")
    with closing(in_memory(content)) as database:
        database.isolation_level = None
        database.executescript("PRAGMA foreign_keys = OFF; PRAGMA trusted_schema = OFF")
        renamed: _Renamed = defaultdict(dict)
        # What is in no live row, such as a deleted one, is not copied.
        live = [change for change in changes if Step("row ") in change.at.steps]
        try:
            with _without_triggers(database):
                for name, in_table in cells.grouped(live, lambda it: it.step_name("table")).items():
                    for table in stored_tables(database):
                        if cells.may_be_called(table.name, name):
                            in_table = _update(database, table, in_table, renamed)
                    if in_table:
                        raise Unreadable(NOT_FOUND)
                _follow_foreign_keys(database, renamed)
        except sqlite3.IntegrityError:
            raise Unreadable("a replacement would break one of its constraints; edit or remove it") from None
        _rebuild_indexes(database)
        new = bytearray(_copy(database))
    new[JOURNAL_MODE] = content[JOURNAL_MODE]
    return bytes(new)


@contextmanager
def _without_triggers(database: sqlite3.Connection) -> Iterator[None]:
    """A trigger could change other values, or copy the old ones to a log."""
    triggers = database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").fetchall()
    database.execute("BEGIN")
    for name, _ in triggers:
        database.execute(f"DROP TRIGGER {quoted(name)}")
    yield
    for _, sql in triggers:
        database.execute(sql)
    database.execute("COMMIT")


def _update(
    database: sqlite3.Connection, table: StoredTable, changes: Sequence[Change], renamed: _Renamed
) -> list[Change]:
    """Make the changes that are for this table, and return the others."""
    described = database.execute(
        "SELECT name, pk, hidden FROM pragma_table_xinfo(?)", [table.name]
    ).fetchall()
    computed = {name for name, _, hidden in described if hidden}
    if table.is_without_row_id:
        keys = [quoted(name) for name, is_key, _ in described if is_key]
    else:
        keys = [next(name for name in _ROW_IDS if name not in map(str.lower, table.columns))]
    names = {change.step_name("column") for change in changes}
    columns = {name: cells.columns_called(table.columns, name) for name in names}
    waiting = cells.by_row(changes)
    others: list[Change] = []
    updates: defaultdict[tuple[int, ...], list[list[object]]] = defaultdict(list)  # by the columns to set
    database.text_factory = lambda text: text.decode(errors="replace")
    query = f"SELECT {', '.join([*map(quoted, table.columns), *keys])} FROM {quoted(table.name)}"
    for number, row in enumerate(database.execute(query)):
        in_cells: defaultdict[int, list[Change]] = defaultdict(list)
        for change in waiting.pop(number, ()):
            fitting = (
                at for at in columns[change.step_name("column")] if cells.holds(cell_text(row[at]), change)
            )
            in_cells[next(fitting, -1)].append(change)
        others += in_cells.pop(-1, ())
        new = {
            at: cells.changed(row[at], it) for at, it in in_cells.items() if table.columns[at] not in computed
        }
        if new:
            updates[tuple(new)].append([*new.values(), *row[len(table.columns) :]])
        for at, value in new.items():
            renamed[table.name.lower(), table.columns[at].lower()][row[at]] = value
    for indexes, rows in updates.items():
        assignments = ", ".join(f"{quoted(table.columns[at])} = ?" for at in indexes)
        condition = " AND ".join(f"{key} = ?" for key in keys)
        database.executemany(
            f"UPDATE OR ABORT {quoted(table.name)} SET {assignments} WHERE {condition}", rows
        )
    return others + [change for rest in waiting.values() for change in rest]


def _follow_foreign_keys(database: sqlite3.Connection, renamed: _Renamed) -> None:
    """Give both sides of each foreign key the same replacement, even if only one side was reported."""
    links = [tuple(map(str.lower, link)) for link in database.execute(_FOREIGN_KEYS)]
    pairs = [((a, b), (c, d)) for a, b, c, d in links if d]
    is_settled = False
    while not is_settled:
        is_settled = True
        for source, (table, column) in [*pairs, *((parent, child) for child, parent in pairs)]:
            done = renamed[table, column]
            if missing := {old: new for old, new in renamed[source].items() if old not in done}:
                is_settled = False
                done |= missing
                database.create_function("replacement", 1, missing.get)
                name = quoted(column)
                database.execute(
                    f"UPDATE OR ABORT {quoted(table)} SET {name} = replacement({name})"
                    f" WHERE replacement({name}) IS NOT NULL"
                )


def _rebuild_indexes(database: sqlite3.Connection) -> None:
    """Full-text indexes keep the old words, and the query planner's samples keep whole values."""
    for name, sql in database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'").fetchall():
        if name in ("sqlite_stat3", "sqlite_stat4"):
            database.execute(f"DELETE FROM {name}")
        elif sql.upper().startswith("CREATE VIRTUAL") and _FULL_TEXT.search(sql):
            try:
                database.execute(f"INSERT INTO {quoted(name)} ({quoted(name)}) VALUES ('rebuild')")
            except sqlite3.Error:
                raise Unreadable("its full-text index cannot be rebuilt; edit or remove it") from None


def _copy(database: sqlite3.Connection) -> bytes:
    """The database without its free space. Unlike a plain VACUUM, this keeps the row ids."""
    address = f"file:/hybridpii-{id(database)}?vfs=memdb"
    with closing(sqlite3.connect(address, uri=True)) as copy:
        database.execute("PRAGMA secure_delete = ON")
        database.execute("VACUUM INTO ?", [address])
        return copy.serialize()
