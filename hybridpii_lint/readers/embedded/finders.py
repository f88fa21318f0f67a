"""Tables inside other text: SQL, rows of literals and CSV in code, logs and manuals."""

import re
from collections.abc import Callable, Iterable

from hybridpii_lint.readers.blocks import Found
from hybridpii_lint.readers.embedded import literals, messages, quoted_csv
from hybridpii_lint.readers.embedded.marks import Mark, embedded_marks, key_marks
from hybridpii_lint.readers.text import continued
from hybridpii_lint.readers.text.continued import Grid
from hybridpii_lint.text.source_map import SourceMap
from hybridpii_lint.text.spans import blank

Finder = Callable[[str], list[Grid]]


def parse(text: str, place: SourceMap, seen: int, is_code: bool = False) -> Found:
    segments, taken = messages.parse(text, embedded_marks(text.encode(errors="replace")), place, seen)
    records, in_records = keyed_records(blank(text, taken), place, seen, is_code)
    segments, taken = segments + records, taken + in_records
    tables, in_tables = continued.tables(grids(blank(text, taken)), place, seen)
    return segments + tables, taken + in_tables


def keyed_records(text: str, place: SourceMap, seen: int, is_code: bool = False) -> Found:
    """The tables of dictionaries, objects and the like. Only a key about people loads their reader."""
    if not (marks := key_marks(text)):
        return [], []
    from hybridpii_lint.readers.embedded import keyed

    return keyed.parse(text, marks, place, seen, is_code)


def grids(text: str, others: Iterable[Finder] = ()) -> list[Grid]:
    """The tables in a text. Each finder sees only what those before it have left."""
    marks = embedded_marks(text.encode(errors="replace"))
    finders = [find for mark, find in _FINDERS if mark in marks]
    found: list[Grid] = []
    for find in (*finders, *others):
        if more := find(text):
            found += more
            text = blank(text, [span for grid in more for span in grid.taken])
    return found


def _statements(text: str) -> list[Grid]:
    """Most statements in code have only parameters, and are not worth loading the SQL reader for."""
    if not re.search(r"(?:VALUES|values)\s*+\(\s*+[^?%:$@]|(?:SELECT|select)\s++['\d]", text):
        return []
    from hybridpii_lint.readers.text import sql

    return sql.quoted_grids(text)


_FINDERS: tuple[tuple[Mark, Finder], ...] = (
    (Mark.CSV_FENCE, quoted_csv.fenced),
    (Mark.INSERT, _statements),
    (Mark.CSV_HEADER, quoted_csv.headed),
    (Mark.ROW, literals.grids),
)
