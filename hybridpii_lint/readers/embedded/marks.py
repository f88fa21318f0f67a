"""Finds marks: short patterns that suggest a record or table inside other text. Most text has none."""

import marshal
import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.labels import classify, is_about_people
from hybridpii_lint.model import Span
from hybridpii_lint.prefilter import ONCE, Expression, Prefilter, in_small_groups
from hybridpii_lint.regex import any_word
from hybridpii_lint.text.normalize import Text
from hybridpii_lint.text.spans import merged_spans


class Mark(IntEnum):
    """The kinds of mark. Each says which reader is worth running."""

    INSERT = 0
    CSV_FENCE = 1
    CSV_HEADER = 2  # words with separators between them, up to a line's end
    HL7 = 3
    X12 = 4
    BARS = 5  # a line of words between bars
    ESCAPED = 6
    SPOKEN = 7  # an email address with a word for its @, or a number in words
    ROW = 8  # a literal among others that is a long number, a date or a name
    ASSERTED = 9  # an assertion about a name, an email address, a date or a long number
    CHUNK = 10  # a key that a model's streamed answer has
    QUESTION = 11


class Marks(NamedTuple):
    """What the fast pass saw in a text."""

    kinds: set[int]
    keys: list[int]  # the offsets of the values whose key is about people


BETWEEN_CELLS = "\n\n\x1e\n"
"""Stands between cells that are read as one text. No record reaches across it."""
ESCAPED = {
    "quotes": r"""\\"[^\s"\\]+\\+" ?[:=;]|\w=\\+"|\\u0022:""",
    "backslashes": r"""\\'[^\s'\\]+\\+' ?[:=]|\\n[^\s"'\\]+(?: \w+)?(?:: |=|,\w|;\w|\\t| *\|)""",
    "doubled quotes": r"""[\s{,]""[^\s",]+"" ?:|\w=""\w|[\s{,]''[^\s',]+'' ?[:=]""",
    "entities": r"&(?:quot|#34|#x22);(?::|=&gt;)|&lt;/[^\s&]+(?:&gt;|>)|\w=&quot;|=[^\s&]+&amp;\w+=",
    "percent": r"%22(?:%3[Aa]|:)|%3[Dd][^\s&]+%26",
    "percent in keys": r"%(?:5[Dd]|[89ABab][0-9A-Fa-f])=",
    "CDATA": r"CDATA\[\s*<",
}
"""For each way of escaping a string, a regex for the structure of a format that was escaped in it."""
SPOKEN = r"""[\[({<] ?(?:at|AT|At|@) ?[\])}>]"""
SPOKEN += r"""| (?:at|AT) [A-Za-z0-9-]+(?: dot | DOT |\.(?:com?|net|org|edu|io|de|fr|me|ne)\b)"""
SPOKEN += r"|(?: is|'s) (?:(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double)[ ,-]+){3}"
ROW = r"""(?:, ?["']|["'], ?)\+?\(?\d[\d ()./-]{7}|[a-z] [A-Z][a-z]+["'], ?["'\d]"""
ROW += r"""|[(\[]["']?\d[\d-]{5,12}["']?, ?["']|[?\x80-\xff]{2}["'], ?["'\d]"""
_TELLING = r"""(?:["'](?:[A-Z][a-z]+(?: [A-Z]|["'])|[?\x80-\xff]{2}|[\w.+-]+@|[A-Z+]{0,2}\d[\d-]{3})|\d{4})"""
ASSERTED = rf"(?:[Aa]ssert|[Ee]xpect|require\.|\.[Ss]hould)[^\n]*[ (]{_TELLING}"
_EMBEDDED = (  # in the order of `Mark`
    r"INSERT INTO |insert into |\((?:VALUES|values)\s",
    "```csv",
    r"""[a-zA-Z\x80-\xff"](?:[,;]|\\t)"?[a-zA-Z\x80-\xff][\w\x80-\xff]+(?: \w+)*"""
    r"""(?:"? *(?:\r?\n|\\r|\\n)|["'],\r?\n)|[a-zA-Z](?:, |[|\t])[a-zA-Z_]+ *\r?\n[^\n]*\d[\d-]{7}""",
    r"PID\|\d{0,4}\|[^\n]{0,100}\^",
    r"NM1\*(?:IL|QC)\*1\*",
    r"(?:\||│) *[a-zA-Z\x80-\xff][\w \x80-\xff]*(?:\|\|?|│) *\r?\n|\|=== *\r?\n|\n[ \t]*[#/*][ /]*-+\+-",
    "|".join(ESCAPED.values()),
    SPOKEN,
    ROW,
    ASSERTED,
)
# What follows a key, and then the start of a name, an email address, a date or a long number. Short numbers
# count only after the key of an identifier.
_AFTER_KEY = r"""(?:["'`\]>]{0,3} *(?:[:=]|[=-]>|:=|<-| to)\s*|["'](?:, ?|, with: |\)\.\w+\()"""
_AFTER_KEY += r"""|";[si]:(?:\d+:)?| ?[({] ?| +| \. )"""
_WRAPPER = r"""(?:[\w.:]+\(|string\(\d+\) |[\[{(@u]|<<|\[\]string\{)?\s*"""
_LETTER = r"[\w\x80-\xff]"  # or a byte of one
_NOT_ASCII = r"[\xc2-\xf4][\x80-\xbf]{1,3}[\xc2-\xf4]"  # one such character, and the first byte of another
_KEYED = (
    rf"""{_LETTER}{_AFTER_KEY}{_WRAPPER}["'`]"""
    rf"""(?:[A-Z][a-zA-Z'.]|{_NOT_ASCII}|\\u|[\w.+-]+@|\+?\(?\d[\d)-]|[A-Z]-?\d)""",
    rf"""{_LETTER}(?:["'\]]|\*\*)? *(?:[:=|]|：|=>)(?:\*\*)?[ \t]*"""
    rf"""(?:[A-Z][a-zA-Z]+[\s,+&;%|"]|{_NOT_ASCII}|%[C-F]|\d{{4}})""",
    rf"""(?:[ -]-[\w-]+ |{_LETTER}>(?:<!\[CDATA\[)?)(?:[A-Z][a-zA-Z]+[\s<]|{_NOT_ASCII}|\d{{4}})""",
    rf"""(?:(?i:id|no|number)|[\x80-\xff]){_AFTER_KEY}(?:[\[({{]|c\()?["']?\d""",
)
# Read backwards from a mark: the value's start, a call that wraps or sets it, the separator and the key.
_KEY_BACKWARDS = (
    r""".[^"'`:：=>( ]*+(?:["'`]?\s*+\((\w++)[\w.:]*+)?\W*+(?:(?:ot|htiw) \W*+|\d++:s;\W|\d++\(gnirts\W*+)?"""
    r"""(\w++(?:-\w++)*+(?: \w++(?=["']))?)?"""
)
# A key with its separator, a bracket or tag before a word, an escape, a line break, or a field of HL7 or X12.
_IN_A_CELL = r"""[a-zA-Z\x80-\xff"'\]] ?(?::[^/]|=|\|)|：|[\[{(] ?["']|</|&lt;|%22|%3[Dd]|\n|\\n|\*1\*|--\w"""
_NO_VALUES = tuple(sign + word for sign in "= " for word in ("None", "True", "False", "NULL"))
_RECORD_REACH = 500  # characters that are read on each side of a key about a person
_KEY_REACH = 60  # characters before the end of a mark, among which its key stands
_LONGEST_QUESTION = 120  # characters
_TABLE, _CROSSING = range(2)
_DRAWN = (r"<table|<TABLE|<dl[ >]|│|\|[ :]{0,2}-|\n0  ", r"-\+")  # a data frame's first row starts with 0


def marks_of(text: str, data: bytes = b"") -> Marks:
    """Every mark of a text, from one pass over it. `data` is that text in UTF-8, if at hand."""
    if "\x1b" in text:
        text, data = without_colours(text), b""
    kinds: set[int] = set()
    values = []
    for index, end in _embedded().ends(data := data or text.encode(errors="replace")):
        if index < len(_KEYED):
            values.append(end)
        else:
            kinds.add(min(index - len(_KEYED), Mark.QUESTION))
    return Marks(kinds, _under_personal_keys(text, _in_characters(text, data, values)) if values else [])


def _in_characters(text: str, data: bytes, ends: list[int]) -> Iterable[int]:
    """Convert offsets in `data` to offsets in `text`. One that is inside a character moves to its end."""
    return ends if text.isascii() else map(Text(text, data=data).offset, ends)


def question_spans(text: str) -> list[Span]:
    """The only parts of a text in which `question_regex` can match."""
    small = text.replace("İ", "i").lower()  # Hyperscan ignores the case of ASCII letters only
    data = small.encode(errors="replace")
    ends = [end for index, end in _embedded().ends(data) if index - len(_KEYED) >= Mark.QUESTION]
    return _around(_in_characters(small, data, ends), _LONGEST_QUESTION)


def spans_near(regex: str, text: str, reach: int) -> list[Span]:
    """The parts of a text within `reach` of the end of a match."""
    return _around(mark_ends(regex, text), reach)


def mark_ends(regex: str, text: str) -> list[int]:
    """The offsets at which matches end. The regex sees `?` for what is not ASCII."""
    return [end for _, end in _only(regex).ends(text.encode("ascii", "replace"))]


def _around(offsets: Iterable[int], reach: int) -> list[Span]:
    return merged_spans((max(at - reach, 0), at + reach) for at in offsets)


def escape_marks(text: str) -> dict[str, list[int]]:
    """For each way of escaping in `ESCAPED` that a text uses, the offsets at which it shows."""
    ways, found = list(ESCAPED), dict[str, list[int]]()
    for index, end in _escaped().ends(text.encode("ascii", "replace").replace(b"?", b"x")):
        found.setdefault(ways[index], []).append(end)
    return found


def _under_personal_keys(text: str, values: Iterable[int]) -> list[int]:
    """Of offsets near the start of a value, those whose key says that it may identify a person."""
    marks = []
    backwards = re.compile(_KEY_BACKWARDS).match
    for end in values:
        before = backwards(text[end - 1 : end - _KEY_REACH if end >= _KEY_REACH else None : -1])
        if before and _is_marked(*before.groups("")) and not text.endswith(_NO_VALUES, 0, end - 1):
            marks.append(end)
    return marks


def without_colours(text: str) -> str:
    """The text with spaces for a terminal's colour codes, which may stand between a key and its value."""
    return re.sub(r"\x1b\[[\d;]*+m", lambda code: " " * len(code[0]), text) if "\x1b" in text else text


@word_lists.large_memo
def _is_marked(reversed_call: str, reversed_key: str) -> bool:
    """True after a key or setter about people, and after a key such as `value`, whose label is beside it."""
    call, key = reversed_call[::-1], reversed_key[::-1]
    if (label := classify(key)).number_of and not (label.is_personal or label.is_person_number):
        return False  # a `user_id`, which is on every line of many logs, identifies nobody
    return is_about_people(key) or is_about_people(call) or key in word_lists.words("value-keys")


def lines_around(text: str, marks: Iterable[int]) -> list[Span]:
    """Return the spans near the marks, in whole lines where that is possible, so that no string is cut."""
    return merged_spans(whole_lines(text, *span, _RECORD_REACH) for span in _around(marks, _RECORD_REACH))


def whole_lines(text: str, low: int, high: int, reach: int) -> Span:
    """Widen a span to whole lines, by at most `reach` on each side. A longer line is entered at a brace."""
    start = text.rfind("\n", max(low - reach, 0), low) + 1
    if not start and low > reach:
        start = max(text.rfind("{", low - reach, low), low - reach)
    return start, text.find("\n", high, high + reach) + 1 or min(high + reach, len(text))


def cells_may_hold_records(cells: Sequence[str]) -> bool:
    return bool(_in_a_cell().ends("\0".join(cells).encode(errors="replace")))


@word_lists.memo
def chunk_keys() -> frozenset[str]:
    """The labels of the columns that may hold the chunks of a stream."""
    return frozenset(keys for entry in word_lists.entries("stream-chunks") for keys in entry["keys"])


def may_be_drawn(data: bytes) -> bool:
    marks = _drawn().hits(data)
    return _TABLE in marks or (_CROSSING in marks and b"|" in data)


def asked_phrases() -> list[str]:
    return sorted(phrase for entry in word_lists.entries("asked-for") for phrase in entry["phrases"])


def question_regex(phrases: Sequence[str]) -> str:
    """A request for one of the sorted phrases, which is one of the groups."""
    asked = any_word(reversed(phrases))  # a longer phrase comes before its start
    your, endings = (any_word(word_lists.entries(name)) for name in ("asking-words", "asking-endings"))
    regex = rf"(?i:{your}\ (?:[a-z]+\ )?({asked})|({asked})(?:\?|[ ,][a-z ,]{{0,30}}\?|{endings}))"
    return regex.replace("\\ ", "(?: |\N{NO-BREAK SPACE})")


@word_lists.memo
def _embedded() -> Prefilter:
    def patterns() -> list[Expression]:
        questions = map(question_regex, in_small_groups(asked_phrases()))
        beside = {entry["beside"][0] for entry in word_lists.entries("stream-chunks")}
        chunk = f"[\"']{any_word(sorted(beside))}[\"'] ?:"
        once = [(mark.encode(), ONCE) for mark in (*_EMBEDDED, chunk)]
        return [*(mark.encode() for mark in _KEYED), *once, *(mark.encode() for mark in questions)]

    names = ("asked-for", "asking-words", "asking-endings", "stream-chunks")
    return Prefilter("marks-embedded", patterns, marshal.dumps(list(map(word_lists.entries, names)), 2))


@cache
def _only(regex: str) -> Prefilter:
    return Prefilter("marks-only", [regex.encode()])


@cache
def _escaped() -> Prefilter:
    return Prefilter("marks-escaped", [mark.encode() for mark in ESCAPED.values()])


@cache
def _in_a_cell() -> Prefilter:
    return Prefilter("marks-cell", [(_IN_A_CELL.encode(), ONCE), (SPOKEN.encode(), ONCE)])


@cache
def _drawn() -> Prefilter:
    return Prefilter("marks-drawn", [(mark.encode(), ONCE) for mark in _DRAWN])
