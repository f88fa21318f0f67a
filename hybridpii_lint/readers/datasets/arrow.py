"""Parquet, Arrow, Feather and ORC files."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, BinaryIO

import pyarrow
import pyarrow.feather
import pyarrow.orc
import pyarrow.parquet

from hybridpii_lint.readers.datasets.adapters import BATCH, Rows, UnreadColumn, table_reader
from hybridpii_lint.readers.extracted import cell_text

_BUFFER = 1 << 16
_CONVERSION_ERRORS = (ValueError, OverflowError, LookupError, pyarrow.ArrowException)


def _parquet(stream: BinaryIO) -> Iterator[Rows]:
    file = pyarrow.parquet.ParquetFile(
        stream, pre_buffer=False, buffer_size=_BUFFER, coerce_int96_timestamp_unit="ms"
    )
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


def _orc(stream: BinaryIO) -> Iterator[Rows | UnreadColumn]:
    file = pyarrow.orc.ORCFile(stream)
    header = _header(file.schema)
    unread: dict[str, None] = {}
    yield [header]
    for index in range(file.nstripes):
        try:
            stripe = file.read_stripe(index)
        except pyarrow.ArrowInvalid:  # pyarrow cannot load a column with a time outside 1677 to 2262
            fields = dict(_leaves("", pyarrow.struct(file.schema)))
            failing = [
                path for path, has_times in fields.items() if has_times and not _loads(file, index, path)
            ]
            unread.update(dict.fromkeys(failing))
            if not (others := [path for path in fields if path not in failing]):
                continue
            stripe = file.read_stripe(index, others)
        yield from _batch_rows(stripe, header)
    yield from map(UnreadColumn, unread)


def _leaves(path: str, kind: Any) -> Iterator[tuple[str, bool]]:
    """The path of each ORC field that can be loaded by itself, and whether it holds timestamps."""
    while pyarrow.types.is_list(kind):
        kind = kind.value_type
    if pyarrow.types.is_struct(kind):
        for field in kind:
            yield from _leaves(f"{path}.{field.name}" if path else field.name, field.type)
    else:
        yield path, "timestamp" in str(kind)


def _loads(file: Any, stripe: int, path: str) -> bool:
    with suppress(pyarrow.ArrowInvalid):
        file.read_stripe(stripe, [path])
        return True
    return False


read_parquet = table_reader(_parquet, "the Parquet file is corrupt, cut short or encrypted")
read_arrow = table_reader(_arrow, "the Arrow file is corrupt or cut short")
read_orc = table_reader(_orc, "the ORC file is corrupt or cut short")


def _rows(schema: Any, batches: Iterable[Any]) -> Iterator[Rows]:
    yield [header := _header(schema)]
    for batch in batches:
        yield from _batch_rows(batch, header)


def _header(schema: Any) -> list[str]:
    return list(flat(pyarrow.Table.from_batches([], schema)).column_names)


def _batch_rows(batch: Any, header: list[str]) -> Iterator[Rows]:
    """The rows of a batch. The columns that it lacks are empty."""
    table = flat(pyarrow.Table.from_batches([batch]))
    if (names := table.column_names) != header:
        table = pyarrow.table(
            [table[name] if name in names else pyarrow.nulls(len(table)) for name in header], header
        )
    for start in range(0, len(table), BATCH):
        yield list(zip(*map(_cells, table.slice(start, BATCH).columns), strict=True))


def flat(table: Any) -> Any:
    """Give each field of a struct a column of its own, named like `customer.ssn`."""
    while (flatter := table.flatten()).schema != table.schema:
        table = flatter
    return table


def _cells(column: Any) -> list[str]:
    try:
        values = with_times_as_text(column).to_pylist()
    except _CONVERSION_ERRORS:
        values = [_value(scalar) for scalar in column]
    return [cell if type(cell) is str else cell_text(cell) for cell in values]


def with_times_as_text(data: Any) -> Any:
    """Cast a column or value of dates to text, as Python's types hold neither nanoseconds nor every year."""
    if pyarrow.types.is_timestamp(data.type) and data.type.tz:
        with suppress(pyarrow.ArrowInvalid):
            return data.cast("string")
        data = data.cast(pyarrow.timestamp(data.type.unit))  # this computer does not know the time zone
    is_time = pyarrow.types.is_temporal(data.type) and not pyarrow.types.is_interval(data.type)
    return data.cast("string") if is_time else data


def _value(scalar: Any) -> object:
    """Convert one value piece by piece, so that a piece that Python cannot hold does not cost the others."""
    with suppress(*_CONVERSION_ERRORS):
        return with_times_as_text(scalar).as_py()
    if isinstance(scalar, pyarrow.StructScalar):
        return {key: _value(scalar[key]) for key in scalar}
    if isinstance(scalar, pyarrow.MapScalar):
        return [(_value(pair[0]), _value(pair[1])) for pair in scalar.values]
    if isinstance(scalar, pyarrow.ListScalar):
        return [_value(item) for item in scalar.values]
    if isinstance(scalar, pyarrow.BinaryScalar):  # text that is not UTF-8
        return scalar.as_buffer().to_pybytes().decode(errors="replace")
    inner = getattr(scalar, "value", None)  # of a dictionary, union or extension type
    return _value(inner) if isinstance(inner, pyarrow.Scalar) else None
