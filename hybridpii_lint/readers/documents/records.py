"""Makes a reader out of a parser that gives rows, or nested records. The parser runs in a helper process."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import BinaryIO

from hybridpii_lint.model import Part, Skip
from hybridpii_lint.readers import formats
from hybridpii_lint.readers.blocks import Source
from hybridpii_lint.readers.documents import isolated
from hybridpii_lint.readers.documents.extracted import cell_text, inside, record_parts
from hybridpii_lint.readers.limits import Nesting

Reader = Callable[[str, BinaryIO, Nesting], Iterator[Part | Skip]]
Rows = Sequence[Sequence[str]]

BATCH = 1024
"""The rows or records that a parser hands over at a time."""


def table_reader(parser: Callable[[BinaryIO], Iterator[Rows]], reason: str) -> Reader:
    """`parser` yields batches of rows, of which the very first is the header."""

    def read(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
        rows = chain.from_iterable(isolated.parse(parser, stream, nesting, reason))
        yield from record_parts(rows, next(rows))

    return read


def tree_reader(parser: Callable[[BinaryIO], Iterable[object]], reason: str) -> Reader:
    """The records that `parser` yields are read as JSON Lines, so a finding's line is its record."""

    def read(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
        lines = isolated.parse(partial(_json_lines, parser), stream, nesting, reason)
        for part in formats.parts("records.jsonl", Source(lines)):
            yield inside(part, "")

    return read


def _json_lines(parser: Callable[[BinaryIO], Iterable[object]], stream: BinaryIO) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False, default=cell_text).encode
    records = iter(parser(stream))
    while lines := [encode(record) + "\n" for record in islice(records, BATCH)]:
        yield "".join(lines)
