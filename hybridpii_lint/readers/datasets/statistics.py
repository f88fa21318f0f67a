"""The data sets of SPSS, Stata and SAS."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from itertools import chain, count
from typing import Any, BinaryIO, NamedTuple

import pyreadstat

from hybridpii_lint.labels import is_personal
from hybridpii_lint.model import Part
from hybridpii_lint.readers import isolated
from hybridpii_lint.readers.datasets.adapters import Rows
from hybridpii_lint.readers.extracted import cell_text, date_text, record_parts
from hybridpii_lint.readers.limits import Nesting

_CELLS_AT_ONCE = 1_000_000
_Parser = Callable[..., tuple[Any, Any]]


class _DateFormat(NamedTuple):
    """The display formats that mark a number as a date, and how that number counts time."""

    pattern: str
    epoch: datetime
    unit: timedelta


_DATE_FORMATS = {
    "SPSS": [_DateFormat("[AEJS]?DATE|YMDHMS", datetime(1582, 10, 14), timedelta(seconds=1))],
    "Stata": [
        _DateFormat("%-?t?d", datetime(1960, 1, 1), timedelta(days=1)),
        _DateFormat("%-?tc", datetime(1960, 1, 1), timedelta(milliseconds=1)),
    ],
    "SAS": [
        _DateFormat(
            r"DATETIME|DATEAMPM|MDYAMPM|DT|NLDATM|\w+8601D[NTXZ]", datetime(1960, 1, 1), timedelta(seconds=1)
        ),
        _DateFormat(
            r"(?:NL|WEEK|WORD)?DAT[EX]|DDMMYY|MMDDYY|YYMMDD|\w+8601DA",
            datetime(1960, 1, 1),
            timedelta(days=1),
        ),
    ],
}


def _read(parser: _Parser, program: str, name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
    """Read a data set. Descriptions label its columns too, as a variable is often just called Q7."""
    reason = f"the {program} file is corrupt, cut short or encrypted"
    rows = chain.from_iterable(isolated.parse(partial(_rows, parser, program), stream, nesting, reason))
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


def _rows(parser: _Parser, program: str, stream: BinaryIO) -> Iterator[Rows]:
    """The variables' names, their descriptions, and then the data with codes spelled out."""
    _, about = parser(stream, metadataonly=True, output_format="dict")
    yield [about.column_names, [label or "" for label in about.column_labels]]
    dates = {key: _date_format(program, shown or "") for key, shown in about.original_variable_types.items()}
    size = _CELLS_AT_ONCE // (len(about.column_names) + 1) + 1
    for start in count(0, size):
        stream.seek(0)
        # pyreadstat would give up the whole file at one date that Python cannot hold.
        data, _ = parser(
            stream, row_offset=start, row_limit=size, output_format="dict", disable_datetime_conversion=True
        )
        columns = [
            _cells(values, about.variable_value_labels.get(key, {}), dates.get(key))
            for key, values in data.items()
        ]
        yield (rows := list(zip(*columns, strict=True)))
        if len(rows) < size:
            return


def _date_format(program: str, shown: str) -> _DateFormat | None:
    return next((date for date in _DATE_FORMATS[program] if re.match(date.pattern, shown, re.I)), None)


def _cells(values: list[object], meanings: dict[object, str], date: _DateFormat | None) -> list[str]:
    def text(value: object) -> str:
        if date and isinstance(value, int | float):
            return date_text(date.epoch, date.unit, value)
        return cell_text(value)

    return [meanings.get(value) or text(value) for value in values]
