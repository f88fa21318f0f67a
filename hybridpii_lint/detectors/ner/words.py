"""What a word can be, going by the names dictionary. A word here is whatever stands between spaces."""

import re
from enum import IntEnum
from functools import lru_cache

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.names.lexicon import (
    FREQUENT,
    JUST_LIKE_NAMES,
    LIKE_NAMES,
    is_known_name,
    look_up,
)
from hybridpii_lint.labels import is_personal

_PUNCTUATION = "\"'“”‘«»()*,.:;!?-~"
_LONGEST_TITLE = 20
_LETTERS = re.compile(r"(?:[A-Z]\.)*+([^\W\d_]{1,30}+(?:['-][^\W\d_]{1,30}+){0,3})")
_INITIALS = re.compile(r"(?:[A-Z]\.){1,3}")
_INNER_CAPITAL = re.compile(r"(?:Ma?c|De|Di|Da|Du|La|Le|Van|Fitz)[A-Z][a-z]+")


class Kind(IntEnum):
    """From the least like a name to the most."""

    CODE = 0  # an identifier, a number, a mailbox
    PLAIN = 1  # an everyday word, an acronym, a brand
    PLACE = 2
    AMBIGUOUS = 3  # an everyday word that is also a name, such as Mark or Young
    UNKNOWN = 4
    NAME = 5


def bare(word: str) -> str:
    """Without the punctuation around it and a possessive ending."""
    return word.strip(_PUNCTUATION).removesuffix("'s")


@lru_cache(maxsize=1 << 17)
def kind_of(word: str) -> Kind:
    match = _LETTERS.fullmatch(bare(word))
    return max(map(_kind_of_part, re.split("['-]", match[1]))) if match else Kind.CODE


def _kind_of_part(part: str) -> Kind:
    if not (part.islower() or part.istitle() or part.isupper() or _INNER_CAPITAL.fullmatch(part)):
        return Kind.CODE
    entry = look_up(part)
    listed = max(entry.given, entry.surname)
    if part.islower() or part.isupper() or len(part) < 3:  # its case says nothing, so it must be beyond doubt
        plain = entry.common > 1 or entry.capitalised != 6 or listed < 2 or len(part) < 3
        return Kind.NAME if not plain and is_known_name(entry) else Kind.PLAIN
    if entry.common > 1 and entry.person < JUST_LIKE_NAMES:
        return Kind.AMBIGUOUS if entry.given > 1 or entry.surname > 2 else Kind.PLAIN
    if (entry.city or entry.place > 1) and entry.person < LIKE_NAMES:
        return Kind.PLACE
    if is_known_name(entry):
        return Kind.NAME if listed else Kind.UNKNOWN
    return Kind.PLAIN if entry.common or entry.frequency > 1 or entry.foreign > 1 else Kind.UNKNOWN


def is_initial(word: str) -> bool:
    return _INITIALS.fullmatch(word) is not None


def word_before(text: str, at: int) -> str:
    """The word before an offset on its line, with any punctuation after it."""
    words = text[max(at - _LONGEST_TITLE, 0) : at].rpartition("\n")[2].split()
    return words[-1].lstrip(_PUNCTUATION) if words else ""


def is_title(word: str) -> bool:
    """Whether it is a capitalised title or office, such as "Dr." or "Judge"."""
    return word.istitle() and cue_of(word.removesuffix(".")) in ("title", "office")


def is_everyday(word: str) -> bool:
    """Whether it is an English word, or too short to tell."""
    entry = look_up(bare(word))
    is_word = entry.common or entry.frequency >= FREQUENT
    return len(bare(word)) < 3 or bool(is_word and entry.person < LIKE_NAMES)


def is_given(word: str) -> bool:
    """Whether it is a widespread given name."""
    return bool(look_up(bare(word)).given == 3)


def is_jargon(word: str) -> bool:
    """Whether it is software that is named like a person."""
    return cue_of(bare(word).partition("-")[0]) == "software"


def is_thing(word: str) -> bool:
    """Whether it makes the name before it that of a thing, as "Holdings" and "theorem" do."""
    return cue_of(bare(word)) in ("organisation", "street", "eponym", "thing")


def is_proper_noun(word: str) -> bool:
    """Whether it could be part of the name of a place or an organisation."""
    plain = bare(word)
    return (
        plain[:1].isupper()
        and plain.replace(".", "").isalpha()
        and not is_jargon(word)
        and not is_personal(plain)
        and plain.lower() not in word_lists.words("heading-abbreviations")
    )


@lru_cache(maxsize=1 << 17)
def leaning(word: str) -> int:
    """1 for an English word, -1 for another language's, 0 when it does not tell."""
    word = bare(word)
    if not word.isalpha() or len(word) < 2:
        return 0
    if max(word) > "ỿ" or "Ͱ" <= max(word) < "Ḁ":  # not the Latin script
        return -1
    if not word.islower():
        return 0
    entry = look_up(word)
    if entry.frequency > FREQUENT or (entry.common > 1 and entry.foreign < 3):
        return 1
    is_name = entry.given > 1 or entry.surname > 1
    return 0 if entry.common or is_name or (entry.frequency > 1 and not entry.foreign) else -1
