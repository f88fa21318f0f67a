"""Tables drawn in text: with bars (Markdown, psql, mysql) or with spaces (a printed data frame)."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from hybridpii_lint.labels import Subject, classify, is_personal
from hybridpii_lint.model import Span
from hybridpii_lint.readers.tables.header import Row, starts_table
from hybridpii_lint.readers.text.continued import Grid, grid_of_spans
from hybridpii_lint.regex import lazy_pattern

_RULE = r"[ \t>]*+[-=+|: ─-╿]{3,}+\r?$"
_BARRED = r"[^\n|│]*+[|│][^\n]*+"
# A pattern that starts with a line feed is searched for several times as fast as one that starts with ^.
_RULE_LINE = lazy_pattern(rf"\n(?={_RULE})[^\n]*?[-=─═]", re.M)
_BARRED_TABLE = lazy_pattern(rf"{_BARRED}(?:\n(?:{_BARRED}|{_RULE}))++", re.M)
_BARRED_CELL = lazy_pattern(r"[ \t]*+((?:[^|│\\\r\n]++|\\.?)*+)[|│]?")
_BORDER = lazy_pattern(r"[ \t>]*+(?:\x1b\[[\d;]*+m)*+[|│]")
_IS_RULE = lazy_pattern(_RULE)
_BARRED_LINES = lazy_pattern(rf"\n{_BARRED}(?:\n(?:{_BARRED}|[^\n]*[-=─═]{{2}}[+┤┐╣]?\r?(?=\n)))++")
# What stands before a row's left border is no cell, and nor is the sign of a comment.
_AFTER_MARGIN = lazy_pattern(r"(?:[^|│]*+(?=[|│].*[|│]\Z)|[ \t#*/;>-]*+(?=[^|│]*+[|│]))(.*)")
_NOT_IN_HEADER = "@=:|<{,"
_SPACED_HEADER = lazy_pattern(
    rf"\n(?= *+[^\n{_NOT_IN_HEADER}]{{5,400}}+$)(?= *+(?:[^\n ]++ )++ |.*+\n0  )", re.M
)
_EMPTY_LINE = lazy_pattern(r"\n[ \t\r]*+(?:\n|\Z)")
_NEXT_BLOCK = lazy_pattern(r"\n(?:[ \t\r]*+\n)(?=  )")
_SPACED_CELL = lazy_pattern(r"\S++(?:[^\S\t]\S++)*+")
_RULER_ROWS = 200
_LONGEST_HEADER, _WIDEST = 500, 1000  # characters
_OPENING = 4096  # a table that is open at a cut starts within so many characters of an empty line


def barred(text: str) -> list[Grid]:
    if "|" not in text and "│" not in text:
        return []
    return [
        grid_of_spans(text, [_barred_row(text, *line) for line in _lines(text, *table)])
        for table in _barred_tables(text, 0, len(text))
    ]


def barred_anywhere(text: str) -> list[Grid]:
    """Tables about people that need no rule, and whose lines may start as those of a comment or a log do."""
    found = []
    for run in _BARRED_LINES.finditer("\n" + text):
        lines = (_AFTER_MARGIN.match(text, *line) for line in _lines(text, run.start(), run.end() - 1))
        spans = [line.span(1) for line in lines if line and not _IS_RULE.match(line[1])]
        grid = grid_of_spans(text, [_barred_row(text, *span) for span in spans])
        if len(grid.rows) > 1 and len(grid.rows[0]) == len(grid.rows[1]) > 1 and _is_header(grid.rows[0]):
            found.append(grid)
    return found


def _is_header(row: Row) -> bool:
    return all(re.fullmatch(r"[^\W\d][\w .-]*+|\#?", cell) for cell in row) and any(
        label.is_personal or label.is_person_number or label.subject is Subject.LIKELY_PERSON
        for label in map(classify, row)
    )


def _barred_tables(text: str, at: int, end: int) -> Iterator[Span]:
    """Find the tables drawn with bars. Each has a row, a line of dashes, and then more of either."""
    while rule := _RULE_LINE.search(text, at, end):
        start = text.rfind("\n", 0, rule.start()) + 1
        table = _BARRED_TABLE.match(text, start, end)
        at = table.end() if table else rule.end()
        if table:
            yield table.span()


def _lines(text: str, start: int, end: int) -> Iterator[Span]:
    """Give the span of each line between two offsets, leaving out the lines that only draw a border."""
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
    if text.startswith("||", start) and not any(last > first for first, last in cells[1::2]):
        return cells[2::2]  # Jira doubles the bars of a header
    return cells[1:] if _BORDER.match(text, start, end) else cells


def spaced(text: str) -> list[Grid]:
    found = []
    at = 0
    while (start := _spaced_header(text, at, len(text))) >= 0:
        rows, at = _spaced_block(text, start)
        # A frame that is too wide goes on below with more columns, and repeats the index of each row.
        while rows and (below := _NEXT_BLOCK.match(text, at)):
            more, end = _spaced_block(text, below.end())
            if len(more) != len(rows) or _index(text, more) != _index(text, rows):
                break
            rows, at = [row + rest[1:] for row, rest in zip(rows, more, strict=True)], end
        if rows:
            found.append(grid_of_spans(text, rows))
    return found


def _spaced_block(text: str, start: int) -> tuple[list[list[Span]], int]:
    """The rows from `start` to the next empty line, and where they end. A header alone gives none."""
    gap = _EMPTY_LINE.search(text, start)
    end = gap.start() if gap else len(text)
    lines = [
        (first, first + len(text[first:last].removesuffix("  \\")))
        for first, last in _lines(text, start, end)
    ]
    return _spaced_rows(text, lines) if len(lines) > 1 else [], end


def _index(text: str, rows: list[list[Span]]) -> list[str]:
    return [text[slice(*row[0])] if row else "" for row in rows]


def _spaced_rows(text: str, lines: list[Span]) -> list[list[Span]]:
    """Split lines into cells at wide gaps. Where that gives the wrong number, split at the columns' edges."""
    rows = [[cell.span() for cell in _SPACED_CELL.finditer(text, *line)] for line in lines]
    widths = [len(row) for row in rows[1:_RULER_ROWS]]
    width = max(set(widths), key=widths.count)
    if width == len(rows[0]) + 1 and text[lines[0][0]].isspace():  # an index has no heading
        rows[0].insert(0, (lines[0][0], lines[0][0]))
    edges = _edges([text[start:end] for start, end in lines[:_RULER_ROWS]])
    if width != len(rows[0]) or width < len(edges):
        width = len(edges)
    return [
        row if len(row) == width else _cut_at(text, *line, edges)
        for row, line in zip(rows, lines, strict=True)
    ]


def _spaced_header(text: str, at: int, end: int) -> int:
    """Where the next line starts that is made of field names, or -1."""
    starts = (line.end() for line in _SPACED_HEADER.finditer(text, at, end))
    for start in starts if at else chain([0], starts):
        line, _, below = text[start : start + _LONGEST_HEADER].partition("\n")
        is_frame = line.startswith("  ") and below.startswith("0  ")  # pandas numbers its rows
        if (is_frame or "  " in line.strip()) and set(line).isdisjoint(_NOT_IN_HEADER):
            words = line.split()
            if is_frame or (any(map(is_personal, words)) and starts_table(words)):
                return start
    return -1


def _edges(lines: list[str]) -> list[int]:
    """Where columns start: after a gutter that runs through nearly all lines."""
    header, width = lines[0], min(max(map(len, lines)), _WIDEST)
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


def _cut_at(text: str, start: int, end: int, edges: list[int]) -> list[Span]:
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
    end = start + _OPENING
    table = next(_barred_tables(text, start, end), None)
    return table[0] if table else _spaced_header(text, start, end)
