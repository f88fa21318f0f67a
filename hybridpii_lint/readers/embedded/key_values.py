"""Records that are written as keys and values without brackets around them.

One scanner reads logfmt, query strings, command-line flags, assignments, and blocks with a `Key: value` on
each line. It runs only around a personal label that the fast pass saw.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.labels import classify, is_about_people, is_label, is_long_value
from hybridpii_lint.labels.captions import caption_before, name_for
from hybridpii_lint.model import Span
from hybridpii_lint.readers.embedded.marks import lines_around
from hybridpii_lint.readers.tables.header import Row
from hybridpii_lint.readers.text.continued import Grid, grid_of_spans
from hybridpii_lint.readers.text.shapes import SpansByLabel
from hybridpii_lint.regex import lazy_pattern

_MARGIN = r"(?:[ \t>#*/;•+]|-++ |\d++\. )*+"  # indentation, bullets and the signs of a comment
_WORD = r"[^\W\d](?:[\w.-]++|\[\w*+\])*+"
_PHRASE = rf"{_WORD}(?: {_WORD}){{0,3}}+"
_COLON = r"\**+ *+(?::(?![/:]|(?:[a-z]\w++|\w++ [a-z]\w++) [\"\d])|：)\**+"
# A space alone parts a key from a quoted value or a number, as in Redis and Turtle.
_SPACE = r""" (?="[^"=:\n]++"|-?\d[\d.]*+(?: \w++ ["\d-]| [;.]$)|-?\d[\d.]*+$)"""
_KEYS = (
    rf"^{_MARGIN}({_PHRASE})(?:{_COLON}|[ \t]++[=|] )",  # a line that starts with its key
    rf"(?:(?<=[,;|\t]) *+|(?<=  ))(?!s:\d)({_PHRASE})(?:{_COLON}| = )",  # the same after another pair
    # A command-line flag, or a key that PHP has serialised.
    rf"""(?:(?<!\S)-(?:-|(?=\w\w))|s:\d++:")({_WORD})(?:=| (?!-)|";[sid]:(?:\d++:(?="))?)""",
    rf"""(?<![\w.\\%-])({_WORD})(?:`?=(?![=>])|: |：|`? = (?=["'\dA-Z])|{_SPACE})""",
)
# A value without quotes ends with its line, before the next key, or at a sign of the syntax around it.
_NEXT_KEY = rf"[ ,&　]++(?:--?{_WORD}[ =]|{_WORD}(?:=|: |：| = | \"))|(?:,|  ) *+{_PHRASE}: "
_GAP = r"(?:, (?=[A-Z\d\xc0-\U0010ffff])|[ ,&　](?=[^\s\\]))"  # commas join the parts of an address
_BARE = rf"""(?:[^\s,;&|"'`<>(){{}}\[\]\\]++|'(?=\w)|\([^()\n]*+\)|\\u|(?!{_NEXT_KEY}){_GAP})*+"""
_VALUES = (
    r' *+"((?:[^"\\\n]++|\\.)*+)"',
    r" *+'((?:[^'\\\n]++|\\.|'')*+)'",
    rf"[ \t]*+(?!{_WORD}=)({_BARE})",
    "()",
)
_PAIR = lazy_pattern(f"(?:{'|'.join(_KEYS)})(?:{'|'.join(_VALUES)})", re.M)
_BARE_GROUP = 7
# Pairs among brackets, or with a comma at the end of their line, are for the reader of brackets.
_IN_BRACKETS = lazy_pattern(r"""[(\[{](?<!\d:\{)[^)\]}"'`]*+\Z""")
_AFTER_ARGUMENT = lazy_pattern(r"""["']?(?:[(\[{]|,[ \r]*+\n)""")
_IS_ARGUMENT = lazy_pattern(r"""[^"'\n=&]*+["'](?:[)\]}]|,[ \r]*+\n)""")  # from within its quoted value
_OPEN_VALUE = lazy_pattern(r"""(?<==)["'][^"'=]*+\Z""")
_LONGEST_LEAD = 200  # the characters before a value that are looked at
_INDEX = lazy_pattern(r"\d++(?=[._\]])")
_NAME = lazy_pattern(r"(?:[A-Z]|[^\0-\x7f]|%[C-F])(?:[^\W\d]|%\w\w|[.,'’+ 　-](?![a-z]++ [a-z]))++")
_CODE = lazy_pattern(r"[\w.]++\(|\$[^\d]|%\W|[A-Za-z_]\w*[._][a-z_][\w.]*+\Z")
_SENTENCE = lazy_pattern(r"\s*+(?:[^\s:=|]++ ){6}|\s*+[^\s:=|：]{12,}。")
_FEWEST_IN_A_LIST = 3  # records, if each has only one field about a person
_NO_VALUE = (0, 0)


class _Pair(NamedTuple):
    line: int  # the offset at which its line starts
    start: int
    label: str
    number: str  # the number in a key such as `users[3].name`
    value: Span


def grids(text: str, marks: Iterable[int]) -> list[Grid]:
    """A table for each kind of record about a person that stands near one of the marks."""
    spans = lines_around(text, (at for at in marks if not _is_argument(text, at)))
    return grids_of(text, (record for span in spans for record in _records(text, *span)))


def grids_of(text: str, records: Iterable[SpansByLabel]) -> list[Grid]:
    """A table for each kind of record that identifies a person. Other records stay in the running text."""
    kinds: dict[tuple[str, ...], list[SpansByLabel]] = {}
    for record in records:
        fields = tuple(filter(_is_about_a_person, record))
        if len(record) > 1 and any(_identifies(label, text[slice(*record[label])]) for label in fields):
            kinds.setdefault(fields, []).append(record)
    return [
        _grid(text, alike)
        for fields, alike in kinds.items()
        if len(fields) > 1 or len(alike) >= _FEWEST_IN_A_LIST
    ]


def _is_argument(text: str, at: int) -> bool:
    """True if the value at a mark stands among brackets, as most in source code do."""
    line = text[max(at - _LONGEST_LEAD, 0) : at].rpartition("\n")[2]
    return bool(_IS_ARGUMENT.match(text, at) or _IN_BRACKETS.search(_OPEN_VALUE.sub("", line)))


def _pairs(text: str, start: int, end: int) -> Iterator[_Pair]:
    line = last_quoted = start
    for pair in _PAIR.finditer(text, start, end):
        line, start = text.rfind("\n", start, pair.start()) + 1 or line, pair.start()
        first, last = pair.span(pair.lastindex or 0)
        is_spaced = pair[4] and not text[pair.end(4) : first].strip(' "')
        if is_spaced and last_quoted != start - 2 and not _is_about_a_person(pair[4]):
            continue  # any word of a sentence may stand before a quotation, but not between two
        if (bare := pair[_BARE_GROUP]) is None:
            last_quoted = last
        elif " " in bare and _ends_at_a_space(pair, last_quoted > line):
            last = first + bare.index(" ")
        if (
            text[first:last].strip()
            and not (bare and _CODE.match(bare))
            and not _AFTER_ARGUMENT.match(text, last)
        ):
            yield _Pair(line, start, *_label(_key(pair)), (first, last))


def _key(pair: re.Match[str]) -> str:
    """The words before the key of an assignment, as in `UPDATE users SET name =`, are no part of it."""
    key = pair[1] or pair[2] or pair[3] or pair[4]
    is_assigned = pair[1] and pair.string.startswith(" = ", pair.end(1))
    return key.rpartition(" ")[2] if is_assigned and not classify(key).is_field else key


def _ends_at_a_space(pair: re.Match[str], follows_quotes: bool) -> bool:
    """True in a URL, a shell command or SQL, and on a line that puts quotes around the values with spaces."""
    if pair.string.endswith(" = ", 0, pair.start(_BARE_GROUP)):
        return follows_quotes or pair[_BARE_GROUP].endswith(" WHERE")
    if not pair[4] or pair.string[pair.end(4)] != "=":
        return bool(pair[3] or (pair[4] and pair.start(_BARE_GROUP) == pair.end(4) + 1))
    is_variable = (
        pair[4].isupper() and pair[_BARE_GROUP][0].islower() and pair.string[pair.start() - 1] == " "
    )
    return follows_quotes or pair.string[pair.start() - 1] in "?&" or is_variable


@word_lists.memo
def _label(key: str) -> tuple[str, str]:
    """A key's last two parts, and its first index: `patients.name` and 0 for `app.patients[0].name`."""
    index = _INDEX.search(key)
    named = [part.strip("_") for part in re.split(r"[.\[\]]", _INDEX.sub(".", key)) if len(part) > 1]
    label = ".".join(named[-2:]) or key
    is_key = is_label(label) and (" " not in label or classify(label).is_field)
    return label if is_key else "", index[0] if index else ""


def _records(text: str, start: int, end: int) -> Iterator[SpansByLabel]:
    """A record ends before a field that it already has, and where its line or its block of lines ends.

    A block that leads into sentences stays in the running text, since they may be about its person.
    """
    record: SpansByLabel = {}
    above: list[_Pair] = []
    index = ""
    for _, on_line in groupby(_pairs(text, start, end), key=lambda pair: pair.line):
        pairs = list(on_line)
        if _IN_BRACKETS.search(text, pairs[0].line, pairs[0].start):
            continue
        if above and (not _continues(text, above, pairs) or any(_repeats(record, pair) for pair in pairs)):
            yield {} if _leads_into_sentences(text, above) else record
            record = {}
        for pair in pairs:
            if _repeats(record, pair) or (index and pair.number not in ("", index)):
                yield record
                record = {}
            index = pair.number
            if pair.label:
                record.setdefault(pair.label, pair.value)
        above = pairs
    if above and not _leads_into_sentences(text, above):
        yield record


def _repeats(record: SpansByLabel, pair: _Pair) -> bool:
    return pair.label in record and _is_about_a_person(pair.label)


def _continues(text: str, above: list[_Pair], pairs: list[_Pair]) -> bool:
    """Whether a line's pairs belong to those above. A line of a log, or a command, is a record by itself."""
    between = text[above[-1].value[1] : pairs[0].line].split("\n")[:-1]
    if not all(re.search(r"[:=|]\W*$|[:=|]\s*\w", line) for line in between[1:]):
        return False
    has_own_start = text[pairs[0].line : pairs[0].start].strip(" \t-\"'")
    return len(above) == len(pairs) == 1 or not has_own_start or between[0].rstrip().endswith("\\")


def _leads_into_sentences(text: str, pairs: list[_Pair]) -> bool:
    end = text.find("\n", pairs[-1].value[1])
    is_block = pairs[0].start == pairs[0].line and "=" not in text[pairs[0].start : pairs[0].value[0]]
    return is_block and end >= 0 and _SENTENCE.match(text, end) is not None


@word_lists.memo
def _is_about_a_person(key: str) -> bool:
    field = key.rpartition(".")[2]
    return is_about_people(field) or bool(classify(field).supports) or classify(field).is_implied


def _identifies(key: str, value: str) -> bool:
    """Whether a value may be somebody's name or number, and is no variable or description of its field."""
    label = classify(key.rpartition(".")[2])
    if label.is_person_number:
        return any(map(str.isdigit, value))
    return bool(is_about_people(label.text) and _NAME.fullmatch(value)) or (
        label.is_personal and is_long_value(value)
    )


def _grid(text: str, records: list[SpansByLabel]) -> Grid:
    labels = list(dict.fromkeys(label for record in records for label in record))
    spans = [[record.get(label, _NO_VALUE) for label in labels] for record in records]
    grid = grid_of_spans(text, spans)
    rows: list[Row] = [[_with_spaces(cell) if "+" in cell else cell for cell in row] for row in grid.rows]
    return grid._replace(rows=rows, header=labels, name=_caption(text, records[0]))


def _with_spaces(value: str) -> str:
    """A form's body has a plus sign for each space."""
    return value if "@" in value else re.sub(r"(?<=[\w,])\+", " ", value)


def _caption(text: str, record: SpansByLabel) -> str:
    """What the text before a record calls its people, or a field such as `table=patients` does."""
    start = min(record.values())[0]
    line = text.rfind("\n", 0, start) + 1
    others = [text[slice(*span)] for label, span in record.items() if not _is_about_a_person(label)]
    lead = re.sub(r"\w+\W*$", "", text[max(line, start - _LONGEST_LEAD) : start])
    return name_for(" ".join([caption_before(text, line), lead, *others]))
