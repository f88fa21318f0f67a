"""Finds the tables in running text, such as code, a log, a manual or a string."""

import re
from collections.abc import Callable
from functools import partial

from hybridpii_lint.labels import Subject, classify, is_name_key, is_only_personal
from hybridpii_lint.model import Segment, Span
from hybridpii_lint.readers.blocks import Parsed
from hybridpii_lint.readers.embedded import literals, quoted_csv
from hybridpii_lint.readers.embedded.marks import Mark, Marks, lines_around
from hybridpii_lint.readers.text import continued
from hybridpii_lint.readers.text.continued import Grid
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import SourceMap
from hybridpii_lint.text.spans import blank

_Finder = Callable[[str, SourceMap], Parsed]
_AFTER_TAG = lazy_pattern(r"""\w>(?:<!\[CDATA\[)?[^<>"'=\n]*+\Z""")
_IN_INPUT = lazy_pattern(r"""[^>]* name=["']([^"']++)[^>]* value=["'][^"'{$<]*+\Z""")
_KEY_AND_WORD = lazy_pattern(r"\b([^\W\d]\w*+)(?:\W{0,2}[:=：]|>| ++[:=|])\W*+([\w.@+-]*+)")
_ADDRESS = lazy_pattern(r"@|^\d++(?:\.\d++){3}$")
_MANY_KEYS = 1000
_LAST_LINES = 4000  # characters
_LONGEST_START = 40  # the characters between a tag and the mark in its element
_LONGEST_INPUT = 200  # the characters between the start of an input and the mark in its value


def parse(text: str, source_map: SourceMap, marks: Marks, is_code: bool) -> Parsed:
    """Run each finder whose mark the text has. A finder sees only what those before it have left."""
    finders = [find for mark, find in _BEFORE_KEYS if mark in marks.kinds]
    if marks.keys and not (len(marks.keys) > _MANY_KEYS and _needs_no_records(text, marks.keys)):
        from hybridpii_lint.readers.embedded.keyed import near_details

        keys = near_details(text, marks.keys) if is_code else marks.keys
        finders += [
            partial(_near_keys, find, keys) for find in (_elements, _pairs, partial(_brackets, is_code))
        ]
    finders += [find for mark, find in _AFTER_KEYS if mark in marks.kinds]
    segments: list[Segment] = []
    taken: list[Span] = []
    for find in finders:
        more, spans = find(text, source_map)
        if spans:
            segments += more
            taken += spans
            text = blank(text, spans)
    return segments, taken


def _needs_no_records(text: str, keys: list[int]) -> bool:
    """True if the only details are email and IP addresses, as in many logs, and no list of names is left.

    Running text finds those without their records, and in a long log several times as fast.
    """
    last_lines = text.rfind("\n", 0, -_LAST_LINES) + 1
    for start in (last_lines, 0):  # a key's last value counts, so the end alone may say no
        values = dict(_KEY_AND_WORD.findall(text, start))
        details = [value for key, value in values.items() if _is_detail(key)]
        if not all(map(_ADDRESS.search, details)):
            return False
    if any("@" in value for value in details):
        return True
    from hybridpii_lint.readers.embedded.keyed import is_at_full_name

    asks_for_names = any(classify(key).subject is Subject.PERSON for key in values)
    return not (asks_for_names or any(is_at_full_name(text, at) for at in keys))


def _is_detail(key: str) -> bool:
    label = classify(key)
    return bool(label.supports or label.is_implied or label.is_personal) and not is_name_key(key)


def _near_keys(
    find: Callable[[str, SourceMap, list[int]], Parsed], keys: list[int], text: str, source_map: SourceMap
) -> Parsed:
    """Run a finder on the marks whose values no other finder has taken."""
    left = [at for at in keys if not text[at - 2 : at].isspace()]
    return find(text, source_map, left) if left else ([], [])


def _grids(find: Callable[[str], list[Grid]], text: str, source_map: SourceMap) -> Parsed:
    return continued.tables([continued.with_caption(grid, text) for grid in find(text)], source_map, 0)


def _messages(standard: str, text: str, source_map: SourceMap) -> Parsed:
    from hybridpii_lint.readers.text import interchange

    return interchange.parse(standard, text, source_map, 0)


def _streams(text: str, source_map: SourceMap) -> Parsed:
    from hybridpii_lint.readers.text import streams

    return streams.parse(text, source_map)


def _statements(text: str) -> list[Grid]:
    """Find the rows of SQL statements. Most statements in code have only parameters, and are passed over."""
    if not re.search(r"(?:VALUES|values)\s*+\(\s*+[^?%:$@]|(?:SELECT|select)\s++['\d]", text):
        return []
    from hybridpii_lint.readers.text import sql

    return sql.quoted_grids(text)


def _barred(text: str) -> list[Grid]:
    from hybridpii_lint.readers.tables import drawn

    return drawn.barred_anywhere(text)


def _asserted(text: str) -> list[Grid]:
    from hybridpii_lint.readers.embedded import assertions

    return assertions.grids(text)


def _elements(text: str, source_map: SourceMap, keys: list[int]) -> Parsed:
    """Parse the XML around the elements whose tag is about people."""
    marks = [at for at in keys if _is_in_element(text, at)]
    if not marks:
        return [], []
    from hybridpii_lint.readers.text import trees, xml

    return trees.parse(partial(xml.roots, spans=lines_around(text, marks)), text, source_map, 0)


def _is_in_element(text: str, at: int) -> bool:
    if text.find(">", start := max(at - _LONGEST_START, 0), at) >= 0 and _AFTER_TAG.search(text, start, at):
        return True
    start = text.rfind("<input ", max(at - _LONGEST_INPUT, 0), at)
    field = _IN_INPUT.match(text, start, at) if start >= 0 else None
    return field is not None and (is_only_personal(field[1]) or classify(field[1]).is_person_number)


def _pairs(text: str, source_map: SourceMap, keys: list[int]) -> Parsed:
    from hybridpii_lint.readers.embedded import key_values

    return continued.tables(key_values.grids(text, keys), source_map, 0)


def _brackets(is_code: bool, text: str, source_map: SourceMap, keys: list[int]) -> Parsed:
    from hybridpii_lint.readers.embedded import keyed

    return keyed.parse(text, keys, source_map, is_code)


_BEFORE_KEYS: tuple[tuple[Mark, _Finder], ...] = (
    (Mark.CHUNK, _streams),
    (Mark.HL7, partial(_messages, "hl7")),
    (Mark.X12, partial(_messages, "x12")),
    (Mark.CSV_FENCE, partial(_grids, quoted_csv.fenced)),
    (Mark.INSERT, partial(_grids, _statements)),
    (Mark.BARS, partial(_grids, _barred)),
    (Mark.ASSERTED, partial(_grids, _asserted)),
)
_AFTER_KEYS: tuple[tuple[Mark, _Finder], ...] = (
    (Mark.CSV_HEADER, partial(_grids, quoted_csv.headed)),
    (Mark.ROW, partial(_grids, literals.grids)),
)
