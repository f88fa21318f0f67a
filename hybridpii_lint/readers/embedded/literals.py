"""Rows of literals in code and logs: tuples, arrays and the arguments of constructors."""

from collections.abc import Iterator
from typing import NamedTuple

from hybridpii_lint.labels import classify, is_long_value, is_name_key
from hybridpii_lint.model import Span
from hybridpii_lint.readers.embedded.marks import ROW, spans_near
from hybridpii_lint.readers.tables.header import Row, heads_people, may_be_people
from hybridpii_lint.readers.text.continued import Grid, grid_of_spans
from hybridpii_lint.regex import lazy_pattern

_DOUBLE, _SINGLE = (rf"[^{quote}\\\n]*+(?:\\.[^{quote}\\\n]*+)*+" for quote in "\"'")
# A call with a string among several arguments is a row of its own.
_CALL = r"""(?:new )?[\w.:]++\((?:["'][^"'\n]{0,80}+["']|[^()"'\n]{0,80}+)\)"""
_NUMBER = r"-?\d[\d.]*+"
_OTHER = rf"{_CALL}|[\w.:$-]++"
_CELL = lazy_pattern(rf"""[uNb]?"({_DOUBLE})"|[uNb]?'({_SINGLE})'|({_NUMBER})[Lfm]?(?![\w.:$(-])|{_OTHER}""")
# Without groups: `re` fails on one inside a possessive repeat.
_VALUE = rf"""(?:[uNb]?"{_DOUBLE}"|[uNb]?'{_SINGLE}'|{_OTHER})"""
_ROW = lazy_pattern(rf"[(\[{{]\s*+(?:{_VALUE}\s*+,\s*+)++{_VALUE}?+\s*+[)\]}}]")
# Between two rows there may be comments, and the name of a constructor or of a call that adds each.
_GAP = lazy_pattern(r"\)?[,;]?(?:\s++|(?://|#)[^\n]*+)*+(?:[\w.:]++\()??(?:new )?[\w.:]*+(?:\[\])? ?")
# As in parametrize, namedtuple, INSERT and the variables of a loop.
_LISTED_NAMES = lazy_pattern(r"""(?:["'(|\[]|for )(\w++(?:, ?\w++)++)(?:["')|\]]| in )""")
_PAIR = 2
_MARK_DISTANCE = 1000  # characters
_HEADER_DISTANCE = 600  # characters before or after the rows


class _LiteralRow(NamedTuple):
    start: int
    end: int
    spans: list[Span]  # empty ones for what is not a literal
    cells: Row


def grids(text: str) -> list[Grid]:
    found = []
    runs = list(_runs(text))
    for index, run in enumerate(runs):
        if _has_own_header(run):
            found.append(_grid(text, run[1:], run[0].cells))
            continue
        has_names = may_be_people([row.cells for row in run])
        has_long_value = any(map(is_long_value, run[0].cells))
        if (has_names or has_long_value) and not _alternate_with_keys(run):
            neighbours = [other[0] for other in runs[max(index - 1, 0) : index + 2] if len(other) == 1]
            header = _header(text, run, neighbours)
            if (header or (has_names and has_long_value)) if len(run) > 1 else (header and has_long_value):
                found.append(_grid(text, run, header))
    return found


def _runs(text: str) -> Iterator[list[_LiteralRow]]:
    """Find the rows of literals, grouped so that those of one width that follow each other are together."""
    run: list[_LiteralRow] = []
    # Most of a source file is far from any mark of a row.
    near = spans_near(ROW, text, _MARK_DISTANCE)
    for match in (match for span in near for match in _ROW.finditer(text, *span)):
        cells = _CELL.finditer(text, match.start() + 1, match.end() - 1)
        spans = [
            cell.span(cell.lastindex) if cell.lastindex else (cell.start(), cell.start()) for cell in cells
        ]
        if run and not (
            len(spans) == len(run[-1].spans) and _GAP.fullmatch(text, run[-1].end, match.start())
        ):
            yield run
            run = []
        run.append(_LiteralRow(*match.span(), spans, [text[start:end] for start, end in spans]))
    if run:
        yield run


def _alternate_with_keys(run: list[_LiteralRow]) -> bool:
    """True for rows such as `Map.of("title", "Emma", "author", "Jane Austen")`, which have their labels."""
    keys = run[0].cells[::2]
    return len(run) > 1 < len(keys) and keys == run[-1].cells[::2] and all(map(str.isidentifier, keys))


def _is_header(cells: Row) -> bool:
    """True if a row is a header. In code, keys are enough if one is for a name or a person's number."""
    are_keys = all(cell.isidentifier() and cell.islower() for cell in cells)
    return heads_people(cells) or (
        are_keys and any(is_name_key(cell) or classify(cell).is_person_number for cell in cells)
    )


def _has_own_header(run: list[_LiteralRow]) -> bool:
    """True if the first row heads the others. A form's choices, such as ("email", "Email"), do not."""
    if len(run) == 1 or not _is_header(run[0].cells):
        return False
    return len(run[0].cells) > _PAIR or any(map(is_long_value, run[1].cells))


def _header(text: str, run: list[_LiteralRow], neighbours: list[_LiteralRow]) -> Row:
    """The nearest list of as many field names as the rows have cells."""
    start, end = run[0].start, run[-1].end
    lists = [(row.start, row.cells) for row in neighbours if row is not run[0]]
    for low, high in ((max(start - _HEADER_DISTANCE, 0), start), (end, end + _HEADER_DISTANCE)):
        listed = _LISTED_NAMES.finditer(text, low, high)
        lists += [(names.start(), names[1].replace(" ", "").split(",")) for names in listed]
    near = [
        (distance, names)
        for at, names in lists
        if (distance := max(start - at, at - end)) <= _HEADER_DISTANCE
        and len(names) == len(run[0].cells)
        and _is_header(names)
    ]
    return min(near, key=lambda pair: pair[0])[1] if near else ()


def _grid(text: str, rows: list[_LiteralRow], header: Row) -> Grid:
    return grid_of_spans(text, [row.spans for row in rows])._replace(header=header)
