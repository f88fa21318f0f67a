"""Jupyter notebooks: sources and text outputs, without the embedded images."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial

from hybridpii_lint.model import Location, Part, Segment, Span, Syntax, TextSegment
from hybridpii_lint.readers.blocks import Block, TextStream
from hybridpii_lint.readers.text import json, markup
from hybridpii_lint.readers.text.nodes import Node, leaves
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import SourceMap, excerpt, substituted
from hybridpii_lint.text.spans import blank

LARGEST = 1 << 27
"""A larger notebook is read as JSON."""

_ESCAPE = lazy_pattern(r"\\(?:u(?:[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|[0-9a-fA-F]{4})|.)")
_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": " ", "f": " "}
_NOT_TEXT = ("image/", "audio/", "video/", "application/pdf")


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    size = source.fill(LARGEST)
    if size == LARGEST:
        return json.parts(source, syntax)
    block = source.take(size)
    return iter([Part(partial(_read, block, syntax), block.text, block.line)])


class _InCells(SourceMap):
    """The map of a notebook's JSON, which names the cell that a span stands in."""

    def __init__(self, parent: SourceMap, cells: list[tuple[Span, int]]) -> None:
        self._parent, self._cells = parent, cells  # the extent and the number of each

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        index = bisect_right(self._cells, start, key=lambda cell: cell[0][0]) - 1
        is_inside = index >= 0 and start < self._cells[index][0][1]
        return self._parent.named("cell", str(self._cells[index][1]) if is_inside else "").locate(start, end)


def _read(block: Block, file_syntax: Syntax) -> list[Segment]:
    """The text of each cell, and then the rest of the JSON, which includes errors and metadata."""
    text = block.text
    segments: list[Segment] = []
    taken: list[Span] = []
    extents: list[tuple[Span, int]] = []
    for root in json.roots(text):
        sheets = [root, *_items(_member(root, "worksheets"))]
        cells = [cell for sheet in sheets for cell in _items(_member(sheet, "cells"))]
        for number, cell in enumerate(cells, 1):
            if scalars := list(leaves(cell)):
                extents.append(((min(scalars)[0], max(scalars)[1]), number))
            for node, syntax in _contents(text, cell):
                spans = [span for span in _items(node) if isinstance(span, tuple)]
                taken += spans
                if syntax and spans:
                    segments += _segments(text, spans, block.source_map.named("cell", str(number)), syntax)
    rest = block.text_segment(file_syntax, taken)
    return [*segments, rest._replace(source_map=_InCells(rest.source_map, extents))]


def _contents(text: str, cell: Node) -> Iterator[tuple[Node, Syntax | None]]:
    """A cell's lists of lines, each with its syntax, or None if it is not text."""
    kind = _member(cell, "cell_type")
    is_code = isinstance(kind, tuple) and text[kind[0] : kind[1]] == "code"
    yield _member(cell, "source"), "code" if is_code else "prose"
    attachments = _member(cell, "attachments")
    bundles = list(attachments.values()) if isinstance(attachments, dict) else []
    for output in _items(_member(cell, "outputs")):
        yield _member(output, "text"), "data"
        bundles.append(_member(output, "data"))
    for bundle in bundles:
        for media_type, content in bundle.items() if isinstance(bundle, dict) else ():
            if media_type.startswith(_NOT_TEXT):
                yield content, None
            elif media_type.startswith("text/"):
                yield content, "data"


def _member(node: Node, key: str) -> Node:
    return node.get(key, []) if isinstance(node, dict) else []


def _items(node: Node) -> list[Node]:
    return node if isinstance(node, list) else [node]


def _segments(text: str, spans: list[Span], source_map: SourceMap, syntax: Syntax) -> list[Segment]:
    """Read the JSON strings at these spans as one text."""
    strings, in_file = excerpt(text, spans)
    content, in_strings = substituted(strings, _ESCAPE, _unescape)
    source_map = source_map.through(in_file).through(in_strings)
    found, taken = ([], []) if syntax == "code" else markup.parse(content, source_map, 0)
    return [*found, TextSegment(blank(content, taken), source_map, syntax)]


def _unescape(escape: str) -> str:
    if len(escape) == 2:
        return _SIMPLE_ESCAPES.get(escape[1], escape[1])
    return bytes.fromhex(escape.replace("\\u", "")).decode("utf-16-be", "replace")
