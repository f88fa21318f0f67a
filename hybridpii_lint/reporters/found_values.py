"""Masks the values that a scan found wherever a path or note spells them, as in `Raghunathan_cv.txt`."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from hybridpii_lint.model import DataType
from hybridpii_lint.regex import rows_matching
from hybridpii_lint.text.masking import STARS, mask_spans
from hybridpii_lint.text.search import KnownValues, is_unspaced, search_key, spellings

_SHORTEST_WORD, _SHORTEST_NUMBER = 3, 4  # shorter ones turn up in paths by chance
_PHONE_ENDINGS = range(7, 12)  # the lengths of a number without its country code or area code
_PREFIX = 5  # so many letters rule out most values
_BATCH = 20_000  # values
_MANY = 1000  # values, or triples of characters
# The ASCII characters that `search_key` drops. It decodes escapes, so their signs stay.
_SEPARATORS = bytes(code for code in range(1, 128) if not (chr(code).isalnum() or chr(code) in "\\%&"))


class FoundValues:
    """Masks found values in a few `texts`. It keeps only the values that may occur in them."""

    def __init__(self, texts: Iterable[str]) -> None:
        keys = set(map(search_key, texts))
        self._prefixes = {
            key[start : start + size]
            for key in keys
            for start in range(len(key))
            for size in range(2, _PREFIX + 1)
        }
        self._triples = sorted(
            key for key in self._prefixes if len(key) == _SHORTEST_WORD and key.isascii() and key.isalnum()
        )
        self._has_number = any(re.search(r"\d{4}", key) for key in keys)
        self._values = KnownValues[str | None]()  # each with the one path to which it applies, if any
        self._added: set[tuple[str, str | None]] = set()

    def add_all(self, path: str, type: DataType, values: Iterable[str]) -> None:
        """Add values of one type. Of many, only those that share three characters with a text are tried."""
        if not self._has_number and _has_most_spellings(type):
            return
        left = iter(values)
        while batch := list(islice(left, _BATCH)):
            is_sifted = len(self._triples) < _MANY < len(batch) and type.category != "birth"
            for value in self._sifted(batch) if is_sifted else batch:
                self.add(path, type, value)

    def _sifted(self, values: list[str]) -> list[str]:
        # Twice over, since a name may be spelled with its last word first, and an @ as "at".
        text = "\0".join([value + value.replace("@", "at") for value in values])
        keys = text.encode(errors="replace").translate(None, _SEPARATORS).lower().decode().split("\0")
        if len(keys) != len(values):
            return values
        return [
            values[row] for row in sorted(rows_matching("|".join([r"[^a-z0-9\n]", *self._triples]), keys))
        ]

    def add(self, path: str, type: DataType, value: str) -> None:
        """Add a value of the file at `path`. Its parts, such as a surname, are masked only for that file."""
        if not self._has_number and _has_most_spellings(type):
            return
        if type.name == "PHONE":
            digits = search_key(value)
            for length in (*_PHONE_ENDINGS, len(digits)):
                self._add_key(digits[-length:])
            return
        for spelling in spellings(value, type):
            self._add_key(search_key(spelling))
        if "@" in value:
            self.add_spelling(value.replace("@", "at"))
        for part in _parts(type, value):
            self._add_key(search_key(part), path)

    def add_spelling(self, spelling: str) -> None:
        """Add a value of no known type, which is masked only with its letters and digits in this order."""
        self._add_key(search_key(spelling))

    def _add_key(self, key: str, path: str | None = None) -> None:
        if key[:_PREFIX] not in self._prefixes or (key, path) in self._added:
            return
        if len(key) >= (_SHORTEST_NUMBER if key.isdigit() else _SHORTEST_WORD) or is_unspaced(key):
            self._added.add((key, path))
            self._values.add(key, path)

    def masked(self, text: str, path: str = "") -> str:
        """One of the `texts`, which is about the file at `path`, with stars in place of the values."""
        found = self._values.find_loosely(text) if self._values else ()
        spans = [(start, end) for start, end, only_for in found if only_for in (None, path)]
        return mask_spans(text, spans, lambda value: re.sub("[^/]+", STARS, value))


def _has_most_spellings(type: DataType) -> bool:
    """True for phone numbers and birth dates, each of whose many spellings holds a number."""
    return type.name == "PHONE" or type.category == "birth"


def _parts(type: DataType, value: str) -> Iterator[str]:
    """The parts of a value that give something away: the words of a name, a diagnosis or a login."""
    if "@" in value:
        value = value.partition("@")[0]
        yield value
    elif type.category not in ("name", "sensitive"):
        return
    for spelling in spellings(value, None):
        yield from {*re.findall(r"[^\W\d_]+", spelling), *spelling.split()}
    if type.category == "name" and is_unspaced(value):
        yield value[:2]  # the usual length of a surname that no space sets apart
