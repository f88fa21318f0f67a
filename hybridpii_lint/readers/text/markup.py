"""HTML, Markdown and other running text that may have tables in it."""

import re
from collections.abc import Iterator

from hybridpii_lint.model import Part, Syntax
from hybridpii_lint.readers.blocks import Block, Parsed, TextStream
from hybridpii_lint.readers.tables import drawn, html
from hybridpii_lint.readers.text import continued
from hybridpii_lint.readers.text.continued import Grid
from hybridpii_lint.text.source_map import SourceMap
from hybridpii_lint.text.spans import blank


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    return continued.parts(source, syntax, parse, _cut, _carry)


def parse(text: str, source_map: SourceMap, seen: int) -> Parsed:
    grids: list[Grid] = []
    rest = text
    for find in (html.grids, drawn.barred, drawn.spaced):
        if found := find(rest):
            grids += found
            rest = blank(rest, [span for grid in found for span in grid.taken])
    return continued.tables([continued.with_caption(grid, text) for grid in grids], source_map, seen)


def _cut(text: str, low: int, high: int) -> int:
    row = re.compile(r"<(?:(/(?:tr|TR|Row)>(?:\r?\n)?)|(?:tr|TR)[ >])").search(text, low, high)
    return -1 if not row else row.end() if row[1] else row.start()


def _carry(opening: str, block: Block) -> str:
    text = opening + block.text
    start = max(html.open_table(text), drawn.open_table(text))
    if start < 0:  # the block may end between a header and its rule
        start = text.rfind("\n", 0, -1) + 1
        return text[start:] if "|" in text[start:] and len(text) - start < 4096 and text[-1] == "\n" else ""
    return continued.first_rows(text, start, _cut)
