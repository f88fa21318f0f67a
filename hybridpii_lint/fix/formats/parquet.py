"""Writes a Parquet file again with new values, and with its schema, row groups and compression.

Dictionaries and statistics are made afresh, so they keep nothing of the old values.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import groupby
from operator import attrgetter
from typing import Any

import pyarrow
import pyarrow.parquet

from hybridpii_lint.fix.formats import cells
from hybridpii_lint.fix.formats.change import NOT_FOUND, Change
from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers.datasets.arrow import flat, with_times_as_text
from hybridpii_lint.readers.extracted import cell_text

_CODECS = {"UNCOMPRESSED": "NONE", "LZ4_RAW": "LZ4"}  # as the writer calls them
_line = attrgetter("at.line")


def rewrite(content: bytes, batches: Iterable[Sequence[Change]]) -> bytes:
    file = pyarrow.parquet.ParquetFile(BytesIO(content))
    has_int96 = any(column.physical_type == "INT96" for column in file.schema)
    if has_int96:  # in nanoseconds, a year after 2262 would overflow without a word
        file = pyarrow.parquet.ParquetFile(BytesIO(content), coerce_int96_timestamp_unit="us")
    table = file.read(use_threads=False)
    leaves = flat(table)
    new: dict[int, Any] = {}
    for changed in map(partial(_new_columns, leaves), batches):  # each batch is freed before the next is made
        new |= changed
    replacements = (new.get(index) for index in range(leaves.num_columns))
    columns = [_with_leaves(column, replacements) for column in table.columns]
    return _written(pyarrow.table(columns, schema=table.schema), file.metadata, has_int96)


def _new_columns(leaves: Any, changes: Sequence[Change]) -> dict[int, Any]:
    """The columns that these changes are for, by their index."""
    new = {}
    for name, in_column in cells.grouped(changes, lambda change: change.step_name("column")).items():
        for index in cells.columns_called(leaves.column_names, name):
            values = with_times_as_text(leaves[index]).to_pylist()
            own = cells.grouped(in_column, partial(_is_in, values))
            in_column = own[False]
            if own[True]:
                for line, in_cell in groupby(sorted(own[True], key=_line), _line):
                    values[line - 1] = cells.changed(values[line - 1], list(in_cell))
                new[index] = _array(values, leaves[index])
        if in_column:
            raise Unreadable(NOT_FOUND)
    return new


def _is_in(values: Sequence[object], change: Change) -> bool:
    return cells.holds(cell_text(values[change.at.line - 1]), change)


def _array(values: Sequence[object], old: Any) -> Any:
    """The values in the type of the old column. Categories that are still in use keep their order."""
    try:
        if pyarrow.types.is_dictionary(old.type):
            used = dict.fromkeys(value for value in values if value is not None)
            kept = [value for chunk in old.chunks for value in chunk.dictionary.to_pylist() if value in used]
            numbers = {value: number for number, value in enumerate(dict.fromkeys([*kept, *used]))}
            return pyarrow.DictionaryArray.from_arrays(
                pyarrow.array(map(numbers.get, values), old.type.index_type),
                pyarrow.array(numbers, old.type.value_type),
                ordered=old.type.ordered,
            )
        if pyarrow.types.is_temporal(old.type):
            return pyarrow.array(values, pyarrow.string()).cast(old.type)
        return pyarrow.array(values, old.type)
    except (pyarrow.ArrowException, OverflowError):
        raise Unreadable(cells.WRONG_TYPE) from None


def _with_leaves(column: Any, replacements: Iterator[Any]) -> Any:
    """Put a column together again. The next replacement is for its next field, and None keeps that field."""
    if not pyarrow.types.is_struct(column.type):
        new = next(replacements)
        return column if new is None else new
    if isinstance(column, pyarrow.ChunkedArray):
        column = column.combine_chunks()
    fields = [_with_leaves(column.field(index), replacements) for index in range(column.type.num_fields)]
    return pyarrow.StructArray.from_arrays(fields, fields=list(column.type), mask=column.is_null())


def _written(table: Any, old: Any, has_int96: bool) -> bytes:
    groups = [old.row_group(index) for index in range(old.num_row_groups)]
    chunks = [groups[0].column(index) for index in range(old.num_columns)]
    codecs = {chunk.path_in_schema: _CODECS.get(chunk.compression, chunk.compression) for chunk in chunks}
    output, start = BytesIO(), 0
    with pyarrow.parquet.ParquetWriter(
        output,
        table.schema,
        version=old.format_version,
        compression=codecs if len(set(codecs.values())) > 1 else codecs[chunks[0].path_in_schema],
        use_deprecated_int96_timestamps=has_int96,
        use_compliant_nested_type=not any(".list.item" in path for path in codecs),
    ) as writer:
        for group in groups:
            writer.write_table(table.slice(start, group.num_rows), max(group.num_rows, 1))
            start += group.num_rows
    if not pyarrow.parquet.read_schema(output).equals(
        old.schema.to_arrow_schema() if has_int96 else table.schema
    ):
        raise Unreadable("its schema cannot be written again exactly; edit or remove it")
    return output.getvalue()
