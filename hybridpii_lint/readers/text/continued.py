"""Parses a file block by block when a block makes no sense without what came before.

A block in the middle of a long table has no header. So the table's first rows, its "opening", are
carried along and parsed again in front of each block. That also gives each block the same sample.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from hybridpii_lint.labels.captions import caption_before, name_for
from hybridpii_lint.model import Part, Segment, Span, Syntax
from hybridpii_lint.readers import blocks
from hybridpii_lint.readers.blocks import Block, Cut, Parsed, TextStream
from hybridpii_lint.readers.tables import grid
from hybridpii_lint.readers.tables.header import Row
from hybridpii_lint.text.source_map import CellStarts, SourceMap

Parse = Callable[[str, SourceMap, int], Parsed]
"""Parses a block. It is given the text, its source map, and the length of the opening at its start."""
Carry = Callable[[str, Block], str]
"""Chooses the next block's opening, given the present opening and block."""


def parts(source: TextStream, syntax: Syntax, parse: Parse, cut: Cut, carry: Carry) -> Iterator[Part]:
    """Read a text in blocks that end where `cut` says. `parse` sees each behind what `carry` gave for it."""
    opening = ""
    for block in source.blocks(cut):
        yield part(block, opening, syntax, parse)
        if block.after:
            opening = carry(opening, block)


def part(block: Block, opening: str, syntax: Syntax, parse: Parse) -> Part:
    """Make a part of a block: the tables that `parse` finds in it, and the rest as running text."""
    return Part(partial(_segments, block, opening, syntax, parse), block.text, block.line)


def _segments(block: Block, opening: str, syntax: Syntax, parse: Parse) -> list[Segment]:
    seen = len(opening)
    found, taken = parse(opening + block.text, block.source_map.shifted(-seen), seen)
    if seen:
        taken = [(start - seen, end - seen) for start, end in taken if start >= seen]
    return [*found, block.text_segment(syntax, taken)]


def first_rows(text: str, start: int, cut: Cut) -> str:
    """Return a table's first rows, from `start` to a cut that leaves enough of them for a sample."""
    low = start + blocks.REACH
    if len(text) <= low + blocks.REACH:
        return text[start:]
    end = cut(text, low, low + blocks.REACH)
    return text[start : end if end >= 0 else text.find("\n", low, low + blocks.REACH) + 1]


class Grid(NamedTuple):
    """The rows that a parser found in a text, before their header is known. Each cell is a slice of it."""

    rows: list[Row]
    starts: list[int]  # an offset within each row
    cell_starts: CellStarts
    taken: list[Span]  # the spans to leave out of the running text
    name: str = ""
    header: Row | None = None  # None if it has to be looked for among the rows


def grid_of_spans(text: str, rows: list[list[Span]]) -> Grid:
    """Make a grid from the span of each cell, row by row."""
    rows = [row for row in rows if row]
    return Grid(
        [[text[start:end] for start, end in row] for row in rows],
        [max(row)[0] for row in rows],
        [[start for start, _ in row] for row in rows],
        [span for row in rows for span in row if span[1] > span[0]],
    )


def with_caption(found: Grid, text: str) -> Grid:
    """Name a grid after the people whom the heading above it mentions, unless it has a name."""
    if found.name or not found.taken:
        return found
    return found._replace(name=name_for(caption_before(text, found.taken[0][0])))


def tables(grids: list[Grid], source_map: SourceMap, seen: int, kind: str = "") -> Parsed:
    """Turn grids into segments, leaving out the rows that start in the first `seen` characters.

    With a `kind`, such as "table", reports show it and the grid's name in each location.
    """
    segments: list[Segment] = []
    taken: list[Span] = []
    for found in grids:
        old = next((row for row, start in enumerate(found.starts) if start >= seen), len(found.rows))
        if seen and old < len(found.rows):  # the cut may lie inside this row
            cells = enumerate(found.rows[old])
            found.rows[old] = [
                cell if found.cell_starts[old][column] >= seen else "" for column, cell in cells
            ]
        in_cells = source_map.named(kind, kind and found.name).sliced(found.cell_starts)
        segments += grid.tables(found.rows, in_cells, found.name, found.header, old)
        taken += found.taken
    return segments, taken
