"""Masks the values that a scan found wherever a path spells them, as in `Raghunathan-P_4158392716.txt`."""

import re
import unicodedata
from calendar import month_abbr, month_name
from collections.abc import Collection, Iterable, Iterator
from itertools import permutations
from typing import NamedTuple
from urllib.parse import unquote

from hybridpii_lint.model import DataType, Span

_SHORTEST_WORD, _SHORTEST_NUMBER = 3, 4  # shorter ones turn up in paths by chance
_SHORTEST_INSIDE_A_WORD = 7  # a shorter value must start and end where the path's words do
_PHONE_ENDINGS = range(7, 12)  # the lengths of a number without its country code or area code
_BEGINNING = 5  # so many letters rule out most values
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_MONTHS = {name.lower(): str(n) for names in (month_abbr, month_name) for n, name in enumerate(names)}


class _Letters(NamedTuple):
    """A path without its separators, case, accents and percent-encoding."""

    text: str
    spans: list[Span]  # where each letter stands in the path
    word_edges: set[int]  # offsets in `text`


class FoundValues:
    """Keeps those spellings of the found values that may occur in the `texts` that are to be masked."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._letters = {text: _letters(text) for text in set(texts)}
        self._beginnings = {
            letters.text[start : start + size]
            for letters in self._letters.values()
            for start in range(len(letters.text))
            for size in range(2, _BEGINNING + 1)
        }
        self._has_number = any(re.search(r"\d{4}", letters.text) for letters in self._letters.values())
        self._whole: set[str] = set()
        self._parts: dict[str, set[str]] = {}  # by the path of the file that holds the value
        self._lengths: dict[str, set[int]] = {}  # by a spelling's first two letters

    def add(self, path: str, type: DataType, value: str) -> None:
        """A part of a value, such as a surname, is masked only in the path of its own file."""
        if not self._has_number and (type.name == "PHONE" or type.category == "birth"):
            return  # these have the most spellings, and each holds a number
        self._keep(_whole_spellings(type, value), self._whole)
        self._keep(_parts(type, value), self._parts.setdefault(path, set()))

    def _keep(self, spellings: Iterable[str], kept: set[str]) -> None:
        for spelling in map(_folded, spellings):
            if spelling[:_BEGINNING] in self._beginnings and _is_long_enough(spelling):
                kept.add(spelling)
                self._lengths.setdefault(spelling[:2], set()).add(len(spelling))

    def masked(self, text: str, path: str) -> str:
        """One of the `texts`, which is about the file at `path`, with stars in place of the values."""
        letters, spans, edges = self._letters[text]
        parts: Collection[str] = self._parts.get(path, ())
        shown = list(text)
        for start in range(len(letters)):
            for length in self._lengths.get(letters[start : start + 2], ()):
                end = start + length
                spelling = letters[start:end]
                may_count = length >= _SHORTEST_INSIDE_A_WORD or (start in edges and end in edges)
                if end <= len(letters) and may_count and (spelling in self._whole or spelling in parts):
                    for place in range(spans[start][0], spans[end - 1][1]):
                        shown[place] = "/" if text[place] == "/" else "*"
        return "".join(shown)


def _whole_spellings(type: DataType, value: str) -> Iterator[str]:
    yield value
    if not value.isascii():
        yield unicodedata.normalize("NFC", value).lower().translate(_UMLAUTS)
    if "@" in value:
        yield value.replace("@", "at")
    elif type.name == "PHONE":
        digits = _folded(value)
        yield from (digits[-length:] for length in _PHONE_ENDINGS)
    elif type.category == "name":
        yield "".join(reversed(value.split()))
    elif type.category == "birth":
        words = re.findall(r"\d+|[a-z]{3,}", value.lower())
        if len(words) == len(("year", "month", "day")):
            numbers = [_MONTHS.get(word, word) for word in words]
            for fields in {tuple(words), tuple(number.zfill(2) for number in numbers), tuple(numbers)}:
                yield from map("".join, permutations(fields))
    elif type.category == "address":
        yield value.partition(",")[0]


def _parts(type: DataType, value: str) -> Iterator[str]:
    if "@" in value:
        value = value.partition("@")[0]
        yield value
    elif type.category not in ("name", "sensitive"):
        return
    yield from re.findall(r"[^\W\d_]+", value)
    yield from value.split()
    if not value.isascii():
        yield from unicodedata.normalize("NFC", value).lower().translate(_UMLAUTS).split()
        if type.category == "name" and _is_wide(value[0]):
            yield value[:2]  # the usual length of a surname that no space sets apart


def _is_long_enough(spelling: str) -> bool:
    shortest = _SHORTEST_NUMBER if spelling.isdigit() else _SHORTEST_WORD
    return len(spelling) >= shortest or _is_wide(spelling[0])


def _is_wide(letter: str) -> bool:
    """Whether it belongs to a script, such as Japanese, that has no spaces between its words."""
    return unicodedata.east_asian_width(letter) == "W"


def _folded(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).casefold())


def _letters(path: str) -> _Letters:
    text, spans, edges = "", [], {0}
    previous = ""
    for match in re.finditer(
        r"(?s)%[C-Fc-f]\w(?:%[89ABab]\w)+|%[0-7][\dA-Fa-f]|.[\u0300-\u036f\u3099\u309a]*", path
    ):
        char = unquote(match[0])
        folded = _folded(char)
        starts_word = char.isdigit() != previous.isdigit() or (char.isupper() and previous.islower())
        if not folded or starts_word or _is_wide(char[0]) or (previous and _is_wide(previous[0])):
            edges.add(len(text))
        text += folded
        spans += [match.span()] * len(folded)
        previous = char
    return _Letters(text, spans, edges | {len(text)})
