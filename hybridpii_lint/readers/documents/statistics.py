"""The data sets of SPSS, Stata and SAS."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count
from typing import Any, BinaryIO

import pyreadstat

from hybridpii_lint.model import Part
from hybridpii_lint.readers.documents import isolated
from hybridpii_lint.readers.documents.extracted import cell_text, record_parts
from hybridpii_lint.readers.documents.records import Rows
from hybridpii_lint.readers.labels import is_personal
from hybridpii_lint.readers.limits import Nesting

_CELLS_AT_ONCE = 1_000_000
_Parser = Callable[..., tuple[Any, Any]]


def _read(parser: _Parser, program: str, name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
    """A variable is often called Q7, and only its description says what it holds."""
    reason = f"the {program} file is corrupt, cut short or encrypted"
    rows = chain.from_iterable(isolated.parse(partial(_rows, parser), stream, nesting, reason))
    header = [
        description if is_personal(description) and not is_personal(variable) else variable
        for variable, description in zip(next(rows), next(rows), strict=True)
    ]
    yield from record_parts(rows, header)


read_spss = partial(_read, pyreadstat.read_sav, "SPSS")
read_spss_portable = partial(_read, pyreadstat.read_por, "SPSS")
read_stata = partial(_read, pyreadstat.read_dta, "Stata")
read_sas = partial(_read, pyreadstat.read_sas7bdat, "SAS")
read_sas_transport = partial(_read, pyreadstat.read_xport, "SAS")


def _rows(parser: _Parser, stream: BinaryIO) -> Iterator[Rows]:
    """The variables' names, their descriptions, and then the data with codes spelled out."""
    _, about = parser(stream, metadataonly=True, output_format="dict")
    yield [about.column_names, [label or "" for label in about.column_labels]]
    size = _CELLS_AT_ONCE // (len(about.column_names) + 1) + 1
    for start in count(0, size):
        stream.seek(0)
        data, _ = parser(stream, row_offset=start, row_limit=size, output_format="dict")
        columns = [_cells(values, about.variable_value_labels.get(key, {})) for key, values in data.items()]
        yield (rows := list(zip(*columns, strict=True)))
        if len(rows) < size:
            return


def _cells(values: list[object], meanings: dict[object, str]) -> list[str]:
    return [meanings.get(value) or cell_text(value) for value in values]
