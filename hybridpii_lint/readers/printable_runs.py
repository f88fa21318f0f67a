"""The printable runs of a binary that no reader knows, such as a pickle. It is never loaded as an object."""

import re
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO, NamedTuple

from hybridpii_lint.model import FileKind, FileType, Location, Part, Step, TextSegment
from hybridpii_lint.readers import blocks
from hybridpii_lint.text.normalize import BARRIER
from hybridpii_lint.text.source_map import SourceMap

_TYPE = FileType("", "data", FileKind.BINARY)
_SHORTEST = 9  # characters; random bytes are full of shorter runs, and no shorter value proves itself
_PRINTABLE = bytes(range(0x20, 0x7F))
# Each byte becomes p if it is printable and 0 if it is a NUL. A pattern that starts with a literal is fast.
_CLASSES = bytes(ord("p" if byte in _PRINTABLE else "-" if byte else "0") for byte in range(256))
_NARROW = b"p" * _SHORTEST + b"+"
_WIDE = b"p0" * (_SHORTEST - 1) + b"p(?:0p)*"
_WIDEST_LENGTH = 8  # bytes


class _Run(NamedTuple):
    offset: int
    text: str
    width: int  # bytes for each character


class _ByteOffsets(SourceMap):
    """The map of runs, one to a row, in data that starts at `offset` of the file."""

    def __init__(self, runs: list[_Run], offset: int) -> None:
        self._runs, self._offset = runs, offset

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        run = self._runs[row]
        at = self._offset + run.offset + run.width * start
        return Location(
            1, at + 1, 1, at + 1 + run.width * (end - start), (Step(f"byte {at}"),), in_file=False
        )


def parts(head: bytes, stream: BinaryIO) -> Iterator[Part]:
    data, offset = head, 0
    while more := stream.read(blocks.BLOCK):
        data += more
        end = max(len(data.rstrip(_PRINTABLE + b"\0")) - 1, len(data) - blocks.OVERLAP, 0)  # between runs
        yield Part(partial(_segments, data[:end], offset))
        data, offset = data[end:], offset + end
    yield Part(partial(_segments, data, offset))


def _segments(data: bytes, offset: int) -> list[TextSegment]:
    runs = sorted(_runs(data))
    texts = [run.text for run in runs]
    source_map = _ByteOffsets(runs, offset).joined(texts, BARRIER)
    return [TextSegment(BARRIER.join(texts), source_map, "data", file_type=_TYPE)] if runs else []


def _runs(data: bytes) -> Iterator[_Run]:
    classes = data.translate(_CLASSES)
    for match in re.finditer(_NARROW, classes):
        start, end = match.span()
        length = _stated_length(data, start)
        if _SHORTEST <= length < end - start and data[start + length] not in b" .-":
            yield _Run(start, data[start : start + length].decode(), 1)
        yield _Run(start, data[start:end].decode(), 1)
    for match in re.finditer(_WIDE, classes):
        yield _Run(match.start(), data[match.start() : match.end() : 2].decode(), 2)


def _stated_length(data: bytes, start: int) -> int:
    """Read the length that a serialiser may have put before a string, or return 0.

    It shows where the string ends, as a printable code often follows straight after it.
    """
    before = data[max(start - _WIDEST_LENGTH, 0) : start].rstrip(b"\0")
    return before[-1] if before and before[-1] < _PRINTABLE[0] and not before.endswith(b"\n") else 0
