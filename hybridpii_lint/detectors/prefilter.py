"""The fast pass: one Hyperscan scan tells which of many patterns occur, and where."""

import marshal
from collections.abc import Callable, Sequence
from typing import Any

import hyperscan

from hybridpii_lint.cache import cached

ONCE = hyperscan.HS_FLAG_SINGLEMATCH
CASELESS = hyperscan.HS_FLAG_CASELESS

Expression = bytes | tuple[bytes, int]
"""A regex over bytes, with or without flags."""

# UTF-8 never holds this. A database cannot be empty, and asking where one pattern starts keeps Hyperscan from
# adding an engine for tiny inputs that is five times the size of the rest.
_NEVER = (rb"\xff\xfe+\xff", hyperscan.HS_FLAG_SOM_LEFTMOST)


class Prefilter:
    """Patterns are known by their index. The compiled form is cached under `name`."""

    def __init__(
        self, name: str, patterns: Sequence[Expression] | Callable[[], Sequence[Expression]], key: bytes = b""
    ) -> None:
        """Patterns that are slow to list come as a function, with a `key` that changes when they do."""
        source = key if callable(patterns) else marshal.dumps(list(patterns), 2)
        stored = cached(name, source, lambda: _compile(patterns() if callable(patterns) else patterns))
        try:
            self._load(stored)
        except hyperscan.error:  # it was compiled by another version, or for another processor
            self._load(_compile(patterns() if callable(patterns) else patterns))

    def _load(self, stored: bytes) -> None:
        self._always: list[int]
        self._always, database = marshal.loads(stored)
        self._database = hyperscan.loadb(database, hyperscan.HS_MODE_BLOCK)
        self._database.scratch = hyperscan.Scratch(self._database)

    def ends(self, data: bytes) -> list[tuple[int, int]]:
        """The pattern and end offset of every match; of the first alone for a pattern flagged ONCE."""
        found = [(index, 0) for index in self._always] if self._always else []
        self._database.scan(data, _collect, context=found)
        return found

    def hits(self, data: bytes) -> set[int]:
        """The patterns that occur."""
        return {index for index, _ in self.ends(data)}


def approximate(regex: str) -> Expression:
    """An expression that occurs wherever the RE2 pattern `regex` does."""
    flags = ONCE | hyperscan.HS_FLAG_PREFILTER | hyperscan.HS_FLAG_MULTILINE
    if not regex.isascii() or any(
        sign in regex for sign in ("\\p", "\\P", "\\x{", "[^", ".", "\\S", "\\W", "\\D")
    ):
        flags |= hyperscan.HS_FLAG_UTF8
    if not regex.isascii() and "(?i" in regex:
        flags |= hyperscan.HS_FLAG_UCP
    return regex.encode(), flags


def _collect(index: int, _start: int, end: int, _flags: int, found: Any) -> None:
    found.append((index, end))


def _compile(patterns: Sequence[Expression]) -> bytes:
    """The patterns that Hyperscan refuses, which then count as always occurring, and the rest compiled."""
    flagged = {index: item if isinstance(item, tuple) else (item, 0) for index, item in enumerate(patterns)}
    if database := _database(flagged):
        return marshal.dumps(([], database))
    refused = [index for index, item in flagged.items() if not _database({index: item})]
    database = _database({index: item for index, item in flagged.items() if index not in refused})
    return marshal.dumps((refused, database) if database else (list(flagged), _database({})))


def _database(patterns: dict[int, tuple[bytes, int]]) -> bytes | None:
    patterns = {**patterns, max(patterns, default=0) + 1: _NEVER}
    database = hyperscan.Database()
    try:
        database.compile(
            expressions=[regex for regex, _ in patterns.values()],
            ids=list(patterns),
            flags=[flags for _, flags in patterns.values()],
        )
    except hyperscan.error:
        return None
    return bytes(hyperscan.dumpb(database))
