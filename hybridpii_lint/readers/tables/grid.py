"""Turns rows of cells into tables, whatever format they came from.

The source map that comes with the rows may name a cell, as in "sheet Staff, cell C2". The column's name is
added here.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, pairwise, zip_longest
from typing import NamedTuple

from hybridpii_lint.labels import tidy
from hybridpii_lint.labels.captions import name_for
from hybridpii_lint.model import Column, Part, Segment, Table, TextSegment
from hybridpii_lint.readers.tables import boxes
from hybridpii_lint.readers.tables.header import (
    DEEPEST,
    Row,
    filled,
    header_index,
    key_column,
    label_columns,
    possible_data,
    starts_table,
)
from hybridpii_lint.readers.text import dialogue
from hybridpii_lint.text.source_map import PerRow, SourceMap

SAMPLE = 200
"""The cells in a column's sample, and the rows that a layout is judged by."""
RUN = 50_000
"""The cells in a run of rows, roughly."""
WIDEST = 4096
"""Cells past this column are read as running text."""


class Layout(NamedTuple):
    """What a table's first rows say about all of it."""

    labels: Sequence[str] = ()
    samples: Sequence[Sequence[str]] = ()
    top: int = 0  # the rows above the data: titles, then the header
    keys: int | None = None  # the column that holds the labels, if a row does not
    name: str = ""  # from the titles
    unnamed: frozenset[int] = frozenset()  # the columns whose label may be data, which no report repeats
    has_boxes: bool = False  # a number may be written one digit to a cell


class _Field(NamedTuple):
    """The cells to the right of a label, and where the first of them stands."""

    row: int
    column: int
    cells: Row


def parts(
    rows: Iterable[Row], source_map: SourceMap, name: str = "", header: Row | None = None, seen: int = 0
) -> Iterator[Part]:
    """Turn rows into parts of a limited size, reading the rows only as they are needed.

    Give `header` if the format keeps it apart from the rows. The first `seen` rows were scanned in an earlier
    block, and only serve to find the layout.
    """
    first = 0
    for section in _sections(rows) if header is None else [iter(rows)]:
        head = list(islice(section, SAMPLE))
        layout = layout_of(head, header)
        for run in _runs(head, section):
            skip = min(max(seen - first, 0), len(run))
            layout = layout._replace(top=max(layout.top - skip, 0))
            yield Part(partial(segments, run[skip:], source_map.cell(first + skip), layout, name))
            layout = layout._replace(top=0)
            first += len(run)


def tables(
    rows: Iterable[Row], source_map: SourceMap, name: str = "", header: Row | None = None, seen: int = 0
) -> list[Segment]:
    """The segments of a grid that is small enough to hold."""
    return [segment for part in parts(rows, source_map, name, header, seen) for segment in part.segments()]


def _sections(rows: Iterable[Row]) -> Iterator[Iterator[Row]]:
    """Split rows into the tables that stand one below another. Each must be read out before the next."""
    rest = iter(rows)
    waiting = list(islice(rest, 1))

    def section() -> Iterator[Row]:
        after_gap = has_body = False
        for index, row in enumerate(chain([waiting.pop()], rest)):
            if after_gap and (has_body or index >= DEEPEST) and starts_table(row):
                waiting.append(row)
                return
            after_gap = len(row) - row.count("") < 2
            has_body = has_body or not after_gap
            yield row

    while waiting:
        yield section()


def _runs(head: list[Row], rest: Iterator[Row]) -> Iterator[list[Row]]:
    size = max(RUN // max(1, *map(len, head), 1), 1)
    run = head + list(islice(rest, max(size - len(head), 0)))
    while run:
        yield run
        run = list(islice(rest, size))


def layout_of(head: Sequence[Row], header: Row | None = None) -> Layout:
    """Work out from a table's first rows where its labels are, and take a sample of each column."""
    head = [row[:WIDEST] for row in head]
    top, has_boxes = 0, boxes.may_have_boxes(head)
    if header is None:
        index = header_index(head)
        if (keys := key_column(head, index)) is not None:
            return Layout(keys=keys, has_boxes=has_boxes)
        header, top = ((), 0) if index is None else (head[index], index + 1)
    samples = [sample(cells) for cells in zip_longest(*head[top:SAMPLE], fillvalue="")]
    unnamed = possible_data(header) if top else frozenset()
    titles = " ".join(cell for row in head[: max(top - 1, 0)] for cell in row)
    return Layout(
        [tidy(cell) for cell in header],
        samples,
        top,
        name=name_for(titles) if titles else "",
        unnamed=unnamed,
        has_boxes=has_boxes,
    )


def sample(cells: Iterable[str]) -> list[str]:
    return list(islice(filter(None, cells), SAMPLE))


def segments(rows: Sequence[Row], source_map: SourceMap, layout: Layout, name: str = "") -> list[Segment]:
    """Turn some rows into segments. The first `layout.top` of them are titles and the header."""
    found: list[Segment] = [*boxes.numbers(rows, layout.labels, source_map)] if layout.has_boxes else []
    if layout.keys is not None:
        return found + _keyed(rows, source_map, layout.keys, name)
    top = layout.top
    found += [
        # In a title row, a cell often labels the next one.
        _row_as_text(row, source_map.cell(index), " | " if index == top - 1 else ": ")
        for index, row in enumerate(rows[:top])
        if any(row)
    ]
    body, source_map = rows[top:], source_map.cell(top)
    # A few very long rows must not make every row that long.
    width = min(max(len(layout.labels), 4 * sum(map(len, body)) // (len(body) or 1), 16), WIDEST)
    if max(map(len, body), default=0) > width:
        found += [
            _row_as_text(row, source_map.cell(index), " | ", width)
            for index, row in enumerate(body)
            if len(row) > width
        ]
        body = [row[:width] for row in body]
    if body:
        found.append(table(list(zip_longest(*body, fillvalue="")), source_map, layout, name))
    return found


def table(columns: Sequence[Sequence[str]], source_map: SourceMap, layout: Layout, name: str = "") -> Table:
    """Make a table of data that is already split into columns."""
    found = []
    for index, cells in enumerate(columns):
        if any(cells):
            label = layout.labels[index] if index < len(layout.labels) else ""
            first = layout.samples[index] if index < len(layout.samples) else ()
            caption = label if label and index not in layout.unnamed else str(index + 1)
            in_column = source_map.cell(0, index).named("column", caption)
            found += dialogue.answer_columns(
                Column(label, cells, first or sample(cells), in_column, "" if caption == label else caption)
            )
    return Table(found, f"{name} ({layout.name})" if name and layout.name else name or layout.name)


def _row_as_text(row: Row, source_map: SourceMap, joint: str, skip: int = 0) -> TextSegment:
    """The cells of a row, from `skip` on, as running text."""
    columns = [index for index in range(skip, len(row)) if row[index]]
    cells = [row[index] for index in columns]
    text = "".join(cell + (" " * len(joint) if cell.endswith(":") else joint) for cell in cells)
    return TextSegment(text, source_map.transposed().rows(columns).joined(cells, joint), "data")


def _keyed(rows: Sequence[Row], source_map: SourceMap, keys: int, name: str) -> list[Segment]:
    """Read rows that carry their own labels. A label that comes again starts the next record."""
    groups: list[dict[str, _Field]] = [{}]
    found: list[Segment] = []
    for index, row in enumerate(rows):
        rest = list(row)
        labels = label_columns(row, keys) if keys < len(row) else []
        for column, end in pairwise([*labels, len(row)]):
            cells = row[column + 1 : end]
            if filled(cells) and (label := tidy(row[column])):
                if label in groups[-1]:
                    groups.append({})
                groups[-1][label] = _Field(index, column + 1, cells)
                rest[column + 1 : end] = [""] * len(cells)
        if any(rest):
            found.append(_row_as_text(rest, source_map.cell(index), " | "))
    for group in filter(None, groups):
        fields = list(group.values())
        width = max(len(field.cells) for field in fields)
        columns = [[*field.cells, *[""] * (width - len(field.cells))] for field in fields]
        turned = PerRow([source_map.cell(field.row, field.column) for field in fields]).transposed()
        found.append(table(columns, turned, Layout(list(group)), name))
    return found
