"""Avro container files."""

from collections.abc import Iterable
from typing import BinaryIO

import fastavro

from hybridpii_lint.readers.documents.records import tree_reader


def _records(stream: BinaryIO) -> Iterable[object]:
    return fastavro.reader(stream, handle_unicode_errors="replace")


read_avro = tree_reader(_records, "the Avro file is corrupt, cut short or packed by an unknown method")
