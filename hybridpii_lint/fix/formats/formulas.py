"""Works out which of a workbook's formulas may depend on the cells that changed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

STRING = re.compile(r'"((?:[^"]|"")*)"')
_SHEET = r"(?:'((?:[^']|'')+)'|([\w.]+(?::[\w.]+)?))!"
_CELL, _COLUMN = r"(\$?)([A-Z]{1,3})\$?\d+", r"(\$?)([A-Z]{1,3})"
_TOKEN = re.compile(
    rf"(?:{_SHEET})?(?:{_CELL}(?::{_CELL})?|{_COLUMN}:{_COLUMN}|(\$?\d+:\$?\d+))(?![\w.(\[])"
    r"|(?P<name>[^\W\d][\w.]*+)(?P<brackets>\[(?:[^\[\]]|\[[^\]]*\])*\])?(?P<call>\()?|[\d.]+(?:E[+-]?\d+)?"
)
_MOVING_FUNCTIONS = ("INDIRECT", "OFFSET")  # they can read any cell
_EVERY_COLUMN = range(1 << 14)


class Columns(NamedTuple):
    """Some columns of a sheet, counted from 0."""

    sheet: str  # in lower case; empty for every sheet
    indexes: range


_ANYWHERE = Columns("", _EVERY_COLUMN)


@cache
def column_index(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(reversed(letters))) - 1


def columns_read(formula: str, sheet: str, names: Mapping[str, str], shift: int = 0) -> Iterator[Columns]:
    """The columns that a formula on this sheet may read. A shared formula is `shift` columns from its text.

    `names` has the formula of each defined name, table and `table[column]`, in lower case.
    """
    for token in _TOKEN.finditer(STRING.sub('""', formula)):
        if name := token["name"]:
            yield from _columns_named(name, token["brackets"] or "", bool(token["call"]), sheet, names)
        elif token[4] or token[8] or token[11]:
            other = (token[1] or token[2] or sheet).replace("''", "'").lower()
            ends = [(token[n], token[n + 1]) for n in (3, 5, 7, 9) if token[n + 1]]
            indexes = [column_index(letters) + (0 if is_fixed else shift) for is_fixed, letters in ends]
            span = range(min(indexes), max(indexes) + 1) if ends else _EVERY_COLUMN
            yield Columns("" if ":" in other else other, span)


def _columns_named(
    name: str, brackets: str, is_call: bool, sheet: str, names: Mapping[str, str]
) -> Iterable[Columns]:
    key = name.lower()
    fields = [f"{key}[{field.lower()}]" for field in re.findall(r"\[@?([^#\[\]][^\[\]]*)\]", brackets)]
    if len(fields) == 1 and fields[0] in names:
        key = fields[0]
    if key in names:
        return columns_read(names[key], sheet, {**names, key: ""})  # a name may refer to itself
    return [_ANYWHERE] if (is_call and name.upper() in _MOVING_FUNCTIONS) or brackets else []


class ChangedColumns:
    """The columns in which a cell changed or will change once it is calculated again."""

    def __init__(self) -> None:
        self._columns: set[tuple[str, int]] = set()

    def add(self, sheet: str, index: int) -> None:
        self._columns.add((sheet.lower(), index))

    def are_in(self, read: Iterable[Columns]) -> bool:
        return any(
            columns.sheet in ("", sheet) and index in columns.indexes
            for columns in read
            for sheet, index in self._columns
        )
