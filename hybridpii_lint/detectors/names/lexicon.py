"""What is known about a word: is it a given name, a surname, a place, an everyday word?"""

from collections import namedtuple
from collections.abc import Iterable
from functools import cache, lru_cache

from hybridpii_lint.detectors.names.word_table import WordTable

LEXICON = "english-lexicon.bin"

Entry = namedtuple(
    "Entry", "given surname person place city frequency capitalised common foreign role cluster"
)
"""Grades, from 0 for "unknown" upwards.

given, surname   how widespread it is as one
person, place    how much its word vector resembles those of names, and of places
city             the size of the largest town of that name
frequency        in English text
capitalised      how often it is written with a capital
common           how basic a lower-case dictionary word it is
foreign          its frequency in other languages
role             it is a noun for a kind of person
cluster          the path to its Brown cluster: words that share a prefix are used alike
"""
BITS = Entry(2, 2, 3, 2, 2, 3, 3, 2, 2, 1, 10)
_FIELDS = [(sum(BITS[:at]), (1 << bits) - 1) for at, bits in enumerate(BITS)]
_AS_A_NAME = (1 << BITS.given + BITS.surname) - 1
_UNCLUSTERED = (1 << sum(BITS) - BITS.cluster) - 1
ACRONYM = 7  # the grade of `capitalised` for a word that is mostly written in capitals or mixed case


def is_capitalised(word: str) -> bool:
    """Whether a word is cased as names are, which includes McAdam and DeWitt."""
    return word.istitle() or (
        word.startswith(("Mc", "Mac", "De", "Di", "Du", "La", "Le"))
        and (word[2:].istitle() or word[3:].istitle())
    )


def spelling(word: str) -> str:
    """The word in lower case and without accents, which people often leave out."""
    if word.isascii():
        return word.lower()
    from unicodedata import combining, normalize

    return "".join(char for char in normalize("NFKD", word.casefold()) if not combining(char))


@lru_cache(maxsize=1 << 16)
def look_up(word: str) -> Entry:
    return _unpack(_table().get(spelling(word)))


def grades(word: str) -> Entry:
    """The entry without its cluster. Few of those differ, so this is the quicker for a word met once."""
    return _unpack(_table().get(spelling(word)) & _UNCLUSTERED)


def listed_among(words: Iterable[bytes]) -> list[bytes]:
    """Those of many lower-case ASCII words that are given names or surnames; quicker than `look_up`."""
    get = _table().get_encoded
    return [word for word in words if get(word) & _AS_A_NAME]


def is_known_name(entry: Entry) -> bool:
    """Whether the word is a name more than it is anything else."""
    if entry.person:
        return bool(entry.person >= (3 if entry.given or entry.surname else 4))
    return bool(entry.given or entry.surname) and not entry.common


@lru_cache(maxsize=1 << 16)
def _unpack(packed: int) -> Entry:
    return Entry._make([packed >> shift & mask for shift, mask in _FIELDS])


@cache
def _table() -> WordTable:
    return WordTable(LEXICON, "I")
