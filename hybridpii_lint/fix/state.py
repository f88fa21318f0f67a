"""Remembers which replacement each value got, so that separate runs in one repository agree.

No value is stored, only a salted digest of it and the number of its replacement. A digest can confirm a
guess, so the file lies in the backups' folder and goes when the original data does: with that folder, or with
the clone whose history holds it. It is a SQLite database, whose lock makes parallel runs take turns.
"""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import blake2b

from hybridpii_lint.fix.backups import state_folder
from hybridpii_lint.fix.generators import ValueGenerator, generator
from hybridpii_lint.model import LintError

_DIGEST, _ENTRY = 10, 16  # bytes
_GENERATOR_BITS = 24
_FIRST_NUMBERS = range(100_000, 700_000)  # counting starts here, which keeps replacements equally long
_WAIT = 600  # seconds, for another run to end


class State:
    """The replacements of earlier runs and of this one. Each is a generator and a number."""

    def __init__(self, seed: int) -> None:
        self.start = _FIRST_NUMBERS[seed % len(_FIRST_NUMBERS)]
        self.drawn: dict[ValueGenerator, int] = {}  # how many numbers each generator has used
        self.earlier: dict[bytes, int] = {}  # by digest
        self._new: dict[bytes, int] = {}
        self._generators: list[ValueGenerator] = []
        self._indexes: dict[ValueGenerator, int] = {}
        self._salt = os.urandom(16)
        self._database: sqlite3.Connection | None = None

    def digest(self, key: str) -> bytes:
        return blake2b(self._salt + key.encode(errors="replace")).digest()[:_DIGEST]

    def get(self, digest: bytes) -> tuple[ValueGenerator, int] | None:
        if (entry := self._new.get(digest)) is None and (entry := self.earlier.get(digest)) is None:
            return None
        number, index = divmod(entry, 1 << _GENERATOR_BITS)
        return self._generators[index], number

    def put(self, digest: bytes, source: ValueGenerator, number: int) -> None:
        """Note a replacement. If an earlier run gave the value another, this one holds only for this run."""
        if (index := self._indexes.get(source)) is None:
            index = self._indexes[source] = len(self._generators)
            self._generators.append(source)
        self._new[digest] = number << _GENERATOR_BITS | index

    @property
    def departures(self) -> int:
        """The number of values whose replacement is not the one that an earlier run gave them."""
        return len(self.earlier.keys() & self._new.keys()) if self.earlier else 0

    def load(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("CREATE TABLE IF NOT EXISTS counters (json TEXT)")
        database.execute("CREATE TABLE IF NOT EXISTS replacements (entries BLOB)")
        for (text,) in database.execute("SELECT json FROM counters"):
            salt, self.start, counters = json.loads(text)
            self._salt = bytes.fromhex(salt)
            self.drawn = {generator(*recipe): count for recipe, count in counters}
            self._generators = list(self.drawn)
            self._indexes = {source: index for index, source in enumerate(self._generators)}
        for (entries,) in database.execute("SELECT entries FROM replacements"):
            for at in range(_DIGEST, len(entries), _DIGEST + _ENTRY):
                self.earlier[entries[at - _DIGEST : at]] = int.from_bytes(entries[at : at + _ENTRY])

    def save(self) -> None:
        """Store this run's replacements. It must come before any file is changed. Raises OSError."""
        if not self._database:
            return
        entries = bytearray()
        for digest, entry in self._new.items():
            if digest not in self.earlier:
                entries += digest + entry.to_bytes(_ENTRY)
        counters = [(source.recipe, self.drawn[source]) for source in self._generators]
        try:
            self._database.execute("DELETE FROM counters")
            text = json.dumps([self._salt.hex(), self.start, counters])
            self._database.execute("INSERT INTO counters VALUES (?)", [text])
            self._database.execute("INSERT INTO replacements VALUES (?)", [entries])
            self._database.commit()
        except sqlite3.Error as error:
            raise OSError(0, f"the replacements could not be stored: {error}") from None
        self._new, self.earlier = {}, {}


@contextmanager
def stored_state(seed: int, *, may_create: bool) -> Iterator[State]:
    """The repository's state, which no other run can use meanwhile. A new one counts from `seed`."""
    state = State(seed)
    path = os.path.join(state_folder(), "replacements.db")
    if not may_create and not os.path.exists(path):
        yield state
        return
    try:
        os.makedirs(state_folder(), mode=0o700, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        database = sqlite3.connect(path, timeout=_WAIT, isolation_level=None)
    except (OSError, sqlite3.Error):
        raise LintError(f"--fix cannot open {path}, where it keeps its replacements") from None
    with closing(database):
        try:
            database.execute("BEGIN IMMEDIATE")
            state.load(database)
        except (sqlite3.Error, ValueError, LookupError, TypeError):
            raise LintError(
                f"--fix cannot read {path}. If you delete it, files that are fixed afterwards will get"
                " other replacements than those that were fixed before"
            ) from None
        yield state
