"""The result cache's database, which maps keys to bytes and stays under a size limit."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from zlib import crc32

MAX_BYTES = 64 << 20
_KEYS_A_QUERY = 500
_WAIT_SECONDS = 2  # for another run to finish writing


def load(file: str, keys: Sequence[bytes]) -> dict[bytes, bytes]:
    """The entries that are there and undamaged, by key."""
    found: dict[bytes, bytes] = {}
    if not keys:
        return found
    keys = sorted(keys)  # so that each page of the index is read once
    with _tolerating_faults(file), _connect(file) as database:
        for first in range(0, len(keys), _KEYS_A_QUERY):
            some = keys[first : first + _KEYS_A_QUERY]
            query = f"SELECT key, content, checksum FROM entries WHERE key IN ({','.join('?' * len(some))})"
            for key, content, checksum in database.execute(query, some):
                if isinstance(key, bytes) and isinstance(content, bytes) and crc32(key + content) == checksum:
                    found[key] = content
    return found


def save(file: str, entries: Mapping[bytes, bytes]) -> None:
    """Add entries by key. Past the size limit, the older half of the store goes."""
    rows = [(key, content, crc32(key + content)) for key, content in entries.items()]
    with _tolerating_faults(file), _connect(file) as database, database:
        database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", rows)
        while _size(database) > MAX_BYTES and _drop_older_half(database):
            pass


@contextmanager
def _connect(file: str) -> Iterator[sqlite3.Connection]:
    os.makedirs(os.path.dirname(file), mode=0o700, exist_ok=True)
    with closing(sqlite3.connect(file, timeout=_WAIT_SECONDS)) as database:
        database.execute("PRAGMA synchronous = OFF")  # a damaged entry is only a miss
        database.execute(
            "CREATE TABLE IF NOT EXISTS entries (key BLOB UNIQUE, content BLOB, checksum INTEGER)"
        )
        yield database


@contextmanager
def _tolerating_faults(file: str) -> Iterator[None]:
    """A scan goes on without a store that is busy, read-only or full, and removes one that is damaged."""
    try:
        yield
    except (OSError, sqlite3.Error, UnicodeError) as error:
        if not getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_READONLY")):
            with suppress(OSError):
                os.unlink(file)


def _size(database: sqlite3.Connection) -> int:
    pragmas = ("page_count", "freelist_count", "page_size")
    pages, free, size = (int(database.execute(f"PRAGMA {name}").fetchone()[0]) for name in pragmas)
    return (pages - free) * size


def _drop_older_half(database: sqlite3.Connection) -> int:
    return database.execute("DELETE FROM entries WHERE rowid <= (SELECT avg(rowid) FROM entries)").rowcount
