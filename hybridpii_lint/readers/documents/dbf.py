"""dBASE and FoxPro tables. Rows that are marked as deleted are still in the file, so they are read too."""

import struct
from collections.abc import Iterator
from itertools import accumulate, chain, islice, takewhile
from typing import BinaryIO

from hybridpii_lint.model import Damaged, Part
from hybridpii_lint.readers.decode import encoding_of
from hybridpii_lint.readers.documents.extracted import failing_as, record_parts
from hybridpii_lint.readers.grid import SAMPLE
from hybridpii_lint.readers.limits import Nesting

_REASON = "the DBF table is corrupt or cut short"
_HEADER = struct.Struct("<4xIHH20x")  # rows, size of the whole header, size of a row
_FIELD = struct.Struct("<11sc4xBB14x")  # name, type, size, decimals
# The oldest and the newest dBASE have layouts of their own.
_LEVEL_2_HEADER = struct.Struct("<xH3xH")
_LEVEL_2_FIELD = struct.Struct("<11scB2xB")
_LEVEL_2_HEADER_SIZE = 521
_LEVEL_2_VERSION = 0x02
_LEVEL_7_FIELD = struct.Struct("<32scBB13x")
_LEVEL_7_DRIVER = 36  # bytes before the first field
_LEVEL_7_VERSIONS = (0x04, 0x8C)
_END_OF_FIELDS = b"\r"
_END_OF_FILE = b"\x1a"

_Field = tuple[bytes, bytes, int]  # name, type and size


def read_dbf(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
    with failing_as(_REASON):
        row_count, row_size, fields = _header(stream)
    names = [name for name, _, _ in fields]
    starts = list(accumulate((size for _, _, size in fields), initial=1))  # after the mark of deletion
    if not starts[-1] <= row_size <= 2 * starts[-1]:
        raise Damaged(_REASON)
    rows = (
        [_cell(kind, row[at : at + size]) for (_, kind, size), at in zip(fields, starts, strict=False)]
        for row in _stored_rows(stream, row_size, row_count)
    )
    head = [names, *islice(rows, SAMPLE)]
    encoding = encoding_of(b"\n".join(map(b",".join, head)))
    texts = ([cell.decode(encoding, "replace") for cell in row] for row in chain(head, rows))
    yield from record_parts(texts, next(texts))


def _header(stream: BinaryIO) -> tuple[int, int, list[_Field]]:
    """The number of rows, the size of each, and the fields."""
    start = stream.read(_HEADER.size)
    if start[0] == _LEVEL_2_VERSION:
        row_count, row_size = _LEVEL_2_HEADER.unpack_from(start)
        table = start[_LEVEL_2_HEADER.size :] + stream.read(_LEVEL_2_HEADER_SIZE - len(start))
        return row_count, row_size, _fields(table, _LEVEL_2_FIELD)
    row_count, header_size, row_size = _HEADER.unpack(start)
    table = stream.read(max(header_size - len(start), 0))
    if start[0] in _LEVEL_7_VERSIONS:
        return row_count, row_size, _fields(table[_LEVEL_7_DRIVER:], _LEVEL_7_FIELD)
    return row_count, row_size, _fields(table, _FIELD)


def _fields(table: bytes, layout: struct.Struct) -> list[_Field]:
    starts = range(0, len(table) - layout.size + 1, layout.size)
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
        raise Damaged(_REASON)


def _cell(kind: bytes, value: bytes) -> bytes:
    """Binary numbers and pointers into a memo file give nothing."""
    value = value.replace(b"\0", b" ").strip() if kind in b"CVNFD" else b""
    return b"-".join([value[:4], value[4:6], value[6:]]) if kind == b"D" and value else value
