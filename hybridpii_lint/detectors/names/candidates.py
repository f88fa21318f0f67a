"""The fast pass: the few places in a text where the tagger need look.

Code and data are full of capitalised words that are not names. So a candidate has two parts, or follows a
title, a greeting or a key. In prose, `lone_words` adds the rest.
"""

from functools import cache, lru_cache

from hybridpii_lint.detectors.names.cues import (
    CUES,
    GREETINGS,
    LOOSE_KEYS,
    NAME_KEYS,
    NAME_PARTS,
    PART_KEYS,
    PEOPLE_KEYS,
    TITLES,
)
from hybridpii_lint.detectors.names.lexicon import ACRONYM, grades, is_capitalised, is_known_name
from hybridpii_lint.prefilter import Prefilter

_UPPER = r"(?:[A-Z]|\xc3[\x80-\x9e]|[\xc4\xc5\xc8][\x80-\xbf])"
_LOWER = r"[a-z\xc3-\xc8\xcc\xe1]"  # its first byte
_WORD = r"(?:[A-Z]|[\xc3-\xc8][\x80-\xbf])[a-z\x80-\xc8\xcc\xe1]+"
_KEYS = f"{NAME_KEYS} {PART_KEYS} {PEOPLE_KEYS} {LOOSE_KEYS}".split()
_QUOTE = r"\\?[\"']"
_KEY_END = r"(?:\\?[\"'\]*]){0,2}"
_ASSIGNS = rf"{_KEY_END}(?:(?: ?:|[=>])[ \t*]*| ?(?::|=|=>|:=) ?{_QUOTE})"


def _any(*words: str) -> str:
    return f"(?:{' '.join(words).replace(' ', '|')})"


# Each pattern ends inside the word that may be a name. Many small ones run faster than a few large ones.
_PAIRS = (
    rf"{_WORD} {_UPPER}{_LOWER}",
    rf"(?:^|[^\w.])[A-Z]\.(?:[A-Z]\.)? ?{_UPPER}{_LOWER}",
    rf"[a-z] (?:[A-Z] |[OD]'|[AaEe]l-|(?:v[ao]n|de[lnr]?|d[aiou]s?|bin) ){_UPPER}{_LOWER}",
    rf"[\"'>]{_WORD}, {_UPPER}{_LOWER}",
    r"[A-Z]{3} [A-Z]{3}",
    r"[A-Z]{3} [A-Z]\.? [A-Z]{3}",
    r"\"[A-Z]{3,}, [A-Z]{3}",
)
_KEYED = (
    rf"(?i:{_any(*(key for key in _KEYS if len(key) > 3))}){_ASSIGNS}{_UPPER}",
    rf"(?i:{_any(*(key for key in _KEYS if len(key) <= 3))}): {_UPPER}",  # too common to look past
    rf"(?i:(?:{_any(NAME_PARTS)}[ _-]?name|{_any(PART_KEYS)}){_ASSIGNS})[a-z]",
    rf"name is {_UPPER}",
    rf"\b{_any(GREETINGS).title()}(?:\. ?|,? ){_UPPER}",
)
_TITLED = rf"\b{_any(TITLES).title()}(?:\. ?|,? ){_UPPER}"
_PATTERNS = (*_PAIRS, *_KEYED, _TITLED)

# Digits and underscores stay in a word, so that no part of an identifier is taken for a name. Of any
# character but a Latin letter the first byte becomes a space, and decoding drops the others.
_SEPARATORS = bytes([*range(0x30), *b":;<=>?@[\\]^`{|}~\x7f\xc2", *range(0xCA, 0xE1), *range(0xE2, 0x100)])
WORDS_ONLY = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))
LONGEST = 40  # bytes in a word
_MAILBOX_REACH = 100

OTHER, UNKNOWN, LISTED, NAME = range(4)


def anchors(data: bytes) -> list[int]:
    """Byte offsets, each inside a word that may be a name or a part of one."""
    return [end - 1 for pattern, end in _prefilter().ends(data) if _holds_up(pattern, end, data)]


@cache
def _prefilter() -> Prefilter:
    return Prefilter("names", [pattern.encode() for pattern in _PATTERNS])


def _holds_up(pattern: int, end: int, data: bytes) -> bool:
    """Whether the dictionary leaves room for a name at a match."""
    if _PATTERNS[pattern] is _TITLED:
        return True
    start = end - LONGEST if end > LONGEST else 0
    around = data[start : end + LONGEST].translate(WORDS_ONLY) + b" "
    *before, word = around[: around.find(b" ", end - start)].rsplit(None, 3)
    kind = kind_of(word)
    if pattern >= len(_PAIRS):
        return (kind != OTHER or (len(word) == 1 and word.isupper())) and b"font" not in before
    if kind == OTHER and word.isupper():
        return False
    initial = bool(before) and len(before[-1]) == 1
    if initial or (before and before[-1].islower()):  # or a particle
        before.pop()
    other = kind_of(before[-1]) if before and not before[-1].islower() else OTHER
    if word.isupper():
        return NAME in (kind, other) and OTHER not in (kind, other)
    if other == NAME or (initial and kind >= LISTED) or (kind and other and kind + other > LISTED):
        return True
    return bool(kind and other) and b"@" in data[max(end - _MAILBOX_REACH, 0) : end + _MAILBOX_REACH]


@lru_cache(maxsize=1 << 17)
def kind_of(raw: bytes) -> int:
    """How far the dictionary alone takes a word of `WORDS_ONLY` text towards being a name."""
    word = raw.decode(errors="ignore")
    if not 1 < len(word) < LONGEST or not word.isalpha():
        return OTHER
    entry = grades(word)
    listed = entry.given > 1 or entry.surname > 1
    if CUES.get(word.lower()) == "software":  # Julia and Jenkins need a second word
        return UNKNOWN if listed and entry.person >= 4 and word.istitle() else OTHER
    if word.islower():
        if not (listed and is_known_name(entry)):
            return OTHER
        mostly_capitalised = entry.capitalised in (0, 4, 5, 6)
        return NAME if entry.person >= 5 and mostly_capitalised and len(word) > 2 else LISTED
    if not (word.isupper() or is_capitalised(word)):
        return OTHER
    if is_known_name(entry):
        return LISTED if word.isupper() and (len(word) < 4 or entry.capitalised == ACRONYM) else NAME
    if listed:
        everyday = entry.person == 1 and entry.common > 1
        widespread = entry.surname == 3 or (entry.given == 3 and (entry.frequency < 7 or len(word) > 3))
        return LISTED if widespread or not everyday else OTHER
    return OTHER if entry.common > 1 or entry.foreign > 1 or entry.frequency > 3 else UNKNOWN
