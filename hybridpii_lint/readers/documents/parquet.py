"""Parquet files, through the optional pyarrow."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, BinaryIO

from hybridpii_lint.model import Part, Skip, Unreadable
from hybridpii_lint.readers.documents import isolated
from hybridpii_lint.readers.documents.extracted import cell_text, record_parts
from hybridpii_lint.readers.limits import Nesting

_CAUSE = "the Parquet file is corrupt, cut short or encrypted"
_BATCH_ROWS = 1024


def read_parquet(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    try:
        import pyarrow.parquet  # noqa: F401
    except ImportError:
        raise Unreadable("Parquet needs an extra: pip install 'hybridpii-lint[parquet]'") from None

    rows = chain.from_iterable(isolated.parse(_batches, stream, nesting, _CAUSE))
    yield from record_parts(rows, next(rows))


def _batches(stream: BinaryIO) -> Iterator[list[Sequence[str]]]:
    from pyarrow import Table
    from pyarrow.parquet import ParquetFile

    file = ParquetFile(stream, pre_buffer=False, buffer_size=1 << 16)
    yield [_flat(file.schema_arrow.empty_table()).column_names]
    for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
        yield list(zip(*map(_cells, _flat(Table.from_batches([batch])).columns), strict=True))


def _flat(table: Any) -> Any:
    """Give each field of a struct a column of its own, named like `customer.ssn`."""
    while (flatter := table.flatten()).schema != table.schema:
        table = flatter
    return table


def _cells(column: Any) -> list[str]:
    from pyarrow import types

    if types.is_temporal(column.type) and not types.is_interval(column.type):
        column = column.cast("string")  # Python's own types hold neither nanoseconds nor every year
    return [cell if type(cell) is str else cell_text(cell) for cell in column.to_pylist()]
