"""The fast pass: the few places in a text where the tagger need look.

In prose, any word that may be a name is such a place. Code and data are full of capitalised words that are
not, so there a name must have two parts, or follow a title, a greeting or a key.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from hybridpii_lint.detectors.names.cues import CUES, GREETINGS, TITLES
from hybridpii_lint.detectors.names.lexicon import ACRONYM, is_capitalised, is_known_name, look_up
from hybridpii_lint.detectors.prefilter import Prefilter

_UPPER = rb"(?:[A-Z]|\xc3[\x80-\x9e]|[\xc4\xc5\xc8][\x80-\xbf])"
_LOWER = rb"(?:[a-z]|[\xc3-\xc8\xcc][\x80-\xbf]|\xe1[\xb8-\xbb][\x80-\xbf])"
_WORD = _UPPER + _LOWER + b"+"
_INITIAL_OR_PARTICLE = rb" %s\.?| (?:v[ao]n|d[aeiou][lnrs]?|l[ae]|bin|[ae]l)" % _UPPER
_FIRST_PART = rb"%s(?:%s){0,2} (?:[OD]'|[AaEe]l-)?" % (_WORD, _INITIAL_OR_PARTICLE)
_KEY_ENDINGS = (
    rb"name|nm|nom|nombre|nome|naam|apellidos?|by|to|from|cc|[eo]r|ee|ent|ant|contact|person|guest|spouse"
    rb"|first|last|given|family"
)
_ASSIGNMENT = rb"(?:\\?[\"'\]*]){0,2} ?(?:[:=>]|=>|:=)[ \t*]{0,20}(?:\\?[\"'])?"

# Each pattern ends inside the word that may be a name.
_PAIR, _CAPITALS, _TITLED, _KEYED = range(4)
_PATTERNS = (
    rb"(?:%s|\b%s\. ?|[\"'>]%s, )%s%s" % (_FIRST_PART, _UPPER, _WORD, _UPPER, _LOWER),
    rb"[A-Z]{3}(?: [A-Z]\.?)? [A-Z]{3}",
    rb"\b(?:%s)(?:\. ?|,? )%s" % (f"{TITLES} {GREETINGS}".title().replace(" ", "|").encode(), _UPPER),
    rb"(?i:(?:%s)%s|name is )(?:[a-z]|%s)" % (_KEY_ENDINGS, _ASSIGNMENT, _UPPER),
)

# Digits and underscores stay in a word, so that no part of an identifier is taken for a name. Of any
# character but a Latin letter the first byte becomes a space, and decoding drops the others.
_WORDS_ONLY = bytes(
    byte
    if (chr(byte).isalnum() and byte < 0x80) or byte in (0x5F, 0xE1) or (0x80 <= byte < 0xCA and byte != 0xC2)
    else 0x20
    for byte in range(256)
)
_LONGEST = 40  # bytes in a word
_MAILBOX_REACH = 100
_TECHNICAL_REACH = 250
_TECHNICAL_MARKS = 5
_FEW = 40  # up to this many words are quicker to search for than to pick out one by one

_OTHER, _UNKNOWN, _LISTED, _NAME = range(4)


def anchors(data: bytes, every_word: bool) -> list[int]:
    """Sorted byte offsets, each inside a word that may be a name or a part of one."""
    hits = _prefilter().ends(data)
    if not hits and not every_word:
        return []
    spaced = b" %s " % data.translate(_WORDS_ONLY)
    found = [end - 1 for pattern, end in hits if _holds_up(pattern, end, data, spaced)]
    if every_word:
        found += _lone_words(data, spaced)
    return sorted(found)


def is_technical(data: bytes, offset: int) -> bool:
    """Whether the text around an offset is thick with markup or code, as in a manual."""
    around = data[max(offset - _TECHNICAL_REACH, 0) : offset + _TECHNICAL_REACH]
    return len(around) - len(around.translate(None, b"`_=<>{}\\#")) >= _TECHNICAL_MARKS


@cache
def _prefilter() -> Prefilter:
    return Prefilter("names", _PATTERNS)


def _holds_up(pattern: int, end: int, data: bytes, spaced: bytes) -> bool:
    """Whether the dictionary leaves room for a name at a match. `spaced` is one byte ahead of `data`."""
    if pattern == _TITLED:
        return True
    start = spaced.rfind(b" ", max(end - _LONGEST, 0), end + 1) + 1 or end
    word = spaced[start : end + _LONGEST].partition(b" ")[0]
    kind = _kind(word)
    if pattern == _KEYED:
        return kind != _OTHER or (len(word) == 1 and word.isupper())
    before = spaced[max(start - _LONGEST, 0) : start].split()[-2:]
    other = (
        _kind(before[0] if len(before[-1]) == 1 or before[-1].islower() else before[-1]) if before else _OTHER
    )
    if _NAME in (kind, other) or kind + other > _LISTED:
        return True
    return bool(kind and other) and b"@" in data[max(end - _MAILBOX_REACH, 0) : end + _MAILBOX_REACH]


def _lone_words(data: bytes, spaced: bytes) -> list[int]:
    wanted = set(filter(_stands_alone, set(spaced.split())))
    return [
        offset
        for word, offset in _occurrences(wanted, spaced)
        if (_is_given_name(word) or not is_technical(data, offset))
        and not (word.islower() and _fills_line(data, offset + 1 - len(word), offset + 1))
    ]


def _occurrences(wanted: set[bytes], spaced: bytes) -> Iterator[tuple[bytes, int]]:
    """Each use of the words, with the offset of its last byte."""
    if len(wanted) > _FEW:
        offset = -3
        for word in spaced.split(b" "):
            offset += len(word) + 1
            if word in wanted:
                yield word, offset
        return
    for word in wanted:
        offset = -1
        while (offset := spaced.find(b" %s " % word, offset + 1)) >= 0:
            yield word, offset + len(word) - 1


def _fills_line(data: bytes, start: int, end: int) -> bool:
    """Whether a word is an entry in a word list: alone on its line, below no full stop or comma."""
    return (
        data[start - 1 : start] == b"\n"
        and data[end : end + 1] in b"\r\n"
        and data[start - 3 : start].rstrip()[-1:].isalnum()
    )


@lru_cache(maxsize=1 << 17)
def _stands_alone(raw: bytes) -> bool:
    kind, word = _kind(raw), raw.decode(errors="ignore")
    if word.isupper():
        return kind == _NAME and len(word) > 3 and look_up(word).capitalised < ACRONYM
    return kind == _NAME or (kind != _OTHER and word.istitle())


@lru_cache(maxsize=1 << 17)
def _is_given_name(raw: bytes) -> bool:
    word = raw.decode(errors="ignore")
    entry = look_up(word)
    return word.istitle() and entry.given >= 2 and entry.person >= 6


@lru_cache(maxsize=1 << 17)
def _kind(raw: bytes) -> int:
    word = raw.decode(errors="ignore")
    if not 1 < len(word) < _LONGEST or not word.isalpha() or CUES.get(word.lower()) == "software":
        return _OTHER
    if not (word.islower() or word.isupper() or is_capitalised(word)):
        return _OTHER
    entry = look_up(word)
    listed = entry.given > 1 or entry.surname > 1
    if word.islower():
        if listed and is_known_name(entry):
            return (
                _NAME
                if entry.person >= 5 and entry.capitalised in (0, 4, 5, 6) and len(word) > 2
                else _LISTED
            )
        return _OTHER
    if is_known_name(entry):
        return _LISTED if word.isupper() and (len(word) < 4 or entry.capitalised == ACRONYM) else _NAME
    if listed:
        return (
            _LISTED
            if entry.person != 1
            or entry.common < 2
            or entry.surname == 3
            or (entry.given == 3 and entry.frequency < 7)
            else _OTHER
        )
    return _OTHER if entry.common > 1 or entry.foreign > 1 or entry.frequency > 3 else _UNKNOWN
