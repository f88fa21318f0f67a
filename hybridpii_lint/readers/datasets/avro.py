"""Avro container files."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import BinaryIO

import fastavro

from hybridpii_lint.readers.datasets.adapters import tree_reader


def _records(stream: BinaryIO) -> Iterable[object]:
    _tolerate_odd_values()
    return fastavro.reader(stream, handle_unicode_errors="replace")


@cache
def _tolerate_odd_values() -> None:
    """Make fastavro keep a date, decimal or UUID as it is stored if Python's own type cannot hold it."""
    converters = fastavro.read.LOGICAL_READERS
    converters.update({name: partial(_converted, convert) for name, convert in converters.items()})


def _converted(convert: Callable[..., object], stored: object, *schemas: object) -> object:
    try:
        return convert(stored, *schemas)
    except (ValueError, ArithmeticError, OSError):
        return stored


read_avro = tree_reader(_records, "the Avro file is corrupt, cut short or packed by an unknown method")
