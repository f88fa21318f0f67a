"""What all spreadsheets share: cell names, and the leading zeros that they drop from numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice, zip_longest

from hybridpii_lint.model import Part, Step, Steps
from hybridpii_lint.readers.extracted import masked_name, table_parts, text_parts
from hybridpii_lint.readers.tables.grid import SAMPLE

MAX_CELLS = 20_000_000
TOO_MANY_CELLS = f"a sheet spans more than the limit of {MAX_CELLS:,} cells; look for a stray cell far out"
SHEET_NAME = Step("sheet name")

_IDENTIFIER_DIGITS = range(7, 20)
_MAX_LOST_ZEROS = 2


def cell_name(row: int, column: int) -> str:
    """A cell's name, such as "C2", from indexes that count from 0."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"


def sheet_parts(name: str, rows: Iterable[list[str]], first_column: int = 0) -> Iterator[Part]:
    if not re.fullmatch(r"[^\W\d]{,8} ?\d{,3}", name) or not name.isascii():  # unlike `Sheet1`
        yield from text_parts(name, (SHEET_NAME,))
    name = masked_name(name)
    yield from table_parts(
        _with_leading_zeros(iter(rows)), partial(_cell_steps, Step("sheet", name), first_column), name
    )


def _cell_steps(sheet: Step, first_column: int, row: int, column: int) -> Steps:
    return sheet, Step(f"cell {cell_name(row, first_column + column)}")


def _with_leading_zeros(rows: Iterator[list[str]]) -> Iterator[list[str]]:
    """Restore the zeros of the slightly shorter numbers in a column of identifiers of one length."""
    head = list(islice(rows, SAMPLE))
    columns = enumerate(zip_longest(*head, fillvalue=""))
    widths = [(index, width) for index, cells in columns if (width := _identifier_width(cells))]
    for row in chain(head, rows):
        for index, width in widths:
            if index < len(row) and 0 < width - len(row[index]) <= _MAX_LOST_ZEROS and row[index].isdigit():
                row[index] = row[index].zfill(width)
        yield row


def _identifier_width(cells: Iterable[str]) -> int:
    lengths = Counter(len(cell) for cell in cells if cell.isdigit())
    longest = max(lengths, default=0)
    return longest if longest in _IDENTIFIER_DIGITS and 2 * lengths[longest] >= lengths.total() else 0
