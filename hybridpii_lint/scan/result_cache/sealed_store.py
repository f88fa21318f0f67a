"""A store on disk whose entries can be found and read only with their secret, which it does not hold."""

import os
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from hashlib import blake2b, shake_256

MAX_BYTES = 64 << 20
_NAME_BYTES = _SEAL_BYTES = 16
_NAMES_A_QUERY = 500
_WAIT_SECONDS = 2  # for another run to finish writing


def load(file: str, secrets: Collection[bytes]) -> dict[bytes, bytes]:
    """The entries that are there and whole, by secret."""
    by_name = {_name(secret): secret for secret in secrets if secret}
    names = list(by_name)
    found: dict[bytes, bytes] = {}
    if not names:
        return found
    with _tolerating_faults(file), _connect(file) as database:
        for first in range(0, len(names), _NAMES_A_QUERY):
            some = names[first : first + _NAMES_A_QUERY]
            query = f"SELECT name, sealed FROM entries WHERE name IN ({','.join('?' * len(some))})"
            for name, sealed in database.execute(query, some):
                if name in by_name and (content := _unsealed(by_name[name], sealed)) is not None:
                    found[by_name[name]] = content
    return found


def save(file: str, entries: Mapping[bytes, bytes]) -> None:
    """Add entries by secret. Past the size limit, the older half of the store goes."""
    rows = [(_name(secret), _sealed(secret, content)) for secret, content in entries.items()]
    with _tolerating_faults(file), _connect(file) as database, database:
        database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?)", rows)
        while _size(database) > MAX_BYTES and _drop_older_half(database):
            pass


@contextmanager
def _connect(file: str) -> Iterator[sqlite3.Connection]:
    os.makedirs(os.path.dirname(file), mode=0o700, exist_ok=True)
    with closing(sqlite3.connect(file, timeout=_WAIT_SECONDS)) as database:
        database.execute("PRAGMA synchronous = OFF")  # a damaged entry is only a miss
        database.execute("CREATE TABLE IF NOT EXISTS entries (name BLOB UNIQUE, sealed BLOB)")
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


def _name(secret: bytes) -> bytes:
    return blake2b(secret, digest_size=_NAME_BYTES, person=b"name").digest()


def _sealed(secret: bytes, content: bytes) -> bytes:
    """A keyed digest of the content, which shows damage and is the cipher's nonce; then the ciphertext."""
    seal = _seal(secret, content)
    return seal + _ciphered(secret + seal, content)


def _unsealed(secret: bytes, sealed: object) -> bytes | None:
    if not isinstance(sealed, bytes):
        return None
    seal = sealed[:_SEAL_BYTES]
    content = _ciphered(secret + seal, sealed[_SEAL_BYTES:])
    return content if _seal(secret, content) == seal else None


def _seal(secret: bytes, content: bytes) -> bytes:
    return blake2b(content, digest_size=_SEAL_BYTES, key=secret, person=b"seal").digest()


def _ciphered(key: bytes, data: bytes) -> bytes:
    """SHAKE-256 as a stream cipher, as the standard library has no other. It is its own inverse."""
    stream = shake_256(key).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))
