"""Compound files: the container of Office 97-2003 documents, and of newer ones once they are encrypted."""

import io
from collections.abc import Iterator
from typing import Any, BinaryIO

from hybridpii_lint.model import Part, Skip, Unreadable
from hybridpii_lint.readers.documents.extracted import cell_text, failing_as, text_parts
from hybridpii_lint.readers.documents.links import link_parts
from hybridpii_lint.readers.documents.sheets import cell_name, sheet_parts
from hybridpii_lint.readers.limits import Nesting, load

# By the name of a stream in the container.
_UNREADABLE = {
    "EncryptedPackage": "it is encrypted",
    "WordDocument": "a Word 97-2003 document cannot be read; save it as .docx",
    "PowerPoint Document": "a PowerPoint 97-2003 file cannot be read; save it as .pptx",
    "__properties_version1.0": "an Outlook message cannot be read; save it as .eml",
}
_CAUSE = "the workbook is corrupt, cut short or encrypted"


def read_compound_file(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    from xlrd.compdoc import CompDoc

    content = load(stream)
    with failing_as("the Office document is corrupt or cut short"):
        directory = CompDoc(content, logfile=io.StringIO()).dirlist
    streams = {directory[child].name for child in directory[0].children}
    if not {"workbook", "book"}.isdisjoint(map(str.lower, streams)):
        yield from _read_workbook(content)
    elif known := streams & _UNREADABLE.keys():
        raise Unreadable(_UNREADABLE[min(known)])
    else:
        yield Skip(name, "binary")


def _read_workbook(content: bytes) -> Iterator[Part]:
    """xlrd, unlike calamine, gives the comments and needs no memory for the empty cells of a sheet."""
    import xlrd

    with failing_as(_CAUSE):
        book = xlrd.open_workbook(file_contents=content, ragged_rows=True, logfile=io.StringIO())
    for sheet in book.sheets():
        rows = ([_text(cell, book.datemode) for cell in row] for row in sheet.get_rows())
        yield from sheet_parts(sheet.name, rows)
        yield from link_parts([link.url_or_path for link in sheet.hyperlink_list if link.type == "url"])
        for (row, column), note in sheet.cell_note_map.items():
            yield from text_parts(note.text, f"sheet {sheet.name}, comment on {cell_name(row, column)}")


def _text(cell: Any, date_mode: int) -> str:
    import xlrd

    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 2_950_000:  # the year 9999
        return cell_text(xlrd.xldate_as_datetime(cell.value, date_mode))
    return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell_text(cell.value)
