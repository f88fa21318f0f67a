"""The cells of Excel workbooks."""

from collections.abc import Iterator
from html import unescape
from typing import BinaryIO
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum

from hybridpii_lint.model import Part, Unreadable
from hybridpii_lint.readers.archives import open_zip_member
from hybridpii_lint.readers.extracted import cell_text, failing_as
from hybridpii_lint.readers.limits import MB
from hybridpii_lint.readers.office.links import LONGEST_CALL, called_targets, link_parts
from hybridpii_lint.readers.office.sheets import MAX_CELLS, TOO_MANY_CELLS, sheet_parts
from hybridpii_lint.regex import lazy_pattern

_REASON = "the workbook is corrupt, cut short or encrypted"
_FILLED_CELL = lazy_pattern(rb"""\sr=["']([A-Z]{1,3})(\d{1,7})["'][^>]{0,200}(?<!/)><(?!/)""")


def read_sheets(stream: BinaryIO, archive: ZipFile) -> Iterator[Part]:
    for entry in archive.infolist():
        if entry.filename.startswith("xl/worksheets/") and entry.filename.endswith(".xml"):
            span, targets = _survey(open_zip_member(archive, entry))
            if span > MAX_CELLS:
                raise Unreadable(TOO_MANY_CELLS)
            yield from link_parts(targets)
    stream.seek(0)
    yield from cell_parts(stream)


def cell_parts(stream: BinaryIO) -> Iterator[Part]:
    with failing_as(_REASON):
        book = CalamineWorkbook.from_filelike(stream)
    for name in [sheet.name for sheet in book.sheets_metadata if sheet.typ != SheetTypeEnum.ChartSheet]:
        with failing_as(_REASON):
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        stored = sheet.iter_rows() if sheet.start else ()
        rows = ([cell if type(cell) is str else cell_text(cell) for cell in row] for row in stored)
        yield from sheet_parts(name, rows, first_column=sheet.start[1] if sheet.start else 0)


def _survey(sheet: BinaryIO) -> tuple[int, list[str]]:
    """The number of cells that calamine would hold in memory for a sheet, and the links in its formulas."""
    targets: list[str] = []
    columns: set[bytes] = set()
    rows: set[int] = set()
    window = b""
    while chunk := sheet.read(MB):
        window = window[-LONGEST_CALL:] + chunk
        if b"HYPERLINK(" in window.upper():
            targets += called_targets(unescape(window.decode(errors="replace")))
        if cells := _FILLED_CELL.findall(window):
            columns.update([column for column, _ in cells])
            rows.update([int(cells[0][1]), int(cells[-1][1])])
    numbers = [
        sum((letter - ord("A") + 1) * 26**n for n, letter in enumerate(reversed(name))) for name in columns
    ]
    return (max(rows) - min(rows) + 1) * (max(numbers) - min(numbers) + 1) if rows else 0, targets
