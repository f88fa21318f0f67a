"""Compound files: the container of Outlook messages, old Office documents, and new ones once encrypted."""

import io
from collections.abc import Iterator
from typing import Any, BinaryIO

import xlrd
from olefile import OleFileIO

from hybridpii_lint.model import Damaged, Part, Skip, Step, Unreadable
from hybridpii_lint.readers import printable_runs
from hybridpii_lint.readers.extracted import cell_text, failing_as, text_parts
from hybridpii_lint.readers.limits import Nesting, load
from hybridpii_lint.readers.mail.outlook import read_message
from hybridpii_lint.readers.office.links import link_parts
from hybridpii_lint.readers.office.sheets import cell_name, sheet_parts
from hybridpii_lint.readers.office.xlsx import cell_parts

# By the name of a stream in the container.
_UNREADABLE = {
    "EncryptedPackage": "it is encrypted",
    "WordDocument": "a Word 97-2003 document cannot be read; save it as .docx",
    "PowerPoint Document": "a PowerPoint 97-2003 file cannot be read; save it as .pptx",
}
_LAST_DATE = 2_950_000  # in the year 9999


def read_compound_file(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    content = load(stream)
    nesting.count_packed(len(content))
    with failing_as("the Office document is corrupt or cut short"):
        container = OleFileIO(io.BytesIO(content))
        streams = {path[0] for path in container.listdir()}
    if container.exists("workbook") or container.exists("book"):
        yield from _read_workbook(name, content)
    elif "__properties_version1.0" in streams:
        yield from read_message(name, container, nesting)
    elif known := streams & _UNREADABLE.keys():
        raise Unreadable(_UNREADABLE[min(known)])
    elif container.parsing_issues:  # type: ignore[attr-defined]
        raise Damaged("the Office document is corrupt or cut short")
    else:
        yield from printable_runs.parts(b"", io.BytesIO(content))


def _read_workbook(name: str, content: bytes) -> Iterator[Part | Skip]:
    """Read an .xls file. Only xlrd gives comments and links, but it rejects faults that calamine forgives."""
    try:
        book = xlrd.open_workbook(file_contents=content, ragged_rows=True, logfile=io.StringIO())
    except Exception:
        yield from cell_parts(io.BytesIO(content))
        yield Skip(name, "comments and links in an irregular workbook")
        return
    for sheet in book.sheets():
        rows = ([_text(cell, book.datemode) for cell in row] for row in sheet.get_rows())
        yield from sheet_parts(sheet.name, rows)
        yield from link_parts([link.url_or_path for link in sheet.hyperlink_list if link.type == "url"])
        for (row, column), note in sheet.cell_note_map.items():
            steps = Step("sheet", sheet.name), Step(f"comment on {cell_name(row, column)}")
            yield from text_parts(note.text, steps)


def _text(cell: Any, date_mode: int) -> str:
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < _LAST_DATE:
        return cell_text(xlrd.xldate_as_datetime(cell.value, date_mode))
    return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell_text(cell.value)
