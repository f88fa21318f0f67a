"""Turns the records in code, logs and manuals into the tables that the same records give as JSON."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import pairwise

from hybridpii_lint import word_lists
from hybridpii_lint.labels import classify, is_about_people, is_name_key, words
from hybridpii_lint.labels.captions import caption_before, name_for
from hybridpii_lint.model import Span
from hybridpii_lint.readers.blocks import Parsed
from hybridpii_lint.readers.embedded import brackets
from hybridpii_lint.readers.embedded.brackets import Root
from hybridpii_lint.readers.embedded.marks import whole_lines, without_colours
from hybridpii_lint.readers.text import trees, yaml
from hybridpii_lint.readers.text.shapes import RecordCollector, SpansByLabel
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import SourceMap
from hybridpii_lint.text.spans import blank, merged_spans

_REACH = 300  # characters that are read on each side of a record, for its caption and its neighbours
_LONGEST_RECORD = 3000  # characters on each side of a mark in which its brackets are looked for
_CAPTION_LINES = 3
_MOST_COLUMNS = 10  # on each side of a column with a mark
_INSIDE = r"(?:{plain}++|{open}(?:{plain}++|{open}{plain}*+{close})*+{close})*+{close}"
_TO_CLOSER = lazy_pattern(_INSIDE.format(plain=r"[^(){}\[\]]", open=r"[({\[]", close=r"[)}\]]"))
_BACK_TO_OPENER = lazy_pattern(_INSIDE.format(plain=r"[^(){}\[\]]", open=r"[)}\]]", close=r"[({\[]"))
_COLUMN_START = lazy_pattern(r"""(?:[:=>]\s*+\[|\bc\()\s*+["']?[^"'\s]*+\Z""")
_CELLS = lazy_pattern(r"[^\[\]=:]*+")
_YAML_BLOCK = lazy_pattern(r"``` ?ya?ml[^\n]*+\n((?:[^`]++|`(?!``))*+)")
# A call with a string and then other arguments, such as test("title", body), sets no field.
_WORD = r"""\b[^\W\d][\w-]*+(?!\(\s*+(?:"[^"\n]*+"|'[^'\n]*+'|`[^`\n]*+`),\s*+[^)])"""
# A word that a value follows. In code that is a literal or a constant, or a call that wraps one.
_KEY_IN_TEXT = lazy_pattern(rf"""{_WORD}(?=["'\])]*+\ *+(?:[:=,;({{"'\d.<>|：-]|to\ ))|(?<=--)\w++""")
_OPENING = lazy_pattern(r"[({\[<]| = ")  # logfmt and blocks of keys have neither, and have their own reader
_KEY_IN_CODE = lazy_pattern(
    rf"""(?<=["'])\w++(?==)|{_WORD}(?=["'\]>)]*+\s*+(?:,\ with:|[:=,;<>-]++|to\b|\.\ )?\s*+"""
    r"""(?:(?<!\w)(?:new\ )?[\w.:\[\]]++[({]|[(\[{@<~\#uD\s]*+)\s*+(?:["'`\d:]|-\d|[A-Z]\w++[.:]))"""
)
_FULL_NAME = lazy_pattern(
    r"[\w'.,-]*+(?:[ +]|%20)(?:[a-z]{2,3}\ )?[A-Z]|[\w ]*[^\0-\x7f]"
)  # from its second letter
_CLASS = lazy_pattern(r"\b[A-Z][a-z]\w*+(?=[.({]|::|\ \{)")
_COMPARED_KEYS = 2  # separate statements form one table if their class and so many first keys agree
_FEWEST_LISTED = 10  # fewer names with no detail beside them are left to the running text


def near_details(text: str, marks: list[int]) -> list[int]:
    """Keep the marks that have a personal detail beside them, or are in a list of people. In code, few do."""
    spans = merged_spans(
        _surroundings(text, at)
        if is_at_full_name(text, at) or _column_length(text, at)
        else (max(at - _REACH // 2, 0), at + _REACH // 2)
        for at in _spread(marks)
    )
    kept = [span for span in spans if _is_promising(text, marks, span, _KEY_IN_TEXT)]
    return [at for start, end in kept for at in marks[bisect(marks, start) : bisect(marks, end)]]


def parse(text: str, marks: list[int], source_map: SourceMap, is_code: bool) -> Parsed:
    """The tables of the records near the marks. Other keyed values stay in the running text."""
    text = without_colours(text)
    kinds: dict[tuple[str, ...], tuple[Root, list[SpansByLabel]]] = {}
    for kind, root, records in _possible_people(text, _roots(text, marks, is_code)):
        role = "" if classify(kind[0]).roles else _role(root.lead)
        kinds.setdefault((role, *kind), (root, []))[1].extend(records)
    tables = [
        (f"{role or _role_above(text, root)} {path}".strip(), records)
        for (role, path, *_), (root, records) in kinds.items()
        if _are_about_people(records)
    ]
    return trees.tables(tables, text, source_map, 0)


def _possible_people(
    text: str, roots: Iterable[Root]
) -> list[tuple[tuple[str, ...], Root, list[SpansByLabel]]]:
    """Each root's records with their kind: a path, a class and the first keys. Most kinds are of things."""
    shapes = RecordCollector(text, are_statements=True)
    found = []
    alike: dict[tuple[str, ...], list[SpansByLabel]] = {}
    for root in roots:
        shapes.records = {}
        shapes.walk(root.node, "")
        for path, records in shapes.records.items():
            kind = (path, *_CLASS.findall(root.lead)[-1:], *list(records[0])[:_COMPARED_KEYS])
            alike.setdefault(kind, []).extend(records)
            found.append((kind, root, records))
    wanted = {kind for kind, records in alike.items() if _are_about_people(records)}
    return [item for item in found if item[0] in wanted]


def is_at_full_name(text: str, mark: int) -> bool:
    """Whether the value at a mark is spelled like a name with several parts."""
    return _FULL_NAME.match(text, mark - 1) is not None


def _role(lead: str) -> str:
    """Find what the words before a record call its people. Other words are left out, as they may be data."""
    return name_for(lead) or next((word for word in words(lead) if classify(word).has_public_role), "")


def _role_above(text: str, root: Root) -> str:
    """What a heading or comment calls people. For a value with its own name, only the line above counts."""
    lines = text[max(root.start - _REACH, 0) : root.start].split("\n")
    captions = [caption_before(line, len(line)) for line in lines if re.search(r"[^\W\d]", line)]
    is_named = _CLASS.search(root.lead) or "=" in root.lead
    return next(filter(None, map(name_for, reversed(captions[-1 if is_named else -_CAPTION_LINES :]))), "")


def _roots(text: str, marks: list[int], is_code: bool) -> Iterator[Root]:
    blocks = [block.span(1) for block in _YAML_BLOCK.finditer(text)] if "```" in text else []
    for start, end in blocks:
        yield from (Root(node, start, "") for node in yaml.documents(text, start, end))
    text = blank(text, blocks)
    for span in merged_spans(_surroundings(text, at) for at in _spread(marks)):
        has_brackets = _OPENING.search(text, *span)
        if (is_code or has_brackets) and _is_promising(
            text, marks, span, _KEY_IN_CODE if is_code else _KEY_IN_TEXT
        ):
            yield from brackets.roots(text, *span, is_code)


def _spread(marks: list[int]) -> list[int]:
    """Drop each mark that lies close between two others, since their surroundings cover it."""
    kept = marks[:1]
    for at, following in pairwise(marks[1:]):
        if following - kept[-1] > _REACH:
            kept.append(at)
    return kept + marks[1:][-1:]


def _is_promising(text: str, marks: list[int], span: Span, key: re.Pattern[str]) -> bool:
    """True if a span has the key of a detail, or may list people."""
    if any(map(_is_detail, set(key.findall(text, *span)))):
        return True
    inside = marks[bisect(marks, span[0]) : bisect(marks, span[1])]
    names = [at for at in inside if is_at_full_name(text, at)] if len(inside) >= _FEWEST_LISTED else ()
    is_long = len(names) >= _FEWEST_LISTED or len(inside) >= 4 * _FEWEST_LISTED  # names may come in two parts
    return is_long or any(_column_length(text, at) > _REACH // 2 for at in inside)


def _surroundings(text: str, at: int) -> Span:
    """The brackets around a mark and a little more, in whole lines, so that no string is cut in two."""
    reach = max(_REACH, _MOST_COLUMNS * _column_length(text, at))
    before = _BACK_TO_OPENER.match(text[max(at - _LONGEST_RECORD, 0) : at][::-1])
    after = _TO_CLOSER.match(text, at, at + _LONGEST_RECORD) if before else None
    low = max(at - reach - (before.end() if before else 0), 0)
    high = (after.end() if after else at) + reach
    return whole_lines(text, low, high, _REACH)


def _column_length(text: str, at: int) -> int:
    """The length of the list that the value at a mark begins, as in a dictionary of columns; or 0."""
    before = text[max(at - _REACH // 10, 0) : at]
    is_first = ("[" in before or "c(" in before) and _COLUMN_START.search(text, at - len(before), at)
    return len(cells[0]) if is_first and (cells := _CELLS.match(text, at)) else 0


def _are_about_people(records: list[SpansByLabel]) -> bool:
    """True if a table can say more than running text: it links a detail to a person, or lists people."""
    labels = {label for record in records for label, (start, end) in record.items() if end > start}
    keys = {label.rstrip("\0").rpartition(".")[2] for label in labels}
    if len(records) >= _FEWEST_LISTED and any(map(is_name_key, keys)):
        return True
    return len(labels) > 1 and any(map(is_about_people, keys)) and any(map(_is_detail, keys))


@word_lists.large_memo
def _is_detail(key: str) -> bool:
    """True if the value under a key may count because of the record that it is in."""
    label = classify(key)
    return bool(label.supports or label.is_implied)
