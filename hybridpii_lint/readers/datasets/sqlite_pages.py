"""Finds the unused space of a SQLite file, and recovers the deleted records that are still in it.

SQLite does not erase a deleted row unless it is told to. https://www.sqlite.org/fileformat2.html describes
the pages, cells and records that are read here.
"""

import struct
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator
from itertools import accumulate
from typing import BinaryIO, NamedTuple

from hybridpii_lint.regex import lazy_pattern

Value = str | int | float | bytes | None
Remains = list[Value] | str
"""A deleted record, or a piece of text that no longer forms one."""

_FILE_HEADER_SIZE = 100
_ENCODINGS = {2: "utf-16-le", 3: "utf-16-be"}
_INTERIOR_PAGES, _LEAF_PAGES = (2, 5), (10, 13)
_FREE_BLOCK = struct.Struct(">HH")  # the next block and the size, written over the start of a deleted cell
_MOST_BYTES_BEFORE_TYPES = 10  # a cell's size, its row id and the size of its record's header
_LONGEST_STUMP = 40  # bytes
_FIRST_PRINTABLE_PAIR = 0x2000
_SMALL_CELL = 130  # bytes; its size and its row id take one byte each
_LARGEST_GAP = 3  # between two cells

# A record's header gives each value a serial type, which says what it is and how long.
_NUMBER_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)
_FLOAT, _ZERO, _FIRST_BLOB, _FIRST_TEXT = 7, 8, 12, 13
_ONE_BYTE_TYPES = (0, *range(_FIRST_TEXT, 128, 2), *range(1, _FLOAT))  # the likeliest first
_NOT_TEXT = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufffd"
_NON_TEXT_CHARACTER = lazy_pattern(f"[{_NOT_TEXT}]")
_TEXT_RUN = lazy_pattern(f"[^{_NOT_TEXT}]{{9,}}")  # no shorter value proves itself
_NOT_ZERO = lazy_pattern(rb"[^\0]")


class ExpectedRecords(NamedTuple):
    """The records that a page may hold."""

    widths: Collection[int] = ()  # their numbers of values
    likeness: Callable[[list[Value]], tuple[int, int]] = lambda _: (0, 0)  # greater for a likelier record


class _Space(NamedTuple):
    page: bytes
    start: int
    end: int
    may_hold_cells: bool = True


class Pages:
    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        stream.seek(0)
        header = stream.read(_FILE_HEADER_SIZE)
        self._size = header[16] << 8 | header[17] << 16
        self._usable = self._size - header[20]
        self._first_free = int.from_bytes(header[32:36])
        self._encoding = _ENCODINGS.get(header[59], "utf-8")
        self._seen = {0}  # so that a corrupt file cannot lead in a circle

    def tree_remains(self, root: int, shapes: ExpectedRecords) -> Iterator[Remains]:
        """What is left in the pages of one table or index."""
        for space in self._tree_spaces(root):
            yield from self._contents(space, shapes)

    def free_remains(self, shapes: ExpectedRecords) -> Iterator[Remains]:
        """What is left in the pages that belong to no table."""
        for space in self._free_spaces():
            yield from self._contents(space, shapes)

    def _take(self, number: int) -> bytes:
        """The page with this number; empty if it was taken before, or is not in the file."""
        if number in self._seen:
            return b""
        self._seen.add(number)
        self._stream.seek((number - 1) * self._size)
        return self._stream.read(self._usable)

    def _tree_spaces(self, root: int) -> Iterator[_Space]:
        """The gap below each page's list of cells, and the free blocks between its cells."""
        waiting = [root]
        while waiting:
            number = waiting.pop()
            if not (page := self._take(number)):
                continue
            at = _FILE_HEADER_SIZE if number == 1 else 0
            kind, block, count, first_cell, last_child = struct.unpack_from(">BHHHxI", page, at)
            pointers = at + (12 if kind in _INTERIOR_PAGES else 8)
            if kind in _INTERIOR_PAGES:
                cells = struct.unpack_from(f">{count}H", page, pointers)
                waiting += [last_child, *(int.from_bytes(page[cell : cell + 4]) for cell in cells[::-1])]
            yield _Space(page, pointers + 2 * count, first_cell or len(page))
            while block:
                following, size = _FREE_BLOCK.unpack_from(page, block)
                yield _Space(page, block, block + size)
                block = following if following >= block + max(size, 1) else 0

    def _free_spaces(self) -> Iterator[_Space]:
        """A chain of trunk pages lists the other free pages."""
        number = self._first_free
        while trunk := self._take(number):
            number, count = struct.unpack_from(">II", trunk)
            yield _Space(trunk, 8 + 4 * count, len(trunk))
            for page in filter(None, map(self._take, struct.unpack_from(f">{count}I", trunk, 8))):
                has_cells = page[0] in _LEAF_PAGES + _INTERIOR_PAGES  # or else it continued a long value
                yield _Space(page, 8 if has_cells else 4, len(page), has_cells)

    def _contents(self, space: _Space, shapes: ExpectedRecords) -> Iterator[Remains]:
        """The records in a space, and the text between them."""
        data = space.page[: space.end]
        cells = _Cells(data, self._usable, self._encoding, shapes)
        taken = space.start
        at = self._after_old_pointers(data, space.start)
        while space.may_hold_cells and (filled := _NOT_ZERO.search(data, at)):
            at = max(at, filled.start() - _FREE_BLOCK.size + 1)
            if record := cells.at(at):
                yield from self._texts(data[taken:at])
                values, at = record
                taken = at
                yield values
            else:
                at += 1
        yield from self._texts(data[taken:])

    def _after_old_pointers(self, data: bytes, at: int) -> int:
        """Skip what is left of a page's list of cells, whose entries look like free blocks."""
        start = at
        while at + 2 < len(data) and at < int.from_bytes(data[at : at + 2]) < min(
            self._usable, _FIRST_PRINTABLE_PAIR
        ):
            at += 2
        return at if at - start > _FREE_BLOCK.size else start

    def _texts(self, data: bytes) -> Iterator[str]:
        if _NOT_ZERO.search(data):
            for start in (0,) if self._encoding == "utf-8" else (0, 1):
                yield from _TEXT_RUN.findall(data[start:].decode(self._encoding, "replace"))


_DeletedRecord = tuple[list[Value], int]  # its values, and where its cell ends


class _Cells:
    """Tells whether a deleted cell starts at an offset in `data`, the part of a page up to a space's end."""

    def __init__(self, data: bytes, page_size: int, encoding: str, shapes: ExpectedRecords) -> None:
        self._data = data
        self._page_size = page_size
        self._encoding = encoding
        self._shapes = shapes
        self._boundaries: dict[int, bool] = {}

    def at(self, start: int) -> _DeletedRecord | None:
        if header := self._whole_header(start):
            types, body = header
            is_whole = self._is_boundary(body + sum(map(_size, types)))
            return (self._record(types, body) if is_whole else None) or self._up_to_cut(
                types, body, self._cut(types, body)
            )
        if not self._is_free_block(start):
            return None
        # The zeros before a whole cell look like a free block too.
        is_before_cell = any(
            not any(self._data[start:at]) and self._whole_header(at) for at in range(start + 1, start + 4)
        )
        return None if is_before_cell else self._overwritten(start)

    def _whole_header(self, start: int) -> tuple[list[int], int] | None:
        """The types and the start of the values, if the sizes that a cell here states add up."""
        size, after_size = _varint(self._data, start)
        for header in (_varint(self._data, after_size)[1], after_size):  # with a row id, and without
            header_size, at = _varint(self._data, header)
            left = size - header_size
            if left <= 0 or header + header_size > len(self._data):
                continue
            types: list[int] = []
            while left >= 0 and at < header + header_size:
                kind, at = (byte, at + 1) if (byte := self._data[at]) < 0x80 else _varint(self._data, at)
                types.append(kind)
                left -= _size(kind)
            if types and not left and at == header + header_size:
                return types, at
        return None

    def _cut(self, types: list[int], body: int) -> int:
        """Where a newer cell starts within a record, or else the end of the record or of the space."""
        limit = min(body + sum(map(_size, types)), len(self._data))
        return next((at for at in range(body, limit) if self._whole_header(at)), limit)

    def _up_to_cut(self, types: list[int], body: int, cut: int) -> _DeletedRecord | None:
        """Recover the values of a record up to the place where a newer cell overwrote its end."""
        ends = list(accumulate(map(_size, types), initial=body))
        for count in range(bisect_right(ends, cut) - 1, -1, -1):
            if record := self._record(types[:count], body):
                values, end = record
                is_stump = cut - end < _LONGEST_STUMP  # half of a value may look like another value
                return [*values, *[None] * (len(types) - count)], cut if is_stump else end
        return None

    def _is_free_block(self, start: int) -> bool:
        if start + _FREE_BLOCK.size > len(self._data):
            return False
        following, size = _FREE_BLOCK.unpack_from(self._data, start)
        return size >= _FREE_BLOCK.size and start + size <= (following or self._page_size) <= self._page_size

    def _overwritten(self, start: int) -> _DeletedRecord | None:
        """Recover a record whose start was overwritten, by trying headers until one ends at the next cell."""
        block_end = start + _FREE_BLOCK.unpack_from(self._data, start)[1]
        with_blob = None
        for types, body, gap in self._possible_headers(start):
            end = body + sum(map(_size, types))
            ends = range(end, min(end + gap, block_end) + 1)
            if any(map(self._is_boundary, ends)) and (record := self._record(types, body)):
                if not _has_blob(record):
                    return record
                if gap:  # any bytes pass for a blob, so the size of the header has to bear it out
                    with_blob = with_blob or record
        return self._without_first_type(start) or with_blob

    def _possible_headers(self, start: int) -> Iterator[tuple[list[int], int, int]]:
        """The types, where the values start, and how many unused bytes may follow them."""
        first = start + _FREE_BLOCK.size
        for width in self._shapes.widths:
            for at in range(start + _MOST_BYTES_BEFORE_TYPES, first, -1):
                if at < len(self._data) and width < self._data[at - 1] <= 2 * width + 1:
                    types, body = self._types(at, width)
                    if self._data[at - 1] == body - at + 1:  # the size of the header has survived
                        yield types, body, _LARGEST_GAP
        for width in self._shapes.widths:
            yield *self._types(first, width), 0

    def _without_first_type(self, start: int) -> _DeletedRecord | None:
        """Recover a small record that has lost the length of its first value, by trying every length.

        One that is too short fits as well if a newer cell has taken the end of this one, and would shift all
        the values. So the longer ones are tried too, and the record that is most like the table's rows wins.
        """
        records = []
        for width in self._shapes.widths:
            rest, body = self._types(start + _FREE_BLOCK.size, width - 1)
            end = body + sum(map(_size, rest))
            fitting = [
                record
                for kind in (_ONE_BYTE_TYPES if end - start < _SMALL_CELL else ())
                if self._is_boundary(end + _size(kind)) and (record := self._record([kind, *rest], body))
                if not _has_blob(record)
            ]
            records += fitting
            for _, cut in fitting:
                longer = (kind for kind in _ONE_BYTE_TYPES if end + _size(kind) > cut)
                records += filter(None, (self._up_to_cut([kind, *rest], body, cut) for kind in longer))
        return max(records, key=lambda record: self._shapes.likeness(record[0]), default=None)

    def _types(self, at: int, count: int) -> tuple[list[int], int]:
        types = []
        for _ in range(count):
            kind, at = _varint(self._data, at)
            types.append(kind)
        return types, at

    def _is_boundary(self, at: int) -> bool:
        """Whether a cell may end here. The guesses at a lost header ask about the same offsets many times."""
        if at not in self._boundaries:
            self._boundaries[at] = (
                at == len(self._data) or self._is_free_block(at) or bool(self._whole_header(at))
            )
        return self._boundaries[at]

    def _record(self, types: list[int], at: int) -> _DeletedRecord | None:
        """The record at an offset, or None if it is damaged. Its text is then read without labels."""
        values: list[Value] = []
        for kind in types:
            stored = self._data[at : (at := at + _size(kind))]
            if at > len(self._data) or len(_NUMBER_SIZES) <= kind < _FIRST_BLOB:
                return None
            values.append(value := self._value(kind, stored))
            if isinstance(value, str) and _NON_TEXT_CHARACTER.search(value):
                return None
        return (values, at) if any(values) else None

    def _value(self, kind: int, stored: bytes) -> Value:
        if kind >= _FIRST_BLOB:
            return stored.decode(self._encoding, "replace") if kind % 2 else stored
        if kind >= _ZERO:
            return kind - _ZERO
        if kind == _FLOAT:
            return float(struct.unpack(">d", stored)[0])
        return int.from_bytes(stored, signed=True) if kind else None


def _has_blob(record: _DeletedRecord) -> bool:
    return any(isinstance(value, bytes) for value in record[0])


def _size(serial_type: int) -> int:
    if serial_type < len(_NUMBER_SIZES):
        return _NUMBER_SIZES[serial_type]
    return max(serial_type - _FIRST_BLOB, 0) // 2


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number that is stored in seven bits a byte, and the offset after it."""
    number = 0
    for byte in data[at : at + 9]:
        number, at = number << 7 | byte & 0x7F, at + 1
        if byte < 0x80:
            break
    return number, at
