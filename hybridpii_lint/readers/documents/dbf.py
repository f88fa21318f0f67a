"""dBASE and FoxPro tables. Rows that are marked as deleted are still in the file, so they are read too."""

import struct
from collections.abc import Iterator
from itertools import accumulate, chain, islice, takewhile
from typing import BinaryIO

from hybridpii_lint.model import Part, Unreadable
from hybridpii_lint.readers.decode import encoding_of
from hybridpii_lint.readers.documents.extracted import failing_as, record_parts
from hybridpii_lint.readers.grid import SAMPLE
from hybridpii_lint.readers.limits import Nesting

_CAUSE = "the DBF table is corrupt or cut short"
_HEADER = struct.Struct("<B3xIHH20x")  # version, rows, size of the whole header, size of a row
_FIELD = struct.Struct("<11sc4xBB14x")  # name, type, size, decimals
_LEVEL_7_FIELD = struct.Struct("<32scBB13x")
_LEVEL_7_DRIVER = 36  # bytes before the first field
_LEVEL_7_VERSIONS = (0x04, 0x8C)
_END_OF_FIELDS = b"\r"
_END_OF_FILE = b"\x1a"


def read_dbf(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
    with failing_as(_CAUSE):
        version, row_count, header_size, row_size = _HEADER.unpack(stream.read(_HEADER.size))
        fields = _fields(stream.read(header_size - _HEADER.size), version)
    names = [name for name, _, _ in fields]
    starts = list(accumulate((size for _, _, size in fields), initial=1))  # after the mark of deletion
    if not fields or starts[-1] > row_size:
        raise Unreadable(_CAUSE)
    rows = (
        [_cell(kind, row[at : at + size]) for (_, kind, size), at in zip(fields, starts, strict=False)]
        for row in _stored_rows(stream, row_size, row_count)
    )
    head = [names, *islice(rows, SAMPLE)]
    encoding = encoding_of(b"\n".join(map(b",".join, head)))
    texts = ([cell.decode(encoding, "replace") for cell in row] for row in chain(head, rows))
    yield from record_parts(texts, next(texts))


def _fields(table: bytes, version: int) -> list[tuple[bytes, bytes, int]]:
    """Each field's name, type and size."""
    layout, first = (_LEVEL_7_FIELD, _LEVEL_7_DRIVER) if version in _LEVEL_7_VERSIONS else (_FIELD, 0)
    starts = range(first, len(table) - layout.size + 1, layout.size)
    fields = []
    for start in takewhile(lambda start: not table.startswith(_END_OF_FIELDS, start), starts):
        name, kind, size, decimals = layout.unpack_from(table, start)
        high_byte = decimals if kind == b"C" else 0  # Clipper's way to long texts
        fields.append((name.partition(b"\0")[0], kind, size + (high_byte << 8)))
    return fields


def _stored_rows(stream: BinaryIO, size: int, stated: int) -> Iterator[bytes]:
    """Every row to the end of the file, as the stated number may be out of date."""
    found = 0
    while len(row := stream.read(size)) == size:
        found += 1
        if not row.startswith(_END_OF_FILE):
            yield row
    if found < stated:
        raise Unreadable(_CAUSE)


def _cell(kind: bytes, value: bytes) -> bytes:
    """Binary numbers and pointers into a memo file give nothing."""
    value = value.replace(b"\0", b" ").strip() if kind in b"CVNFD" else b""
    return b"-".join([value[:4], value[4:6], value[6:]]) if kind == b"D" and value else value
