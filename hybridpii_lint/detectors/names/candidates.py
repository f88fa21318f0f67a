"""The fast pass: the few places in a text where the tagger need look.

Code and data are full of capitalised words that are not names. So a candidate has two parts, or follows a
title, a greeting or a key. In prose, `lone_words` adds the rest.
"""

import marshal

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names import lexicon
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.names.lexicon import ACRONYM, EVERYDAY, grades, is_capitalised, is_known_name
from hybridpii_lint.labels.lexicon import meaning, words_before_names
from hybridpii_lint.prefilter import Prefilter, in_small_groups
from hybridpii_lint.regex import any_word

_UPPER = r"(?:[A-Z]|\xc3[\x80-\x9e]|[\xc4\xc5\xc8][\x80-\xbf])"
_LOWER = r"[a-z\xc3-\xc8\xcc\xe1]"  # its first byte
_WORD = r"(?:[A-Z]|[\xc3-\xc8][\x80-\xbf])[a-z\x80-\xc8\xcc\xe1]+"
_VALUE = (
    rf"(?:{_UPPER}|[\xd0\xe4-\xed])"  # or the first byte of a Cyrillic capital, a Chinese character or Hangul
)
_FIRST_BEYOND_LATIN = 0xD0
_JAPANESE = range(0xE3, 0xEA)  # how kana and kanji start in UTF-8
_HALF_WIDTH_KANA = (b"\xef\xbd", b"\xef\xbe")
_QUOTE = r"\\?[\"']"
_KEY_END = r"(?:\\?[\"'\]*]){0,2}"
_ASSIGNS = rf"{_KEY_END}(?:(?: ?:|[=>])[ \t*]*| ?(?::|=|=>|:=) ?{_QUOTE})"
SHORT = 3  # letters; so short a word is as often an abbreviation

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
_TITLED, _GREETED, _LABELLED = range(len(_PAIRS), len(_PAIRS) + 3)  # where those patterns begin

# Digits and underscores stay in a word, so that no part of an identifier is taken for a name. Of any
# character but a Latin letter the first byte becomes a space, and decoding drops the others.
_SEPARATORS = bytes([*range(0x30), *b":;<=>?@[\\]^`{|}~\x7f\xc2", *range(0xCA, 0xE1), *range(0xE2, 0x100)])
WORDS_ONLY = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))
LONGEST = 40  # bytes in a word
_AT_SIGN_REACH = 100

# How far the dictionary alone takes a word towards being a name.
OTHER, UNKNOWN, LISTED, NAME = range(4)


def anchors(data: bytes) -> tuple[list[int], list[int]]:
    """Byte offsets: in words that may be names, and at labels' values in capitals or in another script."""
    words, values = [], []
    for pattern, end in _prefilter().ends(data):
        if pattern >= _LABELLED and data[end - 1] >= _FIRST_BEYOND_LATIN:
            values.append(end - 1)
        elif _holds_up(pattern, end, data):
            words.append(end - 1)
            if pattern >= _LABELLED and not data[end : end + 2].islower():
                values.append(end - 1)
    return words, values


def holds_japanese(data: bytes) -> bool:
    return any(map(data.__contains__, _JAPANESE)) or (
        0xEF in data and any(map(data.__contains__, _HALF_WIDTH_KANA))
    )


@word_lists.memo
def _prefilter() -> Prefilter:
    lists = [words_before_names(), meaning("name-modifiers", "qualifier"), word_lists.entries("name-cues")]
    return Prefilter("names", _patterns, marshal.dumps(lists, 2))


def _patterns() -> list[bytes]:
    keys = words_before_names()
    # Hyperscan ignores the case of ASCII letters only.
    keys += [cased for key in keys if not key.isascii() for cased in (key.title(), key.upper())]
    long_keys = [key for key in dict.fromkeys(keys) if len(key.encode()) > SHORT]
    qualifiers = any_word(meaning("name-modifiers", "qualifier"))
    short_keys = any_word(key for key in keys if len(key.encode()) <= SHORT)
    personal = any_word(word_lists.entries("personal-name-labels"))
    patterns = (
        *_PAIRS,
        *(rf"\b{any_word(_searched(kind))}(?:\. ?|,? ){_UPPER}" for kind in ("title", "greeting")),
        *(rf"(?i:{any_word(group)}){_ASSIGNS}{_VALUE}" for group in in_small_groups(long_keys)),
        rf"(?i:{short_keys}): {_VALUE}",  # too common for more
        rf"(?i:(?:{qualifiers}[ _-]?name|{personal}){_ASSIGNS})[a-z]",
        rf"(?:Name|NAME)(?:  +|\t){_UPPER}",
        rf"name is {_UPPER}",
    )
    return [pattern.encode() for pattern in patterns]


def _searched(kind: str) -> list[str]:
    entries = [entry for entry in word_lists.entries("name-cues") if entry["kind"] == kind]
    return [word.title() for entry in entries if entry.get("searched") for word in entry["words"]]


def _holds_up(pattern: int, end: int, data: bytes) -> bool:
    """Whether the dictionary leaves room for a name at a match."""
    if pattern == _TITLED:
        return True
    start = end - LONGEST if end > LONGEST else 0
    around = data[start : end + LONGEST].translate(WORDS_ONLY) + b" "
    *before, word = around[: around.find(b" ", end - start)].rsplit(None, 3)
    kind = likeness(word)
    if pattern > _TITLED:
        return kind != OTHER or (len(word) == 1 and word.isupper())
    if kind == OTHER and word.isupper():
        return False
    initial = bool(before) and len(before[-1]) == 1
    if initial or (before and before[-1].islower()):  # or a particle
        before.pop()
    other = likeness(before[-1]) if before and not before[-1].islower() else OTHER
    if word.isupper():
        return NAME in (kind, other) and OTHER not in (kind, other)
    if other == NAME or (initial and kind >= LISTED) or (kind and other and kind + other > LISTED):
        return True
    return bool(kind and other) and b"@" in data[max(end - _AT_SIGN_REACH, 0) : end + _AT_SIGN_REACH]


@word_lists.large_memo
def likeness(raw: bytes) -> int:
    """OTHER, UNKNOWN, LISTED or NAME, for a word of `WORDS_ONLY` text."""
    word = raw.decode(errors="ignore")
    if not 1 < len(word) < LONGEST or not word.isalpha():
        return OTHER
    entry = grades(word)
    listed = entry.as_name >= lexicon.FAMILIAR
    if cue_of(word) == "software":  # Julia and Jenkins need a second word
        return UNKNOWN if listed and entry.person >= lexicon.PARTLY_LIKE_NAMES and word.istitle() else OTHER
    if word.islower():
        if not (listed and is_known_name(entry)):
            is_only_a_name = entry.as_name and not (entry.common or entry.foreign or entry.frequency > 1)
            return NAME if is_only_a_name and len(word) > 5 else OTHER
        takes_capital = not entry.capitalised or lexicon.OFTEN_CAPITALISED <= entry.capitalised < ACRONYM
        return NAME if entry.person >= lexicon.LIKE_NAMES and takes_capital and len(word) >= SHORT else LISTED
    if not (word.isupper() or is_capitalised(word)):
        return OTHER
    if is_known_name(entry):
        return LISTED if word.isupper() and (len(word) <= SHORT or entry.capitalised == ACRONYM) else NAME
    if listed:
        everyday = entry.person == lexicon.UNLIKE_NAMES and entry.common >= EVERYDAY
        grammatical = entry.frequency == lexicon.MOST_FREQUENT and len(word) <= SHORT
        widespread = entry.surname == lexicon.WIDESPREAD or (
            entry.given == lexicon.WIDESPREAD and not grammatical
        )
        return LISTED if widespread or not everyday else OTHER
    is_word = max(entry.common, entry.foreign) >= EVERYDAY or entry.frequency >= lexicon.FREQUENT
    return OTHER if is_word else UNKNOWN
