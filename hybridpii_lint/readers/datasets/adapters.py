"""Makes a reader out of a parser that gives rows, or nested records. The parser runs in a helper process."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import BinaryIO, NamedTuple

from hybridpii_lint.labels import is_personal
from hybridpii_lint.model import Part, Skip
from hybridpii_lint.readers import formats, isolated
from hybridpii_lint.readers.blocks import TextStream
from hybridpii_lint.readers.extracted import cell_text, inside, masked_name, record_parts
from hybridpii_lint.readers.limits import Nesting

Reader = Callable[[str, BinaryIO, Nesting], Iterator[Part | Skip]]
Rows = Sequence[Sequence[str]]

BATCH = 1024
"""The rows or records that a parser hands over at a time."""


class UnreadColumn(NamedTuple):
    """A column of timestamps that the library cannot load. It is an error if its name says it is personal."""

    name: str


def table_reader(parser: Callable[[BinaryIO], Iterator[Rows | UnreadColumn]], reason: str) -> Reader:
    """Make a reader from a parser that yields batches of rows. The very first row is the header."""

    def read(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
        unread: list[str] = []

        def all_rows() -> Iterator[Sequence[str]]:
            for batch in isolated.parse(parser, stream, nesting, reason):
                if isinstance(batch, UnreadColumn):
                    unread.append(batch.name)
                else:
                    yield from batch

        rows = all_rows()
        yield from record_parts(rows, next(rows))
        for column in unread:
            why = f"column {masked_name(column)}, which holds a time outside the years 1677 to 2262"
            yield Skip(name, why, error=is_personal(column))

    return read


def tree_reader(parser: Callable[[BinaryIO], Iterable[object]], reason: str) -> Reader:
    """Make a reader from a parser of nested records. As in JSON Lines, a finding's line is its record."""

    def read(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
        lines = isolated.parse(partial(_json_lines, parser), stream, nesting, reason)
        for part in formats.parts("records.jsonl", TextStream(lines)):
            yield inside(part, "")

    return read


def _json_lines(parser: Callable[[BinaryIO], Iterable[object]], stream: BinaryIO) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False, default=cell_text).encode
    records = iter(parser(stream))
    while lines := [encode(record) + "\n" for record in islice(records, BATCH)]:
        yield "".join(lines)
