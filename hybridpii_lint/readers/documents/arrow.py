"""Parquet, Arrow, Feather and ORC files."""

from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

import pyarrow
import pyarrow.feather
import pyarrow.orc
import pyarrow.parquet

from hybridpii_lint.readers.documents.extracted import cell_text
from hybridpii_lint.readers.documents.records import BATCH, Rows, table_reader

_BUFFER = 1 << 16


def _parquet(stream: BinaryIO) -> Iterator[Rows]:
    file = pyarrow.parquet.ParquetFile(stream, pre_buffer=False, buffer_size=_BUFFER)
    return _rows(file.schema_arrow, file.iter_batches(BATCH, use_threads=False))


def _arrow(stream: BinaryIO) -> Iterator[Rows]:
    start = stream.read(len(b"FEA1"))
    stream.seek(0)
    if start == b"FEA1":
        table = pyarrow.feather.read_table(stream, use_threads=False)
        return _rows(table.schema, table.to_batches())
    if start == b"ARRO":
        file = pyarrow.ipc.open_file(stream)
        return _rows(file.schema, map(file.get_batch, range(file.num_record_batches)))
    batches = pyarrow.ipc.open_stream(stream)
    return _rows(batches.schema, batches)


def _orc(stream: BinaryIO) -> Iterator[Rows]:
    file = pyarrow.orc.ORCFile(stream)
    return _rows(file.schema, map(file.read_stripe, range(file.nstripes)))


read_parquet = table_reader(_parquet, "the Parquet file is corrupt, cut short or encrypted")
read_arrow = table_reader(_arrow, "the Arrow file is corrupt or cut short")
read_orc = table_reader(_orc, "the ORC file is corrupt or cut short")


def _rows(schema: Any, batches: Iterable[Any]) -> Iterator[Rows]:
    yield [_flat(pyarrow.Table.from_batches([], schema)).column_names]
    for batch in batches:
        table = _flat(pyarrow.Table.from_batches([batch]))
        for start in range(0, len(table), BATCH):
            yield list(zip(*map(_cells, table.slice(start, BATCH).columns), strict=True))


def _flat(table: Any) -> Any:
    """Give each field of a struct a column of its own, named like `customer.ssn`."""
    while (flatter := table.flatten()).schema != table.schema:
        table = flatter
    return table


def _cells(column: Any) -> list[str]:
    if pyarrow.types.is_temporal(column.type) and not pyarrow.types.is_interval(column.type):
        column = column.cast("string")  # Python's own types hold neither nanoseconds nor every year
    return [cell if type(cell) is str else cell_text(cell) for cell in column.to_pylist()]
