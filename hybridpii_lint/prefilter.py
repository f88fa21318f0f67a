"""The fast pass: one Hyperscan scan tells which of many patterns occur, and where."""

import marshal
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import hyperscan

from hybridpii_lint.cache import code_of, loaded

ONCE = hyperscan.HS_FLAG_SINGLEMATCH
CASELESS = hyperscan.HS_FLAG_CASELESS

Expression = bytes | tuple[bytes, int]
"""A regex over bytes, with or without flags."""

# UTF-8 never holds this. A database cannot be empty, and asking where one pattern starts keeps Hyperscan from
# adding an engine for tiny inputs that is five times the size of the rest.
_NEVER = (rb"\xff\xfe+\xff", hyperscan.HS_FLAG_SOM_LEFTMOST)
_WORDS_IN_A_PATTERN = 16
_ALWAYS = (rb"(?s)\A.", ONCE)
# Unicode classes, which Hyperscan also compiles slowly, codes past ASCII, and negated POSIX classes. The two
# engines differ on the case of letters past ASCII too.
_READ_DIFFERENTLY = r"\\[pP]|\\x[89a-fA-F{]|\\[2-7][0-7]{2}|\[:\^"


class Prefilter:
    """Searches a text for many patterns at once, and reports each by its index. It is cached under `name`."""

    def __init__(
        self, name: str, patterns: Sequence[Expression] | Callable[[], Sequence[Expression]], key: bytes = b""
    ) -> None:
        """Patterns that are slow to list come as a function, with a `key` that changes when they do."""
        source = code_of(patterns) + key if callable(patterns) else marshal.dumps(list(patterns), 2)
        self._database = loaded(
            name, source, lambda: _compile(patterns() if callable(patterns) else patterns), _load
        )

    def ends(self, data: bytes) -> list[tuple[int, int]]:
        """The pattern and end offset of every match; of the first alone for a pattern flagged ONCE."""
        found: list[tuple[int, int]] = []
        self._database.scan(data, _collect, 0, found)
        return found

    def hits(self, data: bytes) -> set[int]:
        """Return the indexes of the patterns that occur."""
        return set(dict(self.ends(data)))


def approximate(regex: str) -> Expression:
    """An expression that occurs wherever the RE2 pattern `regex` does."""
    has_cased = any(char.lower() != char.upper() for char in regex if not char.isascii())
    if re.search(_READ_DIFFERENTLY, regex) or (has_cased and re.search(r"\(\?[a-zU]*i", regex)):
        return _ALWAYS
    flags = ONCE | hyperscan.HS_FLAG_PREFILTER | hyperscan.HS_FLAG_MULTILINE
    if not regex.isascii() or any(sign in regex for sign in ("[^", ".", "\\S", "\\W", "\\D")):
        flags |= hyperscan.HS_FLAG_UTF8
    return regex.encode(), flags


def in_small_groups(words: Sequence[str]) -> list[Sequence[str]]:
    """Split words into groups, each for one pattern: Hyperscan is far quicker with short choices of words."""
    return [words[at : at + _WORDS_IN_A_PATTERN] for at in range(0, len(words), _WORDS_IN_A_PATTERN)]


def _collect(index: int, _start: int, end: int, _flags: int, found: Any) -> None:
    found.append((index, end))


def _load(stored: bytes) -> hyperscan.Database:
    try:
        database = hyperscan.loadb(stored, hyperscan.HS_MODE_BLOCK)
        database.scratch = hyperscan.Scratch(database)
    except hyperscan.error as error:  # damaged, or compiled by another version or for another processor
        raise ValueError(str(error)) from None
    return database


def _compile(patterns: Sequence[Expression]) -> bytes:
    """Compile the patterns. One that Hyperscan refuses counts as occurring at the start of every text."""
    flagged = [item if isinstance(item, tuple) else (item, 0) for item in patterns]
    with suppress(hyperscan.error):
        return _serialised(flagged)
    with suppress(hyperscan.error):
        return _serialised([item if _compiles(item) else _ALWAYS for item in flagged])
    return _serialised([_ALWAYS] * len(flagged))


def _compiles(pattern: tuple[bytes, int]) -> bool:
    try:
        return bool(_serialised([pattern]))
    except hyperscan.error:
        return False


def _serialised(patterns: list[tuple[bytes, int]]) -> bytes:
    expressions, flags = zip(*patterns, _NEVER, strict=True)
    database = hyperscan.Database()
    database.compile(expressions=expressions, ids=list(range(len(expressions))), flags=flags)
    return bytes(hyperscan.dumpb(database))
