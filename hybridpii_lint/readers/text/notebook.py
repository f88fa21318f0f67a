"""Jupyter notebooks: sources and text outputs, without the embedded images."""

import re
from collections.abc import Iterator

from hybridpii_lint.model import Part, Segment, Span, Syntax, TextSegment
from hybridpii_lint.readers.blocks import Found, Source
from hybridpii_lint.readers.text import continued, json, markup
from hybridpii_lint.readers.text.pairs import Node
from hybridpii_lint.text.source_map import SourceMap, excerpt, substituted
from hybridpii_lint.text.spans import blank

LARGEST = 1 << 27
"""A larger notebook is read as JSON."""

_ESCAPE = re.compile(r"\\(?:u(?:[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|[0-9a-fA-F]{4})|.)")
_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": " ", "f": " "}
_NOT_TEXT = ("image/", "audio/", "video/", "application/pdf")


def parts(source: Source, syntax: Syntax) -> Iterator[Part]:
    size = source.fill(LARGEST)
    if size == LARGEST:
        return json.parts(source, syntax)
    return iter([continued.part(source.take(size), "", syntax, _parse)])


def _parse(text: str, place: SourceMap, seen: int) -> Found:
    segments: list[Segment] = []
    taken: list[Span] = []
    for root in json.roots(text):
        sheets = [root, *_items(_member(root, "worksheets"))]
        cells = [cell for sheet in sheets for cell in _items(_member(sheet, "cells"))]
        for number, cell in enumerate(cells, 1):
            for node, syntax in _contents(text, cell):
                spans = [span for span in _items(node) if isinstance(span, tuple)]
                taken += spans
                if syntax and spans:
                    segments += _segments(text, spans, place.named("cell", str(number)), syntax)
    return segments, taken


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


def _segments(text: str, spans: list[Span], place: SourceMap, syntax: Syntax) -> list[Segment]:
    """Read the JSON strings at these spans as one text."""
    strings, in_file = excerpt(text, spans)
    content, in_strings = substituted(strings, _ESCAPE, _unescape)
    place = place.through(in_file).through(in_strings)
    found, taken = ([], []) if syntax == "code" else markup.parse(content, place, 0)
    return [*found, TextSegment(blank(content, taken), place, syntax)]


def _unescape(escape: str) -> str:
    if len(escape) == 2:
        return _SIMPLE_ESCAPES.get(escape[1], escape[1])
    return bytes.fromhex(escape.replace("\\u", "")).decode("utf-16-be", "replace")
