"""CSV, TSV and their relatives.

The `csv` module gives no offsets, and lets one stray quote swallow the rest of a file. Here a quote
opens a cell only if another closes it just before a separator.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import repeat

from hybridpii_lint.labels import is_personal, is_value
from hybridpii_lint.labels.captions import name_for
from hybridpii_lint.model import Location, Part, Segment, Syntax
from hybridpii_lint.readers import blocks
from hybridpii_lint.readers.blocks import Block, TextStream
from hybridpii_lint.readers.tables import grid
from hybridpii_lint.readers.tables.header import DEEPEST, Row, is_lone_field, starts_table
from hybridpii_lint.readers.tables.separators import separator_of
from hybridpii_lint.readers.text.continued import Grid, grid_of_spans
from hybridpii_lint.text.source_map import LazyCellStarts, SourceMap

LONGEST_ROW = 1 << 22
"""A longer line is read as plain text."""
_TALLEST_HEADER = 3  # rows
_HEAD = 1 << 16  # the text that a table's layout is judged by


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    separator = separator_of(source.peek(_HEAD)) or ","
    title = source.peek(_HEAD).partition("\n")[0].rstrip(separator + "\r")
    name = "" if separator in title else name_for(title)
    if size := _preamble(source, separator):
        preamble = source.take(size)
        yield _part(preamble, separator, grid.layout_of(_rows(preamble.text, separator, grid.SAMPLE)[0]))
        separator = separator_of(source.peek(_HEAD)) or ","
    while source.fill(1):
        yield from _table(source, separator, name)


def _preamble(source: TextStream, separator: str) -> int:
    """Measure the text above a header about people, if it would hide that header. Otherwise return 0."""
    head = source.peek(_HEAD)
    if _heads_people(head.partition("\n")[0], separator):
        return 0
    lines = source.peek(blocks.BLOCK + _HEAD).split("\n")
    below = separator_of("\n".join(lines[-DEEPEST:])) or separator
    widths = [-1 if line.startswith("#") else line.rstrip(below + "\r").count(below) for line in lines]
    for index, width in enumerate(widths):
        is_near_change = (
            width != widths[max(index - 1, 0)] or width != widths[max(index - _TALLEST_HEADER, 0)]
        )
        if is_near_change and width >= 0 and _heads_people(lines[index], below):
            layout = grid.layout_of(_rows(head, separator, grid.SAMPLE)[0])
            is_seen = below == separator and (layout.keys is not None or any(map(is_personal, layout.labels)))
            return 0 if is_seen and index < DEEPEST else sum(map(len, lines[:index])) + index
    return 0


def _heads_people(line: str, separator: str) -> bool:
    if is_value(line):
        return False
    fields = [cell for cell in line.replace('"', "").split(separator) if is_lone_field(cell)]
    return any(map(is_personal, fields))


def grid_between(text: str, start: int, end: int) -> Grid:
    """Parse the delimited table that stands between two offsets of a longer text."""
    piece = text[start:end]
    separator = separator_of(piece[:_HEAD]) or ","
    rows = (_row(piece, at, separator)[:2] for at in _rows(piece, separator)[1])
    spans = [[(start + at, start + at + len(cell)) for cell, at in zip(*row, strict=True)] for row in rows]
    return grid_of_spans(text, spans)


def _table(source: TextStream, separator: str, name: str) -> Iterator[Part]:
    """Read one table, up to the end of the file or to where another table starts."""
    size = source.fill(_HEAD)
    end = _next_table(source.text, source.at, source.at + size, separator)
    rows, starts = _rows(_requoted(source.text[source.at : end], separator), separator, grid.SAMPLE)
    layout = grid.layout_of(rows)
    layout = layout._replace(name=layout.name or name)
    if end < source.at + size:
        yield _part(source.take(end - source.at), separator, layout)
        return
    least = max(starts[: layout.top + 1], default=0)  # the first block holds the whole heading
    gap = 0  # how far back the gap above the next table may lie
    while source.fill(1):
        if size := _whole_rows(source, max(blocks.BLOCK, least)):
            limit = source.at + size
            end = _next_table(source.text, source.at, limit, separator, gap)
            if end > source.at:
                yield _part(source.take(end - source.at), separator, layout)
            if end < limit:
                return
        else:
            yield from _long_line(source)
        layout, least, gap = layout._replace(top=0), 0, blocks.OVERLAP


def _part(block: Block, separator: str, layout: grid.Layout) -> Part:
    return Part(partial(_segments, block, separator, layout), block.text, block.line)


def _whole_rows(source: TextStream, least: int) -> int:
    """The size of the next block of rows, or 0 if a line that is too long comes first."""
    for reach in (blocks.REACH, LONGEST_ROW):
        size = source.fill(least + reach)
        text, start = source.text, source.at
        first = end = text.find("\n", start + least - 1, start + size) + 1
        quotes = text.count('"', start, end)
        while end and quotes % 2:  # inside a quoted cell, unless a quote went astray
            last, end = end, text.find("\n", end, min(start + size, first + 8 * blocks.REACH)) + 1
            quotes += text.count('"', last, end)
        if end:
            return end - start
        if size < least + reach and not first:
            return size
    return (first or text.rfind("\n", start, start + least) + 1 or start) - start


def _long_line(source: TextStream) -> Iterator[Part]:
    while size := source.fill(LONGEST_ROW):
        end = source.text.find("\n", source.at, source.at + size) + 1
        yield source.take(end - source.at if end else size).part("data")
        if end:
            return


def _next_table(text: str, start: int, end: int, separator: str, back: int = 0) -> int:
    """Find the next header below an empty row, or below that and a title. Returns `end` if there is none."""
    for match in _gap(separator).finditer(text, max(start - back, 0), end):
        for line in (1, 2):
            at, row = match.start(line), match[line]
            is_candidate = at >= start + (not back) and separator in row and not is_value(row)
            if is_candidate and starts_table(row.replace('"', "").split(separator)):
                return at
    return end


@cache
def _gap(separator: str) -> re.Pattern[str]:
    empty = rf"[{re.escape(separator)}\r]{{0,500}}+"
    return re.compile(rf"\n{empty}(?=\n(?!{empty}\n)(.{{0,2000}})(?:\n(.{{0,2000}}))?)")


def _segments(block: Block, separator: str, layout: grid.Layout) -> list[Segment]:
    text = _requoted(block.text, separator)
    if '"' not in text and not (layout.top or layout.has_boxes) and layout.keys is None and block.column == 1:
        plain = text.replace("\r\n", "\n").removesuffix("\n")
        counts = set(map(str.count, plain.split("\n"), repeat(separator)))
        if len(counts) == 1 and min(counts) < grid.WIDEST:
            cells = plain.replace("\n", separator).split(separator)
            width = counts.pop() + 1
            columns = [cells[index::width] for index in range(width)]
            return [grid.table(columns, _PlainRows(block.line, cells, width), layout)]
    rows, starts = _rows(text, separator)
    cell_starts = LazyCellStarts(starts, partial(_cell_starts, text, separator))
    return grid.segments(rows, block.source_map.sliced(cell_starts), layout)


def _cell_starts(text: str, separator: str, start: int) -> list[int]:
    return _row(text, start, separator)[1]


def _requoted(text: str, separator: str) -> str:
    """Replace single quotes by double ones, if single quotes enclose the cells."""
    if f"'{separator}'" not in text[:_HEAD] or '"' in text[:_HEAD]:
        return text
    mark = re.escape(separator)
    return re.sub(rf"'(?<![^{mark}\n]')((?:[^'\n]|'(?![{mark}\r\n]|\Z)){{0,400}}+)'", r'"\1"', text)


class _PlainRows(SourceMap):
    """The map of rows without quotes, each on one line and with `width` cells."""

    def __init__(self, line: int, cells: Sequence[str], width: int) -> None:
        self._line, self._cells, self._width = line, cells, width

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        first, line = row * self._width, self._line + row
        at = sum(map(len, self._cells[first : first + column])) + column + 1
        return Location(line, at + start, line, at + end)


def _rows(text: str, separator: str, most: int = -1) -> tuple[list[Row], list[int]]:
    """Split a text into at `most` so many rows. Also returns the offset at which each starts."""
    rows: list[Row] = []
    starts = []
    at = done = 0
    for line in text.removesuffix("\n").split("\n"):
        start, at = at, at + len(line) + 1
        line = line.removesuffix("\r")
        if not line or start < done:  # or a later line of a quoted cell
            continue
        cells = _simply_quoted(line, separator) if '"' in line else line.split(separator)
        if not cells:
            cells, _, done = _row(text, start, separator)
        rows.append(cells)
        starts.append(start)
        if len(rows) == most:
            break
    return rows, starts


def _simply_quoted(line: str, separator: str) -> list[str]:
    """Split a line whose quotes only enclose whole cells. Any other line gives no cells."""
    pieces = line.split('"')
    cells = '"'.join(pieces[::2]).split(separator)
    if 2 * cells.count('"') + 1 != len(pieces):
        return []
    quoted = iter(pieces[1::2])
    return [next(quoted) if cell == '"' else cell for cell in cells]


def _row(text: str, start: int, separator: str) -> tuple[list[str], list[int], int]:
    """The cells of the row at `start`, where each starts, and where the row ends."""
    cells, starts = [], []
    for match in _cell(separator).finditer(text, start):
        quoted, bare, follower = match.groups()
        if quoted is None:
            cells.append(bare if follower == separator else bare.removesuffix("\r"))
            starts.append(match.start())
        else:
            cells.append(_undouble(quoted) if '"":' in quoted else quoted)
            starts.append(match.start(1))
        if follower != separator:
            break
    return cells, starts, match.end()


@cache
def _cell(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    return re.compile(rf'(?: {{0,40}}=?"([^"]*+(?:""[^"]*+)*+)" *+\r?|([^{mark}\n]*))({mark}|\n|\Z)')


def _undouble(cell: str) -> str:
    """Replace the doubled quotes of JSON in a cell by a quote and a space, so that its keys are read."""
    closed = re.sub(r'""(?=\s*[:,}\]])', '" ', cell)
    return re.sub(r'(\\*+)""', r' \1"', closed) if "\\" in cell else closed.replace('""', ' "')
