"""How deep and how large packed content may get. docs/reference/documents.md states these limits."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import DEFAULT_BUFFER_SIZE, BufferedReader, BytesIO, RawIOBase
from typing import BinaryIO

from hybridpii_lint.model import Damaged, Part, Skip, Unreadable

MB = 1 << 20
MAX_DEPTH = 8
MAX_IN_MEMORY = 512 * MB
_PARSER_BASE = 400 * MB
_PARSER_RATIO = 20

# Real exports pack 3 to 30 times, and one row repeated for ever about 300 times.
ORDINARY_RATIO = 50
_HIGH_RATIO = 500
_MAX_AT_HIGH_RATIO = 1536 * MB
_MAX_AT_ANY_RATIO = 64 * MB


Read = Callable[[str, BinaryIO, "Nesting"], Iterator[Part | Skip]]
"""Reads a named stream of any format. The readers of containers are handed it, as it imports them."""


class TooExpansive(Unreadable):
    """The whole file's budget is spent, so there is no point in trying its other members."""


class Budget:
    """The bytes read from one file, and those unpacked from it at every level."""

    __slots__ = ("packed", "unpacked")

    def __init__(self) -> None:
        self.packed = self.unpacked = 0

    def check(self, more: int = 0, more_packed: int = 0) -> None:
        """Raise unless the file may expand by `more` bytes."""
        packed = self.packed + more_packed
        at_high_ratio = min(packed * _HIGH_RATIO, _MAX_AT_HIGH_RATIO)
        limit = max(_MAX_AT_ANY_RATIO, at_high_ratio, packed * ORDINARY_RATIO)
        if self.unpacked + more > limit:
            raise TooExpansive(
                f"it expands past the limit of {limit // MB:,} MB for a file packed so tightly"
            )

    def spend(self, size: int) -> None:
        self.check(size)
        self.unpacked += size


class Nesting:
    """How deep a stream lies within a file, and how to read the files that it holds.

    At depth 0 the stream is the file itself. `ocr` says whether pictures are read.
    """

    __slots__ = ("budget", "depth", "ocr", "read")

    def __init__(self, read: Read, depth: int = 0, budget: Budget | None = None, ocr: bool = False) -> None:
        self.read = read
        self.depth = depth
        self.budget = budget or Budget()
        self.ocr = ocr

    def deeper(self) -> "Nesting":
        if self.depth == MAX_DEPTH:
            raise Unreadable(f"it is nested past the limit of {MAX_DEPTH} levels")
        return Nesting(self.read, self.depth + 1, self.budget, self.ocr)

    def count_packed(self, size: int) -> None:
        """Count bytes that were read. Only those of the outermost file raise the limit on unpacking."""
        if not self.depth:
            self.budget.packed += size


def load(stream: BinaryIO) -> bytes:
    """All of a stream, for formats that cannot be read from front to back."""
    whole = BytesIO()
    while chunk := stream.read(MB):
        whole.write(chunk)
        if whole.tell() > MAX_IN_MEMORY:
            raise Unreadable(f"it is past the limit of {MAX_IN_MEMORY // MB} MB for a file read in memory")
    return whole.getvalue()


def seekable(stream: BinaryIO) -> BinaryIO:
    """The stream itself if it can seek, or else a copy in memory."""
    return stream if stream.seekable() else BytesIO(load(stream))


def replaying(taken: BinaryIO, rest: BinaryIO) -> Callable[[int], bytes]:
    """Make a function that reads what was already `taken` from a stream, and then the rest."""
    return lambda size: taken.read(size) or rest.read(size)


def stream_of(read: Callable[[int], bytes], buffer_size: int = DEFAULT_BUFFER_SIZE) -> BufferedReader:
    """A forward-only stream of what `read` gives."""
    return BufferedReader(_Raw(read), buffer_size)


class UntilDamage:
    """Ends a stream where it is damaged and keeps the error, so that readers finish what came before."""

    def __init__(self, stream: BinaryIO) -> None:
        # A buffered `read` drops what it has gathered when the stream below it fails.
        self._read: Callable[[int], bytes] = getattr(stream, "read1", stream.read)
        self.damage: Damaged | None = None

    def read(self, size: int) -> bytes:
        try:
            return b"" if self.damage else self._read(size)
        except Damaged as error:
            self.damage = error
            return b""


class _Raw(RawIOBase):
    def __init__(self, read: Callable[[int], bytes]) -> None:
        self._read = read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        chunk = self._read(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)


def path_of(stream: BinaryIO) -> str:
    """The file on disk that the stream reads, if there is one, for a library to open by itself."""
    with suppress(AttributeError, OSError, TypeError):
        if os.path.isfile(stream.name) and os.path.samestat(os.fstat(stream.fileno()), os.stat(stream.name)):
            return os.path.realpath(stream.name)
    return ""


def parser_memory(size: int) -> int:
    """The memory that a library may take to parse a file of this size."""
    return _PARSER_BASE + _PARSER_RATIO * size
