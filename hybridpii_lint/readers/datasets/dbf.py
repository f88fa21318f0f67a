"""dBASE and FoxPro tables. Rows that are marked as deleted are still in the file, so they are read too."""

import struct
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import accumulate, chain, islice, takewhile
from typing import BinaryIO, NamedTuple

from hybridpii_lint.model import Damaged, Part
from hybridpii_lint.readers.decode import encoding_of
from hybridpii_lint.readers.extracted import cell_text, date_text, failing_as, record_parts
from hybridpii_lint.readers.limits import Nesting
from hybridpii_lint.readers.tables.grid import SAMPLE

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

_CODE_PAGE_BYTE = 29
# For each codec, the values of that byte that name it. 0x57 only means "that of this computer".
_CODE_PAGES = {
    "cp437": b"\x01\x09\x0b\x0d\x0f\x11\x15\x18\x19\x1b",
    "cp850": b"\x02\x0a\x0e\x10\x12\x14\x16\x1a\x1d\x25\x37",
    "cp852": b"\x1f\x22\x23\x40\x64\x87",
    "cp737": b"\x6a\x86",
    "cp857": b"\x6b\x88",
    "cp860": b"\x24",
    "cp861": b"\x67",
    "cp863": b"\x1c\x6c",
    "cp865": b"\x08\x17\x66",
    "cp866": b"\x26\x65",
    "cp874": b"\x50\x7c",
    "cp932": b"\x13\x7b",
    "cp936": b"\x4d\x7a",
    "cp949": b"\x4e\x79",
    "cp950": b"\x4f\x78",
    "cp1250": b"\xc8",
    "cp1251": b"\xc9",
    "cp1252": b"\x03\x58\x59",
    "cp1253": b"\xcb",
    "cp1254": b"\xca",
    "cp1255": b"\x7d",
    "cp1256": b"\x7e",
    "cp1257": b"\xcc",
    "mac_roman": b"\x04",
    "mac_cyrillic": b"\x96",
    "mac_latin2": b"\x97",
    "mac_greek": b"\x98",
}
_JULIAN_DAY_OF_YEAR_1 = 1_721_426
_CURRENCY_SCALE = 10_000

_Field = tuple[bytes, bytes, int]  # name, type and size


class _Header(NamedTuple):
    row_count: int
    row_size: int
    fields: list[_Field]
    code_page: int = 0
    is_level_7: bool = False


def read_dbf(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
    with failing_as(_REASON):
        row_count, row_size, fields, code_page, is_level_7 = _header(stream)
    names = [name for name, _, _ in fields]
    starts = list(accumulate((size for _, _, size in fields), initial=1))  # after the mark of deletion
    if not starts[-1] <= row_size <= 2 * starts[-1]:
        raise Damaged(_REASON)
    rows = (
        [
            _cell(kind, row[at : at + size], is_level_7)
            for (_, kind, size), at in zip(fields, starts, strict=False)
        ]
        for row in _stored_rows(stream, row_size, row_count)
    )
    head = [names, *islice(rows, SAMPLE)]
    encoding = _encoding(code_page, b"\n".join(map(b",".join, head)))
    texts = ([cell.decode(encoding, "replace") for cell in row] for row in chain(head, rows))
    yield from record_parts(texts, next(texts))


def _encoding(code_page: int, sample: bytes) -> str:
    """The codec that the header names, unless the text is UTF-8, which the header has no way to say."""
    detected = encoding_of(sample)
    if detected.startswith("utf-8") and not sample.isascii():
        return detected
    return next((codec for codec, marks in _CODE_PAGES.items() if code_page in marks), detected)


def _header(stream: BinaryIO) -> _Header:
    start = stream.read(_HEADER.size)
    if start[0] == _LEVEL_2_VERSION:
        row_count, row_size = _LEVEL_2_HEADER.unpack_from(start)
        table = start[_LEVEL_2_HEADER.size :] + stream.read(_LEVEL_2_HEADER_SIZE - len(start))
        return _Header(row_count, row_size, _fields(table, _LEVEL_2_FIELD))
    row_count, header_size, row_size = _HEADER.unpack(start)
    table = stream.read(max(header_size - len(start), 0))
    is_level_7 = start[0] in _LEVEL_7_VERSIONS
    fields = _fields(table[_LEVEL_7_DRIVER:], _LEVEL_7_FIELD) if is_level_7 else _fields(table, _FIELD)
    return _Header(row_count, row_size, fields, start[_CODE_PAGE_BYTE], is_level_7)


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


def _cell(kind: bytes, value: bytes, is_level_7: bool) -> bytes:
    if kind not in b"CVNFD":
        return _binary_text(kind, value, is_level_7).encode() if value.strip(b"\0 ") else b""
    if kind == b"V" and value and not value[value[-1] : -1].strip(b"\0 "):
        value = value[: value[-1]]  # FoxPro puts the length of a short text in the last byte
    value = value.replace(b"\0", b" ").strip()
    return b"-".join([value[:4], value[4:6], value[6:]]) if kind == b"D" and value else value


def _binary_text(kind: bytes, value: bytes, is_level_7: bool) -> str:
    """The number or time in a binary field. Flags and pointers into a memo file give nothing."""
    match kind, len(value):
        case b"I" | b"+", 4 if (
            is_level_7
        ):  # it inverts the sign bit, so that the bytes sort as the numbers do
            return str(int.from_bytes(value) - (1 << 31))
        case b"I", 4:
            return str(int.from_bytes(value, "little", signed=True))
        case b"O", 8:
            inverted = 1 << 63 if value[0] >> 7 else (1 << 64) - 1  # and every bit of a negative double
            return cell_text(struct.unpack(">d", (int.from_bytes(value) ^ inverted).to_bytes(8))[0])
        case b"B", 8:
            return cell_text(struct.unpack("<d", value)[0])
        case b"Y", 8:
            return cell_text(int.from_bytes(value, "little", signed=True) / _CURRENCY_SCALE)
        case b"T", 8:
            day, milliseconds = struct.unpack("<II", value)
            seconds = (day - _JULIAN_DAY_OF_YEAR_1) * 86_400 + round(milliseconds / 1000)
            return date_text(datetime.min, timedelta(seconds=1), seconds)
    return ""
