"""Tables drawn in text: with bars (Markdown, psql, mysql) or with spaces (a printed data frame)."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hybridpii_lint.readers.blocks import Span
from hybridpii_lint.readers.header import starts_table
from hybridpii_lint.readers.labels import is_personal
from hybridpii_lint.readers.text.continued import Grid, grid_of_spans

_RULE = r"[ \t>]*+[-=+|: ─-╿]{3,}+\r?$"
_BARRED = r"[^\n|│]*+[|│][^\n]*+"
# A row with bars, a rule, and then more of either.
_BARRED_TABLE = re.compile(rf"^{_BARRED}\n(?=[^\n]*?[-=─═]){_RULE}(?:\n(?:{_BARRED}|{_RULE}))*+", re.M)
_BARRED_CELL = re.compile(r"[ \t]*+((?:[^|│\\\r\n]++|\\.?)*+)[|│]?")
_IS_RULE = re.compile(_RULE)
_SPACED_HEADER = re.compile(r"^[^\n@=:|<{,]{5,400}+$", re.M)
_RULER_ROWS = 200


def barred(text: str) -> list[Grid]:
    if "|" not in text and "│" not in text:
        return []
    return [
        grid_of_spans(text, [_barred_row(text, *line) for line in _lines(text, *table.span())])
        for table in _BARRED_TABLE.finditer(text)
    ]


def _lines(text: str, start: int, end: int) -> Iterator[Span]:
    """Those that are not rules."""
    for line in text[start:end].split("\n"):
        if not _IS_RULE.match(line):
            yield start, start + len(line.rstrip())
        start += len(line) + 1


def _barred_row(text: str, start: int, end: int) -> list[Span]:
    cells = [
        (cell.start(1), cell.start(1) + len(cell[1].rstrip()))
        for cell in _BARRED_CELL.finditer(text, start, end)
        if cell[0]
    ]
    has_border = text[start:end].lstrip(" \t>").startswith(("|", "│"))
    return cells[has_border:]


def spaced(text: str) -> list[Grid]:
    found = []
    at = 0
    while header := _spaced_header(text, at, len(text)):
        gap = re.compile(r"\n[ \t\r]*+(?:\n|\Z)").search(text, header.end())
        at = gap.start() if gap else len(text)
        lines = list(_lines(text, header.start(), at))
        edges = _edges([text[start:end] for start, end in lines[:_RULER_ROWS]])
        if len(edges) > 1 and len(lines) > 1:
            found.append(grid_of_spans(text, [_spaced_row(text, *line, edges) for line in lines]))
    return found


def _spaced_header(text: str, start: int, end: int) -> re.Match[str] | None:
    for line in _SPACED_HEADER.finditer(text, start, end):
        words = line[0].split()
        if "  " in line[0] and any(map(is_personal, words)) and starts_table(words):
            return line
    return None


def _edges(lines: list[str]) -> list[int]:
    """Where columns start: after a gutter that runs through nearly all lines."""
    header, width = lines[0], min(max(map(len, lines)), 1000)
    allowed = len(lines) // 5  # a footer or an overlong value may cross a gutter
    columns = zip(*(line[:width].ljust(width) for line in lines), strict=True)
    ink = "".join(
        " " if column[0] == " " and len(lines) - column.count(" ") <= allowed else "#" for column in columns
    )
    # A single space with no heading on one side of it lies inside a value.
    runs: list[Span] = []
    for run in re.finditer("#+", ink):
        start, end = run.span()
        if runs and start - runs[-1][1] == 1:
            is_headed = header[start:end].strip() and header[runs[-1][0] : start].strip()
            if not is_headed and (runs[-1][0] or header[:start].strip()):
                start = runs.pop()[0]
        runs.append((start, end))
    return [0, *(end for _, end in runs[:-1])]


def _spaced_row(text: str, start: int, end: int, edges: list[int]) -> list[Span]:
    line = text[start:end]
    # No word is cut: an edge that falls inside one moves to its end.
    cuts = [0, *(line.find(" ", edge) % (len(line) + 1) for edge in edges[1:]), len(line)]
    cells = []
    for left, right in pairwise(cuts):
        first = start + right - len(line[left:right].lstrip())
        cells.append((first, first + len(line[left:right].strip())))
    return cells


def open_table(text: str) -> int:
    """Where the table starts that is still open at the end of `text`, or -1."""
    start = max(text.rfind("\n\n"), text.rfind("\n\r\n"), 0)
    end = start + 4096
    table = _BARRED_TABLE.search(text, start, end) or _spaced_header(text, start, end)
    return table.start() if table else -1
