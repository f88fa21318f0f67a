"""How common a Japanese word is as an ordinary word, and as each kind of name.

A cost is a negative natural logarithm of a frequency, so costs add up along a text and the lower of two
readings is the likelier. `scripts/names/build_japanese.py` writes the table.
"""

from functools import cache, lru_cache
from math import exp
from typing import NamedTuple

from hybridpii_lint.detectors.names.word_table import WordTable

FILE = "ja-words.bin"
CLASSES = "japanese-classes.bin"
COARSE_CLASSES, FINE_PER_COARSE = 63, 16
NEVER = 99
CHEAPEST, DEAREST = 6, 20  # what fits into four bits
COMMON, UNCOMMON, RARE = 15, 16, 18
HOPELESS = -6.0  # no context makes up for lower odds
# A kanji after one of these marks is the key of its costs at that place in a word that the table lacks.
AT_START, AT_END = "^", "$"
SPELLING_OFFSET = 4  # added to those costs, to bring them into the same range
# A given name is far likelier straight after a surname than anywhere else.
AFTER_SURNAME = -5.5

_AT_EVEN_ODDS, _SLOPE, _SUREST = 0.18, 0.45, 0.95  # of the curve from log odds to confidence

# Forms that family registers keep, and dictionaries mostly lack. Variation selectors are dropped.
_VARIANTS = str.maketrans(
    "髙﨑嵜𠮷濵德栁瀨邉槗", "高崎崎吉浜徳柳瀬辺橋", "".join(map(chr, range(0xE0100, 0xE0110)))
)


class PossibleName(NamedTuple):
    """A stretch of a run of text that can be read as a name."""

    start: int
    end: int
    odds: float  # the log of how much likelier a name is than ordinary words, before context
    form: str  # full, surname or given

    def moved(self, offset: int) -> "PossibleName":
        return PossibleName(self.start + offset, self.end + offset, self.odds, self.form)


class Name(NamedTuple):
    """A candidate in its text, with the odds that context has left it."""

    start: int
    end: int
    odds: float
    reasons: tuple[str, ...]


class Costs(NamedTuple):
    word: int  # anything but a person: nouns, places, companies
    surname: int
    given: int
    person: int  # a foreign name, or a famous one in full


class Classes(NamedTuple):
    """The clusters of a word's vector, or 0 if it has none, and the lists of proper names that hold it."""

    coarse: int
    fine: int
    lists: int  # one bit each for surnames, given names, other people, places and things

    @property
    def is_name(self) -> bool:
        return self.lists & 0b111 > 0


@lru_cache(maxsize=1 << 16)
def classes(word: str) -> Classes:
    lists, fine = divmod(_table(CLASSES).get(word), (COARSE_CLASSES + 1) * FINE_PER_COARSE)
    return Classes(fine // FINE_PER_COARSE, fine, lists)


@lru_cache(maxsize=1024)
def confidence(odds: float) -> float:
    """Even odds come out just at the default limit for reporting."""
    return round(_SUREST / (1 + exp(_AT_EVEN_ODDS - _SLOPE * odds)), 2)


def encode(costs: Costs) -> int:
    return sum((cost - CHEAPEST + 1) << 4 * field for field, cost in enumerate(costs) if cost != NEVER)


@cache
def _decode(value: int) -> Costs:
    nibbles = (value >> 4 * field & 15 for field in range(4))
    return Costs(*(nibble + CHEAPEST - 1 if nibble else NEVER for nibble in nibbles))


@cache
def _table(name: str = FILE) -> WordTable:
    return WordTable(name)


@lru_cache(maxsize=1 << 16)
def costs(word: str) -> Costs:
    return _decode(_table().get(word.translate(_VARIANTS)))
