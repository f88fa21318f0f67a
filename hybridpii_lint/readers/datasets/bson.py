"""BSON, as mongodump writes it: a file for each collection, or one archive."""

from collections.abc import Iterator
from typing import Any, BinaryIO

import bson

from hybridpii_lint.readers.datasets.adapters import tree_reader

_SIZE_BYTES = 4
_ARCHIVE_MARKS = (b"\x6d\xe2\x99\x81", b"\xff\xff\xff\xff")  # its start, and the end of a run of documents
_OPTIONS: bson.CodecOptions[Any] = bson.CodecOptions(
    unicode_decode_error_handler="replace", datetime_conversion=bson.DatetimeConversion.DATETIME_CLAMP
)


def _documents(stream: BinaryIO) -> Iterator[object]:
    while size := stream.read(_SIZE_BYTES):
        if size not in _ARCHIVE_MARKS:
            yield bson.decode(size + stream.read(int.from_bytes(size, "little") - _SIZE_BYTES), _OPTIONS)


read_bson = tree_reader(_documents, "the BSON file is corrupt or cut short")
