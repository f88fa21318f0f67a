"""Reads a number that is written one digit to a cell, as in the boxes of a form."""

from collections.abc import Iterator, Sequence

from hybridpii_lint.labels import classify, tidy
from hybridpii_lint.model import TextSegment
from hybridpii_lint.readers.tables.header import Row
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import SourceMap

_FEWEST_DIGITS = 7
_FIGURES = "0123456789０１２３４５６７８９"
_DIGITS = frozenset(form.format(digit) for digit in _FIGURES for form in ("{}", " {}", "{} ", "{}.0"))
_GAPS = frozenset(("", " ", "-", "－", "ー", "―"))
_BOXES = lazy_pattern(rf"d(?:-{{0,3}}d){{{_FEWEST_DIGITS - 1},}}")


def may_have_boxes(rows: Sequence[Row]) -> bool:
    """True if some row has many cells of one digit."""
    return any(len(row) >= _FEWEST_DIGITS <= sum(map(_DIGITS.__contains__, row)) for row in rows)


def numbers(rows: Sequence[Row], header: Row, source_map: SourceMap) -> Iterator[TextSegment]:
    """A text for each run of digits with a label to its left, above it or in the header."""
    for index, row in enumerate(rows):
        kinds = "".join(["d" if cell in _DIGITS else "-" if cell in _GAPS else "x" for cell in row])
        for boxes in _BOXES.finditer(kinds):
            start, end = boxes.span()
            left = next(filter(None, reversed(row[:start])), "")
            headings = (_heading(above[start:end]) for above in (header, rows[index - 1] if index else ()))
            if label := next((text for text in (*headings, left) if classify(tidy(text)).supports), ""):
                columns = [column for column in range(start, end) if kinds[column] == "d"]
                digits = [row[column].strip()[0] for column in columns]
                in_boxes = source_map.cell(index).transposed().rows(columns).joined(digits, "")
                yield TextSegment("".join(digits), in_boxes, "data", tidy(label))


def _heading(cells: Row) -> str:
    """The one label of some columns. The cells after the first are empty, numbered or repeat it."""
    words = {cell.strip(f" _.(){_FIGURES}") for cell in cells} - _GAPS
    return words.pop() if len(words) == 1 else ""
