"""CSV inside other text: a string in code or JSON, a here-document, a YAML block or a Markdown fence."""

import re
from itertools import islice

from hybridpii_lint.labels import is_about_people
from hybridpii_lint.model import Span
from hybridpii_lint.readers.embedded.marks import spans_near
from hybridpii_lint.readers.tables.header import heads_people
from hybridpii_lint.readers.text import delimited
from hybridpii_lint.readers.text.continued import Grid, grid_of_spans
from hybridpii_lint.regex import lazy_pattern

_MOST_FENCES = 200  # in a block; later ones are running text
_LONGEST_HEADER = 1000
_LONGEST_CELL = 60
_FEWEST_ROWS = 5  # below a header that need not be about people
# A line ends as it stands, or as an escape, after which the string may go on in another literal.
# Each line may also be an item of a list.
_BREAK = r""" *+(?:\r?\n(?:\r?\n(?= ))?[ \t]*+|(?:\\r)?\\n(?:["']\s*+[+.\\]?\s*+["'])?|["'],\r?\n\s*+["'])"""
# Each choice starts with a plain character, so that `re` can skip to one.
_HEADER_END = lazy_pattern(rf"""(, ?|;|\||\t|\\t)\\?"?[^\W\d][\w -]{{0,40}}+\\?"?(?={_BREAK})""")
_MAY_END_HEADER = r"""(?:, ?|;|\||\t|\\t)\\?"?[A-Za-z_?][\w ?-]*\\?"? *(?:\r?\n|\\[rn]|["'],\r?\n)"""
_HEADER_END_REACH = 200
_CELL = r"""\\"((?:[^"\\\n]|\\u)*+)\\"|"([^"\n]*+)"(?!")|((?:[^{}"'`\\\r\n]|\\u|\\?'(?=\w))*+)"""


def fenced(text: str) -> list[Grid]:
    fences = re.finditer(r"```csv[ \r]*+\n([^`]*+)", text)
    return [delimited.grid_between(text, *fence.span(1)) for fence in islice(fences, _MOST_FENCES)]


def headed(text: str) -> list[Grid]:
    """The runs of equally wide rows below a header about people."""
    found = []
    at = 0
    for low, high in spans_near(_MAY_END_HEADER, text, _HEADER_END_REACH):
        while last_cell := _HEADER_END.search(text, max(at, low), high):
            separator = last_cell[1]
            start = _header_start(
                text, max(at, last_cell.start() - _LONGEST_HEADER), last_cell.start(), separator
            )
            header, at = _row(text, start, separator)[0], last_cell.end()
            labels = [text[first:last].strip() for first, last in header]
            fewest = 1 if heads_people(labels) else _FEWEST_ROWS if _may_head_people(labels) else 0
            if fewest and len(rows := _rows_below(text, at, separator, len(header))) >= fewest:
                found.append(grid_of_spans(text, rows)._replace(header=labels))
                at = rows[-1][-1][1]
    return found


def _may_head_people(labels: list[str]) -> bool:
    """True for a header such as `name,plan`, which things have too."""
    return all(label.isidentifier() for label in labels) and any(map(is_about_people, labels))


def _header_start(text: str, low: int, end: int, separator: str) -> int:
    """Find where a header starts: after the last thing that is neither a word nor a separator."""
    start = max(text.rfind("\n", low, end) + 1, low)
    for piece in reversed(text[start:end].split(separator)):
        cell = re.search(
            r'(?:\\?"[\w -]++\\?"|(?<![\w\\])\w[\w -]*+|(?<=\\n)\w[\w -]*+)\Z', piece[-_LONGEST_CELL:]
        )
        if not cell or len(cell[0]) < len(piece):
            return end - len(cell[0]) if cell else end + len(separator)
        end -= len(piece) + len(separator)
    return start


def _rows_below(text: str, at: int, separator: str, width: int) -> list[list[Span]]:
    rows = []
    while line_break := re.compile(_BREAK).match(text, at):
        row, at = _row(text, line_break.end(), separator)
        if len(row) != width:
            break
        rows.append(row)
    return rows


def _row(text: str, at: int, separator: str) -> tuple[list[Span], int]:
    """The cells at an offset, and where they end."""
    pattern = re.compile(_CELL.format(re.escape(separator[0])))
    cells = []
    while cell := pattern.match(text, at):
        cells.append(cell.span(cell.lastindex or 0))
        if not text.startswith(separator, cell.end()):
            return cells, cell.end()
        at = cell.end() + len(separator)
    return cells, at
