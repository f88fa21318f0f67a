"""Finds the tables in a tree of JSON, YAML, TOML or XML.

Values outside them stay in the running text, where the key just before a value labels it.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from hybridpii_lint import word_lists
from hybridpii_lint.labels import is_only_personal
from hybridpii_lint.model import Column, Part, Span, Syntax, Table
from hybridpii_lint.readers.blocks import Block, Cut, Parsed, TextStream
from hybridpii_lint.readers.embedded.marks import question_spans
from hybridpii_lint.readers.tables import grid
from hybridpii_lint.readers.text import continued
from hybridpii_lint.readers.text.nodes import Node
from hybridpii_lint.readers.text.shapes import RecordCollector, SpansByLabel
from hybridpii_lint.text.source_map import SourceMap

_COMPARED = 400
_WIDEST = 300
_RAREST = 50  # a key in fewer than one record of so many makes no column


def parts(
    source: TextStream, syntax: Syntax, roots_of: Callable[[str], list[Node]], cut: Cut
) -> Iterator[Part]:
    """Read a nested format. `roots_of` parses a block's text, and `cut` finds a place between two records."""
    return continued.parts(source, syntax, partial(parse, roots_of), cut, partial(carry, cut))


def parse(roots_of: Callable[[str], list[Node]], text: str, source_map: SourceMap, seen: int) -> Parsed:
    """Make tables of the records in a text. Those in its first `seen` characters only serve as a sample."""
    shapes = RecordCollector(text)
    roots = roots_of(text)
    shapes.walk(roots[0] if len(roots) == 1 else roots, "")
    segments, taken = continued.tables(shapes.grids, source_map, seen)
    chats = {name for name, records in shapes.records.items() if _is_chat(records)}
    # The turns of a chat with questions stay together in the running text.
    left_out = chats if chats and question_spans(text) else ()
    named = [item for item in shapes.records.items() if item[0] not in left_out]
    keyed, keyed_taken = tables(named, text, source_map, seen)
    return segments + keyed, taken + keyed_taken


def tables(
    named: Iterable[tuple[str, list[SpansByLabel]]], text: str, source_map: SourceMap, seen: int
) -> Parsed:
    """Make a table from the records under each name, with a column for each of their keys."""
    found: Parsed = ([], [])
    for name, records in named:
        if columns := list(_columns(records, text, source_map, seen, found[1])):
            found[0].append(Table(columns, name))
    return found


def _is_chat(records: list[SpansByLabel]) -> bool:
    keys = {key.rpartition(".")[2] for record in records[:_COMPARED] for key in record}
    return not keys.isdisjoint(word_lists.words("message-keys")) and not any(map(is_only_personal, keys))


def _columns(
    records: list[SpansByLabel], text: str, source_map: SourceMap, seen: int, taken: list[Span]
) -> Iterable[Column]:
    counts = Counter(key for record in records for key in record)
    keys = [key for key, count in counts.items() if count * _RAREST >= len(records)]
    for key in keys[:_WIDEST]:
        spans = [record.get(key, (0, 0)) for record in records]
        cells = [text[start:end] for start, end in spans]
        sample = grid.sample(cells)
        if seen:
            cells = [cell if span[0] >= seen else "" for cell, span in zip(cells, spans, strict=True)]
        if any(cells):
            taken += [span for span in spans if span[1] > span[0]]
            label = key.rstrip("\0")
            in_cells = source_map.named("key", label).sliced([span[:1] for span in spans])
            yield Column(label, cells, sample, in_cells)


def carry(cut: Cut, opening: str, block: Block) -> str:
    """Choose the text to put before the next block: the file's first records, if similar ones follow."""
    return opening_of(cut, opening + block.text, block.after) if opening or not block.before else ""


def opening_of(cut: Cut, text: str, after: str) -> str:
    """Return the first records of `text` if those in `after` are of the same kind, and else nothing."""
    first = continued.first_rows(text, 0, cut)
    following = text[len(first) : len(first) + _COMPARED] or after
    return first if _start(following) == _start(after) else ""


def _start(record: str) -> list[str]:
    """Describe how a record starts, by its first character and its first few keys or tags."""
    start = record[:_COMPARED].lstrip()
    if start.startswith("[") and not start.lstrip("[")[:1].isalpha():
        return ["["]  # a row, which has no keys
    return [start[:1], *re.findall(r'\b[^\W\d]\w*+(?="?:|>|\]\]| ?=)', start)[:3]]
