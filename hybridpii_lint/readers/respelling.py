"""Rewrites a segment in the spelling that the detectors know, and keeps the way back to the file."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from hybridpii_lint.model import Column, Location, Part, Syntax, TextSegment
from hybridpii_lint.readers.blocks import Block, TextStream
from hybridpii_lint.text.source_map import Edit, OffsetMap, SourceMap, edited

Respeller = Callable[[str], Iterable[Edit]]
"""Gives the edits for a text, in order and without overlaps."""


def parts(source: TextStream, syntax: Syntax, respell: Respeller) -> Iterator[Part]:
    """Read a file as running text, after the edits."""
    for block in source.blocks():
        yield Part(partial(_segments, block, syntax, respell), block.text, block.line)


def _segments(block: Block, syntax: Syntax, respell: Respeller) -> list[TextSegment]:
    return [respelled(block.text_segment(syntax), respell)]


def respelled(segment: TextSegment, respell: Respeller) -> TextSegment:
    """Apply the edits that `respell` gives to a text. Its findings still point at the original spelling."""
    if not (edits := list(respell(segment.text))):
        return segment
    text, offsets = edited(segment.text, edits)

    def moved(offset: int) -> int:
        return offset + sum(len(new) - (end - start) for start, end, new in edits if end < offset)

    own = segment.own and (moved(segment.own[0]), moved(segment.own[1]))
    return segment._replace(text=text, source_map=segment.source_map.through(offsets), own=own, data=b"")


def respelled_cells(column: Column, rows: Iterable[int], respell: Respeller) -> Column:
    """The column with the cells of these rows rewritten."""
    cells, offsets = list(column.cells), {}
    for row in rows:
        if edits := list(respell(cells[row])):
            cells[row], offsets[row] = edited(cells[row], edits)
    if not offsets:
        return column
    return column._replace(cells=cells, source_map=_EditedCells(column.source_map, offsets))


class _EditedCells(SourceMap):
    def __init__(self, parent: SourceMap, offsets: Mapping[int, OffsetMap]) -> None:
        self._parent, self._offsets = parent, offsets

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        if row in self._offsets:
            start, end = self._offsets[row].original(start, end)
        return self._parent.locate(start, end, row, column)
