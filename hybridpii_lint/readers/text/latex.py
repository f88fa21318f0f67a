"""LaTeX, read as it is typeset.

A table's header labels its columns, and the commands of a CV that `latex-fields` lists label their arguments.
"""

import re
from collections.abc import Iterator
from functools import partial
from unicodedata import normalize

from hybridpii_lint.labels import classify
from hybridpii_lint.model import Part, Segment, Span, Syntax, Table
from hybridpii_lint.readers.blocks import Block, TextStream
from hybridpii_lint.readers.extracted import field_labels
from hybridpii_lint.readers.respelling import respelled, respelled_cells
from hybridpii_lint.readers.text import continued
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import Edit
from hybridpii_lint.text.spans import without_overlaps

_ARGUMENT = r"\{(?:[^{}]|\{[^{}]*+\})*+\}"
_COMMAND = lazy_pattern(rf"\\([A-Za-z]++)(?:\[[^\]\n]{{0,40}}\])?(?:((?:\s?{_ARGUMENT})++))?")
_COMBINING = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"
_ACCENTS = dict(zip("`'^~=u.\"rHvck", _COMBINING, strict=True))
_TYPESET = lazy_pattern(
    r"""(\{)?\\(?:(?P<sign>[`'^~=."])|(?P<named>[urHvck])(?=[{ ]) ?)"""
    r"""(\{)?(?P<letter>[A-Za-z])(?(4)\})(?(1)\})"""
    r"|(?P<dash>(?<=[\d)])\{?-{2,3}\}?(?=\d))|(?P<line>\\\\)|~|\\[,;: ]|(?P<plus>\$\+\$)"
)
_TABLE = lazy_pattern(
    rf"\\begin\{{(?:tabular[*xy]?|longtable)\}}(?:\[\w\]|{_ARGUMENT})*+((?:[^\\]++|\\(?!end\{{).)*+)", re.S
)
# A cell, after any rules and comments above it, and then the `&` or the line break that ends it.
_CELL = lazy_pattern(
    r"(?:\s++|%[^\n]*+|\\(?:hline|[a-z]+rule|end[a-z]*(?:head|foot))\b|\\cline\{[\d-]++\})*+"
    r"(?P<text>(?:[^&\\]++|\\[^\\])*+)(?:(?P<more>&)|\\\\(?:\[[^\]\n]{0,20}\])?|\Z)"
)
_STYLED = lazy_pattern(r"\\(?:text[a-z]{2}|emph)\{([^{}]*+)\}")


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    for block in source.blocks():
        yield Part(partial(_segments, block, syntax), block.text, block.line)


def _segments(block: Block, syntax: Syntax) -> Iterator[Segment]:
    """The tables whose header has a field about people, and then the rest as running text."""
    grids = [
        continued.grid_of_spans(block.text, _rows(block.text, *table.span(1)))
        for table in _TABLE.finditer(block.text)
    ]
    about_people = [
        continued.with_caption(grid, block.text)
        for grid in grids
        if len(grid.rows) > 1 and any(classify(cell).is_personal for cell in grid.rows[0])
    ]
    found, taken = continued.tables(about_people, block.source_map, 0)
    for segment in (*found, block.text_segment(syntax, taken)):
        if isinstance(segment, Table):
            columns = [respelled_cells(it, range(len(it.cells)), _edits) for it in segment.columns]
            yield segment._replace(columns=columns)
        else:
            yield respelled(segment, _edits)


def _rows(text: str, start: int, end: int) -> list[list[Span]]:
    """The cells of each row that has several, without the commands that only set their font."""
    rows: list[list[Span]] = [[]]
    for cell in _CELL.finditer(text, start, end):
        span = cell.start("text"), cell.start("text") + len(cell["text"].rstrip())
        styled = _STYLED.fullmatch(text, *span)
        rows[-1].append(styled.span(1) if styled else span)
        if not cell["more"]:
            rows.append([])
    return [row for row in rows if len(row) > 1]


def _edits(text: str) -> list[Edit]:
    return without_overlaps(sorted([*_labels(text), *_typeset(text)]))


def _labels(text: str) -> Iterator[Edit]:
    r"""Write `\name{A}{B}` as `full name: A B`, on a line of its own."""
    labels = field_labels("latex-fields")
    for backslash in re.finditer(r"\\([A-Za-z]++)", text):
        if (label := labels.get(backslash[1])) and (command := _COMMAND.match(text, backslash.start())):
            arguments = [found.span() for found in re.compile(_ARGUMENT).finditer(text, *command.span())]
            before, done = f"\n{label}: ", command.start()
            for start, end in arguments:
                if end - start > len("{}"):
                    yield done, start + 1, before
                    before, done = " " if "name" in label else ", ", end - 1
            yield done, command.end(), "\n" if arguments else before  # an icon stands before its value


def _typeset(text: str) -> Iterator[Edit]:
    for found in _TYPESET.finditer(text):
        if found["letter"]:
            new = normalize("NFC", found["letter"] + _ACCENTS[found["sign"] or found["named"]])
        else:
            new = "-" if found["dash"] else "\n" if found["line"] else "+" if found["plus"] else " "
        yield *found.span(), new
