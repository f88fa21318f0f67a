"""A read-only map from words to 16-bit or 32-bit numbers, used straight from its file without parsing.

Only each word's CRC-32 is stored. So in a table of half a million words, about one unknown word
in 8,000 is taken for a known one.
"""

import mmap
import os
from bisect import bisect_left
from typing import Literal
from zlib import crc32

BUCKETS = 1 << 16  # one for each value of a checksum's high half
_INDEX_SIZE = 4 * (BUCKETS + 1)

Width = Literal["H", "I"]  # of the values, as `struct` writes it


class WordTable:
    """A table in the `data` folder: where each bucket starts, the checksums' low halves, the values."""

    __slots__ = ("_checks", "_starts", "_values")

    def __init__(self, name: str, width: Width = "H") -> None:
        data = mapped(name)
        self._starts = data[:_INDEX_SIZE].cast("I")
        values = _INDEX_SIZE + 2 * self._starts[-1]
        self._checks, self._values = data[_INDEX_SIZE:values].cast("H"), data[values:].cast(width)

    def get(self, word: str) -> int:
        """The word's value, or 0."""
        return self.get_encoded(word.encode(errors="replace"))

    def get_encoded(self, word: bytes) -> int:
        checksum = crc32(word)
        bucket, check = checksum >> 16, checksum & 0xFFFF
        end = self._starts[bucket + 1]
        index = bisect_left(self._checks, check, self._starts[bucket], end)
        return self._values[index] if index < end and self._checks[index] == check else 0


def mapped(name: str) -> memoryview:
    """A file of the `data` folder. Only the pages that are used get read."""
    with open(os.path.join(os.path.dirname(__file__), "data", name), "rb") as file:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
