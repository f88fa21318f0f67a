"""Jupyter notebooks: sources and text outputs, without the embedded images."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from hybridpii_lint.model import Location, Part, Segment, Span, Syntax, TextSegment, blank
from hybridpii_lint.readers.blocks import Found, Place, Source
from hybridpii_lint.readers.embedded import finders
from hybridpii_lint.readers.text import continued, json, markup
from hybridpii_lint.readers.text.pairs import Node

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


def _parse(text: str, place: Place, seen: int) -> Found:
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
                    segments += _Excerpt(text, spans, place, f"cell {number}").segments(syntax)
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


class _Excerpt:
    """JSON strings, joined and unescaped, with the way back to the file."""

    def __init__(self, text: str, spans: list[Span], place: Place, where: str) -> None:
        self._place = place
        self._where = where
        self._starts: list[int] = []  # of each piece in the excerpt
        self._spans: list[Span] = []  # and what it is in the file
        pieces = []
        at = 0
        for piece, span in _pieces(text, spans):
            if piece:
                pieces.append(piece)
                self._starts.append(at)
                self._spans.append(span)
                at += len(piece)
        self.text = "".join(pieces)

    def place(self, start: int, end: int, where: str = "") -> Location:
        first, last = bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1) - 1
        following = self._starts[last + 1] if last + 1 < len(self._starts) else len(self.text)
        return self._place(
            self._spans[first][0] + start - self._starts[first],
            self._spans[last][1] - (following - end),
            self._where,
        )

    def segments(self, syntax: Syntax) -> list[Segment]:
        found, taken = (finders if syntax == "code" else markup).parse(self.text, self.place, 0)
        return [*found, TextSegment(blank(self.text, taken), self.place, syntax)]


def _pieces(text: str, spans: list[Span]) -> Iterator[tuple[str, Span]]:
    for start, end in spans:
        for escape in _ESCAPE.finditer(text, start, end):
            yield text[start : escape.start()], (start, escape.start())
            yield _unescape(escape[0]), escape.span()
            start = escape.end()
        yield text[start:end], (start, end)


def _unescape(escape: str) -> str:
    if len(escape) == 2:
        return _SIMPLE_ESCAPES.get(escape[1], escape[1])
    return bytes.fromhex(escape.replace("\\u", "")).decode("utf-16-be", "replace")
