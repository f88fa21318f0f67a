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
"""From a text, the way to its locations, and the length of the opening that it starts with."""
Carry = Callable[[str, Block], str]
"""From a block's opening and the block, the next block's opening."""


def parts(source: TextStream, syntax: Syntax, parse: Parse, cut: Cut, carry: Carry) -> Iterator[Part]:
    opening = ""
    for block in source.blocks(cut):
        yield part(block, opening, syntax, parse)
        if block.after:
            opening = carry(opening, block)


def part(block: Block, opening: str, syntax: Syntax, parse: Parse) -> Part:
    """What `parse` finds in a block, and then the remaining text, so that nothing is lost."""
    return Part(partial(_segments, block, opening, syntax, parse), block.text, block.line)


def _segments(block: Block, opening: str, syntax: Syntax, parse: Parse) -> list[Segment]:
    seen = len(opening)
    found, taken = parse(opening + block.text, block.source_map.shifted(-seen), seen)
    if seen:
        taken = [(start - seen, end - seen) for start, end in taken if start >= seen]
    return [*found, block.text_segment(syntax, taken)]


def first_rows(text: str, start: int, cut: Cut) -> str:
    """An opening: the text from `start` to a cut that leaves enough rows for a sample."""
    low = start + blocks.REACH
    if len(text) <= low + blocks.REACH:
        return text[start:]
    end = cut(text, low, low + blocks.REACH)
    return text[start : end if end >= 0 else text.find("\n", low, low + blocks.REACH) + 1]


class Grid(NamedTuple):
    """Rows whose cells are slices of a text."""

    rows: list[Row]
    starts: list[int]  # an offset within each row
    cell_starts: CellStarts
    taken: list[Span]
    name: str = ""
    header: Row | None = None


def grid_of_spans(text: str, rows: list[list[Span]]) -> Grid:
    rows = [row for row in rows if row]
    return Grid(
        [[text[start:end] for start, end in row] for row in rows],
        [max(row)[0] for row in rows],
        [[start for start, _ in row] for row in rows],
        [span for row in rows for span in row if span[1] > span[0]],
    )


def with_caption(found: Grid, text: str) -> Grid:
    """The grid, named after the people of the heading above it if it has no name of its own."""
    if found.name or not found.taken:
        return found
    return found._replace(name=name_for(caption_before(text, found.taken[0][0])))


def tables(grids: list[Grid], source_map: SourceMap, seen: int, kind: str = "") -> Parsed:
    """The segments of the grids, without the rows that start in the opening."""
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
