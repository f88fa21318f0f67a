"""What is known about a word: is it a given name, a surname, a place, an everyday word?"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple
from unicodedata import combining, normalize

from hybridpii_lint.detectors.names.word_table import WordTable

LEXICON = "english-lexicon.bin"
CLASSES = "english-classes.bin"

# The grades that have a meaning of their own. 0 always means that nothing is known.
FAMILIAR, WIDESPREAD = 2, 3  # of `given` and `surname`
UNLIKE_NAMES, FAINTLY_LIKE_NAMES, PARTLY_LIKE_NAMES = 1, 3, 4  # of `person`, as the next two are
LIKE_NAMES, JUST_LIKE_NAMES = 5, 6
LARGE_TOWN = 2  # of `city`
FREQUENT, VERY_FREQUENT, MOST_FREQUENT = 4, 6, 7  # of `frequency`
OFTEN_CAPITALISED, ACRONYM = 4, 7  # of `capitalised`; an acronym is mostly in capitals or in mixed case
EVERYDAY = 2  # of `common` and `foreign`


class WordInfo(NamedTuple):
    """A word's grades."""

    given: int  # how widespread it is as a given name
    surname: int
    person: int  # how much its word vector resembles those of names
    place: int
    city: int  # the size of the largest town of that name
    frequency: int  # in English text
    capitalised: int  # how often it is written with a capital
    common: int  # how basic a lower-case dictionary word it is
    foreign: int  # its frequency in other languages
    role: int  # whether it is a noun for a kind of person
    cluster: int  # the path to its Brown cluster: words that share a prefix are used alike

    @property
    def as_name(self) -> int:
        """How widespread it is as either part of a name."""
        return self.given if self.given > self.surname else self.surname


BITS = WordInfo(2, 2, 3, 2, 2, 3, 3, 2, 2, 1, 10)
UNLISTED = WordInfo._make([0] * len(BITS))
_FIELDS = [(sum(BITS[:at]), (1 << bits) - 1) for at, bits in enumerate(BITS)]
_AS_A_NAME = (1 << BITS.given + BITS.surname) - 1
_UNCLUSTERED = (1 << sum(BITS) - BITS.cluster) - 1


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
    return "".join(char for char in normalize("NFKD", word.casefold()) if not combining(char))


@lru_cache(maxsize=1 << 16)
def look_up(word: str) -> WordInfo:
    return _unpack(_table().get(spelling(word)))


def grades(word: str) -> WordInfo:
    """The entry without its cluster. Few of those differ, so this is the quicker for a word met once."""
    return _unpack(_table().get(spelling(word)) & _UNCLUSTERED)


def word_classes(word: str) -> bytes:
    """Three clusters of the word's vector, from coarse to fine, and a byte for its kind of name."""
    return _table(CLASSES).get(spelling(word)).to_bytes(4, "little")


def phrase_kinds(phrase: str) -> int:
    """Bits that say which lists of places, firms and other things hold a phrase of several words."""
    return _table(CLASSES).get(spelling(phrase))


def listed_among(words: Iterable[bytes]) -> list[bytes]:
    """Those of many lower-case ASCII words that are given names or surnames; quicker than `look_up`."""
    get = _table().get_encoded
    return [word for word in words if get(word) & _AS_A_NAME]


def is_known_name(entry: WordInfo) -> bool:
    """Whether the word is a name more than it is anything else."""
    if entry.person:
        return entry.person >= (FAINTLY_LIKE_NAMES if entry.as_name else PARTLY_LIKE_NAMES)
    return entry.as_name > 0 and not entry.common


@lru_cache(maxsize=1 << 16)
def _unpack(packed: int) -> WordInfo:
    return WordInfo._make([packed >> shift & mask for shift, mask in _FIELDS])


@cache
def _table(name: str = LEXICON) -> WordTable:
    return WordTable(name, "I")
