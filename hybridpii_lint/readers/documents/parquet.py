"""Parquet files, through the optional pyarrow."""

import io
from collections.abc import Iterator
from typing import Any, BinaryIO

from hybridpii_lint.model import Part, Skip, Unreadable
from hybridpii_lint.readers.documents.extracted import cell_text, failing_as, record_parts
from hybridpii_lint.readers.limits import Nesting, seekable

_CAUSE = "the Parquet file is corrupt, cut short or encrypted"
_BATCH_ROWS = 4096


def read_parquet(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    try:
        from pyarrow.parquet import ParquetFile
    except ImportError:
        raise Unreadable("Parquet needs an extra: pip install 'hybridpii-lint[parquet]'") from None

    stream = seekable(stream)
    nesting.count_packed(stream.seek(0, io.SEEK_END))
    with failing_as(_CAUSE):
        file = ParquetFile(stream, pre_buffer=False, buffer_size=1 << 20)
        nesting.budget.spend(file.metadata.num_rows * file.metadata.num_columns)
        header = _flat(file.schema_arrow.empty_table()).column_names
    yield from record_parts(_rows(file), header)


def _rows(file: Any) -> Iterator[tuple[str, ...]]:
    from pyarrow import Table

    with failing_as(_CAUSE):
        for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
            yield from zip(*map(_cells, _flat(Table.from_batches([batch])).columns), strict=True)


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
