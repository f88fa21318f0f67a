"""Writes the files that `word_table.WordTable` reads."""

import struct
from bisect import bisect_left
from collections.abc import Mapping
from zlib import crc32

from hybridpii_lint.detectors.names.word_table import BUCKETS, Width


def pack(values: Mapping[str, int], width: Width = "H") -> bytes:
    """The content of a table's file. Of two words with one checksum, the later is kept."""
    by_checksum = {crc32(word.encode()): value for word, value in values.items()}
    checksums = sorted(by_checksum)
    return struct.pack(
        f"<{BUCKETS + 1}I{len(checksums)}H{len(checksums)}{width}",
        *(bisect_left(checksums, bucket << 16) for bucket in range(BUCKETS + 1)),
        *(checksum & 0xFFFF for checksum in checksums),
        *(by_checksum[checksum] for checksum in checksums),
    )
